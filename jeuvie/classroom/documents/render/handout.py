"""A lesson on paper: the pupil's sheet with room to answer, and the teacher's with the answers."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce
from itertools import chain
from typing import Callable, Container, Iterator, NamedTuple, Tuple

from jeuvie.classroom.documents.render import paper
from jeuvie.classroom.documents.render.paper import (
    GAP,
    SMALL,
    SPACE,
    TEXT,
    TITLE,
    Band,
    Block,
    paragraph,
)
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Chapter, Lesson, Overlay, Pace, Staging
from jeuvie.model.lesson.faults import copy_to_hand_out, refuse_faults
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask, Task, Value
from jeuvie.model.lesson.wording import about_text, points_text, role_text, timing_text
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import rule_text, time_text
from jeuvie.render.board import axes
from jeuvie.render.board.legend import key_of, legend_height, legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Highlight, Scene, asked_scene, predicted_on
from jeuvie.render.board.steps import PacedStep, unfolded
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import LEFT, Drawing, Text
from jeuvie.render.drawing.theme import MUTED
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import lettered, spoken

_WIDEST, _TALLEST, _NARROWEST = 980, 700, 720  # Of a picture, with its key.
_LARGEST_CELL, _WRITTEN_CELL = 60, 100  # One can write a number in the second.
_HEADING, _CHART = 60, (paper.INNER_WIDTH, 1100)
_BY_HAND = 22, 16  # The most cells that can be shaded in a picture's place.
_SMALLEST_GRID = 30  # A finer one turns the picture grey.
_STEPS = 4  # Of a pace or a wave.
Charter = Callable[[Plan, Board, Tuple[int, int], int], Drawing]  # Given its size, and its text's.


class _Panel(NamedTuple):
    scene: Scene
    area: Rect
    label: str = ""
    largest_cell: int = _LARGEST_CELL

    def drawn(self, x: int = 0) -> tuple[Band, int]:
        """Its label, its board and its key; and the x from which something can stand beside."""
        scene, area, label, largest_cell = self
        has_axes = axes.first_number(scene.overlays) is not None
        beside, over = axes.margins(area, paper.DIGITS) if has_axes else (0, 0)
        room = _WIDEST - beside - 2 * paper.BORDER, _TALLEST - over
        framing = Framing(area, *scale_to_fit(area, *room, largest_cell))
        width, height = (side + paper.BORDER for side in framing.size)
        place = Rect(x, line_height(SMALL), width + beside, height + over)
        pace = Pace.IN_PLACE if Highlight.MISSED in dict(scene.highlights) else Pace.GENERATION
        key = key_of(scene.board.rule, scene.overlays, pace, printed=True)
        key_width = max(place.width, _NARROWEST)
        scene = scene._replace(grid=framing.cell >= _SMALLEST_GRID)
        shapes = [Text(x, 0, label, SMALL, MUTED), *paper.printed_board(scene, framing, place)]
        shapes += legend_shapes(key, x, place.bottom + paper.BORDER, key_width, SMALL, LEFT)
        return Band(
            place.bottom + legend_height(key, key_width, SMALL), shapes
        ), x + key_width + GAP


def _beside(panel: _Panel | None, text: str) -> Block:
    if panel is None:
        return paragraph(text)
    picture, left = panel.drawn()
    lines = wrapped(text, TEXT, paper.INNER_WIDTH - left)
    height = line_height(SMALL) + len(lines) * line_height(TEXT)
    if height > 2 * _TALLEST:
        return [picture, *paragraph(text)]
    words = stacked(lines, left, line_height(SMALL), TEXT)
    return [Band(max(picture.height, height), [*picture.shapes, *words]), SPACE]


def _pair(text: str, first: _Panel, second: _Panel) -> Block:
    (left, _), (right, _) = first.drawn(), second.drawn(_WIDEST + GAP)
    both = Band(max(left.height, right.height), [*left.shapes, *right.shapes])
    return [*paragraph(text), both, SPACE]


def pupils_sheet(
    title: str, lesson: Lesson, progress: Progress = None, chart: Charter | None = None
) -> Iterator[Drawing]:
    """From the test copy, so nothing on it answers a question."""
    head = [*paragraph(title, TITLE), paper.blank_line(tr("Name:")), SPACE]
    if any(note.task and _is_a_guess(note.task) for note in lesson.notes.values()):
        head += paragraph(tr("Answer in order: make each guess before you read on."), SMALL)
    # A question that follows a guess in its chapter usually tells how it turned out. In a test
    # copy, every choice looks like a guess.
    places = [] if lesson.copy == TEST else list(lesson.tasks.items())
    guesses = {
        task
        for (task, place), (_, following) in zip(places, places[1:])
        if place.chapter == following.chapter and _is_a_guess(lesson.asked(task)[1])
    }
    blocks = _blocks(
        copy_to_hand_out(lesson, TEST, progress), _for_the_pupil, progress, chart, guesses
    )
    return paper.pages(paper.ending_together(chain([head], blocks)), title)


def _is_a_guess(task: Task) -> bool:
    return bool(task.choices) and not task.is_marked


def teachers_sheet(
    title: str, lesson: Lesson, progress: Progress = None, chart: Charter | None = None
) -> Iterator[Drawing]:
    if lesson.copy == TEST:
        raise JeuvieError("A test copy holds no answers: use the teacher's own lesson.")
    refuse_faults(lesson, PRACTICE, progress)  # Its key must be right.
    title, about = tr("Teacher's sheet: {title}", title=title), lesson.about
    total = sum(note.worth for note in lesson.notes.values())
    summary = " · ".join(filter(None, (about_text(lesson), points_text(total) * bool(total))))
    parts = (
        (tr("Goals"), "\n".join(f"– {goal}" for goal in about.goals)),
        (tr("In the syllabus"), about.programme),
        (tr("Preparation"), about.preparation),
        (tr("Timing"), timing_text(lesson)),
    )
    ways = tr(
        "Pupils do this lesson in the window, on its web page or on their sheet. With one "
        "computer, project it and let them answer on the sheet."
    )
    missing = tr(
        "The pupil's sheet has nothing that is along a bar here, nor the solutions and "
        "summaries: project those, or read them out."
    )
    head = [paragraph(title, TITLE) + paragraph(summary)]
    head += [paragraph(heading, _HEADING) + paragraph(text) for heading, text in parts if text]
    head += [paragraph(ways, SMALL), paragraph(missing, SMALL, has_bar=True)]
    blocks = _blocks(lesson, partial(_for_the_teacher, progress), progress, chart)
    return paper.pages(chain(head, blocks), title)


def _for_the_pupil(label: str, note: Note, panel: _Panel) -> Block:
    task, board = note.task, panel.scene.board
    words = "\n".join(filter(None, (label, note.text_without_buttons)))
    if task is None:
        return _beside(panel if note.shows_board else None, words)
    words = f"{words}\n{task.instruction(board.rule)}"
    if board.rule.has_selection:  # A wave is followed by numbering its cells.
        panel = panel._replace(largest_cell=_WRITTEN_CELL)
    if isinstance(task, BoardTask):
        return _to_draw(words, task, panel)
    words = "\n".join([words, *(f"[   ]  {option}" for option in lettered(task.choices))])
    block = _beside(panel if note.shows_board else None, words)
    if task.choices:
        return block
    more = [paper.blank_line()] * 3 if task.shape is AnswerShape.TEXT else []
    return [*block[:-1], paper.blank_line(tr("Answer:")), *more, SPACE]


def _to_draw(words: str, task: BoardTask, panel: _Panel) -> Block:
    board, own = panel.scene.board, panel._replace(label=tr("Your answer"))
    if not task.is_over_the_board:
        shown = task.target(board) or board
        area = _by_hand(panel.area, shown)
        own = own._replace(scene=Scene(new_board(*area[2:])), area=Rect(0, 0, *area[2:]))
        model = panel._replace(scene=panel.scene._replace(board=shown), area=area, label="")
        return _pair(
            words, model if shown.population else own._replace(label=tr("Rough work")), own
        )
    if board.rule.has_selection:  # The selection is shaded over the digits.
        return _beside(own, words)
    if board.is_one_row:  # The next row goes under the question's own.
        above = min(len(board.past) + 1, _BY_HAND[1])
        area = board.extent._replace(y=-above, height=above + 1)
        return _beside(own._replace(scene=predicted_on(panel.scene), area=area), words)
    # Room for wherever it may go. A frame that fitted the answer would hint at it.
    area = _by_hand(panel.area, board, reach=task.reach + 1)
    blank = Scene(board.cleared(), panel.scene.overlays - {Overlay.COUNTS})
    return _pair(words, panel._replace(area=area), own._replace(scene=blank, area=area))


def _for_the_teacher(progress: Progress, label: str, note: Note, panel: _Panel) -> Block:
    task, board = note.task, panel.scene.board
    solution = task.solution(board, progress) if task else None
    text = "\n".join(filter(None, (label, spoken(note))))
    aside = paragraph(_aside(note, solution), SMALL, has_bar=True)
    if not (task and isinstance(solution, Board)):
        return _beside(panel if note.shows_board else None, text) + aside
    text = f"{text}\n{task.instruction(board.rule)}" if note.text else text
    panel = panel._replace(area=_by_hand(panel.area, board, solution))
    answer = _Panel(Scene(solution), panel.area, tr("Answer"))
    return (_pair(text, panel, answer) if board.population else _beside(answer, text)) + aside


def _aside(note: Note, solution: Value | None) -> str:
    task = note.task
    has_model = task and task.shape is AnswerShape.TEXT and note.explanation
    texts = (
        (tr("Answer"), _solution_text(task, solution) if task and not has_model else ""),
        (tr("Model answer") if has_model else tr("Explanation"), note.explanation),
        (tr("Hint"), note.hint),
    )
    lines = [tr("{label}: {text}", label=label, text=text) for label, text in texts if text]
    if note.experiment:
        lines.append(tr("The chart needs no computer. In the window, pupils run its experiment."))
    if note.luck:
        lines.append(
            tr(
                "In the window, “New luck” plays this start again with other dice: have the class "
                "do so a few times, and compare."
            )
        )
    return "\n".join([*lines, note.teacher]).strip()


def _solution_text(task: Task, solution: Value | None) -> str:
    if isinstance(solution, tuple):
        return " ; ".join(lettered(task.choices)[index] for index in solution)
    if isinstance(task, BoardTask) and not task.is_over_the_board:
        return tr("any pattern that meets the conditions is right.")
    if not task.is_marked:
        return tr("there is no wrong one, and it is not marked.")
    return tr("answers will vary.") if solution is None else task.solution_text(solution)


def _blocks(
    lesson: Lesson,
    block_of: Callable[
        [str, Note, _Panel], Block
    ],  # Given the heading of its question, or its role.
    progress: Progress,
    chart: Charter | None,
    ending_a_page: Container[str] = (),
) -> Iterator[Block]:
    """One for each note. The first of a chapter takes the chapter's heading along."""
    numbers, rule = {task: number for number, task in enumerate(lesson.tasks, 1)}, None
    for index, chapter in enumerate(lesson.chapters):
        is_numbered = len(lesson.chapters) > 1
        heading = f"{index + 1}. {lesson.title_of(index)}" if is_numbered else chapter.title
        intro = rule_text(chapter.run.start.rule) if chapter.run.start.rule != rule else ""
        above = paragraph(heading, _HEADING) + paragraph(intro, SMALL)
        rule, charted = chapter.run.start.rule, None
        for note, panel in _without_repeats(list(_noted(chapter, progress))):
            if chart and note.experiment and note.experiment != charted:
                drawing = chart(note.experiment, panel.scene.board, _CHART, SMALL)
                above.append(Band(drawing.height, drawing.shapes))
            label = tr("Question {n}", n=numbers[note.id]) if note.task else role_text(note)
            if note.worth and not lesson.copy:
                label += f" ({points_text(note.worth)})"
            yield above + block_of(label, note, panel)
            above, charted = [], note.experiment
            if note.id in ending_a_page:
                yield paper.PAGE_BREAK


def _without_repeats(noted: list[tuple[Note, _Panel]]) -> Iterator[tuple[Note, _Panel]]:
    """Paper is dear. A picture is printed once, by its question; a chart takes its place."""
    printed = None
    for index, (note, panel) in enumerate(noted):
        is_next = any(n.shows_board and p == panel for n, p in noted[index + 1 : index + 2])
        if note.experiment or panel == printed or (is_next and not note.task):
            note = replace(note, board=False)
        printed = panel if note.shows_board else printed
        yield note, panel


def _noted(chapter: Chapter, progress: Progress) -> Iterator[tuple[Note, _Panel]]:
    """A chapter with no note shows its first board. The steps of its pace are notes too."""
    run, overlays = chapter.run, chapter.staging.overlays
    notes, told = run.notes or {0: (Note(""),)}, _told_steps(chapter, progress)
    boards = dict(Clip(run, 0, run.length).boards(progress, sorted({*notes, *told})))
    staging = Staging(chapter.staging.view)
    stills = [
        Clip(Run({0: boards[at]}, 0, {0: notes.get(at, ())}), 0, 0, staging=staging)
        for at in boards
    ]
    occupied = reduce(Rect.union, (still.area("fit") for still in stills))
    occupied = occupied.grown(1).union(_room_around(occupied))
    for (frame, board), still in zip(boards.items(), stills):
        here, seen = notes.get(frame, ()), still.area("view")
        if not (staging.view or _has_grid(seen)) and _has_grid(occupied):
            seen = occupied.overlap(seen) or seen  # Cells can be counted only on a grid.
        label = time_text(board.rule, run.generation(frame))
        for note in here:
            scene = asked_scene(board, note, overlays)
            if not note.task:
                own = unfolded(run, frame, board, chapter.staging.pace)[0].scene
                # An empty highlight would make it differ from its question's picture.
                lit = tuple(highlight for highlight in own.highlights if highlight[1].population)
                scene = own._replace(highlights=lit).over(overlays, note)
            area = note.zoom or seen  # Paper shows what an action would.
            if note.text or note.task or frame not in told:
                yield note, _Panel(scene, area, label)
        for step in told.get(frame, ()):
            yield Note(step.text), _Panel(step.scene.over(overlays), seen, label)


def _has_grid(area: Rect) -> bool:
    return scale_to_fit(area, _WIDEST, _TALLEST, _LARGEST_CELL)[0] >= _SMALLEST_GRID


def _told_steps(chapter: Chapter, progress: Progress) -> dict[int, list[PacedStep]]:
    """A few, by frame. None follows a question, which it could answer."""
    asked = {at for at, _, note in chapter.run.placed_notes() if note.task}
    last = min(asked, default=chapter.run.length)
    clip = Clip(chapter.run, 0, last, staging=chapter.staging)
    if not last or (clip.pace is Pace.GENERATION and not clip.has_wave):
        return {}
    clip = replace(clip, every=-(-last // _STEPS)) if clip.has_wave else replace(clip, last=1)
    clip = replace(clip, most_steps=_STEPS - 1)
    boards = ((at, board) for at, board in clip.boards(progress) if at not in asked)
    return {at: [step for step in clip.steps_at(at, board) if step.text] for at, board in boards}


def _room_around(area: Rect) -> Rect:
    x, y = area.centre
    return Rect(x - 8, y - 6, 16, 12)


def _by_hand(area: Rect, *boards: Board, reach: int = 1) -> Rect:
    """Few enough cells to be shaded with a pencil, if the patterns allow."""
    boxes = [board.box.grown(reach) for board in boards if board.box]
    bounds = boards[0].bounds
    if area.width > _BY_HAND[0] or area.height > _BY_HAND[1]:
        area = _room_around(boxes[0] if boxes else area)
    for box in boxes:
        area = area.union(box)
    return area.overlap(bounds or area) or area

"""A lesson on paper: the pupil's sheet with room to answer, and the teacher's with the answers."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, Iterator, NamedTuple, Tuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import TEST, Chapter, Lesson, Overlay, Pace, Staging
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask, Task, Value
from jeuvie.model.lesson.wording import about_text, points_text
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import rule_text, time_text
from jeuvie.render.board import axes, placement
from jeuvie.render.board.legend import Entry, key_of, legend_height, legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Highlight, Scene, asked_scene, predicted_on
from jeuvie.render.board.steps import Step, unfolded
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import LEFT, Box, Cells, Drawing, Text
from jeuvie.render.drawing.theme import GRID, MUTED
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import lettered, spoken
from jeuvie.render.layouts.paper import (
    INNER_WIDTH,
    MARGIN,
    SMALL,
    TEXT,
    TITLE,
    WIDTH,
    WRITING,
    Paper,
)

_PICTURE, _LARGEST_CELL, _GAP = (980, 700), 60, 60
_HEADING, _DIGITS, _BORDER = 60, 30, 3
_BY_HAND = 22, 16  # The most cells that can be shaded in a picture's place.
_SMALLEST_GRID = 30  # A finer one turns the picture grey.
_STEPS = 4  # Of a pace or a wave.
_BESIDE = MARGIN + _PICTURE[0] + _GAP
_CHART = INNER_WIDTH, 1100
Charter = Callable[[Plan, Board, Tuple[int, int], int], Drawing]  # Given its size, and its text's.


class _Panel(NamedTuple):
    scene: Scene
    area: Rect
    label: str = ""

    @property
    def framing(self) -> Framing:
        beside, over = self._margins
        room = _PICTURE[0] - beside - 2 * _BORDER, _PICTURE[1] - over
        return Framing(self.area, *scale_to_fit(self.area, *room, _LARGEST_CELL))

    @property
    def _margins(self) -> tuple[int, int]:
        numbered = axes.first_number(self.scene.overlays) is not None
        return axes.margins(self.area, _DIGITS) if numbered else (0, 0)

    @property
    def size(self) -> tuple[int, int]:
        (width, height), (beside, over) = self.framing.size, self._margins
        return width + beside + _BORDER, height + over + _BORDER

    @property
    def height(self) -> int:
        return self.size[1] + line_height(SMALL) + legend_height(self._key, _PICTURE[0], SMALL)

    @property
    def _key(self) -> list[Entry]:
        scene, kinds = self.scene, {kind for kind, _ in self.scene.highlights}
        pace = Pace.IN_PLACE if Highlight.MISSED in kinds else Pace.GENERATION
        return key_of(scene.board.rule, scene.overlays, pace)

    def draw(self, paper: Paper, x: int, y: int) -> None:
        paper.add([Text(x, y, self.label, SMALL, MUTED)] if self.label else [])
        place = Rect(x, y + line_height(SMALL), *self.size)
        scene = self.scene._replace(printed=True, grid=self.framing.cell >= _SMALLEST_GRID)
        shapes = placement.centred(scene, self.framing, place, _DIGITS)
        for cells in (shape for shape in shapes if isinstance(shape, Cells)):
            side = cells.sprites.side  # A board too fine for a grid still needs an outline.
            outline = Rect(cells.x, cells.y, cells.columns * side, cells.rows * side)
            paper.add([Box(*outline.grown(_BORDER), GRID)])
        paper.add(
            shapes + legend_shapes(self._key, x, place.bottom + _BORDER, _PICTURE[0], SMALL, LEFT)
        )


def pupils_sheet(
    title: str, lesson: Lesson, progress: Progress = None, chart: Charter | None = None
) -> Iterator[Drawing]:
    """From the test copy, so nothing on it answers a question."""
    paper = Paper(title)
    paper.paragraph(title, TITLE)
    paper.blank_line(tr("Name:"))
    paper.y += _GAP // 2
    if any(note.task and not note.task.is_marked for note in lesson.notes.values()):
        paper.paragraph(tr("Answer in order: make each guess before you read on."), SMALL)
    for block, label, note, panel in _blocks(paper, pupils_copy(lesson, TEST), progress, chart):
        words = "\n".join(filter(None, (label, note.text_without_buttons)))
        if note.task:
            _ask(block, words, note.task, panel, note.shows_board)
        else:
            block.beside(panel if note.shows_board else None, words)
        yield from paper.finished()
    paper.end_page()
    yield from paper.finished()


def teachers_sheet(
    title: str, lesson: Lesson, progress: Progress = None, chart: Charter | None = None
) -> Iterator[Drawing]:
    if lesson.copy == TEST:
        raise JeuvieError("A test copy holds no answers: use the teacher's own lesson.")
    title, about = tr("Teacher's sheet: {title}", title=title), lesson.about
    paper, total = Paper(title), sum(note.worth for note in lesson.notes.values())
    paper.paragraph(title, TITLE)
    paper.paragraph(
        " · ".join(filter(None, (about_text(lesson), points_text(total) * bool(total))))
    )
    for heading, text in (
        (tr("Goals"), "\n".join(f"– {goal}" for goal in about.goals)),
        (tr("In the syllabus"), about.programme),
        (tr("Preparation"), about.preparation),
    ):
        if text:
            _Block(paper, heading).beside(None, text)
    missing = tr(
        "The pupil's sheet has nothing that is along a bar here, nor the notes that follow a "
        "question in its chapter: project those, or read them out."
    )
    paper.aside(missing, _GAP)
    for block, label, note, panel in _blocks(paper, lesson, progress, chart):
        task, board = note.task, panel.scene.board
        solution = task.solution(board, progress) if task else None
        aside = _for_the_teacher(note, solution)
        text = "\n".join(filter(None, (label, spoken(note))))
        block.under = paper.aside_height(aside) + _GAP
        if isinstance(task, BoardTask) and isinstance(solution, Board):
            text = f"{text}\n{task.instruction(board.rule)}" if note.text else text
            area = _by_hand(panel.area, board, solution)
            answer = _Panel(Scene(solution), area, tr("Answer"))
            if board.population:
                block.pair(text, panel._replace(area=area), answer)
            else:
                block.beside(answer, text)
        else:
            block.beside(panel if note.shows_board else None, text)
        paper.aside(aside, _GAP)
        yield from paper.finished()
    paper.end_page()
    yield from paper.finished()


def _for_the_teacher(note: Note, solution: Value | None) -> str:
    task = note.task
    has_model = task and task.shape is AnswerShape.TEXT and note.explanation
    texts = (
        (tr("Answer"), _solution_text(task, solution) if task and not has_model else ""),
        (tr("Model answer") if has_model else tr("Explanation"), note.explanation),
        (tr("Hint"), note.hint),
    )
    lines = [tr("{label}: {text}", label=label, text=text) for label, text in texts if text]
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
    paper: Paper, lesson: Lesson, progress: Progress, chart: Charter | None
) -> Iterator[tuple[_Block, str, Note, _Panel]]:
    """Each note, with the heading of its question if it asks one."""
    numbers, rule = {task: number for number, task in enumerate(lesson.tasks, 1)}, None
    for index, chapter in enumerate(lesson.chapters):
        is_numbered = len(lesson.chapters) > 1
        heading = f"{index + 1}. {lesson.title_of(index)}" if is_numbered else chapter.title
        intro = rule_text(chapter.run.start.rule) if chapter.run.start.rule != rule else ""
        rule, charted = chapter.run.start.rule, None
        for note, panel in _without_repeats(list(_noted(chapter, progress))):
            block = _Block(paper, heading, intro)
            if chart and note.experiment and note.experiment != charted:
                block.chart = chart(note.experiment, panel.scene.board, _CHART, SMALL)
            charted = note.experiment
            label = tr("Question {n}", n=numbers[note.id]) if note.task else ""
            if note.worth and not lesson.copy:
                label += f" ({points_text(note.worth)})"
            yield block, label, note, panel
            heading = intro = ""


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
    for frame, board in Clip(run, 0, run.length).boards(progress, sorted({*notes, *told})):
        here = notes.get(frame, ())
        alone = Clip(Run({0: board}, 0, {0: here}), 0, 0, staging=Staging(chapter.staging.view))
        label = time_text(board.rule, run.generation(frame))
        for note in here:
            scene = asked_scene(board, note, overlays)
            if not note.task:
                scene = unfolded(run, frame, board, chapter.staging.pace)[0].scene.over(
                    overlays, note
                )
            area = note.zoom or alone.area("view")  # Paper shows what an action would.
            if note.text or note.task or frame not in told:
                yield note, _Panel(scene, area, label)
        for step in told.get(frame, ()):
            yield Note(step.text), _Panel(step.scene.over(overlays), alone.area("view"), label)


def _told_steps(chapter: Chapter, progress: Progress) -> dict[int, list[Step]]:
    """A few, by frame. None follows a question, which it could answer."""
    run = chapter.run
    last = min((at for at, _, note in run.placed_notes() if note.task), default=run.length)
    clip = Clip(run, 0, last, staging=chapter.staging)
    if not last or (clip.pace is Pace.GENERATION and not clip.has_wave):
        return {}
    clip = replace(clip, last=last if clip.has_wave else 1, most_steps=_STEPS - 1)
    clip = replace(clip, every=-(-last // _STEPS)) if clip.has_wave else clip
    told = {at: clip.steps_at(at, board) for at, board in clip.boards(progress)}
    asked = {at for at, _, note in run.placed_notes() if note.task}
    return {at: [step for step in told[at] if step.text] for at in told.keys() - asked}


class _Block:
    """A row of the page, which takes the chapter's heading along if it must start a new one."""

    def __init__(self, paper: Paper, heading: str = "", intro: str = "") -> None:
        self.paper, self._heading, self._intro = paper, heading, intro
        self.chart: Drawing | None = None  # It comes before the words.
        self.under = 0  # The height of what follows, and must stay on the same page.

    def start(self, height: int) -> None:
        texts = (self._heading, _HEADING), (self._intro, SMALL)
        above = sum(
            len(wrapped(text, size, INNER_WIDTH)) * line_height(size) + TEXT
            for text, size in texts
            if text
        )
        self.paper.keep_together(
            above + height + self.under + (self.chart.height if self.chart else 0)
        )
        for text, size in texts:
            self.paper.paragraph(text, size)
        if self.chart:
            self.paper.place(self.chart)

    def beside(self, panel: _Panel | None, text: str) -> None:
        paper, lines = self.paper, wrapped(text, TEXT, WIDTH - MARGIN - _BESIDE)
        if panel is None:
            self.start(min(len(wrapped(text, TEXT, INNER_WIDTH)), 12) * line_height(TEXT))
            paper.paragraph(text)
            paper.y += _GAP - TEXT // 2
            return
        fits = (len(lines) + 1) * line_height(TEXT) <= 2 * _PICTURE[1]
        height = max(panel.height, (len(lines) + 1) * line_height(TEXT) if fits else 0)
        self.start(height)
        top = paper.reserve(height)
        panel.draw(paper, MARGIN, top)
        if fits:
            paper.add(stacked(lines, _BESIDE, top + line_height(SMALL), TEXT))
        else:
            paper.paragraph(text)
        paper.y += _GAP

    def pair(self, text: str, *panels: _Panel) -> None:
        height = max(panel.height for panel in panels)
        self.start(height + len(wrapped(text, TEXT, INNER_WIDTH)) * line_height(TEXT) + TEXT)
        self.paper.paragraph(text)
        top = self.paper.reserve(height)
        for x, panel in zip((MARGIN, _BESIDE), panels):
            panel.draw(self.paper, x, top)
        self.paper.y += _GAP


def _ask(block: _Block, words: str, task: Task, panel: _Panel, shows_board: bool) -> None:
    board = panel.scene.board
    asked, beside = f"{words}\n{task.instruction(board.rule)}", panel if shows_board else None
    if isinstance(task, BoardTask) and task.is_over_the_board:
        # Room for wherever it may go. A frame that fitted the answer would hint at it.
        area = _by_hand(panel.area, board, reach=task.reach + 1)
        blank = Scene(board.cleared(), panel.scene.overlays - {Overlay.COUNTS})
        if board.rule.spread:  # The selection is shaded over the digits.
            blank, area = panel.scene, panel.area
        elif board.is_one_row:
            above = min(len(board.past) + 1, _BY_HAND[1])
            blank, area = (
                predicted_on(panel.scene),
                board.extent._replace(y=-above, height=above + 1),
            )
        own = _Panel(blank, area, tr("Your answer"))
        if board.rule.spread or board.is_one_row:  # It holds the question's picture too.
            block.beside(own, asked)
        else:
            block.pair(asked, panel._replace(area=area), own)
    elif isinstance(task, BoardTask):
        shown = task.target(board) or board
        area = _by_hand(panel.area, shown)
        own = _Panel(Scene(new_board(*area[2:])), Rect(0, 0, *area[2:]), tr("Your answer"))
        other = _Panel(panel.scene._replace(board=shown), area)
        block.pair(asked, other if shown.population else own._replace(label=tr("Rough work")), own)
    elif task.choices:
        block.beside(beside, "\n".join([asked, *(f"[   ]  {o}" for o in lettered(task.choices))]))
    else:
        lines = 4 if task.shape is AnswerShape.TEXT else 1
        block.under = lines * WRITING
        block.beside(beside, asked)
        block.paper.y -= _GAP
        for line in range(lines):
            block.paper.blank_line("" if line else tr("Answer:"))
        block.paper.y += _GAP // 2


def _by_hand(area: Rect, *boards: Board, reach: int = 1) -> Rect:
    """Few enough cells to be shaded with a pencil, if the patterns allow."""
    boxes = [board.box.grown(reach) for board in boards if board.box]
    bounds = boards[0].bounds
    if area.width > _BY_HAND[0] or area.height > _BY_HAND[1]:
        x, y = (boxes[0] if boxes else area).centre
        area = Rect(x - 8, y - 6, 16, 12)
    for box in boxes:
        area = area.union(box)
    return area.overlap(bounds or area) or area

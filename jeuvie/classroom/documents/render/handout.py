"""What a lesson's sheets hold: the pupil's with room to answer, the teacher's, and the key."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Iterator, Sequence

from jeuvie.classroom.documents.render import answers, paper
from jeuvie.classroom.documents.render.document import (
    Illustration,
    Material,
    Passage,
    Segment,
    Topic,
)
from jeuvie.classroom.documents.render.panels import (
    Mount,
    Panel,
    charts_illustration,
    charts_of,
)
from jeuvie.classroom.documents.render.sheet_pages import column_width, pages_of
from jeuvie.classroom.documents.render.stated_rules import StatedRules
from jeuvie.classroom.documents.render.stills import (
    MOST_ROWS,
    ON_A_SHEET,
    NotedBoard,
    by_hand,
    noted_boards,
    solution_panel,
)
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Chapter, Lesson, Overlay
from jeuvie.model.lesson.copies import is_in_a_test
from jeuvie.model.lesson.faults import copy_to_hand_out, refuse_faults
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask
from jeuvie.model.lesson.wording import about_text, points_text, timing_text
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.render.board.scene import Scene, predicted_on
from jeuvie.render.layouts.chart import Chart

_TO_SHADE = ON_A_SHEET._replace(width=1000, height=760, largest_cell=59)  # Cells of 5 mm.
_TO_WRITE_IN = ON_A_SHEET._replace(width=1000, height=820, largest_cell=100)
_ACROSS_THE_PAGE = ON_A_SHEET._replace(width=paper.INNER_WIDTH)
_WITH_SIGNS = ON_A_SHEET._replace(largest_cell=70)
_CHART = ON_A_SHEET._replace(width=1200, height=800)
_CURVES = ON_A_SHEET._replace(width=1100, height=760)
_ON_THE_KEY = ON_A_SHEET._replace(width=480, height=380, largest_cell=36, smallest_grid=14)
# Letters shrink if that saves a page: from 10.5 points down to 9.6, or to 8 on a key.
_SHEET_SIZES = (44, 42, 40)
_KEY_SIZES = (44, 40, 36, 33)
# The room to answer, in letters.
_NUMBER = 12
_SHORTEST_SENTENCE = 120
_USUAL_SENTENCE = 220  # When there is no model answer to measure.
_LONGEST_SENTENCE = 320


class _Sheet(ABC):
    """Walks through a lesson, and gathers the notes that share a picture."""

    def __init__(self, topic: Topic) -> None:
        self._topic = topic
        self._lesson = topic.lesson
        self._progress = topic.progress

    @abstractmethod
    def _segment(self, note: Note, panel: Panel) -> Segment:
        """One note. It has pictures only if it needs others than its plain board."""

    def segments(self) -> Iterator[Segment]:
        rules = StatedRules()
        for index in self._topic.chapter_indices:
            chapter = self._lesson.chapters[index]
            segments = list(self._of_chapter(chapter))
            gathered = Segment(heading=answers.heading_of(self._lesson, index))
            if any(segment.pictures for segment in segments):
                rule = chapter.run.start.rule
                gathered = gathered._replace(passages=rules.passages(rule, index + 1))
            for segment in segments:
                both = gathered._replace(
                    passages=[*gathered.passages, *segment.passages],
                    pictures=[*gathered.pictures, *segment.pictures],
                    fold=segment.fold,
                )
                has_two_sets = gathered.pictures and segment.pictures
                if gathered.fold or (has_two_sets and not _is_before_and_after(both)):
                    yield gathered
                    gathered = segment
                else:
                    gathered = both
            yield gathered

    def _of_chapter(self, chapter: Chapter) -> Iterator[Segment]:
        """Paper is dear: a picture is printed once, and a chart takes the place of its board."""
        noted = list(noted_boards(chapter, self._progress))
        printed: Panel | None = None
        charted: list[Chart] = []
        for index, (note, frame, panel) in enumerate(noted):
            segment = self._segment(note, panel)
            pictures = list(segment.pictures)
            charts = charts_of(note, chapter.run, frame, self._topic)
            is_wanted = note.shows_board and not charts and panel != printed
            if is_wanted and not pictures and not _is_drawn_on_next(noted, index):
                pictures = [panel.illustration(_mount_for(panel))]
            if pictures:
                printed = panel
            if charts and charts != charted:
                pictures.insert(0, _charts(charts))
                charted = charts
            yield segment._replace(pictures=pictures)


def _is_before_and_after(segment: Segment) -> bool:
    """Whether it is plain notes with two pictures, which read well side by side."""
    has_a_question = any(passage.is_question for passage in segment.passages)
    share_a_row = column_width(segment) >= 0
    return len(segment.pictures) == 2 and share_a_row and not has_a_question


def _is_drawn_on_next(noted: list[NotedBoard], index: int) -> bool:
    """Whether the next note must print the same board: to be drawn on, or with its marks."""
    note, _, panel = noted[index]
    if note.task or index + 1 == len(noted):
        return False
    following, _, its_panel = noted[index + 1]
    if its_panel == panel:
        return isinstance(following.task, BoardTask)
    unmarked = its_panel._replace(scene=its_panel.scene._replace(marks=()))
    has_a_chart = following.curve or following.experiment
    return following.shows_board and not has_a_chart and unmarked == panel


def _mount_for(panel: Panel) -> Mount:
    """A long and thin board, such as a road, goes across the page."""
    area = panel.area
    is_long = area.width > 3 * area.height and area.width > 30
    if is_long:
        return _ACROSS_THE_PAGE
    return _WITH_SIGNS if panel.scene.board.rule.has_named_states else ON_A_SHEET


def _charts(charts: list[Chart]) -> Illustration:
    if len(charts) > 1:
        return charts_illustration(charts, _CHART._replace(width=paper.INNER_WIDTH))
    return charts_illustration(charts, _CURVES if charts[0].is_curve else _CHART)


class _PupilsSheet(_Sheet):
    """It is made from the test copy, so that nothing on it answers a question."""

    def __init__(self, topic: Topic) -> None:
        super().__init__(_as_a_test(topic))
        self._teachers = topic.lesson

    def _segment(self, note: Note, panel: Panel) -> Segment:
        task = note.task
        rule = panel.scene.board.rule
        text = answers.asking_text(note, rule)
        if task is None:
            return Segment([Passage(text)])
        # Without its right answer, a choice cannot be told from a poll, which has no points.
        teachers = self._teachers
        has_a_scale = any(each.worth not in (0, 1) for each in teachers.notes.values())
        with_points = has_a_scale and teachers.copy != TEST
        label = answers.label_of(self._lesson, teachers.asked(note.id)[0], with_points)
        passage = Passage(text, label, True, task.choices, self._room(note.id))
        pictures = []
        mount = _TO_WRITE_IN if rule.grows_selection else _TO_SHADE  # A wave's cells get numbers.
        if isinstance(task, BoardTask):
            pictures = [grid.illustration(mount) for grid in _grids_to_draw_on(task, panel)]
        elif rule.grows_selection and note.shows_board:
            pictures = [panel.illustration(mount)]
        fold = tr("Fold here, and make your guess before you read on.")
        return Segment([passage], pictures, fold=fold if self._is_told_next(note.id) else "")

    def _room(self, question: str) -> int:
        note, task = self._teachers.asked(question)
        if task.shape is AnswerShape.TEXT:
            # A pupil writes less than the model answer.
            letters = len(note.explanation) * 3 // 4 or _USUAL_SENTENCE
            return min(max(_SHORTEST_SENTENCE, letters), _LONGEST_SENTENCE)
        return _NUMBER if task.shape is AnswerShape.NUMBER else 0

    def _is_told_next(self, question: str) -> bool:
        """Whether it is a guess with more after it in its chapter, which may tell the outcome."""
        _, task = self._teachers.asked(question)
        # In a test copy, every choice looks like a guess.
        if self._teachers.copy == TEST or not task.choices or task.is_marked:
            return False
        own = self._lesson.tasks[question]
        return any(place.chapter == own.chapter and place > own for place in self._lesson.notes)


def _as_a_test(topic: Topic) -> Topic:
    """A test lacks the chapters of solutions alone, so a chapter may have another index there."""
    test = topic._replace(lesson=copy_to_hand_out(topic.lesson, TEST, topic.progress))
    if topic.only_chapter is None:
        return test
    kept = [index for index, chapter in enumerate(topic.lesson.chapters) if is_in_a_test(chapter)]
    if topic.only_chapter not in kept:
        raise JeuvieError("Every note is a solution or a summary: a test would be empty.")
    return test._replace(only_chapter=kept.index(topic.only_chapter))


def _grids_to_draw_on(task: BoardTask, panel: Panel) -> list[Panel]:
    board = panel.scene.board
    own = panel._replace(label=tr("Your answer"))
    if not task.is_over_the_board:
        shown = task.target(board) or board
        area = by_hand(panel.area, shown)
        blank = Scene(new_board(area.width, area.height))
        own = own._replace(scene=blank, area=Rect(0, 0, area.width, area.height))
        if not shown.population:
            return [own]
        return [Panel(panel.scene._replace(board=shown), area), own]
    if board.rule.grows_selection:  # The selection is shaded over the digits.
        return [own]
    if board.is_one_row:  # The next row goes under the question's own.
        above = min(len(board.past) + 1, MOST_ROWS)
        area = board.extent._replace(y=-above, height=above + 1)
        return [own._replace(scene=predicted_on(panel.scene), area=area)]
    # Room for wherever it may go. A frame that fitted the answer would hint at it.
    area = by_hand(panel.area, board, reach=task.reach + 1)
    blank = Scene(board.cleared(), panel.scene.overlays - {Overlay.COUNTS})
    return [panel._replace(area=area), own._replace(scene=blank, area=area, has_key=False)]


class _TeachersSheet(_Sheet):
    """It has every note, and along a bar what pupils do not see."""

    def _segment(self, note: Note, panel: Panel) -> Segment:
        task = note.task
        board = panel.scene.board
        solution = task.solution(board, self._progress) if task else None
        passage = answers.passage_of(self._lesson, note, board.rule, not self._lesson.copy)
        aside = answers.lines(answers.answer_lines(note, solution), passage.aside)
        passage = passage._replace(aside=aside)
        if task is None or not isinstance(solution, Board):
            return Segment([passage])
        area = panel.area if board.is_one_row else by_hand(panel.area, board, solution)
        panels = [panel._replace(area=area)] if board.population else []
        panels.append(solution_panel(task, board, solution, area))
        return Segment([passage], [each.illustration(ON_A_SHEET) for each in panels])


def pupils_sheet(topic: Topic) -> Material:
    segments = list(_PupilsSheet(topic).segments())
    return _on_fewest_pages(Material(topic.title, segments, name_label=tr("Name:")), _SHEET_SIZES)


def teachers_sheet(topic: Topic) -> Material:
    lesson = topic.lesson
    _check_answers(lesson, topic.progress)
    about = lesson.about
    parts = {
        tr("Goals"): answers.goals_text(lesson),
        tr("In the syllabus"): about.programme,
        tr("Preparation"): about.preparation,
        tr("Timing"): escaped(timing_text(lesson)),
    }
    ways = tr(
        "Pupils do this lesson in the window, on its web page or on their sheet. With one "
        "computer, project it and let them answer on the sheet."
    )
    missing = tr(
        "The pupil's sheet has nothing that is along a bar here, nor the solutions and "
        "summaries: project those, or read them out."
    )
    segments = [Segment([Passage(text)], heading=name) for name, text in parts.items() if text]
    segments.append(Segment([Passage(ways, aside=missing)]))
    segments += _TeachersSheet(topic).segments()
    return Material(tr("Teacher's sheet: {title}", title=topic.title), segments, _facts(lesson))


def answer_key(topic: Topic) -> Material:
    """The right answers, their points and the summary: on one page, if small letters allow it."""
    lesson = topic.lesson
    progress = topic.progress
    _check_answers(lesson, progress)
    notes = {at: note for at, note in lesson.notes.items() if at.chapter in topic.chapter_indices}
    passages = []
    pictures = []
    for place, note in notes.items():
        task = note.task
        if task is None:
            continue
        board = lesson.board_at(place, progress)
        solution = task.solution(board, progress)
        text = answers.solution_text(task, solution)
        if answers.has_model_answer(note):
            text = note.explanation
        if isinstance(solution, Board):
            text = text or tr("see the grid below.")
            area = by_hand(solution.extent, solution, board)
            grid = solution_panel(task, board, solution, area)
            grid = grid._replace(label=answers.label_of(lesson, note), has_key=False)
            pictures.append(grid.illustration(_ON_THE_KEY))
        label = answers.label_of(lesson, note, with_points=True)
        passages.append(Passage(answers.named(label, text)))
    segments = [Segment(passages), Segment(pictures=pictures)]
    summary = [
        Passage(answers.summary_text(note)) for note in notes.values() if note.role is Role.SUMMARY
    ]
    if not passages and not summary:
        raise JeuvieError("There is no question and no summary to put on a key.")
    if summary:
        segments.append(Segment(summary, heading=tr("Summary")))
    key = Material(tr("Answers: {title}", title=topic.title), segments, _facts(lesson))
    return _on_fewest_pages(key, _KEY_SIZES)


def _on_fewest_pages(sheet: Material, sizes: Sequence[int]) -> Material:
    """The sheet in the largest letters that take no more pages than the smallest."""
    sized = [sheet._replace(text_size=size) for size in sizes]
    return min(sized, key=lambda each: len(list(pages_of(each))))


def _check_answers(lesson: Lesson, progress: Progress) -> None:
    if lesson.copy == TEST:
        raise JeuvieError("A test copy holds no answers: use the teacher's own lesson.")
    refuse_faults(lesson, PRACTICE, progress)


def _facts(lesson: Lesson) -> str:
    total = sum(note.worth for note in lesson.notes.values())
    facts = [about_text(lesson), points_text(total) if total else ""]
    return " · ".join(filter(None, facts))

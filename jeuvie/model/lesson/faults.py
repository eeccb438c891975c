"""What stops a lesson from being handed out."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.model.lesson.chapter import TEST, Lesson, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.life.engine.kernel import Progress

_QUOTED_LETTERS = 50


class LessonFault(NamedTuple):
    """A question whose right answer is in doubt, or whose solution a later note shows."""

    question: Place
    shown_by: Place | None = None

    def error(self, lesson: Lesson) -> JeuvieError:
        question = quoted(lesson, self.question)
        task = lesson.notes[self.question].task
        if self.shown_by is None and task and task.has_example:
            return JeuvieError(
                "Chapter {number}: the board of “{question}” has changed since its example was "
                "drawn. Confirm that example in Prepare, or draw another.",
                number=self.question.chapter + 1,
                question=question,
            )
        if self.shown_by is None:
            return JeuvieError(
                "Chapter {number}: the board of “{question}” has changed since its right answer "
                "was typed. Confirm that answer in Prepare, or correct it.",
                number=self.question.chapter + 1,
                question=question,
            )
        return JeuvieError(
            "Chapter {number}: the note “{note}” shows the solution of “{question}”, or a step "
            "towards it. Bring that note to the prediction's generation, make it a solution, or "
            "stop marking the prediction.",
            number=self.question.chapter + 1,
            note=quoted(lesson, self.shown_by),
            question=question,
        )


def quoted(lesson: Lesson, place: Place) -> str:
    """The first words of a note, by which the teacher knows it."""
    return excerpt(lesson.notes[place].words or "…", _QUOTED_LETTERS)


def copy_to_hand_out(lesson: Lesson, kind: str, progress: Progress = None) -> Lesson:
    """The pupils' copy, unless the lesson has a fault."""
    refuse_faults(lesson, kind, progress)
    return pupils_copy(lesson, kind)


def refuse_faults(lesson: Lesson, kind: str, progress: Progress = None) -> None:
    fault = next(faults_of(lesson, kind, progress), None)
    if fault:
        raise fault.error(lesson)


def faults_of(lesson: Lesson, kind: str, progress: Progress = None) -> Iterator[LessonFault]:
    """Those that stop that kind of copy. A test copy has none: nobody could cure them."""
    if lesson.copy == TEST:
        return
    for place, note in lesson.notes.items():
        if note.review:
            yield LessonFault(place)
        if kind == TEST and note.is_marked_prediction:
            for later in _later_boards(lesson, place):
                if _shows_solution(lesson, place, later, progress):
                    yield LessonFault(place, later)


def _later_boards(lesson: Lesson, question: Place) -> Iterator[Place]:
    """The notes that a test shows with a later board of the question's chapter."""
    for place, note in lesson.notes.items():
        is_later = place.chapter == question.chapter and place.frame > question.frame
        if is_later and note.shows_board and not note.role:
            yield place


def _shows_solution(lesson: Lesson, question: Place, later: Place, progress: Progress) -> bool:
    run = lesson.chapters[question.chapter].run
    _, task = lesson.asked(lesson.notes[question].id)
    board = lesson.board_at(question, progress)
    generations = run.generation(later.frame) - run.generation(question.frame)
    if 0 < generations <= task.foresees:
        return True
    if board.rule.is_of_one_row and generations:  # Each row stays on screen, above the next.
        return True
    if board.rule.grows_selection:
        return False
    # An oscillator comes back to the solution, and the teacher may have drawn it by hand.
    shown = lesson.board_at(later, progress)
    if shown == board:
        return False
    for _ in range(task.foresees):
        board = board.step(1, progress)
        if shown == board:
            return True
    return False

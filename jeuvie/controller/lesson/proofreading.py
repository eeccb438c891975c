"""What the teacher reads before handing a lesson out, and what they can do about each point."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson, Place
from jeuvie.model.lesson.faults import LessonFault, faults_of, quoted
from jeuvie.model.lesson.note import Role
from jeuvie.model.lesson.revising import confirmed, with_note_changed, with_note_moved
from jeuvie.model.lesson.wording import doubt_text
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.exports.handing_out import after_a_question, left_out, polls

_LETTERS_SHOWN = 240  # Of a note.


class Cure(NamedTuple):
    """A button, and the lesson that it makes."""

    label: str
    revised: Callable[[], Lesson]


class Point(NamedTuple):
    """A note that needs the teacher's eye."""

    place: Place
    text: str
    cures: list[Cure]


class Proofs(NamedTuple):
    """The points of one copy. While it has `faults`, it cannot be handed out."""

    faults: list[Point]
    polls: list[Point]
    after_a_question: list[Point]
    left_out: list[Point]


def proofs_of(lesson: Lesson, withholds: bool, progress: Progress = None) -> Proofs:
    """Proofread one copy. `withholds` is true for a test and for the pupil's sheet."""
    faults = list(faults_of(lesson, TEST if withholds else PRACTICE, progress))
    fault_points = [_fault_point(lesson, fault) for fault in faults]
    unmarked = [Point(place, _words(lesson, place), []) for place in polls(lesson)]
    if not withholds:
        return Proofs(fault_points, unmarked, [], [])
    at_fault = {fault.shown_by for fault in faults}
    kept = [
        Point(place, _words(lesson, place), [_as_a_solution(lesson, place)])
        for place in after_a_question(lesson)
        if place not in at_fault
    ]
    hidden = [
        Point(place, _words(lesson, place), [_change(tr("Give it"), lesson, place, role=None)])
        for place in left_out(lesson)
    ]
    return Proofs(fault_points, unmarked, kept, hidden)


def whereabouts(lesson: Lesson, place: Place) -> str:
    generation = lesson.chapters[place.chapter].run.generation(place.frame)
    return tr("Chapter {number}, generation {n:,}", number=place.chapter + 1, n=generation)


def _words(lesson: Lesson, place: Place) -> str:
    return excerpt(lesson.notes[place].words or "…", _LETTERS_SHOWN)


def _fault_point(lesson: Lesson, fault: LessonFault) -> Point:
    if fault.shown_by is None:
        return _answer_in_doubt(lesson, fault.question)
    return _solution_shown(lesson, fault.question, fault.shown_by)


def _answer_in_doubt(lesson: Lesson, question: Place) -> Point:
    change = tr("The board of “{question}” has changed.", question=quoted(lesson, question))
    confirm = Cure(tr("Yes, it is still right"), lambda: confirmed(lesson, question))
    return Point(question, f"{change} {doubt_text(lesson.notes[question])}", [confirm])


def _solution_shown(lesson: Lesson, prediction: Place, later: Place) -> Point:
    text = tr(
        "The board of “{note}” shows the solution of “{question}”, or a step towards it.",
        note=quoted(lesson, later),
        question=quoted(lesson, prediction),
    )
    note = lesson.notes[later]
    cures = []
    if not note.is_marked_prediction:  # On the same board, it would ask the same thing again.
        generation = lesson.chapters[prediction.chapter].run.generation(prediction.frame)
        label = tr("Bring it to generation {n:,}", n=generation)
        cures.append(Cure(label, lambda: with_note_moved(lesson, later, prediction.frame)))
    if not note.task:
        cures.append(_as_a_solution(lesson, later))
    cures.append(_change(tr("Stop marking the prediction"), lesson, prediction, points=0))
    return Point(later, text, cures)


def _as_a_solution(lesson: Lesson, place: Place) -> Cure:
    return _change(tr("Make it a solution"), lesson, place, role=Role.SOLUTION)


def _change(label: str, lesson: Lesson, place: Place, **changes: object) -> Cure:
    return Cure(label, lambda: with_note_changed(lesson, place, **changes))

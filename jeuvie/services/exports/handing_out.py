"""Handing a lesson out: what the pupils' copy leaves out, and keeping its key in the library."""

from __future__ import annotations

from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, TEST, Lesson, Place
from jeuvie.model.lesson.faults import quoted
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.exports.request import Export, Request, Written
from jeuvie.store.database import now
from jeuvie.store.library import Library, local_date

_ROOM_FOR_THE_DATE = 50  # Letters of a name.


def left_out(lesson: Lesson) -> list[Place]:
    """The notes that a test and the pupil's sheet are without."""
    return [place for place, note in lesson.notes.items() if note.role]


def polls(lesson: Lesson) -> list[Place]:
    """The choices that have no right answer, which the teacher may have forgotten to tick."""
    asked = lesson.notes.items()
    return [place for place, note in asked if note.task and not note.task.is_marked]


def after_a_question(lesson: Lesson) -> list[Place]:
    """The plain notes that follow a question in their chapter. The teacher should read them."""
    places = []
    chapters_with_a_question = set()
    for place, note in lesson.notes.items():
        if note.task:
            chapters_with_a_question.add(place.chapter)
        elif not note.role and place.chapter in chapters_with_a_question:
            places.append(place)
    return places


def remarks_on_notes(export: Export, request: Request) -> list[Message]:
    """For whoever has not seen the Hand out window: each note left out, and each one in doubt."""
    if export.copy_given(request) != TEST or request.lesson.copy == TEST:
        return []
    lesson = request.lesson

    def remark(place: Place) -> Message:
        number = place.chapter + 1
        note = quoted(lesson, place)
        if lesson.notes[place].role:
            return Message("Left out of chapter {number}: “{note}”", number=number, note=note)
        return Message(
            "Kept after a question in chapter {number}: “{note}”", number=number, note=note
        )

    places = left_out(lesson) + after_a_question(lesson)
    return [remark(place) for place in places if request.chapter in (None, place.chapter)]


def write_and_keep(
    export: Export, request: Request, path: Path, library: Library, progress: Progress = None
) -> Written:
    """Write any export. If it gives pupils questions, the library keeps the whole lesson."""
    written = export.write(request, path, progress)
    lesson = request.lesson
    if not export.copy_given(request) or not lesson.tasks or lesson.copy:
        return written
    day, _, _ = local_date(now()).partition(" ")
    title = (request.name or path.stem)[: MAX_TITLE_LENGTH - _ROOM_FOR_THE_DATE]
    try:
        item = library.keep(tr("{name} (handed out {date})", name=title, date=day), lesson)
    except JeuvieError as error:
        warning = Message(
            "The library could not keep this lesson and its answers: keep it yourself, to mark "
            "the class. {problem}",
            problem=error.message,
        )
        return written._replace(warnings=[*written.warnings, warning])
    return written._replace(kept_as=item.name)


def kept_text(written: Written) -> Message:
    return Message("The library keeps it with its answers, as “{name}”.", name=written.kept_as)

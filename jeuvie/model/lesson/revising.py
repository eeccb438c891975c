"""Changes that a teacher makes to a lesson's notes and chapters. Each gives a new lesson."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Chapter, Lesson, Place, carried
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board

_ROOM_FOR_CONTINUED = 15  # Letters of a title.


def with_note_changed(lesson: Lesson, place: Place, **changes: Any) -> Lesson:
    run = lesson.chapters[place.chapter].run
    notes = list(run.notes[place.frame])
    notes[place.rank] = replace(notes[place.rank], **changes)
    return _with_run(lesson, place.chapter, run.with_notes(place.frame, notes))


def with_note_moved(lesson: Lesson, place: Place, frame: int) -> Lesson:
    """The note goes to another frame of its chapter, after the notes that are there."""
    run = lesson.chapters[place.chapter].run
    moved = carried(lesson.notes[place], run.recipe(place.frame), run.recipe(frame))
    return _with_note_added(_without_note(lesson, place), place.chapter, frame, moved)


def with_note_sent(lesson: Lesson, place: Place, chapter: int) -> Lesson:
    """The note becomes the last of another chapter. It loses the marks that are off that board."""
    run = lesson.chapters[chapter].run
    frame = max(run.notes, default=0)
    old_recipe = lesson.chapters[place.chapter].run.recipe(place.frame)
    board, _ = new_recipe = run.recipe(frame)
    note = carried(lesson.notes[place], old_recipe, new_recipe)
    marks = [mark for mark in note.marks if all(board.contains(*cell) for cell in mark.cells)]
    note = replace(note, marks=tuple(marks), zoom=None)
    return _with_note_added(_without_note(lesson, place), chapter, frame, note)


def confirmed(lesson: Lesson, place: Place) -> Lesson:
    """The question loses its flag. An example that is no longer a solution is refused."""
    task = lesson.notes[place].task
    if task and task.has_example:
        board, _ = lesson.chapters[place.chapter].run.recipe(
            place.frame
        )  # Only its surface counts.
        task.check(board)
    return with_note_changed(lesson, place, review=False)


def _without_note(lesson: Lesson, place: Place) -> Lesson:
    run = lesson.chapters[place.chapter].run
    left = list(run.notes[place.frame])
    del left[place.rank]
    return _with_run(lesson, place.chapter, run.with_notes(place.frame, left))


def _with_note_added(lesson: Lesson, chapter: int, frame: int, note: Note) -> Lesson:
    run = lesson.chapters[chapter].run
    return _with_run(lesson, chapter, run.with_notes(frame, [*run.notes.get(frame, ()), note]))


def split(lesson: Lesson, place: Place, board: Board) -> Lesson:
    """A chapter becomes two. The second starts at `place`, whose board the caller has."""
    chapter = lesson.chapters[place.chapter]
    notes = chapter.run.notes.get(place.frame, ())
    run = chapter.run.extended(place.frame)
    before = chapter.run.until(min(place.frame, chapter.run.length))
    before = before.with_notes(place.frame, notes[: place.rank])
    after = run.since(place.frame, board).with_notes(0, notes[place.rank :])
    first = replace(chapter, run=before)
    second = Chapter(after, _continued(chapter.title), chapter.staging)
    return lesson.spliced(place.chapter, 1, *_sharing_minutes(first, second))


def _sharing_minutes(first: Chapter, second: Chapter) -> tuple[Chapter, Chapter]:
    """The two halves of a chapter share the minutes of the first, by their numbers of notes."""
    if first.minutes is None:
        return first, second
    notes_before = len(list(first.run.placed_notes()))
    notes_after = len(list(second.run.placed_notes()))
    share = notes_before / max(1, notes_before + notes_after)
    kept = max(1, min(round(first.minutes * share), first.minutes - 1))
    given = max(1, first.minutes - kept)
    return replace(first, minutes=kept), replace(second, minutes=given)


def _continued(title: str) -> str:
    if not title:
        return ""
    return tr("{title} (continued)", title=title[: MAX_TITLE_LENGTH - _ROOM_FOR_CONTINUED])


def _with_run(lesson: Lesson, index: int, run: Run) -> Lesson:
    return lesson.spliced(index, 1, replace(lesson.chapters[index], run=run))

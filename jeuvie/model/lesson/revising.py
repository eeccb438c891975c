"""Changes that a teacher makes to a lesson's notes and chapters. Each gives a new lesson."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Chapter, Lesson, Place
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
    left = list(run.notes[place.frame])
    moved = left.pop(place.rank).on_another_board()
    run = run.with_notes(place.frame, left)
    run = run.with_notes(frame, [*run.notes.get(frame, ()), moved])
    return _with_run(lesson, place.chapter, run)


def split(lesson: Lesson, place: Place, board: Board) -> Lesson:
    """A chapter becomes two. The second starts at `place`, whose board the caller has."""
    chapter = lesson.chapters[place.chapter]
    notes = chapter.run.notes.get(place.frame, ())
    run = chapter.run.extended(place.frame)
    before = chapter.run.until(min(place.frame, chapter.run.length))
    before = before.with_notes(place.frame, notes[: place.rank])
    after = run.since(place.frame, board).with_notes(0, notes[place.rank :])
    second = Chapter(after, _continued(chapter.title), chapter.staging)
    return lesson.spliced(place.chapter, 1, replace(chapter, run=before), second)


def _continued(title: str) -> str:
    if not title:
        return ""
    return tr("{title} (continued)", title=title[: MAX_TITLE_LENGTH - _ROOM_FOR_CONTINUED])


def _with_run(lesson: Lesson, index: int, run: Run) -> Lesson:
    return lesson.spliced(index, 1, replace(lesson.chapters[index], run=run))

"""A lesson as its author sees it: chapters, and under each its notes."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.note import ROLE_NAMES, Note


class OutlineLine(NamedTuple):
    """A chapter or a note, in the outline."""

    place: Place
    text: str
    is_chapter: bool = False


def outline(lesson: Lesson) -> list[OutlineLine]:
    lines = [
        OutlineLine(Place(n), f"{n + 1}. {lesson.title_of(n)}", True)
        for n in range(len(lesson.chapters))
    ]
    for place, note in lesson.notes.items():
        generation = lesson.chapters[place.chapter].run.generation(place.frame)
        lines.append(
            OutlineLine(place, f"{generation} {_sign(note)} {excerpt(note.words or '…', 60)}")
        )
    return sorted(lines, key=lambda line: (line.place, not line.is_chapter))


def _sign(note: Note) -> str:
    if note.review:
        return f"? [{tr('To confirm')}]"
    if note.task:
        return "?"
    if note.role:
        return f"[{ROLE_NAMES[note.role]}]"
    return "·"

"""A lesson as its author sees it: chapters, and under each its notes."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.errors import excerpt
from jeuvie.model.lesson.chapter import Lesson, Place


class Line(NamedTuple):
    place: Place
    text: str
    is_chapter: bool = False


def outline(lesson: Lesson) -> list[Line]:
    lines = [
        Line(Place(n), f"{n + 1}. {lesson.title_of(n)}", True) for n in range(len(lesson.chapters))
    ]
    for place, note in lesson.notes.items():
        generation = lesson.chapters[place.chapter].run.generation(place.frame)
        sign = "?" if note.task else "·"
        lines.append(Line(place, f"{generation} {sign} {excerpt(note.words or '…', 60)}"))
    return sorted(lines, key=lambda line: (line.place, not line.is_chapter))

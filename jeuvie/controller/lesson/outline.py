"""A lesson as its author sees it: chapters, and under each its notes."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import ROLE_NAMES, Note

_MOST_LETTERS = 200  # More than the widest outline shows.


class OutlineLine(NamedTuple):
    """A chapter or a note, in the outline."""

    place: Place
    text: str
    aside: str  # On the right: a chapter's minutes, or a note's generation.
    is_chapter: bool = False


def outline(lesson: Lesson) -> list[OutlineLine]:
    lines = []
    for index, chapter in enumerate(lesson.chapters):
        minutes = tr("{n} min", n=chapter.minutes) if chapter.minutes else ""
        title = chapter_text(lesson, index)
        lines.append(OutlineLine(Place(index), title, minutes, is_chapter=True))
    numbers = {place: number for number, place in enumerate(lesson.tasks.values(), 1)}
    for place, note in lesson.notes.items():
        generation = lesson.chapters[place.chapter].run.generation(place.frame)
        aside = tr("gen. {n:,}", n=generation) if generation else ""
        text = f"{_sign(note, numbers.get(place))} {_first_words(note.words)}"
        lines.append(OutlineLine(place, text, aside))
    return sorted(lines, key=lambda line: (line.place, not line.is_chapter))


def chapter_text(lesson: Lesson, index: int) -> str:
    return f"{index + 1}. {lesson.title_of(index)}"


@lru_cache(maxsize=1000)  # The outline is made again at each letter typed.
def _first_words(text: str) -> str:
    return excerpt(" ".join(plain(text).split()) or "…", _MOST_LETTERS)


def _sign(note: Note, number: int | None) -> str:
    if note.review:
        return f"Q{number} [{tr('To confirm')}]"
    if note.task:
        return f"Q{number}"
    if note.role:
        return f"[{ROLE_NAMES[note.role]}]"
    return "·"

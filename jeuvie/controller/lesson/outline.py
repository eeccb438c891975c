"""The lesson as a list of chapters, with their notes for the author or their tasks for a pupil."""

from __future__ import annotations

from typing import Mapping, NamedTuple

from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.judge import ANSWERED, RIGHT, WRONG
from jeuvie.model.lesson.wording import instruction, title_of

_SIGNS = {RIGHT: "✓", ANSWERED: "✎", WRONG: "✗"}


class Line(NamedTuple):
    place: Place
    text: str
    is_chapter: bool = False


def outline(lesson: Lesson, statuses: Mapping[str, str] | None) -> list[Line]:
    """Given a pupil's `statuses`, it keeps back the words of the notes: they hold the answers."""
    lines = [
        Line(Place(n), f"{n + 1}. {title_of(lesson, n)}", True) for n in range(len(lesson.chapters))
    ]
    if statuses is None:
        for place, note in lesson.notes.items():
            generation = lesson.chapters[place.chapter].run.generation(place.frame)
            words = excerpt(note.text or (instruction(note.task) if note.task else "…"), 60)
            lines.append(Line(place, f"{generation} {'?' if note.task else '·'} {words}"))
    else:
        for number, (task, place) in enumerate(lesson.tasks.items(), 1):
            sign = _SIGNS.get(statuses.get(task, ""), "○")
            lines.append(Line(place, f"{sign} {tr('Question {n}', n=number)}"))
    return sorted(lines, key=lambda line: (line.place, not line.is_chapter))

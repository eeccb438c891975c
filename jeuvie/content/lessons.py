"""The built-in lessons, made in the user's language. The tests check every number they state."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.content import beyond, challenges, first_lessons, inquiry
from jeuvie.content.patterns import is_called
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Chapter, Lesson


class BuiltIn(NamedTuple):
    name: Message
    short_name: Message
    chapters: Callable[[], list[Chapter]]

    @property
    def lesson(self) -> Lesson:
        return Lesson(tuple(self.chapters()))


LESSONS = (
    BuiltIn(Message("The rules of the game"), Message("rules"), first_lessons.rules),
    BuiltIn(
        Message("Still lifes, oscillators and spaceships"),
        Message("families"),
        first_lessons.families,
    ),
    BuiltIn(Message("Edges and the torus"), Message("edges"), first_lessons.edges),
    BuiltIn(Message("The virus"), Message("viruses"), first_lessons.virus),
    BuiltIn(Message("From five cells to chaos"), Message("chaos"), first_lessons.chaos),
    BuiltIn(Message("Challenges"), Message("challenges"), challenges.chapters),
    BuiltIn(Message("In the laboratory"), Message("laboratory"), inquiry.chapters),
    BuiltIn(Message("The forest fire"), Message("fire"), beyond.fire),
    BuiltIn(Message("An epidemic"), Message("epidemic"), beyond.epidemic),
)


def find(text: str) -> BuiltIn | None:
    return next(
        (b for b in LESSONS if is_called(b.name, text) or is_called(b.short_name, text)), None
    )

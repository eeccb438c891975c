"""The course. Each lesson is a text in `en/` and one in `fr/`, as any teacher could write them.

The tests hold the two to one structure, and check every number that they state.
"""

from __future__ import annotations

import os
from functools import lru_cache
from typing import NamedTuple

from jeuvie.content.patterns import classic_board, plain
from jeuvie.i18n import language
from jeuvie.model.lesson.chapter import About, Lesson, Place
from jeuvie.model.life.boards.board import Board

_CHAPTER = "\n## "
_QUESTION = "\n### Question"


class Glance(NamedTuple):
    """What the gallery shows of a lesson."""

    about: About
    questions: int
    picture: Board


class BuiltIn(NamedTuple):
    """A lesson of the course. Its files are read when they are first needed."""

    names: tuple[str, str]  # For the terminal, in English and in French. The first names its files.
    cover: Place  # Of the board that stands for it.

    @property
    def name(self) -> str:
        english, french = self.names
        return french if language() == "fr" else english

    @property
    def titles(self) -> tuple[str, str]:
        return _title(self.names[0], "en"), _title(self.names[0], "fr")

    @property
    def title(self) -> str:
        return _title(self.names[0], language())

    @property
    def lesson(self) -> Lesson:
        return self.in_language(language())

    def in_language(self, code: str) -> Lesson:
        return _read(_text(self.names[0], code))

    def glance(self) -> Glance:
        """For the gallery, which must open at once: only one chapter is read."""
        text = _text(self.names[0], language())
        header, *chapters = text.split(_CHAPTER)
        extract = _read(header + _CHAPTER + chapters[self.cover.chapter])
        picture = extract.board_at(Place(0, self.cover.frame))
        return Glance(extract.about, text.count(_QUESTION), picture)


LESSONS = (
    # For anyone.
    BuiltIn(("rules", "règles"), Place(3)),
    BuiltIn(("families", "familles"), Place(4)),
    BuiltIn(("edges", "bords"), Place(6, 26)),
    BuiltIn(("chaos", "chaos"), Place(0, 30)),
    BuiltIn(("challenges", "défis"), Place(9, 1)),
    # Computing.
    BuiltIn(("classes", "cellule"), Place(0)),
    BuiltIn(("propagation", "baguette"), Place(1, 9)),
    BuiltIn(("viruses", "virus"), Place(1, 1)),
    BuiltIn(("wolfram", "lignes"), Place(1, 15)),
    # Science.
    BuiltIn(("laboratory", "laboratoire"), Place(2)),
    BuiltIn(("fire", "feu"), Place(3, 22)),
    BuiltIn(("epidemic", "épidémie"), Place(2, 18)),
    BuiltIn(("moving", "mouvement"), Place(0, 25)),
)


def find(text: str) -> BuiltIn | None:
    """By its name or its title, in either language."""
    wanted = plain(text)
    for built_in in LESSONS:
        if wanted in map(plain, built_in.names):
            return built_in
    return next((each for each in LESSONS if wanted in map(plain, each.titles)), None)


@lru_cache(maxsize=None)
def _text(name: str, code: str) -> str:
    path = os.path.join(os.path.dirname(__file__), code, f"{name}.md")
    data: bytes = globals()["__loader__"].get_data(path)  # It also reads inside a jeuvie.pyz.
    return data.decode("utf-8")


def _title(name: str, code: str) -> str:
    _, _, from_the_title = _text(name, code).partition("\n# ")
    return from_the_title.partition("\n")[0].strip()


@lru_cache(maxsize=None)
def _read(text: str) -> Lesson:
    from jeuvie.formats.lesson.text import reader  # Late: looking for a name does without it.

    return reader.read(text, classic_board).lesson

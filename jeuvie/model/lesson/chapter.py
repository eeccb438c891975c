"""A lesson is a list of titled runs. A saved board or run is a lesson of one untitled chapter."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import ClassVar

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.patch import Rect

MAX_CHAPTERS = 200
MAX_TITLE_LENGTH = 200


class Overlay(str, Enum):
    COUNTS = "counts"
    FATES = "fates"
    AXES_XY = "xy"
    AXES_ROWS = "rows"


@dataclass(frozen=True)
class Staging:
    """How a chapter is shown."""

    FASTEST: ClassVar[int] = 0

    view: Rect | None = None  # None fits the board.
    speed: float = 2  # Generations a second, or FASTEST.
    overlays: frozenset[Overlay] = frozenset()


@dataclass(frozen=True)
class Chapter:
    run: Run
    title: str = ""
    staging: Staging = field(default_factory=Staging)

    def __post_init__(self) -> None:
        if len(self.title) > MAX_TITLE_LENGTH:
            raise JeuvieError("A title has at most {most} characters.", most=MAX_TITLE_LENGTH)

    def with_run(self, run: Run) -> Chapter:
        """A view means nothing on another surface, where the cells have moved."""
        moved = run.start.bounds != self.run.start.bounds
        return Chapter(run, self.title, replace(self.staging, view=None) if moved else self.staging)


@dataclass(frozen=True)
class Lesson:
    chapters: tuple[Chapter, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.chapters) <= MAX_CHAPTERS:
            raise JeuvieError("A lesson has 1 to {most} chapters.", most=MAX_CHAPTERS)

    @staticmethod
    def of(run: Run) -> Lesson:
        return Lesson((Chapter(run),))

    @property
    def kind(self) -> str:
        first = self.chapters[0]
        if len(self.chapters) > 1 or first.title or first.run.notes:
            return "lesson"
        return "run" if first.run.length else "board"

    @property
    def generations(self) -> int:
        return sum(chapter.run.generations for chapter in self.chapters)

    def spliced(self, index: int, removed: int, *added: Chapter) -> Lesson:
        return Lesson(self.chapters[:index] + added + self.chapters[index + removed :])

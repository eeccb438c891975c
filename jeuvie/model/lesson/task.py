"""What a note may ask, and what a pupil answers."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Mapping, NamedTuple, Tuple, Union

from jeuvie.errors import JeuvieError
from jeuvie.model.life.boards.board import Board

FATES = ("still", "oscillator", "spaceship", "extinct")
MAX_STEPS, MAX_OPTIONS, MAX_TEXT_LENGTH = 1000, 12, 2000
NO_LIMIT = 10**9  # The top of a range that only says "at least".


@dataclass(frozen=True)
class Predict:
    steps: int = 1


@dataclass(frozen=True)
class Build:
    """Any board that meets every condition given. Ranges include both their ends."""

    fate: str | None = None
    period: int | None = None
    cells: tuple[int, int] | None = None
    lifetime: tuple[int, int] | None = None
    becomes: Board | None = None
    steps: int = 1

    def __post_init__(self) -> None:
        if any(span and span[0] > span[1] for span in (self.cells, self.lifetime)):
            raise JeuvieError("A range must go from the smaller number to the larger.")


@dataclass(frozen=True)
class Choose:
    options: tuple[str, ...]
    right: frozenset[int]

    def __post_init__(self) -> None:
        if not 2 <= len(self.options) <= MAX_OPTIONS:
            raise JeuvieError("A question has 2 to {most} choices.", most=MAX_OPTIONS)
        if not self.right or not self.right <= set(range(len(self.options))):
            raise JeuvieError("At least one of the choices must be marked as right.")


@dataclass(frozen=True)
class GiveNumber:
    right: float


@dataclass(frozen=True)
class Write:
    """A sentence, which the teacher reads."""


Task = Union[Predict, Build, Choose, GiveNumber, Write]
Value = Union[Board, Tuple[int, ...], float, str]  # A board, the options chosen, a number, a text.


class Answer(NamedTuple):
    value: Value
    tries: int = 0  # How often it was judged.


@dataclass(frozen=True)
class Work:
    """One pupil's answers to a lesson, by the id of each task."""

    pupil: str = ""
    answers: Mapping[str, Answer] = field(default_factory=dict)

"""What a pupil answers."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Mapping, NamedTuple

from jeuvie.model.lesson.tasks.task import Value


class Answer(NamedTuple):
    """What a pupil gave to one question, and how they came to it."""

    value: Value | None  # None for a task that was passed with nothing given.
    tries: int = 0  # How often it was judged.
    first: Value | None = None  # The first that was.
    revealed: bool = False  # Whether the solution was shown before it was right.

    @property
    def first_value(self) -> Value | None:
        """None if it is not known: it was then wrong, as there was another try."""
        return self.value if self.first is None and self.tries <= 1 else self.first

    def tried(self, value: Value) -> Answer:
        first = self.first if self.tries else value
        return self._replace(value=value, tries=self.tries + 1, first=first)


@dataclass(frozen=True)
class Work:
    """One pupil's attempt at a lesson, with their answers by the id of each task."""

    pupil: str = ""
    answers: Mapping[str, Answer] = field(default_factory=dict)
    id: str = ""  # Random. A file from before version 3 has none.
    saved_at: str = ""


def mark_of(share: float, out_of: float) -> float:
    """The mark for that share of the points: to one decimal, halves upwards, as by hand."""
    from decimal import ROUND_HALF_UP, Decimal  # Late: the window starts without it.

    return float(Decimal(f"{share * out_of:.9f}").quantize(Decimal("0.1"), ROUND_HALF_UP))

"""The laboratory's settings, which a lesson's note can hold."""

from __future__ import annotations

from typing import NamedTuple

USUAL_TRIALS = 20
USUAL_GENERATIONS = 1000
MAX_TRIALS = 100_000
MAX_GENERATIONS = 1_000_000
CHART_WORDS = ("horizontal", "vertical", "legend")


class Plan(NamedTuple):
    """An experiment to run on random boards like a given one, under its rule.

    The texts are written as in the terminal.
    """

    vary: tuple[str, ...] = ()  # Such as "share:3=0..90:10".
    measure: str = ""  # Such as "peak:2".
    trials: int = USUAL_TRIALS
    generations: int = USUAL_GENERATIONS
    density: float | None = None  # By default, the rule's usual one.
    # The lesson's own words on the chart, for what is varied first, measured, and varied second.
    horizontal: str = ""
    vertical: str = ""
    legend: str = ""

    @property
    def settings(self) -> tuple[object, ...]:
        """What decides its results, which the words on its chart do not."""
        return self.vary, self.measure, self.trials, self.generations, self.density

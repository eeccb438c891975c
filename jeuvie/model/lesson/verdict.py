"""Whether an answer is right, and if not why."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.i18n import tr
from jeuvie.model.lesson.differences import Differences, differences_of
from jeuvie.model.life.boards.board import Board

RIGHT, WRONG, ANSWERED = "right", "wrong", "answered"  # The last is for the teacher to judge.


class Verdict(NamedTuple):
    status: str
    reason: str = ""
    mistakes: Differences | None = None


def compared(drawn: Board, expected: Board) -> Verdict:
    mistakes = differences_of(drawn, expected)
    if not mistakes.cells:
        return Verdict(RIGHT)
    missing, extra = (part.population for part in mistakes)
    counts = [
        tr("{n:,} {n:cell is|cells are} missing (○).", n=missing),
        tr("{n:,} {n:cell is|cells are} in the wrong state (×).", n=extra)
        if expected.rule.has_states
        else tr("{n:,} {n:cell is|cells are} one too many (×).", n=extra),
    ]
    return Verdict(WRONG, " ".join(t for t, n in zip(counts, (missing, extra)) if n), mistakes)

"""Whether an answer is right, and if not why."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.i18n import tr
from jeuvie.model.lesson.differences import Differences, differences_of
from jeuvie.model.life.boards.board import Board

RIGHT = "right"
WRONG = "wrong"
ANSWERED = "answered"  # It is for the teacher to judge.


class Verdict(NamedTuple):
    """What is said of an answer: its status, the reason, and the cells at fault."""

    status: str
    reason: str = ""
    mistakes: Differences | None = None


def compared(drawn: Board, expected: Board) -> Verdict:
    mistakes = differences_of(drawn, expected)
    if not mistakes.cells:
        return Verdict(RIGHT)
    missing, extra = (part.population for part in mistakes)
    reasons = []
    if missing:
        reasons.append(tr("{n:,} {n:cell is|cells are} missing (○).", n=missing))
    if extra and expected.rule.has_states:
        reasons.append(tr("{n:,} {n:cell is|cells are} in the wrong state (×).", n=extra))
    elif extra:
        reasons.append(tr("{n:,} {n:cell is|cells are} one too many (×).", n=extra))
    return Verdict(WRONG, " ".join(reasons), mistakes)

"""How long a board lives, and what it leaves."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.model.life.analysis.census import LifeObject, objects_on, tally
from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress


class Remains(NamedTuple):
    lifetime: int
    board: Board  # At that generation.
    objects: list[LifeObject]

    @property
    def census(self) -> dict[str, int]:
        return tally(self.objects)


def remains_of(board: Board, progress: Progress = None) -> Remains | None:
    """None if it cannot be shown to settle."""
    if board.rule.has_states:
        raise JeuvieError("A census is of live and dead cells: this rule has other states.")
    ending = ending_of(board, progress)
    if ending is None:
        return None
    settled = board.step(ending.lifetime, progress)
    return Remains(ending.lifetime, settled, objects_on(settled, progress))

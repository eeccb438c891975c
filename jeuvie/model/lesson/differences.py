"""Where a board differs from the one that it should be."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell


class Differences(NamedTuple):
    """The cells that an answer lacks, and those that it should not have."""

    missing: Board
    extra: Board  # Or in the wrong state.

    @property
    def cells(self) -> int:
        return self.missing.population + self.extra.population

    @property
    def first(self) -> Cell | None:
        """In reading order."""
        cells = [next(part.cells()) for part in self if part.population]
        return min(cells, key=lambda cell: cell[::-1]) if cells else None

    def first_alone(self) -> Differences:
        cell = self.first
        return Differences(
            *(p.cleared().with_cells([cell] if cell and p.alive(*cell) else []) for p in self)
        )


def differences_of(board: Board, expected: Board) -> Differences:
    missing = expected.painted(board.strips(), alive=False)
    extra = board.painted(expected.strips(), alive=False)
    if board.rule.has_states and expected.rule.has_states:
        planes = (each.patch(board.extent).planes() for each in (board, expected))
        for ours, theirs in zip(*planes):
            extra = extra.painted((ours - theirs).strips() + (theirs - ours).strips())
        extra = extra.painted(missing.strips(), alive=False)
    return Differences(missing, extra)

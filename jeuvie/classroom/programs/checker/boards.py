"""Boards as the checker compares them: those that are tried, and what the game makes of them."""

from __future__ import annotations

import random
from functools import lru_cache, partial
from itertools import combinations, product
from typing import Callable, Dict, Iterable, Sequence, Tuple

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import MAX_STATES, Rule

Size = Tuple[int, int]
Steps = Sequence[Tuple["CellStates", "CellStates"]]  # Each: a board, and what a program made of it.

EDGES = {
    "dead": Message("dead edges"),
    "torus": Message("a torus"),
    "frozen": Message("a border that does not change"),
    "cleared": Message("a border that is kept empty"),
    "spare": Message("a spare row and column as its edge"),
    "cleared-spare": Message("a spare row and column as its edge"),
    "infinite": Message("no edges"),
}
_SIGNS = "-123456789abcdefghijklmnopqrstuvwxyz"
NEGATIVE_INDEX = "negative-index"  # Wrong edges: only the last row and column wrap round.


class CellStates(Dict[Cell, int]):
    """The state of each cell that is not empty. It is never changed once it is made."""

    def __init__(self, size: Size, states: Iterable[tuple[Cell, int]] = ()) -> None:
        super().__init__((cell, state) for cell, state in states if state)
        self.size = size  # With no edges, cells may lie beyond it.

    def __missing__(self, _: Cell) -> int:
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self))

    @staticmethod
    def alive(size: Size, cells: Iterable[Cell]) -> CellStates:
        return CellStates(size, ((cell, 1) for cell in cells))

    @staticmethod
    def made(size: Size, state_of: Callable[[Cell], int]) -> CellStates:
        return CellStates(size, ((cell, int(state_of(cell))) for cell in every_cell(size)))

    @staticmethod
    def of(board: Board) -> CellStates:
        size = board.extent.width, board.extent.height
        if board.rule.has_states:
            return CellStates(size, zip(every_cell(size), board.values(board.extent)))
        return CellStates.alive(size, board.cells())

    def as_board(self, rule: Rule | str, edges: str = "dead") -> Board:
        board = new_board(*self.size, edges, rule)
        for state in set(self.values()):
            board = board.with_cells((cell for cell in self if self[cell] == state), state)
        return board

    def table(self) -> list[list[int]]:
        return [[self.get((x, y), 0) for x in range(self.size[0])] for y in range(self.size[1])]

    def drawing(self, numbered: bool = False) -> list[str]:
        signs = _SIGNS.ljust(MAX_STATES, "+") if numbered else "-X"
        return ["".join(signs[state] for state in row) for row in self.table()]

    @staticmethod
    def drawn(rows: list[str]) -> CellStates:
        return CellStates.made(
            (len(rows[0]), len(rows)), lambda c: abs(_SIGNS.find(rows[c[1]][c[0]]))
        )

    def within(self, kept: Iterable[Cell]) -> CellStates:
        return CellStates(self.size, ((cell, self[cell]) for cell in kept))

    def resized(self, size: Size, dx: int = 0, dy: int = 0) -> CellStates:
        return CellStates(size, (((x + dx, y + dy), state) for (x, y), state in self.items()))

    def transposed(self) -> CellStates:
        return CellStates(self.size[::-1], (((y, x), state) for (x, y), state in self.items()))

    def turned(self) -> CellStates:
        """The same board, turned by half a turn."""
        right, bottom = self.size[0] - 1, self.size[1] - 1
        return CellStates(self.size, (((right - x, bottom - y), s) for (x, y), s in self.items()))

    def differing(self, other: CellStates) -> set[Cell]:
        return {cell for cell, _ in self.items() ^ other.items()}

    def following(self, rule: Rule, edges: str = "dead") -> CellStates:
        return _following(self, self.size, rule, edges)


@lru_cache(maxsize=32)
def every_cell(size: Size, margin: int = 0) -> list[Cell]:
    """The cells of a board, less a margin. A single row has a margin at its ends alone."""
    rows = range(margin, size[1] - margin) if size[1] > 1 else range(size[1])
    return [(x, y) for y in rows for x in range(margin, size[0] - margin)]


def changes(steps: Steps) -> set[tuple[int, int]]:
    """Each state that a cell had, with the one that it took."""
    return {(before[cell], after[cell]) for before, after in steps for cell in {*before, *after}}


@lru_cache(maxsize=256)  # Every entry point is tried on the same boards.
def _following(cells: CellStates, size: Size, rule: Rule, edges: str) -> CellStates:
    """The next board.

    The size is for the cache: the same cells are equal on boards of any size.
    """
    width, height = size
    if edges in ("dead", "torus"):
        return CellStates.of(cells.as_board(rule, edges).step())
    if edges == "infinite":
        margin = 1 + max([0, *(max(-x, -y, x + 1 - width, y + 1 - height) for x, y in cells)])
        wider = cells.resized((width + 2 * margin, height + 2 * margin), margin, margin)
        return wider.following(rule).resized(size, -margin, -margin)
    if edges == NEGATIVE_INDEX:
        seen = product(range(-1, width), range(-1, height))
        wrapped = CellStates(size, (((x, y), cells[x % width, y % height]) for x, y in seen))
        return wrapped.following(rule, "infinite").within(every_cell(size))
    inner = every_cell(size, margin=1)
    if "spare" in edges:  # The index -1 reaches a spare last row, so that it borders both sides.
        inner = every_cell((width - 1, max(1, height - 1)))
    after = cells.following(rule, "torus")
    border = {} if "cleared" in edges else cells
    return CellStates(size, {**border, **{cell: after[cell] for cell in inner}}.items())


@lru_cache(maxsize=64)
def samples(size: Size, count: int = 30, states: int = 2) -> tuple[CellStates, ...]:
    rng = random.Random(1)

    def state(density: float, _: Cell) -> int:
        draw = rng.random()
        return 1 + int(draw / density * (states - 1)) if draw < density else 0

    return tuple(
        CellStates.made(size, partial(state, (0.25, 0.45, 0.8)[i % 3])) for i in range(count)
    )


def smallest(fails: Callable[[CellStates], bool], size: Size, states: int = 2) -> CellStates | None:
    """A failing board from which no cell, nor pair of cells, can be taken; None if none fails."""
    failing = sorted(filter(fails, samples(size, states=states)), key=len)

    def reduced(cells: CellStates) -> CellStates:
        removals = (gone for count in (1, 2) for gone in combinations(sorted(cells), count))
        smaller = (cells.within(cells.keys() - gone) for gone in removals)
        return next(map(reduced, filter(fails, smaller)), cells)

    return min(map(reduced, failing[:4]), key=len) if failing else None

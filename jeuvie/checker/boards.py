"""Boards as sets of cells: those that are tried, and what the real game makes of them."""

from __future__ import annotations

import random
from functools import lru_cache
from itertools import combinations, product
from typing import Callable, FrozenSet, Iterable, Mapping, Sequence, Tuple

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import MAX_STATES, Rule

Cells = FrozenSet[Cell]
Size = Tuple[int, int]
Steps = Sequence[Tuple[Cells, Cells]]  # Each: a board, and what a program made of it.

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


class _InStates(FrozenSet[Cell]):
    """Cells that are not all in state 1. Any operation on sets forgets their states."""

    states: dict[Cell, int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _InStates) and self.states == other.states

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = frozenset.__hash__


def with_states(states: Mapping[Cell, int]) -> Cells:
    held = {cell: state for cell, state in states.items() if state}
    if set(held.values()) <= {1}:
        return frozenset(held)
    cells = _InStates(held)
    cells.states = held
    return cells


def states_in(cells: Cells) -> dict[Cell, int]:
    return cells.states if isinstance(cells, _InStates) else dict.fromkeys(cells, 1)


def cells_of(board: Board) -> Cells:
    if not board.rule.has_states:
        return frozenset(board.cells())
    return with_states(dict(zip(every_cell(board.extent[2:]), board.values(board.extent))))


def placed(cells: Cells, empty: Board) -> Board:
    states = states_in(cells)
    for state in set(states.values()):
        empty = empty.with_cells((cell for cell in states if states[cell] == state), state)
    return empty


@lru_cache(maxsize=32)
def every_cell(size: Size, margin: int = 0) -> list[Cell]:
    """A single row has a margin at its ends alone."""
    rows = range(margin, size[1] - margin) if size[1] > 1 else range(size[1])
    return [(x, y) for y in rows for x in range(margin, size[0] - margin)]


def within(cells: Cells, kept: Iterable[Cell]) -> Cells:
    states = states_in(cells)
    return with_states({cell: states.get(cell, 0) for cell in kept})


def differing(first: Cells, second: Cells) -> set[Cell]:
    return {cell for cell, _ in states_in(first).items() ^ states_in(second).items()}


def changes(steps: Steps) -> set[tuple[int, int]]:
    """Each state that a cell had, with the one that it took."""
    pairs = [(states_in(before), states_in(after)) for before, after in steps]
    return {(a.get(cell, 0), b.get(cell, 0)) for a, b in pairs for cell in {*a, *b}}


def transposed(cells: Cells) -> Cells:
    return with_states({(y, x): state for (x, y), state in states_in(cells).items()})


def moved(cells: Cells, dx: int, dy: int) -> Cells:
    return with_states({(x + dx, y + dy): state for (x, y), state in states_in(cells).items()})


@lru_cache(maxsize=256)  # Every entry point is tried on the same boards.
def following(cells: Cells, size: Size, rule: Rule, edges: str = "dead") -> Cells:
    width, height = size
    if edges in ("dead", "torus"):
        return cells_of(placed(cells, new_board(width, height, edges, rule)).step())
    if edges == "infinite":
        margin = 1 + max([0, *(max(-x, -y, x + 1 - width, y + 1 - height) for x, y in cells)])
        wider = width + 2 * margin, height + 2 * margin
        return moved(following(moved(cells, margin, margin), wider, rule), -margin, -margin)
    if edges == NEGATIVE_INDEX:
        states = states_in(cells)
        seen = product(range(-1, width), range(-1, height))
        wrapped = with_states({(x, y): states.get((x % width, y % height), 0) for x, y in seen})
        return within(following(wrapped, size, rule, "infinite"), every_cell(size))
    # The index -1 reaches a spare last row, so that it borders both sides.
    inner = (
        every_cell((width - 1, max(1, height - 1)))
        if "spare" in edges
        else every_cell(size, margin=1)
    )
    after = states_in(following(cells, size, rule, "torus"))
    border = {} if "cleared" in edges else states_in(cells)
    return with_states({**border, **{cell: after.get(cell, 0) for cell in inner}})


def drawing(cells: Cells, size: Size, numbered: bool = False) -> list[str]:
    signs = _SIGNS.ljust(MAX_STATES, "+") if numbered else "-X"
    return ["".join(signs[state] for state in row) for row in as_table(cells, size)]


def drawn(rows: list[str]) -> Cells:
    return with_states(
        {(x, y): abs(_SIGNS.find(sign)) for y, row in enumerate(rows) for x, sign in enumerate(row)}
    )


def as_table(cells: Cells, size: Size) -> list[list[int]]:
    states = states_in(cells)
    return [[states.get((x, y), 0) for x in range(size[0])] for y in range(size[1])]


@lru_cache(maxsize=64)
def samples(size: Size, count: int = 30, states: int = 2) -> tuple[Cells, ...]:
    rng = random.Random(1)

    def state(density: float) -> int:
        draw = rng.random()
        return 1 + int(draw / density * (states - 1)) if draw < density else 0

    densities = [(0.25, 0.45, 0.8)[i % 3] for i in range(count)]
    return tuple(with_states({cell: state(d) for cell in every_cell(size)}) for d in densities)


def smallest(fails: Callable[[Cells], bool], size: Size, states: int = 2) -> Cells | None:
    """A failing board from which no cell, nor pair of cells, can be taken; None if none fails."""
    failing = sorted(filter(fails, samples(size, states=states)), key=len)

    def reduced(cells: Cells) -> Cells:
        removals = (gone for count in (1, 2) for gone in combinations(sorted(cells), count))
        smaller = next(
            filter(fails, (within(cells, cells.difference(gone)) for gone in removals)), None
        )
        return cells if smaller is None else reduced(smaller)

    return min(map(reduced, failing[:4]), key=len) if failing else None

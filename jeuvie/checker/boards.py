"""Boards as sets of cells: those that are tried, and what the real game makes of them."""

from __future__ import annotations

import random
from functools import lru_cache
from itertools import combinations
from typing import Callable, FrozenSet, Sequence, Tuple

from jeuvie.i18n import Message
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import Rule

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
NEGATIVE_INDEX = "negative-index"  # Wrong edges: only the last row and column wrap round.


def every_cell(size: Size, margin: int = 0) -> list[Cell]:
    return [
        (x, y) for y in range(margin, size[1] - margin) for x in range(margin, size[0] - margin)
    ]


def transposed(cells: Cells) -> Cells:
    return frozenset((y, x) for x, y in cells)


def moved(cells: Cells, dx: int, dy: int) -> Cells:
    return frozenset((x + dx, y + dy) for x, y in cells)


def following(cells: Cells, size: Size, rule: Rule, edges: str = "dead") -> Cells:
    width, height = size
    if edges in ("dead", "torus"):
        return frozenset(new_board(width, height, edges, rule).with_cells(cells).step().cells())
    if edges == "infinite":
        margin = 1 + max([0, *(max(-x, -y, x + 1 - width, y + 1 - height) for x, y in cells)])
        wider = width + 2 * margin, height + 2 * margin
        return moved(following(moved(cells, margin, margin), wider, rule), -margin, -margin)
    if edges == NEGATIVE_INDEX:
        cells |= {(-1, y) for x, y in cells if x == width - 1}
        cells |= {(x, -1) for x, y in cells if y == height - 1}
        return following(cells, size, rule, "infinite").intersection(every_cell(size))
    # The index -1 reaches a spare last row, so that it borders both sides.
    inner = every_cell((width - 1, height - 1)) if "spare" in edges else every_cell(size, margin=1)
    alive = following(cells, size, rule, "torus").intersection(inner)
    return alive if "cleared" in edges else alive | cells.difference(inner)


def is_symmetric(rule: Rule, turn: Callable[[Cells], Cells]) -> bool:
    """Whether the rule is the same on a 9 × 9 board that is turned so."""
    size = (9, 9)
    return all(
        following(turn(c), size, rule) == turn(following(c, size, rule)) for c in samples(size)
    )


def drawing(cells: Cells, size: Size) -> list[str]:
    return ["".join("-X"[(x, y) in cells] for x in range(size[0])) for y in range(size[1])]


def as_table(cells: Cells, size: Size) -> list[list[int]]:
    return [[int((x, y) in cells) for x in range(size[0])] for y in range(size[1])]


@lru_cache(maxsize=64)
def samples(size: Size, count: int = 30) -> tuple[Cells, ...]:
    rng = random.Random(1)
    densities = [(0.25, 0.45, 0.8)[i % 3] for i in range(count)]
    return tuple(frozenset(c for c in every_cell(size) if rng.random() < d) for d in densities)


def smallest(fails: Callable[[Cells], bool], size: Size) -> Cells | None:
    """A failing board from which no cell, nor pair of cells, can be taken; None if none fails."""
    failing = sorted(filter(fails, samples(size)), key=len)

    def reduced(cells: Cells) -> Cells:
        removals = (gone for count in (1, 2) for gone in combinations(sorted(cells), count))
        smaller = next(filter(fails, map(cells.difference, removals)), None)
        return cells if smaller is None else reduced(smaller)

    return min(map(reduced, failing[:4]), key=len) if failing else None

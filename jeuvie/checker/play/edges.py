"""The right ways to treat the edges, and what each makes of a board."""

from __future__ import annotations

from collections import Counter

from jeuvie.checker.trial import Cells, Size, every_cell
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import Rule

EDGES = {
    "dead": Message("dead edges"),
    "torus": Message("a torus"),
    "frozen": Message("a border that does not change"),
    "cleared": Message("a border that is kept empty"),
    "infinite": Message("no edges"),
}
NEGATIVE_INDEX = "negative-index"  # A wrong way: only the last row and column wrap round.
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def inside(size: Size, margin: int) -> list[Cell]:
    return [
        (x, y) for y in range(margin, size[1] - margin) for x in range(margin, size[0] - margin)
    ]


def following(cells: Cells, size: Size, rule: Rule, edges: str) -> Cells:
    width, height = size
    sources = list(cells)
    if edges == NEGATIVE_INDEX:
        sources += [(-1, y) for x, y in sources if x == width - 1]
        sources += [(x, -1) for x, y in sources if y == height - 1]
    near = [(x + dx, y + dy) for x, y in sources for dx, dy in AROUND]
    counts = Counter([(x % width, y % height) for x, y in near] if edges == "torus" else near)
    changing = set(inside(size, 1) if edges in ("frozen", "cleared") else every_cell(size))
    if edges == "infinite":
        changing = {*counts, *cells}
    alive = frozenset(cell for cell in changing if rule.lives(cell in cells, counts[cell]))
    return alive | (cells - changing) if edges == "frozen" else alive

"""How long a board lives, and what it is made of once it has settled.

Every group of touching cells is first taken for an object. Then all are run alone; wherever that
differs from running them together, the groups around that cell needed each other, and are joined.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache, partial
from itertools import product
from typing import Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.model.life.analysis.apgcode import apgcode
from jeuvie.model.life.analysis.identify import own_fate
from jeuvie.model.life.analysis.lifetime import Cells, clusters, ending_of
from jeuvie.model.life.analysis.neighbours import neighbours
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Patch, Rect

MAX_COUNTED_CELLS = 20_000
_GENERATIONS_COMPARED = 32
_LONGEST_PERIOD = 1000
_NEAR = list(product(range(-4, 5), repeat=2))  # Where a spark's object is looked for first.


class LifeObject(NamedTuple):
    """One thing on a settled board, such as a block or a glider, with its apgcode."""

    code: str
    cells: Cells


class Remains(NamedTuple):
    """What is left once a board has settled, and how long that took."""

    lifetime: int
    board: Board  # At that generation.
    objects: list[LifeObject]

    @property
    def census(self) -> dict[str, int]:
        return tally(self.objects)


def remains_of(board: Board, progress: Progress = None) -> Remains | None:
    """Run a board until it settles, and list its objects. None if it cannot be shown to settle."""
    if board.rule.has_states:
        raise JeuvieError("A census is of live and dead cells: this rule has other states.")
    ending = ending_of(board, progress)
    if ending is None:
        return None
    settled = board.step(ending.lifetime, progress)
    return Remains(ending.lifetime, settled, objects_on(settled, progress))


def tally(objects: list[LifeObject]) -> dict[str, int]:
    """How many objects have each apgcode, the commonest first."""
    counts = Counter(found.code for found in objects)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def objects_on(board: Board, progress: Progress = None) -> list[LifeObject]:
    """The separate objects on a board that has settled."""
    if board.population > MAX_COUNTED_CELLS:
        raise JeuvieError("A census counts at most {most:,} cells.", most=MAX_COUNTED_CELLS)
    if board.cleared().step().population:
        raise JeuvieError(
            "Under this rule empty space comes alive, so there are no objects to count."
        )
    together = [frozenset(cells) for cells in _history(board, _GENERATIONS_COMPARED)]
    groups = list(clusters(together[0], partial(neighbours, board)))
    while True:
        if progress:
            progress(0, 1)
        alone = [_Alone(board, group) for group in groups]
        knots = _interactions(board, alone, together) or _strays(board, alone)
        if not knots:
            return [LifeObject(group.code, group.cells) for group in alone]
        groups = _joined(groups, knots)


def _joined(groups: list[Cells], knots: list[Cells]) -> list[Cells]:
    """The groups, where all those that one knot touches have become one."""
    owners = {cell: group for group in groups for cell in group}
    for knot in knots:
        whole: Cells = frozenset().union(*{owners[cell] for cell in knot})
        owners.update(dict.fromkeys(whole, whole))
    return list(dict.fromkeys(owners.values()))


def _history(board: Board, generations: int) -> Iterator[list[Cell]]:
    for _ in range(generations + 1):
        yield list(board.cells())
        board = board.step()


@lru_cache(maxsize=4096)
def _life_of(start: Board) -> list[list[Cell]]:
    return list(_history(start, _GENERATIONS_COMPARED))


@lru_cache(maxsize=4096)
def _code_of(start: Board) -> str:
    """The apgcode of the object on that board; empty if it does not come back by itself."""
    fate = own_fate(start, _LONGEST_PERIOD if start.population > 12 else 64)
    if fate is None or fate.kind == "extinct":
        return ""
    return apgcode(
        (_gathered(start, cells) for cells in _history(start, fate.period - 1) if cells), fate
    )


def _gathered(board: Board, cells: list[Cell]) -> Patch:
    """The cells in their bounding box, in one piece even if they cross the edge of a torus."""
    xs = [x for x, _ in cells]
    ys = [y for _, y in cells]
    if board.edges is Edges.TORUS:
        xs = _unwrapped(xs, board.extent.width)
        ys = _unwrapped(ys, board.extent.height)
    plane = new_board(edges=Edges.INFINITE).with_cells(zip(xs, ys))
    return plane.patch(plane.extent)


def _unwrapped(places: list[int], side: int) -> list[int]:
    """Places round a torus, counted from the end of the widest gap between them."""
    used = sorted(set(places))
    following = used[1:] + used[:1]
    _, first = max(((after - before - 1) % side, after) for before, after in zip(used, following))
    return [(place - first) % side for place in places]


class _Alone:
    """A group of cells, run without the rest of the board.

    Far from any edge it is run at the origin of the plane, where most have been seen before.
    """

    def __init__(self, board: Board, cells: Cells) -> None:
        self.cells = cells
        self._x = self._y = 0
        xs, ys = zip(*cells)
        box = Rect.spanning((min(xs), min(ys)), (max(xs), max(ys)))
        reach = box.grown(_GENERATIONS_COMPARED + 1)
        empty = board.cleared()
        if reach.overlap(board.bounds or reach) == reach:
            self._x, self._y = box.x, box.y
            empty = new_board(edges=Edges.INFINITE, rule=board.rule)
        self._start = empty.with_cells((x - self._x, y - self._y) for x, y in cells)
        self._life = _life_of(self._start)

    @property
    def code(self) -> str:
        return _code_of(self._start)

    def at(self, generation: int) -> list[Cell]:
        return [(x + self._x, y + self._y) for x, y in self._life[generation]]


def _interactions(board: Board, alone: list[_Alone], together: list[Cells]) -> list[Cells]:
    """The cells of the groups that act on each other, and so must be joined.

    At the first generation that differs from `together`, each wrong cell ties the groups around it.
    """
    owners = {cell: group for group in alone for cell in group.cells}
    for generation in range(1, len(together)):
        claims = [(cell, group) for group in alone for cell in group.at(generation)]
        counts = Counter(cell for cell, _ in claims)
        wrong = (together[generation] ^ set(counts)) | {cell for cell in counts if counts[cell] > 1}
        if wrong:
            nears = (
                {owners[n] for n in (cell, *neighbours(board, *cell)) if n in owners}
                for cell in sorted(wrong)
            )
            return [
                frozenset().union(*(group.cells for group in near))
                for near in nears
                if len(near) > 1
            ]
        owners = dict(claims)
    return []


def _strays(board: Board, alone: list[_Alone]) -> list[Cells]:
    """Each group that does not come back by itself, tied to the nearest other cell.

    A spark dies without touching anything, yet it belongs to the object that threw it.
    """
    width, height = board.extent.size
    wraps = board.edges is Edges.TORUS
    everything = set(board.cells())

    def distance(a: Cell, b: Cell) -> int:
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        if wraps:
            dx, dy = min(dx, width - dx), min(dy, height - dy)
        return dx * dx + dy * dy

    def nearest(stray: Cells) -> Cell:
        near = {(x + dx, y + dy) for x, y in stray for dx, dy in _NEAR}
        near = {(x % width, y % height) for x, y in near} if wraps else near
        others = (near & everything) - stray or everything - stray
        if not others:
            raise JeuvieError("Its period is too long for its objects to be named.")
        return min((distance(cell, own), cell) for cell in others for own in stray)[1]

    return [group.cells | {nearest(group.cells)} for group in alone if not group.code]

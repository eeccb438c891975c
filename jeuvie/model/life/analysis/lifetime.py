"""How long a board lives: the first generation from which it repeats, escaped ships left aside.

On the plane that needs a proof. At some late generation the board must fall into pieces that each
repeat alone, and that are moving apart; running those pieces backwards then gives the date.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product
from typing import Callable, FrozenSet, Iterable, Iterator, NamedTuple, Tuple

from jeuvie.model.life.analysis.identify import Fate, identify, own_fate
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Rect

Cells = FrozenSet[Cell]
MAX_GENERATIONS_FOLLOWED = 1 << 16
_MAX_POPULATION = 4000
_LARGEST_SHIP = 40
_LONGEST_SHIP_PERIOD = 48
_REACH = 2  # Cells further apart than this have no neighbour in common.
_AROUND = [(dx, dy) for dx in range(-_REACH, _REACH + 1) for dy in range(-_REACH, _REACH + 1)]


@dataclass(frozen=True)
class Piece:
    """Cells that repeat on their own, as they are at generation `seen_at`."""

    board: Board
    fate: Fate
    seen_at: int

    @cached_property
    def phases(self) -> list[Board]:
        boards = [self.board]
        while len(boards) < self.fate.period:
            boards.append(boards[-1].step())
        return boards

    @cached_property
    def _swept(self) -> Rect:
        area = self.board.extent
        for phase in self.phases:
            area = area.union(phase.box)
        return area.grown(max(abs(self.fate.dx), abs(self.fate.dy)))

    @cached_property
    def velocity(self) -> tuple[float, float]:
        """Equal fractions give equal floats: a division is correctly rounded."""
        return self.fate.dx / self.fate.period, self.fate.dy / self.fate.period

    def cells_at(self, generation: int) -> Iterator[Cell]:
        turns, phase = divmod(generation - self.seen_at, self.fate.period)
        dx, dy = turns * self.fate.dx, turns * self.fate.dy
        return ((x + dx, y + dy) for x, y in self.phases[phase].cells())

    def has_left(self, other: Piece, generation: int) -> bool:
        """Whether it is out of the other's reach along an axis, and will never come nearer."""
        own = self.fate
        its = other.fate
        # Cells gained in that many generations: fractions would be slow for many ships.
        span = own.period * its.period
        gains = own.dx * its.period - its.dx * own.period, own.dy * its.period - its.dy * own.period
        mine = self._swept
        theirs = other._swept
        gaps = mine.x - theirs.x - theirs.width, mine.y - theirs.y - theirs.height
        for gain, gap in zip(gains, gaps):
            if gain >= 0 and gain * (generation - self.seen_at) >= (_REACH - gap) * span:
                return True
        return False


Pair = Tuple[Piece, Piece]


class Ending(NamedTuple):
    """When a board settles, and into what."""

    lifetime: int
    fate: Fate | None  # Of the whole board; None when it is several things moving apart.


def clusters(cells: Iterable[Cell], around: Callable[[int, int], list[Cell]]) -> Iterator[Cells]:
    """The groups in which each cell is around another."""
    left = set(cells)
    for first in sorted(left):
        if first in left:
            left.remove(first)
            group = [first]
            for cell in group:
                near = left.intersection(around(*cell))
                left -= near
                group += near
            yield frozenset(group)


def _within_reach(x: int, y: int) -> list[Cell]:
    return [(x + dx, y + dy) for dx, dy in _AROUND]


@lru_cache(maxsize=4096)
def _as_ship(empty: Board, shape: Cells) -> Fate | None:
    fate = own_fate(empty.with_cells(shape), _LONGEST_SHIP_PERIOD)
    return fate if fate and fate.kind == "spaceship" else None


def _pieces(board: Board, generation: int, progress: Progress) -> list[Piece] | None:
    """Each small ship, then all the rest; or None unless they repeat and have parted for good."""
    empty = board.cleared()
    pieces = []
    for cluster in clusters(board.cells(), _within_reach):
        if progress:
            progress(0, 1)
        left, top = map(min, zip(*cluster))
        shape = frozenset((x - left, y - top) for x, y in cluster)
        fate = _as_ship(empty, shape) if len(shape) <= _LARGEST_SHIP else None
        if fate:
            pieces.append(Piece(empty.with_cells(cluster), fate, generation))
    rest = board.with_cells((cell for piece in pieces for cell in piece.board.cells()), False)
    longest = max(min(64, generation // 2), generation // 16)
    if rest.population:
        fate = own_fate(rest, longest, progress)
        if fate is None:
            return None
        pieces.append(Piece(rest, fate, generation))
    # Ships that fly side by side never part, so they are tried together.
    for velocity, fleet in _fleets(pieces).items():
        if any(velocity):
            together = empty.with_cells(cell for piece in fleet for cell in piece.board.cells())
            fate = own_fate(together, longest)
            if not fate or Piece(together, fate, 0).velocity != velocity:
                return None
    return None if any(_not_parted(_rivals(pieces), generation)) else pieces


def _rivals(pieces: list[Piece]) -> Iterator[Pair]:
    """The pairs that do not fly together."""
    for first, second in combinations(_fleets(pieces).values(), 2):
        yield from product(first, second)


def _fleets(pieces: list[Piece]) -> dict[tuple[float, float], list[Piece]]:
    fleets = defaultdict(list)
    for piece in pieces:
        fleets[piece.velocity].append(piece)
    return fleets


def _not_parted(pairs: Iterable[Pair], generation: int) -> Iterator[Pair]:
    return (
        (a, b) for a, b in pairs if not (a.has_left(b, generation) or b.has_left(a, generation))
    )


def _first_generation(start: Board, pieces: list[Piece], late: int, progress: Progress) -> int:
    """The generation from which the board is nothing but those pieces."""

    def agrees(generation: int, board: Board) -> bool:
        return set(board.cells()) == {c for piece in pieces for c in piece.cells_at(generation)}

    low, high = 0, late
    known_at = 0  # The latest generation that is known to be too early, and its board.
    known = start
    while low < high:
        middle = (low + high) // 2
        board = known.step(middle - known_at, progress)
        if agrees(middle, board):
            high = middle
        else:
            low = middle + 1
            known_at = middle
            known = board
    # Until they have parted, a ship could still graze something and leave both unharmed.
    generation = low
    board = known.step(low - known_at, progress)
    near: Iterable[Pair] = _rivals(pieces)
    while near := list(_not_parted(near, generation)):
        generation = generation + 1
        board = board.step(1, progress)
        if not agrees(generation, board):
            low = generation + 1
    return low


def ending_of(
    board: Board, progress: Progress = None, furthest: int = MAX_GENERATIONS_FOLLOWED
) -> Ending | None:
    """Exactly when a board settles, or None if that cannot be proved within the limits."""
    if board.bounds:
        fate = identify(board, progress)
        return Ending(fate.since, fate) if fate else None
    generation = 0
    later = board

    def report(*_: int) -> None:
        if progress:
            progress(generation.bit_length(), furthest.bit_length())

    while generation < furthest and later.population <= _MAX_POPULATION:
        leap = max(8, generation)
        generation = generation + leap
        later = later.step(leap, report)
        pieces = _pieces(later, generation, report) if later.population <= _MAX_POPULATION else None
        if pieces is None:
            continue
        lifetime = _first_generation(board, pieces, generation, report)
        if len({piece.velocity for piece in pieces}) > 1:
            return Ending(lifetime, None)
        fate = identify(later, report)
        return Ending(lifetime, fate._replace(since=lifetime)) if fate else None
    return None

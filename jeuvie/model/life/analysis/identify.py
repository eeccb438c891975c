"""What a board becomes: extinct, a still life, an oscillator or a spaceship."""

from __future__ import annotations

from collections import deque
from functools import cached_property, reduce
from itertools import count
from math import inf
from operator import or_
from typing import Iterator, NamedTuple

from jeuvie.model.life.bits import ones, to_digits
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell

MAX_GENERATIONS_SEARCHED = 10_000
_MAX_WORK = 1 << 29  # The weights of all the boards stepped.
_MAX_RECENT_BYTES = 16 << 20
_MAX_COMPARED_POPULATION = 100_000  # On the plane, where comparing lists the cells.


class Fate(NamedTuple):
    """How a board ends: what it becomes, from when, and how far it moves in each period."""

    kind: str  # "extinct", "still", "oscillator" or "spaceship"
    since: int  # Generations from the board that was given.
    period: int = 1
    dx: int = 0
    dy: int = 0

    @property
    def evident_at(self) -> int:
        """The generation at which the board has died, or first repeats."""
        return self.since + (0 if self.kind == "extinct" else self.period)


class _Sighting:
    """A board seen at one generation, which later ones are compared with."""

    def __init__(self, generation: int, board: Board) -> None:
        self.generation = generation
        self.board = board
        self.population = board.population

    @cached_property
    def size(self) -> object:
        """A quick first test, on the plane where the box is known."""
        return self.board.extent.size

    @cached_property
    def outline(self) -> tuple[Cell, object]:
        """A corner, and the cells as seen from it."""
        board = self.board
        if board.edges is Edges.TORUS:
            return _torus_outline(board)
        if board.edges is Edges.DEAD or self.population > _MAX_COMPARED_POPULATION:
            return (0, 0), board  # Between dead edges nothing travels for ever.
        x, y, _, _ = board.extent
        return (x, y), [(cx - x, cy - y) for cx, cy in board.cells()]

    def shift_from(self, earlier: _Sighting) -> Cell | None:
        """How far the same cells have moved, or None if they are not the same."""
        if self.population != earlier.population or self.size != earlier.size:
            return None
        if self.board == earlier.board:
            return 0, 0
        if self.outline[1] != earlier.outline[1]:
            return None
        x, y = self.outline[0]
        old_x, old_y = earlier.outline[0]
        dx, dy = x - old_x, y - old_y
        if self.board.edges is Edges.TORUS:
            width, height = self.board.extent.size
            dx = (dx + width // 2) % width - width // 2
            dy = (dy + height // 2) % height - height // 2
        # Faster than a cell a generation is a symmetry of the torus, not travel.
        return (dx, dy) if max(abs(dx), abs(dy)) <= self.generation - earlier.generation else None


def _torus_outline(board: Board) -> tuple[Cell, object]:
    """Cut the torus along its widest empty bands, so that a ship crossing an edge stays whole."""
    _, _, width, _ = bounds = board.extent
    patch = board.patch(bounds)
    rows = patch.rows
    x = _after_widest_gap(to_digits(reduce(or_, rows), width))
    y = _after_widest_gap("".join(["1" if row else "0" for row in rows]))
    inside = ones(width)
    planes = [plane.rows for plane in patch.planes()]
    turned = [row for plane in planes for row in plane[y:] + plane[:y]]
    return (x, y), [(row >> x | row << width - x) & inside for row in turned]


def _after_widest_gap(occupied: str) -> int:
    twice = occupied * 2
    gap = max(twice.split("1"), key=len)
    return (twice.find(gap + "1") + len(gap)) % len(occupied)


class Search:
    """Looks for a board's fate a generation at a time, so that a window can do it when idle."""

    def __init__(self, board: Board) -> None:
        self.fate: Fate | None = None
        self.reached = -1
        self.board = board
        self.finished = False
        self._turns = self._search(board)

    def advance(self) -> None:
        self.finished = next(self._turns, True) is True

    def _search(self, start: Board) -> Iterator[None]:
        if start.rule.has_chance:  # A board that comes back by luck has no period.
            return
        # Short periods show at once among the recent boards. Long ones show against a mark
        # that is moved at each power of two (Brent's method), so memory stays bounded.
        recent: deque[_Sighting] = deque(maxlen=min(64, 2 + _MAX_RECENT_BYTES // start.weight))
        now = mark = _Sighting(0, start)
        work = 0
        while work < _MAX_WORK and now.generation <= MAX_GENERATIONS_SEARCHED:
            if not now.population and not start.rule.fills_emptiness:
                self.fate = Fate("extinct", now.generation)
                return
            for earlier in (*reversed(recent), mark):
                is_rival = earlier.population == now.population and earlier is not now
                if is_rival and now.shift_from(earlier) is not None:
                    yield from self._date(start, earlier, now, exact=earlier in recent)
                    return
            self.reached = now.generation
            self.board = now.board
            yield
            recent.append(now)
            if now.generation >= 2 * mark.generation:
                mark = now
            now = _Sighting(now.generation + 1, now.board.step())
            work += now.board.weight

    def _date(self, start: Board, old: _Sighting, new: _Sighting, exact: bool) -> Iterator[None]:
        """Set the fate, given two sightings that are one period apart."""
        period = new.generation - old.generation
        if not exact:  # The cycle began before the mark: walk two boards a period apart.
            first = second = start
            for _ in range(period):
                second = second.step()
                yield
            for generation in count():
                old, new = _Sighting(generation, first), _Sighting(generation + period, second)
                if new.shift_from(old) is not None:
                    break
                first, second = first.step(), second.step()
                yield
        self.fate = _repeating(old.generation, period, new.shift_from(old) or (0, 0))


def _repeating(since: int, period: int, shift: Cell) -> Fate:
    if any(shift):
        return Fate("spaceship", since, period, *shift)
    return Fate("oscillator" if period > 1 else "still", since, period)


def own_fate(board: Board, longest: int, progress: Progress = None) -> Fate | None:
    """The board's fate, if it repeats from now on with a period of at most `longest`.

    Each generation is only compared with the first, which is quicker than a whole search.
    """
    start = _Sighting(0, board)
    work = 0
    for period in range(1, longest + 1):
        if progress:
            progress(period, MAX_GENERATIONS_SEARCHED)
        board = board.step()
        shift = _Sighting(period, board).shift_from(start)
        if shift is not None:
            return _repeating(0, period, shift)
        work += board.weight
        if not board.population or work > _MAX_WORK:
            break
    return None


def identify(board: Board, progress: Progress = None, furthest: float = inf) -> Fate | None:
    """The board's fate, or None if it does not show within the limits of the search."""
    search = Search(board)
    while not search.finished and search.reached < furthest:
        if progress:
            progress(search.reached + 1, MAX_GENERATIONS_SEARCHED)
        search.advance()
    return search.fate

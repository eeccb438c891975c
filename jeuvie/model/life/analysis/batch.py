"""Many boards run at once, side by side in the same integers.

There is one integer for each row. Cell x of trial t is its bit x * trials + t, so a neighbour is
one shift away, and folding a row onto itself leaves one bit for each trial.
"""

from __future__ import annotations

from functools import reduce
from math import gcd
from operator import or_, xor
from typing import Iterator, List, NamedTuple, Sequence

from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.bits import from_digits, ones, to_digits
from jeuvie.model.life.boards.board import Board, Counts, Edges
from jeuvie.model.life.engine.circuit import circuit_of
from jeuvie.model.life.engine.kernel import Progress

Rows = List[int]
_CELLS_IN_A_BATCH = 1 << 19
_MOST_IN_A_BATCH = 400
_LEAST_LOOK_AHEAD = 120
_MOST_LOOK_AHEAD = 2400
_STRIDE = 32


class TrialEnd(NamedTuple):
    """What one trial of an experiment came to."""

    board: Board  # At the last generation asked for.
    lifetime: int | None  # None if it had not settled by then.
    peaks: Counts = ()


def is_batched(board: Board) -> bool:
    return board.bounds is not None and board.rule.is_life_like


def batch_size(board: Board) -> int:
    width, height = board.extent.size
    fitting = max(1, min(_MOST_IN_A_BATCH, _CELLS_IN_A_BATCH // (width * height)))
    return fitting if is_batched(board) else 1


def outcomes(
    boards: Sequence[Board],
    generations: int,
    progress: Progress = None,
    peaks: bool = False,
    lifetimes: bool = True,
) -> list[TrialEnd]:
    """Run each board for that many generations. All must have the same rule, size and edges.

    Looking for `lifetimes` can take as long as the run. Without it, they must not be read.
    """
    if len(boards) > 1 and is_batched(boards[0]) and not peaks:
        return _together(boards, generations, progress, lifetimes)
    found = []
    for start in boards:
        if peaks:
            # With chance there is no lifetime to find, and so no need of the last cells.
            last, most = start.with_peaks(generations, progress, start.rule.has_chance)
        else:
            last = start.step(generations, progress)
            most = ()
        lifetime = _lifetime(start, last, generations, progress) if lifetimes else None
        found.append(TrialEnd(last, lifetime, most))
    return found


def _look_ahead(board: Board) -> int:
    """The longest period looked for. On a torus, it is a glider's way round."""
    width, height = board.extent.size
    lap = 4 * width * height // gcd(width, height) if board.edges is Edges.TORUS else 0
    return max(_LEAST_LOOK_AHEAD, min(lap, _MOST_LOOK_AHEAD))


def _lifetime(start: Board, last: Board, generations: int, progress: Progress) -> int | None:
    if start.rule.has_chance:  # A board that comes back by luck has not settled.
        return None
    if start.bounds is None:
        ending = ending_of(start, progress, furthest=4 * generations + 256)
        return ending.lifetime if ending and ending.lifetime <= generations else None
    later = last
    for period in range(1, _look_ahead(start) + 1):
        later = later.step(1, progress)
        if later == last:
            return _start_of_cycle(start, period, progress)
    return None


def _start_of_cycle(board: Board, period: int, progress: Progress) -> int:
    """The first generation that comes back `period` generations later."""
    ahead = board.step(period, progress)
    generation = 0
    for stride in (_STRIDE, 1):
        while board != ahead:
            next_board = board.step(stride, progress)
            next_ahead = ahead.step(stride)
            if stride > 1 and next_board == next_ahead:
                break
            board = next_board
            ahead = next_ahead
            generation += stride
    return generation


class _Batch:
    """Packs boards of one size and rule into shared integers, and steps them all at once."""

    def __init__(self, model: Board, trials: int) -> None:
        self._empty = model.cleared()
        self._trials = trials
        _, _, self._width, self._height = model.extent
        self._circuit = circuit_of(model.rule)
        self._wraps = model.edges is Edges.TORUS
        self._full = ones(self._width * trials)
        self._first = ones(trials)

    def packed(self, boards: Sequence[Board]) -> Rows:
        width = self._width
        cells = self._width * self._height
        digits = "".join(
            to_digits(row, width) for board in boards for row in board.rows(board.extent)
        )
        return [
            from_digits("".join(digits[top + x :: cells] for x in range(width)))
            for top in range(0, cells, width)
        ]

    def unpacked(self, rows: Rows) -> Iterator[Board]:
        lines = [to_digits(row, self._width * self._trials) for row in rows]
        for trial in range(self._trials):
            yield self._empty.painted(
                (0, y, from_digits(line[trial :: self._trials])) for y, line in enumerate(lines)
            )

    def step(self, rows: Rows) -> Rows:
        trials = self._trials
        full = self._full
        last = (self._width - 1) * self._trials
        sums = []
        for alive in rows:
            west, east = alive << trials & full, alive >> trials
            if self._wraps:
                west, east = west ^ alive >> last, east ^ (alive & self._first) << last
            beside1, beside2 = west ^ east, west & east
            sums.append((alive, beside1, beside2, beside1 ^ alive, beside2 ^ beside1 & alive))
        if self._wraps:
            top, bottom = sums[-1], sums[0]
        else:
            top = bottom = (0, 0, 0, 0, 0)
        return [
            self._circuit(alive, beside1, beside2, up[3], up[4], down[3], down[4], full)
            for up, (alive, beside1, beside2, _, _), down in zip(
                [top, *sums], sums, [*sums[1:], bottom]
            )
        ]

    def same(self, rows: Rows, others: Rows) -> int:
        """A bit for each trial whose board is the same in both."""
        differing: int = reduce(or_, map(xor, rows, others))
        columns = self._width
        while columns > 1:
            columns = (columns + 1) // 2
            half = columns * self._trials
            differing = differing >> half | differing & ones(half)
        return differing ^ self._first


def _each(trials: int) -> Iterator[int]:
    """The number of each trial whose bit is set."""
    return (trial for trial, digit in enumerate(to_digits(trials, 1)) if digit == "1")


def _together(
    boards: Sequence[Board], generations: int, progress: Progress, long_periods: bool
) -> list[TrialEnd]:
    """Run the boards as one batch.

    Nearly every board ends with a period of 1 or 2, which is seen as it happens. Longer periods are
    looked for afterwards.
    """
    batch = _Batch(boards[0], len(boards))
    unsettled = ones(len(boards))
    lifetimes: list[int | None] = [None] * len(boards)
    now = batch.packed(boards)
    following = batch.step(now)
    for generation in range(generations + 1):
        if progress:
            progress(generation, generations)
        after_that = batch.step(following)
        settling = batch.same(now, after_that) & unsettled
        unsettled ^= settling
        for trial in _each(settling):
            lifetimes[trial] = generation
        if generation == generations or (not unsettled and (generations - generation) % 2 == 0):
            break
        now = following
        following = after_that
    last = list(batch.unpacked(now))
    others = list(_each(unsettled)) if long_periods else []
    for index, period in _periods([last[trial] for trial in others], progress):
        lifetimes[others[index]] = _start_of_cycle(boards[others[index]], period, progress)
    return list(map(TrialEnd, last, lifetimes))


def _periods(boards: list[Board], progress: Progress) -> Iterator[tuple[int, int]]:
    """The (index, period) of each board that comes back."""
    if boards:
        batch = _Batch(boards[0], len(boards))
        waiting = ones(len(boards))
        first = rows = batch.packed(boards)
        for period in range(1, _look_ahead(boards[0]) + 1):
            if progress:
                progress(1, 1)
            rows = batch.step(rows)
            back = batch.same(first, rows) & waiting
            waiting ^= back
            yield from ((index, period) for index in _each(back))

"""Rectangles, and patches: the sets of cells that are drawn, selected, copied and stamped."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Callable, Iterable, Iterator, NamedTuple, Sequence, Tuple

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bits import (
    bytes_for,
    count_bits,
    from_digits,
    lowest_bit,
    ones,
    to_digits,
    to_values,
    unpack,
)
from jeuvie.model.life.luck import noise

MAX_SIDE = 4096
Cell = Tuple[int, int]
Strip = Tuple[int, int, int]  # (x, y, bits): bit i stands for the cell (x + i, y).


class Rect(NamedTuple):
    """An area of the board, in cells: its top left corner and its size."""

    x: int
    y: int
    width: int
    height: int

    @staticmethod
    def spanning(first: Cell, second: Cell) -> Rect:
        return Rect(*first, 1, 1).union(Rect(*second, 1, 1))

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: int) -> Rect:
        return Rect(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def union(self, other: Rect | None) -> Rect:
        if other is None:
            return self
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def overlap(self, other: Rect) -> Rect | None:
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else None

    def shrunk(self, shrink: int) -> Rect:
        """The squares of 2**shrink cells a side that this rectangle touches."""
        corner = (self.right - 1 >> shrink, self.bottom - 1 >> shrink)
        return Rect.spanning((self.x >> shrink, self.y >> shrink), corner)


def check_area(rect: Rect) -> Rect:
    """Refuse a rectangle too large to be held cell by cell."""
    if rect.width * rect.height > MAX_SIDE**2 or max(rect.width, rect.height) > 16 * MAX_SIDE:
        raise JeuvieError(
            "An area of {width:,} × {height:,} cells is too large for this; "
            "the limit is {most:,} × {most:,}.",
            width=rect.width,
            height=rect.height,
            most=MAX_SIDE,
        )
    return rect


def reframed(rows: Iterable[int], source: Rect, target: Rect) -> list[int]:
    """The rows of `source` as seen from `target`; what is outside `source` is empty."""
    common = source.overlap(target)
    if common is None:
        return [0] * target.height
    mask = ones(common.width)
    drop = common.x - source.x
    lift = common.x - target.x
    kept = list(rows)[common.y - source.y : common.bottom - source.y]
    body = [(row >> drop & mask) << lift for row in kept]
    return [0] * (common.y - target.y) + body + [0] * (target.bottom - common.bottom)


def cells_of(strips: Iterable[Strip]) -> Iterator[Cell]:
    for x, y, bits in strips:
        digits = to_digits(bits, 1)
        column = digits.find("1")
        while column >= 0:
            yield x + column, y
            column = digits.find("1", column + 1)


@dataclass(frozen=True, repr=False)
class Patch:
    """Some of the cells of a rectangle, as one integer per row."""

    rect: Rect
    rows: tuple[int, ...]

    @staticmethod
    def solid(rect: Rect) -> Patch:
        return Patch(check_area(rect), (ones(rect.width),) * rect.height)

    @staticmethod
    def of_cells(cells: Sequence[Cell]) -> Patch:
        """The patch of those cells, in their bounding box. There must be at least one."""
        xs, ys = zip(*cells)
        rect = check_area(Rect.spanning((min(xs), min(ys)), (max(xs), max(ys))))
        rows = [0] * rect.height
        for x, y in cells:
            rows[y - rect.y] |= 1 << x - rect.x
        return Patch(rect, tuple(rows))

    @staticmethod
    def random(rect: Rect, percent: float, seed: str) -> Patch:
        """A patch in which each cell of `rect` is alive with that probability."""
        row_bytes = bytes_for(check_area(rect).width)
        precision = 16
        threshold = round(percent / 100 * 2**precision)
        if threshold >= 2**precision:
            return Patch.solid(rect)
        bits = 0
        for place in range(precision):
            # Mixing in fair coins by `|` or `&` builds the probability one binary digit at a time.
            coins = noise(f"{place}:{seed}", row_bytes * rect.height)
            bits = bits | coins if threshold >> place & 1 else bits & coins
        mask = ones(rect.width)
        return Patch(rect, tuple(row & mask for row in unpack(bits, row_bytes, rect.height)))

    @property
    def population(self) -> int:
        return sum(map(count_bits, self.rows))

    def strips(self) -> list[Strip]:
        return [(self.rect.x, y, row) for y, row in enumerate(self.rows, self.rect.y) if row]

    def planes(self) -> list[Patch]:
        """The cells that have each bit of their state set, the lowest bit first."""
        return [self]

    def changed(self, change: Callable[[Patch], Patch]) -> Patch:
        """The patch moved, turned or cut by `change`, each cell keeping its state."""
        return change(self)

    def values(self) -> bytes:
        """Each cell's state, row after row."""
        return to_values(self.rows, self.rect.width)

    def contains(self, x: int, y: int) -> bool:
        rect = self.rect
        return rect.contains(x, y) and bool(self.rows[y - rect.y] >> x - rect.x & 1)

    def within(self, rect: Rect) -> Patch:
        return Patch(rect, tuple(reframed(self.rows, self.rect, rect)))

    def trimmed(self) -> Patch | None:
        """The same cells in their bounding box, or None if there are none."""
        strips = self.strips()
        if not strips:
            return None
        columns = reduce(or_, self.rows)
        left, right = self.rect.x + lowest_bit(columns), self.rect.x + columns.bit_length() - 1
        return self.within(Rect.spanning((left, strips[0][1]), (right, strips[-1][1])))

    def __and__(self, other: Patch) -> Patch:
        others = other.within(self.rect).rows
        return replace(self, rows=tuple(a & b for a, b in zip(self.rows, others)))

    def __sub__(self, other: Patch) -> Patch:
        others = other.within(self.rect).rows
        return replace(self, rows=tuple(a & ~b for a, b in zip(self.rows, others)))

    def moved(self, dx: int, dy: int) -> Patch:
        return replace(self, rect=self.rect._replace(x=self.rect.x + dx, y=self.rect.y + dy))

    def centred_on(self, x: int, y: int) -> Patch:
        return self.moved(x - self.rect.centre[0], y - self.rect.centre[1])

    def mirrored(self) -> Patch:
        """The patch with left and right exchanged."""
        rows = (int(to_digits(row, self.rect.width), 2) for row in self.rows)
        return replace(self, rows=tuple(rows))

    def flipped(self) -> Patch:
        """The patch with top and bottom exchanged."""
        return replace(self, rows=self.rows[::-1])

    def turned(self) -> Patch:
        """A quarter turn clockwise about its centre."""
        _, _, width, height = self.rect
        digits = "".join([to_digits(row, width) for row in reversed(self.rows)])
        rows = tuple(from_digits(digits[column::width]) for column in range(width))
        return Patch(Rect(0, 0, height, width), rows).centred_on(*self.rect.centre)

    def orientations(self) -> Iterator[Patch]:
        """The eight ways to turn and mirror the patch, each with its corner at (0, 0)."""
        patch = self
        for _ in range(4):
            patch = patch.turned()
            patch = patch.moved(-patch.rect.x, -patch.rect.y)
            yield from (patch, patch.mirrored())

    def canonical(self) -> Patch:
        """One orientation that lies flat, and is the same however these cells were turned."""
        return min(self.orientations(), key=lambda patch: (patch.rect.height, patch.rows))


def line(start: Cell, end: Cell) -> list[Cell]:
    """The cells from `start` to `end`, each touching the one before."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    steps = max(abs(dx), abs(dy), 1)
    return [
        (x + (2 * dx * i + steps) // (2 * steps), y + (2 * dy * i + steps) // (2 * steps))
        for i in range(steps + 1)
    ]

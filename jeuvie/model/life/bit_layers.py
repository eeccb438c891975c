"""Cells with several states as bit planes: plane k holds bit k of every cell's state."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Callable, Iterable, Sequence, Tuple

from jeuvie.model.life.bits import from_digits, to_values
from jeuvie.model.life.patch import Patch, Rect

Planes = Tuple[int, ...]


def depth_of(states: int) -> int:
    """How many bit planes that many states need."""
    return (states - 1).bit_length()


def occupied(planes: Iterable[int]) -> int:
    """The cells that are in any of the planes."""
    return reduce(or_, planes, 0)


def in_state(planes: Planes, state: int, among: int) -> int:
    """The cells of `among` that are in that state."""
    for place, plane in enumerate(planes):
        among = among & plane if state >> place & 1 else among ^ among & plane
    return among


def by_state(planes: Planes, among: int) -> dict[int, int]:
    """The cells of each state that has any."""
    groups = {0: among}
    for place, plane in enumerate(planes):
        for state, cells in list(groups.items()):
            high = cells & plane
            groups[state] = cells ^ high
            groups[state | 1 << place] = high
        groups = {state: cells for state, cells in groups.items() if cells}
    return groups


def painted(planes: Planes, cells: int, state: int) -> Planes:
    """The planes with those cells put in that state."""
    return tuple(
        plane | cells if state >> place & 1 else plane ^ plane & cells
        for place, plane in enumerate(planes)
    )


def turned(planes: Planes, cells: int, old: int, new: int) -> Planes:
    """The planes with cells that are all in state `old` put in state `new`.

    It is quicker than `painted`, which does not know the old state.
    """
    return tuple(
        [plane ^ cells if (old ^ new) >> place & 1 else plane for place, plane in enumerate(planes)]
    )


def limited(planes: Planes, states: int) -> Planes:
    """The planes fitted to a rule of that many states.

    A cell in a state that the rule lacks goes to state 1, so that no cell is lost.
    """
    groups = by_state(planes, occupied(planes))
    unknown = occupied(cells for state, cells in groups.items() if state >= states)
    depth = depth_of(states)
    padded = planes + (0,) * depth
    return painted(padded[:depth], unknown, 1)


@dataclass(frozen=True, repr=False)
class StatePatch(Patch):
    """A patch whose cells each have a state.

    `rows` are the cells that are not empty, and `layers` the rows of each bit plane.
    """

    layers: tuple[tuple[int, ...], ...]

    @staticmethod
    def of(planes: Sequence[Patch]) -> StatePatch:
        layers = tuple(plane.rows for plane in planes)
        return StatePatch(planes[0].rect, tuple(map(occupied, zip(*layers))), layers)

    @staticmethod
    def of_values(rect: Rect, rows: Sequence[bytes]) -> StatePatch:
        """A patch made from a byte for each cell. A short row ends in empty cells."""
        planes = []
        for place in range(max(1, max(b"".join(rows), default=0).bit_length())):
            digits = bytes(b"01"[value >> place & 1] for value in range(256))
            planes.append(Patch(rect, tuple(from_digits(row.translate(digits)) for row in rows)))
        return StatePatch.of(planes)

    def planes(self) -> list[Patch]:
        return [Patch(self.rect, rows) for rows in self.layers]

    def values(self) -> bytes:
        bits = (int.from_bytes(to_values(rows, self.rect.width), "little") for rows in self.layers)
        total = sum(plane << place for place, plane in enumerate(bits))
        return total.to_bytes(self.rect.width * self.rect.height, "little")

    def changed(self, change: Callable[[Patch], Patch]) -> Patch:
        return StatePatch.of([change(plane) for plane in self.planes()])

    def within(self, rect: Rect) -> Patch:
        return self.changed(lambda plane: plane.within(rect))

    def __and__(self, other: Patch) -> Patch:
        return self.changed(lambda plane: plane & other)

    def __sub__(self, other: Patch) -> Patch:
        return self.changed(lambda plane: plane - other)

    def mirrored(self) -> Patch:
        return self.changed(Patch.mirrored)

    def flipped(self) -> Patch:
        return self.changed(Patch.flipped)

    def turned(self) -> Patch:
        return self.changed(Patch.turned)

"""A rectangular board, with dead edges or wrapped as a torus."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Iterable

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bits import bytes_for, count_bits, ones, pack, shifted, squeezed, unpack
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.circuit import circuit_of
from jeuvie.model.life.kernel import Progress, advance, layout_of
from jeuvie.model.life.patch import MAX_SIDE, Rect, Strip, reframed
from jeuvie.model.life.rule import Rule


@dataclass(frozen=True, repr=False)
class BoundedBoard(Board):
    rule: Rule
    edges: Edges
    bounds: Rect
    bits: int = 0  # Laid out as kernel.Layout says.

    def __post_init__(self) -> None:
        _, _, width, height = self.bounds
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise JeuvieError(
                "A board has 1 to {most:,} cells a side, not {width:,} × {height:,}.",
                most=MAX_SIDE,
                width=width,
                height=height,
            )

    @property
    def row_bytes(self) -> int:
        return bytes_for(self.bounds.width)

    @cached_property
    def population(self) -> int:
        return count_bits(self.bits)

    @cached_property
    def box(self) -> Rect | None:
        trimmed = self.patch(self.bounds).trimmed()
        return trimmed.rect if trimmed else None

    @property
    def weight(self) -> int:
        return self.row_bytes * self.bounds.height + 400

    def step(self, generations: int = 1, progress: Progress = None) -> Board:
        if generations < 0:
            raise ValueError("a board cannot be stepped backwards")
        layout = layout_of(self.bounds.width, self.bounds.height, self.edges is Edges.TORUS)
        bits = advance(self.bits, layout, circuit_of(self.rule), generations, progress)
        return BoundedBoard(self.rule, self.edges, self.bounds, bits)

    def rows(self, rect: Rect, shrink: int = 0) -> list[int]:
        if shrink:
            return self._shrunk_rows(rect, shrink)
        band = self.bounds.overlap(Rect(0, rect.y, self.bounds.width, rect.height))
        if band is None:
            return [0] * rect.height
        stride = 8 * self.row_bytes
        bits = (self.bits & ones(band.bottom * stride)) >> band.y * stride
        return reframed(unpack(bits, self.row_bytes, band.height), band, rect)

    def _shrunk_rows(self, rect: Rect, shrink: int) -> list[int]:
        factor = 1 << min(shrink, MAX_SIDE.bit_length())
        rows = squeezed(self.rows(self.bounds), self.bounds.width, factor)
        return reframed(rows, self.bounds.shrunk(shrink), rect)

    def strips(self) -> list[Strip]:
        return self.patch(self.bounds).strips()

    def painted(self, strips: Iterable[Strip], alive: bool = True) -> Board:
        _, _, width, height = self.bounds
        rows, inside = [0] * height, ones(width)
        for x, y, bits in strips:
            if 0 <= y < height and x < width:
                rows[y] |= shifted(bits, x) & inside
        mask = pack(rows, self.row_bytes)
        return replace(self, bits=self.bits | mask if alive else self.bits & ~mask)

    def cleared(self) -> Board:
        return replace(self, bits=0)

    def with_rule(self, rule: Rule) -> Board:
        return replace(self, rule=rule)

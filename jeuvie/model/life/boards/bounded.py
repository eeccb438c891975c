"""A rectangular board, with dead edges or wrapped as a torus."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Callable, Iterable, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bit_layers import Planes, StatePatch, by_state, limited, occupied, painted
from jeuvie.model.life.bits import bytes_for, count_bits, ones, pack, shifted, squeezed, unpack
from jeuvie.model.life.boards.board import Board, Counts, Edges
from jeuvie.model.life.engine import state_kernel
from jeuvie.model.life.engine.circuit import any_circuit_of
from jeuvie.model.life.engine.kernel import Layout, Progress, advance, layout_of
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import MAX_SIDE, Patch, Rect, Strip, check_area, reframed
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES

_MOST_WALKED = 1200
MAX_PAST = 1000


@dataclass(frozen=True, repr=False)
class BoundedBoard(Board):
    """A rectangle of dead or live cells, all held in one integer."""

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

    @property
    def layout(self) -> Layout:
        return layout_of(self.bounds.width, self.bounds.height, self.edges is Edges.TORUS)

    @cached_property
    def population(self) -> int:
        return count_bits(self.bits)

    @cached_property
    def box(self) -> Rect | None:
        trimmed = Patch(self.bounds, tuple(self.rows(self.bounds))).trimmed()
        return trimmed.rect if trimmed else None

    @property
    def weight(self) -> int:
        return self.row_bytes * self.bounds.height + 400

    def step(self, generations: int = 1, progress: Progress = None) -> Board:
        if generations < 0:
            raise ValueError("a board cannot be stepped backwards")
        if self.bounds.height > 1:
            return self._stepped(generations, progress)
        leap = max(0, generations - MAX_PAST)
        rows = [self._stepped(leap, progress)]
        for _ in range(generations - leap):
            rows.append(rows[-1]._stepped(1, None))
        return under((*self.past, *rows[:-1]), rows[-1])

    def _stepped(self, generations: int, progress: Progress) -> BoundedBoard:
        bits = advance(self.bits, self.layout, any_circuit_of(self.rule), generations, progress)
        return BoundedBoard(self.rule, self.edges, self.bounds, bits)

    def alive(self, x: int, y: int) -> bool:
        return self.bounds.contains(x, y) and bool(self.bits >> 8 * self.row_bytes * y + x & 1)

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
        return Patch(self.bounds, tuple(self.rows(self.bounds))).strips()

    def _mask(self, strips: Iterable[Strip]) -> int:
        _, _, width, height = self.bounds
        rows = [0] * height
        inside = ones(width)
        for x, y, bits in strips:
            if 0 <= y < height and x < width:
                rows[y] |= shifted(bits, x) & inside
        return pack(rows, self.row_bytes)

    def painted(self, strips: Iterable[Strip], alive: int = True) -> Board:
        mask = self._mask(strips)
        return replace(self, bits=self.bits | mask if alive else self.bits & ~mask)

    def cleared(self) -> Board:
        return replace(self, bits=0)

    def with_rule(self, rule: Rule) -> Board:
        return self._ruled(rule, (self.bits,))

    def _ruled(self, rule: Rule, cells: Planes) -> Board:
        if not rule.has_states:
            return BoundedBoard(rule, self.edges, self.bounds, self.bits)
        cells = limited(cells, rule.states)
        return StateBoard(rule, self.edges, self.bounds, self.bits, cells, self.luck)


@dataclass(frozen=True, repr=False, eq=False)
class StateBoard(BoundedBoard):
    """A rectangle of cells with several states, held in one integer for each bit plane.

    `bits` are the cells that are not in state 0.
    """

    planes: Planes = ()
    luck: Luck = Luck()

    def __post_init__(self) -> None:
        super().__post_init__()
        spread = self.rule.spread
        _, _, width, height = self.bounds
        if spread and spread.is_cell_by_cell and width * height > _MOST_WALKED:
            raise JeuvieError(
                "This table of {width:,} × {height:,} is too large to go cell by cell. "
                "A table of 40 × 30 would do, or any size up to {most:,} cells.",
                width=width,
                height=height,
                most=_MOST_WALKED,
            )

    @property
    def _identity(self) -> object:
        """What two boards are compared by. Their luck counts only if the rule has chance."""
        luck = self.luck if self.rule.has_chance else None
        return self.planes, luck, self.rule, self.edges, self.bounds

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StateBoard) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def with_planes(self, cells: Planes, luck: Luck | None = None) -> StateBoard:
        bits = occupied(cells)
        return StateBoard(self.rule, self.edges, self.bounds, bits, cells, luck or self.luck)

    def _alone(self, bits: int) -> Board:
        return BoundedBoard(self.rule, self.edges, self.bounds, bits)

    @property
    def weight(self) -> int:
        return self.row_bytes * self.bounds.height * (1 + len(self.planes)) + 400

    @cached_property
    def state_counts(self) -> tuple[int, ...]:
        return self._counts(self.planes)

    def _counts(self, cells: Planes) -> tuple[int, ...]:
        groups = by_state(cells, occupied(cells))
        counts = [count_bits(groups.get(state, 0)) for state in range(1, self.rule.states)]
        return (self.bounds.width * self.bounds.height - sum(counts), *counts)

    def _stepped(
        self, generations: int, progress: Progress, watch: Callable[[Planes], bool] | None = None
    ) -> BoundedBoard:
        rule = self.rule
        luck = self.luck
        cells = state_kernel.advance(
            self.planes, self.layout, rule, luck, generations, progress, watch
        )
        return self.with_planes(cells, Luck(luck.seed, luck.generation + generations))

    def with_peaks(
        self, generations: int, progress: Progress = None, counts_only: bool = False
    ) -> tuple[Board, Counts]:
        peaks = list(self.state_counts)
        sentences = self.rule.sentences if counts_only else None

        def watch(cells: Planes) -> bool:
            counts = self._counts(cells)
            peaks[:] = map(max, peaks, counts)
            return sentences is not None and not sentences.can_change(counts)

        return self._stepped(generations, progress, watch), tuple(peaks)

    def patch(self, rect: Rect) -> Patch:
        check_area(rect)
        return StatePatch.of([self._alone(plane).patch(rect) for plane in self.planes])

    def state(self, x: int, y: int) -> int:
        return self.values(Rect(x, y, 1, 1))[0]

    def values(self, rect: Rect, shrink: int = 0) -> bytes:
        if not shrink:
            return self.patch(rect).values()
        # A square shows its rarest state, so that a thin front of fire stays in sight.
        groups = by_state(self.planes, self.bits)
        rarest = sorted(groups, key=self.state_counts.__getitem__)
        if len(rarest) >= MAX_NAMED_STATES:
            rarest = [min(rarest), max(rarest)]
        shown = 0
        for state in reversed(rarest):
            cells = self.bits if state == rarest[-1] else groups[state]
            squares = int.from_bytes(self._alone(cells).values(rect, shrink), "little")
            shown = shown & ~(squares * 255) | squares * state
        return shown.to_bytes(rect.width * rect.height, "little")

    def painted(self, strips: Iterable[Strip], alive: int = True) -> Board:
        if not 0 <= alive < self.rule.states:
            raise JeuvieError(
                "The rule {rule} has no state {state}.", rule=self.rule.name, state=alive
            )
        return self.with_planes(painted(self.planes, self._mask(strips), alive))

    def stamped(self, patch: Patch) -> Board:
        given = tuple(self._mask(plane.strips()) for plane in patch.planes())
        given = limited(given, self.rule.states)
        kept = painted(self.planes, occupied(given), 0)
        return self.with_planes(tuple(old | new for old, new in zip(kept, given)))

    def cleared(self) -> Board:
        return self.with_planes((0,) * len(self.planes))

    def with_luck(self, luck: Luck) -> Board:
        return replace(self, luck=luck)

    def with_rule(self, rule: Rule) -> Board:
        return self._ruled(rule, self.planes)


def under(past: Sequence[Board], row: Board) -> Board:
    """A copy of `row` that remembers the rows before it.

    The past is no part of its value: an edit forgets it, and so does a file.
    """
    placed = copy(row)
    object.__setattr__(placed, "past", tuple(past[-MAX_PAST:]))
    return placed


def stacked(rows: Sequence[Board]) -> Board:
    """Single rows of one run, one under the other, as a board to be looked at."""
    first = rows[0]
    area = rows[0].extent._replace(height=len(rows))
    layers = (row.planes if isinstance(row, StateBoard) else row.rows(row.extent) for row in rows)
    cells = tuple(pack(layer, bytes_for(area.width)) for layer in zip(*layers))
    return BoundedBoard(first.rule, first.edges, area, occupied(cells))._ruled(first.rule, cells)

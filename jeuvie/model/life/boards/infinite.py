"""The infinite plane. Time and memory follow the live cells, not the space between them."""

from __future__ import annotations

import weakref
from collections import defaultdict, deque
from functools import cached_property, lru_cache
from operator import or_
from typing import Iterable, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bits import bytes_for, ones, shifted, squeezed, unpack
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.engine import hashlife, lookahead, quadtree
from jeuvie.model.life.engine.block import FORESIGHT
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.engine.lookahead import Lookahead
from jeuvie.model.life.engine.quadtree import LEAF, LEAF_LEVEL, STRIDE, Node, Tiles
from jeuvie.model.life.patch import Rect, Strip
from jeuvie.model.life.rules.rule import Rule

MAX_LISTED_CELLS = 20_000_000
MAX_TILES = 100_000
_BYTES_OF_A_NODE = 400
_BYTES_OF_A_PLACE = 16
_THUMB_LEVELS = 5  # Zoomed out, nodes are drawn 2**5 squares a side at a time.


class PlaneBoard(Board):
    """A board with no edges, held as a quadtree and stepped by HashLife."""

    edges = Edges.INFINITE
    bounds = None

    def __init__(self, rule: Rule, root: Node = quadtree.EMPTY[LEAF_LEVEL + 1]) -> None:
        if rule.has_states:
            raise JeuvieError(
                "A rule with several states ({rule}) needs dead edges or a torus.", rule=rule.name
            )
        if 0 in rule.birth:
            raise JeuvieError(
                "The rule {rule} (B0) would fill the infinite plane: "
                "it needs dead edges or a torus.",
                rule=str(rule),
            )
        self.rule = rule
        self._root = quadtree.cropped(root)

    @property
    def root(self) -> Node:
        """Centred on (0, 0)."""
        return self._root

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, PlaneBoard)
            and self.rule == other.rule
            and quadtree.same_cells(self.root, other.root, set())
        )

    def __hash__(self) -> int:
        return hash((self.rule, self.population, self.box))

    @property
    def population(self) -> int:
        return quadtree.population(self.root)

    @property
    def box(self) -> Rect | None:
        box = quadtree.box(self.root)
        corner = -(1 << self.root.level - 1)
        return box and box._replace(x=box.x + corner, y=box.y + corner)

    @cached_property
    def weight(self) -> int:
        return _BYTES_OF_A_NODE * quadtree.distinct_nodes(self.root)

    def step(self, generations: int = 1, progress: Progress = None) -> Board:
        if generations < 0:
            raise ValueError("a board cannot be stepped backwards")
        if 0 < generations < FORESIGHT and self._has_few_tiles:
            ahead = Lookahead(self._tiles(), self.rule, progress)
            _recent_lookaheads.append(ahead)
            return _ForeseenPlane(self.rule, ahead, generations - 1)
        return PlaneBoard(self.rule, hashlife.advance(self.root, self.rule, generations, progress))

    @property
    def _has_few_tiles(self) -> bool:
        is_within_reach = self.root.level < quadtree.MAX_LEVEL - 1
        return is_within_reach and quadtree.leaves(self.root) <= lookahead.MAX_TILES

    def _tiles(self) -> Tiles:
        return {(x // LEAF, y // LEAF): node.bits for node, x, y in self._walk(LEAF_LEVEL)}

    def _walk(self, level: int, area: Rect | None = None) -> Iterator[tuple[Node, int, int]]:
        root = self.root
        while root.level <= level:  # Only the root's parts are aligned on their own size.
            root = quadtree.padded(root)
        corner = -(1 << root.level - 1)
        return quadtree.walk(root, corner, corner, level, area)

    def rows(self, rect: Rect, shrink: int = 0) -> list[int]:
        rows = [0] * rect.height
        area = Rect(*(number << shrink for number in rect))
        for node, x, y in self._walk(shrink + _THUMB_LEVELS, area):
            left, top = (x >> shrink) - rect.x, (y >> shrink) - rect.y
            for index, row in _thumbnail(node, shrink):
                if 0 <= top + index < rect.height:
                    rows[top + index] |= shifted(row, left)
        inside = ones(rect.width)
        return [row & inside for row in rows]

    def strips(self) -> list[Strip]:
        strips = []
        if self.population <= MAX_LISTED_CELLS:
            for count, (node, x, y) in enumerate(self._walk(LEAF_LEVEL)):
                if count >= MAX_TILES:
                    break
                strips += [(y + index, x, row) for index, row in _thumbnail(node, 0)]
            else:
                return [(x, y, row) for y, x, row in sorted(strips)]
        raise JeuvieError(
            "With {count:,} cells, this pattern is too large to be listed cell by cell. "
            "The macrocell format (.mc) can hold it.",
            count=self.population,
        )

    def painted(self, strips: Iterable[Strip], alive: int = True) -> PlaneBoard:
        tiles = _tiles_of(strips)
        if not tiles:
            return self
        reach = max(max(column, row, ~column, ~row) for column, row in tiles)
        level = reach.bit_length() + LEAF_LEVEL + 1
        if level >= quadtree.MAX_LEVEL:
            raise JeuvieError("The pattern has spread too far to be followed.")
        root = self.root
        while root.level < level:
            root = quadtree.padded(root)
        half = 1 << root.level - LEAF_LEVEL - 1
        placed = {(column + half, row + half): bits for (column, row), bits in tiles.items()}
        quadtree.bound_caches()
        root = quadtree.merged(root, placed, or_ if alive else lambda old, new: old & ~new)
        return PlaneBoard(self.rule, root)

    def cleared(self) -> Board:
        return PlaneBoard(self.rule)

    def with_rule(self, rule: Rule) -> Board:
        return PlaneBoard(rule, self.root)


# They are only kept alive here: a board in the undo history must not hold sixteen generations.
_recent_lookaheads: deque[Lookahead] = deque(maxlen=4)


class _ForeseenPlane(PlaneBoard):
    """One generation of a lookahead. Its tree is only built if someone asks for its cells."""

    def __init__(self, rule: Rule, ahead: Lookahead, index: int) -> None:
        self.rule = rule
        self._ahead = weakref.ref(ahead)
        self._index = index
        self._places = ahead.places
        self._bits = ahead.bits[index]
        self._population: int = ahead.populations[index]

    @cached_property
    def root(self) -> Node:
        quadtree.bound_caches()
        return quadtree.cropped(quadtree.of_tiles(self._tiles()))

    @property
    def population(self) -> int:
        return self._population

    @cached_property
    def weight(self) -> int:
        return _BYTES_OF_A_NODE * len(set(self._bits)) + _BYTES_OF_A_PLACE * len(self._places)

    def step(self, generations: int = 1, progress: Progress = None) -> Board:
        ahead = self._ahead()
        if ahead and 0 <= generations < FORESIGHT - self._index:
            return _ForeseenPlane(self.rule, ahead, self._index + generations)
        return super().step(generations, progress)

    @property
    def _has_few_tiles(self) -> bool:
        return len(self._bits) - self._bits.count(0) <= lookahead.MAX_TILES

    def _tiles(self) -> Tiles:
        return {place: bits for place, bits in zip(self._places, self._bits) if bits}


def _tiles_of(strips: Iterable[Strip]) -> Tiles:
    tiles: Tiles = defaultdict(int)
    for x, y, bits in strips:
        bits <<= x % LEAF
        row = y // LEAF
        lift = y % LEAF * STRIDE
        pieces = unpack(bits, LEAF // 8, bytes_for(bits.bit_length()) // (LEAF // 8) + 1)
        for column, piece in enumerate(pieces, x // LEAF):
            if piece:
                tiles[column, row] |= piece << lift
        if len(tiles) > MAX_TILES:
            raise JeuvieError(
                "The cells are scattered over more than {most:,} squares of {side} × {side}.",
                most=MAX_TILES,
                side=LEAF,
            )
    return tiles


@lru_cache(maxsize=8192)
def _thumbnail(node: Node, shrink: int) -> tuple[tuple[int, int], ...]:
    """The (index, bits) of a node's rows that have cells, a bit per 2**shrink cells square."""
    if node.level <= shrink:
        return ((0, 1),)
    if node.level == LEAF_LEVEL:
        rows = quadtree.leaf_rows(node)
        rows = squeezed(rows, LEAF, 1 << shrink) if shrink else rows
        return tuple((index, row) for index, row in enumerate(rows) if row)
    merged: dict[int, int] = defaultdict(int)
    for quarter, x, y in node.placed_quarters(0, 0):
        for index, row in _thumbnail(quarter, shrink):
            merged[index + (y >> shrink)] |= row << (x >> shrink)
    return tuple(merged.items())

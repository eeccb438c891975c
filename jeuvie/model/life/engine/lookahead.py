"""The plane, a generation at a time, as a window or a curve goes through it.

HashLife is made for leaps: each single step would pad, descend and crop its whole tree. Here the
plane is a flat dictionary of tiles. The block around each tile is stepped once, and remembered as
that tile's next sixteen generations. Most blocks have settled, and are met again and again.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from typing import Callable, Tuple

from jeuvie.model.life.bits import count_bits, ones, pack
from jeuvie.model.life.engine.block import FORESIGHT, LOWER_HALF, TO_CENTRE, block_stepper
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.engine.quadtree import LEAF, LEAF_MASK, ROW_BYTES, STRIDE, Tiles
from jeuvie.model.life.rules.rule import Rule

MAX_TILES = 2000  # With more, HashLife does better: it steps a repeated part only once.
_MAX_REMEMBERED = 3000  # Blocks, of up to 6 kB each.
_HALF = LEAF // 2
_QUARTER = pack([ones(_HALF)] * _HALF, ROW_BYTES)  # The top left one of a tile.
_BLOCKS_BETWEEN_REPORTS = 64

_Future = Tuple[Tuple[int, ...], Tuple[int, ...]]  # A tile's bits, and its population, in turn.


class Lookahead:
    """The generations that follow some tiles. Index 0 is the next one."""

    def __init__(self, tiles: Tiles, rule: Rule, progress: Progress) -> None:
        future_of = _future_finder(rule)
        blocks = _blocks_around(tiles)
        futures = []
        for done, block in enumerate(blocks.values()):
            if progress and not done % _BLOCKS_BETWEEN_REPORTS:
                progress(0, 1)
            futures.append(future_of(block))
        nothing = (0,) * FORESIGHT
        self.places = tuple(blocks)
        # For each generation, the bits of the tile at each of those places.
        self.bits = list(zip(*(bits for bits, _ in futures), nothing))
        self.populations = list(map(sum, zip(*(counts for _, counts in futures), nothing)))


def _blocks_around(tiles: Tiles) -> Tiles:
    """For each tile that cells may reach, the block that has it in the middle."""
    # First, tiles that are centred on the corners of these. Each takes a quarter of four.
    at_corners: Tiles = defaultdict(int)
    down = _HALF * STRIDE
    for (column, row), bits in tiles.items():
        at_corners[column, row] |= (bits & _QUARTER) << down + _HALF
        at_corners[column + 1, row] |= (bits >> _HALF & _QUARTER) << down
        at_corners[column, row + 1] |= (bits >> down & _QUARTER) << _HALF
        at_corners[column + 1, row + 1] |= bits >> down + _HALF & _QUARTER
    blocks: Tiles = defaultdict(int)
    for (column, row), bits in at_corners.items():
        if bits:
            blocks[column, row] |= bits
            blocks[column - 1, row] |= bits << LEAF
            blocks[column, row - 1] |= bits << LOWER_HALF
            blocks[column - 1, row - 1] |= bits << LOWER_HALF + LEAF
    return blocks


@lru_cache(maxsize=2)
def _future_finder(rule: Rule) -> Callable[[int], _Future]:
    step = block_stepper(rule)

    @lru_cache(maxsize=_MAX_REMEMBERED)
    def future_of(block: int) -> _Future:
        tiles = []
        for _ in range(FORESIGHT):
            block = step(block, 1)
            tiles.append(block >> TO_CENTRE & LEAF_MASK)
        return tuple(tiles), tuple(map(count_bits, tiles))

    return future_of


def forget() -> None:
    _future_finder.cache_clear()

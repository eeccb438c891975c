"""Generations of a bounded board held in one integer.

In CPython a shift of a big integer costs about five times an `&`, and a step is mostly shifts.
So for a long run the board is dealt into lanes: it is cut into small tiles, and lane (i, j)
holds cell (i, j) of every tile. A cell's neighbour is then the same bit of the next lane, with
no shift except at the side of a tile; and each lane is small enough to stay in the CPU's cache.
A small board, or a single step, has one lane.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Callable, List, Optional

from jeuvie.model.life.bits import bytes_for, from_digits, ones, pack, to_digits
from jeuvie.model.life.engine.circuit import AnyCircuit, Circuit, TableCircuit

# Called often during long work with (done, total). It may raise to stop that work.
Progress = Optional[Callable[[int, int], None]]
Lanes = List[List[int]]

_CELLS_PER_LANE = 65_536  # Smaller lanes lose more to the interpreter than they gain.
_STEPS_TO_REPAY_DEALING = 48
_CELLS_BETWEEN_REPORTS = 1 << 22


class Layout:
    """Where the cells of a rectangle are in an integer: (x, y) is bit y * stride + x."""

    def __init__(self, width: int, height: int, wraps: bool) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.row_bytes = bytes_for(width)
        self.stride = 8 * self.row_bytes  # Whole bytes, so that a row is a slice of bytes.
        self.first_row = ones(width)
        self.full = pack([self.first_row] * height, self.row_bytes)
        self.first_column = pack([1] * height, self.row_bytes)
        self.last_column = self.first_column << width - 1
        self.last_row_start = (height - 1) * self.stride

    # Each of these gives every cell the value of its neighbour on that side.

    def west(self, bits: int) -> int:
        edge = bits & self.last_column
        inner = (bits ^ edge) << 1
        return inner ^ edge >> self.width - 1 if self.wraps else inner

    def east(self, bits: int) -> int:
        edge = bits & self.first_column
        inner = (bits ^ edge) >> 1
        return inner ^ edge << self.width - 1 if self.wraps else inner

    def north(self, bits: int) -> int:
        inner = bits << self.stride & self.full
        return inner ^ bits >> self.last_row_start if self.wraps else inner

    def south(self, bits: int) -> int:
        inner = bits >> self.stride
        return inner ^ (bits & self.first_row) << self.last_row_start if self.wraps else inner

    def towards(self, dx: int, dy: int, bits: int) -> int:
        bits = self.west(bits) if dx < 0 else self.east(bits) if dx else bits
        return self.north(bits) if dy < 0 else self.south(bits) if dy else bits


layout_of = lru_cache(maxsize=8)(Layout)


def advance(bits: int, layout: Layout, circuit: AnyCircuit, steps: int, progress: Progress) -> int:
    across, down = _tile_size(layout) if steps >= _STEPS_TO_REPAY_DEALING else (1, 1)
    if across == down == 1:
        return _run([[bits]], layout, circuit, steps, progress)[0][0]
    tiles = layout_of(layout.width // across, layout.height // down, layout.wraps)
    lanes = _run(_dealt(bits, layout, tiles), tiles, circuit, steps, progress)
    return _gathered(lanes, layout, tiles)


def next_bits(bits: int, layout: Layout, circuit: AnyCircuit) -> int:
    if isinstance(circuit, TableCircuit):
        return _next_by_table([[bits]], layout, circuit)[0][0]
    return _next_alone([[bits]], layout, circuit)[0][0]


def _run(lanes: Lanes, tiles: Layout, circuit: AnyCircuit, steps: int, progress: Progress) -> Lanes:
    lane_count = len(lanes) * len(lanes[0])
    step: Callable[..., Lanes] = _next if lane_count > 1 else _next_alone
    if isinstance(circuit, TableCircuit):
        step = _next_by_table
    batch = max(1, min(256, _CELLS_BETWEEN_REPORTS // (tiles.width * tiles.height * lane_count)))
    done, mark, marked_at = 0, lanes, 0
    while done < steps:
        if progress:
            progress(done, steps)
        count = min(batch, steps - done)
        for _ in range(count):
            lanes = step(lanes, tiles, circuit)
        done += count
        # A bounded board always ends in a cycle: once in it, skip its whole turns.
        if lanes == mark:
            done = steps - (steps - done) % (done - marked_at)
            mark = []
        elif done >= 2 * marked_at:
            mark, marked_at = lanes, done
    return lanes


def _next_alone(lanes: Lanes, board: Layout, circuit: Circuit) -> Lanes:
    """`_next` for one lane, without the lists that would cost more than the work."""
    [[alive]] = lanes
    west, east = board.west(alive), board.east(alive)
    beside1, beside2 = west ^ east, west & east
    row1, row2 = beside1 ^ alive, beside2 ^ beside1 & alive
    above1, above2 = board.north(row1), board.north(row2)
    below1, below2 = board.south(row1), board.south(row2)
    return [[circuit(alive, beside1, beside2, above1, above2, below1, below2, board.full)]]


def _next(lanes: Lanes, tiles: Layout, circuit: Circuit) -> Lanes:
    first = _row_sums(lanes[0], tiles)
    last = _row_sums(lanes[-1], tiles) if len(lanes) > 1 else first
    above = [(0, 0, 0, tiles.north(sums[3]), tiles.north(sums[4])) for sums in last]
    beyond = [(0, 0, 0, tiles.south(sums[3]), tiles.south(sums[4])) for sums in first]
    full, result, middle = tiles.full, [], first
    for j in range(1, len(lanes) + 1):
        # Summed just before use, while those lanes are in the cache.
        if j < len(lanes) - 1:
            below = _row_sums(lanes[j], tiles)
        else:
            below = last if j < len(lanes) else beyond
        result.append(
            [
                circuit(alive, beside1, beside2, up[3], up[4], down[3], down[4], full)
                for (alive, beside1, beside2, _, _), up, down in zip(middle, above, below)
            ]
        )
        above, middle = middle, below
    return result


def _next_by_table(lanes: Lanes, tiles: Layout, circuit: TableCircuit) -> Lanes:
    wide = [[tiles.west(row[-1]), *row, tiles.east(row[0])] for row in lanes]
    rows = [list(map(tiles.north, wide[-1])), *wide, list(map(tiles.south, wide[0]))]
    return [
        [
            circuit.decide(*above[i : i + 3], *middle[i : i + 3], *below[i : i + 3], tiles.full)
            for i in range(len(lanes[0]))
        ]
        for above, middle, below in zip(rows, rows[1:], rows[2:])
    ]


def _row_sums(row: list[int], tiles: Layout) -> list[tuple[int, int, int, int, int]]:
    """For each lane: itself, the sum of its two side neighbours, and the sum of all three."""
    sums = []
    west = tiles.west(row[-1])
    for alive, east in zip(row, row[1:] + [tiles.east(row[0])]):
        beside1, beside2 = west ^ east, west & east
        sums.append((alive, beside1, beside2, beside1 ^ alive, beside2 ^ beside1 & alive))
        west = alive
    return sums


def _tile_size(layout: Layout) -> tuple[int, int]:
    """Tiles must fit the board exactly, so a side that is a prime number is not cut."""

    def largest_divisor(side: int, most: float) -> int:
        return next(d for d in range(max(1, round(most)), 0, -1) if side % d == 0)

    lanes = layout.width * layout.height / _CELLS_PER_LANE
    lanes = max(4, lanes) if lanes >= 1.5 else 1  # Two by two halves both kinds of shift.
    across = largest_divisor(layout.width, lanes**0.5)
    return across, largest_divisor(layout.height, lanes / across)


def _dealt(bits: int, layout: Layout, tiles: Layout) -> Lanes:
    across, down = layout.width // tiles.width, layout.height // tiles.height
    digits = to_digits(bits, layout.stride * layout.height)
    rows = [digits[s : s + layout.width] for s in range(0, len(digits), layout.stride)]
    padding = "0" * (tiles.stride - tiles.width) * across
    bands = [padding.join(rows[j::down]) for j in range(down)]
    return [[from_digits(band[i::across]) for i in range(across)] for band in bands]


def _gathered(lanes: Lanes, layout: Layout, tiles: Layout) -> int:
    across, down = len(lanes[0]), len(lanes)
    band_stride = tiles.stride * across
    rows = [bytearray()] * layout.height
    for j, lane_row in enumerate(lanes):
        band = bytearray(band_stride * tiles.height)
        for i, lane in enumerate(lane_row):
            band[i::across] = to_digits(lane, tiles.stride * tiles.height).encode()
        rows[j::down] = [band[s : s + layout.width] for s in range(0, len(band), band_stride)]
    return from_digits((b"0" * (layout.stride - layout.width)).join(rows))

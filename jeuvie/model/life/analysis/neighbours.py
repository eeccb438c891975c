"""A cell's neighbours, and the regions that like cells form."""

from __future__ import annotations

from typing import Iterator

from jeuvie.model.life.bit_layers import in_state
from jeuvie.model.life.bits import ones, pack, to_values, unpack
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.bounded import BoundedBoard, StateBoard
from jeuvie.model.life.engine.circuit import any_circuit_of
from jeuvie.model.life.engine.kernel import Layout, layout_of, next_bits
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rules.table import EIGHT


def neighbours(board: Board, x: int, y: int) -> list[Cell]:
    """The cells around (x, y).

    On a torus under 3 cells wide, the same cell comes several times: it counts as many.
    """
    cells = [(x + dx, y + dy) for dx, dy in board.rule.around]
    if board.edges is Edges.TORUS:
        width, height = board.extent.size
        return [(x % width, y % height) for x, y in cells]
    return [cell for cell in cells if board.contains(*cell)]


def live_neighbours(board: Board, x: int, y: int) -> int:
    counted = board.rule.counted_state
    return sum(board.state(*cell) == counted for cell in neighbours(board, x, y))


def neighbour_counts(board: Board, rect: Rect) -> bytes:
    """The live neighbours of each cell of `rect`, which lies within the board.

    There is one byte per cell, row after row.
    """
    wide = rect.width + 2
    around = board.rule.around
    cells = int.from_bytes(to_values(_with_rim(_counted(board), rect), wide), "little")
    # With a byte per cell, no sum overflows into the next cell.
    if around == EIGHT:
        across = cells + (cells >> 8) + (cells >> 16)
        total = across + (across >> 8 * wide) + (across >> 16 * wide) - (cells >> 8 * (wide + 1))
    else:
        total = sum(cells >> 8 * ((dy + 1) * wide + dx + 1) for dx, dy in around)
    counts = total.to_bytes(wide * (rect.height + 2), "little")
    return b"".join(counts[s : s + rect.width] for s in range(0, wide * rect.height, wide))


def _counted(board: Board) -> Board:
    """The board with the cells of the counted state as its only live ones."""
    if not isinstance(board, StateBoard):
        return board
    cells = in_state(board.planes, board.rule.counted_state, board.layout.full)
    return BoundedBoard(board.rule, board.edges, board.bounds, cells)


def next_values(board: Board, rect: Rect) -> bytes:
    """The states of `rect` at the next generation. On the plane, nothing else is computed."""
    if board.bounds:
        return board.step().values(rect)
    rim = rect.grown(1)
    layout = Layout(rim.width, rim.height, False)
    bits = next_bits(pack(board.rows(rim), layout.row_bytes), layout, any_circuit_of(board.rule))
    return Patch(rim, tuple(unpack(bits, layout.row_bytes, rim.height))).within(rect).values()


def _with_rim(board: Board, rect: Rect) -> list[int]:
    rim = rect.grown(1)
    if board.edges is not Edges.TORUS:
        return board.rows(rim)
    width, height = board.extent.size
    bands = ((rim.y % height, 1), (rect.y, rect.height), (rect.bottom % height, 1))
    rows = [row for y, count in bands for row in board.rows(Rect(0, y, width, count))]
    inside = ones(rim.width)
    return [(row >> width - 1 | row << 1 | row << width + 1) >> rect.x & inside for row in rows]


class Flood:
    """The magic wand: cells like the first, reached through their sides, within `area`."""

    def __init__(self, board: Board, start: Cell, area: Rect) -> None:
        self._area = area
        self._layout = layout_of(area.width, area.height, False)
        planes = tuple(pack(p.rows, self._layout.row_bytes) for p in board.patch(area).planes())
        self._like = in_state(planes, board.state(*start), self._layout.full)
        self._reached = 1 << (start[1] - area.y) * self._layout.stride + start[0] - area.x

    def waves(self) -> Iterator[None]:
        """Each turn takes in the like cells that touch those already reached."""
        layout = self._layout
        while True:
            old = self._reached
            sides = layout.west(old) | layout.east(old) | layout.north(old) | layout.south(old)
            self._reached = old | sides & self._like
            if self._reached == old:
                return
            yield

    def region(self) -> Patch:
        rows = unpack(self._reached, self._layout.row_bytes, self._area.height)
        patch = Patch(self._area, tuple(rows))
        return patch.trimmed() or patch

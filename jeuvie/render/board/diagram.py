"""The run of a single row, with time running down.

The row keeps its own coordinates, so tools and marks need not know: its past is at negative y.
"""

from __future__ import annotations

from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.bounded import under
from jeuvie.model.life.patch import Rect


def drawn_bounds(board: Board) -> Rect | None:
    """The board's bounds, with its past if it has one."""
    rows = len(board.past)
    return board.bounds and board.bounds._replace(y=-rows, height=board.bounds.height + rows)


def diagram_area(row: Board, rows: int) -> Rect:
    """Room for that many rows, which fill it from the top and then scroll."""
    return row.extent._replace(y=-min(len(row.past), rows - 1), height=rows)


def with_next_row(row: Board) -> Board:
    """An empty row to fill in, under this one."""
    return under((*row.past, row), row.cleared())

"""The propagation exercise's table of digits: where its wave starts, and how far it has gone."""

from __future__ import annotations

from jeuvie.model.life.bit_layers import Planes, occupied
from jeuvie.model.life.bits import lowest_bit
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.bounded import BoundedBoard, StateBoard
from jeuvie.model.life.engine import wave
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, SELECTED, Spread

# Which bit planes of a table hold what.
_DIGIT_PLANES = slice(0, 4)
_SELECTION_PLANE = slice(4, 5)
_START_PLANE = slice(5, 6)
_LONGEST_WAVE = 100_000


def _table(board: Board) -> tuple[StateBoard, Spread]:
    assert isinstance(board, StateBoard) and board.rule.spread
    return board, board.rule.spread


def _alone(table: StateBoard, planes: Planes) -> Board:
    return BoundedBoard(CONWAY, table.edges, table.bounds, occupied(planes))


def selection(board: Board) -> Board:
    """A board whose live cells are the table's selected cells."""
    table, _ = _table(board)
    return _alone(table, table.planes[_SELECTION_PLANE])


def nonzero(board: Board) -> Board:
    """A board whose live cells are those that are not 0. In a minefield they are the mines."""
    table, _ = _table(board)
    return _alone(table, table.planes[_DIGIT_PLANES])


def start_of(board: Board) -> Cell | None:
    table, _ = _table(board)
    return next(_alone(table, table.planes[_START_PLANE]).cells(), None)


def started_at(board: Board, cell: Cell) -> Board:
    """The table with that cell selected, and no other."""
    table, _ = _table(board)
    bit = 1 << cell[1] * table.layout.stride + cell[0]
    return table.with_planes((*table.planes[_DIGIT_PLANES], bit, bit))


def steps_left(board: Board, most: int = _LONGEST_WAVE) -> int:
    table, spread = _table(board)
    return wave.advance(table.planes, table.layout, spread, most)[1]


def visited_and_waiting(board: Board) -> list[Cell]:
    """The cell just selected, then the queue or the stack. Empty unless it goes cell by cell."""
    table, spread = _table(board)
    visits = wave.visits_from(table.planes, table.layout, spread) if spread.is_cell_by_cell else []
    bits = [visits[0].cell, *visits[0].waiting] if visits else []
    places = (divmod(lowest_bit(bit), table.layout.stride) for bit in bits)
    return [(x, y) for y, x in places]


def printed_rows(board: Board) -> list[str]:
    """The table's lines, as the exercise's `afficher_grille` prints them."""
    values = board.values(board.extent)
    width = board.extent.width
    symbols = ["█" if value & SELECTED else str(value % SELECTED or " ") for value in values]
    return [" ".join(symbols[at : at + width]) for at in range(0, len(symbols), width)]

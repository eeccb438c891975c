"""The propagation exercise's table of digits: where its wave starts, and how far it has gone."""

from __future__ import annotations

from jeuvie.model.life.bit_layers import Planes, occupied
from jeuvie.model.life.bits import lowest_bit
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.bounded import BoundedBoard, StateBoard
from jeuvie.model.life.engine import wave
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, SELECTED, Spread

_LONGEST_WAVE = 100_000


def _table(board: Board) -> tuple[StateBoard, Spread]:
    assert isinstance(board, StateBoard) and board.rule.spread
    return board, board.rule.spread


def _alone(table: StateBoard, planes: Planes) -> Board:
    return BoundedBoard(CONWAY, table.edges, table.bounds, occupied(planes))


def selection(board: Board) -> Board:
    """With the selected cells as its live ones."""
    table, _ = _table(board)
    return _alone(table, table.planes[4:5])


def nonzero(board: Board) -> Board:
    """With the cells that are not 0 as its live ones. In a minefield they are the mines."""
    table, _ = _table(board)
    return _alone(table, table.planes[:4])


def start_of(board: Board) -> Cell | None:
    table, _ = _table(board)
    return next(_alone(table, table.planes[5:]).cells(), None)


def started_at(board: Board, cell: Cell) -> Board:
    """With that cell selected, and no other."""
    table, _ = _table(board)
    bit = 1 << cell[1] * table.layout.stride + cell[0]
    return table.with_planes((*table.planes[:4], bit, bit))


def steps_left(board: Board, most: int = _LONGEST_WAVE) -> int:
    table, spread = _table(board)
    return wave.advance(table.planes, table.layout, spread, most)[1]


def visited_and_waiting(board: Board) -> list[Cell]:
    """Cell by cell: the one just selected, then the queue or the stack. Empty otherwise."""
    table, spread = _table(board)
    visits = wave.visits_from(table.planes, table.layout, spread) if spread.is_cell_by_cell else []
    bits = [visits[0].cell, *visits[0].waiting] if visits else []
    places = (divmod(lowest_bit(bit), table.layout.stride) for bit in bits)
    return [(x, y) for y, x in places]


def printed_rows(board: Board) -> list[str]:
    """As the exercise's `afficher_grille` has them."""
    values, width = board.values(board.extent), board.extent.width
    symbols = ["█" if value & SELECTED else str(value % SELECTED or " ") for value in values]
    return [" ".join(symbols[at : at + width]) for at in range(0, len(symbols), width)]

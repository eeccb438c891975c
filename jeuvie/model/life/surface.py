"""Making a board of either kind, and moving cells from one surface to another."""

from __future__ import annotations

from jeuvie.i18n import Message
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.bounded import BoundedBoard
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.plane import PlaneBoard
from jeuvie.model.life.rule import CONWAY, Rule
from jeuvie.text import whole_number

DEFAULT_SIZE = (40, 30)


def new_board(
    width: int = DEFAULT_SIZE[0],
    height: int = DEFAULT_SIZE[1],
    edges: Edges | str = Edges.DEAD,
    rule: Rule | str = CONWAY,
) -> Board:
    """An empty board. The infinite plane ignores the size."""
    rule = Rule.parse(rule) if isinstance(rule, str) else rule
    if Edges(edges) is Edges.INFINITE:
        return PlaneBoard(rule)
    return BoundedBoard(rule, Edges(edges), Rect(0, 0, width, height))


def transferred(board: Board, empty: Board, centred: bool = False) -> Board:
    """The cells of `board` on `empty`: in place if they fit there, else in the middle.

    Those that still do not fit are lost, which the caller sees from the population.
    """
    box, bounds = board.box, empty.bounds
    if box is None:
        return empty
    if bounds is None:
        return empty.painted(board.strips()) if board.bounds else board.with_rule(empty.rule)
    x = y = 0
    if centred or bounds.overlap(box) != box:
        x, y = box.x - (bounds.width - box.width) // 2, box.y - (bounds.height - box.height) // 2
    return empty.painted(board.patch(bounds._replace(x=x, y=y)).moved(-x, -y).strips())


def read_size(width: str, height: str) -> tuple[int, int]:
    return (
        whole_number(width, Message("The width"), 1, MAX_SIDE),
        whole_number(height, Message("The height"), 1, MAX_SIDE),
    )


def size_for(board: Board) -> tuple[int, int]:
    """The board's size; on the plane, one that holds the pattern with some room, if any does."""
    if board.bounds:
        return board.bounds.width, board.bounds.height
    _, _, width, height = board.extent.grown(4)
    return min(MAX_SIDE, max(DEFAULT_SIZE[0], width)), min(MAX_SIDE, max(DEFAULT_SIZE[1], height))

"""Making a board of either kind, and moving cells from one surface to another."""

from __future__ import annotations

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.bounded import BoundedBoard
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.text import whole_number

DEFAULT_SIZE = (40, 30)
_MARGIN = 20
_GROWING_MARGIN = 128


def new_board(
    width: int = DEFAULT_SIZE[0],
    height: int = DEFAULT_SIZE[1],
    edges: Edges | str = Edges.DEAD,
    rule: Rule | str = CONWAY,
) -> Board:
    """An empty board. The infinite plane ignores the size."""
    rule = Rule.parse(rule) if isinstance(rule, str) else rule
    if Edges(edges) is Edges.INFINITE:
        from jeuvie.model.life.boards.infinite import PlaneBoard  # Late: HashLife is large.

        return PlaneBoard(rule)
    return BoundedBoard(CONWAY, Edges(edges), Rect(0, 0, width, height)).with_rule(rule)


def transferred(board: Board, empty: Board, centred: bool = False) -> Board:
    """The cells of `board` on `empty`: in place if they fit there, else in the middle.

    Those that still do not fit are lost, which the caller sees from the population.
    """
    box = board.box
    bounds = empty.bounds
    empty = empty.with_luck(board.luck)
    if box is None:
        return empty
    if bounds is None:
        return empty.painted(board.strips()) if board.bounds else board.with_rule(empty.rule)
    x = y = 0
    if centred or bounds.overlap(box) != box:
        x = box.x - (bounds.width - box.width) // 2
        y = box.y - (bounds.height - box.height) // 2
    return empty.stamped(board.patch(bounds._replace(x=x, y=y)).moved(-x, -y))


def with_margins(area: Rect, rule: Rule) -> Board:
    """An empty board to stand in for the plane around `area`, as a rule with states needs."""
    if max(area.width, area.height) > MAX_SIDE:
        raise JeuvieError(
            "A rule with several states needs a board, of at most {most:,} cells a side: "
            "this pattern measures {width:,} × {height:,}.",
            most=MAX_SIDE,
            width=area.width,
            height=area.height,
        )
    grows = not rule.sentences or any(s.move or not s.state for s in rule.sentences.sentences)
    width, height = area.grown(_GROWING_MARGIN if grows else _MARGIN).size
    return new_board(min(MAX_SIDE, width), min(MAX_SIDE, height), Edges.DEAD, rule)


def margins_remark(board: Board) -> Message:
    return Message(
        "A rule with several states needs a bounded board: the pattern is on one of "
        "{width:,} × {height:,}, with dead edges.",
        width=board.extent.width,
        height=board.extent.height,
    )


def read_size(width: str, height: str) -> tuple[int, int]:
    return (
        whole_number(width, Message("The width"), 1, MAX_SIDE),
        whole_number(height, Message("The height"), 1, MAX_SIDE),
    )


def size_for(board: Board) -> tuple[int, int]:
    """The board's size; on the plane, one that holds the pattern with some room, if any does."""
    if board.bounds:
        return board.bounds.width, board.bounds.height
    width, height = board.extent.grown(4).size
    width = min(MAX_SIDE, max(DEFAULT_SIZE[0], width))
    height = min(MAX_SIDE, max(DEFAULT_SIZE[1], height))
    return width, height

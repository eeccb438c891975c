"""Golly's way of stating a rule and its grid, shared by RLE and macrocell."""

from __future__ import annotations

import re
from typing import Callable, Iterable, NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lines import Reading
from jeuvie.formats.patterns import rule_json
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board, Edges
from jeuvie.model.life.boards.surface import margins_remark, new_board, with_margins
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import Cell, Patch, Strip
from jeuvie.model.life.rules.rule import CONWAY, CUSTOM, MOVING, Rule

_EDGES = {"T": Edges.TORUS, "P": Edges.DEAD}
_GRID = re.compile(r"([TP])([1-9]\d{0,8})(?:,([1-9]\d{0,8}))?")


class Stated(NamedTuple):
    """What a file says of its board, apart from the cells."""

    rule: Rule
    luck: Luck
    grid: str
    is_history: bool  # Then odd states are alive, under Conway's rule.

    def empty_board(self) -> Board:
        if not self.grid:
            return new_board(edges=Edges.INFINITE, rule=self.rule)
        match = _GRID.fullmatch("".join(self.grid.upper().split()))
        if not match:
            raise JeuvieError(
                "“{grid}” is a surface of another kind. jeuvie has dead edges (:P), "
                "the torus (:T) and the infinite plane.",
                grid=":" + excerpt(self.grid),
            )
        size = (int(match[2]), int(match[3] or match[2]))
        edges = _EDGES[match[1]]
        return new_board(*size, edges, self.rule).with_luck(self.luck)

    def with_states(self, cells: Patch, corner: Callable[[Board], Cell], reading: Reading) -> Board:
        """The board with those cells: on the file's grid from its `corner`, or within margins."""
        if self.grid:
            empty = self.empty_board()
            cells = cells.moved(*corner(empty))
            return placed(empty, cells.strips()).stamped(cells)
        cells = cells.trimmed() or cells
        empty = with_margins(cells.rect, self.rule).with_luck(self.luck)
        reading.remarks.append(margins_remark(empty))
        return empty.stamped(cells.centred_on(*empty.extent.centre))


def stated(field: str, comments: Iterable[str] = ()) -> Stated:
    """What a rule field such as `B3/S23:T40,30`, and the comments, say of the board."""
    name, _, grid = map(str.strip, field.partition(":"))
    rule, luck = rule_json.read(comments)
    is_history = name.lower() in ("lifehistory", "b3/s23history")
    if name not in (CUSTOM, MOVING):
        rule = CONWAY if is_history or not name else Rule.parse(name)
    if rule is None:
        raise JeuvieError("The comments that hold this file's rule are damaged.")
    return Stated(rule, luck, grid, is_history)


def rule_field(board: Board) -> str:
    if board.bounds is None:
        return str(board.rule)
    kind = "T" if board.edges is Edges.TORUS else "P"
    return f"{board.rule}:{kind}{board.bounds.width},{board.bounds.height}"


def origin(board: Board) -> Cell:
    """Where Golly's (0, 0) is: in the middle of a bounded grid."""
    return board.bounds.centre if board.bounds else (0, 0)


def placed(empty: Board, cells: Iterable[Strip], corner: Cell = (0, 0)) -> Board:
    """Paint the cells from that corner. None may fall outside the board."""
    strips = [(corner[0] + x, corner[1] + y, bits) for x, y, bits in cells]
    checked = strips if empty.bounds else []  # The plane has room for any cell.
    for x, y, bits in checked:
        too_far_left = x < 0 and (-x >= bits.bit_length() or bits & (1 << -x) - 1)
        if too_far_left or not empty.contains(x + bits.bit_length() - 1, y):
            raise JeuvieError(
                "Some cells lie outside the {width} × {height} grid that the file states.",
                width=empty.extent.width,
                height=empty.extent.height,
            )
    return empty.painted(strips)


def generation(digits: str) -> int:
    if len(digits) > 30 or int(digits) > MAX_GENERATIONS:
        raise JeuvieError("A run has at most {most:,} generations.", most=MAX_GENERATIONS)
    return int(digits)

"""Golly's way of stating a rule and its grid, shared by RLE and macrocell."""

from __future__ import annotations

import re
from typing import Callable

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lines import Reading
from jeuvie.formats.patterns.rule_json import Extras
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board, Edges
from jeuvie.model.life.boards.surface import margins_remark, new_board, with_margins
from jeuvie.model.life.patch import Cell, Patch, Strip
from jeuvie.model.life.rules.rule import CONWAY, CUSTOM, MOVING, Rule

_NO_EXTRAS = Extras()


def rule_of(field: str, extras: Extras = _NO_EXTRAS) -> Rule:
    name = field.partition(":")[0].strip()
    if name not in (CUSTOM, MOVING):
        return CONWAY if is_history(field) or not name else Rule.parse(name)
    if extras.rule is None:
        raise JeuvieError("The comments that hold this file's rule are damaged.")
    return extras.rule


def empty_board(field: str, extras: Extras = _NO_EXTRAS) -> Board:
    """From a rule field such as `B3/S23:T40,30`."""
    rule, grid = rule_of(field, extras), field.partition(":")[2]
    if not grid.strip():
        return new_board(edges=Edges.INFINITE, rule=rule)
    match = re.fullmatch(r"([TP])([1-9]\d{0,8})(?:,([1-9]\d{0,8}))?", "".join(grid.upper().split()))
    if not match:
        raise JeuvieError(
            "“{grid}” is a surface of another kind. jeuvie has dead edges (:P), "
            "the torus (:T) and the infinite plane.",
            grid=":" + excerpt(grid),
        )
    edges = Edges.TORUS if match[1] == "T" else Edges.DEAD
    return new_board(int(match[2]), int(match[3] or match[2]), edges, rule).with_luck(extras.luck)


def with_states(
    field: str, extras: Extras, cells: Patch, corner: Callable[[Board], Cell], reading: Reading
) -> Board:
    """On the file's grid, from its `corner`; or within margins if it has none."""
    if field.partition(":")[2].strip():
        empty = empty_board(field, extras)
        return stamped(empty, cells.moved(*corner(empty)))
    cells = cells.trimmed() or cells
    empty = with_margins(cells.rect, rule_of(field, extras)).with_luck(extras.luck)
    reading.remarks.append(margins_remark(empty))
    return empty.stamped(cells.centred_on(*empty.extent.centre))


def stamped(empty: Board, cells: Patch) -> Board:
    """As `placed`, with their states."""
    return placed(empty, cells.strips()).stamped(cells)


def is_history(field: str) -> bool:
    return field.partition(":")[0].strip().lower() in ("lifehistory", "b3/s23history")


def rule_field(board: Board) -> str:
    if board.bounds is None:
        return str(board.rule)
    kind = "T" if board.edges is Edges.TORUS else "P"
    return f"{board.rule}:{kind}{board.bounds.width},{board.bounds.height}"


def origin(board: Board) -> Cell:
    """Where Golly's (0, 0) is: in the middle of a bounded grid."""
    return board.bounds.centre if board.bounds else (0, 0)


def placed(empty: Board, strips: list[Strip]) -> Board:
    """Paint the strips, none of whose cells may fall outside the board."""
    bounds = empty.bounds
    for x, y, bits in strips if bounds else ():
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

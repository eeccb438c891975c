"""Golly's macrocell format: a quadtree, one node a line, down to squares of 8 cells."""

from __future__ import annotations

import re
from functools import lru_cache, reduce
from typing import Sequence, Union

from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import Reading, at_line, unexpected
from jeuvie.formats.patterns import golly, letters, rule_json
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bit_layers import StatePatch, depth_of
from jeuvie.model.life.bits import from_digits, ones, pack, to_digits, unpack
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.infinite import PlaneBoard
from jeuvie.model.life.engine import quadtree
from jeuvie.model.life.engine.quadtree import EMPTY, LEAF_LEVEL, ROW_BYTES, STRIDE, Node
from jeuvie.model.life.patch import MAX_SIDE, Patch, Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule

MAX_LEVEL = 128
MAX_NODES = 250_000
_SQUARE_LEVEL = 3
_SQUARE = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_BRANCH = re.compile(r"\d{1,9}(\s+\d{1,9}){4}", re.ASCII)
_DIGITS = str.maketrans(".*", "01")
_MARKS = str.maketrans("01", ".*")
_Square = Union[int, Node]  # Up to our leaves' size, its bits; above, a node of our quadtree.


def matches(lines: list[str]) -> bool:
    return any(line.lstrip().upper().startswith("[M2]") for line in lines[:20])


def read(lines: list[str], reading: Reading | None = None) -> Run:
    _check_count(len(lines))
    field = next((n[2:] for n in map(str.strip, reversed(lines)) if n[:2].upper() == "#R"), "")
    reading = reading or Reading()
    stated = golly.stated(field, lines)
    if stated.rule.has_states:
        cells, generation = _read_states(lines, stated.rule, reading)
        return Run.of(stated.with_states(cells, golly.origin, reading), 0, generation)
    empty = stated.empty_board()
    plane, generation = _read_plane(lines, 0 if stated.is_history else None, reading)
    if empty.bounds is None:
        return Run.of(plane.with_rule(stated.rule), 0, generation)
    return Run.of(golly.placed(empty, plane.strips(), golly.origin(empty)), 0, generation)


def _read_states(lines: list[str], rule: Rule, reading: Reading) -> tuple[Patch, int]:
    for line in map(str.strip, lines):
        if line.startswith("1 ") and _BRANCH.fullmatch(line):
            highest = max(map(int, line.split()[1:]))
            if highest >= rule.states:
                raise letters.unknown_state(highest, rule)
    found = [_read_plane(lines, bit, reading) for bit in range(depth_of(rule.states))]
    boxes = [plane.box for plane, _ in found if plane.box]
    area = reduce(Rect.union, boxes) if boxes else Rect(0, 0, 1, 1)
    if max(area.width, area.height) > MAX_SIDE:
        raise letters.too_large()
    return StatePatch.of([plane.patch(area) for plane, _ in found]), found[0][1]


def _read_plane(lines: list[str], bit: int | None, reading: Reading) -> tuple[PlaneBoard, int]:
    """The file's cells, and its generation.

    In a file that has states, they are the cells whose state has that bit.
    """
    start = next(i for i, line in enumerate(lines) if matches([line])) + 1
    generation = 0
    nodes: list[tuple[int, _Square]] = [(0, 0)]
    for number, line in enumerate(map(str.strip, lines[start:]), start + 1):
        reading.report(number, len(lines))
        if re.fullmatch(r"#G\s*[0-9]+", line):
            generation = golly.generation(line[2:].strip())
        elif _BRANCH.fullmatch(line):
            nodes.append(_branch(nodes, list(map(int, line.split())), number, bit))
        elif line and _SQUARE.fullmatch(line):
            rows = map(from_digits, line.translate(_DIGITS).split("$"))
            nodes.append((_SQUARE_LEVEL, 0 if bit else pack(rows, ROW_BYTES)))
        elif line and not line.startswith("#"):
            raise unexpected(number, line)
    return _plane(*nodes[-1]), generation


def _check_count(nodes: int) -> None:
    if nodes > MAX_NODES:
        raise JeuvieError("This pattern has more than {most:,} parts.", most=MAX_NODES)


def _branch(
    nodes: list[tuple[int, _Square]], numbers: list[int], line: int, bit: int | None
) -> tuple[int, _Square]:
    level, *children = numbers
    if bit is not None and level == 1:  # The states of four cells.
        cells = zip(children, _quarter_shifts(1))
        return 1, sum((state >> bit & 1) << shift for state, shift in cells)
    if not (_SQUARE_LEVEL if bit is None else 1) < level <= MAX_LEVEL:
        raise at_line(line, Message("a node's level must be from 4 to {most}.", most=MAX_LEVEL))
    if any(child and (child >= len(nodes) or nodes[child][0] != level - 1) for child in children):
        raise at_line(line, Message("a node must be made of earlier nodes, one level below it."))
    parts = [nodes[child][1] for child in children]
    if level > LEAF_LEVEL:
        return level, quadtree.join(*(_as_node(part, level - 1) for part in parts))
    squares = [part for part in parts if isinstance(part, int)]
    return level, sum(bits << shift for bits, shift in zip(squares, _quarter_shifts(level)))


def _quarter_shifts(level: int) -> tuple[int, ...]:
    half = 1 << level - 1
    return 0, half, half * STRIDE, half * STRIDE + half


def _as_node(part: _Square, level: int) -> Node:
    if isinstance(part, Node):
        return part
    return quadtree.leaf(part) if part else EMPTY[level]


def _plane(level: int, root: _Square) -> PlaneBoard:
    """The board of the file's last node, whose south-east quarter starts at (0, 1)."""
    if isinstance(root, Node):
        return PlaneBoard(CONWAY, quadtree.nudged(root, 1))
    half = 1 << level >> 1
    rows = enumerate(quadtree.leaf_rows(quadtree.leaf(root)))
    return PlaneBoard(CONWAY).painted((-half, y - half + 1, row) for y, row in rows)


def write(run: Run) -> str:
    board = run.start
    generation = [f"#G {run.first_generation}"] if run.first_generation else []
    head = ["[M2] (jeuvie)", f"#R {golly.rule_field(board)}", *generation]
    return "\n".join([*head, *rule_json.comments(board), *_nodes(board), ""])


def _nodes(board: Board) -> list[str]:
    """A line for each node, after its parts. A square is followed through all planes at once."""
    numbers: dict[str, int] = {}

    @lru_cache(maxsize=None)
    def number(level: int, planes: tuple[_Square, ...]) -> int:
        if not level:  # A cell stands for its state.
            return sum(1 << bit for bit, cell in enumerate(planes) if cell)
        if all(square in (0, EMPTY.get(level)) for square in planes):
            return 0
        if level == _SQUARE_LEVEL and isinstance(planes[0], int) and not board.rule.has_states:
            rows = (to_digits(row, 8).rstrip("0") for row in unpack(planes[0], ROW_BYTES, 8))
            line = "$".join(rows).rstrip("$").translate(_MARKS) + "$"
        else:
            parts = zip(*(_quarters(square, level) for square in planes))
            line = " ".join(map(str, [level, *(number(level - 1, part) for part in parts)]))
        _check_count(len(numbers) + 100)  # The comments are lines too.
        return numbers.setdefault(line, len(numbers) + 1)

    roots = _roots(board)
    number(roots[0].level, roots)
    return list(numbers)


def _roots(board: Board) -> tuple[Node, ...]:
    """A root for each bit plane, all of one level. Their south-east quarter starts at (0, 1)."""
    if isinstance(board, PlaneBoard):
        return (quadtree.cropped(quadtree.nudged(board.root, -1)),)
    x, y = golly.origin(board)
    planes = board.patch(board.extent).moved(-x, -y - 1).planes()
    roots = [PlaneBoard(CONWAY).painted(plane.strips()).root for plane in planes]
    top = max(root.level for root in roots)
    while any(root.level < top for root in roots):
        roots = [quadtree.padded(root) if root.level < top else root for root in roots]
    return tuple(roots)


def _quarters(square: _Square, level: int) -> Sequence[_Square]:
    if isinstance(square, Node):
        return square.quarters if level > LEAF_LEVEL else _quarters(square.bits, level)
    mask = pack([ones(1 << level - 1)] * (1 << level - 1), ROW_BYTES)
    return [square >> shift & mask for shift in _quarter_shifts(level)]

"""Golly's macrocell format: a quadtree, one node a line, down to squares of 8 cells."""

from __future__ import annotations

import re
from functools import reduce
from itertools import zip_longest
from typing import Sequence

from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import Reading, at_line, unexpected
from jeuvie.formats.patterns import golly, letters, rule_json
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bit_layers import StatePatch, depth_of
from jeuvie.model.life.bits import from_digits, ones, pack, to_digits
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
_DIGITS, _MARKS = str.maketrans(".*", "01"), str.maketrans("01", ".*")


def matches(lines: list[str]) -> bool:
    return any(line.lstrip().upper().startswith("[M2]") for line in lines[:20])


def read(lines: list[str], reading: Reading | None = None) -> Run:
    _check_count(len(lines))
    reading, extras = reading or Reading(), rule_json.read(lines)
    field = next((n[2:] for n in map(str.strip, reversed(lines)) if n[:2].upper() == "#R"), "")
    rule = golly.rule_of(field, extras)
    if not rule.has_states:
        empty = golly.empty_board(field)
        plane, generation = _read_plane(lines, 0 if golly.is_history(field) else None, reading)
        if empty.bounds is None:
            return Run.of(plane.with_rule(rule), 0, generation)
        x, y = golly.origin(empty)
        strips = [(sx + x, sy + y, bits) for sx, sy, bits in plane.strips()]
        return Run.of(golly.placed(empty, strips), 0, generation)
    cells, generation = _read_states(lines, rule, reading)
    return Run.of(golly.with_states(field, extras, cells, golly.origin, reading), 0, generation)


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
    """With its generation. In a file that has states, the cells whose state has that bit."""
    start = next(i for i, line in enumerate(lines) if matches([line])) + 1
    generation = 0
    # Up to our leaves' size a node is its bits; above, it is a node of our quadtree.
    nodes: list[tuple[int, int | Node]] = [(0, 0)]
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
    nodes: list[tuple[int, int | Node]], numbers: list[int], line: int, bit: int | None
) -> tuple[int, int | Node]:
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


def _as_node(part: int | Node, level: int) -> Node:
    return part if isinstance(part, Node) else quadtree.leaf(part) if part else EMPTY[level]


def _plane(level: int, root: int | Node) -> PlaneBoard:
    """The root's south-east quarter starts at (0, 1)."""
    if isinstance(root, Node):
        return PlaneBoard(CONWAY, quadtree.nudged(root, 1))
    half = 1 << level >> 1
    rows = enumerate(quadtree.leaf_rows(quadtree.leaf(root)))
    return PlaneBoard(CONWAY).painted((-half, y - half + 1, row) for y, row in rows)


def write(run: Run) -> str:
    board = run.start
    nodes = _state_nodes(board) if board.rule.has_states else _nodes(board)
    generation = [f"#G {run.first_generation}"] if run.first_generation else []
    head = ["[M2] (jeuvie)", f"#R {golly.rule_field(board)}", *generation]
    return "\n".join([*head, *rule_json.comments(board), *nodes, ""])


def _state_nodes(board: Board) -> list[str]:
    """Level by level, from the cells up: each node is numbered after its parts."""
    x, y = golly.origin(board)
    top = max(2, (max(board.extent[2:]) // 2 + 1).bit_length() + 1)
    half = 1 << top - 1
    left, above = half - x, half - y - 1  # The root's south-east quarter starts at (0, 1).
    rows = [bytes(left) + row for row in letters.value_rows(board)]
    grid: list[Sequence[int]] = [*[b""] * above, *rows]
    numbers: dict[tuple[int, ...], int] = {}

    def numbered(level: int, parts: tuple[int, ...]) -> int:
        _check_count(len(numbers) + 100)
        return numbers.setdefault((level, *parts), len(numbers) + 1) if any(parts) else 0

    for level in range(1, top + 1):
        grid = [
            [
                numbered(level, parts)
                for parts in zip_longest(up[::2], up[1::2], down[::2], down[1::2], fillvalue=0)
            ]
            for up, down in zip_longest(grid[::2], grid[1::2], fillvalue=b"")
        ]
    return [" ".join(map(str, node)) for node in numbers]


def _nodes(board: Board) -> list[str]:
    plane = board
    if not isinstance(plane, PlaneBoard):
        x, y = golly.origin(board)
        plane = PlaneBoard(CONWAY).painted((sx - x, sy - y, b) for sx, sy, b in board.strips())
    numbers: dict[str, int] = {}
    known: dict[Node, int] = {}

    def numbered(line: str) -> int:
        _check_count(len(numbers) + 10)
        return numbers.setdefault(line, len(numbers) + 1)

    def square(bits: int, level: int) -> int:
        if not bits:
            return 0
        if level == _SQUARE_LEVEL:
            rows = (to_digits(bits >> y * STRIDE & 255, 8).rstrip("0") for y in range(8))
            return numbered("$".join(rows).rstrip("$").translate(_MARKS) + "$")
        mask = pack([ones(1 << level - 1)] * (1 << level - 1), ROW_BYTES)
        parts = [square(bits >> shift & mask, level - 1) for shift in _quarter_shifts(level)]
        return numbered(" ".join(map(str, [level, *parts])))

    def node_number(node: Node) -> int:
        if node is EMPTY[node.level] or node.level == LEAF_LEVEL:
            return square(node.bits, LEAF_LEVEL)
        if node not in known:
            parts = map(node_number, node.quarters)
            known[node] = numbered(" ".join(map(str, [node.level, *parts])))
        return known[node]

    node_number(quadtree.cropped(quadtree.nudged(plane.root, -1)))
    return list(numbers)

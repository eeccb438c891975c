"""Golly's macrocell format: a quadtree, one node a line, down to squares of 8 cells."""

from __future__ import annotations

import re

from jeuvie.errors import JeuvieError
from jeuvie.formats import golly
from jeuvie.formats.lines import at_line, unexpected
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life import quadtree
from jeuvie.model.life.bits import from_digits, ones, pack, to_digits
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.plane import PlaneBoard
from jeuvie.model.life.quadtree import EMPTY, LEAF_LEVEL, ROW_BYTES, STRIDE, Node
from jeuvie.model.life.rule import CONWAY

MAX_LEVEL = 128
MAX_NODES = 250_000
_SQUARE_LEVEL = 3
_SQUARE = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_BRANCH = re.compile(r"\d{1,9}(\s+\d{1,9}){4}", re.ASCII)
_DIGITS, _MARKS = str.maketrans(".*", "01"), str.maketrans("01", ".*")


def matches(lines: list[str]) -> bool:
    return any(line.lstrip().upper().startswith("[M2]") for line in lines[:20])


def read(lines: list[str], progress: Progress = None) -> Run:
    _check_count(len(lines))
    start = next(i for i, line in enumerate(lines) if matches([line])) + 1
    empty, generation, has_states = golly.empty_board(""), 0, False
    # Up to our leaves' size a node is its bits; above, it is a node of our quadtree.
    nodes: list[tuple[int, int | Node]] = [(0, 0)]
    for number, line in enumerate(map(str.strip, lines[start:]), start + 1):
        if progress:
            progress(number, len(lines))
        if line[:2].upper() == "#R":
            empty, has_states = golly.empty_board(line[2:]), golly.is_history(line[2:])
        elif re.fullmatch(r"#G\s*[0-9]+", line):
            generation = golly.generation(line[2:].strip())
        elif _BRANCH.fullmatch(line):
            nodes.append(_branch(nodes, list(map(int, line.split())), number, has_states))
        elif line and _SQUARE.fullmatch(line):
            rows = map(from_digits, line.translate(_DIGITS).split("$"))
            nodes.append((_SQUARE_LEVEL, pack(rows, ROW_BYTES)))
        elif line and not line.startswith("#"):
            raise unexpected(number, line)
    plane = _plane(*nodes[-1])
    if empty.bounds is None:
        return Run.of(plane.with_rule(empty.rule), 0, generation)
    x, y = golly.origin(empty)
    strips = [(sx + x, sy + y, bits) for sx, sy, bits in plane.strips()]
    return Run.of(golly.placed(empty, strips), 0, generation)


def _check_count(nodes: int) -> None:
    if nodes > MAX_NODES:
        raise JeuvieError("This pattern has more than {most:,} parts.", most=MAX_NODES)


def _branch(
    nodes: list[tuple[int, int | Node]], numbers: list[int], line: int, has_states: bool
) -> tuple[int, int | Node]:
    level, *children = numbers
    if has_states and level == 1:  # Four cells, of which the odd states are alive.
        return 1, sum((state & 1) << shift for state, shift in zip(children, _quarter_shifts(1)))
    if not (1 if has_states else _SQUARE_LEVEL) < level <= MAX_LEVEL:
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
    board = plane = run.start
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
    generation = [f"#G {run.first_generation}"] if run.first_generation else []
    return "\n".join(["[M2] (jeuvie)", f"#R {golly.rule_field(board)}", *generation, *numbers, ""])

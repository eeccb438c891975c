"""HashLife: the future of a node's centre depends on that node alone, so it is computed once."""

from __future__ import annotations

import gc
from contextlib import contextmanager
from functools import lru_cache
from typing import Callable, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.model import quadtree
from jeuvie.model.bits import ones, pack
from jeuvie.model.circuit import circuit_of
from jeuvie.model.kernel import Progress
from jeuvie.model.quadtree import EMPTY, LEAF, LEAF_LEVEL, LEAF_MASK, STRIDE, Node, join, leaf
from jeuvie.model.rule import Rule

_LOWER_HALF = LEAF * STRIDE
_BLOCK = (1 << 2 * _LOWER_HALF) - 1
_DIAGONAL = STRIDE + 1
_TO_CENTRE = LEAF // 2 * _DIAGONAL
_BLOCKS_BETWEEN_REPORTS = 64
_STAGE = 4  # Generations. The commonest periods, 1 and 2, divide it.


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nodes form no cycles, yet Python would scan them all again and again as they pile up."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def advance(root: Node, rule: Rule, generations: int, progress: Progress) -> Node:
    """`root`, centred on the origin, that many generations later."""
    done = 0

    def report() -> None:
        quadtree.bound_caches()
        if progress:
            progress(done, generations)

    while done < generations:
        report()
        left = generations - done
        # The kernel does any short remainder in one pass; longer leaps are powers of two.
        leap = left if left <= LEAF // 2 else 1 << left.bit_length() - 1
        if root.level >= quadtree.MAX_LEVEL:
            raise JeuvieError("The pattern has spread too far to be followed.")
        # Cells move at most one square a generation: leave them room on every side.
        root = quadtree.padded(quadtree.padded(root))
        while 1 << root.level - 3 < leap:
            root = quadtree.padded(root)
        root = quadtree.cropped(_stepper(rule, leap, report)(root))
        done += leap
    return root


def _stepper(rule: Rule, leap: int, report: Callable[[], None]) -> Callable[[Node], Node]:
    """The function from a node to its centre, `leap` generations later.

    A node too small for that leap goes as far as it can see: a quarter of its side.
    """
    circuit = circuit_of(rule)
    # Those full-speed results serve every leap, so they are remembered apart.
    at_full_speed = quadtree.futures.setdefault((rule, None), {})
    at_this_leap = quadtree.futures.setdefault((rule, leap), {})
    last_full_speed_level = leap.bit_length() + 1
    stages = _stages(min(leap, LEAF // 2))
    blocks = 0

    def future(node: Node) -> Node:
        level = node.level
        full_speed = level <= last_full_speed_level
        known = at_full_speed if full_speed else at_this_leap
        result = known.get(node)
        if result is None:
            if node is EMPTY[level]:
                result = EMPTY[level - 1]
            elif level == LEAF_LEVEL + 1:
                result = step_block(node)
            else:
                result = step_branch(node, future if full_speed else _centre)
            known[node] = result
        return result

    def step_branch(node: Node, first_half: Callable[[Node], Node]) -> Node:
        """Nine overlapping squares go half the way (or stay), then the four they make go on."""
        nw, ne, sw, se = node.nw, node.ne, node.sw, node.se
        north = first_half(join(nw.ne, ne.nw, nw.se, ne.sw))
        west = first_half(join(nw.sw, nw.se, sw.nw, sw.ne))
        middle = first_half(join(nw.se, ne.sw, sw.ne, se.nw))
        east = first_half(join(ne.sw, ne.se, se.nw, se.ne))
        south = first_half(join(sw.ne, se.nw, sw.se, se.sw))
        return join(
            future(join(first_half(nw), north, west, middle)),
            future(join(north, first_half(ne), middle, east)),
            future(join(west, middle, first_half(sw), south)),
            future(join(middle, east, south, first_half(se))),
        )

    def step_block(node: Node) -> Node:
        """No edge is masked: the errors that creep in, a cell a step, never reach the centre."""
        nonlocal blocks
        blocks += 1
        if not blocks % _BLOCKS_BETWEEN_REPORTS:
            report()
            # `report` may have emptied the caches; they must stay counted.
            quadtree.futures[rule, None] = at_full_speed
            quadtree.futures[rule, leap] = at_this_leap
        alive, settled = _block(node), False
        for steps, spoilt, sound in stages:
            before = alive
            # What came back unchanged from one whole stage will do so from the next.
            for _ in range(steps % _STAGE if settled else steps):
                west, east = alive << 1, alive >> 1
                beside1, beside2 = west ^ east, west & east
                row1, row2 = beside1 ^ alive, beside2 ^ beside1 & alive
                above1, above2 = row1 << STRIDE, row2 << STRIDE
                below1, below2 = row1 >> STRIDE, row2 >> STRIDE
                alive = circuit(alive, beside1, beside2, above1, above2, below1, below2, _BLOCK)
            alive = alive >> spoilt & sound
            settled = alive == before >> spoilt & sound
        return leaf(alive)

    return future


@lru_cache(maxsize=None)
def _stages(generations: int) -> list[tuple[int, int, int]]:
    """(steps, then a shift and a mask). Dropping the spoilt rim on the way shortens the integer."""
    stages, rim = [], 0
    while generations - rim > _STAGE:
        rim += _STAGE
        side = 2 * (LEAF - rim)
        stages.append((_STAGE, _STAGE * _DIAGONAL, pack([ones(side)] * side, quadtree.ROW_BYTES)))
    return [*stages, (generations - rim, _TO_CENTRE - rim * _DIAGONAL, LEAF_MASK)]


def _block(node: Node) -> int:
    north, south = node.nw.bits | node.ne.bits << LEAF, node.sw.bits | node.se.bits << LEAF
    return north | south << _LOWER_HALF


def _centre(node: Node) -> Node:
    if node.level == LEAF_LEVEL + 1:
        return leaf(_block(node) >> _TO_CENTRE & LEAF_MASK)
    return quadtree.centre(node)

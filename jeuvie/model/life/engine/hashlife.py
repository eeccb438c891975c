"""HashLife: the future of a node's centre depends on that node alone, so it is computed once."""

from __future__ import annotations

import gc
import threading
from contextlib import contextmanager
from functools import lru_cache
from typing import Callable, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bits import ones, pack
from jeuvie.model.life.engine import quadtree
from jeuvie.model.life.engine.block import DIAGONAL, FORESIGHT, LOWER_HALF, TO_CENTRE, block_stepper
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.engine.quadtree import (
    EMPTY,
    LEAF,
    LEAF_LEVEL,
    LEAF_MASK,
    Node,
    join,
    leaf,
)
from jeuvie.model.life.rules.rule import Rule

# Squares are passed as their four quarters: most are only looked up, and never need a node.
_ToCentre = Callable[[Node, Node, Node, Node], Node]

_BLOCKS_BETWEEN_REPORTS = 64
_STAGE = 4  # Generations. The commonest periods, 1 and 2, divide it.


class _CollectorPause:
    """Turns Python's garbage collector off during a leap.

    Nodes form no cycles, yet it would scan them all again and again as they pile up.
    """

    def __init__(self) -> None:
        self._lock, self._users, self._was_enabled = threading.Lock(), 0, False

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:  # Counted, as threads do not leave in the order they came.
            if not self._users:
                self._was_enabled = gc.isenabled()
                gc.disable()
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users and self._was_enabled:
                    gc.enable()


_collector_pause = _CollectorPause()


@_collector_pause.held()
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
        leap = left if left <= FORESIGHT else 1 << left.bit_length() - 1
        if root.level >= quadtree.MAX_LEVEL:
            raise JeuvieError("The pattern has spread too far to be followed.")
        # Cells move at most one square a generation: leave them room on every side.
        root = quadtree.padded(quadtree.padded(root))
        while 1 << root.level - 3 < leap:
            root = quadtree.padded(root)
        root = quadtree.cropped(_stepper(rule, leap, report)(*root.quarters))
        done += leap
    return root


def _stepper(rule: Rule, leap: int, report: Callable[[], None]) -> _ToCentre:
    """The function from a square to its centre, `leap` generations later.

    A square too small for that leap goes as far as it can see: a quarter of its side.
    """
    step = block_stepper(rule)
    # Those full-speed results serve every leap, so they are remembered apart.
    at_full_speed = quadtree.futures.setdefault((rule, None), {})
    at_this_leap = quadtree.futures.setdefault((rule, leap), {})
    last_full_speed_level = leap.bit_length()
    stages = _stages(min(leap, FORESIGHT))
    blocks = 0

    def future(nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        key, level = (nw, ne, sw, se), nw.level
        full_speed = level <= last_full_speed_level
        known = at_full_speed if full_speed else at_this_leap
        result = known.get(key)
        if result is None:
            if nw is ne is sw is se is EMPTY[level]:
                result = nw
            elif level == LEAF_LEVEL:
                result = step_block(_block(nw, ne, sw, se))
            else:
                result = step_branch(nw, ne, sw, se, future if full_speed else _centre)
            known[key] = result
        return result

    def step_branch(nw: Node, ne: Node, sw: Node, se: Node, first_half: _ToCentre) -> Node:
        """Nine overlapping squares go half the way (or stay), then the four they make go on."""
        north = first_half(nw.ne, ne.nw, nw.se, ne.sw)
        west = first_half(nw.sw, nw.se, sw.nw, sw.ne)
        middle = first_half(nw.se, ne.sw, sw.ne, se.nw)
        east = first_half(ne.sw, ne.se, se.nw, se.ne)
        south = first_half(sw.ne, se.nw, sw.se, se.sw)
        return join(
            future(first_half(nw.nw, nw.ne, nw.sw, nw.se), north, west, middle),
            future(north, first_half(ne.nw, ne.ne, ne.sw, ne.se), middle, east),
            future(west, middle, first_half(sw.nw, sw.ne, sw.sw, sw.se), south),
            future(middle, east, south, first_half(se.nw, se.ne, se.sw, se.se)),
        )

    def step_block(alive: int) -> Node:
        nonlocal blocks
        blocks += 1
        if not blocks % _BLOCKS_BETWEEN_REPORTS:
            report()
            # `report` may have emptied the caches; they must stay counted.
            quadtree.futures[rule, None] = at_full_speed
            quadtree.futures[rule, leap] = at_this_leap
        settled = False
        for steps, spoilt, sound in stages:
            before = alive
            # What came back unchanged from one whole stage will do so from the next.
            alive = step(alive, steps % _STAGE if settled else steps) >> spoilt & sound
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
        stages.append((_STAGE, _STAGE * DIAGONAL, pack([ones(side)] * side, quadtree.ROW_BYTES)))
    return [*stages, (generations - rim, TO_CENTRE - rim * DIAGONAL, LEAF_MASK)]


def _block(nw: Node, ne: Node, sw: Node, se: Node) -> int:
    return nw.bits | ne.bits << LEAF | (sw.bits | se.bits << LEAF) << LOWER_HALF


def _centre(nw: Node, ne: Node, sw: Node, se: Node) -> Node:
    if nw.level == LEAF_LEVEL:
        return leaf(_block(nw, ne, sw, se) >> TO_CENTRE & LEAF_MASK)
    return join(nw.se, ne.sw, sw.ne, se.nw)

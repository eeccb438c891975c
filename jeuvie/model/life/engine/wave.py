"""The generations of a table of digits: the digits stay, and a selection spreads over them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from jeuvie.model.life.bit_layers import Planes, in_state, occupied
from jeuvie.model.life.bits import count_bits
from jeuvie.model.life.engine.kernel import Layout, Progress
from jeuvie.model.life.rules.rule import Spread
from jeuvie.model.life.rules.table import EIGHT

_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))  # In the order of the exercise's model answer.


class Visit(NamedTuple):
    """One step of a search that goes cell by cell. A cell is an integer with its one bit set."""

    cell: int
    selected: int
    waiting: tuple[int, ...]  # The queue from its head, or the stack from its top.


def advance(
    planes: Planes, layout: Layout, spread: Spread, steps: int, progress: Progress = None
) -> tuple[Planes, int]:
    """The table after that many steps, and how many of them changed anything."""
    *digits, selected, start = planes
    done = 0
    if spread.is_cell_by_cell:
        ahead = visits_from(planes, layout, spread)[: steps + 1]
        selected, done = (ahead[-1].selected, len(ahead) - 1) if ahead else (selected, 0)
        return (*digits, selected, start), done
    while done < steps:
        if progress:
            progress(done, steps)
        grow = _opened if spread is Spread.MINES else _grown
        before, selected = selected, selected | grow(tuple(digits), selected, layout)
        if selected == before:
            break
        done += 1
    return (*digits, selected, start), done


def _grown(digits: Planes, selected: int, layout: Layout) -> int:
    """The cells that share a side with a selected cell of their own value."""
    return occupied(
        layout.towards(*side, selected) & ~occupied(p ^ layout.towards(*side, p) for p in digits)
        for side in _SIDES
    )


def _opened(digits: Planes, selected: int, layout: Layout) -> int:
    """All that surrounds an open cell with no mine around it."""

    def around(cells: int) -> int:
        return cells | occupied(layout.towards(*way, cells) for way in EIGHT)

    return around(selected & ~around(occupied(digits)))


def visits_from(planes: Planes, layout: Layout, spread: Spread) -> list[Visit]:
    """From the one that the board is at: each selects one cell, so their number tells which."""
    *digits, selected, start = planes
    start = start & selected or selected
    if not start:
        return []
    start &= -start
    value = sum(1 << place for place, plane in enumerate(digits) if plane & start)
    visits = _visits(in_state(tuple(digits), value, layout.full), start, layout, spread)
    return visits[count_bits(selected) - 1 :]


@lru_cache(maxsize=4)
def _visits(like: int, start: int, layout: Layout, spread: Spread) -> list[Visit]:
    def unseen_beside(cell: int, seen: int) -> list[int]:
        beside = (layout.towards(-dx, -dy, cell) & like & ~seen for dx, dy in _SIDES)
        return list(dict.fromkeys(filter(None, beside)))

    visits: list[Visit] = []
    selected, waiting = 0, [start]
    if spread is Spread.BREADTH:
        while waiting:
            cell = waiting.pop(0)
            selected |= cell
            waiting += unseen_beside(cell, selected | occupied(waiting))
            visits.append(Visit(cell, selected, tuple(waiting)))
        return visits
    # The stack is that of a recursive function: the way back to the start.
    while waiting:
        if not waiting[0] & selected:
            selected |= waiting[0]
            visits.append(Visit(waiting[0], selected, tuple(waiting)))
        onward = unseen_beside(waiting[0], selected)
        waiting = [onward[0], *waiting] if onward else waiting[1:]
    return visits

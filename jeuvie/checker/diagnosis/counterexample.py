"""The smallest board that shows a program to be wrong."""

from __future__ import annotations

import time

from jeuvie.checker.boards import Cells, Size, moved, samples, smallest
from jeuvie.checker.diagnosis.expecting import expected
from jeuvie.checker.diagnosis.judging import GENERATIONS, OF_THE_EDGES, Finding, Judge
from jeuvie.checker.process.guard import FAILURES
from jeuvie.checker.report import Example

_SECONDS = 1.5
_SQUARES, _OBLONGS = [(3, 3), (4, 4), (5, 5)], [(4, 3), (3, 4), (5, 4), (4, 5)]
_LARGEST_SHOWN = 16


def counterexample(judge: Judge, found: Finding) -> tuple[Example, int] | None:
    """Also the generation at which it goes wrong."""
    deadline = time.process_time() + _SECONDS
    crashes, states = found.error is not None, judge.rule.states
    # Unless the edges are the fault, the board must show it whichever edges were meant.
    allowed = [found.edges] if found.cause in OF_THE_EDGES else [found.edges, "dead", "torus"]

    def fault(cells: Cells, size: Size, depth: int) -> tuple[int, Cells, Cells | None] | None:
        try:
            steps = judge.steps(found.entry, cells, size, depth)
        except FAILURES:
            return (1, cells, None) if crashes else None
        for generation, (before, after) in enumerate(steps, 1):
            if all(after != expected(before, after, size, judge.rule, edges) for edges in allowed):
                return generation, before, after
        return None

    def search(size: Size, depth: int) -> Cells | None:
        def fails(cells: Cells) -> bool:
            return time.process_time() < deadline and fault(cells, size, depth) is not None

        if max(size) <= 6:
            return smallest(fails, size, states)
        corner = smallest(fails, (5, 5), states) if min(size) >= 5 else None
        return corner if corner is not None else smallest(fails, size, states)

    smaller = _OBLONGS if found.cause == "square-only" else _SQUARES
    smaller = [(5, 1), (7, 1)] if found.size[1] == 1 else smaller
    if found.entry.size or found.entry.guessed and not found.entry.square:
        smaller = []
    tries = [(size, depth) for depth in (1, GENERATIONS) for size in (*smaller, found.size)]
    starts = ((search(size, depth), size, depth) for size, depth in tries)
    unreduced = ((cells, found.size, GENERATIONS) for cells in samples(found.size, 12, states))
    for group in (starts, unreduced):
        for cells, size, depth in group:
            shown = None if cells is None else fault(cells, size, depth)
            if shown:
                return _example(judge, found, size, shown[1], shown[2]), shown[0]
    return None


def _example(judge: Judge, found: Finding, size: Size, start: Cells, got: Cells | None) -> Example:
    due = expected(start, got or frozenset(), size, judge.rule, found.edges)
    used = start.union(due, got or ())
    left, top = (min([0, *(cell[axis] for cell in used)]) for axis in (0, 1))
    right, bottom = (max([1, *(cell[axis] for cell in used)]) + 1 for axis in (0, 1))
    if found.edges == "infinite":
        size = right - left, bottom - top
    elif max(size) > _LARGEST_SHOWN and found.edges != "torus":  # The rest is empty.
        size = min(size[0], right + 1), min(size[1], bottom + 1)
    start, due = moved(start, -left, -top), moved(due, -left, -top)
    return Example.of(size, start, due, got and moved(got, -left, -top), judge.rule, found.edges)

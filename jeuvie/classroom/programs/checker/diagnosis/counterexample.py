"""The smallest board that shows a program to be wrong."""

from __future__ import annotations

import time
from functools import partial
from itertools import chain

from jeuvie.classroom.programs.checker.boards import CellStates, Size, samples, smallest
from jeuvie.classroom.programs.checker.diagnosis.expecting import expected
from jeuvie.classroom.programs.checker.diagnosis.judging import (
    GENERATIONS,
    OF_THE_EDGES,
    Finding,
    StepJudge,
)
from jeuvie.classroom.programs.checker.process.guard import FAILURES
from jeuvie.classroom.programs.checker.report import Example
from jeuvie.model.life.rules.rule import Rule

_SECONDS = 1.5
_SQUARES = [(3, 3), (4, 4), (5, 5)]
_OBLONGS = [(4, 3), (3, 4), (5, 4), (4, 5)]
_LARGEST_SHOWN = 16


def counterexample(judge: StepJudge, found: Finding) -> tuple[Example, int] | None:
    """Also the generation at which it goes wrong."""
    deadline = time.process_time() + _SECONDS
    rule = judge.rule
    # Unless the edges are the fault, the board must show it whichever edges were meant.
    allowed = [found.edges] if found.cause in OF_THE_EDGES else [found.edges, "dead", "torus"]

    def fault(cells: CellStates, depth: int) -> tuple[Example, int] | None:
        try:
            steps = judge.steps(found.entry, cells, depth)
        except FAILURES:
            return (_example(rule, found.edges, cells, None), 1) if found.error else None
        for generation, (before, after) in enumerate(steps, 1):
            if all(after != expected(before, after, rule, edges) for edges in allowed):
                return _example(rule, found.edges, before, after), generation
        return None

    def search(size: Size, depth: int) -> tuple[Example, int] | None:
        def fails(cells: CellStates) -> bool:
            return time.process_time() < deadline and bool(fault(cells.resized(size), depth))

        # A large board is first tried with cells in its corner alone.
        is_large = max(size) > 6 and min(size) >= 5
        areas = [(5, 5), size] if is_large else [size]
        for area in areas:
            if (cells := smallest(fails, area, rule.states)) is not None:
                return fault(cells.resized(size), depth)
        return None

    smaller = _OBLONGS if found.cause == "square-only" else _SQUARES
    smaller = [(5, 1), (7, 1)] if found.size[1] == 1 else smaller
    if found.entry.size or found.entry.guessed and not found.entry.square:
        smaller = []
    reduced = (search(size, depth) for depth in (1, GENERATIONS) for size in (*smaller, found.size))
    unreduced = (fault(cells, GENERATIONS) for cells in samples(found.size, 12, rule.states))
    return next(filter(None, chain(reduced, unreduced)), None)


def _example(rule: Rule, edges: str, start: CellStates, got: CellStates | None) -> Example:
    size = start.size
    due = expected(start, got or CellStates(start.size), rule, edges)
    used = [*start, *due, *(got or ())]
    left, top = (min([0, *(cell[axis] for cell in used)]) for axis in (0, 1))
    right, bottom = (max([1, *(cell[axis] for cell in used)]) + 1 for axis in (0, 1))
    if edges == "infinite":
        size = right - left, bottom - top
    elif max(size) > _LARGEST_SHOWN and edges != "torus":  # The rest is empty.
        size = min(size[0], right + 1), min(size[1], bottom + 1)
    framed = partial(CellStates.resized, size=size, dx=-left, dy=-top)
    return Example.of(framed(start), framed(due), None if got is None else framed(got), rule, edges)

"""Try one entry point on many boards, and say what that shows."""

from __future__ import annotations

import math
import random
from itertools import islice
from typing import Iterator, NamedTuple

from jeuvie.classroom.programs.checker.boards import (
    EDGES,
    NEGATIVE_INDEX,
    CellStates,
    Size,
    Steps,
    changes,
    every_cell,
    samples,
)
from jeuvie.classroom.programs.checker.diagnosis.expecting import (
    expected,
    is_symmetric,
    shows_every_sentence,
)
from jeuvie.classroom.programs.checker.diagnosis.known_mistakes import (
    core,
    follows,
    is_in_place,
    known_mistake,
)
from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.classroom.programs.checker.process.guard import Guard
from jeuvie.classroom.programs.checker.report import RIGHT, UNKNOWN, WRONG
from jeuvie.model.life.rules.rule import Rule

GENERATIONS = 3  # A second buffer that becomes the first only goes wrong from the second step on.
OF_THE_EDGES = ("square-only", "edges", NEGATIVE_INDEX)
_MOST_AT_ONCE = 20
_ROW = (23, 1)
_SQUARE = (9, 9)
_OBLONGS = ((10, 7), (6, 11))
_SMALLEST = (4, 4)  # Nothing less is taken for a board.
_CELLS_TRIED = 800
_CELLS_FOR_A_TABLE = 20_000  # A table has up to 512 cases.


class Finding(NamedTuple):
    """What came of trying one entry point."""

    entry: EntryPoint
    status: str
    size: Size
    edges: str = "dead"
    cause: str = ""
    likeness: float = 0  # To the real game, from 0 to 1.
    error: BaseException | None = None
    empties: bool = False  # It left nothing of the first board that was tried.


def _boards(size: Size, cells: int, states: int) -> list[CellStates]:
    """With the rare counts too: lone cells, and live or dead ones among eight."""
    sparse = CellStates.made(size, lambda cell: cell[0] % 3 == cell[1] % 4 == 2)
    crowded = CellStates.made(size, lambda cell: cell not in sparse)
    return [*samples(size, max(3, cells // math.prod(size)), states), sparse, crowded]


class StepJudge:
    """Holds the boards that an entry point gives against those of the rule."""

    def __init__(self, guard: Guard, rule: Rule, squares_only: bool = False) -> None:
        self._guard = guard
        self.rule = rule
        self._squares_only = squares_only
        self._seed = 0
        self._best = 0.0
        self._studied: dict[object, Finding] = {}

    def generations(
        self, entry: EntryPoint, cells: CellStates
    ) -> Iterator[tuple[CellStates, CellStates]]:
        """Each board with the program's next one, for as long as they are asked for."""
        random.seed(self._seed)
        run = entry.run(cells)
        seconds = 2.7 if entry.driven else 0.7
        while True:
            with self._guard.limited(seconds + math.prod(cells.size) / 4000):
                after = next(run)
            yield cells, after
            cells = after

    def steps(self, entry: EntryPoint, cells: CellStates, count: int = 1) -> Steps:
        return list(islice(self.generations(entry, cells), count))

    def _likeness(self, steps: Steps, edges: str) -> float:
        pairs = [(expected(before, after, self.rule, edges), after) for before, after in steps]
        either = sum(len({*right, *after}) for right, after in pairs)
        faults = sum(len(right.differing(after)) for right, after in pairs)
        return 1 - faults / either if either else 1

    def _edges(self, starts: Steps, size: Size) -> str:
        """Even a wrong program shows which edges it means."""
        for edges in EDGES:
            if self._likeness(starts, edges) == 1:
                return edges
        board = set(every_cell(size))
        border = board.difference(every_cell(size, margin=1))
        if any(after.keys() - board for _, after in starts):
            return "infinite"
        if any(after != before for before, after in starts) and any(a for _, a in starts):
            if all(border.isdisjoint(before.differing(after)) for before, after in starts):
                return "frozen"
            if all(border.isdisjoint(after) for _, after in starts):
                return "cleared"
        dead, torus = (self._likeness(starts, edges) for edges in ("dead", "torus"))
        return "torus" if torus > dead + 0.03 else "dead"

    def finding(self, entry: EntryPoint) -> Finding:
        """Raises what the program raises."""
        size = entry.size or (_ROW if self.rule.is_of_one_row else _SQUARE)
        first = samples(size, 2, self.rule.states)[1]
        opening = tuple(self.steps(entry, first, 2))
        is_due = not self.rule.has_chance and opening[0][1] == first.following(self.rule)
        if opening[0][1] in (first, CellStates(size)) and not (is_due or entry.trusted):
            return Finding(entry, UNKNOWN, size, empties=not opening[0][1])
        if self.rule.has_states and not entry.trusted:
            # Of the many ways to number them, most are soon seen to be off.
            likeness = self._likeness(opening[:1], "dead")
            self._best = max(self._best, likeness)
            if likeness < self._best and not follows(opening[:1], self.rule):
                return Finding(entry, UNKNOWN, size)
        # Many ways differ only in a call that changes nothing: one mistake is studied once.
        key = opening, entry.guessed, entry.trusted
        if key in self._studied:
            return self._studied[key]._replace(entry=entry)
        cells = _CELLS_TRIED
        if not self.rule.is_life_like and follows(opening, self.rule):
            cells = _CELLS_FOR_A_TABLE if self.rule.table else 4 * _CELLS_TRIED
        found = self._study(entry, size, cells)
        if all(self._likeness(opening, edges) < 1 for edges in EDGES):
            self._studied[key] = found
        return found

    def _study(self, entry: EntryPoint, size: Size, cells_tried: int) -> Finding:
        boards = _boards(size, cells_tried, self.rule.states)
        runs = [self.steps(entry, cells, GENERATIONS) for cells in boards[:3]]
        runs += [self.steps(entry, cells) for cells in boards[3:]]
        steps = [step for run in runs for step in run]
        starts = [run[0] for run in runs]
        edges = self._edges(starts, size)
        found = Finding(entry, UNKNOWN, size, edges, likeness=self._likeness(steps, edges))
        if found.likeness == 1:
            return self._on_oblongs(found) if shows_every_sentence(steps, self.rule) else found
        if self._likeness(starts, edges) == 1:
            later = [step for run in runs for step in run[1:]]
            cause = "in-place" if is_in_place(later, self.rule) else ""
        else:
            cause = known_mistake(starts, self.rule)
            if cause == NEGATIVE_INDEX:
                found = found._replace(edges="dead")
            elif not entry.guessed and follows(starts, self.rule):
                cause = "edges" if self._is_lopsided(entry, starts) else ""
        return found._replace(status=WRONG if cause or entry.trusted else UNKNOWN, cause=cause)

    def is_plainly_wrong(self, found: Finding, may_be_half: bool) -> bool:
        """Whether a step that shows no known mistake is wrong, and not merely misused by us."""
        entry = found.entry
        size = found.size
        rule = self.rule
        boards = _boards(size, 4 * _CELLS_TRIED, rule.states)
        steps = [self.steps(entry, cells)[0] for cells in boards]
        real = [(before, expected(before, after, rule)) for before, after in steps]
        lacking = changes(real) - changes(steps)
        # It may only list births, or mark deaths for later; or the rest may be done elsewhere.
        if lacking and (may_be_half or rule.is_life_like and lacking != {(0, 1)}):
            return False
        if not rule.has_chance and (self._varies(entry, steps) or self._leaps(*steps[1])):
            return False
        faults = {cell for (_, a), (_, b) in zip(real, steps) for cell in a.differing(b)}
        if size == _SMALLEST and not entry.guessed:
            return not faults.isdisjoint(core(size))
        # If it is right in one quarter, it may only be meant for a smaller board.
        quarters = {cell: (2 * cell[0] < size[0], 2 * cell[1] < size[1]) for cell in core(size)}
        return {quarters[cell] for cell in faults if cell in quarters} == set(quarters.values())

    def kills_everything(self, found: Finding) -> bool:
        """Whether it leaves nothing of any board, though the rule does."""
        boards = _boards(found.size, _CELLS_TRIED, self.rule.states)
        steps = [self.steps(found.entry, cells)[0] for cells in boards]
        is_due = any(expected(before, after, self.rule) for before, after in steps)
        return is_due and not any(after for _, after in steps)

    def _varies(self, entry: EntryPoint, steps: Steps) -> bool:
        """Whether it depends on chance, or on something besides the board."""
        self._seed += 1
        return any(self.steps(entry, a) != [(a, b)] for a, b in steps[2::-1])

    def _leaps(self, before: CellStates, after: CellStates) -> bool:
        """Whether it makes several generations at a time."""
        for edges in EDGES:
            later = before.following(self.rule, edges)
            for _ in range(_MOST_AT_ONCE):
                if after and (later := later.following(self.rule, edges)) == after:
                    return True
        return False

    def _is_lopsided(self, entry: EntryPoint, starts: Steps) -> bool:
        """Edges that we do not know may be meant, but not if opposite ones differ."""
        differs = (self.steps(entry, a.turned())[0][1] != b.turned() for a, b in starts)
        return (
            not self.rule.has_chance and is_symmetric(self.rule, CellStates.turned) and any(differs)
        )

    def _on_oblongs(self, found: Finding) -> Finding:
        entry = found.entry
        has_one_shape = entry.size or entry.square or self._squares_only or found.size == _ROW
        on_squares = found._replace(status=RIGHT, entry=entry._replace(square=True))
        if has_one_shape:
            return found._replace(status=RIGHT)
        for size in _OBLONGS:
            wrong = found._replace(status=WRONG, size=size, cause="square-only")
            try:
                boards = samples(size, 2, self.rule.states)
                steps = [step for cells in boards for step in self.steps(entry, cells, 2)]
            except (AssertionError, ValueError):  # It says itself that it takes squares alone.
                steps = []
            except (IndexError, Unreadable) as error:
                return on_squares if entry.for_squares else wrong._replace(error=error)
            if all(before == after for before, after in steps):  # It declines them.
                return on_squares
            if self._likeness(steps, found.edges) < 1:
                return on_squares if entry.for_squares else wrong
        return found._replace(status=RIGHT)

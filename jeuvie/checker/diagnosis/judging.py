"""Try one entry point on many boards, and say what that shows."""

from __future__ import annotations

import random
from functools import partial
from itertools import islice
from typing import Iterator, NamedTuple

from jeuvie.checker.boards import (
    EDGES,
    NEGATIVE_INDEX,
    Cells,
    Size,
    Steps,
    changes,
    differing,
    every_cell,
    following,
    samples,
    states_in,
    with_states,
    within,
)
from jeuvie.checker.diagnosis.expecting import expected, is_symmetric, shows_every_sentence
from jeuvie.checker.diagnosis.known_mistakes import core, follows, is_in_place, known_mistake
from jeuvie.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.checker.process.guard import Guard
from jeuvie.checker.report import RIGHT, UNKNOWN, WRONG
from jeuvie.model.life.rules.rule import Rule

GENERATIONS = 3  # A second buffer that becomes the first only goes wrong from the second step on.
OF_THE_EDGES = ("square-only", "edges", NEGATIVE_INDEX)
_MOST_AT_ONCE = 20
_ROW, _SQUARE, _OBLONGS = (23, 1), (9, 9), ((10, 7), (6, 11))
_CELLS_TRIED, _CELLS_FOR_A_TABLE = 800, 20_000  # A table has up to 512 cases.


class Finding(NamedTuple):
    entry: EntryPoint
    status: str
    size: Size
    edges: str = "dead"
    cause: str = ""
    likeness: float = 0  # To the real game, from 0 to 1.
    error: BaseException | None = None


def _boards(size: Size, cells: int, states: int) -> list[Cells]:
    """With the rare counts too: lone cells, and live or dead ones among eight."""
    every = every_cell(size)
    sparse = frozenset((x, y) for x, y in every if x % 3 == y % 4 == 2)
    return [*samples(size, max(3, cells // len(every)), states), sparse, frozenset(every) - sparse]


class Judge:
    def __init__(self, guard: Guard, rule: Rule, squares_only: bool = False) -> None:
        self._guard, self.rule, self._squares_only = guard, rule, squares_only
        self._seed, self._best = 0, 0.0
        self._studied: dict[object, Finding] = {}

    def generations(
        self, entry: EntryPoint, cells: Cells, size: Size
    ) -> Iterator[tuple[Cells, Cells]]:
        """Each board with the program's next one, for as long as they are asked for."""
        random.seed(self._seed)
        run = entry.run(cells, size)
        while True:
            with self._guard.limited(0.7 + 2 * entry.driven + size[0] * size[1] / 4000):
                after = next(run)
            yield cells, after
            cells = after

    def steps(self, entry: EntryPoint, cells: Cells, size: Size, count: int = GENERATIONS) -> Steps:
        return list(islice(self.generations(entry, cells, size), count))

    def _likeness(self, steps: Steps, size: Size, edges: str) -> float:
        pairs = [(expected(a, b, size, self.rule, edges), b) for a, b in steps]
        either = sum(len(right | after) for right, after in pairs)
        return 1 - sum(len(differing(*pair)) for pair in pairs) / either if either else 1

    def _edges(self, starts: Steps, size: Size) -> str:
        """Even a wrong program shows which edges it means."""
        for edges in EDGES:
            if self._likeness(starts, size, edges) == 1:
                return edges
        board = frozenset(every_cell(size))
        border = board.difference(every_cell(size, margin=1))
        if any(after - board for _, after in starts):
            return "infinite"
        if any(after != before for before, after in starts) and any(a for _, a in starts):
            if all(within(before, border) == within(after, border) for before, after in starts):
                return "frozen"
            if not any(after & border for _, after in starts):
                return "cleared"
        dead, torus = (self._likeness(starts, size, edges) for edges in ("dead", "torus"))
        return "torus" if torus > dead + 0.03 else "dead"

    def finding(self, entry: EntryPoint) -> Finding:
        """Raises what the program raises."""
        size = entry.size or (_ROW if self.rule.is_of_one_row else _SQUARE)
        first = samples(size, 2, self.rule.states)[1]
        opening = tuple(self.steps(entry, first, size, 2))
        is_due = not self.rule.has_chance and opening[0][1] == following(first, size, self.rule)
        if opening[0][1] in (first, frozenset()) and not (is_due or entry.trusted):
            return Finding(entry, UNKNOWN, size)
        if self.rule.has_states and not entry.trusted:
            # Of the many ways to number them, most are soon seen to be off.
            likeness = self._likeness(opening[:1], size, "dead")
            self._best = max(self._best, likeness)
            if likeness < self._best and not follows(opening[:1], size, self.rule):
                return Finding(entry, UNKNOWN, size)
        # Many ways differ only in a call that changes nothing: one mistake is studied once.
        key = opening, entry.guessed, entry.trusted
        if key in self._studied:
            return self._studied[key]._replace(entry=entry)
        cells = _CELLS_TRIED
        if not self.rule.is_life_like and follows(opening, size, self.rule):
            cells = _CELLS_FOR_A_TABLE if self.rule.table else 4 * _CELLS_TRIED
        found = self._study(entry, size, cells)
        if all(self._likeness(opening, size, edges) < 1 for edges in EDGES):
            self._studied[key] = found
        return found

    def _study(self, entry: EntryPoint, size: Size, cells_tried: int) -> Finding:
        boards = _boards(size, cells_tried, self.rule.states)
        runs = [self.steps(entry, cells, size) for cells in boards[:3]]
        runs += [self.steps(entry, cells, size, 1) for cells in boards[3:]]
        steps, starts = [step for run in runs for step in run], [run[0] for run in runs]
        edges = self._edges(starts, size)
        found = Finding(entry, UNKNOWN, size, edges, likeness=self._likeness(steps, size, edges))
        if found.likeness == 1:
            return self._on_oblongs(found) if shows_every_sentence(steps, self.rule) else found
        if self._likeness(starts, size, edges) == 1:
            later = [step for run in runs for step in run[1:]]
            cause = "in-place" if is_in_place(later, size, self.rule) else ""
        else:
            cause = known_mistake(starts, size, self.rule)
            if cause == NEGATIVE_INDEX:
                found = found._replace(edges="dead")
            elif not entry.guessed and follows(starts, size, self.rule):
                cause = "edges" if self._is_lopsided(entry, starts, size) else ""
        return found._replace(status=WRONG if cause or entry.trusted else UNKNOWN, cause=cause)

    def is_plainly_wrong(self, found: Finding, may_be_half: bool) -> bool:
        """Whether a step that shows no known mistake is wrong, and not merely misused by us."""
        entry, size, rule = found.entry, found.size, self.rule
        boards = _boards(size, 4 * _CELLS_TRIED, rule.states)
        steps = [self.steps(entry, cells, size, 1)[0] for cells in boards]
        real = [(before, expected(before, after, size, rule)) for before, after in steps]
        lacking = changes(real) - changes(steps)
        # It may only list births, or mark deaths for later; or the rest may be done elsewhere.
        if lacking and (may_be_half or rule.is_life_like and lacking != {(0, 1)}):
            return False
        if not rule.has_chance and (
            self._varies(entry, steps, size) or self._leaps(*steps[1], size)
        ):
            return False
        # If it is right in one quarter, it may only be meant for a smaller board.
        faults = {cell for (_, a), (_, b) in zip(real, steps) for cell in differing(a, b)}
        quarters = {cell: (2 * cell[0] < size[0], 2 * cell[1] < size[1]) for cell in core(size)}
        return {quarters[cell] for cell in faults if cell in quarters} == set(quarters.values())

    def _varies(self, entry: EntryPoint, steps: Steps, size: Size) -> bool:
        """Whether it depends on chance, or on something besides the board."""
        self._seed += 1
        return any(self.steps(entry, a, size, 1) != [(a, b)] for a, b in steps[2::-1])

    def _leaps(self, before: Cells, after: Cells, size: Size) -> bool:
        """Whether it makes several generations at a time."""
        for edges in EDGES:
            later = following(before, size, self.rule, edges)
            for _ in range(_MOST_AT_ONCE):
                if after and (later := following(later, size, self.rule, edges)) == after:
                    return True
        return False

    def _is_lopsided(self, entry: EntryPoint, starts: Steps, size: Size) -> bool:
        """Edges that we do not know may be meant, but not if opposite ones differ."""

        def turned(cells: Cells, size: Size = size) -> Cells:
            return with_states(
                {(size[0] - 1 - x, size[1] - 1 - y): s for (x, y), s in states_in(cells).items()}
            )

        differs = (self.steps(entry, turned(a), size, 1)[0][1] != turned(b) for a, b in starts)
        return (
            not self.rule.has_chance
            and is_symmetric(self.rule, partial(turned, size=_SQUARE))
            and any(differs)
        )

    def _on_oblongs(self, found: Finding) -> Finding:
        entry = found.entry
        has_one_shape = entry.size or entry.square or self._squares_only or found.size == _ROW
        for size in () if has_one_shape else _OBLONGS:
            wrong = found._replace(status=WRONG, size=size, cause="square-only")
            try:
                boards = samples(size, 2, self.rule.states)
                steps = [step for cells in boards for step in self.steps(entry, cells, size, 2)]
            except (AssertionError, ValueError):  # It says itself that it takes squares alone.
                return found._replace(status=RIGHT, entry=entry._replace(square=True))
            except (IndexError, Unreadable) as error:
                return wrong._replace(error=error)
            if all(before == after for before, after in steps):  # It declines them.
                return found._replace(status=RIGHT, entry=entry._replace(square=True))
            if self._likeness(steps, size, found.edges) < 1:
                return wrong
        return found._replace(status=RIGHT)

"""Experiments: one or two things varied over many trials, or every shape of N cells."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, islice, product
from math import sqrt
from typing import Any, Callable, Iterator, NamedTuple, Tuple

from jeuvie.classroom.laboratory.services.variables import Measure, Variable
from jeuvie.errors import JeuvieError
from jeuvie.formats.shape import Shape
from jeuvie.model.life.analysis.batch import TrialEnd, batch_size, is_batched, outcomes
from jeuvie.model.life.analysis.census import Remains, remains_of
from jeuvie.model.life.analysis.plan import MAX_TRIALS, USUAL_GENERATIONS, USUAL_TRIALS, Plan
from jeuvie.model.life.analysis.shapes import polyominoes
from jeuvie.model.life.boards.board import Board, Counts, Edges
from jeuvie.model.life.boards.random_fill import usual_density, usual_edges, usual_size
from jeuvie.model.life.boards.surface import DEFAULT_SIZE, new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.states import state_named
from jeuvie.services.source import Source

MAX_SHAPE_CELLS = 9
MAX_CURVES = 8
_MAX_WORK = 3 * 10**11  # Cells stepped in batches: a few minutes.
_LEAST_CELLS = 400  # A smaller board costs as much.
_UNBATCHED = 20  # What a cell costs when its board is stepped alone.
_ON_THE_PLANE = 1000  # What a cell costs on the infinite plane.
_LEAST_MOVING_CELLS = 10_000  # Their many passes cost as much on a smaller board.
_PROBED = 128  # Generations.
_SWARM = 4000  # The cells of a pattern that may be filling the plane.
_BYTES_OF_A_SQUARE = 400
_COST_OF_A_SQUARE = 8000  # On the plane, for each generation.
_SMALLEST_SIDE = 20
Batch = Tuple[Board, ...]  # Boards that are played at once.
Case = Tuple[Any, ...]  # A value for each variable.


class Trial(NamedTuple):
    """One board that was played in an experiment, and what was counted on it."""

    seed: str | None
    case: Case
    rule: Rule
    population: int
    lifetime: int | None
    start: Counts
    end: Counts
    peak: Counts  # Empty unless the rule has states, or a peak is measured.

    def measured(self, measure: Measure) -> int:
        state = state_named(self.rule, measure.state)
        if measure.moment == "peak":
            return self.peak[state]
        if measure.moment == "change":
            return self.end[state] - self.start[state]
        return self.end[state]


def shape_like(board: Board) -> Shape:
    """The conditions that the board sets, or the usual ones if it is too small to tell anything."""
    rule = board.rule
    _, _, width, height = board.extent
    if board.bounds and width >= _SMALLEST_SIDE and (height >= _SMALLEST_SIDE or height == 1):
        return Shape(rule, board.edges, (width, height), usual_density(rule))
    return Shape(rule, usual_edges(rule), usual_size(rule, DEFAULT_SIZE), usual_density(rule))


@dataclass(frozen=True)
class Experiment:
    """The trials to run. With no `start`, each is the board that `random` gives for a seed."""

    shape: Shape
    start: Board | None = None
    varied: tuple[Variable, ...] = ()  # The second has a curve for each of its values.
    measure: Measure | None = None
    trials: int = USUAL_TRIALS
    generations: int = USUAL_GENERATIONS
    # A lesson's own words, in place of the usual titles.
    varied_titles: tuple[str, str] = ("", "")
    measure_title: str = ""

    @staticmethod
    def planned(plan: Plan, board: Board) -> Experiment:
        shape = shape_like(board)
        shape = shape if plan.density is None else replace(shape, density=plan.density)
        varied = tuple(map(Variable.read, plan.vary))
        measure = Measure.read(plan.measure) if plan.measure else None
        return Experiment(
            shape,
            varied=varied,
            measure=measure,
            trials=plan.trials,
            generations=plan.generations,
            varied_titles=(plan.horizontal, plan.legend),
            measure_title=plan.vertical,
        )

    def __post_init__(self) -> None:
        kinds = {variable.kind for variable in self.varied}
        if self.start is not None and (kinds & {"density", "share"} or self.shape.shares):
            raise JeuvieError("Only a random board has a density or shares to vary.")
        if len(self.varied) > 2 or any(len(each.values) > MAX_CURVES for each in self.varied[1:]):
            raise JeuvieError(
                "An experiment varies one thing or two, and the second has at most {most} values.",
                most=MAX_CURVES,
            )
        things = {(each.kind, each.number(self.rules[0])) for each in self.varied}
        if len(things) < len(self.varied):
            raise JeuvieError("The same thing is varied twice.")
        if self.measure:
            for rule in set(self.rules):
                state_named(rule, self.measure.state)
        if self.count > MAX_TRIALS or any(work > _MAX_WORK for work in accumulate(self._works())):
            raise JeuvieError(
                "This experiment is too large ({count:,} trials of {n:,} generations): "
                "ask for fewer values, trials or generations, or a smaller board.",
                count=self.count,
                n=self.generations,
            )

    def _works(self) -> Iterator[float]:
        """What it will cost, part by part: first what is known without running anything."""
        on_the_plane = []
        trials = len(self.seeds)
        for case in self.cases:
            shape = self._shape(None, case)
            if self.start is None:
                small = replace(shape, size=(3, 3)).random_board()
                width, height = shape.random_size
            else:
                small = self.board(None, case)
                width, height = shape.size or (self.start.extent.width, self.start.extent.height)
            if is_batched(small) and not self._needs_peaks(small.rule):
                price = 1
            elif small.bounds:
                price = _UNBATCHED
            else:
                price = _ON_THE_PLANE
            moves = small.rule.sentences and small.rule.sentences.has_moves
            cells = max(_LEAST_MOVING_CELLS if moves else _LEAST_CELLS, width * height)
            if not small.bounds:
                on_the_plane.append(case)
            yield trials * price * cells * (self.generations + 500)
        for case in on_the_plane:
            yield trials * _cost_of_growth(self.board(self.seeds[0], case), self.generations)

    @cached_property
    def cases(self) -> list[Case]:
        return list(product(*(variable.values for variable in self.varied)))

    @cached_property
    def rules(self) -> list[Rule]:
        return [self._shape(None, case).rule or CONWAY for case in self.cases]

    @property
    def rule_with_states(self) -> Rule | None:
        """If all its trials have the same ones."""
        differ = any(each.kind == "rule" and len(each.values) > 1 for each in self.varied)
        return self.rules[0] if self.rules[0].has_states and not differ else None

    @property
    def titles(self) -> list[str]:
        """Of what is varied."""
        titled = zip(self.varied, self.varied_titles)
        return [own or variable.title(self.rules[0]) for variable, own in titled]

    def shown(self, case: Case) -> list[object]:
        return [variable.shown(value) for variable, value in zip(self.varied, case)]

    @property
    def seeds(self) -> list[str | None]:
        """A given board has one future, so it has one trial, unless luck has a say."""
        if self.start is not None and not any(rule.has_chance for rule in self.rules):
            return [None]
        prefix = f"{self.shape.seed.strip()}-" if self.shape.seed else ""
        return [f"{prefix}{number}" for number in range(1, self.trials + 1)]

    @property
    def count(self) -> int:
        return len(self.cases) * len(self.seeds)

    def _shape(self, seed: str | None, case: Case) -> Shape:
        rule = self.shape.rule or (self.start.rule if self.start else None)
        shape = replace(self.shape, seed=seed, rule=rule)
        # A chance is that of a sentence of the rule, so the rule is chosen first.
        chosen = sorted(zip(self.varied, case), key=lambda pair: pair[0].kind != "rule")
        for variable, value in chosen:
            shape = variable.applied(shape, value)
        return shape

    def board(self, seed: str | None, case: Case = ()) -> Board:
        shape = self._shape(seed, case)
        if self.start is None:
            return shape.random_board()
        return shape.applied(Source.of(self.start).lesson).chapters[0].run.start

    def _needs_peaks(self, rule: Rule) -> bool:
        return rule.has_states or bool(self.measure and self.measure.moment == "peak")

    def run(self, progress: Progress = None) -> Iterator[Trial]:
        def play(boards: Batch, report: Progress) -> list[TrialEnd]:
            return outcomes(boards, self.generations, report, self._needs_peaks(boards[0].rule))

        return self._trials(play, progress)

    def run_for_chart(
        self, known: dict[object, list[TrialEnd]], progress: Progress = None
    ) -> Iterator[Trial]:
        """The trials with only what their chart shows. `known` remembers those played before."""
        peaks = self.measure is not None and self.measure.moment == "peak"
        lifetimes = self.measure is None

        def play(boards: Batch, report: Progress) -> list[TrialEnd]:
            key = boards, self.generations, peaks, lifetimes
            if key not in known:
                known[key] = outcomes(boards, self.generations, report, peaks, lifetimes)
            return known[key]

        return self._trials(play, progress)

    def _trials(
        self, play: Callable[[Batch, Progress], list[TrialEnd]], progress: Progress
    ) -> Iterator[Trial]:
        seeds = self.seeds
        count = self.count
        done = 0
        report = (lambda *_: progress(done, count)) if progress else None
        planned = ((seed, case, self.board(seed, case)) for case in self.cases for seed in seeds)
        for (rule, _, _), alike in groupby(
            planned, lambda plan: (plan[2].rule, plan[2].edges, plan[2].bounds)
        ):
            for first in alike:  # The rest of its batch comes from the same iterator.
                batch = [first, *islice(alike, batch_size(first[2]) - 1)]  # noqa: B031
                found = play(tuple(board for _, _, board in batch), report)
                for (seed, case, start), (last, lifetime, peak) in zip(batch, found):
                    counts = start.state_counts, last.state_counts, peak
                    yield Trial(seed, case, rule, last.population, lifetime, *counts)
                done += len(batch)

    def as_json(self, trial: Trial) -> dict[str, object]:
        varied = {each.name: each.json(value) for each, value in zip(self.varied, trial.case)}
        facts = {
            "seed": trial.seed,
            **varied,
            "population": trial.population,
            "lifetime": trial.lifetime,
        }
        if trial.rule.has_states or self.measure:
            facts.update(states=trial.end, start=trial.start)
        return {**facts, "peak": trial.peak} if trial.peak else facts


def _cost_of_growth(board: Board, generations: int) -> float:
    """For a pattern that fills the plane, whose side grows by as much at each generation."""
    probed = min(_PROBED, generations // 4)
    early = board.step(probed)
    later = early.step(probed)
    if later.population < _SWARM or later.weight < 1.5 * early.weight:
        return 0
    first, second = (sqrt(each.weight / _BYTES_OF_A_SQUARE) for each in (early, later))
    last = second + (second - first) * (generations / probed - 2)
    return _COST_OF_A_SQUARE * last**2 * generations / 3


class ShapeTrial(NamedTuple):
    """One small shape, and what it leaves if it settles."""

    start: Board
    remains: Remains | None


def shape_trials(cells: int, rule: Rule, progress: Progress = None) -> Iterator[ShapeTrial]:
    shapes = polyominoes(cells)
    empty = new_board(edges=Edges.INFINITE, rule=rule)
    done = 0
    report = (lambda *_: progress(done, len(shapes))) if progress else None
    for shape in shapes:
        start = empty.painted(shape.strips())
        yield ShapeTrial(start, remains_of(start, report))
        done += 1

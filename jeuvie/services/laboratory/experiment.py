"""Experiments: one thing varied over many trials, or every shape of N cells."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, groupby, islice
from math import sqrt
from typing import Any, Callable, Iterator, NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, language
from jeuvie.model.life.analysis.batch import batch_size, is_batched, outcomes
from jeuvie.model.life.analysis.shapes import polyominoes
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.options import read_dimensions, read_edges
from jeuvie.model.life.boards.surface import DEFAULT_SIZE, new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.wording import EDGE_NAMES
from jeuvie.services.laboratory.census import Remains, remains_of
from jeuvie.services.sources import Shape, Source
from jeuvie.text import one_of, percentage

USUAL_TRIALS, USUAL_GENERATIONS = 20, 1000
MAX_VALUES, MAX_TRIALS, MAX_GENERATIONS, MAX_SHAPE_CELLS = 200, 100_000, 1_000_000, 9
_MAX_WORK = 3 * 10**11  # Cells stepped in batches: a few minutes.
_LEAST_CELLS, _UNBATCHED, _ON_THE_PLANE = 400, 20, 1000  # What a cell costs otherwise.
_PROBED, _SWARM = 128, 4000  # Generations; and cells, of a pattern that may be filling the plane.
_BYTES_OF_A_SQUARE, _COST_OF_A_SQUARE = 400, 8000  # On the plane, for each generation.


class Variable(NamedTuple):
    title: Message
    read: Callable[[str], Any]
    json: Callable[[Any], object]  # A number, if the values lie along an axis.
    words: Callable[[Any], object] | None = None


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _size_json(size: tuple[int, int]) -> object:
    return size[0] if size[0] == size[1] else "{}x{}".format(*size)


VARIABLES = {
    "density": Variable(Message("Starting density (%)"), percentage, _plain),
    "size": Variable(Message("Size of the board"), read_dimensions, _size_json),
    "rule": Variable(Message("Rule"), Rule.parse, str, lambda rule: rule.name),
    "edges": Variable(Message("Edges"), read_edges, lambda edges: edges.value, EDGE_NAMES.get),
    "chance": Variable(Message("Chance (%)"), percentage, _plain),
}


def read_values(name: str, text: str) -> tuple[Any, ...]:
    """A list such as `10,35,60` or `59,5;60,5`, or a range with its step such as `5..95:5`."""
    variable = VARIABLES[one_of(name, VARIABLES)]
    words = _range_of(text) or _list_of(text)
    if not 1 <= len(words) <= MAX_VALUES:
        raise JeuvieError("Give 1 to {most} values, such as 10,35,60 or 5..95:5.", most=MAX_VALUES)
    return tuple(dict.fromkeys(map(variable.read, words)))


def _range_of(text: str) -> list[str]:
    number = r"\s*(\d{1,9}(?:\.\d{1,9})?)\s*"
    span = re.fullmatch(rf"{number}\.\.{number}(?::{number})?", text.replace(",", "."))
    if not span or not Decimal(span[3] or 1):
        return []
    first, last, step = (Decimal(word or 1) for word in span.groups())
    values = (first + n * step for n in range(MAX_VALUES + 1))
    return [format(value, "f") for value in values if value <= last]


def _list_of(text: str) -> list[str]:
    """Between semicolons, a comma is a decimal mark."""
    is_mixed = re.search(r"\d,\d", text) and ", " in text
    may_be_one = language() == "fr" and re.fullmatch(r"\s*\d+,\d\s*", text)
    if ";" not in text and (is_mixed or may_be_one):
        raise JeuvieError(
            "In “{text}”, a comma could be a decimal mark. Put a semicolon after each value.",
            text=excerpt(text),
        )
    return [word.strip() for word in text.split(";" if ";" in text else ",") if word.strip()]


class Trial(NamedTuple):
    seed: str | None
    value: Any
    population: int
    lifetime: int | None
    states: tuple[int, ...] = ()  # The cells in each, when they are more than dead and alive.


@dataclass(frozen=True)
class Experiment:
    """With no `start`, a trial is the board that `random` gives for its seed and options."""

    shape: Shape
    start: Board | None = None
    varied: str = ""
    values: tuple[Any, ...] = (None,)
    trials: int = USUAL_TRIALS
    generations: int = USUAL_GENERATIONS

    def __post_init__(self) -> None:
        if self.start is not None and self.varied == "density":
            raise JeuvieError("Only a random board has a density to vary.")
        if self.count > MAX_TRIALS or any(work > _MAX_WORK for work in accumulate(self._works())):
            raise JeuvieError(
                "This experiment is too large ({count:,} trials of {n:,} generations): "
                "ask for fewer values, trials or generations, or a smaller board.",
                count=self.count,
                n=self.generations,
            )

    def _works(self) -> Iterator[float]:
        """What it will cost, part by part: first what is known without running anything."""
        on_the_plane, trials = [], len(self.seeds)
        for value in self.values:
            shape = self._shape(None, value)
            size = shape.size or (DEFAULT_SIZE if self.start is None else self.start.extent[2:])
            small = (
                self.board(None, value)
                if self.start
                else replace(shape, size=(3, 3)).random_board()
            )
            price = 1 if is_batched(small) else _UNBATCHED if small.bounds else _ON_THE_PLANE
            on_the_plane += [] if small.bounds else [value]
            yield trials * price * max(_LEAST_CELLS, size[0] * size[1]) * (self.generations + 500)
        for value in on_the_plane:
            yield trials * _cost_of_growth(self.board(self.seeds[0], value), self.generations)

    @property
    def rules(self) -> list[Rule]:
        return [self._shape(None, value).rule or self._rule for value in self.values]

    @property
    def rule_with_states(self) -> Rule | None:
        """If all its trials have the same ones."""
        first, *others = self.rules
        return first if first.has_states and not (others and self.varied == "rule") else None

    @property
    def _rule(self) -> Rule:
        return self.shape.rule or (CONWAY if self.start is None else self.start.rule)

    @property
    def seeds(self) -> list[str | None]:
        """A given board has one future, so it has one trial, unless luck has a say."""
        if self.start is not None and not any(rule.has_chance for rule in self.rules):
            return [None]
        prefix = f"{self.shape.seed.strip()}-" if self.shape.seed else ""
        return [f"{prefix}{number}" for number in range(1, self.trials + 1)]

    @property
    def count(self) -> int:
        return len(self.values) * len(self.seeds)

    def _shape(self, seed: str | None, value: Any) -> Shape:
        if self.varied == "chance":
            return replace(self.shape, seed=seed, rule=self._rule.with_chance(value))
        return replace(self.shape, seed=seed, **({self.varied: value} if self.varied else {}))

    def board(self, seed: str | None, value: Any) -> Board:
        shape = self._shape(seed, value)
        if self.start is None:
            return shape.random_board()
        return shape.applied(Source.of(self.start).lesson).chapters[0].run.start

    def run(self, progress: Progress = None) -> Iterator[Trial]:
        seeds, count, done = self.seeds, self.count, 0
        report = (lambda *_: progress(done, count)) if progress else None
        planned = (
            (seed, value, self.board(seed, value)) for value in self.values for seed in seeds
        )
        for _, alike in groupby(
            planned, lambda plan: (plan[2].rule, plan[2].edges, plan[2].bounds)
        ):
            for first in alike:  # The rest of its batch comes from the same iterator.
                batch = [first, *islice(alike, batch_size(first[2]) - 1)]  # noqa: B031
                found = outcomes([board for _, _, board in batch], self.generations, report)
                for (seed, value, _), (last, lifetime) in zip(batch, found):
                    states = last.state_counts if last.rule.has_states else ()
                    yield Trial(seed, value, last.population, lifetime, states)
                done += len(batch)

    def value_text(self, value: Any) -> object:
        variable = VARIABLES.get(self.varied)
        return (variable.words or variable.json)(value) if variable else ""

    def as_json(self, trial: Trial) -> dict[str, object]:
        varied = {self.varied: VARIABLES[self.varied].json(trial.value)} if self.varied else {}
        return {
            "seed": trial.seed,
            **varied,
            "population": trial.population,
            "lifetime": trial.lifetime,
            **({"states": trial.states} if trial.states else {}),
        }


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
    start: Board
    remains: Remains | None


def shape_trials(cells: int, rule: Rule, progress: Progress = None) -> Iterator[ShapeTrial]:
    shapes, empty, done = polyominoes(cells), new_board(edges=Edges.INFINITE, rule=rule), 0
    report = (lambda *_: progress(done, len(shapes))) if progress else None
    for shape in shapes:
        start = empty.painted(shape.strips())
        yield ShapeTrial(start, remains_of(start, report))
        done += 1

"""The command `experiment`, which runs trials from a terminal."""

from __future__ import annotations

from argparse import Namespace
from itertools import groupby
from pathlib import Path
from statistics import mean

from jeuvie.classroom.laboratory.services import findings
from jeuvie.classroom.laboratory.services.experiment import (
    MAX_SHAPE_CELLS,
    Experiment,
    Trial,
    shape_trials,
)
from jeuvie.classroom.laboratory.services.variables import Measure, Variable
from jeuvie.cli import console
from jeuvie.cli.options import JSON, output, source, takes, value
from jeuvie.cli.table import print_table
from jeuvie.cli.target import shape_of, target_of
from jeuvie.errors import WrongCall
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message, decimal_text, tr
from jeuvie.model.life.analysis.plan import MAX_TRIALS, USUAL_GENERATIONS, USUAL_TRIALS
from jeuvie.model.life.rules.rule import CONWAY
from jeuvie.model.life.rules.states import state_of
from jeuvie.services.option import number
from jeuvie.services.sources import RANDOM


@takes(
    *source("?"),
    value(
        "--vary",
        Message("NAME=VALUES"),
        Message("what changes, such as density=5..95:5"),
        Variable.read,
        times="append",
    ),
    value(
        "--measure",
        Message("WHEN:STATE"),
        Message("what the chart shows: end, peak or change, and a state, such as peak:ill"),
        Measure.read,
    ),
    value("--trials", "K", Message("how many for each value"), number(1, MAX_TRIALS), USUAL_TRIALS),
    value("--shapes", "N", Message("try every shape of N cells"), number(1, MAX_SHAPE_CELLS)),
    output("-o --output", Message("a table (.csv) or a chart (.png, .svg, .pdf)")),
    JSON,
)
def experiment(options: Namespace) -> None:
    has_one_of_the_two = (options.source is None) != (options.shapes is None)
    if not has_one_of_the_two or (options.shapes and (options.vary or options.measure)):
        raise WrongCall("Give a SOURCE, such as random, or else --shapes N alone.")
    if options.output:
        findings.check_name(Path(options.output))
    warnings = _shapes(options) if options.shapes else _trials(options)
    for warning in warnings:
        console.warn(warning)


def _shapes(options: Namespace) -> list[Message]:
    trials = []
    with console.progress_bar() as progress:
        for trial in shape_trials(options.shapes, options.rule or CONWAY, progress):
            trials.append(trial)
            if options.json:
                rle, lifetime, population, _ = findings.shape_row(trial)
                census = trial.remains.census if trial.remains else None
                console.say_json(
                    {"rle": rle, "lifetime": lifetime, "population": population, "census": census}
                )
    if not options.json:
        print_table(findings.shape_rows(trials))
    return findings.write(Path(options.output), None, trials) if options.output else []


def _trials(options: Namespace) -> list[Message]:
    rule = options.rule if options.rule and options.rule.states > 2 else None  # To read digits.
    target = target_of(options, shape=Shape(rule, alive=options.alive))
    is_random = options.source.lower() in RANDOM and not target.source.name
    start = None if is_random else target.chapter.run.start
    generations = USUAL_GENERATIONS if options.n is None else options.n
    varied = tuple(options.vary or ())
    shape = shape_of(options)
    planned = Experiment(shape, start, varied, options.measure, options.trials, generations)
    trials = []
    with console.progress_bar() as progress:
        for trial in planned.run(progress):
            if options.output or not options.json:
                trials.append(trial)
            if options.json:
                console.say_json(planned.as_json(trial))
    if not options.json:
        _print_summary(planned, trials)
    return findings.write(Path(options.output), planned, trials) if options.output else []


def _print_summary(planned: Experiment, trials: list[Trial]) -> None:
    rule = planned.rule_with_states
    measures = [planned.measure] if planned.measure else []
    states = range(1, rule.states) if rule and rule.sentences else range(0)
    names = [state_of(rule, state).label for state in states] if rule else []
    names += [measure.title(planned.rules[0]) for measure in measures]
    titles = [tr("Trials"), tr("Mean cells"), *names, tr("Settled"), tr("Their mean lifetime")]
    rows: list[list[object]] = [[*planned.titles, *titles]]
    for case, group in groupby(trials, lambda trial: trial.case):
        alike = list(group)
        lifetimes = [trial.lifetime for trial in alike if trial.lifetime is not None]
        counts = (
            (t.population, *(t.end[n] for n in states), *map(t.measured, measures)) for t in alike
        )
        cells = [decimal_text(round(mean(column), 1)) for column in zip(*counts)]
        lasting = decimal_text(round(mean(lifetimes))) if lifetimes else "–"
        values = map(findings.value_text, planned.shown(case))
        rows.append([*values, len(alike), *cells, len(lifetimes), lasting])
    print_table(rows)

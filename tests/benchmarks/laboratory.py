"""Experiments against bgolly and a NumPy batch, and how they grow with a class."""

from pathlib import Path
from unittest import mock

import numpy
from engine import as_array, bgolly, check_bgolly
from measuring import best, peak_megabytes, row
from oracle import drawn, plane

from jeuvie import Rule, write_board
from jeuvie.classroom.laboratory.services.experiment import Experiment
from jeuvie.classroom.laboratory.services.variables import Measure, Variable
from jeuvie.classroom.marks.services.results import collect
from jeuvie.content import lessons
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.analysis.census import remains_of
from jeuvie.model.life.patch import Patch
from jeuvie.model.life.rules.sentences import Sentences

TRIALS = """
from jeuvie.classroom.laboratory.services.experiment import Experiment
from jeuvie.formats.shape import Shape
sum(trial.population for trial in Experiment(Shape(), trials={}).run())
"""


def numpy_batch(cells, steps):
    """The boards along the last axis. It only steps: it finds no lifetime."""
    for _ in range(steps):
        columns = cells + numpy.roll(cells, 1, 0) + numpy.roll(cells, -1, 0)
        around = columns + numpy.roll(columns, 1, 1) + numpy.roll(columns, -1, 1) - cells
        cells = ((around | cells) == 3).view(numpy.uint8)
    return cells.sum((0, 1)).tolist()


def trials():
    experiment = Experiment(Shape(), trials=1000)
    boards = [experiment.board(seed) for seed in experiment.seeds]
    ours, found = best(lambda: list(experiment.run()), 2)
    check_bgolly(boards[0], 1000)
    theirs = 0
    for board in boards:
        write_board(board, "in.rle")
        theirs += best(lambda: bgolly(1000), 1)[0]
    work = "1,000 trials of 1,000 generations, with lifetimes"
    row(work, ours, "bgolly", theirs, 0.15)
    start = numpy.stack(list(map(as_array, boards)), -1)
    theirs, populations = best(lambda: numpy_batch(start, 1000), 2)
    assert populations == [trial.population for trial in found]
    row(work, ours, "NumPy, with none", theirs, None)
    many, _ = best(lambda: list(Experiment(Shape(), trials=10_000).run()), 1)
    row("10,000 trials", many, "1,000", ours, 11)
    large, small = (peak_megabytes(TRIALS.format(count)) for count in (10_000, 1000))
    row("Peak memory of 10,000 trials", large, "1,000", small, 1.25, "MB")


def answers():
    lesson, times = lessons.find("challenges").lesson, []
    built = {t: at for t, at in lesson.tasks.items() if isinstance(lesson.notes[at].task, Build)}
    for pupils in (300, 30):
        paths = [f"{pupils}-{number}.jeuvie" for number in range(pupils)]
        for path in paths:
            given = {}
            for task, place in built.items():
                empty = lesson.chapters[place.chapter].run.start.cleared()
                drawn = Patch.random(empty.extent._replace(width=4, height=4), 40, path + task)
                given[task] = Answer(empty.painted(drawn.strips()), 1)
            lesson_file.save(Path(path), "Class", lesson, Work(path, given))
        seconds, results = best(lambda paths=paths: collect("Class", lesson, paths), 1)
        statuses = [
            row.outcomes[task].last.verdict.status for row in results.rows for task in built
        ]
        assert len(statuses) == pupils * len(built)
        assert "missing" not in statuses
        times.append(seconds)
    row("Judging the challenges of 300 pupils", times[0], "30 pupils", times[1], 11)


def ships():
    ship, times = drawn("-X--X X---- X---X XXXX-"), []
    for count in (300, 30):
        places = [(12 * (n % 20), 12 * (n // 20)) for n in range(count)]
        fleet = plane((left + x, top + y) for left, top in places for x, y in ship)
        seconds, remains = best(lambda fleet=fleet: remains_of(fleet), 2)
        assert remains.census == {"xq4_6frc": count}
        times.append(seconds)
    row("A census of 300 ships", times[0], "30", times[1], 15)


def walkers():
    """A class's own question. Most of its trials have nobody ill long before their end."""
    varied = (Variable.read("share:immune=0..80:20"),)
    experiment = Experiment(Shape(Rule.parse("Walkers")), None, varied, Measure.read("peak:ill"))
    ours, expected = best(lambda: list(experiment.run()), 2)
    with mock.patch.object(Sentences, "can_change", lambda *_: True):
        to_the_end, found = best(lambda: list(experiment.run()), 1)
    assert found == expected
    row("100 trials of Walkers", ours, "each run to its end", to_the_end, 1 / 3)


def measure():
    walkers()
    ships()
    trials()
    answers()

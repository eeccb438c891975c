"""What an experiment found, as a table for a spreadsheet and as a picture."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Callable, Collection, Iterable, Iterator, Sequence

from jeuvie.classroom.laboratory.services.experiment import Experiment, ShapeTrial, Trial
from jeuvie.classroom.laboratory.services.variables import Measure
from jeuvie.content.objects import census_text
from jeuvie.errors import JeuvieError
from jeuvie.files import wrong_extension
from jeuvie.formats.lesson.board_json import rle_lines
from jeuvie.formats.shape import Shape
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, decimal_text, tr
from jeuvie.model.life.analysis.batch import TrialEnd
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.random_fill import usual_edges
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.model.life.rules.rule import CONWAY
from jeuvie.model.life.rules.states import state_of
from jeuvie.model.life.wording import EDGE_NAMES, size_text
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import DEAD, THEMES, Theme
from jeuvie.render.layouts import gallery
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.writers.files import PICTURES, write_drawing

EXTENSIONS = (".csv", *PICTURES)
_SIZE = (1500, 750)
_TEXT = 22
_MOST_PICTURED = 400


def check_name(path: Path) -> None:
    if path.suffix.lower() not in EXTENSIONS:
        raise wrong_extension(path, EXTENSIONS)


def conditions_text(shape: Shape, varied: Collection[str]) -> str:
    """What stays the same for random boards, given the kinds of what is varied."""
    rule = shape.rule or CONWAY
    said = {
        "rule": rule.name,
        "edges": EDGE_NAMES[shape.edges or usual_edges(rule)],
        "size": size_text(shape.random_size),
        "density": shape.density and tr("density {n}%", n=decimal_text(shape.density)),
    }
    return " · ".join(str(text) for kind, text in said.items() if text and kind not in varied)


def _charts(experiment: Experiment, trials: Sequence[Trial]) -> list[Chart]:
    """What is measured; by default, two things that tell something under that rule."""
    last = experiment.generations
    rule = experiment.rule_with_states
    blank = _axes(experiment, trials)

    def chart(title: str, heights: Iterable[int | None], key: str = blank.key) -> Chart:
        points = [(x, height) for (x, _), height in zip(blank.points, heights)]
        return replace(blank, y_title=title, points=points, key=key)

    def measured(measure: Measure) -> Chart:
        title = measure.title(experiment.rules[0], last)
        return chart(title, (trial.measured(measure) for trial in trials))

    if experiment.measure:
        only = measured(experiment.measure)
        return [replace(only, y_title=experiment.measure_title or only.y_title)]
    key = tr("×: still changing at generation {n:,}, and left out of the mean.", n=last)
    settling = chart(tr("Generations before it settles"), (t.lifetime for t in trials), key)
    if rule is None:
        cells = chart(tr("Cells at generation {n:,}", n=last), (t.population for t in trials))
        return [cells, settling]
    by_luck = any(each.has_chance for each in experiment.rules)
    first = measured(Measure("end", str(rule.states - 1 if rule.sentences else 1)))
    return [first, measured(Measure("end", "1")) if by_luck else settling]


def _axes(experiment: Experiment, trials: Sequence[Trial]) -> Chart:
    """A chart with each trial in its column and its series, but with no height yet."""
    key = tr("A dot is a trial. The bars show the mean and the standard deviation.")
    if experiment.start is None:
        kinds = [variable.kind for variable in experiment.varied]
        key = f"{key} {conditions_text(experiment.shape, kinds)}"
    if not experiment.varied:
        return Chart("", "", (0, 0), [(0, None)] * len(trials), {0: ""}, key=key)
    first, *others = experiment.varied
    shown = list(map(first.shown, first.values))
    numbers = [number for number in shown if isinstance(number, (int, float))]
    is_an_axis = len(numbers) == len(shown)
    names = None if is_an_axis else {float(n): str(name) for n, name in enumerate(shown)}
    xs = dict(zip(first.values, names or numbers))
    points = [(xs[t.case[0]], None) for t in trials]
    ends = (min(xs.values()), max(xs.values()))
    chart = Chart(experiment.titles[0], "", ends, points, names, key=key)
    if not others:
        return chart
    return replace(
        chart,
        series=[others[0].values.index(trial.case[1]) for trial in trials],
        legend=[value_text(others[0].shown(value)) for value in others[0].values],
        legend_title=experiment.titles[1],
    )


def value_text(shown: object) -> str:
    return decimal_text(shown) if isinstance(shown, float) else str(shown)


class TrialCharts:
    """An experiment's charts, side by side."""

    def __init__(
        self, experiment: Experiment, trials: Sequence[Trial], size: tuple[int, int], text: int
    ) -> None:
        self._size = size
        self._trials = trials
        charts = _charts(experiment, trials)
        width = size[0] // len(charts)
        place = Rect(text, text // 2, width - 2 * text, size[1] - text // 2)
        self._plots = [
            Plot(chart, place._replace(x=text + n * width), text) for n, chart in enumerate(charts)
        ]

    def drawing(self, theme: Theme) -> Drawing:
        shapes = [shape for plot in self._plots for shape in plot.shapes()]
        return Drawing(*self._size, shapes, theme, DEAD)

    def dots(self) -> dict[Cell, Trial]:
        """The trial that is drawn at each pixel. Of those that share one, the first."""
        placed = [pair for plot in self._plots for pair in zip(plot.dots(), self._trials)]
        return dict(reversed(placed))


def charting(progress: Progress = None) -> Callable[[Plan, Board], list[Chart]]:
    """A function that gives the charts of a note's experiment. It runs no trial twice."""

    known: dict[object, list[TrialEnd]] = {}

    @lru_cache(maxsize=None)
    def charts_of(plan: Plan, board: Board) -> list[Chart]:
        experiment = Experiment.planned(plan, board)
        return _charts(experiment, list(experiment.run_for_chart(known, progress)))

    return charts_of


def trial_rows(experiment: Experiment, trials: Sequence[Trial]) -> Iterator[list[object]]:
    rule = experiment.rule_with_states
    measure = experiment.measure
    last = experiment.generations
    yield [
        tr("Seed"),
        *experiment.titles,
        tr("Cells at generation {n:,}", n=last),
        tr("Lifetime"),
        *([state_of(rule, state).label for state in range(rule.states)] if rule else []),
        *([measure.title(experiment.rules[0], last)] if measure else []),
    ]
    for trial in trials:
        yield [
            trial.seed,
            *experiment.shown(trial.case),
            trial.population,
            trial.lifetime,
            *(trial.end if rule else ()),
            *([trial.measured(measure)] if measure else []),
        ]


def shape_row(trial: ShapeTrial) -> list[object]:
    _position, _header, *cells = rle_lines(trial.start)
    rle = "".join(cells)
    if trial.remains is None:
        return [rle, None, None, tr("It does not settle soon enough to tell.")]
    lifetime, board, _ = trial.remains
    return [rle, lifetime, board.population, census_text(trial.remains.census, board.rule)]


def shape_titles() -> list[object]:
    return [tr("Shape"), tr("Lifetime"), tr("Cells left"), tr("What is left")]


def shape_rows(trials: Sequence[ShapeTrial]) -> list[list[object]]:
    return [shape_titles(), *map(shape_row, trials)]


def _gallery(trials: Sequence[ShapeTrial]) -> Drawing:
    if len(trials) > _MOST_PICTURED:
        raise JeuvieError(
            "A picture holds at most {most} shapes: export a CSV.", most=_MOST_PICTURED
        )
    entries = [
        (t.start.patch(t.start.extent), decimal_text(t.remains.lifetime) if t.remains else "?")
        for t in trials
    ]
    title = tr("Under each shape, the generations before it settles.")
    shapes = gallery.fitted_text(title, Rect(20, 10, 1460, 40), 26)
    shapes += gallery.of_patterns(entries, Rect(20, 60, 1460, 980), 26)
    return Drawing(1500, 1060, shapes, THEMES["light"])


def write(path: Path, experiment: Experiment | None, trials: Sequence[Any]) -> list[Message]:
    """Write a table or a picture. With no `experiment`, the trials are those of shapes."""
    check_name(path)
    if path.suffix.lower() == ".csv":
        write_csv(path, trial_rows(experiment, trials) if experiment else shape_rows(trials))
        return []
    charts = experiment and TrialCharts(experiment, trials, _SIZE, _TEXT)
    drawing = charts.drawing(THEMES["light"]) if charts else _gallery(trials)
    return write_drawing(path, drawing, path.stem)

"""What an experiment found, as a table for a spreadsheet and as a picture."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator, Sequence

from jeuvie.content.objects import census_text
from jeuvie.errors import JeuvieError
from jeuvie.files import wrong_extension
from jeuvie.formats.lesson.board_json import rle_lines
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, decimal_text, tr
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import DEAD, THEMES, Theme
from jeuvie.render.layouts import gallery
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.writers.files import PICTURES, write_drawing
from jeuvie.services.laboratory.experiment import VARIABLES, Experiment, ShapeTrial, Trial

EXTENSIONS = (".csv", *PICTURES)
_SIZE, _TEXT, _MOST_PICTURED = (1500, 750), 22, 400


def check_name(path: Path) -> None:
    if path.suffix.lower() not in EXTENSIONS:
        raise wrong_extension(path, EXTENSIONS)


class TrialCharts:
    """The final population and the lifetime, side by side."""

    def __init__(
        self, experiment: Experiment, trials: Sequence[Trial], size: tuple[int, int], text: int
    ) -> None:
        self._size, self._trials = size, trials
        shown = [experiment.value_text(value) for value in experiment.values]
        numbers = [number for number in shown if isinstance(number, (int, float))]
        names = (
            None
            if len(numbers) == len(shown)
            else {float(n): str(name) for n, name in enumerate(shown)}
        )
        xs = dict(zip(experiment.values, names or numbers))
        x_title, last = (
            str(VARIABLES[experiment.varied].title) if experiment.varied else "",
            experiment.generations,
        )
        span, half = (min(xs.values()), max(xs.values())), size[0] // 2
        key = tr("A dot is a trial. The bars show the mean and the standard deviation.")
        rule = experiment.rule_with_states

        def counted(state: int) -> Chart:
            """Under a rule with states, the population hardly tells anything."""
            name = state_of(rule, state).label if rule else ""
            title = (
                tr("“{state}” cells at generation {n:,}", state=name, n=last)
                if rule
                else tr("Cells at generation {n:,}", n=last)
            )
            points = [(xs[t.value], t.states[state] if rule else t.population) for t in trials]
            return Chart(x_title, title, span, points, names, key=key)

        settling = Chart(
            x_title,
            tr("Generations before it settles"),
            span,
            [(xs[t.value], t.lifetime) for t in trials],
            names,
            key=tr("×: still changing at generation {n:,}, and left out of the mean.", n=last),
        )
        by_luck = rule and any(each.has_chance for each in experiment.rules)
        self._charts = [
            counted(rule.states - 1 if rule and rule.sentences else 1),
            counted(1) if by_luck else settling,
        ]
        places = [
            Rect(x + text, text // 2, half - 2 * text, size[1] - text // 2) for x in (0, half)
        ]
        self._plots = [Plot(chart, place, text) for chart, place in zip(self._charts, places)]

    def drawing(self, theme: Theme) -> Drawing:
        return Drawing(
            *self._size, [shape for plot in self._plots for shape in plot.shapes()], theme, DEAD
        )

    def dots(self) -> dict[Cell, Trial]:
        """By pixel. Of the trials that share one, the first."""
        found: dict[Cell, Trial] = {}
        for chart, plot in zip(self._charts, self._plots):
            for point, trial in zip(chart.points, self._trials):
                found.setdefault(plot.pixel(*point), trial)
        return found


def trial_rows(experiment: Experiment, trials: Sequence[Trial]) -> Iterator[list[object]]:
    varied = [str(VARIABLES[experiment.varied].title)] if experiment.varied else []
    rule = experiment.rule_with_states
    yield [
        tr("Seed"),
        *varied,
        tr("Cells at generation {n:,}", n=experiment.generations),
        tr("Lifetime"),
        *([state_of(rule, state).label for state in range(rule.states)] if rule else []),
    ]
    for seed, value, population, lifetime, states in trials:
        shown = [experiment.value_text(value)] if varied else []
        yield [seed, *shown, population, lifetime, *(states if rule else ())]


def write_trials(path: Path, experiment: Experiment, trials: Sequence[Trial]) -> list[Message]:
    check_name(path)
    if path.suffix.lower() == ".csv":
        write_csv(path, trial_rows(experiment, trials))
        return []
    return write_drawing(
        path, TrialCharts(experiment, trials, _SIZE, _TEXT).drawing(THEMES["light"]), path.stem
    )


def shape_rle(trial: ShapeTrial) -> str:
    return "".join(rle_lines(trial.start)[2:])


def shape_row(trial: ShapeTrial) -> list[object]:
    if trial.remains is None:
        return [shape_rle(trial), None, None, tr("It does not settle soon enough to tell.")]
    lifetime, board, _ = trial.remains
    return [
        shape_rle(trial),
        lifetime,
        board.population,
        census_text(trial.remains.census, board.rule),
    ]


def shape_titles() -> list[object]:
    return [tr("Shape"), tr("Lifetime"), tr("Cells left"), tr("What is left")]


def write_shapes(path: Path, trials: Sequence[ShapeTrial]) -> list[Message]:
    check_name(path)
    if path.suffix.lower() == ".csv":
        write_csv(path, [shape_titles(), *map(shape_row, trials)])
        return []
    if len(trials) > _MOST_PICTURED:
        raise JeuvieError(
            "A picture holds at most {most} shapes: export a CSV.", most=_MOST_PICTURED
        )
    entries = [
        (t.start.patch(t.start.extent), decimal_text(t.remains.lifetime) if t.remains else "?")
        for t in trials
    ]
    title = tr("Under each shape, the generations before it settles.")
    shapes = gallery.fitted_text(title, Rect(20, 10, 1460, 40), 26) + gallery.of_patterns(
        entries, Rect(20, 60, 1460, 980), 26
    )
    return write_drawing(path, Drawing(1500, 1060, shapes, THEMES["light"]), path.stem)

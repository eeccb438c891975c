"""An experiment's chart for the page: a plot, its words as text, and its values as a table."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from itertools import repeat
from statistics import mean
from typing import Iterator

from jeuvie.formats.json_fields import Json
from jeuvie.i18n import decimal_text, tr
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.writers.svg import elements

_WIDTH, _HEIGHT = 400, 260
_TEXT_SIZE = 16
_MOST_ROWS = 20


def figure_of(chart: Chart, theme: Theme) -> Json:
    """Titles stay out of the plot, where a phone would shrink them until nobody can read them."""
    line = line_height(_TEXT_SIZE)
    # The room that a plot keeps for its titles falls outside the picture.
    place = Rect(0, -line, _WIDTH, _HEIGHT + line * 7 // 2)
    bare = replace(chart, x_title="", y_title="", key="", legend_title="")
    shapes = "".join(elements(Plot(bare, place, _TEXT_SIZE).shapes(), theme))
    cases = [title for title in (chart.x_title, chart.legend_title) if title]
    return {
        "plot": f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">{shapes}</svg>',
        "name": tr("Experiment"),
        "yTitle": chart.y_title,
        "xTitle": chart.x_title,
        "legendTitle": chart.legend_title,
        "key": chart.key,
        "headings": [*cases, tr("Lowest"), tr("Mean"), tr("Highest")],
        "rows": list(_rows(chart)),
    }


def curves_figure(chart: Chart, theme: Theme) -> Json:
    """The same for curves against time. Their table has a row for each of a few generations."""
    heights: dict[float, list[str]] = defaultdict(list)
    for time, height in chart.points:
        heights[time].append(decimal_text(height or 0))
    *earlier, last = [[decimal_text(time), *row] for time, row in heights.items()]
    return {
        **figure_of(chart, theme),
        "name": chart.y_title,
        "headings": [chart.x_title, *(chart.legend or [chart.y_title])],
        "rows": [*earlier[:: len(earlier) // _MOST_ROWS + 1], last],
    }


def _rows(chart: Chart) -> Iterator[list[str]]:
    """One for each column of each series."""
    columns: dict[tuple[int, float], list[float | None]] = defaultdict(list)
    for series, (x, height) in zip(chart.series or repeat(0), chart.points):
        columns[series, x].append(height)
    for (series, x), heights in sorted(columns.items()):
        case = []
        if chart.x_title:
            case.append(chart.names[x] if chart.names else decimal_text(x))
        if chart.legend_title:
            case.append(chart.legend[series])
        yield case + _lowest_mean_highest(heights)


def _lowest_mean_highest(heights: list[float | None]) -> list[str]:
    """A trial that is past the top is an ×, as on the plot."""
    known = [height for height in heights if height is not None]
    if not known:
        return ["×", "×", "×"]
    highest = "×" if None in heights else decimal_text(max(known))
    return [decimal_text(min(known)), decimal_text(round(mean(known), 1)), highest]

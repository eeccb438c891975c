"""A chart: titled axes, and either points with their mean and spread, or curves."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count, cycle
from math import ceil
from statistics import mean, pstdev
from typing import Mapping, Sequence

from jeuvie.i18n import decimal_text
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.drawing.glyphs import sign
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import CENTRE, RIGHT, Box, Lines, Shape, Stroke, Text
from jeuvie.render.drawing.theme import ACCENT, DEAD, DYING, GRID, INK, MUTED
from jeuvie.render.layouts.gallery import fitted_text

# Each series has a sign as well as a colour, so that a photocopy tells them apart.
_SIGNS = "dot triangle square diamond ring star + dash".split()
_LOOKS = tuple(zip(_SIGNS, cycle([ACCENT, DYING, INK, MUTED])))
MAX_SERIES = len(_LOOKS)
_SIGNS_ON_A_CURVE = 8
_GOLDEN_RATIO = 0.618  # Its multiples fall evenly between 0 and 1, however many are taken.


@dataclass(frozen=True)
class Chart:
    """The values to plot, and the words around them."""

    x_title: str
    y_title: str
    span: tuple[float, float]  # Of x.
    points: Sequence[tuple[float, float | None]]  # With no y, it is past the top.
    names: Mapping[float, str] | None = None  # For an x that is no quantity.
    is_curve: bool = False
    key: str = ""
    series: Sequence[int] = ()  # Of each point, if there are several: an index in `legend`.
    legend: Sequence[str] = ()
    legend_title: str = ""
    looks: Sequence[tuple[str, int]] = _LOOKS  # The sign and the colour of each series.


def _round_numbers(least: float, most: float, at_most: int) -> list[float]:
    """Evenly spaced numbers, from `least` or under to `most` or over."""
    start = 0 if most - least >= 3 or most == least else -3
    steps = (lead * 10**power for power in count(start) for lead in (1, 2, 5))
    step = next(step for step in steps if (most - least) / step <= at_most)
    return [round(n * step, 6) for n in range(int(least // step), ceil(most / step) + 1)]


def _room_at_the_ends(chart: Chart) -> float:
    """How far the x axis goes past the first and the last point."""
    least, most = chart.span
    if least == most:
        return 0.5
    if chart.is_curve:
        return 0
    return 0.5 if chart.names else (most - least) / 25


class Plot:
    """A chart laid out in a rectangle, with text of a given size."""

    def __init__(self, chart: Chart, place: Rect, size: int) -> None:
        self._chart = chart
        self._place = place
        self._size = size
        self._series = chart.series or [0] * len(chart.points)
        heights = [0, 1, *(y for _, y in chart.points if y is not None)]
        self._levels = _round_numbers(min(heights), max(heights), 6)
        left = max(text_width(decimal_text(level), size) for level in self._levels) + size
        line = line_height(size)
        top = (3 if chart.legend else 2) * line
        self._box = Rect(
            place.x + left,
            place.y + top,
            max(9, place.width - left - size),
            max(9, place.height - top - 4 * line),
        )
        least, most = chart.span
        room = _room_at_the_ends(chart)
        self._least = least - room
        self._width = most - least + 2 * room

    def pixel(self, x: float, y: float | None) -> Cell:
        box = self._box
        across = box.x + box.width * (x - self._least) / self._width
        if y is None:
            return round(across), box.y - self._size // 2
        low, high = self._levels[0], self._levels[-1]
        return round(across), round(box.bottom - box.height * (y - low) / (high - low))

    def dots(self) -> list[Cell]:
        """Where each point is drawn. Those of a column are spread out, or they would blot."""
        columns = len({x for x, _ in self._chart.points})
        breadth = self._box.width / max(1, columns) / 2
        if columns > 1:  # A point must not seem to have another x.
            breadth = min(breadth, self._box.width / 16)
        if self._chart.legend:  # The next series is too close.
            breadth = 0
        seen: dict[tuple[int, float], int] = defaultdict(int)
        dots = []
        for series, (x, y) in zip(self._series, self._chart.points):
            across, down = self._in_column(series, x, y)
            aside = (0.5 + seen[series, x] * _GOLDEN_RATIO) % 1 - 0.5
            seen[series, x] += 1
            dots.append((across + round(aside * breadth), down))
        return dots

    def _in_column(self, series: int, x: float, y: float | None) -> Cell:
        """Series stand a little apart, or one would hide the others."""
        across, down = self.pixel(x, y)
        from_the_middle = 2 * series - max(0, len(self._chart.legend) - 1)
        return across + from_the_middle * self._size // 6, down

    def shapes(self) -> list[Shape]:
        shapes = [Box(*self._box, DEAD), *self._y_axis(), *self._x_axis(), *self._titles()]
        every_series = range(len(self._chart.legend) or 1)
        if self._chart.is_curve:
            shapes += [shape for series in every_series for shape in self._curve(series)]
        else:
            shapes += self._cloud()
            shapes += [shape for series in every_series for shape in self._means(series)]
        if self._chart.legend:
            shapes += self._legend()
        return shapes

    def _y_axis(self) -> list[Shape]:
        box = self._box
        size = self._size
        shapes: list[Shape] = []
        for level in self._levels:
            _, y = self.pixel(self._least, level)
            top = y - line_height(size) // 2
            shapes.append(Box(box.x, y, box.width, 1, GRID))
            shapes.append(Text(box.x - size // 2, top, decimal_text(level), size, INK, RIGHT))
        return [*shapes, Box(box.x, box.y, 1, box.height, INK)]

    def _ticks(self) -> Mapping[float, str]:
        chart = self._chart
        if chart.names:
            return chart.names
        widest = text_width(decimal_text(chart.span[1]), self._size) + 2 * self._size
        numbers = _round_numbers(*chart.span, max(2, self._box.width // widest))
        if chart.is_curve:  # There is no half generation.
            numbers = [x for x in numbers if x % 1 == 0]
        return {x: decimal_text(x) for x in numbers if 0 <= x - self._least <= self._width}

    def _x_axis(self) -> list[Shape]:
        box = self._box
        size = self._size
        ticks = self._ticks()
        room = max(size, box.width // len(ticks)) if self._chart.names else box.width
        shapes: list[Shape] = []
        for x, name in ticks.items():
            at, _ = self.pixel(x, 0)
            place = Rect(at - room // 2, box.bottom + size // 3, room, line_height(size))
            shapes.append(Box(at, box.bottom, 1, size // 3, INK))
            shapes += fitted_text(name, place, size, CENTRE)
        return [*shapes, Box(box.x, box.bottom, box.width, 1, INK)]

    def _titles(self) -> list[Shape]:
        chart = self._chart
        box = self._box
        size = self._size
        line = line_height(size)
        above = self._place._replace(height=line)
        under = Rect(box.x, box.bottom + line * 5 // 4, box.width, line)
        foot = self._place._replace(y=box.bottom + line * 12 // 5, height=line * 8 // 5)
        key = fitted_text(chart.key, foot, size * 4 // 5) if chart.key else []
        return [
            *fitted_text(chart.y_title, above, size),
            *fitted_text(chart.x_title, under, size, CENTRE),
            *(text._replace(colour=MUTED) for text in key if isinstance(text, Text)),
        ]

    def _legend(self) -> list[Shape]:
        chart = self._chart
        words = [chart.legend_title, *chart.legend]
        wanted = sum(text_width(word, self._size) + 2 * self._size for word in words)
        size = max(6, min(self._size, self._size * self._place.width // wanted))
        x = self._place.x
        y = self._place.y + line_height(self._size) * 6 // 5
        shapes: list[Shape] = [Text(x, y, chart.legend_title, size, MUTED)]
        for before, word, (name, colour) in zip(words, chart.legend, chart.looks):
            x += text_width(before, size) + 2 * size
            shapes.append(_sign(name, x - size // 2 - 2, y + size * 2 // 3, size, colour))
            shapes.append(Text(x, y, word, size))
        return shapes

    def _points_of(self, series: int) -> list[tuple[float, float | None]]:
        return [point for own, point in zip(self._series, self._chart.points) if own == series]

    def _curve(self, series: int) -> list[Shape]:
        name, colour = self._chart.looks[series]
        stroke = tuple(self.pixel(*point) for point in self._points_of(series))
        # Its last point is given twice, so that a curve of one point is still a stroke.
        line = Lines(0, 0, (stroke + stroke[-1:],), max(2, self._size / 8), colour)
        if not self._chart.legend:
            return [line]
        step = ceil(len(stroke) / _SIGNS_ON_A_CURVE)
        first = step * series // len(self._chart.legend)  # Curves that meet keep their signs apart.
        return [line, *(_sign(name, x, y, self._size, colour) for x, y in stroke[first::step])]

    def _cloud(self) -> list[Shape]:
        """A small sign for each point, or a cross for one that is past the top."""
        is_beyond = (y is None for _, y in self._chart.points)
        shapes: list[Shape] = []
        for series, dot, beyond in sorted(set(zip(self._series, self.dots(), is_beyond))):
            name, colour = self._chart.looks[series]
            shapes.append(_sign("x" if beyond else name, *dot, self._size * 2 // 3, colour))
        return shapes

    def _means(self, series: int) -> list[Shape]:
        """A bar at the mean of each column, and a smaller one a standard deviation each way."""
        columns: dict[float, list[float]] = defaultdict(list)
        for at, value in self._points_of(series):
            if value is not None:
                columns[at].append(value)
        bar = self._size // 3
        strokes: list[Stroke] = []
        middles = []
        for at, values in sorted(columns.items()):
            middle = mean(values)
            spread = pstdev(values)
            x, y = self._in_column(series, at, middle)
            _, low = self.pixel(at, max(self._levels[0], middle - spread))
            _, high = self.pixel(at, min(self._levels[-1], middle + spread))
            strokes.append(((x, low), (x, high)))
            for height, half in ((low, bar), (high, bar), (y, 2 * bar)):
                strokes.append(((x - half, height), (x + half, height)))
            middles.append((x, y))
        if not strokes:
            return []
        if len(middles) > 1 and not self._chart.names:
            strokes.append(tuple(middles))
        colour = self._chart.looks[series][1] if self._chart.legend else DYING
        return [Lines(0, 0, tuple(strokes), max(2, self._size / 9), colour)]


def _sign(name: str, x: int, y: int, size: int, colour: int) -> Lines:
    """A sign centred on that point, to go with text of that size."""
    side = size // 3 * 2 + 2
    pen = side * 0.45 if name == "dot" else max(1.3, size / 11)
    return sign(name, x - side // 2, y - side // 2, side, pen, colour)

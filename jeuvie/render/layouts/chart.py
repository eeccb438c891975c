"""A chart: titled axes, points with their mean and spread, or a curve."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count, cycle, repeat
from math import ceil
from statistics import mean, pstdev
from typing import Mapping, Sequence

from jeuvie.i18n import decimal_text
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.drawing.glyphs import sign
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import CENTRE, RIGHT, Box, Lines, Shape, Text
from jeuvie.render.drawing.theme import ACCENT, DEAD, DYING, GRID, INK, MUTED
from jeuvie.render.layouts.gallery import fitted_text


@dataclass(frozen=True)
class Chart:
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


# Of each series. The first has its mean in another colour when it is alone.
_LOOKS = list(
    zip("dot triangle square diamond ring star + dash".split(), cycle([ACCENT, DYING, INK, MUTED]))
)


def _round_numbers(least: float, most: float, at_most: int) -> list[float]:
    """Evenly spaced, from `least` or under to `most` or over."""
    start = 0 if most - least >= 3 or most == least else -3
    steps = (lead * 10**power for power in count(start) for lead in (1, 2, 5))
    step = next(step for step in steps if (most - least) / step <= at_most)
    return [round(n * step, 6) for n in range(int(least // step), ceil(most / step) + 1)]


class Plot:
    """A chart in its place."""

    def __init__(self, chart: Chart, place: Rect, size: int) -> None:
        self._chart, self._place, self._size = chart, place, size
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
        room = 0 if chart.is_curve else 0.5 if chart.names else (most - least) / 25
        self._least = least - (room or 0.5 * (most == least))
        self._width = most - least + 2 * room or 1

    def pixel(self, x: float, y: float | None) -> Cell:
        box, low, high = self._box, self._levels[0], self._levels[-1]
        top = (
            box.y - self._size // 2
            if y is None
            else box.bottom - box.height * (y - low) / (high - low)
        )
        return round(box.x + box.width * (x - self._least) / self._width), round(top)

    def dots(self) -> list[Cell]:
        """Of each point."""
        series = self._chart.series or repeat(0)
        return [self._dot(n, *point) for n, point in zip(series, self._chart.points)]

    def _dot(self, series: int, x: float, y: float | None) -> Cell:
        """Series stand a little apart, or one would hide the others."""
        across, down = self.pixel(x, y)
        return across + (2 * series - max(0, len(self._chart.legend) - 1)) * self._size // 6, down

    def shapes(self) -> list[Shape]:
        chart, box, size, line = self._chart, self._box, self._size, line_height(self._size)
        shapes: list[Shape] = [Box(*box, DEAD)]
        for level in self._levels:
            y = self.pixel(self._least, level)[1]
            shapes += [
                Box(box.x, y, box.width, 1, GRID),
                Text(box.x - size // 2, y - line // 2, decimal_text(level), size, INK, RIGHT),
            ]
        most = max(2, box.width // (text_width(decimal_text(chart.span[1]), size) + 2 * size))
        numbers = (
            x for x in _round_numbers(*chart.span, most) if 0 <= x - self._least <= self._width
        )
        ticks = chart.names or {
            x: decimal_text(x) for x in numbers if not (chart.is_curve and x % 1)
        }
        for x, name in ticks.items():
            at = self.pixel(x, 0)[0]
            room = max(size, box.width // len(ticks)) if chart.names else box.width
            shapes.append(Box(at, box.bottom, 1, size // 3, INK))
            shapes += fitted_text(
                name, Rect(at - room // 2, box.bottom + size // 3, room, line), size, CENTRE
            )
        shapes += [Box(box.x, box.y, 1, box.height, INK), Box(box.x, box.bottom, box.width, 1, INK)]
        left, width = self._place.x, self._place.width
        shapes += fitted_text(chart.y_title, Rect(left, self._place.y, width, line), size)
        shapes += fitted_text(
            chart.x_title, Rect(box.x, box.bottom + line * 5 // 4, box.width, line), size, CENTRE
        )
        key = fitted_text(
            chart.key, Rect(left, box.bottom + line * 12 // 5, width, line * 8 // 5), size * 4 // 5
        )
        shapes += [text._replace(colour=MUTED) for text in key if isinstance(text, Text)]
        if chart.is_curve:
            return shapes + self._curve()
        for series in range(len(chart.legend) or 1):
            shapes += self._cloud(series)
        return shapes + (self._legend() if chart.legend else [])

    def _legend(self) -> list[Shape]:
        chart, place = self._chart, self._place
        words = [chart.legend_title, *chart.legend]
        wanted = sum(text_width(word, self._size) + 2 * self._size for word in words)
        size = max(6, min(self._size, self._size * place.width // wanted))
        x, y = place.x, place.y + line_height(self._size) * 6 // 5
        shapes: list[Shape] = [Text(x, y, chart.legend_title, size, MUTED)]
        for before, word, (name, colour) in zip(words, chart.legend, _LOOKS):
            x += text_width(before, size) + 2 * size
            shapes += [
                _sign(name, x - size // 2 - 2, y + size * 2 // 3, size, colour),
                Text(x, y, word, size),
            ]
        return shapes

    def _curve(self) -> list[Shape]:
        stroke = tuple(self.pixel(*point) for point in self._chart.points)
        return [Lines(0, 0, (stroke + stroke[-1:],), max(2, self._size / 8), ACCENT)]

    def _cloud(self, series: int) -> list[Shape]:
        chart, (name, colour), size = self._chart, _LOOKS[series], self._size
        points = [point for n, point in zip(chart.series or repeat(0), chart.points) if n == series]
        shapes: list[Shape] = [
            _sign("x" if beyond else name, *dot, size, colour)
            for dot, beyond in sorted({(self._dot(series, x, y), y is None) for x, y in points})
        ]
        by_x: dict[float, list[float]] = defaultdict(list)
        for at, value in points:
            by_x[at] += [] if value is None else [value]
        middles, strokes, bar = [], [], size // 3
        for at, values in sorted(item for item in by_x.items() if item[1]):
            middle, spread = mean(values), pstdev(values)
            ends = (
                max(self._levels[0], middle - spread),
                middle,
                min(self._levels[-1], middle + spread),
            )
            (x, low), (_, y), (_, high) = (self._dot(series, at, end) for end in ends)
            strokes += [
                ((x, low), (x, high)),
                *(((x - w, h), (x + w, h)) for h, w in ((low, bar), (high, bar), (y, 2 * bar))),
            ]
            middles.append((x, y))
        joined = [tuple(middles)] if len(middles) > 1 and not chart.names else []
        means = Lines(
            0, 0, (*strokes, *joined), max(2, size / 7), colour if chart.legend else DYING
        )
        return [*shapes, means] if strokes else shapes


def _sign(name: str, x: int, y: int, size: int, colour: int) -> Lines:
    """Centred there, for text of that size."""
    side = size // 3 * 2 + 2
    pen = side * 0.45 if name == "dot" else max(1.3, size / 11)
    return sign(name, x - side // 2, y - side // 2, side, pen, colour)

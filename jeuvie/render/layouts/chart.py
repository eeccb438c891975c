"""A chart: titled axes, points with their mean and spread, or a curve."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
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
        self._levels = _round_numbers(
            0, max([1, *(y for _, y in chart.points if y is not None)]), 6
        )
        left = text_width(decimal_text(self._levels[-1]), size) + size
        line = line_height(size)
        self._box = Rect(
            place.x + left,
            place.y + 2 * line,
            max(9, place.width - left - size),
            max(9, place.height - 6 * line),
        )
        least, most = chart.span
        room = 0 if chart.is_curve else 0.5 if chart.names else (most - least) / 25
        self._least, self._width = (
            least - (room or 0.5 * (most == least)),
            most - least + 2 * room or 1,
        )

    def pixel(self, x: float, y: float | None) -> Cell:
        box = self._box
        top = (
            box.y - self._size // 2 if y is None else box.bottom - box.height * y / self._levels[-1]
        )
        return round(box.x + box.width * (x - self._least) / self._width), round(top)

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
        ticks = chart.names or {x: decimal_text(x) for x in numbers}
        for x, name in ticks.items():
            at, room = (
                self.pixel(x, 0)[0],
                max(size, box.width // len(ticks)) if chart.names else box.width,
            )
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
        return shapes + (self._curve() if chart.is_curve else self._cloud())

    def _curve(self) -> list[Shape]:
        stroke = tuple(self.pixel(*point) for point in self._chart.points)
        return [Lines(0, 0, (stroke + stroke[-1:],), max(2, self._size / 8), ACCENT)]

    def _cloud(self) -> list[Shape]:
        side, pen, bar = self._size // 3 * 2 + 2, max(2, self._size / 7), self._size // 3
        shapes: list[Shape] = []
        for (x, y), beyond in sorted({(self.pixel(*p), p[1] is None) for p in self._chart.points}):
            name, thickness = ("x", pen * 0.8) if beyond else ("dot", side * 0.45)
            shapes.append(sign(name, x - side // 2, y - side // 2, side, thickness, ACCENT))
        by_x: dict[float, list[float]] = defaultdict(list)
        for at, value in self._chart.points:
            by_x[at] += [] if value is None else [value]
        middles, strokes = [], []
        for at, values in sorted(item for item in by_x.items() if item[1]):
            middle, spread = mean(values), pstdev(values)
            ends = (max(0, middle - spread), middle, min(self._levels[-1], middle + spread))
            (x, low), (_, y), (_, high) = (self.pixel(at, end) for end in ends)
            strokes += [
                ((x, low), (x, high)),
                *(((x - w, h), (x + w, h)) for h, w in ((low, bar), (high, bar), (y, 2 * bar))),
            ]
            middles.append((x, y))
        joined = [tuple(middles)] if len(middles) > 1 and not self._chart.names else []
        return shapes + [Lines(0, 0, (*strokes, *joined), pen, DYING)] if strokes else shapes

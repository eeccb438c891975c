"""How much of each pixel a pen's strokes cover, as rows of bytes."""

from __future__ import annotations

from math import hypot
from typing import Iterable

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Stroke
from jeuvie.render.drawing.theme import SHADES


def traced(strokes: Iterable[Stroke], pen: float, window: Rect, full: int = SHADES) -> list[bytes]:
    """The cover of each pixel of `window`, from 0 to `full`."""
    rows = [bytearray(window.width) for _ in range(window.height)]
    reach = pen / 2 + 0.5
    for stroke in strokes:
        points = [(x - window.x, y - window.y) for x, y in stroke]
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy = x1 - x0, y1 - y0
            length = dx * dx + dy * dy or 1
            for y in _near(y0, y1, reach, window.height):
                row = rows[y]
                py = y + 0.5 - y0
                # Only the stretch of the segment that passes near this row.
                if dy:
                    first, last = _share((py - reach) / dy), _share((py + reach) / dy)
                else:
                    first, last = 0, 1
                for x in _near(x0 + first * dx, x0 + last * dx, reach, window.width):
                    px = x + 0.5 - x0
                    along = _share((px * dx + py * dy) / length)
                    ink = (reach - hypot(px - along * dx, py - along * dy)) * full
                    if ink > row[x]:
                        row[x] = round(ink) if ink < full else full
    return list(map(bytes, rows))


def _share(value: float) -> float:
    """The value kept between 0 and 1. This is several times quicker than `min` and `max`."""
    if value < 0:
        return 0
    if value > 1:
        return 1
    return value


def _near(a: float, b: float, reach: float, side: int) -> range:
    return range(max(0, int(min(a, b) - reach)), min(side, int(max(a, b) + reach) + 1))

"""Digits and marks drawn with a round pen: smooth at any size, with no font and no Pillow."""

from __future__ import annotations

from functools import lru_cache
from math import cos, hypot, radians, sin
from typing import List, Tuple

from jeuvie.render.theme import SHADES

Stroke = List[Tuple[float, float]]


def _arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> Stroke:
    angles = (radians(start + (end - start) * i / 14) for i in range(15))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


_SIX = [_arc(0.5, 0.68, 0.5, 0.32, 0, 360), _arc(0.62, 0.6, 0.62, 0.6, 170, 290)]
# In a square of side 1, y down.
STROKES: dict[str, list[Stroke]] = {
    "0": [_arc(0.5, 0.5, 0.5, 0.5, 0, 360)],
    "1": [[(0.15, 0.22), (0.62, 0), (0.62, 1)]],
    "2": [_arc(0.5, 0.26, 0.46, 0.26, 195, 395) + [(0, 1), (1, 1)]],
    "3": [_arc(0.48, 0.24, 0.44, 0.24, 205, 450), _arc(0.48, 0.74, 0.5, 0.26, 270, 515)],
    "4": [[(0.76, 1), (0.76, 0), (0, 0.72), (1, 0.72)]],
    "5": [[(0.9, 0), (0.16, 0)] + _arc(0.47, 0.68, 0.52, 0.32, 222, 505)],
    "6": _SIX,
    "7": [[(0, 0), (1, 0), (0.35, 1)]],
    "8": [_arc(0.5, 0.23, 0.42, 0.23, 0, 360), _arc(0.5, 0.73, 0.5, 0.27, 0, 360)],
    "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
    "-": [[(0.1, 0.55), (0.9, 0.55)]],
    "+": [[(0, 0.5), (1, 0.5)], [(0.5, 0), (0.5, 1)]],
    "x": [[(0.1, 0.1), (0.9, 0.9)], [(0.1, 0.9), (0.9, 0.1)]],
    "ring": [_arc(0.5, 0.5, 0.5, 0.5, 0, 180), _arc(0.5, 0.5, 0.5, 0.5, 180, 360)],
    "dot": [[(0.5, 0.5), (0.5, 0.5)]],
}


def traced(strokes: list[Stroke], width: int, height: int, pen: float) -> list[list[float]]:
    """How much of each pixel the strokes cover, from 0 to 1."""
    cover = [[0.0] * width for _ in range(height)]
    reach = pen / 2 + 0.5
    for stroke in strokes:
        points = [
            (reach + x * (width - 2 * reach), reach + y * (height - 2 * reach)) for x, y in stroke
        ]
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy = x1 - x0, y1 - y0
            length = dx * dx + dy * dy or 1
            for y in _near(y0, y1, reach, height):
                for x in _near(x0, x1, reach, width):
                    px, py = x + 0.5 - x0, y + 0.5 - y0
                    along = min(1, max(0, (px * dx + py * dy) / length))
                    ink = reach - hypot(px - along * dx, py - along * dy)
                    cover[y][x] = max(cover[y][x], min(1, ink))
    return cover


def _near(a: float, b: float, reach: float, side: int) -> range:
    return range(max(0, int(min(a, b) - reach)), min(side, int(max(a, b) + reach) + 1))


@lru_cache(maxsize=512)
def glyph(name: str, width: int, height: int, pen: float) -> list[bytes]:
    """Rows of shades, from 0 (the ground) to SHADES (the pen)."""
    cover = traced(STROKES[name], width, height, pen)
    return [bytes(round(part * SHADES) for part in row) for row in cover]


def digit(character: str, height: int) -> list[bytes]:
    return glyph(character, round(height * 0.72), height, max(1.2, height / 7))

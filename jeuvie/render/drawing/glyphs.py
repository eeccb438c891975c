"""Digits and signs as strokes of a pen: smooth at any size, and there on a PC with no font."""

from __future__ import annotations

from functools import lru_cache
from math import cos, radians, sin
from typing import Iterable

from jeuvie.render.drawing.shapes import Lines, Stroke


def arc(x: float, y: float, rx: float, ry: float, start: int, end: int) -> Stroke:
    angles = (radians(start + (end - start) * i / 14) for i in range(15))
    return tuple((x + rx * cos(angle), y + ry * sin(angle)) for angle in angles)


_SIX = [arc(0.5, 0.68, 0.5, 0.32, 0, 360), arc(0.62, 0.6, 0.62, 0.6, 170, 290)]
_RING = [arc(0.5, 0.5, 0.5, 0.5, 0, 180), arc(0.5, 0.5, 0.5, 0.5, 180, 360)]

# In a square of side 1, y down.
STROKES: dict[str, list[Stroke]] = {
    "0": _RING,
    "1": [((0.15, 0.22), (0.62, 0), (0.62, 1))],
    "2": [arc(0.5, 0.26, 0.46, 0.26, 195, 395) + ((0, 1), (1, 1))],
    "3": [arc(0.48, 0.24, 0.44, 0.24, 205, 450), arc(0.48, 0.74, 0.5, 0.26, 270, 515)],
    "4": [((0.76, 1), (0.76, 0), (0, 0.72), (1, 0.72))],
    "5": [((0.9, 0), (0.16, 0)) + arc(0.47, 0.68, 0.52, 0.32, 222, 505)],
    "6": _SIX,
    "7": [((0, 0), (1, 0), (0.35, 1))],
    "8": [arc(0.5, 0.23, 0.42, 0.23, 0, 360), arc(0.5, 0.73, 0.5, 0.27, 0, 360)],
    "9": [tuple((1 - x, 1 - y) for x, y in stroke) for stroke in _SIX],
    "-": [((0.1, 0.55), (0.9, 0.55))],
    "+": [((0, 0.5), (1, 0.5)), ((0.5, 0), (0.5, 1))],
    "x": [((0.1, 0.1), (0.9, 0.9)), ((0.1, 0.9), (0.9, 0.1))],
    "ring": _RING,
    "triangle": [((0.5, 0), (1, 0.95), (0, 0.95), (0.5, 0))],
    "star": [((0.5, 0), (0.5, 1)), ((0.05, 0.25), (0.95, 0.75)), ((0.05, 0.75), (0.95, 0.25))],
    "dash": [((0.1, 0.5), (0.9, 0.5))],
    "square": [((0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92), (0.08, 0.08))],
    "diamond": [((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5), (0.5, 0))],
    # A tiny circle, as some programs draw nothing for a stroke of no length.
    "dot": [((0.49, 0.49), (0.51, 0.49), (0.51, 0.51), (0.49, 0.51), (0.49, 0.49))],
}


def fitted(strokes: Iterable[Stroke], width: int, height: int, pen: float) -> tuple[Stroke, ...]:
    """The strokes stretched from a square of side 1 to that box, with room for the pen."""
    reach = pen / 2 + 0.5
    across, down = width - 2 * reach, height - 2 * reach
    return tuple(tuple((reach + x * across, reach + y * down) for x, y in s) for s in strokes)


@lru_cache(maxsize=512)
def _strokes(name: str, width: int, height: int, pen: float) -> tuple[Stroke, ...]:
    return fitted(STROKES[name], width, height, pen)


def sign(name: str, x: int, y: int, side: int, pen: float, colour: int) -> Lines:
    return Lines(x, y, _strokes(name, side, side, pen), pen, colour)


def digit_width(height: int) -> int:
    return round(height * 0.72)


def digits(number: int, x: int, y: int, height: int, colour: int) -> list[Lines]:
    width = digit_width(height)
    pen = max(1.2, height / 7)
    return [
        Lines(x + place * width, y, _strokes(digit, width, height, pen), pen, colour)
        for place, digit in enumerate(str(number))
    ]

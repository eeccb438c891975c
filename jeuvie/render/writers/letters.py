"""How much of each pixel a line of text covers, as rows of bytes."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate
from math import ceil, floor
from typing import Iterator

from jeuvie.model.lesson.markup import Typeface
from jeuvie.render.drawing.font import Contour, Font, letter_of
from jeuvie.render.drawing.lettering import advance, line_height, text_width
from jeuvie.render.drawing.theme import SHADES

_PHASES = 3  # A letter is placed to a third of a pixel, or small text would be unevenly spaced.
_CHORDS = 5  # For each curve of an outline.


@lru_cache(maxsize=64)
def lettered(
    text: str, size: int, anchor: float, face: Typeface = Typeface.PLAIN
) -> tuple[int, list[bytes]]:
    """A line of text as pixels: where it starts from the text's x, and its rows.

    Where letters overlap, a pixel's cover may exceed SHADES.
    """
    height = line_height(size)
    pen = 0.0
    line = 0
    for character in text:
        column, phase = divmod(round(pen * _PHASES), _PHASES)
        # Column after column in one integer, so that placing a letter is one shift.
        letter = letter_of(character, face)
        if letter:
            line += _letter(*letter, size, phase) << 8 * height * column
        pen += advance(character, face) * size
    pixels = line.to_bytes(height * (line.bit_length() // (8 * height) + 1), "little")
    left = -round(anchor * text_width(text, size, face)) - size
    return left, [pixels[row::height] for row in range(height)]


@lru_cache(maxsize=2048)
def _letter(font: Font, glyph: int, size: int, phase: int) -> int:
    scale = size / font.units
    height = line_height(size)
    left = size + phase / _PHASES  # An em of room before the first letter: a j leans back.
    polygons = [
        [(max(0, left + x * scale), size - y * scale) for x, y in _flattened(contour)]
        for contour in font.outline(glyph)
    ]
    width = ceil(max((x for polygon in polygons for x, _ in polygon), default=0)) + 2
    # An edge adds its height to the cover of all that lies on its right.
    steps = [[0.0] * width for _ in range(height)]
    for polygon in polygons:
        for start, end in zip(polygon, polygon[1:] + polygon[:1]):
            for x, y, rise in _pieces(start, end):
                if 0 <= y < height:
                    column = int(x)
                    steps[y][column] += rise * (column + 1 - x)
                    steps[y][column + 1] += rise * (x - column)
    columns = bytearray(width * height)
    for y, row in enumerate(steps):
        if any(row):
            columns[y::height] = [round(min(1, abs(cover)) * SHADES) for cover in accumulate(row)]
    return int.from_bytes(columns, "little")


def _flattened(contour: Contour) -> Iterator[tuple[float, float]]:
    """The corners of a polygon that follows a curved outline.

    A point off the curve pulls it between its neighbours, or the middles of the way to them.
    """
    for index, (x, y, on) in enumerate(contour):
        if on:
            yield x, y
            continue
        (x0, y0), (x1, y1) = (
            (nx, ny) if near_is_on else ((nx + x) / 2, (ny + y) / 2)
            for nx, ny, near_is_on in (contour[index - 1], contour[(index + 1) % len(contour)])
        )
        for t in (chord / _CHORDS for chord in range(_CHORDS)):
            a = (1 - t) ** 2
            b = 2 * t * (1 - t)
            c = t * t
            yield a * x0 + b * x + c * x1, a * y0 + b * y + c * y1


def _pieces(
    start: tuple[float, float], end: tuple[float, float]
) -> Iterator[tuple[float, int, float]]:
    """An edge cut at the sides of pixels: the middle x, the row and the rise of each piece."""
    x0, y0 = start
    x1, y1 = end
    if y0 != y1:
        cuts = [0.0, 1.0]
        for a, b in ((x0, x1), (y0, y1)):
            cuts += [(n - a) / (b - a) for n in range(floor(min(a, b)) + 1, ceil(max(a, b)))]
        cuts.sort()
        for near, far in zip(cuts, cuts[1:]):
            middle = (near + far) / 2
            yield x0 + (x1 - x0) * middle, floor(y0 + (y1 - y0) * middle), (y1 - y0) * (far - near)

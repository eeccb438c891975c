"""Drawings that follow one another, as pixels. Only the rows that change are drawn again."""

from __future__ import annotations

from functools import lru_cache
from itertools import zip_longest
from typing import Iterable, Iterator, Sequence

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Shape, Text
from jeuvie.render.writers.picture import Picture
from jeuvie.render.writers.pixels import extent_of, rows_of

_WORTH_SKIPPING = 32  # Rows. Each band has a cost of its own.


def pictures_of(drawings: Iterable[Drawing]) -> Iterator[Picture]:
    """The pixels of each drawing. All must have the same size and background."""
    previous: Sequence[Shape] | None = None
    rows: list[bytes] = []
    for drawing in drawings:
        frame = Rect(0, 0, drawing.width, drawing.height)
        rows = rows.copy()
        spans = [(0, frame.height)] if previous is None else _changes(previous, drawing.shapes)
        for top, bottom in _merged(spans):
            band = frame.overlap(frame._replace(y=top, height=bottom - top))
            if band:
                shapes = tuple(_within(drawing.shapes, band))
                draw = _lettered if all(isinstance(s, Text) for s in shapes) else rows_of
                rows[band.y : band.bottom] = draw(shapes, band, drawing.background)
        previous = drawing.shapes
        yield Picture(frame.width, rows)


_lettered = lru_cache(maxsize=64)(rows_of)  # A pace has only so many sentences.


def _span(shape: Shape) -> tuple[int, int]:
    """The top and the bottom of the rows that a shape may touch."""
    if isinstance(shape, Box):
        return shape.y, shape.y + shape.height
    if isinstance(shape, Cells):
        return shape.y, shape.y + shape.rows * shape.sprites.side
    if isinstance(shape, Text):
        return shape.y, shape.y + line_height(shape.size)
    extent = extent_of(shape.strokes, shape.pen)
    return shape.y + extent.y, shape.y + extent.bottom


def _changes(old: Sequence[Shape], new: Sequence[Shape]) -> Iterator[tuple[int, int]]:
    """The spans of rows that may differ. Elsewhere, the same shapes come in the same order."""
    for before, after in zip_longest(old, new):
        if before == after:
            continue
        if isinstance(before, Cells) and isinstance(after, Cells) and _are_alike(before, after):
            side = after.sprites.side
            step = after.columns
            for row, start in enumerate(range(0, len(after.codes), step)):
                if before.codes[start : start + step] != after.codes[start : start + step]:
                    yield after.y + row * side, after.y + (row + 1) * side
        else:
            yield from (_span(shape) for shape in (before, after) if shape)


def _are_alike(first: Cells, second: Cells) -> bool:
    return first.rows == second.rows and first._replace(codes=second.codes) == second


def _merged(spans: Iterable[tuple[int, int]]) -> list[list[int]]:
    bands: list[list[int]] = []
    for top, bottom in sorted(spans):
        if bands and top <= bands[-1][1] + _WORTH_SKIPPING:
            bands[-1][1] = max(bands[-1][1], bottom)
        else:
            bands.append([top, bottom])
    return bands


def _within(shapes: Iterable[Shape], band: Rect) -> Iterator[Shape]:
    for shape in shapes:
        top, bottom = _span(shape)
        if bottom <= band.y or top >= band.bottom:
            continue
        if isinstance(shape, Cells):
            side = shape.sprites.side
            step = shape.columns
            first = max(0, (band.y - top) // side)
            end = (band.bottom - top + side - 1) // side  # Rounded up.
            codes = shape.codes[first * step : end * step]
            shape = shape._replace(y=top + first * side, codes=codes)
        yield shape

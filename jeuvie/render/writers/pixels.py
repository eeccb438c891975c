"""A drawing as pixels: for the screen, GIFs and PNGs."""

from __future__ import annotations

import re
from functools import lru_cache
from math import ceil, floor
from typing import Iterable

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Lines, Shape, Sprites, Stroke, Text
from jeuvie.render.drawing.theme import GRID, shades
from jeuvie.render.writers.picture import Picture
from jeuvie.render.writers.strokes import traced

_FEW_CELLS_A_PIXEL = 12
_INKED = re.compile(rb"[^\0]+")


def picture_of(drawing: Drawing) -> Picture:
    """The pixels of a drawing. Its words are left out on a PC that has no font."""
    frame = Rect(0, 0, drawing.width, drawing.height)
    return Picture(drawing.width, rows_of(drawing.shapes, frame, drawing.background))


def rows_of(shapes: Iterable[Shape], band: Rect, background: int) -> list[bytes]:
    """The rows of pixels in one band of a picture. The band is as wide as the picture."""
    canvas = _Canvas(band.width, band.height, background)
    for shape in shapes:
        canvas.draw(shape._replace(y=shape.y - band.y) if band.y else shape)
    return canvas.rows


def ppm_of(drawing: Drawing) -> bytes:
    """A drawing as a PPM file, which Tk reads fastest."""
    return picture_of(drawing).ppm(drawing.theme)


class _Canvas:
    """Rows of pixels that shapes are painted on, one after another."""

    def __init__(self, width: int, height: int, colour: int) -> None:
        self._frame = Rect(0, 0, width, height)
        self.rows = [bytes([colour]) * width] * height

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Cells):
            self._paste(shape.x, shape.y, _cell_rows(shape))
        elif isinstance(shape, Box):
            self._fill(shape)
        elif isinstance(shape, Lines):
            self._trace(shape)
        else:
            self._write(shape)

    def _fill(self, box: Box) -> None:
        left, right = max(0, box.x), min(self._frame.width, box.x + box.width)
        if right <= left:
            return
        fill = bytes([box.colour]) * (right - left)
        old = new = b""
        for y in range(max(0, box.y), min(len(self.rows), box.y + box.height)):
            if self.rows[y] is not old:
                old = self.rows[y]
                new = old[:left] + fill + old[right:]
            self.rows[y] = new

    def _trace(self, lines: Lines) -> None:
        x, y, strokes, pen, colour = lines
        window = extent_of(strokes, pen).overlap(self._frame._replace(x=-x, y=-y))
        if window:
            self._ink(x + window.x, y + window.y, _traced(strokes, pen, window), colour)

    def _write(self, text: Text) -> None:
        from jeuvie.render.writers.letters import lettered  # Late: a bare board needs no font.

        left, mask = lettered(text.text, text.size, text.anchor, text.face)
        self._ink(text.x + left, text.y, mask, text.colour)

    def _paste(self, x: int, y: int, rows: list[bytes]) -> None:
        part = self._frame.overlap(Rect(x, y, len(rows[0]), len(rows)))
        if part is None:
            return
        left, right = part.x, part.right
        under = self.rows[part.y : part.bottom]
        over = rows[part.y - y : part.bottom - y]
        if part.width < max(self._frame.width, len(rows[0])):
            pairs = list(zip(under, over))
            made = {(a, b): a[:left] + b[left - x : right - x] + a[right:] for a, b in set(pairs)}
            over = list(map(made.__getitem__, pairs))
        self.rows[part.y : part.bottom] = over

    def _ink(self, x: int, y: int, mask: list[bytes], colour: int) -> None:
        part = self._frame.overlap(Rect(x, y, len(mask[0]), len(mask)))
        if part is None:
            return
        left, right = part.x, part.right
        for at in range(part.y, part.bottom):
            cover = mask[at - y][left - x : right - x]
            if cover.count(0) < len(cover):
                row = self.rows[at]
                self.rows[at] = row[:left] + _inked(row[left:right], cover, colour) + row[right:]


def _inked(ground: bytes, cover: bytes, colour: int) -> bytes:
    if ground.count(ground[0]) == len(ground):
        return cover.translate(shades(colour, ground[0]))
    pixels = bytearray(ground)
    for run in _INKED.finditer(cover):
        for x in range(*run.span()):
            pixels[x] = shades(colour, ground[x])[cover[x]]
    return bytes(pixels)


_traced = lru_cache(maxsize=256)(traced)


@lru_cache(maxsize=256)
def extent_of(strokes: tuple[Stroke, ...], pen: float) -> Rect:
    xs, ys = zip(*(point for stroke in strokes for point in stroke))
    corners = (floor(min(xs)), floor(min(ys))), (floor(max(xs)), floor(max(ys)))
    return Rect.spanning(*corners).grown(ceil(pen / 2))


def _cell_rows(cells: Cells) -> list[bytes]:
    codes = cells.codes
    scanlines, order = _scanlines(cells.sprites)
    length = cells.columns * cells.sprites.side
    bands = []
    for scanline in scanlines:
        pixels = scanline.of(codes)
        bands.append([pixels[start : start + length] for start in range(0, len(pixels), length)])
    return [lines[index] for lines in zip(*bands) for index in order]


class _Scanline:
    """One line of pixels across every kind of cell: 256 colours for each of its pixels."""

    def __init__(self, colours: bytes) -> None:
        self._by_pixel = [colours[start : start + 256] for start in range(0, len(colours), 256)]
        self._by_code = [colours[code::256] for code in range(256)]

    def of(self, codes: bytes) -> bytes:
        """This line of pixels across those cells.

        A few cells are laid end to end. With many, each pixel is one `translate` of them all.
        """
        side = len(self._by_pixel)
        if len(codes) < _FEW_CELLS_A_PIXEL * side:
            return b"".join(map(self._by_code.__getitem__, codes))
        pixels = bytearray(len(codes) * side)
        columns = {table: codes.translate(table) for table in set(self._by_pixel)}
        for offset, table in enumerate(self._by_pixel):
            pixels[offset::side] = columns[table]
        return bytes(pixels)


@lru_cache(maxsize=32)
def _scanlines(sprites: Sprites) -> tuple[list[_Scanline], list[int]]:
    """The distinct lines of pixels in a cell, and their order from its top."""
    side = sprites.side
    line = sprites.line
    by_pixel = bytearray(256 * side * side)
    for code, (ground, signs) in sprites.by_code.items():
        shapes = *signs, Box(0, 0, side, line, GRID), Box(0, 0, line, side, GRID)
        by_pixel[code::256] = b"".join(rows_of(shapes, Rect(0, 0, side, side), ground))
    lines = [bytes(by_pixel[256 * side * y : 256 * side * (y + 1)]) for y in range(side)]
    distinct = list(dict.fromkeys(lines))
    return list(map(_Scanline, distinct)), [distinct.index(line) for line in lines]

"""A drawing as pixels: for the screen, GIFs and PNGs."""

from __future__ import annotations

import re
from functools import lru_cache
from math import ceil, floor

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Lines, Shape, Sprites, Stroke, Text
from jeuvie.render.drawing.theme import GRID, shades
from jeuvie.render.writers.picture import Picture
from jeuvie.render.writers.strokes import traced

_INKED = re.compile(rb"[^\0]+")


def picture_of(drawing: Drawing) -> Picture:
    """Words are left out on a PC that has no font."""
    canvas = _Canvas(drawing.width, drawing.height, drawing.background)
    for shape in drawing.shapes:
        canvas.draw(shape)
    return Picture(drawing.width, canvas.rows)


def ppm_of(drawing: Drawing) -> bytes:
    """As Tk reads it fastest."""
    return picture_of(drawing).ppm(drawing.theme)


class _Canvas:
    def __init__(self, width: int, height: int, colour: int) -> None:
        self._frame = Rect(0, 0, width, height)
        self.rows = [bytes([colour]) * width] * height

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Cells):
            self._paste(shape.x, shape.y, _cell_rows(shape))
        elif isinstance(shape, Box):
            part = self._frame.overlap(Rect(*shape[:4]))
            if part:
                self._paste(part.x, part.y, [bytes([shape.colour]) * part.width] * part.height)
        elif isinstance(shape, Lines):
            self._trace(shape)
        else:
            self._write(shape)

    def _trace(self, lines: Lines) -> None:
        x, y, strokes, pen, colour = lines
        window = _extent(strokes, pen).overlap(self._frame._replace(x=-x, y=-y))
        if window:
            self._ink(x + window.x, y + window.y, _traced(strokes, pen, window), colour)

    def _write(self, text: Text) -> None:
        from jeuvie.render.writers.letters import lettered  # Late: a bare board needs no font.

        left, mask = lettered(text.text, text.size, text.anchor)
        self._ink(text.x + left, text.y, mask, text.colour)

    def _paste(self, x: int, y: int, rows: list[bytes]) -> None:
        part = self._frame.overlap(Rect(x, y, len(rows[0]), len(rows)))
        if part is None:
            return
        left, right = part.x, part.right
        under, over = self.rows[part.y : part.bottom], rows[part.y - y : part.bottom - y]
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
def _extent(strokes: tuple[Stroke, ...], pen: float) -> Rect:
    xs, ys = zip(*(point for stroke in strokes for point in stroke))
    corners = (floor(min(xs)), floor(min(ys))), (floor(max(xs)), floor(max(ys)))
    return Rect.spanning(*corners).grown(ceil(pen / 2))


def _cell_rows(cells: Cells) -> list[bytes]:
    """No loop over cells: each column of pixels in a sprite is one `translate` of all the codes."""
    codes, side = cells.codes, cells.sprites.side
    scanlines, order = _tables(cells.sprites)
    size, length, bands = len(codes) * side, cells.columns * side, []
    for tables in scanlines:
        band = bytearray(size)
        columns = {table: codes.translate(table) for table in set(tables)}
        for offset, table in enumerate(tables):
            band[offset::side] = columns[table]
        pixels = bytes(band)
        bands.append([pixels[start : start + length] for start in range(0, size, length)])
    return [lines[index] for lines in zip(*bands) for index in order]


@lru_cache(maxsize=32)
def _tables(sprites: Sprites) -> tuple[list[tuple[bytes, ...]], list[int]]:
    """The distinct lines of a sprite, each a table from code to colour per pixel; their order."""
    side, line = sprites.side, sprites.line
    by_pixel = bytearray(256 * side * side)
    for code, (ground, signs) in sprites.by_code.items():
        canvas = _Canvas(side, side, ground)
        for shape in (*signs, Box(0, 0, side, line, GRID), Box(0, 0, line, side, GRID)):
            canvas.draw(shape)
        by_pixel[code::256] = b"".join(canvas.rows)
    tables = [bytes(by_pixel[start : start + 256]) for start in range(0, len(by_pixel), 256)]
    lines = [tuple(tables[y * side : (y + 1) * side]) for y in range(side)]
    distinct = list(dict.fromkeys(lines))
    return distinct, [distinct.index(line) for line in lines]

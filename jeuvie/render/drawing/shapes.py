"""A picture as a short list of shapes. pixels.py, svg.py and pdf.py each write one.

Lengths are pixels from the top left corner, and colours are indices in a theme's palette.
"""

from __future__ import annotations

import re
from typing import Iterable, Iterator, Mapping, NamedTuple, Sequence, Tuple, Union

from jeuvie.model.lesson.markup import Typeface
from jeuvie.render.drawing.theme import BACKGROUND, DEAD, GRID, INK, Theme

Stroke = Tuple[Tuple[float, float], ...]
# How much of a text lies before its x.
LEFT = 0
CENTRE = 0.5
RIGHT = 1

_RUN = re.compile(rb"(.)\1*", re.DOTALL)


class Box(NamedTuple):
    """A rectangle filled with one colour."""

    x: int
    y: int
    width: int
    height: int
    colour: int


class Lines(NamedTuple):
    """Strokes drawn with a round pen. Their points are counted from (x, y)."""

    x: int
    y: int
    strokes: tuple[Stroke, ...]
    pen: float
    colour: int


class Text(NamedTuple):
    """One line of words, whose top is at y and whose baseline is `size` lower."""

    x: int
    y: int
    text: str
    size: int
    colour: int = INK
    anchor: float = LEFT
    face: Typeface = Typeface.PLAIN


class Sprite(NamedTuple):
    """The look of one kind of cell: a colour, and the signs drawn over it."""

    ground: int
    signs: tuple[Box | Lines, ...] = ()


class Sprites:
    """How each kind of cell looks. Writers remember their work by this object's identity."""

    def __init__(self, side: int, line: int, by_code: Mapping[int, Sprite]) -> None:
        """`line` is the thickness of the grid, along the top and the left of every cell."""
        self.side = side
        self.line = line
        self.by_code = by_code


class Cells(NamedTuple):
    """A board in bulk: one byte a cell, row after row."""

    x: int
    y: int
    columns: int
    codes: bytes
    sprites: Sprites

    @property
    def rows(self) -> int:
        return len(self.codes) // self.columns


Shape = Union[Box, Lines, Text, Cells]


class Drawing(NamedTuple):
    """A whole picture, described once for the screen, GIFs, PNG, SVG and PDF."""

    width: int
    height: int
    shapes: Sequence[Shape]  # Later ones cover earlier ones.
    theme: Theme
    background: int = BACKGROUND
    dots_per_inch: int = 0  # If it has a size of its own on paper.


def spelled_out(shapes: Iterable[Shape]) -> Iterator[Box | Lines | Text]:
    """The shapes, with each board turned into boxes and lines for the writers without pixels."""
    for shape in shapes:
        if isinstance(shape, Cells):
            yield from _spelled_out(shape)
        else:
            yield shape


def _spelled_out(cells: Cells) -> Iterator[Box | Lines]:
    left, top, columns, codes, sprites = cells
    side = sprites.side
    line = sprites.line
    width, height = columns * side, cells.rows * side
    yield Box(left, top, width, height, DEAD)
    signs = []
    for row, y in enumerate(range(top, top + height, side)):
        for run in _RUN.finditer(codes[row * columns : (row + 1) * columns]):
            sprite = sprites.by_code[run[0][0]]
            start, end = left + run.start() * side, left + run.end() * side
            if sprite.ground != DEAD:
                yield Box(start, y, end - start, side, sprite.ground)
            for sign in sprite.signs:
                places = range(start + sign.x, end + sign.x, side)
                signs += [sign._replace(x=x, y=y + sign.y) for x in places]
    yield from signs
    if line:
        yield from (Box(x, top, line, height, GRID) for x in range(left, left + width, side))
        yield from (Box(left, y, width, line, GRID) for y in range(top, top + height, side))

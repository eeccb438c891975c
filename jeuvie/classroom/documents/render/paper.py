"""A4 pages filled from the top, in black and white. Lengths are a printer's dots."""

from __future__ import annotations

from typing import Iterable, Iterator, List, NamedTuple, Sequence

from jeuvie.model.lesson.markup import Typeface
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.lettering import line_height, text_width, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import INK, MUTED, PAPER

WIDTH, HEIGHT = 2480, 3508
MARGIN = 150
INNER_WIDTH = WIDTH - 2 * MARGIN
INNER_HEIGHT = HEIGHT - 2 * MARGIN
SMALL, TEXT, TITLE = 34, 48, 78  # Sizes of letters.
GAP = 60  # Between two blocks.
BORDER = 3  # Around a board.
_AXIS_DIGITS = 30
_WRITING = 110  # The height of a line to write on.


class Band(NamedTuple):
    """What no page break cuts. Its shapes count from its own top left corner."""

    height: int
    shapes: Sequence[Shape] = ()


Block = List[Band]  # It stays on one page if it can.
SPACE = Band(TEXT // 2)  # After a paragraph or a picture.


def height_of(block: Block) -> int:
    return sum(band.height for band in block)


def paragraph(text: str, size: int = TEXT, is_bold: bool = False) -> Block:
    """Words without markup, and a space after them."""
    if not text:
        return []
    face = Typeface.BOLD if is_bold else Typeface.PLAIN
    width = INNER_WIDTH * 5 // 6 if is_bold else INNER_WIDTH  # Bold letters are wider.
    lines = wrapped(text, size, width)
    return [
        *(Band(line_height(size), [Text(0, 0, line, size, face=face)]) for line in lines),
        SPACE,
    ]


def blank_line(label: str) -> Band:
    """A label, then a line to write on."""
    start = text_width(label, TEXT) + TEXT // 2
    line = Box(start, 2 * TEXT, INNER_WIDTH - start, 3, INK)
    return Band(_WRITING, [Text(0, TEXT, label, TEXT), line])


def outlined_board(
    scene: Scene, framing: Framing, place: Rect, digits: int = _AXIS_DIGITS
) -> list[Shape]:
    """A board with a border, which one that is too fine for a grid needs."""
    return placement.outlined(placement.centred(scene, framing, place, digits), BORDER)


def pages(
    blocks: Iterable[Block], footer: str = "", trimmed: bool = False, gap: int = GAP - SPACE.height
) -> Iterator[Drawing]:
    """The blocks one under another, `gap` apart, on as many pages as they need.

    With a footer, the pages are numbered. If `trimmed`, the last one ends with its last block.
    """
    shapes: list[Shape] = []
    number = 1
    y = MARGIN
    for block in filter(None, blocks):
        for index, band in enumerate(block):
            needed = band.height
            if index == 0 and height_of(block) <= INNER_HEIGHT:
                needed = height_of(block)
            if shapes and y + needed > HEIGHT - MARGIN and (band.shapes or index == 0):
                yield Drawing(WIDTH, HEIGHT, shapes + _foot(footer, number), PAPER)
                shapes = []
                number += 1
                y = MARGIN
            shapes += [shape._replace(x=shape.x + MARGIN, y=shape.y + y) for shape in band.shapes]
            y += band.height
        y += gap
    height = min(HEIGHT, y + MARGIN // 2) if trimmed else HEIGHT
    yield Drawing(WIDTH, height, shapes + _foot(footer, number), PAPER)


def _foot(footer: str, number: int) -> list[Shape]:
    if not footer:
        return []
    y = HEIGHT - MARGIN * 7 // 8
    first_line = wrapped(footer, SMALL, INNER_WIDTH - MARGIN)[0]
    numbered = Text(WIDTH - MARGIN, y, str(number), SMALL, anchor=RIGHT)
    return [Text(MARGIN, y, first_line, SMALL, MUTED), numbered]

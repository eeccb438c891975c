"""A4 pages filled from the top, in black and white. Lengths are a printer's dots."""

from __future__ import annotations

from typing import Iterable, Iterator, List, NamedTuple, Sequence

from jeuvie.model.life.patch import Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.lettering import line_height, text_width, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Box, Cells, Drawing, Shape, Text
from jeuvie.render.drawing.theme import GRID, INK, MUTED, PAPER

DOTS_PER_INCH = 300
WIDTH, HEIGHT, MARGIN = 2480, 3508, 180
INNER_WIDTH, INNER_HEIGHT = WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN
SMALL, TEXT, TITLE = 38, 48, 78
GAP, BORDER, DIGITS = 60, 3, 30
_WRITING = 110  # Between two lines to write on.


class Band(NamedTuple):
    """What no page break cuts. Its shapes count from its own top left corner."""

    height: int
    shapes: Sequence[Shape] = ()


Block = List[Band]  # It stays on one page if it can.
SPACE = Band(TEXT // 2)  # After a paragraph or a picture.
PAGE_BREAK = [Band(INNER_HEIGHT)]
_AFTER_BLOCK = Band(GAP - SPACE.height)


def height_of(block: Block) -> int:
    return sum(band.height for band in block)


def paragraph(text: str, size: int = TEXT, has_bar: bool = False) -> Block:
    left, height = TEXT if has_bar else 0, line_height(size)
    bar = [Box(0, 0, TEXT // 4, height, INK)] if has_bar else []
    lines = wrapped(text, size, INNER_WIDTH - left)
    bands = [Band(height, [*bar, Text(left, 0, line, size)]) for line in lines]
    return [*bands, SPACE] if text else []


def blank_line(label: str = "") -> Band:
    """A label, then a line to write on."""
    start = text_width(label, TEXT) + TEXT // 2
    line = Box(start, 2 * TEXT, INNER_WIDTH - start, 3, INK)
    return Band(_WRITING, [Text(0, TEXT, label, TEXT), line])


def printed_board(scene: Scene, framing: Framing, place: Rect) -> list[Shape]:
    """With a border, which a board too fine for a grid needs."""
    scene, side = scene._replace(printed=True), framing.cell
    shapes, line = placement.centred(scene, framing, place, DIGITS), scene.line(side)
    grids = (shape for shape in shapes if isinstance(shape, Cells))
    outlines = (Rect(g.x, g.y, g.columns * side + line, g.rows * side + line) for g in grids)
    return [*(Box(*outline.grown(BORDER), GRID) for outline in outlines), *shapes]


def ending_together(blocks: Iterable[Block]) -> Iterator[Block]:
    """With the last few as one, so that a short one never has the last page to itself."""
    last: list[Block] = []
    for block in blocks:
        last.append(block)
        while len(last) > 1 and sum(map(height_of, last)) > INNER_HEIGHT * 2 // 3:
            yield last.pop(0)
    yield [band for block in last for band in (*block, _AFTER_BLOCK)]


def pages(blocks: Iterable[Block], footer: str = "", trimmed: bool = False) -> Iterator[Drawing]:
    """With a footer, they are numbered. If `trimmed`, the last one ends with its last block."""
    shapes: list[Shape] = []
    number, y = 1, MARGIN
    for block in filter(None, blocks):
        for band in block:
            needed = height_of(block) if band is block[0] else band.height
            if shapes and band.shapes and y + needed > HEIGHT - MARGIN:
                yield Drawing(WIDTH, HEIGHT, shapes + _foot(footer, number), PAPER)
                shapes, number, y = [], number + 1, MARGIN
            shapes += [shape._replace(x=shape.x + MARGIN, y=shape.y + y) for shape in band.shapes]
            y += band.height
        y += _AFTER_BLOCK.height
    height = min(HEIGHT, y + MARGIN // 2) if trimmed else HEIGHT
    yield Drawing(WIDTH, height, shapes + _foot(footer, number), PAPER)


def _foot(footer: str, number: int) -> list[Shape]:
    if not footer:
        return []
    y, words = HEIGHT - MARGIN * 3 // 4, wrapped(footer, SMALL, INNER_WIDTH - MARGIN)
    numbered = Text(WIDTH - MARGIN, y, str(number), SMALL, anchor=RIGHT)
    return [Text(MARGIN, y, words[0], SMALL, MUTED), numbered]

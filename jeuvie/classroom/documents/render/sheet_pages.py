"""A sheet laid out on A4 pages, for PDF and PNG."""

from __future__ import annotations

from math import ceil
from typing import Iterator, Sequence

from jeuvie.classroom.documents.render import paper
from jeuvie.classroom.documents.render.document import Illustration, Material, Passage, Segment
from jeuvie.classroom.documents.render.panels import moved
from jeuvie.classroom.documents.render.paper import INNER_WIDTH, Band, Block
from jeuvie.i18n import tr
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.wording import option_label
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import RIGHT, Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import GRID, INK, MUTED
from jeuvie.render.drawing.typesetting import height_of, placed, typeset, unsplittable

GUTTER = 40  # Between the words and a picture, and between two pictures.
WRITING_HEIGHT = 90  # Between two lines to write on.
_WRITTEN_LETTER = 27  # The width of a letter written by hand.
_NARROWEST_COLUMN = 800  # Of words beside pictures.
_PADDING = 18  # Inside a question's frame.
_PEN = 3
_FEW_LINES = 300  # A chapter that opens with no more does not start at the foot of a page.
_SPACE = Band(20)
_TITLE = 68
_HEADING = 52


def column_width(segment: Segment) -> int:
    """The width that the pictures leave for words beside them."""
    return INNER_WIDTH - sum(picture.drawing.width + GUTTER for picture in segment.pictures)


def count_beside(segment: Segment, size: int) -> int:
    """How many passages stand beside the pictures. The others take the whole width."""
    width = column_width(segment)
    if not segment.pictures or width < _NARROWEST_COLUMN:
        return 0
    room = max(picture.drawing.height for picture in segment.pictures) - 2 * line_height(size)
    for count, passage in enumerate(segment.passages):
        if room <= 0 or is_tall(passage, size, width):
            return count
        room -= paper.height_of(_passage(passage, size, width)) + _SPACE.height
    return len(segment.passages)


def is_tall(passage: Passage, size: int, width: int) -> bool:
    """Whether it takes so much of a page that it must be free to go over to the next."""
    return paper.height_of(_passage(passage, size, width)) > paper.HEIGHT // 2


def before_wide_pictures(segment: Segment) -> int:
    """How many passages come first. A question follows the pictures that it may be about."""
    asked = (index for index, passage in enumerate(segment.passages) if passage.is_question)
    return next(asked, len(segment.passages))


def lines_to_write_on(passage: Passage, width: int) -> int:
    """0 for an answer so short that it goes in a box."""
    needed = passage.room * _WRITTEN_LETTER
    return ceil(needed / width) if needed > _NARROWEST_COLUMN else 0


def pages_of(material: Material) -> Iterator[Drawing]:
    blocks = _ending_together(list(_blocks(material)))
    return paper.pages(blocks, material.title, gap=_SPACE.height)


def _ending_together(blocks: list[Block]) -> list[Block]:
    """The blocks, with the last few as one, so that a short one never has a page to itself."""
    last = blocks.pop()
    while blocks and paper.height_of(blocks[-1] + last) < paper.INNER_HEIGHT * 2 // 5:
        last = [*blocks.pop(), _SPACE, *last]
    return [*blocks, last]


def _blocks(material: Material) -> Iterator[Block]:
    size = material.text_size
    head = _bold(material.title, _TITLE) + _words(escaped(material.subtitle), size, INNER_WIDTH)
    if material.name_label:
        head.append(paper.blank_line(material.name_label))
    yield head
    for segment in material.segments:
        blocks = _of_segment(segment, size) or [[]]
        if segment.heading:
            blocks[0] = [_SPACE, *_bold(segment.heading, _HEADING), *blocks[0]]
        if segment.heading and blocks[1:] and paper.height_of(blocks[0]) < _FEW_LINES:
            blocks[:2] = [[*blocks[0], _SPACE, *blocks[1]]]
        if segment.fold:
            blocks[-1] = [*blocks[-1], _SPACE, _fold(segment.fold)]
        yield from blocks


def _of_segment(segment: Segment, size: int) -> list[Block]:
    beside = count_beside(segment, size)
    blocks = [_passage(passage, size, INNER_WIDTH) for passage in segment.passages[beside:]]
    pictures = _picture_rows(segment.pictures)
    if not beside:
        if pictures:  # They stay on one page with the passage on each side.
            at = before_wide_pictures(segment)
            blocks.insert(at, pictures)
            around = slice(max(0, at - 1), at + 2)
            blocks[around] = [[band for block in blocks[around] for band in (*block, _SPACE)][:-1]]
        return blocks
    (row,) = pictures
    width = column_width(segment)
    column: Block = []
    for passage in segment.passages[:beside]:
        column += [*_passage(passage, size, width), _SPACE]
    words = _merged(column[:-1])
    shapes = [*words.shapes, *moved(row.shapes, width + GUTTER, 0)]
    return [[Band(max(words.height, row.height), shapes)], *blocks]


def _picture_rows(pictures: Sequence[Illustration]) -> Block:
    rows: Block = []
    x = INNER_WIDTH
    for picture in pictures:
        drawing = picture.drawing
        if x + drawing.width > INNER_WIDTH:
            rows.append(Band(0))
            x = 0
        height = max(rows[-1].height, drawing.height + _PADDING // 2)
        rows[-1] = Band(height, [*rows[-1].shapes, *moved(drawing.shapes, x, 0)])
        x += drawing.width + GUTTER
    return rows


def _passage(passage: Passage, size: int, width: int) -> Block:
    if passage.is_question:
        block = _framed(_question(passage, size, width - 2 * _PADDING), width)
    else:
        block = _words(passage.labelled, size, width)
    if passage.aside:
        aside = _words(passage.aside, size * 7 // 8, width - size)
        block.append(Band(_PADDING // 2))
        for band in aside:
            bar = Box(0, 0, size // 4, band.height, INK)
            block.append(Band(band.height, [bar, *moved(band.shapes, size, 0)]))
    return block


def _question(passage: Passage, size: int, width: int) -> Block:
    block = _words(passage.labelled, size, width)
    block += _options(passage.options, size, width)
    line = Box(0, WRITING_HEIGHT - 2 * _PEN, width, 2, GRID)
    lines = lines_to_write_on(passage, width)
    block += [Band(WRITING_HEIGHT, [line])] * lines
    if passage.room and not lines:
        label = Text(0, (WRITING_HEIGHT - line_height(size)) // 2, tr("Answer:"), size)
        left = text_width(label.text, size) + _PADDING
        box = _outline(left, _PEN, passage.room * _WRITTEN_LETTER, WRITING_HEIGHT - 2 * _PEN)
        block.append(Band(WRITING_HEIGHT, [label, *box]))
    return block


def _options(options: Sequence[str], size: int, width: int) -> Block:
    """Each after a box to tick. Short ones share a line."""
    side = size * 4 // 5
    indent = size * 5 // 4
    block: Block = []
    x = width
    each = [typeset(text, size, width - indent, option_label(n)) for n, text in enumerate(options)]
    widths = [indent + rows[0].width + size for rows in each]
    are_short = sum(widths) <= width and all(len(rows) == 1 for rows in each)
    for rows, own_width in zip(each, widths):
        if not block or not are_short:
            block.append(Band(height_of(rows)))
            x = 0
        shapes = [*_outline(x, size // 4, side, side), *placed(rows, x + indent, 0)]
        block[-1] = Band(block[-1].height, [*block[-1].shapes, *shapes])
        x += own_width
    return block


def _framed(block: Block, width: int) -> Block:
    """Each band has its own piece of the frame, so that a long question can go over a page."""
    bands = [
        Band(_PADDING, [Box(0, 0, width, _PEN, INK)]),
        *(Band(band.height, moved(band.shapes, _PADDING, 0)) for band in block),
        Band(_PADDING, [Box(0, _PADDING - _PEN, width, _PEN, INK)]),
    ]
    framed = []
    for height, shapes in bands:
        sides = [Box(x, 0, _PEN, height, INK) for x in (0, width - _PEN)]
        framed.append(Band(height, [*shapes, *sides]))
    return framed


def _outline(x: int, y: int, width: int, height: int) -> list[Shape]:
    across = [Box(x, top, width, _PEN, INK) for top in (y, y + height - _PEN)]
    down = [Box(left, y, _PEN, height, INK) for left in (x, x + width - _PEN)]
    return [*across, *down]


def _fold(words: str) -> Band:
    size = 32
    end = INNER_WIDTH - text_width(words, size) - size
    dashes = [Box(x, size * 2 // 3, size // 2, _PEN, MUTED) for x in range(0, end, size)]
    return Band(line_height(size), [*dashes, Text(INNER_WIDTH, 0, words, size, MUTED, RIGHT)])


def _words(text: str, size: int, width: int) -> Block:
    rows = typeset(text, size, width, tallest=paper.INNER_HEIGHT * 3 // 4)
    return [Band(height_of(group), placed(group, 0, 0)) for group in unsplittable(rows)]


def _bold(title: str, size: int) -> Block:
    return paper.paragraph(title, size, is_bold=True)[:-1]


def _merged(block: Block) -> Band:
    shapes: list[Shape] = []
    y = 0
    for band in block:
        shapes += moved(band.shapes, 0, y)
        y += band.height
    return Band(y, shapes)

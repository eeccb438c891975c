"""A ring around cells of a few pixels. It stands outside them, and passes behind the others."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import reduce
from itertools import groupby
from typing import Dict, Iterator, Sequence

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Box, Cells
from jeuvie.render.drawing.theme import DEAD, DYING

# Some pixels, by row. Bit n of a row is the pixel that is n from a chosen left edge.
Pixels = Dict[int, int]
# Each band's colour, and the distances from the cells at which it starts and ends.
_BANDS = (DEAD, 1, 5), (DYING, 2, 4)
_REACH = 5


def ring_outside(boxes: Sequence[Rect], boards: Sequence[Cells]) -> list[Box]:
    """In a crowd, a ring behind the cells would not be seen: there it passes in front."""
    if not boxes:
        return []
    area = reduce(Rect.union, boxes).grown(_REACH)
    filled = _filled(boards, area)
    whole = _without(_covered(boxes, _REACH, area.x), _covered(boxes, 0, area.x))
    is_crowded = 2 * _count(_without(whole, filled)) < _count(whole)
    shapes: list[Box] = []
    for colour, start, end in _BANDS:
        band = _without(_covered(boxes, end, area.x), _covered(boxes, start, area.x))
        shapes += _as_boxes(band if is_crowded else _without(band, filled), area.x, colour)
    return shapes


def _covered(boxes: Sequence[Rect], margin: int, left: int) -> Pixels:
    """The pixels of the boxes, with a margin around each."""
    by_top: Pixels = defaultdict(int)
    side = boxes[0].width + 2 * margin
    for box in boxes:
        by_top[box.y - margin] |= ((1 << side) - 1) << (box.x - margin - left)
    pixels: Pixels = defaultdict(int)
    for top, row in by_top.items():
        for y in range(top, top + side):
            pixels[y] |= row
    return pixels


def _filled(boards: Sequence[Cells], area: Rect) -> Pixels:
    """The pixels of the cells that are not blank, in the rows of that area."""
    pixels: Pixels = defaultdict(int)
    for board in boards:
        side = board.sprites.side
        first = max(0, (area.y - board.y) // side)
        last = min(board.rows - 1, (area.bottom - board.y) // side)
        for number in range(first, last + 1):
            row = _filled_row(board, number, area)
            for y in range(board.y + number * side, board.y + (number + 1) * side):
                pixels[y] |= row
    return pixels


def _filled_row(board: Cells, number: int, area: Rect) -> int:
    side = board.sprites.side
    codes = board.codes[number * board.columns : (number + 1) * board.columns]
    row = 0
    for run in re.finditer(rb"[^\0]+", codes):
        start = max(area.x, board.x + run.start() * side)
        end = min(area.right, board.x + run.end() * side)
        if start < end:
            row |= ((1 << end - start) - 1) << (start - area.x)
    return row


def _without(pixels: Pixels, others: Pixels) -> Pixels:
    return {y: row & ~others.get(y, 0) for y, row in pixels.items()}


def _count(pixels: Pixels) -> int:
    return sum(bin(row).count("1") for row in pixels.values())


def _as_boxes(pixels: Pixels, left: int, colour: int) -> Iterator[Box]:
    """Rows that are alike share their boxes."""
    every_row = range(min(pixels), max(pixels) + 1)
    for row, alike in groupby(every_row, lambda y: pixels.get(y, 0)):
        ys = list(alike)
        from_the_left = format(row, "b")[::-1]
        for run in re.finditer("1+", from_the_left):
            yield Box(left + run.start(), ys[0], len(run[0]), len(ys), colour)

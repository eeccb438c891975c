"""Numbers along the top and the left of a board: (x, y) from 0, or (row, column) from 1."""

from __future__ import annotations

from itertools import count
from typing import AbstractSet, Iterator

from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.glyphs import digit_width, digits
from jeuvie.render.drawing.shapes import Box, Shape
from jeuvie.render.drawing.theme import BACKGROUND, INK


def first_number(overlays: AbstractSet[Overlay]) -> int | None:
    """What the first row is called, or None without axes."""
    if Overlay.AXES_ROWS in overlays:
        return 1
    return 0 if Overlay.AXES_XY in overlays else None


def _width(number: int, height: int) -> int:
    return len(str(number)) * digit_width(height)


def margins(rect: Rect, height: int) -> tuple[int, int]:
    """The pixels needed on the left and on top."""
    widest = max(_width(number, height) for number in (rect.y, rect.bottom))
    return widest + height // 2 + 2, height + height // 2


def _ticks(start: int, pixels: int, cell: int, room: int, first: int) -> Iterator[tuple[int, int]]:
    """(number, pixel of its cell's centre) at round numbers at least `room` apart."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    step = next(step for step in steps if step * cell >= room)
    for index in range(start // cell, (start + pixels) // cell + 1):
        if (index + first) % step == 0:
            yield index + first, index * cell + cell // 2 - start


def numbers_around(
    room: Rect, left: int, top: int, cell: int, first: int, height: int
) -> list[Shape]:
    """The board fills `room`, whose corner is `left` and `top` pixels from that of cell (0, 0)."""
    last = (left + room.width - 1) // cell, (top + room.height - 1) // cell
    shown = Rect.spanning((left // cell, top // cell), last)
    beside, over = margins(shown, height)
    # These hide the part of a cell that sticks out.
    shapes: list[Shape] = [
        Box(room.x - beside, room.y - over, beside + room.width, over, BACKGROUND),
        Box(room.x - beside, room.y, beside, room.height, BACKGROUND),
    ]
    apart = max(_width(number, height) for number in (shown.x, shown.right)) + height // 3
    for number, centre in _ticks(left, room.width, cell, apart, first):
        half = _width(number, height) // 2
        if max(0, half - beside) <= centre <= room.width - half:
            shapes += digits(
                number, room.x + centre - half, room.y - over + height // 4, height, INK
            )
    for number, centre in _ticks(top, room.height, cell, height + 2, first):
        y = centre - height // 2
        if 0 <= y <= room.height - height:
            x = room.x - min(beside, height // 3 + _width(number, height))
            shapes += digits(number, x, room.y + y, height, INK)
    return shapes

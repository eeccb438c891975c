"""Numbers along the top and the left of a board: (x, y) from 0, or (row, column) from 1."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from typing import AbstractSet, Iterator

from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.patch import Rect
from jeuvie.render.glyphs import digit
from jeuvie.render.picture import Picture
from jeuvie.render.theme import BACKGROUND, INK, shades


def first_number(overlays: AbstractSet[Overlay]) -> int | None:
    """What the first row is called, or None without axes."""
    return 1 if Overlay.AXES_ROWS in overlays else 0 if Overlay.AXES_XY in overlays else None


@lru_cache(maxsize=1024)
def _label(number: int, height: int) -> Picture:
    table = shades(INK, BACKGROUND).ljust(256)
    glyphs = [digit(character, height) for character in str(number)]
    rows = [b"".join(parts).translate(table) for parts in zip(*glyphs)]
    return Picture(len(rows[0]), rows)


def margins(rect: Rect, height: int) -> tuple[int, int]:
    """The pixels needed on the left and on top."""
    widest = max(_label(number, height).width for number in (rect.y, rect.bottom))
    return widest + height // 2 + 2, height + height // 2


def _ticks(start: int, pixels: int, cell: int, room: int, first: int) -> Iterator[tuple[int, int]]:
    """(number, pixel of its cell's centre) at round numbers at least `room` apart."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    step = next(step for step in steps if step * cell >= room)
    for index in range(start // cell, (start + pixels) // cell + 1):
        if (index + first) % step == 0:
            yield index + first, index * cell + cell // 2 - start


def with_axes(picture: Picture, left: int, top: int, cell: int, first: int, height: int) -> Picture:
    """`picture` starts `left` and `top` pixels away from the corner of cell (0, 0)."""
    shown = Rect.spanning(
        (left // cell, top // cell),
        ((left + picture.width - 1) // cell, (top + picture.height - 1) // cell),
    )
    beside, over = margins(shown, height)
    room = max(_label(number, height).width for number in (shown.x, shown.right)) + height // 3
    ruler = Picture.blank(0, over)
    for number, centre in _ticks(left, picture.width, cell, room, first):
        label = _label(number, height)
        gap = beside + centre - label.width // 2 - ruler.width
        if 0 <= centre and gap >= 0 and centre + label.width // 2 <= picture.width:
            ruler = ruler.beside(label.placed(gap, height // 4, gap + label.width, over))
    column = Picture.blank(beside, picture.height)
    for number, centre in _ticks(top, picture.height, cell, height + 2, first):
        label, y = _label(number, height), centre - height // 2
        if 0 <= y <= picture.height - height:
            x = max(0, beside - height // 3 - label.width)
            column.rows[y : y + height] = label.placed(x, 0, beside, height).rows
    return ruler.placed(0, 0, beside + picture.width, over).above(column.beside(picture))

"""What a class looks at together: a gallery of patterns, a map of its mistakes, a list."""

from __future__ import annotations

from math import ceil
from typing import Mapping, Sequence

from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import SMALLEST_DIGIT, Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.glyphs import digit_width, digits
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import CENTRE, Box, Shape
from jeuvie.render.drawing.theme import BORN, DEAD, DYING, INK

_LARGEST_CELL = 64


def fitted_text(text: str, place: Rect, size: int, anchor: float = 0) -> list[Shape]:
    """Smaller if it must be; what still does not fit ends in an ellipsis."""
    smallest = max(9, size // 2)
    while (
        size > smallest and len(wrapped(text, size, place.width)) * line_height(size) > place.height
    ):
        size -= 1
    lines, most = list(wrapped(text, size, place.width)), max(1, place.height // line_height(size))
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1][:-1] + "…"]
    return [*stacked(lines, place.x + int(anchor * place.width), place.y, size, INK, anchor)]


def gallery_places(count: int, room: Rect, label: int) -> list[Rect]:
    """As large as they can be, with that much under each for its words."""

    def side(columns: int) -> int:
        return min(room.width // columns, room.height // ceil(count / columns) - label)

    columns = max(range(1, count + 1), key=side)
    width, height = room.width // columns, room.height // ceil(count / columns)
    return [
        Rect(room.x + n % columns * width, room.y + n // columns * height, width, height)
        for n in range(count)
    ]


def of_patterns(entries: Sequence[tuple[Patch, str]], room: Rect, size: int) -> list[Shape]:
    if not entries:
        return []
    shapes, label = [], min(2 * line_height(size), room.height // (2 * ceil(len(entries) ** 0.5)))
    places = gallery_places(len(entries), room, label)
    for (patch, words), place in zip(entries, places):
        area = Rect(0, 0, *patch.rect.grown(1)[2:])
        board = new_board(*area[2:]).painted(
            patch.moved(1 - patch.rect.x, 1 - patch.rect.y).strips()
        )
        picture = place._replace(height=max(4, place.height - label))
        framing = Framing(
            area, *scale_to_fit(area, picture.width - 8, picture.height - 8, _LARGEST_CELL)
        )
        shapes += placement.centred(Scene(board), framing, picture, size)
        under = picture.y + (picture.height + framing.size[1]) // 2 + 2
        shapes += fitted_text(words, Rect(place.x, under, place.width, label), size, CENTRE)
    return shapes


def bars(entries: Sequence[tuple[str, int]], room: Rect, size: int) -> list[Shape]:
    """Each text over a bar as long as its count. Those that find no room are left out."""
    height = max(
        line_height(size) * 4 // 3, min(3 * line_height(size), room.height // max(1, len(entries)))
    )
    most, thickness = max([1, *(n for _, n in entries)]), height // 4
    shapes: list[Shape] = []
    for row, (text, count) in enumerate(entries[: room.height // height]):
        y = room.y + row * height
        shapes.append(Box(room.x, y, max(2, room.width * count // most), thickness, BORN))
        shapes += fitted_text(
            text, Rect(room.x, y + thickness, room.width, height - thickness), size
        )
    return shapes


def heat_map(board: Board, counts: Mapping[Cell, int], room: Rect) -> list[Shape]:
    """A patch on each cell that was got wrong: the more often, the larger; and the number."""
    area = board.extent if board.bounds else board.extent.grown(2)
    if max(area[2:]) > 24 and board.box:
        area = board.box.grown(3).overlap(area) or area
    for cell in counts:
        area = area.union(Rect(*cell, 1, 1))
    framing = Framing(area, *scale_to_fit(area, room.width - 4, room.height - 4, 2 * _LARGEST_CELL))
    shapes = placement.centred(Scene(board)._replace(projected=True), framing, room, 12)
    side, most, (left, top) = framing.cell, max(counts.values(), default=1), shapes[0][:2]
    for (x, y), count in counts.items():
        x, y = (
            (n >> framing.shrink) - (origin >> framing.shrink) for n, origin in zip((x, y), area)
        )
        gap = round(side * 0.24 * (1 - count / most)) + side // 12
        spot = Rect(left + x * side, top + y * side, side, side).grown(-gap)
        shapes.append(Box(*spot, DYING))
        if side >= SMALLEST_DIGIT:
            height = max(8, side * 2 // (3 + len(str(count))) - 2)
            start = spot.centre[0] - len(str(count)) * digit_width(height) // 2
            shapes += digits(count, start, spot.centre[1] - height // 2, height, DEAD)
    return shapes

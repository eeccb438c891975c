"""What a class looks at together: a gallery of patterns, a map of its mistakes, a list."""

from __future__ import annotations

from math import ceil, sqrt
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
from jeuvie.render.drawing.shapes import CENTRE, LEFT, Box, Shape
from jeuvie.render.drawing.theme import BORN, DEAD, DYING, INK

_LARGEST_CELL = 64
_LARGEST_WHOLE_BOARD = 24  # Cells a side. Of a larger one, a map shows the pattern alone.


def fitted_text(text: str, place: Rect, size: int, anchor: float = LEFT) -> list[Shape]:
    """A text in that place, smaller if it must be. What still does not fit ends in an ellipsis."""
    smallest = max(9, size // 2)
    lines = list(wrapped(text, size, place.width))
    while size > smallest and len(lines) * line_height(size) > place.height:
        size -= 1
        lines = list(wrapped(text, size, place.width))
    most = max(1, place.height // line_height(size))
    if len(lines) > most:
        lines = lines[:most]
        lines[-1] = lines[-1][:-1] + "…"
    return [*stacked(lines, place.x + int(anchor * place.width), place.y, size, INK, anchor)]


def gallery_places(count: int, room: Rect, label: int) -> list[Rect]:
    """Places for that many pictures, as large as they can be with `label` pixels under each."""

    def size_with(columns: int) -> tuple[int, int]:
        return room.width // columns, room.height // ceil(count / columns)

    def side_with(columns: int) -> int:
        width, height = size_with(columns)
        return min(width, height - label)

    columns = max(range(1, count + 1), key=side_with)
    width, height = size_with(columns)
    rows_and_columns = (divmod(index, columns) for index in range(count))
    return [
        Rect(room.x + column * width, room.y + row * height, width, height)
        for row, column in rows_and_columns
    ]


def of_patterns(entries: Sequence[tuple[Patch, str]], room: Rect, size: int) -> list[Shape]:
    """Each pattern over its words."""
    if not entries:
        return []
    rows = ceil(sqrt(len(entries)))
    label = min(2 * line_height(size), room.height // (2 * rows))
    shapes = []
    for (patch, words), place in zip(entries, gallery_places(len(entries), room, label)):
        board = _with_a_margin(patch)
        picture = place._replace(height=max(4, place.height - label))
        scale = scale_to_fit(board.extent, picture.width - 8, picture.height - 8, _LARGEST_CELL)
        framing = Framing(board.extent, *scale)
        shapes += placement.centred(Scene(board), framing, picture, size)
        under = picture.y + (picture.height + framing.size[1]) // 2 + 2
        shapes += fitted_text(words, Rect(place.x, under, place.width, label), size, CENTRE)
    return shapes


def _with_a_margin(patch: Patch) -> Board:
    """A board that holds a pattern, and one empty cell all around."""
    x, y, width, height = patch.rect.grown(1)
    return new_board(width, height).painted(patch.moved(-x, -y).strips())


def bars(entries: Sequence[tuple[str, int]], room: Rect, size: int) -> list[Shape]:
    """Each text with a bar as long as its count. Those that find no room are left out."""
    line = line_height(size)
    fair_share = room.height // max(1, len(entries))
    height = max(line * 4 // 3, min(3 * line, fair_share))
    thickness = height // 4
    most = max([1, *(count for _, count in entries)])
    shapes: list[Shape] = []
    for row, (text, count) in enumerate(entries[: room.height // height]):
        y = room.y + row * height
        shapes.append(Box(room.x, y, max(2, room.width * count // most), thickness, BORN))
        under = Rect(room.x, y + thickness, room.width, height - thickness)
        shapes += fitted_text(text, under, size)
    return shapes


def heat_map(board: Board, counts: Mapping[Cell, int], room: Rect) -> list[Shape]:
    """A spot on each cell that was got wrong, with the count. The more often, the larger it is."""
    area = board.extent if board.bounds else board.extent.grown(2)
    if max(area.width, area.height) > _LARGEST_WHOLE_BOARD and board.box:
        area = board.box.grown(3).overlap(area) or area
    for cell in counts:
        area = area.union(Rect(*cell, 1, 1))
    side, shrink = scale_to_fit(area, room.width - 4, room.height - 4, 2 * _LARGEST_CELL)
    shapes = placement.centred(Scene(board, projected=True), Framing(area, side, shrink), room, 12)
    cells = shapes[0]
    most = max(counts.values(), default=1)
    for (x, y), count in counts.items():
        column = (x >> shrink) - (area.x >> shrink)
        row = (y >> shrink) - (area.y >> shrink)
        square = Rect(cells.x + column * side, cells.y + row * side, side, side)
        shapes += _spot(square, count, most)
    return shapes


def _spot(square: Rect, count: int, most: int) -> list[Shape]:
    side = square.width
    gap = round(side * 0.24 * (1 - count / most)) + side // 12
    spot = square.grown(-gap)
    if side < SMALLEST_DIGIT:
        return [Box(*spot, DYING)]
    length = len(str(count))
    height = max(8, side * 2 // (3 + length) - 2)
    x, y = spot.centre
    left = x - length * digit_width(height) // 2
    return [Box(*spot, DYING), *digits(count, left, y - height // 2, height, DEAD)]

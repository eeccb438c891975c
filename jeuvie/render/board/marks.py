"""A note's rings, arrows and labels. A pale edge lets each be read on any cell, in any colours."""

from __future__ import annotations

from functools import partial, reduce
from math import hypot
from typing import Iterator, Sequence

from jeuvie.model.lesson.markup import plain
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.small_rings import ring_outside
from jeuvie.render.board.viewport import Viewport
from jeuvie.render.drawing.lettering import line_height, one_line, text_width
from jeuvie.render.drawing.shapes import Box, Cells, Lines, Shape, Stroke, Text
from jeuvie.render.drawing.theme import DEAD, DYING, INK

_FAR = 1 << 20  # In pixels: further than this, a mark's end cannot be placed exactly.
_SMALL_CELL = 12  # In pixels. A line along the edge of a smaller cell would cover much of it.


def mark_shapes(
    scene: Scene, view: Viewport, room: Rect, size: int, boards: Sequence[Cells]
) -> list[Shape]:
    """The scene's marks in the pixels of `room`, over `boards`, with labels of that size."""
    pen = max(2, min(size // 3, view.cell // 7))
    lines: list[Shape] = []
    labels: list[Shape] = []
    for mark in scene.marks:
        boxes = [view.pixels_of(Rect(*cell, 1, 1)) for cell in mark.cells]
        reach = room.grown(_FAR) if mark.is_arrow else room
        near = [box for box in boxes if box.overlap(reach)]
        if mark.is_arrow:
            strokes = tuple(_arrow(near, pen, room))
            if strokes:
                lines += [Lines(0, 0, strokes, 2 * pen, DEAD), Lines(0, 0, strokes, pen, DYING)]
        elif view.cell < _SMALL_CELL:
            lines += ring_outside(near, boards)
        else:
            lines += [*_ring(near, 2 * pen, DEAD), *_ring(near, pen, DYING)]
        if mark.label and near and near[0].overlap(room):
            around = near[0] if mark.is_arrow else reduce(Rect.union, near)
            points_up = mark.is_arrow and near[-1].y < near[0].y
            text = one_line(plain(mark.label))
            fitted = _size_to_fit(text, size, room)
            plates = _plates(text, fitted, around.grown(2 * pen), room, is_below=points_up)
            plate = min(plates, key=partial(_cells_hidden, scene.board, view))
            labels += _label(text, plate, fitted, pen)
    return lines + labels


def _ring(boxes: list[Rect], pen: int, colour: int) -> Iterator[Box]:
    """The sides that no two of the cells share. As boxes, which cost far less than strokes."""
    sides: set[tuple[Cell, Cell]] = set()
    for x, y, side, _ in set(boxes):
        a, b = (x, y), (x + side, y)
        c, d = (x, y + side), (x + side, y + side)
        sides ^= {(a, b), (a, c), (b, d), (c, d)}
    lines: dict[tuple[Cell, bool], Cell] = {}  # By its end and its direction: where each starts.
    for start, end in sorted(sides):
        is_across = start[1] == end[1]
        lines[end, is_across] = lines.pop((start, is_across), start)
    for ((right, bottom), _), (x, y) in lines.items():
        yield Box(x - pen // 2, y - pen // 2, right - x + pen, bottom - y + pen, colour)


def _arrow(ends: list[Rect], pen: int, room: Rect) -> Iterator[Stroke]:
    if len(ends) < 2 or ends[0] == ends[1]:
        return
    x0, y0 = ends[0].centre
    x1, y1 = ends[1].centre
    length = hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    barb = 3.5 * pen + 3
    short = ends[1].width + pen + 1
    if ends[1].width < _SMALL_CELL and length > 2 * short:  # Its tip would cover the cell.
        x1, y1 = round(x1 - short * dx), round(y1 - short * dy)
    inside = room.grown(2 * pen)
    steps = int(length // 8) + 1
    path = [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps + 1)]
    seen = [(x, y) for x, y in path if inside.contains(int(x), int(y))]
    if len(seen) > 1:
        yield seen[0], seen[-1]
    if inside.contains(x1, y1):
        left, right = ((x1 - barb * (dx + s * dy), y1 - barb * (dy - s * dx)) for s in (0.6, -0.6))
        yield left, (x1, y1), right


def _label(text: str, plate: Rect, size: int, pen: int) -> list[Shape]:
    return [
        Box(*plate, DYING),
        Box(*plate.grown(-max(1, pen // 2)), DEAD),
        Text(plate.x + size // 2, plate.y + size // 20, text, size, INK),
    ]


def _size_to_fit(text: str, size: int, room: Rect) -> int:
    while size > 8 and text_width(text, size) + size > room.width:
        size -= 1
    return size


def _plates(text: str, size: int, around: Rect, room: Rect, is_below: bool) -> list[Rect]:
    """Where a label could go beside what it names, the best place first. All are in the picture."""
    width = text_width(text, size) + size // 2 * 2
    height = line_height(size)
    middle_x, middle_y = around.centre
    above = Rect(middle_x - width // 2, around.y - height, width, height)
    below = above._replace(y=around.bottom)
    right = Rect(around.right, middle_y - height // 2, width, height)
    left = right._replace(x=around.x - width)
    wanted = [below, above, right, left] if is_below else [above, below, right, left]
    plates = [_moved_into(room, plate) for plate in wanted]
    # Pushed back into the picture, a plate may cover what it names.
    clear = [plate for plate in plates if not plate.overlap(around)]
    return clear or plates[:1]


def _moved_into(room: Rect, plate: Rect) -> Rect:
    x = max(room.x, min(plate.x, room.right - plate.width))
    y = max(room.y, min(plate.y, room.bottom - plate.height))
    return plate._replace(x=x, y=y)


def _cells_hidden(board: Board, view: Viewport, plate: Rect) -> int:
    """How many live cells that plate would cover. From afar, single cells do not matter."""
    if view.shrink:
        return 0
    first = view.cell_at(plate.x, plate.y)
    last = view.cell_at(plate.right - 1, plate.bottom - 1)
    covered = Rect.spanning(first, last)
    on_the_board = covered.overlap(board.bounds or covered)
    return board.patch(on_the_board).population if on_the_board else 0

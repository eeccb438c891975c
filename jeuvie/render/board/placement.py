"""A scene placed in a drawing: in the window's view, or whole in an export."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.model.life.boards.bounded import stacked
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import axes
from jeuvie.render.board.diagram import diagram_area, drawn_bounds
from jeuvie.render.board.scene import Scene, cells_in
from jeuvie.render.board.viewport import Viewport
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Shape
from jeuvie.render.drawing.theme import GRID, Theme


class Framing(NamedTuple):
    """Which cells an export shows, at `cell` pixels per 2**shrink of them."""

    area: Rect
    cell: int
    shrink: int = 0

    @property
    def size(self) -> tuple[int, int]:
        _, _, width, height = self.area.shrunk(self.shrink)
        return width * self.cell, height * self.cell


def _shapes(scene: Scene, view: Viewport, room: Rect, digit_height: int) -> list[Shape]:
    """What `view` shows in the pixels of `room`, all of which lie on the board."""
    left = view.left + room.x
    top = view.top + room.y
    cell = view.cell
    last = (left + room.width - 1) // cell, (top + room.height - 1) // cell
    rect = Rect.spanning((left // cell, top // cell), last)
    x = room.x - left % cell
    y = room.y - top % cell
    above = max(0, -rect.y) if scene.board.past else 0
    shapes: list[Shape] = []
    if rect.height > above:
        own = rect._replace(y=rect.y + above, height=rect.height - above)
        shapes.append(cells_in(scene, own, cell, view.shrink, x, y + above * cell))
    if above:
        past = stacked(scene.board.past[rect.y << view.shrink :])
        plain = scene._replace(board=past, overlays=frozenset(), highlights=())
        older = rect._replace(y=0, height=min(above, rect.height))
        shapes.append(cells_in(plain, older, cell, view.shrink, x, y))
    first = axes.first_number(scene.overlays)
    if first is not None and not view.shrink:
        shapes += axes.numbers_around(room, left, top, cell, first, digit_height)
    if not scene.marks:
        return shapes
    from jeuvie.render.board.marks import mark_shapes  # Late: a bare board needs no font.

    boards = [shape for shape in shapes if isinstance(shape, Cells)]
    label_size = max(digit_height * 5 // 4, min(cell * 2 // 5, 2 * digit_height))
    return shapes + mark_shapes(scene, view, room, label_size, boards)


def centred(scene: Scene, framing: Framing, place: Rect, digit_height: int) -> list[Shape]:
    """The framed cells with their axes, in the middle of `place`."""
    area, cell, shrink = framing
    is_diagram = scene.board.is_one_row and area.y < 0
    if is_diagram:
        area = diagram_area(scene.board, area.height)._replace(x=area.x, width=area.width)
    shown = area.overlap(drawn_bounds(scene.board) or area)
    if shown is None:
        return []
    width, height = Framing(shown, cell, shrink).size
    line = scene.line(cell)
    beside = over = 0
    if axes.first_number(scene.overlays) is not None and not shrink:
        beside, over = axes.margins(shown, digit_height)
    x = place.x + beside + max(0, place.width - beside - width - line) // 2
    y = (
        place.y
        + over
        + max(0, place.height - over - (framing.size[1] if is_diagram else height) - line) // 2
    )
    corner = shown.shrunk(shrink)
    view = Viewport(
        place.right, place.bottom, cell, shrink, corner.x * cell - x, corner.y * cell - y
    )
    shapes = _shapes(scene, view, Rect(x, y, width, height), digit_height)
    if line:  # A cell only has the lines of its top and left.
        right, bottom = min(x + width, place.right - line), min(y + height, place.bottom - line)
        after = sum(isinstance(shape, Cells) for shape in shapes)
        shapes.insert(after, Box(right, y, line, bottom + line - y, GRID))
        shapes.insert(after, Box(x, bottom, right + line - x, line, GRID))
    return shapes


def outlined(shapes: list[Shape], thickness: int) -> list[Shape]:
    """The shapes over a border around their cells, which white paper needs."""
    grids = [shape for shape in shapes if isinstance(shape, Cells)]
    borders: list[Shape] = []
    for grid in grids:
        side, line = grid.sprites.side, grid.sprites.line
        outline = Rect(grid.x, grid.y, grid.columns * side + line, grid.rows * side + line)
        borders.append(Box(*outline.grown(thickness), GRID))
    return [*borders, *shapes]


def in_view(
    scene: Scene, view: Viewport, theme: Theme, digit_height: int
) -> tuple[Drawing, int, int] | None:
    """The visible part of the board and where it goes, or None if none of it is in view."""
    bounds = drawn_bounds(scene.board)
    shown = view.visible.overlap(bounds or view.visible) or view.visible
    beside = over = 0
    if axes.first_number(scene.overlays) is not None and not view.shrink:
        beside, over = axes.margins(shown, digit_height)
    free = Rect(beside, over, view.width - beside, view.height - over)
    room = free.overlap(view.pixels_of(bounds) if bounds else free)
    if room is None:
        return None
    x, y = room.x - beside, room.y - over
    shapes = _shapes(scene, view.panned(-x, -y), room._replace(x=beside, y=over), digit_height)
    return Drawing(beside + room.width, over + room.height, shapes, theme), x, y

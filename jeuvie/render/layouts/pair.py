"""Two boards side by side, at one scale, with the cells that differ marked."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.i18n import tr
from jeuvie.model.lesson.differences import differences_of
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.board.placement import Framing, centred
from jeuvie.render.board.scene import Highlight, Scene
from jeuvie.render.board.viewport import LARGEST_CELL, scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import CENTRE, Drawing, Shape, Text
from jeuvie.render.drawing.theme import MUTED, Theme


class Pair(NamedTuple):
    """Two boards to compare, of which the second is the reference.

    The first bears × where it has more, and ○ where it has less.
    """

    scenes: tuple[Scene, Scene]
    titles: tuple[str, str]
    area: Rect | None = None  # By default both boards whole. Fix it to keep a film still.

    @property
    def shown(self) -> Rect:
        first, second = (scene.board.extent for scene in self.scenes)
        return self.area or first.union(second)


def _layout(pair: Pair, size: tuple[int, int], text_size: int) -> tuple[Framing, list[Rect]]:
    """The scale, and the place of each board under its title and over the key."""
    gap = text_size // 2
    top = line_height(text_size) + gap
    width = max(4, size[0] // 2 - 2 * gap)
    height = max(4, size[1] - 2 * top)
    scale = scale_to_fit(pair.shown, width - 1, height - 1, LARGEST_CELL)
    places = [Rect(left + gap, top, width, height) for left in (0, size[0] // 2)]
    return Framing(pair.shown, *scale), places


def _marked(pair: Pair) -> list[Scene]:
    """The two scenes, with their differences shown."""
    first, second = pair.scenes
    less, more = (cells.patch(pair.shown) for cells in differences_of(first.board, second.board))
    signs = (Highlight.EXTRA, more), (Highlight.MISSED, less)
    tints = (Highlight.SELECTED, more), (Highlight.SELECTED, less)
    return [
        first._replace(highlights=first.highlights + signs),
        second._replace(highlights=second.highlights + tints),
    ]


def pair_drawing(pair: Pair, size: tuple[int, int], theme: Theme, text_size: int = 16) -> Drawing:
    framing, places = _layout(pair, size, text_size)
    scenes = pair.scenes if framing.shrink else _marked(pair)
    shapes: list[Shape] = []
    for scene, title, place in zip(scenes, pair.titles, places):
        line = wrapped(title, text_size, place.width)[:1]
        shapes += stacked(line, place.centre[0], text_size // 4, text_size, anchor=CENTRE)
        shapes += centred(scene, framing, place, text_size * 3 // 4)
    key = tr("×: only on the left. ○: only on the right.")
    if not framing.shrink:
        y = places[0].bottom + text_size // 3
        shapes.append(Text(size[0] // 2, y, key, text_size * 7 // 8, MUTED, CENTRE))
    return Drawing(*size, shapes, theme)


def _boards(pair: Pair, size: tuple[int, int], text_size: int) -> tuple[Framing, list[Rect]]:
    """The scale, and the pixels of each board: none if cells are too small to be told apart."""
    framing, places = _layout(pair, size, text_size)
    if framing.shrink:
        return framing, []
    width, height = framing.size
    line = pair.scenes[0].line(framing.cell)
    boards = []
    for place in places:
        x = place.x + max(0, place.width - width - line) // 2
        y = place.y + max(0, place.height - height - line) // 2
        boards.append(Rect(x, y, width, height))
    return framing, boards


def cell_at(pair: Pair, size: tuple[int, int], text_size: int, x: int, y: int) -> Cell | None:
    """The cell under that pixel, on either board."""
    (area, side, _), boards = _boards(pair, size, text_size)
    for board in boards:
        if board.contains(x, y):
            return area.x + (x - board.x) // side, area.y + (y - board.y) // side
    return None


def pixels_of(pair: Pair, size: tuple[int, int], text_size: int, cell: Cell) -> Rect | None:
    """Where a cell is drawn on the first board."""
    (area, side, _), boards = _boards(pair, size, text_size)
    x = (cell[0] - area.x) * side
    y = (cell[1] - area.y) * side
    return Rect(boards[0].x + x, boards[0].y + y, side, side) if boards else None

"""The small square picture that stands for a lesson."""

from __future__ import annotations

from jeuvie.model.lesson.note import Mark
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.render.board.placement import Framing, centred
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Box, Drawing
from jeuvie.render.drawing.theme import DEAD, GRID, Theme


def cover(board: Board, side: int, theme: Theme, marks: tuple[Mark, ...] = ()) -> Drawing:
    area = board.box.grown(1).overlap(board.bounds or board.box.grown(1)) if board.box else None
    area = area or board.extent
    if board.past:
        area = area.union(area._replace(y=-len(board.past)))
    elif board.rule.has_states or 4 * board.population > area.width * area.height > side:
        x, y = area.centre
        cells = min(area.width, area.height, (side - 2) // 3)
        area = Rect(x - cells // 2, y - cells // 2, cells, cells)  # Its middle fills the square.
    inside = Rect(0, 0, side, side).grown(-1)
    framing = Framing(area, *scale_to_fit(area, inside.width, inside.height, side // 6))
    shapes = centred(Scene(board, grid=False, marks=marks), framing, inside, 0)
    return Drawing(side, side, [Box(*inside, DEAD), *shapes], theme, GRID)

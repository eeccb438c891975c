"""A stage is the backdrop that several pictures share: the cells' place, their axes and marks."""

from __future__ import annotations

from typing import Any

from jeuvie.classroom.web.render.palettes import PAST, palette_of
from jeuvie.classroom.web.render.questions import is_drawable
from jeuvie.formats.json_fields import Json
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Mark
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.board import axes, placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import SMALLEST_DIGIT, Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Cells, Shape
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.writers.svg import elements

# In the stage's own pixels, before the page scales them.
_SIZE = 720, 560
_LARGEST_CELL = 96
_DIGIT_HEIGHT = 20
_MARGIN = 8
_MOST_COUNTED = 10_000  # Cells. More neighbour counts than this would only add weight.
_AS_PAST = bytes(range(PAST, 256)).ljust(256)  # For `translate`: adds PAST to each code.


class Stages:
    """The stages and the palettes of a page, each kept once and known by its number."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._stages: dict[object, Json] = {}
        self._palettes: dict[tuple[Any, ...], int] = {}  # By the arguments of `palette_of`.

    def listed(self) -> list[Json]:
        return list(self._stages.values())

    def palettes(self) -> list[Json]:
        return [palette_of(self._theme, *arguments) for arguments in self._palettes]

    def staged(
        self, scene: Scene, pace: Pace, area: Rect, view: Rect, zoom: Rect | None
    ) -> tuple[int, bytes]:
        """The number of the scene's stage, and the codes of its cells.

        `area` is all that is drawn, `view` is what shows first, and `zoom` is the note's close-up.
        """
        if area.width * area.height > _MOST_COUNTED:
            scene = scene._replace(overlays=scene.overlays - {Overlay.COUNTS})
        framing = Framing(area, *scale_to_fit(area, *_SIZE, _LARGEST_CELL))
        if framing.shrink and is_drawable(area):
            framing = Framing(area, 1)
        # Small cells would have no signs to zoom on.
        _, shapes = _placed(scene, framing._replace(cell=max(framing.cell, SMALLEST_DIGIT)))
        cells, *past = (shape for shape in shapes if isinstance(shape, Cells))
        # In a diagram the rows that are past come first, with looks of their own.
        older = past[0].codes.translate(_AS_PAST) if past else b""
        looks = scene.board.rule, scene.overlays, pace, *(c.sprites for c in (cells, *past))
        palette = self._palettes.setdefault(looks, len(self._palettes))
        key = area, view, zoom, len(older), palette, scene.marks, scene.board.bounds
        if key not in self._stages:
            stage = self._stage(scene, framing, view, zoom)
            self._stages[key] = {**stage, "number": len(self._stages), "palette": palette}
        return self._stages[key]["number"], older + cells.codes

    def _stage(self, scene: Scene, framing: Framing, view: Rect, zoom: Rect | None) -> Json:
        area, side, shrink = framing
        place, shapes = _placed(scene, framing)
        cells, *past = (shape for shape in shapes if isinstance(shape, Cells))
        topmost = past[0] if past else cells
        above = sum(older.rows for older in past)
        first = area.shrunk(shrink)
        if scene.board.is_one_row:
            first = first._replace(y=-above)

        def in_cells(rect: Rect) -> Rect:
            part = rect.shrunk(shrink)
            return part._replace(x=part.x - first.x, y=part.y - first.y)

        def pixels(rect: Rect) -> Rect:
            x, y, width, height = (length * side for length in in_cells(rect))
            return Rect(topmost.x + x, topmost.y + y, width, height).grown(min(_MARGIN, side // 2))

        def placed_mark(mark: Mark) -> Json:
            places = [in_cells(Rect(*cell, 1, 1))[:2] for cell in mark.cells]
            return {"places": places, "isArrow": mark.is_arrow, "label": plain(mark.label)}

        around = [shape for shape in shapes if not isinstance(shape, Cells)]
        return {
            "whole": place,
            "home": place if view == area else pixels(view.overlap(area) or area),
            "zoom": pixels(zoom) if zoom else None,
            "corner": (topmost.x, topmost.y),
            "side": side,
            "columns": cells.columns,
            "rows": above + cells.rows,
            "past": above,
            "firstNumbers": _first_numbers(scene, first),
            "marks": [placed_mark(mark) for mark in scene.marks],
            "axes": "".join(elements(around, self._theme)),
        }


def _first_numbers(scene: Scene, first: Rect) -> Cell:
    """What the first column and the first row are called: as on the axes, or else 1."""
    start = axes.first_number(scene.overlays)
    if start is not None:
        return first.x + start, first.y + start
    if scene.board.rule.has_digits:  # The sentences about a table count from 0.
        return first.x, first.y
    return 1, 1


def _placed(scene: Scene, framing: Framing) -> tuple[Rect, list[Shape]]:
    """The pixels that it takes with its axes, and its shapes. The script draws the marks."""
    has_axes = axes.first_number(scene.overlays) is not None
    beside, over = axes.margins(framing.area, _DIGIT_HEIGHT) if has_axes else (0, 0)
    width, height = framing.size
    place = Rect(0, 0, width + beside + 2 * _MARGIN, height + over + 2 * _MARGIN)
    return place, placement.centred(scene._replace(marks=()), framing, place, _DIGIT_HEIGHT)

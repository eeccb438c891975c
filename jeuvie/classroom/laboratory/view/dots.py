"""A chart whose dots are chosen with a click, or with the arrows and Enter."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Callable, Generic, Mapping, TypeVar

from jeuvie.controller.pointer import ARROWS
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.style import Style

_Value = TypeVar("_Value")


class DotChart(DrawingCanvas, Generic[_Value]):
    """Draws a dot for each result, and tells which one the user chooses."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        size: tuple[int, int],
        chosen: Callable[[_Value], object],
    ) -> None:
        super().__init__(parent, style, size)
        self.configure(background=style.theme.dead, cursor="hand2")
        self._chosen = chosen
        self._reach = style.line
        self.dots: Mapping[Cell, _Value] = {}
        self._at: Cell | None = None
        self.bind("<Button-1>", self._click)
        self.bind("<<TraverseIn>>", lambda _: self._point_at(min(self.dots, default=None)))
        self.bind("<<TraverseOut>>", lambda _: self._point_at(None))
        moves = {key: partial(self._move, *way) for key, way in ARROWS.items()}
        self.take_keys({**moves, "Return": lambda: self._choose(self._at)})
        self.configure(takefocus=False)

    def plot(self, drawing: Drawing, dots: Mapping[Cell, _Value]) -> None:
        self.show(drawing)
        self.dots = dots
        self.configure(takefocus=bool(dots))
        self._point_at(self._at and self._nearest(*self._at))  # The scale may have changed.

    def _nearest(self, x: int, y: int) -> Cell | None:
        return min(self.dots, key=lambda d: abs(d[0] - x) + abs(d[1] - y)) if self.dots else None

    def _click(self, event: tk.Event[Any]) -> None:
        dot = self._nearest(event.x, event.y)
        if dot and abs(dot[0] - event.x) + abs(dot[1] - event.y) <= self._reach:
            self._choose(dot)

    def _move(self, dx: int, dy: int) -> None:
        """Across to the next column of dots; up or down within one."""
        x, y = self._at or (0, 0)
        ahead = [
            (abs(px - x), abs(py - y), (px, py))
            for px, py in self.dots
            if (px - x) * dx > 0 or (px == x and (py - y) * dy > 0)
        ]
        self._point_at(min(ahead)[-1] if ahead else self._nearest(x, y))

    def _point_at(self, dot: Cell | None) -> None:
        self._at = dot
        self.show_cursor(dot and Rect(*dot, 0, 0).grown(self._reach // 2))

    def _choose(self, dot: Cell | None) -> None:
        if dot:
            self._chosen(self.dots[dot])

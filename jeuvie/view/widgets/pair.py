"""Two boards side by side, over one timeline."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any, Callable

from jeuvie.i18n import tr
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import generation_text
from jeuvie.render.pair import Pair, cell_at, pair_drawing
from jeuvie.view.widgets.easel import Easel
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import update


class PairView(ttk.Frame):
    """It keeps no time: it asks for a frame with `go`, and is told what to `show`."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        size: tuple[int, int],
        go: Callable[[int], object],
        play: Callable[[], object],
        paint: Callable[[Cell, bool], object] | None = None,
    ) -> None:
        """`paint(cell, starts)` follows a press and the drag after it."""
        super().__init__(parent)
        self._style, self._go = style, go
        self._pair: Pair | None = None
        self._frame = 0
        self._drawn: object = None
        self.canvas = Easel(self, style, size)
        self.canvas.configure(cursor="crosshair" if paint else "")
        self.canvas.bind("<Configure>", lambda _: self._draw())
        if paint:
            self.canvas.bind("<Button-1>", lambda event: self._point(event, paint, True))
            self.canvas.bind("<B1-Motion>", lambda event: self._point(event, paint, False))
        bar = ttk.Frame(self)
        bar.pack(side="bottom", fill="x", pady=(style.gap, 0))
        self.canvas.pack(fill="both", expand=True)
        self._play = ttk.Button(bar, command=play, width=9)
        back = ttk.Button(bar, text=tr("Previous"), command=lambda: go(self._frame - 1))
        forward = ttk.Button(bar, text=tr("Next"), command=lambda: go(self._frame + 1))
        for button in (back, self._play, forward):
            button.pack(side="left", padx=(0, style.gap))
        self._generation = ttk.Label(bar, width=16, anchor="e")
        self._generation.pack(side="right")
        self.timeline = ttk.Scale(bar, command=self._slid)
        self.timeline.pack(fill="x", expand=True)

    def show(self, pair: Pair, frame: int, last: int, playing: bool) -> None:
        self._pair, self._frame = pair, frame
        update(self.timeline, to=max(1, last))
        self.timeline.configure(value=frame)
        update(self._play, text=tr("Pause") if playing else tr("Play"))
        update(self._generation, text=generation_text(frame))
        self._draw()

    def _slid(self, value: str) -> None:
        if round(float(value)) != self._frame:
            self._go(round(float(value)))

    def _point(
        self, event: tk.Event[Any], paint: Callable[[Cell, bool], object], starts: bool
    ) -> None:
        cell = self._pair and cell_at(
            self._pair, self.canvas.room, self._style.line, event.x, event.y
        )
        if cell:
            paint(cell, starts)

    def _draw(self) -> None:
        if (
            self._pair
            and min(self.canvas.room) > 1
            and self._drawn != (self._pair, self.canvas.room)
        ):
            self._drawn, theme = (self._pair, self.canvas.room), self._style.theme
            drawing = pair_drawing(self._pair, self.canvas.room, theme, self._style.line)
            self.canvas.show(drawing)

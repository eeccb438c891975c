"""Two boards side by side, over one timeline. The keys are those of the main board."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable

from jeuvie.controller.dialogs.side_by_side import Playback
from jeuvie.controller.pointer import ARROWS
from jeuvie.i18n import tr
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import generation_text
from jeuvie.render.layouts.pair import Pair, cell_at, pair_drawing, pixels_of
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import update


class PairView(ttk.Frame):
    """Shows two boards to compare, with the buttons and the slider that play them together."""

    def __init__(
        self, parent: tk.Misc, style: Style, size: tuple[int, int], playback: Playback
    ) -> None:
        super().__init__(parent)
        self._style = style
        self._playback = playback
        self._drawn: tuple[Pair, tuple[int, int]] | None = None
        self._cursor: Cell | None = None
        self.canvas = DrawingCanvas(self, style, size)
        self.canvas.configure(cursor="crosshair")
        self.canvas.bind("<Configure>", lambda _: self.refresh())
        self.canvas.bind("<Button-1>", partial(self._point, starts=True))
        self.canvas.bind("<B1-Motion>", partial(self._point, starts=False))
        self.canvas.bind("<<TraverseIn>>", lambda _: self._nudge(0, 0))
        self.canvas.bind("<<TraverseOut>>", lambda _: self._put_cursor(None))
        self.canvas.take_keys(self._keys())
        bar = ttk.Frame(self)
        bar.pack(side="bottom", fill="x", pady=(style.gap, 0))
        self.canvas.pack(fill="both", expand=True)
        back = ttk.Button(bar, command=partial(self._step, -1))
        self._play = ttk.Button(bar, command=playback.play, width=9)
        forward = ttk.Button(bar, command=partial(self._step, 1))
        for button, icon in ((back, "step_back"), (forward, "step")):
            button.configure(image=style.icon(icon, on_accent=False, beside_text=False))
        for button in (back, self._play, forward):
            button.pack(side="left", fill="y", padx=(0, style.gap))
        self._generation = ttk.Label(bar, width=16, anchor="e")
        self._generation.pack(side="right")
        self.timeline = ttk.Scale(bar, command=self._slid)
        self.timeline.pack(fill="x", expand=True)

    def _keys(self) -> dict[str, Callable[[], object]]:
        playback = self._playback
        return {
            "space": playback.play,
            "Left": partial(self._step, -1),
            "Right": partial(self._step, 1),
            "Home": partial(playback.go, 0),
            "End": lambda: playback.go(playback.last),
            "Return": self._click_at_cursor,
            **{f"Shift+{key}": partial(self._nudge, *way) for key, way in ARROWS.items()},
        }

    def refresh(self) -> None:
        playback = self._playback
        style = self._style
        room = self.canvas.room
        update(self.timeline, to=max(1, playback.last))
        self.timeline.configure(value=playback.frame)
        update(self._play, text=tr("Pause") if playback.playing else tr("Play"))
        update(self._generation, text=generation_text(playback.frame))
        pair = playback.pair
        if min(room) > 1 and self._drawn != (pair, room):
            self._drawn = pair, room
            self.canvas.show(pair_drawing(pair, room, style.theme, style.line))
            self._put_cursor(self._cursor)

    def _step(self, frames: int) -> None:
        self._playback.go(self._playback.frame + frames)

    def _slid(self, value: str) -> None:
        if round(float(value)) != self._playback.frame:
            self._playback.go(round(float(value)))

    def _point(self, event: tk.Event[Any], starts: bool) -> None:
        self.canvas.focus_set()
        self._put_cursor(None)
        if self._drawn is None:
            return
        cell = cell_at(*self._drawn, self._style.line, event.x, event.y)
        if cell:
            self._playback.paint(cell, starts)

    def _put_cursor(self, cell: Cell | None) -> None:
        self._cursor = None
        pixels = None
        if self._drawn and cell:
            pair, room = self._drawn
            if pair.shown.contains(*cell):
                self._cursor = cell
                pixels = pixels_of(pair, room, self._style.line, cell)
        self.canvas.show_cursor(pixels)

    def _nudge(self, dx: int, dy: int) -> None:
        """Move the keyboard's cursor. The first press only shows it."""
        shown = self._playback.pair.shown
        cell = (self._cursor[0] + dx, self._cursor[1] + dy) if self._cursor else shown.centre
        if shown.contains(*cell):
            self._put_cursor(cell)

    def _click_at_cursor(self) -> None:
        if self._cursor:
            self._playback.paint(self._cursor, True)
        else:
            self._nudge(0, 0)

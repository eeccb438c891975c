"""The board: one image and three outlines, however many cells there are."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from jeuvie.controller.app import App
from jeuvie.controller.presenter import focus_of, scene_of
from jeuvie.model.life.board import Edges
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render import axes, stage
from jeuvie.render.pixels import picture_of
from jeuvie.view.held import Photo
from jeuvie.view.style import Style
from jeuvie.view.widgets import bind_wheel


class BoardCanvas(tk.Canvas):
    def __init__(self, parent: tk.Misc, app: App, style: Style) -> None:
        theme = style.theme
        super().__init__(parent, background=theme.background, highlightthickness=0, takefocus=True)
        self.configure(width=1, height=1, cursor="crosshair")
        self._app, self._style = app, style
        self._digit_height = style.line * 3 // 4
        self.photo = Photo(self)
        self._image = self.create_image(0, 0, anchor="nw", image=self.photo)
        self._edges = self.create_rectangle(0, 0, 0, 0, outline=theme.muted, width=2)
        self._selection = self.create_rectangle(0, 0, 0, 0, outline=theme.accent, width=2)
        self._focus = self.create_rectangle(0, 0, 0, 0, outline=theme.accent, width=style.gap // 2)
        self._drawn: object = None
        self._grip = (0, 0)
        self.bind("<Configure>", lambda _: app.session.changed())
        self.bind("<Button-1>", self._press)
        self.bind("<Motion>", self._move)
        self.bind("<ButtonRelease-1>", lambda _: app.pointer.release())
        self.bind("<Leave>", lambda _: None if app.pointer.by_keyboard else app.pointer.move(None))
        for button in (2, 3):  # Which is the right one depends on the platform: both pan.
            self.bind(f"<Button-{button}>", lambda event: self._pan(event, starting=True))
            self.bind(f"<B{button}-Motion>", self._pan)
        bind_wheel(
            self, lambda direction, event: app.camera.zoom(direction > 0, (event.x, event.y))
        )

    def _cell(self, event: tk.Event[Any]) -> Cell:
        self._app.pointer.by_keyboard = False
        return self._app.camera.view.cell_at(event.x, event.y)

    def _press(self, event: tk.Event[Any]) -> None:
        self.focus_set()
        if not self._app.jobs.awaited:
            self._app.pointer.press(self._cell(event))

    def _move(self, event: tk.Event[Any]) -> None:
        if not self._app.jobs.awaited:
            self._app.pointer.move(self._cell(event))

    def _pan(self, event: tk.Event[Any], starting: bool = False) -> None:
        if not starting:
            self._app.camera.pan(event.x - self._grip[0], event.y - self._grip[1])
        self._grip = event.x, event.y

    def refresh(self) -> None:
        app = self._app
        if self.winfo_width() <= 1:
            return
        margin = self._style.gap
        if axes.first_number(app.overlays) is not None:
            margin = max(axes.margins(app.camera.area or app.board.extent, self._digit_height))
        app.camera.resize(self.winfo_width(), self.winfo_height(), margin)
        view, scene = app.camera.view, scene_of(app)
        if (view, scene) != self._drawn:
            self._drawn = view, scene
            rendered = stage.in_view(scene, view, self._style.theme, self._digit_height)
            self.itemconfigure(self._image, state="normal" if rendered else "hidden")
            if rendered:
                drawing, x, y = rendered
                self.photo.configure(data=picture_of(drawing).ppm(drawing.theme), format="ppm")
                self.coords(self._image, x, y)
            # A torus has no wall: its outline is dashed.
            wraps = app.board.edges is Edges.TORUS
            self.itemconfigure(self._edges, dash=(6, 4) if wraps else (), width=1 if wraps else 2)
        held, focus = app.editor.ghost or app.editor.selection, focus_of(app)
        self._outline(self._edges, app.board.bounds)
        self._outline(self._selection, held.rect if held else None)
        self._outline(self._focus, Rect(*focus, 1, 1) if focus else None)

    def _outline(self, item: int, cells: Rect | None) -> None:
        view = self._app.camera.view
        shown = cells and view.pixels_of(cells).overlap(
            Rect(0, 0, view.width, view.height).grown(9)
        )
        x, y, width, height = shown or Rect(-20, -20, 0, 0)
        if self.coords(item) != [x, y, x + width, y + height]:
            self.coords(item, x, y, x + width, y + height)

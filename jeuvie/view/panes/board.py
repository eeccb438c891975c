"""The board: one image and three outlines, however many cells there are."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.pointer import Pointer
from jeuvie.controller.workspace import Workspace
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.render.board import axes, placement
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.scrolling import bind_wheel
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import update


class BoardPane(DrawingCanvas):
    """Draws the current activity's scene, and passes the mouse to the controller's pointer."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        workspace: Workspace,
        activities: Activities,
        pointer: Pointer,
    ) -> None:
        theme = style.theme
        super().__init__(parent, style, (1, 1))
        self.configure(cursor="crosshair", takefocus=True)
        self._style = style
        self._activities = activities
        self._pointer = pointer
        self._session = workspace.session
        self._toolbox = workspace.toolbox
        self._camera = workspace.display.camera
        self._digit_height = style.line * 3 // 4
        self._edges = self.new_outline(theme.muted, 2)
        self._selection = self.new_outline(theme.accent, 2)
        self.notice = ttk.Label(self, style="Notice.TLabel")
        self.notice.bind("<Button-1>", lambda _: self._session.say(None))
        self._drawn: object = None
        self._grip = (0, 0)
        self.bind("<Configure>", lambda _: self._session.changed())
        self.bind("<<TraverseIn>>", lambda _: self._show_where_keys_go())
        self.bind("<Button-1>", self._press)
        self.bind("<Motion>", lambda event: pointer.move(self._cell(event)))
        self.bind("<ButtonRelease-1>", lambda _: pointer.release())
        self.bind("<Leave>", lambda _: None if self._toolbox.by_keyboard else pointer.move(None))
        # The right-hand button is 2 or 3, depending on the platform. Both pan.
        for button in (2, 3):
            self.bind(f"<Button-{button}>", lambda event: self._pan(event, starting=True))
            self.bind(f"<B{button}-Motion>", self._pan)
        bind_wheel(self, lambda way, event: self._camera.zoom(way > 0, (event.x, event.y)))

    def _cell(self, event: tk.Event[Any]) -> Cell:
        self._toolbox.by_keyboard = False
        return self._camera.view.cell_at(event.x, event.y)

    def _show_where_keys_go(self) -> None:
        self._pointer.nudge(0, 0)
        self._session.changed()

    def _press(self, event: tk.Event[Any]) -> None:
        self.focus_set()
        self._pointer.press(self._cell(event))

    def _pan(self, event: tk.Event[Any], starting: bool = False) -> None:
        if not starting:
            self._camera.pan(event.x - self._grip[0], event.y - self._grip[1])
        self._grip = event.x, event.y

    def refresh(self) -> None:
        activity = self._activities.current
        camera = self._camera
        margin = self._style.gap
        if self.winfo_width() <= 1:
            return
        if axes.first_number(activity.workspace.display.overlays) is not None:
            margin = max(axes.margins(camera.area or activity.board.extent, self._digit_height))
        camera.resize(*self.room, margin)
        scene = activity.scene()
        if scene.board.is_one_row:
            camera.follow_diagram(scene.board)
        view = camera.view
        # `==` ignores a board's past, which a diagram shows.
        if (view, scene, scene.board.past) != self._drawn:
            self._drawn = view, scene, scene.board.past
            placed = placement.in_view(scene, view, self._style.theme, self._digit_height)
            if placed:
                self.show(*placed)
            else:
                self.show_nothing()
            # A torus has no wall: its outline is dashed.
            wraps = scene.board.edges is Edges.TORUS
            self.itemconfigure(self._edges, dash=(6, 4) if wraps else (), width=1 if wraps else 2)
        picked = activity.editor.ghost or activity.editor.selection
        focus = activity.explained or (activity.pointed if self._toolbox.by_keyboard else None)
        bounds = scene.board.bounds
        self.move_outline(self._edges, bounds and view.pixels_of(bounds))
        self.move_outline(self._selection, view.pixels_of(picked.rect) if picked else None)
        self.show_cursor(view.pixels_of(Rect(*focus, 1, 1)) if focus else None)
        if self._session.notice:
            update(self.notice, text=str(self._session.notice), wraplength=view.width * 4 // 5)
            self.notice.place(relx=0.5, rely=1, y=-self._style.gap, anchor="s")
        elif self.notice.winfo_manager():
            self.notice.place_forget()

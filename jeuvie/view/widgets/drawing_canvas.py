"""A canvas that shows one drawing, and that the keyboard can reach."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable, Mapping

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.view.widgets import shortcuts
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.tk_objects import Photo

_OUT_OF_SIGHT = Rect(-20, -20, 0, 0)


class DrawingCanvas(tk.Canvas):
    """Puts a Drawing on the screen, with outlines over it such as the keyboard's cursor."""

    def __init__(self, parent: tk.Misc, style: Style, size: tuple[int, int]) -> None:
        super().__init__(parent, width=size[0], height=size[1], highlightthickness=0)
        self.configure(background=style.theme.background)
        self.photo = Photo(self)
        self._image = self.create_image(0, 0, anchor="nw", image=self.photo)
        self._cursor = self.new_outline(style.theme.accent, style.gap // 2)

    @property
    def room(self) -> tuple[int, int]:
        return self.winfo_width(), self.winfo_height()

    def take_keys(self, actions: Mapping[str, Callable[[], object]]) -> None:
        """Do those actions on those keys, named as in the command table. Tab then stops here."""

        def key(event: tk.Event[Any]) -> str | None:
            action = actions.get(shortcuts.pressed(event))
            if action is None:
                return None
            action()
            return "break"

        self.configure(takefocus=True)
        self.bind("<Key>", key)

    def show(self, drawing: Drawing, x: int = 0, y: int = 0) -> None:
        self.photo.configure(data=ppm_of(drawing), format="ppm")
        self.itemconfigure(self._image, state="normal")
        self.coords(self._image, x, y)

    def show_nothing(self) -> None:
        self.itemconfigure(self._image, state="hidden")

    def show_cursor(self, pixels: Rect | None) -> None:
        self.move_outline(self._cursor, pixels)

    def new_outline(self, colour: str, width: int) -> int:
        return self.create_rectangle(-20, -20, -20, -20, outline=colour, width=width)

    def move_outline(self, item: int, pixels: Rect | None) -> None:
        # X11 counts pixels in 16 bits.
        shown = pixels.overlap(Rect(0, 0, *self.room).grown(9)) if pixels else None
        x, y, width, height = shown or _OUT_OF_SIGHT
        if self.coords(item) != [x, y, x + width, y + height]:
            self.coords(item, x, y, x + width, y + height)
            self.tag_raise(self._cursor)

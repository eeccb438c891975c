"""The size of the main window: the one that the user left it at, if the screen has room."""

from __future__ import annotations

import re
import tkinter as tk

from jeuvie.view.widgets.screen import screen_of

# In lines of text, so that they follow the size of the font.
_USUAL_WIDTH, _USUAL_HEIGHT = 72, 44
_LEAST_WIDTH, _LEAST_HEIGHT = 50, 28


def size_of(root: tk.Tk) -> str:
    """The size in pixels, as the settings keep it: "1024x600"."""
    return f"{root.winfo_width()}x{root.winfo_height()}"


def set_size(root: tk.Tk, wanted: str, line: int) -> None:
    """Give the window that size, or else the usual one. `line` is the height of a line of text."""
    screen = screen_of(root)
    most_width = screen.width - line
    most_height = screen.height - 5 * line
    kept = re.fullmatch(r"(\d{3,5})x(\d{3,5})", wanted)
    if kept:
        width, height = int(kept[1]), int(kept[2])
    else:
        width, height = _USUAL_WIDTH * line, _USUAL_HEIGHT * line
    size = f"{min(width, most_width)}x{min(height, most_height)}"
    if size != size_of(root):  # On X11, even the same size sends the window to the corner.
        root.geometry(size)
    root.minsize(min(_LEAST_WIDTH * line, most_width), min(_LEAST_HEIGHT * line, most_height))

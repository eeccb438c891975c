"""The screen that a window is on. On Windows, Tk knows only the primary one."""

from __future__ import annotations

import sys
import tkinter as tk

from jeuvie.model.life.patch import Rect
from jeuvie.view.widgets.style import TEXT_SIZES, Style, points_at

_NEAREST_MONITOR = 2
_LETTERS_DOWN = 36  # Heights of a letter that the window needs, to have room left for the board.


def screen_of(window: tk.Misc) -> Rect:
    if sys.platform == "win32":
        from ctypes import c_int32, c_void_p, windll

        find = windll.user32.MonitorFromWindow
        info = (c_int32 * 10)(40)  # A MONITORINFO.
        find.restype = c_void_p
        monitor = find(c_void_p(window.winfo_id()), _NEAREST_MONITOR)
        if windll.user32.GetMonitorInfoW(c_void_p(monitor), info):
            left, top, right, bottom = info[1:5]
            return Rect(left, top, right - left, bottom - top)
    return Rect(0, 0, window.winfo_screenwidth(), window.winfo_screenheight())


def text_sizes_for(window: tk.Misc) -> list[str]:
    """The text sizes that the window's screen has room for, and always the smallest."""
    largest = screen_of(window).height / window.winfo_fpixels("1p") / _LETTERS_DOWN
    return [TEXT_SIZES[0], *(size for size in TEXT_SIZES[1:] if points_at(int(size)) <= largest)]


def room_for(
    window: tk.Misc, style: Style, lines: tuple[int, int], other_lines: int
) -> tuple[int, int]:
    """A size in pixels: that many lines across and down, if the screen has room.

    Room is left for `other_lines` of text.
    """
    screen = screen_of(window)
    line = style.line
    height = max(6 * line, screen.height - other_lines * line)
    return min(lines[0] * line, screen.width - 4 * line), min(lines[1] * line, height)


class FullScreen:
    """Makes a window cover the screen that it is on, and puts it back as it was."""

    def __init__(self, window: tk.Tk | tk.Toplevel) -> None:
        self._window = window
        self._is_full = False
        self._usual: tuple[str, str] | None = None

    def set(self, full: bool) -> None:
        if full == self._is_full:
            return
        window = self._window
        screen = screen_of(self._window)
        self._is_full = full
        # Tk's own way would jump to the primary screen: elsewhere, a bare window covers it.
        if full and (screen.x, screen.y) != (0, 0):
            state = window.state()
            window.state("normal")
            self._usual = window.geometry(), state
            self._place(True, f"{screen.width}x{screen.height}+{screen.x}+{screen.y}")
        elif self._usual:
            geometry, state = self._usual
            self._usual = None
            self._place(False, geometry)
            window.state(state)
        else:
            window.attributes("-fullscreen", full)

    def _place(self, bare: bool, geometry: str) -> None:
        # Windows makes a new frame for a change of border or menu, and drops a pending move.
        self._window.overrideredirect(bare)
        self._window.update_idletasks()
        self._window.geometry(geometry)
        self._window.update_idletasks()
        (self._window.focus_lastfor() or self._window).focus_force()

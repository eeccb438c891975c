"""Tells a held key or a double click from a press that was meant."""

from __future__ import annotations

import tkinter as tk
from typing import Any

_SHORTEST_GAP = 400  # Milliseconds between two presses that are both meant.
_LONGEST_REPEAT = 1000  # No keyboard waits this long before it repeats a held key.
_SAME_SPOT = 8  # Pixels.


class Haste:
    """It is told of every press, and says whether that press only repeats the one before."""

    def __init__(self) -> None:
        self._key = ""
        self._pressed_at = 0
        self._released_at: int | None = None
        self._click: tuple[int, int, int] | None = None

    def note_release(self, event: tk.Event[Any]) -> None:
        if event.keysym == self._key:
            self._released_at = event.time

    def is_hasty_key(self, event: tk.Event[Any]) -> bool:
        gap = event.time - self._pressed_at
        is_the_same = event.keysym == self._key and gap > 0
        # Windows repeats a key with no release. X11 sends one, at the very time of the repeat.
        is_held = self._released_at is None or event.time - self._released_at <= 1
        self._key = event.keysym
        self._pressed_at = event.time
        self._released_at = None
        return is_the_same and gap < (_LONGEST_REPEAT if is_held else _SHORTEST_GAP)

    def is_hasty_click(self, event: tk.Event[Any]) -> bool:
        previous = self._click
        self._click = event.time, event.x_root, event.y_root
        if previous is None:
            return False
        time, x, y = previous
        is_there = abs(event.x_root - x) + abs(event.y_root - y) <= _SAME_SPOT
        return is_there and 0 < event.time - time < _SHORTEST_GAP

"""Under the board: the note, the explanation or the hint, and the buttons that go with it.

Its height does not follow each text, or the board would jump under the pencil.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from jeuvie.controller.presenter import banner_of
from jeuvie.view.buttons import CommandButton
from jeuvie.view.widgets import update

if TYPE_CHECKING:
    from jeuvie.view.window import Window

_MAIN_COMMANDS = ("resume", "judge", "reveal", "first_lesson")


class Banner(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window) -> None:
        gap = window.style.gap
        super().__init__(parent, padding=(2 * gap, gap // 2))
        self.pack_propagate(False)
        self._window = window
        self._bar = ttk.Frame(self)
        self._bar.pack(side="right")
        self.label = ttk.Label(self, anchor="w")
        self.label.pack(side="left", fill="both", expand=True)
        self._buttons: list[CommandButton] = []
        self._fitted: object = None
        self.bind("<Configure>", lambda _: window.app.session.changed())

    def refresh(self) -> None:
        window, gap = self._window, self._window.style.gap
        text, names, is_hint = banner_of(window.app)
        if names != tuple(button.name for button in self._buttons):
            for button in self._buttons:
                button.destroy()
            looks = ["Accent.TButton" if name in _MAIN_COMMANDS else "TButton" for name in names]
            self._buttons = [CommandButton(self._bar, window, *both) for both in zip(names, looks)]
            for button in self._buttons:
                button.pack(side="left", padx=(gap, 0))
            self._bar.configure(width=1)  # An emptied frame would keep its size.
        for button in self._buttons:
            button.refresh()
        taken = sum(button.winfo_reqwidth() + gap for button in self._buttons)
        width = max(self.winfo_width() - taken - 5 * gap, 8 * gap)
        is_lesson = window.app.session.lesson.kind == "lesson"
        if (text, width, is_hint, is_lesson, window.projecting) != self._fitted:
            self._fitted = text, width, is_hint, is_lesson, window.projecting
            self._fit(text, width, is_hint, 7.2 if window.projecting else 4.6 if is_lesson else 3)

    def _fit(self, text: str, width: int, is_hint: bool, lines: float) -> None:
        """The largest letters that fit; only a very long text makes the banner grow."""
        style, projecting = self._window.style, self._window.projecting
        height = round(lines * style.line)
        scales = (2.2, 1.9, 1.6, 1.4) * projecting + (1.4, 1.2) * (not is_hint) + (1,)
        update(
            self.label, text=text, wraplength=width, style="Muted.TLabel" if is_hint else "TLabel"
        )
        for scale in scales:
            update(self.label, font=style.font(scale))
            if self.label.winfo_reqheight() <= height:
                break
        needed = min(self.label.winfo_reqheight(), self._window.root.winfo_height() // 2)
        update(self, height=max(height, needed) + style.gap)

"""Under the board: a hint, a note or an explanation, and the buttons that go with it.

Its height does not follow each text, or the board would jump under the pencil.
"""

from __future__ import annotations

import tkinter as tk
from functools import cached_property
from tkinter import ttk
from typing import TYPE_CHECKING

from jeuvie.controller.activities.activity import Banner
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.playback.display import Display
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.updating import set_shown, update

if TYPE_CHECKING:
    from jeuvie.view.widgets.marked_text import MarkedText

_SCALES = (2.2, 1.9, 1.6, 1.4, 1.2, 1.1, 1)
_LARGEST_AT_A_DESK = 1.4


class BannerPane(ttk.Frame):
    """Shows what the current activity has to say, with its buttons on the right."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, display: Display
    ) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, gap // 2))
        self.pack_propagate(False)
        self._controls = controls
        self._activities = activities
        self._display = display
        self._bar = ttk.Frame(self)
        self._words = ttk.Frame(self)
        self._bar.pack(side="right")
        self._words.pack(side="left", fill="x", expand=True)
        self._words.columnconfigure(0, weight=1)
        self.detail = ttk.Label(self._words)
        self._has_had_a_note = False
        self.detail.grid(row=2, sticky="w")
        self._buttons: list[CommandButton] = []
        self._fitted: object = None
        self.bind("<Configure>", lambda _: controls.changed())

    @cached_property
    def text(self) -> MarkedText:
        """Made when it is first needed, as the window starts with no note."""
        from jeuvie.view.widgets.marked_text import MarkedText

        self._has_had_a_note = True
        text = MarkedText(self._words, self._controls.style)
        text.grid(row=0, sticky="w")
        text.grid_remove()
        return text

    def refresh(self) -> None:
        gap = self._controls.style.gap
        if self.winfo_width() <= 1:  # Until it has a width, every size of letter would be tried.
            update(self, height=3 * self._controls.style.line + gap)
            return
        banner = self._activities.current.banner()
        if banner.commands != tuple(button.name for button in self._buttons):
            for button in self._buttons:
                button.destroy()
            self._buttons = [CommandButton(self._bar, self._controls, n) for n in banner.commands]
            for button in self._buttons:
                button.pack(side="left", padx=(gap, 0))
            self._bar.configure(width=1)  # An emptied frame would keep its size.
        taken = sum(button.winfo_reqwidth() + gap for button in self._buttons)
        width = max(self.winfo_width() - taken - 5 * gap, 8 * gap)
        lines = 6 if self._display.projecting else 3
        if (banner, width, lines) != self._fitted:
            self._fitted = banner, width, lines
            self._fit(banner, width, round(lines * self._controls.style.line))

    def _fit(self, banner: Banner, width: int, height: int) -> None:
        """Use the largest letters that fit. Only a very long text makes the banner grow."""
        update(self.detail, text=banner.detail, wraplength=width)
        update(self.detail, style="Muted.TLabel" if banner.is_hint else "TLabel")
        if banner.text or self._has_had_a_note:
            set_shown(self.text, banner.text)
        set_shown(self.detail, banner.detail)
        largest = _SCALES[0] if self._display.projecting else _LARGEST_AT_A_DESK
        for scale in (scale for scale in _SCALES if scale <= largest):
            needed = self._set_letters(banner, width, scale)
            if needed <= height:
                break
        most = self.winfo_toplevel().winfo_height() // 2
        update(self, height=max(height, min(needed, most)) + self._controls.style.gap)

    def _set_letters(self, banner: Banner, width: int, scale: float) -> int:
        """Returns the height that the words then need."""
        is_secondary = bool(banner.text) or banner.is_hint
        detail_scale = max(1, scale * 0.8) if is_secondary else scale
        if self._has_had_a_note:
            self.text.show(banner.text, width, scale)
        update(self.detail, font=self._controls.style.font(detail_scale))
        return sum(each.winfo_reqheight() for each in self._words.grid_slaves())

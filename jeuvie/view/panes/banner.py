"""Under the board: a hint, a note or an explanation, and the buttons that go with it.

Its height does not follow each text, or the board would jump under the pencil.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.controller.activities.activity import Banner
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.playback.display import Display
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.updating import set_shown, update


class BannerPane(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, display: Display
    ) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, gap // 2))
        self.pack_propagate(False)
        self._controls, self._activities, self._display = controls, activities, display
        self._bar, self._words = ttk.Frame(self), ttk.Frame(self)
        self._bar.pack(side="right")
        self._words.pack(side="left", fill="x", expand=True)
        self._words.columnconfigure(0, weight=1)
        self.text, self.detail = ttk.Label(self._words), ttk.Label(self._words)
        self.text.grid(row=0, sticky="w")
        self.detail.grid(row=2, sticky="w")
        self._buttons: list[CommandButton] = []
        self._fitted: object = None
        self.bind("<Configure>", lambda _: controls.changed())

    def refresh(self) -> None:
        activity, gap = self._activities.current, self._controls.style.gap
        if self.winfo_width() <= 1:  # Until it has a width, every size of letter would be tried.
            update(self, height=3 * self._controls.style.line + gap)
            return
        banner = activity.banner()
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
        """The largest letters that fit; only a very long text makes the banner grow."""
        style, largest = self._controls.style, 2.2 if self._display.projecting else 1.4
        update(self.text, text=banner.text, wraplength=width)
        update(
            self.detail,
            text=banner.detail,
            wraplength=width,
            style="Muted.TLabel" if banner.is_hint else "TLabel",
        )
        labels = [label for label in (self.text, self.detail) if label["text"]]
        for label in (self.text, self.detail):
            set_shown(label, label in labels)
        for scale in (scale for scale in (2.2, 1.9, 1.6, 1.4, 1.2, 1.1, 1) if scale <= largest):
            smaller = max(1, scale * 0.8)
            update(self.text, font=style.font(scale))
            update(
                self.detail, font=style.font(smaller if banner.text or banner.is_hint else scale)
            )
            needed = sum(label.winfo_reqheight() for label in labels)
            if needed <= height:
                break
        update(
            self,
            height=max(height, min(needed, self.winfo_toplevel().winfo_height() // 2)) + style.gap,
        )

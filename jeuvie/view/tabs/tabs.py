"""The tabs beside the board. Each is built when it is first shown."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Mapping

from jeuvie.i18n import Message
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.scrolling import Scrolling
from jeuvie.view.widgets.updating import set_selected, set_shown, update

TITLES = {"outline": Message("Lesson"), "board": Message("Board"), "patterns": Message("Patterns")}
WIDTH_IN_LINES = 18
_SHARE_FOR_WRITING = 0.42  # Of the window's width, in Prepare.


class Tabs(ttk.Frame):
    """The column on the right of the window: a row of titles, over one page at a time."""

    def __init__(
        self,
        parent: tk.Misc,
        controls: Controls,
        builders: Mapping[str, Callable[[tk.Misc], Any]],
        shown: str,
    ) -> None:
        gap = controls.style.gap
        line = controls.style.line
        super().__init__(parent, padding=(gap, gap, gap, 0), width=WIDTH_IN_LINES * line + 4 * gap)
        self.pack_propagate(False)
        self._is_for_writing = False
        self._controls = controls
        self._builders = builders
        self.shown = shown
        self.built: dict[str, Any] = {}
        self._buttons = {}
        self.chosen = shown
        row = ttk.Frame(self)
        row.pack(fill="x", padx=gap)
        for column, (name, title) in enumerate(TITLES.items()):
            self._buttons[name] = ttk.Button(
                row, text=str(title), style="Flat.TButton", command=partial(self.show, name)
            )
            self._buttons[name].grid(row=0, column=column, sticky="ew")
            row.columnconfigure(column, weight=1)
        self.scrolling = Scrolling(self, controls.style)
        self.scrolling.pack(fill="both", expand=True)
        self.winfo_toplevel().bind("<<Refit>>", lambda _: self.scrolling.refit())
        self.show(shown)

    def show(self, name: str) -> None:
        if name not in self.built:
            self.built[name] = self._builders[name](self.scrolling.content)
        for other, button in self._buttons.items():
            set_selected(button, other == name)
        self.built[self.shown].pack_forget()
        self.chosen = name if name in TITLES else self.chosen
        self.shown = name
        gap = self._controls.style.gap
        self.built[name].pack(fill="both", expand=True, padx=gap, pady=gap)
        self.built[name].refresh()
        self.scrolling.refit()
        self._controls.take_focus()
        self._controls.changed()

    def enter_next(self) -> None:
        """Show the next tab, and give the focus to its first control."""
        names = [name for name, button in self._buttons.items() if button.winfo_manager()]
        following = (names.index(self.chosen) + 1) % len(names)
        self.show(names[following])
        self.update_idletasks()  # Tab passes over whatever is not on screen yet.
        self.tk.call("tk::TabToWindow", self.built[self.shown].tk_focusNext())

    def offer_outline(self, offered: bool) -> None:
        button = self._buttons["outline"]
        set_shown(button, offered)
        button.master.columnconfigure(0, weight=1 if offered else 0)
        self._is_for_writing = offered
        self.show("outline" if offered else "board")

    def cover(self, name: str) -> None:
        """Show an activity's own tab. With no name, go back to the one that the user chose."""
        if self.shown != (name or self.chosen):
            self.show(name or self.chosen)

    def refresh(self) -> None:
        style = self._controls.style
        width = WIDTH_IN_LINES * style.line + 4 * style.gap
        if self._is_for_writing:
            width = max(width, round(self.master.winfo_width() * _SHARE_FOR_WRITING))
        update(self, width=width)
        self.built[self.shown].refresh()

"""The three tabs beside the board. Each is built when it is first shown."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from importlib import import_module
from tkinter import ttk
from typing import TYPE_CHECKING, Any

from jeuvie.i18n import Message
from jeuvie.view.widgets import Scrolling

if TYPE_CHECKING:
    from jeuvie.view.window import Window

TABS = {"board": Message("Board"), "patterns": Message("Patterns"), "lesson": Message("Lesson")}
WIDTH_IN_LINES = 18


class SidePanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window, tab: str) -> None:
        gap = window.style.gap
        super().__init__(
            parent, padding=(gap, gap, gap, 0), width=WIDTH_IN_LINES * window.style.line + 4 * gap
        )
        self.pack_propagate(False)
        self._window, self.tab = window, tab
        self.panels: dict[str, Any] = {}
        self._tabs = {}
        row = ttk.Frame(self)
        row.pack(fill="x", padx=gap)
        for name, title in TABS.items():
            show = partial(self.show, name)
            self._tabs[name] = ttk.Button(row, text=str(title), style="Flat.TButton", command=show)
            self._tabs[name].pack(side="left", fill="x", expand=True)
        self.scrolling = Scrolling(self, window.style)
        self.scrolling.pack(fill="both", expand=True)
        self.show(tab)

    def show(self, tab: str) -> None:
        if tab not in self.panels:
            panel_class = import_module(f"jeuvie.view.{tab}_panel").Panel
            self.panels[tab] = panel_class(self.scrolling.content, self._window)
        for name, button in self._tabs.items():
            button.state(["selected" if name == tab else "!selected"])
        self.panels[self.tab].pack_forget()
        self.tab, gap = tab, self._window.style.gap
        self.panels[tab].pack(fill="both", expand=True, padx=gap, pady=gap)
        self.panels[tab].refresh()
        self.refit()
        self._window.focus_board()

    def refit(self) -> None:
        """After the content has changed its height."""
        if self.winfo_ismapped():
            self.update_idletasks()
            self.scrolling.fit()

    def refresh(self) -> None:
        self.panels[self.tab].refresh()

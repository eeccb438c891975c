"""The wheel, and what scrolls: panels, lists and tables."""

from __future__ import annotations

import sys
import tkinter as tk
from math import ceil
from tkinter import ttk
from typing import Any, Callable

from jeuvie.view.widgets.fields import is_text_field
from jeuvie.view.widgets.style import Style


def _scrolls_itself(widget: object) -> bool:
    return isinstance(widget, ttk.Treeview) or is_text_field(widget)


def bind_wheel(widget: tk.Misc, turned: Callable[[int, tk.Event[Any]], object]) -> None:
    """Call `turned(1 or -1, event)` once per notch, on every platform and Tk version."""
    pending = 0.0

    def roll(notches: float, event: tk.Event[Any]) -> None:
        nonlocal pending
        pending += max(-3, min(3, notches))  # Touchpads send many fractions of a notch.
        while abs(pending) >= 1:
            direction = 1 if pending > 0 else -1
            pending -= direction
            turned(direction, event)

    notch = 1 if sys.platform == "darwin" and tk.TkVersion < 9 else 120
    widget.bind("<MouseWheel>", lambda event: roll(event.delta / notch, event), add=True)
    if tk.TkVersion >= 9:
        # The low 16 bits are the vertical pixels, signed.
        widget.bind(
            "<TouchpadScroll>",
            lambda e: roll(((e.delta + 32768) % 65536 - 32768) / 30, e),
            add=True,
        )
    elif widget.tk.call("tk", "windowingsystem") == "x11":
        widget.bind("<Button-4>", lambda event: roll(1, event), add=True)
        widget.bind("<Button-5>", lambda event: roll(-1, event), add=True)


class Scrolling(ttk.Frame):
    """A frame whose `content` scrolls when the screen is too short, and fills it otherwise."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent)
        self._canvas = tk.Canvas(
            self, highlightthickness=0, background=style.theme.panel, width=1, height=1
        )
        self._bar = ttk.Scrollbar(self, command=self._canvas.yview)
        self._canvas.configure(yscrollcommand=self._bar.set, yscrollincrement=2 * style.line)
        self.content = ttk.Frame(self._canvas)
        self._item = self._canvas.create_window(0, 0, anchor="nw", window=self.content)
        self._bar.pack(side="right", fill="y")
        self._canvas.pack(side="left", fill="both", expand=True)
        self._canvas.bind("<Configure>", lambda _: self.fit())
        self.content.bind("<Configure>", lambda _: self.fit())

    def fit(self) -> None:
        width = self._canvas.winfo_width()
        room = self._canvas.winfo_height()
        height = max(room, self.content.winfo_reqheight())
        self._canvas.itemconfigure(self._item, width=width, height=height)
        self._canvas.configure(scrollregion=(0, 0, width, height))
        if height > room:
            self._bar.pack(side="right", fill="y", before=self._canvas)
        else:
            self._bar.pack_forget()

    def refit(self) -> None:
        """Fit the content again after a change of height, which Tk only knows once it is idle."""

        def fit() -> None:
            if self.winfo_exists():
                self.update_idletasks()
                self.fit()

        if self.winfo_ismapped():  # Or it is yet to be laid out, which fits it.
            self.nametowidget(".").after(1, fit)

    def ask_room(self, most_height: int) -> None:
        """Ask to be as large as the content has ever been, within that height."""
        self.update_idletasks()
        height = min(most_height, max(self.content.winfo_reqheight(), int(self._canvas["height"])))
        self._canvas.configure(width=self.content.winfo_reqwidth(), height=height)

    def reveal(self, event: tk.Event[Any]) -> None:
        """Scroll to the control that Tab has just reached."""
        if str(event.widget).startswith(str(self.content)):
            top = event.widget.winfo_rooty() - self._canvas.winfo_rooty()
            beyond = top + event.widget.winfo_height() - self._canvas.winfo_height()
            unit = int(self._canvas["yscrollincrement"])
            units_beyond = max(0, ceil(beyond / unit))
            self._canvas.yview_scroll(min(top // unit, units_beyond), "units")

    def roll(self, direction: int, event: tk.Event[Any]) -> None:
        is_inside = str(event.widget).startswith(str(self))
        if is_inside and not _scrolls_itself(event.widget):
            self._canvas.yview_scroll(-direction, "units")

    def turn_page(self, direction: int, event: tk.Event[Any]) -> None:
        if not _scrolls_itself(event.widget):
            self._canvas.yview_scroll(direction, "pages")


def scrolled_list(parent: tk.Misc, **options: Any) -> tuple[ttk.Frame, ttk.Treeview, ttk.Scrollbar]:
    frame = ttk.Frame(parent)
    tree = ttk.Treeview(frame, selectmode="browse", **options)
    bar = ttk.Scrollbar(frame, command=tree.yview)
    tree.configure(yscrollcommand=bar.set)
    bar.pack(side="right", fill="y")
    tree.pack(side="left", fill="both", expand=True)

    def enter(_: object) -> None:
        """Choose the first row if none has the focus: the arrows do nothing until one has."""
        rows = tree.get_children()
        if rows and not tree.focus():
            choose_row(tree, rows[0])

    tree.bind("<<TraverseIn>>", enter)
    return frame, tree, bar


def choose_row(tree: ttk.Treeview, row: object) -> None:
    tree.selection_set(str(row))
    tree.focus(str(row))
    tree.see(str(row))


def scrolled_table(parent: tk.Misc, width: int, height: int) -> tuple[ttk.Frame, ttk.Treeview]:
    """A table held to that size, with two scroll bars: it may have more columns than fit."""
    holder = ttk.Frame(parent, width=width, height=height)
    holder.pack_propagate(False)
    frame, table, _ = scrolled_list(holder)
    across = ttk.Scrollbar(holder, orient="horizontal", command=table.xview)
    across.pack(side="bottom", fill="x")
    frame.pack(fill="both", expand=True)
    table.configure(xscrollcommand=across.set)
    return holder, table

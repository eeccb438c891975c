"""In place of the tabs: what a board leaves, by kind of object."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.controller.activities.census import Census
from jeuvie.controller.activities.stack import Activities
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.scrolling import scrolled_list
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.tk_objects import Photo


class CensusTab(ttk.Frame):
    """Lists the objects found, with a picture each. Choosing one shows it on the board."""

    def __init__(self, parent: tk.Misc, style: Style, activities: Activities) -> None:
        super().__init__(parent)
        self._style = style
        self._activities = activities
        self._shown: Census | None = None

    def refresh(self) -> None:
        census = self._activities.current
        style = self._style
        if not isinstance(census, Census) or census is self._shown:
            return
        self._shown = census
        for old in self.winfo_children():
            old.destroy()
        frame, self.list, _ = scrolled_list(self, show="tree", style="Pictured.Treeview", height=3)
        frame.pack(fill="both", expand=True)
        for code, count, name, patch in census.rows():
            picture = Photo(self.list, thumbnail(patch, style.thumbnail, style.theme))
            self.list.insert("", "end", code, text=f"  {count} × {name}", image=picture)
        self.list.bind(
            "<<TreeviewSelect>>", lambda _: census.choose("".join(self.list.selection()))
        )

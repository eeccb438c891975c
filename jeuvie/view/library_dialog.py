"""The list of saved boards, runs and lessons."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.shelf import Shelf
from jeuvie.i18n import tr
from jeuvie.model.life.wording import KIND_NAMES, size_text
from jeuvie.store.library import Item
from jeuvie.view.dialog import Dialog
from jeuvie.view.held import Photo
from jeuvie.view.images import thumbnail
from jeuvie.view.widgets import Tick, scrolled_list

if TYPE_CHECKING:
    from jeuvie.view.window import Window


class LibraryDialog(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window.root, window.style, tr("Library"))
        self._window, line, gap = window, self.style.line, self.style.gap
        self._shelf = shelf = Shelf(window.app, self._fill)
        self._items: list[Item] = []
        self._pictures: dict[int, Photo] = {}
        top = ttk.Frame(self.body)
        top.pack(fill="x")
        ttk.Label(top, text=tr("Search")).pack(side="left")
        self._search = ""
        typed = (self.register(self._search_for), "%P")
        self.search = ttk.Entry(top, validate="key", validatecommand=typed)
        self.search.pack(side="left", fill="x", expand=True, padx=gap)
        self._bin = Tick(top, tr("Bin"), self._switch)
        self._bin.pack(side="left", padx=gap)
        ttk.Button(top, text=tr("Import…"), command=self._import).pack(side="left")
        columns = {tr("Kind"): 6, tr("Size"): 6, tr("Generations"): 7, tr("Date"): 9}
        frame, self.list, self._bar = scrolled_list(
            self.body, columns=list(range(len(columns))), style="Pictured.Treeview", height=6
        )
        frame.pack(fill="both", expand=True, pady=gap)
        self.list.heading("#0", text=tr("Name"), anchor="w")
        self.list.column("#0", width=18 * line)
        for index, (title, width) in enumerate(columns.items()):
            self.list.heading(index, text=title, anchor="w")
            self.list.column(index, width=width * line, stretch=False)
        self.list.configure(yscrollcommand=self._scrolled)
        self.search.bind("<Down>", lambda _: self.list.focus_set())
        self.list.bind("<Double-Button-1>", lambda _: self._act(self._open))
        self._empty = ttk.Label(self.list, style="Muted.TLabel", background=self.style.theme.dead)
        place = tr("The library is the file “{path}”.", path=window.app.library.database.path)
        self.paragraph(place, "Muted.TLabel", 45)
        self._opener = self.button(tr("Open"), partial(self._act, self._open), default=True)
        self.button(tr("Close"), self.close)
        actions = {
            tr("Rename…"): shelf.rename,
            tr("Duplicate"): shelf.duplicate,
            tr("Export…"): shelf.export,
            tr("Delete"): shelf.delete,
        }
        self._others = [
            self.button(t, partial(self._act, a), side="left") for t, a in actions.items()
        ]
        self.present(self.search)
        shelf.reload()

    def _search_for(self, text: str) -> bool:
        self._search = text
        self._fill(None)
        return True

    def _switch(self) -> None:
        self._shelf.shows_bin = self._bin.on
        self._opener.configure(text=tr("Restore") if self._bin.on else tr("Open"))
        self._shelf.reload()

    def _fill(self, chosen: Item | None) -> None:
        self._items = self._shelf.matching(self._search)
        self.list.delete(*self.list.get_children())
        for index, item in enumerate(self._items):
            kind, length = str(KIND_NAMES.get(item.kind, "?")), tr("{n:,}", n=item.generations)
            values = (kind, size_text(item.size), length, item.date)
            self.list.insert("", "end", str(index), text=f"  {item.name}", values=values)
        self._opener.state(["!disabled" if self._items else "disabled"])
        for button in self._others:
            button.state(["!disabled" if self._items and not self._bin.on else "disabled"])
        self._empty.place_forget()
        if not self._items:
            self._empty.configure(text=tr("Nothing here."))
            self._empty.place(relx=0.5, rely=0.5, anchor="center")
            return
        row = next((i for i, item in enumerate(self._items) if chosen and item.id == chosen.id), 0)
        self.list.selection_set(str(row))
        self.list.focus(str(row))
        self.list.yview_moveto(max(0, row - 2) / len(self._items))
        self._scrolled(*self.list.yview())

    def _scrolled(self, first: float, last: float) -> None:
        """Thumbnails are made for the rows in view only, so that a long list opens at once."""
        self._bar.set(first, last)
        start = int(float(first) * len(self._items))
        for index, item in enumerate(self._items[start : start + 30], start):
            if item.id not in self._pictures:
                data = thumbnail(item.picture, self.style.thumbnail, self.style.theme)
                self._pictures[item.id] = Photo(self.list, data)
            if not self.list.item(str(index), "image"):
                self.list.item(str(index), image=self._pictures[item.id])

    def _act(self, action: Callable[[Item], object]) -> None:
        for index in self.list.selection():
            action(self._items[int(index)])

    def _open(self, item: Item) -> None:
        if self._bin.on:
            self._shelf.restore(item)
        else:
            self.close()
            self._window.app.documents.open_item(item)

    def _import(self) -> None:
        path = self._window.prompts.ask_file()
        if path:
            self._shelf.import_file(str(path))

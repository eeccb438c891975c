"""Open: the saved boards, runs and lessons with their earlier versions; or a file."""

from __future__ import annotations

import os
from functools import partial
from tkinter import ttk
from typing import Callable

from jeuvie.controller.dialogs.library_browser import LibraryBrowser
from jeuvie.i18n import tr
from jeuvie.model.life.wording import KIND_NAMES, size_text
from jeuvie.store.library import Item
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.fields import Tick, on_typing
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.scrolling import choose_row, scrolled_list
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_enabled


class LibraryDialog(Dialog):
    """Lists what the user has saved, to open, rename, delete or restore it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.prompts.root, host.prompts.style, tr("Open…"))
        browser = LibraryBrowser(host.app)
        database = host.app.database
        self._host = host
        self._browser = browser
        line = self.style.line
        gap = self.style.gap
        self._documents = host.app.documents
        self._items: list[Item] = []
        self._pictures: dict[int, Photo] = {}
        top = ttk.Frame(self.body)
        top.pack(fill="x")
        ttk.Button(top, text=tr("A file…"), command=self._open_file).pack(side="left")
        ttk.Button(top, text=tr("The clipboard"), command=self._open_clipboard).pack(
            side="left", padx=gap
        )
        ttk.Label(top, text=tr("Search")).pack(side="left", padx=(2 * gap, 0))
        self.search = ttk.Entry(top)
        self._search = ""
        on_typing(self.search, self._search_for)
        self.search.pack(side="left", fill="x", expand=True, padx=gap)
        self._versions = Tick(top, tr("Earlier versions"), lambda: self._fill(None))
        self._bin = Tick(top, tr("Bin"), lambda: self._fill(None))
        for tick in (self._versions, self._bin):
            tick.pack(side="left", padx=gap)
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
        self._by_date = False
        for column, by_date in (("#0", False), (len(columns) - 1, True)):
            self.list.heading(column, command=partial(self._sort, by_date))
        self.list.bind("<Left>", lambda _: self._sort(False))
        self.list.bind("<Right>", lambda _: self._sort(True))
        self.list.configure(yscrollcommand=self._scrolled)
        self.search.bind("<Down>", lambda _: self.list.focus_set())
        self.list.bind("<Double-Button-1>", lambda _: self._act(self._open))
        self.list.bind("<<TreeviewSelect>>", lambda _: self._offer())
        self._empty = ttk.Label(
            self.list,
            text=tr("Nothing here."),
            style="Muted.TLabel",
            background=self.style.theme.dead,
        )
        place = tr("The library is the file “{path}”.", path=os.path.realpath(database.path))
        self.paragraph(str(database.remark or place), "Muted.TLabel", 45)
        if database.other:
            mine = ttk.Button(self.body, text=tr("That library is mine"), command=self._adopt)
            mine.pack(anchor="w")
        self._opener = self.button(tr("Open"), partial(self._act, self._open), default=True)
        self.button(tr("Close"), self.close)
        actions = {
            tr("Rename…"): browser.rename,
            tr("Delete"): browser.delete,
            tr("Restore"): browser.restore,
        }
        self._buttons = [
            self.button(t, partial(self._act, a), side="left") for t, a in actions.items()
        ]
        self.button(tr("Empty the bin…"), browser.empty_bin, side="left")
        self.present(self.search)
        browser.changed = self._fill
        browser.reload()

    def _sort(self, by_date: bool) -> None:
        self._by_date = by_date
        self._fill(None)

    def _search_for(self, text: str) -> None:
        self._search = text
        self._fill(None)

    def _fill(self, chosen: Item | None) -> None:
        self.list.delete(*self.list.get_children())
        self._items = []
        self.list.heading("#0", text=tr("Name") if self._by_date else tr("Name") + " ▾")
        self.list.heading(3, text=tr("Date") + " ▾" if self._by_date else tr("Date"))
        for first, versions, _ in self._browser.matching(self._search, self._bin.on, self._by_date):
            shown = [first, *versions] if self._versions.on else [first]
            for item in shown:
                kind = str(KIND_NAMES.get(item.kind, "?"))
                length = tr("{n:,}", n=item.generations)
                name = item.name if item is first else "↳ " + tr("earlier version")
                values = (kind, size_text(item.size), length, item.date)
                self.list.insert("", "end", str(len(self._items)), text=f"  {name}", values=values)
                self._items.append(item)
        self._empty.place(relx=0.5, rely=0.5, anchor="center")
        if self._items:
            self._empty.place_forget()
            # Not another item in place of one that has just gone: Delete may be pressed twice.
            rows = [i for i, item in enumerate(self._items) if not chosen or item.id == chosen.id]
            for row in rows[:1]:
                choose_row(self.list, row)
            self._scrolled(*self.list.yview())
        self._offer()

    def _offer(self) -> None:
        in_bin = [self._items[int(index)].in_bin for index in self.list.selection()]
        rename, delete, restore = self._buttons
        set_enabled(self._opener, in_bin)
        set_enabled(rename, in_bin == [False])
        set_enabled(delete, in_bin == [False])
        set_enabled(restore, in_bin == [True])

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
        self.close()
        self._documents.open_item(item)

    def _adopt(self) -> None:
        self._host.app.database.answer(is_mine=True)
        self.close()
        LibraryDialog(self._host)

    def _open_file(self) -> None:
        path = self._host.prompts.ask_file()
        if path:
            self.close()
            self._documents.open_file(str(path))

    def _open_clipboard(self) -> None:
        self.close()
        self._documents.read_clipboard(self._documents.open_source)

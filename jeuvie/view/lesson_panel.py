"""The tab for a lesson's chapters and notes."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from jeuvie.controller.chapters import title_of
from jeuvie.view.buttons import CommandButton
from jeuvie.view.widgets import scrolled_list

if TYPE_CHECKING:
    from jeuvie.view.window import Window

_ROWS = (
    ("add_chapter", "rename_chapter"),
    ("duplicate_chapter", "delete_chapter"),
    ("chapter_up", "chapter_down"),
    ("note",),
    ("trim_start",),
    ("trim_end",),
)


class Panel(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window) -> None:
        super().__init__(parent)
        self._window, gap = window, window.style.gap
        frame, self.list, _ = scrolled_list(self, show="tree", height=3)
        frame.grid(columnspan=2, sticky="nsew", pady=(0, gap // 2))
        self.rowconfigure(0, weight=1)
        self.columnconfigure((0, 1), weight=1)
        self._buttons = []
        for row, names in enumerate(_ROWS, 1):
            for column, name in enumerate(names):
                self._buttons.append(CommandButton(self, window, name))
                self._buttons[-1].grid(row=row, column=column, columnspan=3 - len(names))
                self._buttons[-1].grid(sticky="ew", padx=(column * gap // 2, 0), pady=(gap // 2, 0))
        self._shown: tuple[list[str], int] | None = None
        self.list.bind("<Configure>", lambda _: self.after_idle(self._scroll_to_current))
        self.list.bind("<<TreeviewSelect>>", lambda _: self._go())
        self.list.bind("<ButtonRelease-1>", lambda _: window.focus_board())
        self.list.bind("<Double-Button-1>", lambda _: window.run("rename_chapter"))

    def _go(self) -> None:
        app = self._window.app
        for chosen in map(int, self.list.selection()):
            # The event also follows our own selecting, by which time the lesson may have changed.
            if (
                self._shown
                and chosen != self._shown[1]
                and chosen < len(app.session.lesson.chapters)
            ):
                app.player.seek(0, chosen)

    def refresh(self) -> None:
        lesson, current, _ = self._window.app.session.state
        for button in self._buttons:
            button.refresh()
        titles = [title_of(lesson, index) for index in range(len(lesson.chapters))]
        if (titles, current) != self._shown:
            self._shown = titles, current
            self.list.delete(*self.list.get_children())
            for index, title in enumerate(titles):
                self.list.insert("", "end", str(index), text=f"{index + 1}. {title}")
            self.list.selection_set(str(current))
            self.list.focus(str(current))
            self._scroll_to_current()

    def _scroll_to_current(self) -> None:
        if self.list.winfo_ismapped():
            self.list.see(self.list.focus())

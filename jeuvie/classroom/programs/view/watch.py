"""A pupil's program beside the real game: in a dialog, or in a window of its own."""

from __future__ import annotations

import time
import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Callable

from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.controller.watch import Watch
from jeuvie.classroom.programs.services.watch import starting_board
from jeuvie.content.patterns import CATALOGUE
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.timing import Timers
from jeuvie.errors import JeuvieError
from jeuvie.formats.shape import Shape
from jeuvie.i18n import tr
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.rules.rule import CONWAY
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import DropDown, set_text, text_box
from jeuvie.view.widgets.pair import PairView
from jeuvie.view.widgets.screen import room_for
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import set_enabled


class WatchPane(ttk.Frame):
    """The two boards, the choice of a start, and what differs."""

    def __init__(self, parent: tk.Misc, style: Style, watch: Watch) -> None:
        super().__init__(parent)
        self.watch = watch
        top = ttk.Frame(self)
        top.pack(fill="x", pady=(0, style.gap))
        self._boards: dict[str, Callable[[], Board]] = {
            tr("Choose a board…"): lambda: watch.start,
            tr("Empty"): lambda: watch.start.cleared(),
            tr("Random"): lambda: Shape(
                watch.start.rule, Edges.DEAD, (watch.start.extent.width, watch.start.extent.height)
            ).random_board(),
        }
        for classic in CATALOGUE:
            if classic.rule == "Conway" and watch.start.rule.is_life_like:
                self._boards[str(classic.name)] = partial(starting_board, classic.board)
        self.choice = DropDown(top, {name: name for name in self._boards}, self._choose)
        self.choice.pack(side="left")
        hint = tr("Or draw on it. Saving your file runs it again.")
        ttk.Label(top, text=hint, style="Muted.TLabel").pack(side="left", padx=style.gap)
        self._mistake = ttk.Button(top, text=tr("Show the mistake"), command=watch.show_mistake)
        self._mistake.pack(side="right")
        self.text = text_box(self, style, 4)
        self.text.configure(state="disabled")
        self.text.pack(side="bottom", fill="x", pady=(style.gap, 0))
        size = room_for(self.nametowidget("."), style, (58, 23), 19)
        self.pair = PairView(self, style, size, watch)
        self.pair.pack(fill="both", expand=True)
        self.bind("<Destroy>", lambda _: watch.close())
        watch.changed = self._refresh
        self._refresh()

    def _choose(self, name: str) -> None:
        self.watch.choose(self._boards[name]())

    def _refresh(self) -> None:
        watch = self.watch
        self.pair.refresh()
        set_enabled(self._mistake, watch.viewing.example)
        set_text(self.text, watch.viewing.text)


class WatchDialog(Dialog):
    """The pane, over the main window."""

    def __init__(self, prompts: TkPrompts, watch: Watch) -> None:
        super().__init__(prompts.root, prompts.style, tr("Watch my program…"))
        self.pane = WatchPane(self.body, self.style, watch)
        self.pane.pack(fill="both", expand=True)
        self.button(tr("Close"), self.close)
        self.present()


def ask_and_watch(host: Host) -> None:
    """On the window's own board, unless that is empty or too large."""
    prompts = host.prompts
    jobs = host.app.jobs
    board = host.app.session.board
    path = prompts.ask_file()
    if path:
        try:
            start = starting_board(board if board.population else None, board.rule)
        except JeuvieError:
            start = starting_board(None, board.rule)
        order = Order(None if board.rule == CONWAY else board.rule)
        WatchDialog(prompts, Watch(jobs, str(path), start, order))


def watch_alone(root: tk.Tk, path: str, board: Board, order: Order) -> None:
    style = Style(root, "light", 100)
    root.title("jeuvie – " + tr("Watch my program…").rstrip("…"))
    root.configure(background=style.theme.panel, padx=2 * style.gap, pady=2 * style.gap)
    jobs = Jobs(Timers(root, time.perf_counter), lambda: None, lambda _: None)
    WatchPane(root, style, Watch(jobs, path, board, order)).pack(fill="both", expand=True)

    def close() -> None:
        jobs.close()
        jobs.timers.close()
        root.destroy()

    root.protocol("WM_DELETE_WINDOW", close)
    root.mainloop()

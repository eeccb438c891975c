"""The class's answers: pupils by tasks, and beside them what the class made of the chosen task."""

from __future__ import annotations

import tkinter as tk
from pathlib import Path
from tkinter import ttk
from typing import Any

from jeuvie.controller.commands import Commands
from jeuvie.controller.dialogs.class_review import ClassReview
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import tr
from jeuvie.services.marking.results import STATUS_MARKS, STATUS_NAMES, Submission
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.fields import Tick, on_enter
from jeuvie.view.widgets.screen import FullScreen, room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_table
from jeuvie.view.widgets.updating import set_enabled, set_selected


class ResultsDialog(Dialog):
    def __init__(self, prompts: TkPrompts, commands: Commands, review: ClassReview) -> None:
        super().__init__(prompts.root, prompts.style, tr("The class's answers…"))
        self._prompts, self._commands, self._review = prompts, commands, review
        gap, (width, height) = self.style.gap, room_for(self.root, self.style, (66, 26), 13)
        self._said = ttk.Label(
            self.body,
            wraplength=width,
            text=tr("Choose the folder or the zip that holds the pupils' files.") + "\n",
        )
        self._said.pack(side="bottom", fill="x", pady=(gap, 0))
        self._holder, self.table = scrolled_table(self.body, width // 2, height)
        self._holder.pack(side="left", fill="both")
        self._wall = DrawingCanvas(self.body, self.style, (width // 2, height))
        self._wall.pack(side="right", fill="both", expand=True, padx=(gap, 0))
        self._wall.bind("<Configure>", lambda _: self._draw())
        self.table.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.table.bind("<Button-1>", self._click)
        on_enter(self.table, self._show)
        self.table.bind("<Double-Button-1>", lambda _: self._show())
        for keys, step in (("<Left> <Prior>", -1), ("<Right> <Next>", 1)):
            for key in keys.split():
                self.bind(key, lambda _, step=step: self._choose(review.column + step))  # type: ignore[misc]
        self.button(tr("Choose a folder…"), lambda: self._read(prompts.ask_folder()), default=True)
        self.button(tr("A zip or a file…"), lambda: self._read(prompts.ask_file()))
        self.button(tr("Close"), self.close)
        self._shower = self.button(tr("Show on the board"), self._show)
        self._projector = self.button(tr("Projector"), self._project)
        self._csv = self.button(tr("Export (CSV)…"), self._export, side="left")
        self._names = Tick(self.footer, tr("Names"), self._draw)
        self._names.pack(side="right")
        self.cancel = lambda: (
            self._project() if self._projector.instate(["selected"]) else self.close()
        )
        self._full_screen = FullScreen(self)
        self._fill()
        self.present(self.table if review.results else None)

    def _read(self, path: Path | None) -> None:
        if path:
            self._review.read(str(path), self._fill)

    def _fill(self) -> None:
        results, line = self._review.results, self.style.line
        for button in (self._shower, self._projector, self._csv):
            set_enabled(button, results)
        if results is None:
            return
        tasks = results.lesson.tasks
        self.table.delete(*self.table.get_children())
        self.table.configure(columns=list(range(len(tasks) + 1)))
        self.table.heading("#0", text=tr("Pupil"), anchor="w")
        self.table.column("#0", width=9 * line, minwidth=9 * line)
        for index in range(len(tasks) + 1):
            self.table.column(index, width=line * 12 // 5, anchor="center", stretch=False)
        self.table.heading(0, text="✓")
        self.table.tag_configure("error", foreground=self.style.theme.dying)
        for index, copy in enumerate(results.copies):
            values = ["!"] if copy.error else [str(copy.right), *map(copy.mark, tasks)]
            self.table.insert(
                "",
                "end",
                str(index),
                text=copy.pupil,
                values=values,
                tags="error" if copy.error else "",
            )
        if results.copies:
            choose_row(self.table, self._review.row)
            self.table.focus_set()
        self._choose(self._review.column)

    def _click(self, event: tk.Event[Any]) -> None:
        self._choose(int(self.table.identify_column(event.x).lstrip("#") or 0) - 2)

    def _choose(self, column: int) -> None:
        results = self._review.results
        if results and 0 <= column < len(results.lesson.tasks):
            self._review.column = column
            for index in range(len(results.lesson.tasks)):
                self.table.heading(
                    index + 1, text=f"[{index + 1}]" if index == column else str(index + 1)
                )
            self._describe()
            self._draw()

    def _selected(self) -> Submission | None:
        results, rows = self._review.results, self.table.selection()
        if results and rows:
            self._review.row = int(rows[0])
            return results.copies[self._review.row]
        return None

    def _describe(self) -> None:
        copy = self._selected()
        legend = "    ".join(
            f"{STATUS_MARKS[status]} {name}" for status, name in STATUS_NAMES.items()
        )
        legend += "    " + tr("A figure is the number of tries.")
        said = (
            tr("{label}: {text}", label=copy.pupil, text=self._review.said_of(copy))
            if copy
            else tr("Nothing here.")
        )
        self._said.configure(text=f"{said[:300]}\n{legend}")
        set_enabled(self._shower, copy and self._review.exhibit(copy))

    def _draw(self) -> None:
        width, height = self._wall.room
        if self._review.results and width > 50:
            size = max(self.style.line * 9 // 10, width // 42)
            theme, named = self.style.theme, self._names.on
            self._wall.show(self._review.wall(width, height, size, theme, named))

    def _project(self) -> None:
        """The wall alone: the table and its remarks are not for the class."""
        projecting = not self._projector.instate(["selected"])
        set_selected(self._projector, projecting)
        if projecting:
            self._said.pack_forget()
            self._holder.pack_forget()
        else:
            self._said.pack(side="bottom", fill="x", pady=(self.style.gap, 0), before=self._wall)
            self._holder.pack(side="left", fill="both", before=self._wall)
        self._full_screen.set(projecting)

    def _show(self) -> None:
        copy = self._selected()
        exhibit = copy and self._review.exhibit(copy)
        if exhibit:
            self.close()
            self._commands.run("inspect", exhibit, "results")

    def _export(self) -> None:
        results = self._review.results
        path = self._prompts.ask_target(tr("results"), "CSV", ".csv")
        if results and path:
            write_csv(path, results.table())

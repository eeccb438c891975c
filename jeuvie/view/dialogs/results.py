"""The class's answers: pupils by tasks, and beside them what the class made of the chosen task."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any, Callable

from jeuvie.controller.dialogs.class_review import ClassReview, Pile
from jeuvie.errors import excerpt
from jeuvie.i18n import number_text, tr
from jeuvie.services.marking.feedback import write_feedback
from jeuvie.services.marking.results import Row, legend
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.grades import WaysOut, offer_ways_out
from jeuvie.view.dialogs.host import Host
from jeuvie.view.dialogs.marking import MarkingDialog
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.fields import DropDown, Tick, on_enter
from jeuvie.view.widgets.screen import FullScreen, room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_table
from jeuvie.view.widgets.updating import set_enabled, set_selected

_BEFORE_THE_TASKS = 3  # Columns: the mark, the points and the kind of copy.


class ResultsDialog(Dialog):
    def __init__(self, host: Host) -> None:
        prompts, review = host.prompts, host.kept(ClassReview, host.app)
        super().__init__(prompts.root, prompts.style, tr("The class's answers…"))
        self._host, self._review = host, review
        gap, (width, height) = self.style.gap, room_for(self.root, self.style, (74, 24), 18)
        self._top, self._bottom = ttk.Frame(self.body), ttk.Frame(self.body)
        self._holder, self.table = scrolled_table(self.body, width * 3 // 5, height)
        self._wall = DrawingCanvas(self.body, self.style, (width * 2 // 5 - gap, height))
        self._arrange(projecting=False)
        for text, ask in (
            (tr("Choose a folder…"), prompts.ask_folder),
            (tr("A zip or a file…"), prompts.ask_file),
        ):
            button = ttk.Button(self._top, text=text, command=partial(self._read, ask))
            button.pack(side="left", padx=(0, gap))
        counts = {False: tr("Mark the first answers"), True: tr("Mark the last answers")}
        self.count = DropDown(self._top, counts, self._count)
        self.count.pack(side="right")
        self._said = ttk.Label(self._bottom, wraplength=width, anchor="nw")
        self._said.configure(
            text=tr("Choose the folder or the zip that holds the pupils' files.") + "\n"
        )
        self._said.pack(fill="x")
        ttk.Label(self._bottom, text=legend(), wraplength=width, style="Muted.TLabel").pack(
            fill="x"
        )
        self._wall.bind("<Configure>", lambda _: self._draw())
        self.table.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.table.bind("<Button-1>", self._click)
        on_enter(self.table, self._show)
        self.table.bind("<Double-Button-1>", lambda _: self._show())
        for key, step in (("<Left>", -1), ("<Prior>", -1), ("<Right>", 1), ("<Next>", 1)):
            self.bind(key, partial(self._turn, step))
        self.button(tr("Close"), self.close)
        self._projector = self.button(tr("Projector"), self._project)
        self._names = Tick(self.footer, tr("Names"), self._draw)
        self._names.pack(side="right")
        self._marker = self.button(
            tr("Mark by hand…"), lambda: self._mark(review.piles()), side="left"
        )
        self._overruler = self.button(tr("Change these points…"), self._overrule, side="left")
        self._shower = self.button(tr("Show on the board"), self._show, side="left")
        self._sender = self.button(tr("Send the marks…"), self._send, side="left")
        self.cancel = lambda: (
            self._project() if self._projector.instate(["selected"]) else self.close()
        )
        self._full_screen = FullScreen(self)
        self._fill()
        self.present(self.table if review.results else self._top.winfo_children()[0])
        review.resume(self._fill)

    def _arrange(self, projecting: bool) -> None:
        """The class sees the wall alone: the table and its remarks are not for them."""
        for part in (self._top, self._bottom, self._holder, self._wall):
            part.pack_forget()
        if not projecting:
            self._top.pack(fill="x", pady=(0, self.style.gap))
            self._bottom.pack(side="bottom", fill="x", pady=(self.style.gap, 0))
            self._holder.pack(side="left", fill="both")
        self._wall.pack(side="right", fill="both", expand=True, padx=(self.style.gap, 0))

    def _read(self, ask: Callable[[], Path | None]) -> None:
        path = ask()
        if path:
            self._review.read(str(path), self._fill)

    def _count(self, by_last: bool) -> None:
        self._review.count_last(by_last)
        self._fill()

    def _fill(self) -> None:
        results, line, table = self._review.results, self.style.line, self.table
        for button in (self._shower, self._overruler, self._projector, self._sender, self.count):
            set_enabled(button, results)
        piles = self._review.piles()
        left = sum(self._review.given(pile).share is None for pile in piles)
        set_enabled(self._marker, piles)
        self._marker.configure(
            text=tr("Mark by hand…") + (f" ({left})" if left else ""),
            style="Accent.TButton" if left else "TButton",
        )
        if results is None:
            return
        tasks = results.lesson.tasks
        self.count.show(results.by_last)
        table.delete(*table.get_children())
        table.configure(columns=list(range(len(tasks) + _BEFORE_THE_TASKS)))
        table.heading("#0", text=tr("Pupil"), anchor="w")
        table.column("#0", width=10 * line, minwidth=10 * line)
        for index in range(len(tasks)):
            table.column(
                index + _BEFORE_THE_TASKS, width=line * 5 // 2, anchor="center", stretch=False
            )
        for index, (title, width) in enumerate(
            (("/20", 3), (tr("Points"), 4), (tr("Copy handed out"), 8))
        ):
            table.heading(index, text=title)
            table.column(index, width=width * line, anchor="center", stretch=False)
        table.tag_configure("error", foreground=self.style.theme.dying)
        for index, row in enumerate(results.rows):
            points = f"{number_text(round(row.points, 2))}/{number_text(row.total)}"
            values = [
                results.mark_text(row),
                points,
                row.copies,
                *(results.sign(row, t) for t in tasks),
            ]
            table.insert("", "end", str(index), text=row.label, values=values)
        for index, file in enumerate(results.refused, len(results.rows)):
            table.insert("", "end", str(index), text=file.pupil, values=["!"], tags="error")
        if table.get_children():
            choose_row(table, self._review.row)
            table.focus_set()
        self._choose(self._review.column)

    def _click(self, event: tk.Event[Any]) -> None:
        column = int(self.table.identify_column(event.x).lstrip("#") or 0)
        self._choose(column - 1 - _BEFORE_THE_TASKS)

    def _turn(self, step: int, _: object) -> None:
        self._choose(self._review.column + step)

    def _choose(self, column: int) -> None:
        results = self._review.results
        if results and 0 <= column < len(results.lesson.tasks):
            self._review.column = column
            for index in range(len(results.lesson.tasks)):
                title = f"[{index + 1}]" if index == column else str(index + 1)
                self.table.heading(index + _BEFORE_THE_TASKS, text=title)
            self._describe()
            self._draw()

    def _selected(self) -> Row | None:
        results = self._review.results
        for index in map(int, self.table.selection()) if results else ():
            assert results
            self._review.row = index
            return results.rows[index] if index < len(results.rows) else None
        return None

    def _describe(self) -> None:
        review, row, said = self._review, self._selected(), tr("No file was found there.")
        if row:
            said = tr("{label}: {text}", label=row.label, text=review.said_of(row, review.task))
        elif review.results and review.results.refused:
            file = review.results.refused[review.row - len(review.results.rows)]
            said = tr("{label}: {text}", label=file.file, text=file.error)
        self._said.configure(text=excerpt(said.replace("\n", " · "), 260))
        set_enabled(self._shower, row and review.exhibit(row, review.task))
        set_enabled(self._overruler, row and self._review.results and self._worth())

    def _worth(self) -> float:
        results = self._review.results
        return results.lesson.asked(self._review.task)[0].worth if results else 0

    def _draw(self) -> None:
        width, height = self._wall.room
        if self._review.results and width > 50:
            size = max(self.style.line * 9 // 10, width // 42)
            self._wall.show(
                self._review.wall(width, height, size, self.style.theme, self._names.on)
            )

    def _project(self) -> None:
        projecting = not self._projector.instate(["selected"])
        set_selected(self._projector, projecting)
        self._arrange(projecting)
        self._full_screen.set(projecting)

    def _mark(self, piles: list[Pile]) -> None:
        MarkingDialog(self._host.prompts, self._review, piles, self._fill)

    def _overrule(self) -> None:
        row = self._selected()
        if row:
            self._mark([self._review.own_pile(row)])

    def _show(self) -> None:
        row = self._selected()
        exhibit = row and self._review.exhibit(row, self._review.task)
        if exhibit:
            self.close()
            self._host.run("inspect", exhibit, "results")

    def _send(self) -> None:
        results = self._review.results
        if results:
            graded, feedback = (
                [r.graded for r in results.rows],
                partial(write_feedback, results=results),
            )
            ways = WaysOut(graded, results.table, feedback, self._review.inputs)
            offer_ways_out(self._host.prompts, self._host.app.jobs, ways)

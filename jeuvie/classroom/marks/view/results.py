"""The class's answers: pupils by tasks, and beside them what the class made of the chosen task."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any, Callable

from jeuvie.classroom.marks.controller.class_review import ClassReview, Pile
from jeuvie.classroom.marks.controller.class_wall import wall
from jeuvie.classroom.marks.services import tables
from jeuvie.classroom.marks.services.feedback import write_feedback
from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.classroom.marks.services.results import MarkedPupil
from jeuvie.classroom.marks.view.grades import WaysOut, offer_ways_out
from jeuvie.classroom.marks.view.marking import MarkingDialog
from jeuvie.classroom.marks.view.rows import RowDialog
from jeuvie.classroom.marks.view.settling import SettlingDialog
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.fields import DropDown, Tick, on_enter
from jeuvie.view.widgets.screen import FullScreen, room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_table
from jeuvie.view.widgets.updating import set_enabled, set_selected

_BEFORE_THE_TASKS = 2  # Columns: the mark and the points.


class ResultsDialog(Dialog):
    """The table has a line for each pupil, then for each file that is refused or set aside."""

    def __init__(self, host: Host) -> None:
        prompts = host.prompts
        review = host.kept(ClassReview, host.app)
        super().__init__(prompts.root, prompts.style, tr("The class's answers…"))
        self._host = host
        self._review = review
        gap = self.style.gap
        width, height = room_for(self.root, self.style, (74, 24), 19)
        self._top = ttk.Frame(self.body)
        self._bottom = ttk.Frame(self.body)
        self._width = width
        self._holder, self.table = scrolled_table(self.body, width * 3 // 5, height)
        ttk.Style(self).configure("Answers.Treeview.Heading", padding=(0, gap))
        self.table.configure(style="Answers.Treeview")
        self.table.heading("#0", text=tr("Pupil"), anchor="w")
        self.table.tag_configure("error", foreground=self.style.theme.dying)
        self.table.tag_configure("aside", foreground=self.style.theme.muted)
        self._wall = DrawingCanvas(self.body, self.style, (width * 2 // 5 - gap, height))
        self._arrange(projecting=False)
        for text, ask in (
            (tr("Choose a folder…"), prompts.ask_folder),
            (tr("A zip or a file…"), prompts.ask_file),
        ):
            button = ttk.Button(self._top, text=text, command=partial(self._read, ask))
            button.pack(side="left", padx=(0, gap))
        self._sorter = ttk.Button(self._top, text=tr("Join or set aside…"), command=self._sort_row)
        self._sorter.pack(side="left", padx=(0, gap))
        self._settler = ttk.Button(self._top, command=self._settle)
        counts = {False: tr("Mark the first answers"), True: tr("Mark the last answers")}
        self.count = DropDown(self._top, counts, self._count)
        self.count.pack(side="right")
        choose = tr("Choose the folder or the zip that holds the pupils' files.")
        self._said = ttk.Label(self._bottom, text=choose + "\n", anchor="nw")
        self._waiting = ttk.Label(self._bottom, style="Error.TLabel")
        self._signs = ttk.Label(self._bottom, style="Muted.TLabel")
        for label in (self._said, self._waiting, self._signs):
            label.configure(wraplength=width)
            label.pack(fill="x")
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
        self._marker = self.button("", lambda: self._mark(review.piles()), side="left")
        self._overruler = self.button(tr("Change these points…"), self._overrule, side="left")
        self._shower = self.button(tr("Show on the board"), self._show, side="left")
        self._sender = self.button(tr("Send the marks…"), self._send, side="left")
        self.cancel = lambda: (
            self._project() if self._projector.instate(["selected"]) else self.close()
        )
        self._full_screen = FullScreen(self)
        self._fill()
        self.present(self.table if review.is_current else self._top.winfo_children()[0])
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
        review = self._review
        results = self._review.results
        table = self.table
        for button in (self._shower, self._overruler, self._projector, self._sender, self.count):
            set_enabled(button, review.is_current)
        piles = review.piles()
        left = sum(review.given(pile).share is None for pile in piles)
        set_enabled(self._marker, piles)
        self._marker.configure(
            text=tr("Mark by hand…") + (f" ({left})" if left else ""),
            style="Accent.TButton" if left else "TButton",
        )
        self._offer_settling()
        refused = tr("!\N{NO-BREAK SPACE}file refused")
        self._signs.configure(text=f"{tables.legend(results)}   {refused}")
        set_enabled(self._sorter, results.hand_ins)
        if not review.is_current:
            return
        self.count.show(results.by_last)
        remarks = [tables.provisional_text(results.rows), *results.remarks]
        self._waiting.configure(text=excerpt(" ".join(remarks), 400))
        lines = [tables.screen_cells(results, row) for row in results.rows]
        table.delete(*table.get_children())
        self._fit_columns(lines)
        for index, (row, cells) in enumerate(zip(results.rows, lines)):
            table.insert("", "end", str(index), text=row.label, values=cells)
        for index, file in enumerate(self._other_files, len(results.rows)):
            if file in results.set_aside:
                table.insert("", "end", str(index), text=f"({file.pupil})", tags="aside")
            else:
                table.insert("", "end", str(index), text=file.pupil, values=["!"], tags="error")
        review.row = max(0, min(review.row, len(table.get_children()) - 1))
        if table.get_children():
            choose_row(table, review.row)
            table.focus_set()
        self._choose(review.column)
        self.event_generate("<<Resized>>")

    @property
    def _other_files(self) -> list[HandIn]:
        return [*self._review.results.refused, *self._review.results.set_aside]

    def _offer_settling(self) -> None:
        """A class with nothing in doubt is not shown the button."""
        results = self._review.results
        left = len(results.open_cases)
        self._settler.configure(
            text=tr("To settle…") + (f" ({left})" if left else ""),
            style="Accent.TButton" if left else "TButton",
        )
        if results.cases:
            self._settler.pack(side="left")
        else:
            self._settler.pack_forget()

    def _fit_columns(self, lines: list[list[str]]) -> None:
        """Each is as narrow as it can be, and the wall makes way, so that every task shows."""
        table = self.table
        style = self.style
        count = len(self._review.results.lesson.tasks)
        titles = ["/20", tr("Points"), *(f"[{n + 1}]" for n in range(count)), tr("Copy handed out")]
        table.configure(columns=list(range(len(titles))))
        table.column("#0", width=9 * style.line, minwidth=9 * style.line)
        self._edges = [9 * style.line]  # The left of each column.
        for index, (title, *cells) in enumerate(zip(titles, *lines)):
            needs = [style.text_width(text) + style.line * 2 // 3 for text in set(cells)]
            width = max([style.text_width(title) + style.gap // 2, *needs])
            table.heading(index, text=title)
            table.column(index, width=width, minwidth=width, anchor="center", stretch=False)
            self._edges.append(self._edges[-1] + width)
        wide = min(max(self._edges[-2] + style.line, self._width * 3 // 5), self._width * 3 // 4)
        self._holder.configure(width=wide)
        self._wall.configure(width=self._width - wide - style.gap)

    def _click(self, event: tk.Event[Any]) -> None:
        column = int(self.table.identify_column(event.x).lstrip("#") or 0)
        self._choose(column - 1 - _BEFORE_THE_TASKS)

    def _turn(self, step: int, _: object) -> None:
        self._choose(self._review.column + step)

    def _choose(self, column: int) -> None:
        count = len(self._review.results.lesson.tasks)
        if self._review.is_current and 0 <= column < count:
            self._review.column = column
            for index in range(count):
                title = f"[{index + 1}]" if index == column else str(index + 1)
                self.table.heading(index + _BEFORE_THE_TASKS, text=title)
            left = self._edges[column + _BEFORE_THE_TASKS]
            right = self._edges[column + _BEFORE_THE_TASKS + 1]
            first, last = (share * self._edges[-1] for share in self.table.xview())
            if left < first or right > last + 1:
                self.table.xview_moveto((right - (last - first)) / self._edges[-1])
            self._describe()
            self._draw()

    def _selected_line(self) -> MarkedPupil | HandIn | None:
        lines: list[MarkedPupil | HandIn] = [*self._review.results.rows, *self._other_files]
        for index in map(int, self.table.selection()):
            self._review.row = index
            return lines[index]
        return None

    def _selected(self) -> MarkedPupil | None:
        line = self._selected_line()
        return line if isinstance(line, MarkedPupil) else None

    def _describe(self) -> None:
        review = self._review
        line = self._selected_line()
        if isinstance(line, MarkedPupil):
            said = tr("{label}: {text}", label=line.label, text=review.said_of(line, review.task))
        elif line is None:
            said = tr("No file was found there.")
        elif line in review.results.set_aside:
            said = tr("“{file}” is set aside, and does not count.", file=line.file)
        else:
            said = tr("{label}: {text}", label=line.file, text=line.error)
        self._said.configure(text=excerpt(said.replace("\n", " · "), 260))
        row = self._selected()
        set_enabled(self._shower, row and review.exhibit(row, review.task))
        has_points = review.results.lesson.asked(review.task)[0].worth
        set_enabled(self._overruler, row and has_points and row.outcomes[review.task].claims)

    def _draw(self) -> None:
        width, height = self._wall.room
        if self._review.is_current and width > 50:
            size = max(self.style.line * 9 // 10, width // 42)
            results = self._review.results
            task = self._review.task
            shapes = wall(results, task, Rect(0, 0, width, height), size, self._names.on)
            self._wall.show(Drawing(width, height, shapes, self.style.theme))

    def _settle(self) -> None:
        SettlingDialog(self._host.prompts, self._review, self._fill)

    def _sort_row(self) -> None:
        line = self._selected_line()
        if line:
            RowDialog(self._host.prompts, self._review, line, self._fill)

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
        inputs = self._review.inputs
        feedback = partial(write_feedback, results=results)
        ways = WaysOut(results.graded, partial(tables.spreadsheet, results), feedback, inputs)
        offer_ways_out(self._host.prompts, self._host.app.jobs, ways)

"""Check pupils' code: a table of pupils by questions, and each fault beside its code."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any

from jeuvie.classroom.marks.store import Given
from jeuvie.classroom.marks.view.grades import WaysOut, offer_ways_out
from jeuvie.classroom.programs.checker.report import (
    NO_RESULT,
    RIGHT,
    SAFETY,
    STATUS_MARKS,
    WRONG,
    Result,
    columns,
)
from jeuvie.classroom.programs.controller.exhibit import exhibit_of
from jeuvie.classroom.programs.controller.program_review import ProgramReview
from jeuvie.classroom.programs.services.feedback import write_feedback
from jeuvie.classroom.programs.services.marks import (
    Marked,
    class_table,
    legend,
    proposals_text,
    read_share,
    summary,
)
from jeuvie.classroom.programs.view.check_settings import AskedLine, DoubtsLine
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.fields import DropDown, on_enter, set_text, text_box
from jeuvie.view.widgets.images import mixed
from jeuvie.view.widgets.screen import room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_table
from jeuvie.view.widgets.updating import set_enabled

# Columns. The questions come after them.
_SCORE = 0
_MARK = 1
_PLAYS = 2


class CheckDialog(Dialog):
    """The teacher's table of a class's programs, where marks are accepted, changed and sent."""

    def __init__(self, host: Host) -> None:
        prompts = host.prompts
        commands = host.commands()
        jobs = host.app.jobs
        review = host.kept(ProgramReview, jobs, host.app.library)
        super().__init__(prompts.root, prompts.style, tr("Check pupils' code…"))
        self._prompts = prompts
        self._commands = commands
        self._jobs = jobs
        self._review = review
        self._shown: Marked | None = None
        self._faults: list[Result] = []
        # Over the cells that are wrong: a Treeview colours only rows.
        self.flags: list[tk.Label] = []
        self.asked = AskedLine(self.body, host, review, self._check_again)
        self.asked.pack(fill="x", pady=(0, self.style.gap))
        self._lay_out()
        self.button(tr("Choose a folder…"), lambda: self._check(prompts.ask_folder()), default=True)
        self.button(tr("A zip or a file…"), lambda: self._check(prompts.ask_file()))
        self.button(tr("Close"), self.close)
        self._sender = self.button(tr("Send the marks…"), self._send, side="left")
        self._shower = self.button(tr("Show on the board"), self._show, side="left")
        on_enter(self.table, self._shower.invoke)
        self._fill()
        self.present(self.table if review.rows else None)

    def _lay_out(self) -> None:
        style = self.style
        line = self.style.line
        self._width, height = room_for(self.root, style, (72, 34), 17)
        self._summary = self.paragraph("", lines_wide=self._width // line)
        holder, self.table = scrolled_table(self.body, self._width, height // 2)
        holder.pack(fill="both", expand=True)
        ttk.Style(self).configure("Class.Treeview", rowheight=line, indent=0)
        ttk.Style(self).configure("Class.Treeview.Heading", padding=(0, style.gap // 2))
        self.table.configure(style="Class.Treeview")
        for option in ("xscrollcommand", "yscrollcommand"):
            self.table[option] = partial(self._scrolled, str(self.table[option]))
        self.table.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.table.bind("<Button-1>", lambda event: self._click(event.x, event.y))
        self.table.bind("<Motion>", lambda event: self._name_column(event.x))
        self._legend = ttk.Label(self.body, style="Muted.TLabel")
        self._legend.pack(anchor="w")
        self.doubts = DoubtsLine(self.body, style, self._review, self._refill)
        self.doubts.pack(fill="x")
        self._lay_out_proposals()
        self._bar = ttk.Frame(self.body)
        self._bar.pack(fill="x", pady=style.gap)
        self.fault: DropDown[int] = DropDown(self._bar, {0: ""}, lambda _: None)
        self.mark = ttk.Entry(self._bar, width=5)
        self.comment = ttk.Entry(self._bar)
        self._first_label = ttk.Label(self._bar, text=tr("Your mark, out of 20"))
        label = ttk.Label(self._bar, text=tr("Teacher's comment"))
        for part in (self._first_label, self.mark, label):
            part.pack(side="left", padx=(style.gap, 0))
        self.comment.pack(side="left", fill="x", expand=True, padx=(style.gap, 0))
        for field in (self.mark, self.comment):
            field.bind("<FocusOut>", lambda _: self._keep())
            on_enter(field, self.table.focus_set)
        below = ttk.Frame(self.body, height=height // 2)
        below.pack(fill="both", expand=True)
        self.details, self.code = (text_box(below, style, 8, "TkFixedFont") for _ in range(2))
        self.details.configure(state="disabled")
        self.code.configure(state="disabled", wrap="none")
        self.details.place(relwidth=0.45, relheight=1)
        self.code.place(relx=0.455, relwidth=0.545, relheight=1)
        self._tint = mixed(style.theme.dead, style.theme.dying, 0.3)
        self.code.tag_configure(WRONG, background=self._tint)

    def _lay_out_proposals(self) -> None:
        """A line under the table, shown only while some mark waits to be accepted."""
        line = ttk.Frame(self.body)
        gap = self.style.gap
        self._one_accepter = ttk.Button(line, text=tr("Accept this one"), command=self._accept_one)
        every = ttk.Button(line, text=tr("Accept them all"), command=self._accept_all)
        every.pack(side="right")
        self._one_accepter.pack(side="right", padx=gap)
        room = self._width - every.winfo_reqwidth() - self._one_accepter.winfo_reqwidth()
        self._proposals_text = ttk.Label(line, wraplength=room - 2 * gap)
        self._proposals_text.pack(side="left")
        self._proposals = line

    def _show_proposals(self) -> None:
        text = proposals_text(self._review.rows)
        self._proposals_text.configure(text=text)
        set_enabled(self._one_accepter, self._shown and self._shown.is_only_proposed)
        if text:
            self._proposals.pack(after=self._legend, fill="x", pady=(self.style.gap, 0))
        else:
            self._proposals.pack_forget()

    def _accept_one(self) -> None:
        """Accept the proposal on show and go to the next, so that they are read in turn."""
        if self._keep() and self._shown:
            self._review.accept([self._shown])
            left = [at for at, row in enumerate(self._review.rows) if row.is_only_proposed]
            below = [at for at in left if at > self._review.row]
            self._review.row = [*below, *left, self._review.row][0]
            self._fill()

    def _accept_all(self) -> None:
        if self._keep():
            self._review.accept(self._review.rows)
            self._fill()

    def _check_again(self) -> None:
        if self._review.inputs:
            self._check(Path(self._review.inputs[0]))

    def _refill(self) -> None:
        if self._keep():
            self._fill()

    def _check(self, path: Path | None) -> None:
        if path and self._keep():
            self._review.check(str(path), self._fill)

    def _fill(self) -> None:
        found = [row.report for row in self._review.rows]
        skipped = self._review.checked.skipped
        is_a_game = not found or any(report.is_a_game for report in found)
        plays = tr("Plays") if is_a_game else ""
        line = self.style.line
        self._questions = columns(found)
        self._shown = None
        headings = [tr("Score"), "/20", plays, *(q.number for q in self._questions)]
        self.table.delete(*self.table.get_children())
        self.table.configure(columns=list(range(len(headings))))
        self.table.heading("#0", text=tr("Pupil"), anchor="w")
        self.table.column("#0", width=7 * line, minwidth=7 * line)
        narrow = min(2 * line, (self._width - 18 * line) // max(1, len(self._questions)))
        widths = {_SCORE: 7 * line // 2, _MARK: 7 * line // 2, _PLAYS: 5 * line // 2}
        if not is_a_game:
            widths[_PLAYS] = 0
        for index, heading in enumerate(headings):
            self.table.heading(index, text=heading)
            width = widths.get(index, max(line, narrow))
            self.table.column(index, width=width, minwidth=width, anchor="center", stretch=False)
        for index, row in enumerate(self._review.rows):
            values = [row.report.score, row.mark_text, *row.report.signs(self._questions)]
            self.table.insert("", "end", str(index), text=row.report.pupil, values=values)
        text = tr("Choose a pupil's work or a whole class's, as it was downloaded.")
        text = summary(found) if found else f"{text}\n{SAFETY}"
        if skipped:
            text += "    " + tr("Skipped: {files}", files=excerpt(", ".join(skipped), 200))
        self._summary.configure(text=text)
        for control in (self._sender, self.mark, self.comment):
            set_enabled(control, found)
        set_enabled(self._shower, False)
        self._name_column(0)
        self.doubts.refresh()
        self._show_proposals()
        if found:
            choose_row(self.table, self._review.row)
            self.table.focus_set()
        self.update_idletasks()  # The cells must have their places before they are tinted.
        self._tint_wrong_cells()

    def _scrolled(self, move_the_bar: str, first: str, last: str) -> None:
        self.tk.call(move_the_bar, first, last)
        self._tint_wrong_cells()

    def _tint_wrong_cells(self) -> None:
        while self.flags:
            self.flags.pop().destroy()
        for row in self.table.get_children():
            for column, sign in enumerate(self.table.item(row, "values")):
                box = self.table.bbox(row, column)
                if box and sign == STATUS_MARKS[WRONG]:
                    self._flag(*box)

    def _flag(self, x: int, y: int, width: int, height: int) -> None:
        colours: Any = {"background": self._tint, "foreground": self.style.theme.ink}
        flag = tk.Label(self.table, text=STATUS_MARKS[WRONG], **colours)
        flag.place(x=x, y=y, width=width, height=height)
        flag.bind("<Button-1>", lambda _: self._click(x + width // 2, y + height // 2))
        flag.bind("<Enter>", lambda _: self._name_column(x + width // 2))
        self.flags.append(flag)

    def _question_at(self, x: int) -> list[Result]:
        index = int(self.table.identify_column(x).lstrip("#") or 0) - 2 - _PLAYS
        return [self._questions[index]] if index >= 0 else []

    def _name_column(self, x: int) -> None:
        hint = [tr("Point at a column to read its question.")] if self._questions else []
        named = [question.title for question in self._question_at(x)] or hint
        is_proposing = any(report.proposed is not None for report in self._review.checked.reports)
        brackets = ["( ) " + tr("Proposed mark").lower()] if is_proposing else []
        self._legend.configure(text="    ".join([*legend(), *brackets, *named]))

    def _click(self, x: int, y: int) -> None:
        if row := self.table.identify_row(y):
            choose_row(self.table, row)
            self.table.focus_set()
            self._describe()
            asked = [question.question for question in self._question_at(x)]
            for index, fault in enumerate(self._faults):
                if fault.question in asked:
                    self._choose_fault(index)

    def _describe(self) -> None:
        for index in map(int, self.table.selection()):
            if self._shown and index == self._review.row:
                return
            if not self._keep():
                choose_row(self.table, self._review.row)
                return
            self._review.row = index
            self._shown = self._review.rows[index]
            report = self._shown.report
            share, comment = self._shown.given
            set_text(self.mark, "" if share is None else number_text(round(20 * share, 2)))
            set_text(self.comment, comment)
            faults = [result for result in report.told if result.text and result.status != RIGHT]
            self._faults = faults or [report.overall]
            self.fault.destroy()
            titles = dict(enumerate(fault.title for fault in self._faults))
            self.fault = DropDown(self._bar, titles, self._choose_fault)
            self.fault.pack(side="left", before=self._first_label)
            self.fault.lower()  # First for Tab, too.
            self._choose_fault(0)
            self._show_proposals()

    def _choose_fault(self, index: int) -> None:
        fault = self._faults[index]
        notes = self._shown.report.notes() if self._shown else ()
        self.fault.show(index)
        drawing = "\n".join(fault.drawing)
        parts = [drawing, fault.text] if fault.example else [fault.text, drawing]
        set_text(self.details, "\n\n".join(filter(None, [*parts, *notes])))
        set_enabled(self._shower, fault.example and NO_RESULT not in fault.example.obtained[0])
        set_text(self.code, "")
        if listing := fault.listing:
            numbered = (f"{n:4} {text}" for n, text in enumerate(listing.lines, listing.first))
            set_text(self.code, "\n".join([listing.file, *numbered]))
            at = listing.line - listing.first + 2
            self.code.tag_add(WRONG, f"{at}.0", f"{at + 1}.0")
            self.code.yview(max(0, at - 4))

    def _keep(self) -> bool:
        """Keep what was typed for the pupil on show. False if the mark is refused."""
        if self._shown:
            try:
                share = read_share(self.mark.get())
            except JeuvieError as error:
                self.complain(str(error))
                return False
            self.complain("")
            given = Given(share, self.comment.get().strip()[:MAX_TEXT_LENGTH])
            if given != self._shown.given:
                self._review.give(self._shown, given)
                self._shown = self._shown._replace(given=given)
                self.table.set(str(self._review.row), _MARK, self._shown.mark_text)
                self._show_proposals()
        return True

    def _show(self) -> None:
        example = self._faults[self.fault.value].example
        if example and self._shown and self._keep():
            exhibit = exhibit_of(example, self._shown.report.pupil)
            self.close()
            self._commands.run("inspect", exhibit, "check_code")

    def _send(self) -> None:
        if self._keep():
            rows = self._review.rows
            pages = partial(write_feedback, rows=rows)
            table = partial(class_table, rows)
            ways = WaysOut([row.graded for row in rows], table, pages, self._review.inputs)
            offer_ways_out(self._prompts, self._jobs, ways)

    def close(self) -> None:
        if self._keep():
            self._shown = None
            super().close()

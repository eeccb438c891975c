"""Check pupils' code: a table of pupils by questions, and each mistake on the board."""

from __future__ import annotations

from pathlib import Path
from tkinter import ttk

from jeuvie.checker import table
from jeuvie.checker.report import (
    NO_RESULT,
    RIGHT,
    SAFETY,
    STATUS_MARKS,
    UNKNOWN,
    WRONG,
    Report,
    Result,
)
from jeuvie.controller.activities.inspect import exhibit_of
from jeuvie.controller.commands import Commands
from jeuvie.controller.jobs import Jobs
from jeuvie.errors import excerpt
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.programs.checking import Checked, check_class, order_for
from jeuvie.services.programs.feedback import write_feedback
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import DropDown, on_enter, set_text, text_box
from jeuvie.view.widgets.images import mixed
from jeuvie.view.widgets.screen import room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_table
from jeuvie.view.widgets.updating import set_enabled

_ROWS = 30
_LEADING = 2  # Columns before the questions: the score, and whether it plays.


class CheckDialog(Dialog):
    def __init__(
        self, prompts: TkPrompts, commands: Commands, jobs: Jobs, kept: list[Report]
    ) -> None:
        super().__init__(prompts.root, prompts.style, tr("Check pupils' code…"))
        self._prompts, self._commands, self._jobs, self._reports = prompts, commands, jobs, kept
        self._model: str | None = None
        self._examples: DropDown[int] | None = None
        self._lay_out()
        self.button(tr("Choose a folder…"), lambda: self._check(prompts.ask_folder()), default=True)
        self.button(tr("A zip or a file…"), lambda: self._check(prompts.ask_file()))
        self._model_button = self.button(tr("My own solution…"), self._choose_model)
        self.button(tr("Close"), self.close)
        self._csv = self.button(tr("Export (CSV)…"), self._export, side="left")
        self._feedback = self.button(tr("Pages for the pupils…"), self._write_pages, side="left")
        self._fill(Checked(list(kept), []))
        self.present(self.table if kept else None)

    def _lay_out(self) -> None:
        style, line = self.style, self.style.line
        width, height = room_for(self.root, style, (80, _ROWS + 3), 12)
        self._summary = self.paragraph("", lines_wide=width // line)
        self._legend = ttk.Label(self.body, style="Muted.TLabel", wraplength=width)
        self._legend.pack(side="bottom", anchor="w")
        holder, self.table = scrolled_table(self.body, width * 2 // 3, height)
        holder.pack(side="left", fill="both", expand=True)
        ttk.Style(self).configure("Class.Treeview", rowheight=line, indent=0)
        self.table.configure(style="Class.Treeview")
        for status, colour in ((RIGHT, style.theme.born), (WRONG, style.theme.dying)):
            self.table.tag_configure(status, foreground=colour)
        self.table.tag_configure(WRONG, background=mixed(style.theme.dead, style.theme.dying, 0.1))
        self.table.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.table.bind("<Motion>", lambda event: self._name_column(event.x))
        side = ttk.Frame(self.body, width=width // 3)
        side.pack_propagate(False)
        side.pack(side="left", fill="both", padx=(style.gap, 0))
        self._below = ttk.Frame(side)
        self._below.pack(side="bottom", fill="x", pady=(style.gap, 0))
        self._shower = ttk.Button(self._below, text=tr("Show on the board"), command=self._show)
        self._shower.pack(side="left", padx=(0, style.gap))
        on_enter(self.table, self._shower.invoke)
        self.details = text_box(side, style, 8, "TkFixedFont")
        self.details.configure(state="disabled")
        self.details.pack(fill="both", expand=True)

    def _choose_model(self) -> None:
        """Cancelling goes back to our three exercises."""
        path = self._prompts.ask_file()
        self._model = str(path) if path else None
        self._model_button.configure(text=path.name if path else tr("My own solution…"))

    def _check(self, path: Path | None) -> None:
        model = self._model

        def work(progress: Progress) -> Checked:
            order = order_for(model=model, progress=progress)
            return check_class([str(path)], order, progress, [model] if model else [])

        if path:
            self._jobs.run(Message("Checking…"), work, self._fill)

    def _fill(self, checked: Checked) -> None:
        found, line = checked.reports, self.style.line
        self._reports[:], self._questions = found, table.columns(found)
        headings = [tr("Score"), tr("Plays"), *(question.number for question in self._questions)]
        self.table.delete(*self.table.get_children())
        self.table.configure(columns=list(range(len(headings))))
        self.table.heading("#0", text=tr("Pupil"), anchor="w")
        self.table.column("#0", width=8 * line, minwidth=8 * line)
        for index, heading in enumerate(headings):
            self.table.heading(index, text=heading)
            width = max(line * 3 // 2, line * (2 * len(heading) + 3) * 3 // 10)
            self.table.column(index, width=width, minwidth=width, anchor="center", stretch=False)
        for index, report in enumerate(found):
            statuses = [
                report.plays.status,
                *(report.status_of(q.question) for q in self._questions),
            ]
            values = [report.score, *(STATUS_MARKS.get(status, "") for status in statuses)]
            colour = RIGHT if report.passed else WRONG if WRONG in statuses else UNKNOWN
            self.table.insert("", "end", str(index), text=report.pupil, values=values, tags=colour)
        text = tr("Choose a pupil's work or a whole class's, as it was downloaded.")
        text = table.summary(found) if found else f"{text}\n{SAFETY}"
        if checked.skipped:
            text += "    " + tr("Skipped: {files}", files=excerpt(", ".join(checked.skipped), 200))
        self._summary.configure(text=text)
        for button in (self._csv, self._feedback):
            set_enabled(button, found)
        set_enabled(self._shower, False)
        self._name_column(0)
        if found:
            choose_row(self.table, 0)
            self.table.focus_set()

    def _name_column(self, x: int) -> None:
        index = int(self.table.identify_column(x).lstrip("#") or 0) - 1 - _LEADING
        hint = [tr("Point at a column to read its question.")] if self._questions else []
        named = [self._questions[index].title] if index >= 0 else hint
        self._legend.configure(text="    ".join([*table.legend(), *named]))

    def _selected(self) -> list[Report]:
        return [self._reports[int(index)] for index in self.table.selection()]

    def _with_examples(self) -> list[Result]:
        results = [r for report in self._selected() for r in (*report.results, report.plays)]
        return [r for r in results if r.example and NO_RESULT not in r.example.obtained[0]]

    def _describe(self) -> None:
        set_text(self.details, "\n".join(line for r in self._selected() for line in r.lines()))
        names = {index: result.title for index, result in enumerate(self._with_examples())}
        set_enabled(self._shower, names)
        if self._examples:
            self._examples.destroy()
        self._examples = DropDown(self._below, names, lambda _: None) if len(names) > 1 else None
        if self._examples:
            self._examples.pack(side="left")

    def _show(self) -> None:
        example = self._with_examples()[self._examples.value if self._examples else 0].example
        if example:
            exhibit = exhibit_of(example, self._selected()[0].pupil)
            self.close()
            self._commands.run("inspect", exhibit, "check_code")

    def _export(self) -> None:
        path = self._prompts.ask_target(tr("results"), "CSV", ".csv")
        if path:
            write_csv(path, table.class_table(self._reports))

    def _write_pages(self) -> None:
        path = self._prompts.ask_target(tr("feedback"), "ZIP", ".zip")
        if path:
            write_feedback(path, self._reports)

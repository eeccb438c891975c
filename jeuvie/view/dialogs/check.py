"""Check pupils' code: a table of pupils by questions, and each mistake on the board."""

from __future__ import annotations

from pathlib import Path

from jeuvie.checker import report as reports
from jeuvie.checker.report import Report, Result
from jeuvie.checker.runner import check_class, pupil_folders
from jeuvie.controller.activities.inspect import exhibit_of
from jeuvie.controller.commands import Commands
from jeuvie.controller.jobs import Jobs
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.basic import DropDown, scrolled_table, text_box


class CheckDialog(Dialog):
    def __init__(
        self, prompts: TkPrompts, commands: Commands, jobs: Jobs, kept: list[Report]
    ) -> None:
        super().__init__(prompts.root, prompts.style, tr("Check pupils' code…"))
        self._prompts, self._commands, self._jobs, self._reports = prompts, commands, jobs, kept
        style = self.style
        self.paragraph(
            tr("Choose one pupil's folder, or a folder that holds one for each pupil."),
            lines_wide=52,
        )
        self.paragraph(str(reports.NOT_A_SANDBOX), "Muted.TLabel", 52)
        holder, self.table = scrolled_table(self.body, 52 * style.line, 10 * style.line)
        holder.pack(fill="both", expand=True)
        self.table.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.table.bind("<Motion>", lambda event: self._name_column(event.x))
        self._legend = self.paragraph("", "Muted.TLabel", 52)
        self.details = text_box(self.body, style, 8, "TkFixedFont")
        self.details.configure(state="disabled")
        self.details.pack(fill="both", expand=True)
        self.button(tr("Choose a folder…"), self._choose, default=True)
        self.button(tr("Close"), self.close)
        self._csv = self.button(tr("Export (CSV)…"), self._export, side="left")
        self._shower = self.button(tr("Show on the board"), self._show, side="left")
        self._examples: DropDown[int] | None = None
        self._fill(self._reports)
        self.present()

    def _choose(self) -> None:
        folder = self._prompts.ask_folder()
        if folder:
            folders = list(map(str, pupil_folders(folder)))
            self._jobs.run(
                Message("Checking…"), lambda job: list(check_class(folders, job)), self._fill
            )

    def _fill(self, found: list[Report]) -> None:
        self._reports[:], line = found, self.style.line
        self._questions = reports.questions_of(found)
        self.table.delete(*self.table.get_children())
        self.table.configure(columns=list(range(len(self._questions) + 1)))
        self.table.heading("#0", text=tr("Pupil"), anchor="w")
        self.table.column("#0", width=10 * line, minwidth=10 * line)
        for index in range(len(self._questions) + 1):
            self.table.heading(index, text=str(index or tr("Score")))
            self.table.column(
                index, width=line * 8 // 5 if index else 4 * line, anchor="center", stretch=False
            )
        for index, report in enumerate(found):
            marks = report.marks(self._questions)
            self.table.insert(
                "", "end", str(index), text=Path(report.folder).name, values=[report.score, *marks]
            )
        self._csv.state(["!disabled" if found else "disabled"])
        self._shower.state(["disabled"])
        self._name_column(0)
        if found:
            self.table.selection_set("0")

    def _name_column(self, x: int) -> None:
        number = int(self.table.identify_column(x).lstrip("#") or 0) - 1
        marks = "    ".join(reports.legend())
        named = f"      {number} = {self._questions[number - 1]}" if number > 0 else ""
        self._legend.configure(text=marks + named)

    def _selected(self) -> list[Report]:
        return [self._reports[int(index)] for index in self.table.selection()]

    def _with_examples(self) -> list[Result]:
        return [
            result for report in self._selected() for result in report.results if result.example
        ]

    def _describe(self) -> None:
        self.details.configure(state="normal")
        self.details.delete("1.0", "end")
        self.details.insert(
            "1.0", "\n".join(line for r in self._selected() for line in r.lines(self._questions))
        )
        self.details.configure(state="disabled")
        names = {index: result.question for index, result in enumerate(self._with_examples())}
        self._shower.state(["!disabled" if names else "disabled"])
        if self._examples:
            self._examples.destroy()
        self._examples = DropDown(self.footer, names, lambda _: None) if len(names) > 1 else None
        if self._examples:
            self._examples.pack(side="left")

    def _show(self) -> None:
        example = self._with_examples()[self._examples.value if self._examples else 0].example
        if example:
            exhibit = exhibit_of(example, Path(self._selected()[0].folder).name)
            self.close()
            self._commands.run("inspect", exhibit, "check_code")

    def _export(self) -> None:
        path = self._prompts.ask_target(tr("results"), "CSV", ".csv")
        if path:
            write_csv(path, reports.class_table(self._reports))

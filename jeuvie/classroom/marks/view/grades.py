"""The ways out for a class's marks, whether of a lesson or of programs."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Callable, Iterable, NamedTuple, Sequence

from jeuvie.classroom.marks.services import grades
from jeuvie.classroom.marks.services.grades import Graded
from jeuvie.controller.jobs import Jobs
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import on_typing, set_text, text_box
from jeuvie.view.widgets.updating import set_enabled

_WRITING = Message("Exporting…")


class WaysOut(NamedTuple):
    """A class's marks, in each form that can be sent."""

    graded: Sequence[Graded]
    table: Callable[[], Iterable[Sequence[object]]]
    write_feedback: Callable[[Path], object]
    inputs: Sequence[str]  # What the marks were read from.


def offer_ways_out(prompts: TkPrompts, jobs: Jobs, ways: WaysOut) -> None:
    def write(name: str, extension: str, work: Callable[[Path], object]) -> None:
        path = prompts.ask_target(name, extension[1:].upper(), extension, ways.inputs)
        if path:
            written = tr("Written to “{path}”.", path=path)
            jobs.run(_WRITING, lambda _: work(path), lambda _: prompts.tell(written), writes=True)

    def worksheet() -> None:
        source = prompts.ask_file(tr("The grading worksheet that you downloaded from Moodle"))
        if not source:
            return
        name = tr("{name} (filled in)", name=source.stem[:45])
        path = prompts.ask_target(name, "CSV", ".csv", ways.inputs, is_grades=True)

        def done(remarks: list[str]) -> None:
            said = [tr("Written to “{path}”.", path=path), "", str(grades.UPLOAD_ADVICE)]
            if remarks:
                said += ["", tr("Left empty:"), *remarks]
            prompts.tell("\n".join(said))

        if path:
            fill = partial(grades.fill_worksheet, source, path, ways.graded)
            jobs.run(_WRITING, lambda _: fill(), done, writes=True)

    table = partial(write, tr("results"), ".csv", lambda path: write_csv(path, ways.table()))
    feedback = partial(write, tr("feedback"), ".zip", ways.write_feedback)
    dialog = prompts.dialog(tr("Send the marks…"))
    gap = prompts.style.gap
    for text, action in (
        (tr("Fill in Moodle's grading worksheet…"), worksheet),
        (tr("A column to paste into Pronote…"), partial(_ColumnDialog, prompts, ways.graded)),
        (tr("The table, for a spreadsheet…"), table),
        (tr("A feedback page for each pupil…"), feedback),
    ):
        ttk.Button(dialog.body, text=text, command=action).pack(fill="x", pady=gap // 2)
    dialog.button(tr("Close"), dialog.close, default=True)
    dialog.present()


class _ColumnDialog(Dialog):
    def __init__(self, prompts: TkPrompts, graded: Sequence[Graded]) -> None:
        super().__init__(prompts.root, prompts.style, tr("A column to paste into Pronote…"))
        self._prompts = prompts
        self._graded = graded
        self._column = ""
        how = tr("Paste the class's list on the left, a name a line, in Pronote's order.")
        self.paragraph(how, lines_wide=40)
        self.names = text_box(self.body, self.style, 18, width=28)
        self.names.pack(side="left", fill="y")
        self.marks = text_box(self.body, self.style, 18, width=62)
        self.marks.pack(side="left", fill="both", expand=True, padx=(self.style.gap, 0))
        self.marks.configure(state="disabled")
        for box in (self.names, self.marks):
            box.configure(wrap="none")  # Each mark stays level with its name.
        on_typing(self.names, self._match)
        self._copier = self.button(tr("Copy the column"), self._copy, default=True)
        self.button(tr("Close"), self.close)
        self._match("")
        self.present(self.names)

    def _match(self, names: str) -> None:
        found, unplaced = grades.column(names, self._graded, 20)
        self._column = grades.column_text(found)
        set_text(self.marks, "\n".join(map(str, [*found, "", *unplaced])) if found else "")
        set_enabled(self._copier, found)
        self._copier.configure(text=tr("Copy the column"))

    def _copy(self) -> None:
        self._prompts.set_clipboard(self._column)
        self._copier.configure(text=tr("Copied to the clipboard."))

"""Make an exercise from the teacher's solution, and show what it tries before it is handed out."""

from __future__ import annotations

from dataclasses import replace
from tkinter import ttk

from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.classroom.programs.services.own_exercise import (
    exercise_from,
    packed,
    preview,
    untried_text,
)
from jeuvie.classroom.programs.view.starter import write_own_starter
from jeuvie.i18n import Message, tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.fields import set_text, text_box
from jeuvie.view.widgets.updating import set_enabled


def ask_for_solution(host: Host) -> None:
    path = host.prompts.ask_file(tr("Your solution: a Python file or a notebook"))
    if path:
        host.app.jobs.run(
            Message("Running your solution…"),
            lambda progress: exercise_from(str(path), progress=progress),
            lambda exercise: OwnExerciseDialog(host, exercise),
        )


def detach(host: Host) -> None:
    note = host.app.session.document.state.note
    if note:
        host.commands().run("set_note", replace(note, exercise=""))


class OwnExerciseDialog(Dialog):
    """Lists the questions with their cases, then writes the folder or attaches it to a note."""

    def __init__(self, host: Host, exercise: OwnExercise) -> None:
        prompts = host.prompts
        super().__init__(prompts.root, prompts.style, tr("Make an exercise from my solution…"))
        self._host = host
        self._exercise = exercise
        self._note = host.app.session.document.state.note
        purpose = tr(
            "Each function is a question. Pupils get its docstring and these cases, never its code."
        )
        self.paragraph(f"{purpose}\n{untried_text(exercise)}".strip(), lines_wide=48)
        self.text = text_box(self.body, self.style, 18, "TkFixedFont", width=98)
        bar = ttk.Scrollbar(self.body, command=self.text.yview)
        bar.pack(side="right", fill="y")
        self.text.configure(state="disabled", yscrollcommand=bar.set)
        self.text.pack(fill="both", expand=True)
        set_text(self.text, preview(exercise))
        self.button(tr("Write the starter folder…"), self._write, default=True)
        attach = self.button(tr("Attach to this note"), self._attach)
        set_enabled(attach, self._note and host.commands().enabled("set_note"))
        self.button(tr("Close"), self.close)
        self.present()

    def _write(self) -> None:
        write_own_starter(self._host, self._exercise)

    def _attach(self) -> None:
        assert self._note
        with self.complaining():
            note = replace(self._note, starter=None, exercise=packed(self._exercise))
            self._host.commands().run("set_note", note)
            self.close()
            self._host.prompts.tell(
                tr("Pupils will find a button on this note, which writes the starter folder.")
            )

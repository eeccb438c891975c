"""Writing the task of a note."""

from __future__ import annotations

from tkinter import ttk

from jeuvie.controller.commands import Commands
from jeuvie.controller.dialogs.task_form import TaskForm
from jeuvie.i18n import tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.form import FormView


class TaskDialog(Dialog):
    def __init__(self, prompts: TkPrompts, commands: Commands, form: TaskForm) -> None:
        super().__init__(prompts.root, prompts.style, tr("Question…"))
        fields = FormView(self.body, self.style, form, lambda: self.complain(""))
        fields.pack(side="left", anchor="n")
        ttk.Frame(self.body, height=18 * self.style.line).pack(side="left")  # Room for any kind.
        self.controls = fields.controls

        def keep() -> None:
            commands.run("set_task", form.values["text"], form.task())

        def try_it() -> None:
            keep()
            commands.run("try_task")

        self.accept_or_cancel(tr("OK"), keep)
        self.button(tr("Try it as a pupil"), lambda: self.attempt(try_it), side="left")
        at_first = dict(form.values)
        prompts.protect(self, lambda: form.values != at_first)
        self.present(self.controls["kind"])

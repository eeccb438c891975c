"""Writing the task of a note, and the description of a lesson."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.commands import Commands
from jeuvie.controller.dialogs.form import Form
from jeuvie.controller.dialogs.task_form import TaskForm
from jeuvie.controller.dialogs.typed_form import AboutForm
from jeuvie.i18n import tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.form import FormView


class _FormDialog(Dialog):
    def __init__(
        self, prompts: TkPrompts, title: str, form: Form, keep: Callable[[], object]
    ) -> None:
        super().__init__(prompts.root, prompts.style, title)
        fields = FormView(self.body, self.style, form, lambda: self.complain(""))
        fields.pack(fill="x", anchor="n")
        fields.columnconfigure(1, minsize=26 * self.style.line, weight=1)
        self.controls, at_first = fields.controls, dict(form.values)
        self.accept_or_cancel(tr("OK"), keep)
        prompts.protect(self, lambda: form.values != at_first)


def edit_task(prompts: TkPrompts, commands: Commands, form: TaskForm, is_new: bool) -> None:
    def keep() -> None:
        commands.run("add_note" if is_new else "set_note", form.note())

    def try_it() -> None:
        keep()
        commands.run("try_task")

    dialog = _FormDialog(prompts, tr("Question…"), form, keep)
    dialog.button(tr("Try it as a pupil"), lambda: dialog.attempt(try_it), side="left")
    dialog.present(dialog.controls["kind"])


def edit_about(prompts: TkPrompts, commands: Commands, form: AboutForm) -> None:
    dialog = _FormDialog(
        prompts, tr("Level and goals…"), form, lambda: commands.run("set_about", form.about())
    )
    dialog.present(next(iter(dialog.controls.values())))

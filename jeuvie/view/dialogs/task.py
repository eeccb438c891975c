"""Writing the task of a note, and the description of a lesson."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.dialogs.form import Form
from jeuvie.controller.dialogs.task_form import TaskForm
from jeuvie.controller.dialogs.typed_form import AboutForm, TypedForm
from jeuvie.i18n import tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.note_typing import NoteTyping


class FormDialog(Dialog):
    """Shows a form with OK and Cancel, and asks before it drops what was typed."""

    def __init__(
        self, prompts: TkPrompts, title: str, form: Form, keep: Callable[[], object]
    ) -> None:
        super().__init__(prompts.root, prompts.style, title)
        fields = FormView(self.body, self.style, form, lambda: self.complain(""))
        fields.pack(fill="x", anchor="n")
        fields.columnconfigure(1, minsize=26 * self.style.line, weight=1)
        self.controls = fields.controls
        self.accept_or_cancel(tr("OK"), keep)
        if isinstance(form, TypedForm):
            prompts.protect(self, lambda: form.is_changed)


def edit_task(host: Host, is_new: bool = False) -> None:
    session = host.app.session
    selection = host.app.activities.current.editor.selection
    area = selection.rect if selection else host.app.display.visible
    form = TaskForm(None if is_new else session.state.note, session.board, area)

    def keep() -> None:
        host.run("add_note" if is_new else "set_note", form.note())

    def try_it() -> None:
        keep()
        host.run("try_task")

    dialog = FormDialog(host.prompts, tr("Question…"), form, keep)
    NoteTyping(dialog.controls["text"], dialog.style)
    dialog.button(tr("Try it as a pupil"), lambda: dialog.attempt(try_it), side="left")
    dialog.present(dialog.controls["kind"])


def edit_about(host: Host) -> None:
    form = AboutForm(host.app.session.lesson)
    title = tr("Level and goals…")
    dialog = FormDialog(host.prompts, title, form, lambda: host.run("set_about", form.about()))
    dialog.present(next(iter(dialog.controls.values())))

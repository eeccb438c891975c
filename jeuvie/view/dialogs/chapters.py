"""The two dialogs that choose a chapter, under More… in Prepare."""

from __future__ import annotations

from functools import partial

from jeuvie.controller.dialogs.chapter_forms import BorrowForm, DestinationForm
from jeuvie.controller.shell import Action
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host
from jeuvie.view.dialogs.task import FormDialog


def send_note(host: Host) -> None:
    session = host.app.session
    form = DestinationForm(session.lesson, session.state.chapter)

    def send() -> None:
        host.run("send_note", form.values["chapter"])

    title = tr("Move the note to another chapter…")
    dialog = FormDialog(host.prompts, title, form, send)
    dialog.present(dialog.controls["chapter"])


def borrow_chapter(host: Host) -> None:
    form = BorrowForm(host.app.library, host.prompts.ask_file)
    lessons = host.app.lessons

    def once_closed(action: Action) -> None:
        host.prompts.root.after_idle(lambda: action())  # Tkinter refuses a `partial` here.

    def borrow() -> None:
        """A pupil who is playing that lesson is asked first, as when they open it in Prepare."""
        bring = partial(host.run, "bring_chapter", form.chapter())
        own_work = lessons.work_on(form.source())
        once_closed(partial(lessons.show_solutions, own_work, once_closed, bring))

    title = tr("Bring in a chapter of another lesson…")
    dialog = FormDialog(host.prompts, title, form, borrow)
    dialog.present(dialog.controls["lesson"])

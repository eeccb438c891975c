"""Make the folder that pupils start from."""

from __future__ import annotations

from functools import partial

from jeuvie.classroom.programs.services.starters import EXERCISES, write_exercise
from jeuvie.controller.shell import PromptChoice
from jeuvie.i18n import Message, tr
from jeuvie.view.dialogs.host import Host


def write_starter(host: Host, exercise: str) -> None:
    parent = host.prompts.ask_folder()
    if parent:
        folder = parent / EXERCISES[exercise].folder
        host.app.jobs.run(
            Message("Writing the folder…"),
            lambda _: write_exercise(exercise, folder, solution=False),
            lambda _: host.prompts.tell(tr("The starter folder is “{path}”.", path=folder)),
            writes=True,
        )


def get_starter(host: Host) -> None:
    note = host.app.session.document.state.note
    assert note and note.starter
    write_starter(host, note.starter)


def ask_for_starter(host: Host) -> None:
    write = partial(write_starter, host)
    options = [PromptChoice(str(e.title), partial(write, name)) for name, e in EXERCISES.items()]
    host.prompts.choose(tr("For which exercise? You then choose where its folder goes."), options)

"""Make the folder that pupils start from."""

from __future__ import annotations

from functools import partial

from jeuvie.controller.jobs import Jobs
from jeuvie.controller.shell import Option
from jeuvie.i18n import Message, tr
from jeuvie.services.programs.starters import EXERCISES, write_exercise
from jeuvie.view.dialogs.prompts import TkPrompts


def write_starter(prompts: TkPrompts, jobs: Jobs, exercise: str) -> None:
    parent = prompts.ask_folder()
    if parent:
        folder = parent / EXERCISES[exercise].folder
        jobs.run(
            Message("Writing the folder…"),
            lambda _: write_exercise(exercise, folder, solution=False),
            lambda _: prompts.tell(tr("The starter folder is “{path}”.", path=folder)),
            writes=True,
        )


def ask_for_starter(prompts: TkPrompts, jobs: Jobs) -> None:
    write = partial(write_starter, prompts, jobs)
    options = [Option(str(e.title), partial(write, name)) for name, e in EXERCISES.items()]
    prompts.choose(tr("For which exercise? You then choose where its folder goes."), options)

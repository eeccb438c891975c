"""Make the folder that pupils start from."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Callable

from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.classroom.programs.services.own_exercise import unpacked, write_own_exercise
from jeuvie.classroom.programs.services.starters import EXERCISES, write_exercise
from jeuvie.controller.shell import PromptChoice
from jeuvie.files import file_stem
from jeuvie.i18n import Message, tr
from jeuvie.view.dialogs.host import Host


def _write_folder(host: Host, name: str, write: Callable[[Path], object]) -> None:
    parent = host.prompts.ask_folder()
    if parent:
        folder = parent / name
        host.app.jobs.run(
            Message("Writing the folder…"),
            lambda _: write(folder),
            lambda _: host.prompts.tell(tr("The starter folder is “{path}”.", path=folder)),
            writes=True,
        )


def write_starter(host: Host, exercise: str) -> None:
    write = partial(write_exercise, exercise, solution=False)
    _write_folder(host, EXERCISES[exercise].folder, write)


def write_own_starter(host: Host, exercise: OwnExercise) -> None:
    _write_folder(host, file_stem(exercise.name), partial(write_own_exercise, exercise))


def get_starter(host: Host) -> None:
    note = host.app.session.document.state.note
    if note and note.exercise:
        write_own_starter(host, unpacked(note.exercise))
    elif note and note.starter:
        write_starter(host, note.starter)


def ask_for_starter(host: Host) -> None:
    write = partial(write_starter, host)
    options = [PromptChoice(str(e.title), partial(write, name)) for name, e in EXERCISES.items()]
    host.prompts.choose(tr("For which exercise? You then choose where its folder goes."), options)

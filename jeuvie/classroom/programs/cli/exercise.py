"""The command `exercise`: it writes the folder that pupils start from."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from jeuvie.classroom.programs.services.starters import EXERCISES, write_exercise
from jeuvie.cli import console
from jeuvie.cli.options import FOLDER, flag, takes, value
from jeuvie.i18n import Message


@takes(
    value("exercise", "", Message("which exercise"), choices=EXERCISES),
    FOLDER,
    flag("--solution", Message("the working code, in place of empty functions")),
)
def exercise(options: Namespace) -> None:
    folder = Path(options.folder)
    for name in write_exercise(options.exercise, folder, options.solution):
        console.say(folder / name)

"""The command `exercise`: it writes the folder that pupils start from."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from jeuvie.classroom.programs.checker.process.source import is_code
from jeuvie.classroom.programs.services import own_exercise
from jeuvie.classroom.programs.services.starters import EXERCISES, write_exercise
from jeuvie.cli import console
from jeuvie.cli.options import FOLDER, RULE, flag, takes, value
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message


@takes(
    value(
        "exercise",
        Message("EXERCISE"),
        Message("life, propagation, virus, or the file of your own solution"),
        file="read",
    ),
    FOLDER,
    flag("--solution", Message("the working code, in place of empty functions")),
    RULE,
)
def exercise(options: Namespace) -> None:
    """Write a starter folder, and list its files."""
    folder = Path(options.folder)
    if options.exercise in EXERCISES:
        names = write_exercise(options.exercise, folder, options.solution)
    else:
        names = _from_a_solution(options, folder)
    for name in names:
        console.say(folder / name)


def _from_a_solution(options: Namespace, folder: Path) -> list[str]:
    if not is_code(options.exercise):
        raise JeuvieError(
            "“{name}” is not life, propagation or virus, nor a Python file or a notebook.",
            name=options.exercise,
        )
    if options.solution:
        raise JeuvieError("--solution only goes with life, propagation or virus.")
    with console.progress_bar() as progress:
        own = own_exercise.exercise_from(options.exercise, options.rule, progress)
    console.say(own_exercise.preview(own) + "\n")
    if untried := own_exercise.untried_text(own):
        console.warn(untried)
    return own_exercise.write_own_exercise(own, folder)

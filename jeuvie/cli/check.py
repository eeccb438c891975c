"""`check`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from jeuvie.checker import report as reports
from jeuvie.checker.report import Report
from jeuvie.checker.runner import check_class, pupil_folders
from jeuvie.cli import console
from jeuvie.formats.spreadsheet import write_csv


def _folders(arguments: list[str]) -> list[str]:
    """A class's folder stands for those in it; but of several arguments, each is one pupil."""
    inner = pupil_folders(Path(arguments[0])) if len(arguments) == 1 else []
    return list(map(str, inner)) if len(inner) > 1 else arguments


def check(options: Namespace) -> int:
    with console.progress_bar() as progress:
        found = list(check_class(_folders(options.folders), progress))
    questions = reports.questions_of(found)
    for report in found:
        if options.json:
            console.say_json(report.as_json())
        else:
            console.say("\n".join(report.lines(questions)) + "\n")
    if len(found) > 1 and not options.json:
        _print_table(found, questions)
    if options.csv:
        write_csv(Path(options.csv), reports.class_table(found))
    return int(not all(report.passed for report in found))


def _print_table(found: list[Report], questions: list[str]) -> None:
    width = max(len(report.folder) for report in found)
    numbers = "".join(f"{number:3}" for number in range(1, len(questions) + 1))
    console.say(" " * width + numbers)
    for report in found:
        marks = report.marks(questions)
        console.say(f"{report.folder:{width}}{''.join(f'{m:>3}' for m in marks)}  {report.score}")
    console.say()
    console.say("   ".join(reports.legend()))
    console.say(", ".join(f"{number} {name}" for number, name in enumerate(questions, 1)))

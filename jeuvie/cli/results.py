"""`results`."""

from __future__ import annotations

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.options import CSV, FEEDBACK, FILE, JSON, output, takes, value
from jeuvie.cli.table import print_table
from jeuvie.errors import JeuvieError, WrongCall, excerpt
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, number_text, tr
from jeuvie.services.class_files import ARCHIVE
from jeuvie.services.marking.feedback import write_feedback
from jeuvie.services.marking.grades import Graded, fill_worksheet
from jeuvie.services.marking.outcomes import Standing
from jeuvie.services.marking.results import Results, collect, legend, waiting_text
from jeuvie.services.option import number
from jeuvie.services.source import Source
from jeuvie.services.sources import Shape, find_source
from jeuvie.store.database import StoreError
from jeuvie.store.marks import Given, read_marks

GRADES = (
    value("--out-of", "N", Message("the scale of the marks"), number(1, 1000), 20),
    value("--grades", FILE, Message("Moodle's grading worksheet, to fill in")),
    output("-o --output", Message("where the filled worksheet goes")),
)


@takes(
    value(
        "lesson",
        Message("LESSON"),
        Message("a lesson file, a saved name or a built-in lesson"),
        file="read",
    ),
    # One is needed, but only the handler can tell which of the two arguments was left out.
    value(
        "paths",
        Message("PATH"),
        Message("the pupils' files, or a folder or a zip of them"),
        times="*",
        file="read",
    ),
    value(
        "--count",
        "first|last",
        Message("which answers are marked"),
        None,
        "first",
        choices={"first": "", "last": ""},
    ),
    *GRADES,
    JSON,
    CSV,
    FEEDBACK,
)
def results(options: Namespace) -> None:
    check_grades(options)
    source = _lesson(options)
    with console.progress_bar() as progress:
        found = collect(source.name, source.lesson, options.paths, progress)
    if not (found.pupils or found.refused):
        raise JeuvieError("No file was found there.")
    by_last = options.count == "last"
    found = replace(found, marks=given_marks(options), by_last=by_last, out_of=options.out_of)
    if options.json:
        for line in found.as_json():
            console.say_json(line)
    else:
        _print(found)
    if options.csv:
        write_csv(Path(options.csv), found.table())
    if options.feedback:
        write_feedback(Path(options.feedback), found)
    write_grades(options, [row.graded for row in found.rows])


def check_grades(options: Namespace) -> None:
    if bool(options.grades) != bool(options.output):
        raise WrongCall("--grades and -o go together: the worksheet to read, and the one to write.")


def given_marks(options: Namespace) -> dict[str, Given]:
    try:
        return read_marks(options.library)
    except StoreError as error:  # Those answers then wait, and the table says so.
        console.warn(error)
        return {}


def write_grades(options: Namespace, graded: list[Graded]) -> None:
    if options.grades:
        for remark in fill_worksheet(Path(options.grades), Path(options.output), graded):
            console.warn(remark)


def _lesson(options: Namespace) -> Source:
    text, source = options.lesson, None
    try:
        source = find_source(text, options.library, Shape())
    except JeuvieError:
        if not os.path.isdir(text) and not ARCHIVE.search(text):
            raise
    if source is None or (source.work and not options.paths):
        raise WrongCall(
            "The lesson is missing: give its file or its name before “{path}”.", path=text
        )
    if not options.paths:
        raise WrongCall("The pupils' files are missing: give their folder or zip after the lesson.")
    if source.work:  # As with `results class/*`.
        console.warn(
            tr(
                "“{path}” is a pupil's file, taken here for the lesson: give yours first.",
                path=text,
            )
        )
    return source


def _print(found: Results) -> None:
    tasks = found.lesson.tasks
    heading = ["", f"/{number_text(found.out_of)}", tr("Points"), *range(1, len(tasks) + 1), ""]
    print_table([heading, *([excerpt(r.label), *found.cells(r)] for r in found.rows)])
    console.say(f"\n{legend()}\n{waiting_text(found.rows)}".rstrip() + "\n")
    for rank, name in enumerate(tasks, 1):
        note, task = found.lesson.asked(name)
        console.say(f"{rank}. {excerpt(note.words, 90)}\n   {found.summary(name)}")
        for row, outcome in found.answers_to(name):
            if outcome.standing in (Standing.WAITING, Standing.UNMARKED):
                said = excerpt(f"{task.value_text(outcome.counted)} {outcome.verdict.reason}", 2000)
                console.say("     " + tr("{label}: {text}", label=row.label, text=said))
    for file in found.refused:
        console.say("! " + tr("{label}: {text}", label=file.file, text=file.error))

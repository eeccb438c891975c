"""The command `results`: a class's marks, from the files that it handed in."""

from __future__ import annotations

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Iterator

from jeuvie.classroom.marks.services import statistics, tables
from jeuvie.classroom.marks.services.class_files import ARCHIVE
from jeuvie.classroom.marks.services.doubts import Case, ChangedQuestion, DamagedFile, Policy
from jeuvie.classroom.marks.services.feedback import write_feedback
from jeuvie.classroom.marks.services.grades import UPLOAD_ADVICE, Graded, fill_worksheet
from jeuvie.classroom.marks.services.results import Results, collect
from jeuvie.classroom.marks.store import Settled, read_settled
from jeuvie.cli import console
from jeuvie.cli.options import CSV, FEEDBACK, FILE, JSON, flag, output, takes, value
from jeuvie.cli.table import print_table
from jeuvie.errors import JeuvieError, WrongCall, excerpt
from jeuvie.formats.shape import Shape
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, number_text, tr
from jeuvie.services.option import number
from jeuvie.services.source import Source
from jeuvie.services.sources import find_source
from jeuvie.store.database import StoreError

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
    value(
        "--reworded",
        "same",
        Message("questions whose words alone changed are the same ones"),
        choices={"same": ""},
    ),
    flag(
        "--common", Message("mark each pupil on the questions that their copy and the lesson share")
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
    if not found.hand_ins:
        raise JeuvieError("No file was found there.")
    found = replace(
        found,
        settled=settled_by_hand(options),
        policy=Policy(reworded_is_same=options.reworded == "same", common_only=options.common),
        by_last=options.count == "last",
        out_of=options.out_of,
    )
    if options.json:
        for line in tables.json_lines(found):
            console.say_json(line)
    else:
        _print(found)
    tell = console.warn if options.json else console.say
    for remark in _remarks(found):
        tell(remark)
    if options.csv:
        write_csv(Path(options.csv), tables.spreadsheet(found))
    if options.feedback:
        write_feedback(Path(options.feedback), found)
    write_grades(options, found.graded)


def check_grades(options: Namespace) -> None:
    if bool(options.grades) != bool(options.output):
        raise WrongCall("--grades and -o go together: the worksheet to read, and the one to write.")


def settled_by_hand(options: Namespace) -> Settled:
    try:
        return read_settled(options.library)
    except StoreError as error:  # Those answers then wait, and the table says so.
        console.warn(error)
        return Settled()


def write_grades(options: Namespace, graded: list[Graded]) -> None:
    if options.grades:
        for remark in fill_worksheet(Path(options.grades), Path(options.output), graded):
            console.warn(remark)
        console.warn(UPLOAD_ADVICE)


def _lesson(options: Namespace) -> Source:
    text = options.lesson
    source = None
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
    numbers = [question.number for question in found.questions]
    heading = ["", f"/{number_text(found.out_of)}", tr("Points"), *numbers, ""]
    rows = [[excerpt(row.label), *tables.screen_cells(found, row)] for row in found.rows]
    print_table([heading, *rows])
    console.say(f"\n{tables.legend(found)}\n{tables.provisional_text(found.rows)}".rstrip() + "\n")
    for question in found.questions:
        console.say(f"{question.number}. {excerpt(question.note.words, 90)}")
        console.say(f"   {statistics.summary(found, question.id)}")
        for row in found.rows:
            for claim in row.outcomes[question.id].claims:
                if claim.is_to_be_read and claim.share is None:
                    value, verdict, _ = claim.judged
                    said = excerpt(f"{question.task.value_text(value)} {verdict.reason}", 2000)
                    console.say("     " + _labelled(row.label, said))
    for file in found.refused:
        console.say("! " + _labelled(file.file, file.error))


def _remarks(found: Results) -> Iterator[str]:
    """What is left to settle, and how."""
    yield from found.remarks
    if found.set_aside:
        yield tr("Set aside: {files}", files=", ".join(file.file for file in found.set_aside))
    cases = found.open_cases
    if not cases:
        return
    yield "\n" + tr("Left to settle. Until then, these pupils' marks go to no worksheet.")
    for case in cases:
        yield "\n".join(_case_lines(case))
    yield tr("Settle this in the window: Prepare > The class's answers.")
    if any(case.doubt.ruling_by(Policy(reworded_is_same=True)) for case in cases):
        yield tr("If a question whose words alone changed is the same one, add --reworded same.")
    if any(not isinstance(case.doubt, DamagedFile) for case in cases):
        yield tr("To mark each pupil on what their copy and the lesson share, add --common.")


def _case_lines(case: Case) -> Iterator[str]:
    yield f"- {case.doubt.title} ({', '.join(pupil.name for pupil in case.pupils)})"
    if isinstance(case.doubt, ChangedQuestion):
        for label, question in case.doubt.shown():
            yield "    " + _labelled(label, excerpt(tables.question_text(question), 2000))
    for pupil in case.pupils:
        for answer in case.doubt.answers_of(pupil):
            yield "    " + _labelled(pupil.name, excerpt(answer, 2000))


def _labelled(label: object, text: object) -> str:
    return tr("{label}: {text}", label=label, text=text)

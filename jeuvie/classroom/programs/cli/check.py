"""The command `check`: it prints a report on each pupil's program, and the class's table."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from jeuvie.classroom.marks.cli import GRADES, check_grades, settled_by_hand, write_grades
from jeuvie.classroom.programs.checker.report import RIGHT, STATUS_MARKS, WRONG, columns
from jeuvie.classroom.programs.services.checking import check_class, order_for
from jeuvie.classroom.programs.services.feedback import write_feedback
from jeuvie.classroom.programs.services.marks import (
    Marked,
    class_table,
    legend,
    marked,
    proposals_text,
    summary,
)
from jeuvie.cli import console
from jeuvie.cli.options import ADAPTER, CSV, FEEDBACK, FILE, JSON, RULE, flag, takes, value
from jeuvie.files import check_extension
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, number_text, tr
from jeuvie.text import printable

_COLOURS = {STATUS_MARKS[RIGHT]: "\x1b[34m", STATUS_MARKS[WRONG]: "\x1b[1;31m"}


@takes(
    value(
        "paths",
        Message("PATH"),
        Message("a file, a folder or a zip, of one pupil or of a class"),
        times="+",
        file="read",
    ),
    flag("--one", Message("each PATH is one pupil's, whatever it holds")),
    flag("--accept", Message("proposed marks become marks")),
    *GRADES,
    JSON,
    CSV,
    FEEDBACK,
    value("--model", FILE, Message("your own solution, for another statement")),
    ADAPTER,
    RULE,
)
def check(options: Namespace) -> int:
    check_grades(options)
    if options.feedback:
        check_extension(Path(options.feedback), ".zip")
    written = options.feedback, options.csv, options.output
    apart = [path for path in (options.model, options.adapter, options.grades, *written) if path]
    with console.progress_bar() as progress:
        order = order_for(options.rule, options.model, options.adapter, progress)
        found, skipped, refused = check_class(options.paths, order, progress, apart, options.one)
    rows = marked(found, settled_by_hand(options), options.out_of)
    if options.accept:
        rows = [row.accepted() for row in rows]
    for row in rows:
        if options.json:
            console.say_json(row.as_json())
        else:
            _print_report(row)
    if len(rows) > 1 and not options.json:
        _print_table(rows)
    tell = console.warn if options.json else console.say
    if skipped:
        tell(tr("Skipped: {files}", files=", ".join(skipped)))
    proposals = proposals_text(rows)
    if proposals and (options.grades or not options.json):
        tell(proposals + " " + tr("Read the verdicts, then add --accept."))
    for error in refused:
        console.warn(error)
    if options.csv:
        write_csv(Path(options.csv), class_table(rows))
    if options.feedback:
        write_feedback(Path(options.feedback), rows)
    write_grades(options, [row.graded for row in rows])
    return 0 if not refused and all(report.passed for report in found) else 1


def _print_report(row: Marked) -> None:
    lines = list(row.report.lines())
    if row.proposed is not None and row.is_only_proposed:
        mark = f"{number_text(row.proposed)} / {number_text(row.out_of)}"
        lines.append("  " + tr("{label}: {text}", label=tr("Proposed mark"), text=mark))
    console.say("\n".join(lines) + "\n")


def _print_table(rows: list[Marked]) -> None:
    found = [row.report for row in rows]
    colours = _COLOURS if console.understands_escapes() else {}

    def coloured(sign: str, head: str) -> str:
        text = sign.rjust(len(head))
        return f"{colours[sign]}{text}\x1b[0m" if sign in colours else text

    questions = columns(found)
    width = max(len(report.pupil) for report in found) + 1
    heads = [tr("Plays"), *(f" {question.number:>2}" for question in questions)]
    console.say(summary(found) + "\n")
    console.say(" " * width + f"{'/' + number_text(rows[0].out_of):>5} " + "".join(heads))
    for row, report in zip(rows, found):
        name = printable(report.pupil).replace("\n", " ").ljust(width)
        signs = "".join(map(coloured, report.signs(questions), heads))
        print(f"{name}{row.mark_text:>5} {signs}  {report.score}".rstrip())
    if questions:
        console.say("\n" + "   ".join(legend()))
        console.say(", ".join(question.title for question in questions))

"""The command `check`: it prints a report on each pupil's program, and the class's table."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Iterator

from jeuvie.classroom.marks.cli import GRADES, check_grades, settled_by_hand, write_grades
from jeuvie.classroom.marks.store import Settled
from jeuvie.classroom.programs.checker.report import (
    RIGHT,
    STATUS_MARKS,
    WRONG,
    Order,
    Report,
    columns,
)
from jeuvie.classroom.programs.services import doubts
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
from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, number_text, tr
from jeuvie.text import printable

_BLUE = "\x1b[34m"
_BOLD_RED = "\x1b[1;31m"
_NO_COLOUR = "\x1b[0m"
_COLOURS = {STATUS_MARKS[RIGHT]: _BLUE, STATUS_MARKS[WRONG]: _BOLD_RED}
_MARK_WIDTH = len("(16.7)")
# For each decision: its option, and what the help says of it.
_DECISIONS = {
    doubts.ANY_ORDER: ("--any-order", Message("that function's results may come in any order")),
    doubts.SAME_ORDER: ("--same-order", Message("that function's results must come in your order")),
    doubts.LEFT_OUT: ("--leave-out", Message("that function, which nothing tries, is not marked")),
}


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
    *(
        value(option, Message("NAME"), meaning, times="append")
        for option, meaning in _DECISIONS.values()
    ),
    ADAPTER,
    RULE,
)
def check(options: Namespace) -> int:
    """Check the programs, and write what was asked for. The status is 1 unless all have passed."""
    check_grades(options)
    if options.feedback:
        check_extension(Path(options.feedback), ".zip")
    with console.progress_bar() as progress:
        order = order_for(options.rule, options.model, options.adapter, progress)
        checked = check_class(options.paths, order, progress, _teachers_files(options), options.one)
    decided = _decisions(options, order, checked.reports)
    rows = marked(checked.reports, settled_by_hand(options).updated(decided), options.out_of)
    if options.accept:
        rows = [row.accepted() for row in rows]
    # A starter folder's verifier.py checks one work, and has the questions but no solution.
    is_for_a_pupil = bool(options.one and order.exercise and not order.solution)
    if options.json:
        for row in rows:
            console.say_json(row.as_json())
    else:
        for row in rows:
            _print_report(row, with_its_proposal=not is_for_a_pupil)
        if len(rows) > 1:
            _print_table(rows)
    tell = console.warn if options.json else console.say
    if checked.skipped:
        tell(tr("Skipped: {files}", files=", ".join(checked.skipped)))
    if not is_for_a_pupil:
        for line in _left_to_settle(rows, options):
            tell(line)
    for error in checked.refused:
        console.warn(error)
    _write_files(rows, options)
    have_all_passed = all(row.report.passed for row in rows)
    return 0 if have_all_passed and not checked.refused else 1


def _teachers_files(options: Namespace) -> list[str]:
    """The files that the options name. They may lie among the pupils' work, and are none of it."""
    read = [options.model, options.adapter, options.grades]
    written = [options.feedback, options.csv, options.output]
    return [path for path in read + written if path]


def _decisions(options: Namespace, order: Order, reports: list[Report]) -> Settled:
    """What the options decide, for this run alone."""
    known = [question.name for question in order.exercise.questions] if order.exercise else []
    decisions = {}
    for decision, (option, _) in _DECISIONS.items():
        attribute = option.lstrip("-").replace("-", "_")  # As argparse names it.
        for name in getattr(options, attribute) or ():
            if name not in known:
                raise JeuvieError("Your solution has no function “{name}”.", name=name)
            for doubt in doubts.doubts_in(reports):
                if doubt.question == name and decision in doubts.CHOICES[doubt.cause]:
                    decisions[doubt.doubt] = decision
    return Settled(decisions=decisions)


def _left_to_settle(rows: list[Marked], options: Namespace) -> Iterator[str]:
    """Why some marks wait, each time with the option that settles it."""
    proposals = proposals_text(rows)
    # In JSON the key "proposed" says it already, unless a worksheet is left unfilled.
    if proposals and (options.grades or not options.json):
        yield proposals + " " + tr("Read the verdicts, then add --accept.")
    for doubt in doubts.doubts_in(row.report for row in rows):
        choices = doubts.CHOICES[doubt.cause]
        ways = [option for decision, (option, _) in _DECISIONS.items() if decision in choices]
        spelled_out = " | ".join(f"{option} {doubt.question}" for option in ways)
        advice = tr("Marks wait until you add: {options}", options=spelled_out)
        yield f"{doubts.doubt_text(doubt)} {advice}"


def _write_files(rows: list[Marked], options: Namespace) -> None:
    if options.csv:
        write_csv(Path(options.csv), class_table(rows))
    if options.feedback:
        write_feedback(Path(options.feedback), rows)
    write_grades(options, [row.graded for row in rows])


def _print_report(row: Marked, with_its_proposal: bool) -> None:
    lines = list(row.report.lines())
    if with_its_proposal and row.proposed is not None and row.is_only_proposed:
        mark = f"{number_text(row.proposed)} / {number_text(row.out_of)}"
        lines.append("  " + tr("{label}: {text}", label=tr("Proposed mark"), text=mark))
    console.say("\n".join(lines) + "\n")


def _print_table(rows: list[Marked]) -> None:
    """One line for each pupil: their mark, whether the program plays, and each question."""
    reports = [row.report for row in rows]
    questions = columns(reports)
    name_width = max(len(report.pupil) for report in reports) + 1
    plays = tr("Plays") if any(report.is_a_game for report in reports) else ""
    headings = [plays, *(f" {question.number:>2}" for question in questions)]
    out_of = "/" + number_text(rows[0].out_of)
    console.say(summary(reports) + "\n")
    console.say(" " * name_width + f"{out_of:>{_MARK_WIDTH}} " + "".join(headings))
    for row in rows:
        name = printable(row.report.pupil).replace("\n", " ").ljust(name_width)
        signs = "".join(map(_under, row.report.signs(questions), headings))
        # Not console.say, which would take the colours out.
        print(f"{name}{row.mark_text:>{_MARK_WIDTH}} {signs}  {row.report.score}".rstrip())
    if questions:
        console.say("\n" + "   ".join(legend()))
        console.say(", ".join(question.title for question in questions))


def _under(sign: str, heading: str) -> str:
    """The sign, as wide as its heading, and in its colour if the terminal can show one."""
    text = sign.rjust(len(heading))
    if sign in _COLOURS and console.understands_escapes():
        return f"{_COLOURS[sign]}{text}{_NO_COLOUR}"
    return text

"""The command `check`: it prints a report on each pupil's program, and the class's table."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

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

_COLOURS = {STATUS_MARKS[RIGHT]: "\x1b[34m", STATUS_MARKS[WRONG]: "\x1b[1;31m"}
_DECISIONS = {
    doubts.ANY_ORDER: Message("that function's results may come in any order"),
    doubts.SAME_ORDER: Message("that function's results must come in your order"),
    doubts.LEFT_OUT: Message("that function, which nothing tries, is not marked"),
}
_OPTIONS = {
    doubts.ANY_ORDER: "--any-order",
    doubts.SAME_ORDER: "--same-order",
    doubts.LEFT_OUT: "--leave-out",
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
        value(_OPTIONS[decision], Message("NAME"), meaning, times="append")
        for decision, meaning in _DECISIONS.items()
    ),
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
    settled = settled_by_hand(options).updated(_decisions(options, order, found))
    rows = marked(found, settled, options.out_of)
    found = [row.report for row in rows]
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
    if order.solution:  # A pupil who runs verifier.py has nothing to decide.
        for doubt in doubts.doubts_in(found):
            ways = [
                f"{_OPTIONS[way]} {doubt.question}" for way in doubts.CHOICES[doubt.cause] if way
            ]
            advice = tr("Marks wait until you add: {options}", options=" | ".join(ways))
            tell(f"{doubts.doubt_text(doubt)} {advice}")
    for error in refused:
        console.warn(error)
    if options.csv:
        write_csv(Path(options.csv), class_table(rows))
    if options.feedback:
        write_feedback(Path(options.feedback), rows)
    write_grades(options, [row.graded for row in rows])
    return 0 if not refused and all(report.passed for report in found) else 1


def _decisions(options: Namespace, order: Order, reports: list[Report]) -> Settled:
    """What the options decide, for this run alone."""
    known = [question.name for question in order.exercise.questions] if order.exercise else []
    decisions = {}
    for decision, option in _OPTIONS.items():
        for name in getattr(options, option.lstrip("-").replace("-", "_")) or ():
            if name not in known:
                raise JeuvieError("Your solution has no function “{name}”.", name=name)
            for doubt in doubts.doubts_in(reports):
                if doubt.question == name and decision in doubts.CHOICES[doubt.cause]:
                    decisions[doubt.doubt] = decision
    return Settled(decisions=decisions)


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
    plays = tr("Plays") if any(report.is_a_game for report in found) else ""
    heads = [plays, *(f" {question.number:>2}" for question in questions)]
    console.say(summary(found) + "\n")
    console.say(" " * width + f"{'/' + number_text(rows[0].out_of):>5} " + "".join(heads))
    for row, report in zip(rows, found):
        name = printable(report.pupil).replace("\n", " ").ljust(width)
        signs = "".join(map(coloured, report.signs(questions), heads))
        print(f"{name}{row.mark_text:>5} {signs}  {report.score}".rstrip())
    if questions:
        console.say("\n" + "   ".join(legend()))
        console.say(", ".join(question.title for question in questions))

"""The page that tells a pupil about their program."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator, Sequence

from jeuvie.classroom.marks.services.feedback_pages import FeedbackPage, tag, write_pages
from jeuvie.classroom.programs.checker.report import STATUS_MARKS, STATUS_NAMES, Example, columns
from jeuvie.classroom.programs.services.marks import Marked
from jeuvie.i18n import number_text, tr


def _cell(cell: str, wanted: str) -> str:
    if cell == wanted:
        return tag("td", cell.strip("X-"), "alive" if cell == "X" else "")
    if cell == "X":
        return tag("td", "×", "alive")
    return tag("td", "○" if cell == "-" else cell, "wrong")


def _boards(example: Example) -> Iterator[str]:
    for title, rows, right in (
        (tr("Start"), example.start, example.start),
        (tr("Expected"), example.expected, example.expected),
        (tr("Obtained"), example.obtained, example.expected),
    ):
        yield "<table>" + tag("caption", title)
        for row, right_row in zip(rows, right):
            yield "<tr>"
            for cell, wanted in zip(row, right_row):
                yield _cell(cell, wanted)
        yield "</table>"


def _body(row: Marked) -> list[str]:
    report = row.report
    parts = [tag("h1", f"{report.pupil}  {report.score}")]
    mark = "" if row.mark is None else f"{row.mark_text} / {number_text(row.out_of)}"
    for label, text in ((tr("Mark"), mark), (tr("Teacher's comment"), row.given.comment)):
        parts += [tag("p", tr("{label}: {text}", label=label, text=text))] if text else []
    for result in report.told:
        parts.append(tag("h2", f"{STATUS_MARKS[result.status]} {result.title}", result.status))
        parts += [tag("p", result.text)] if result.text else []
        if result.example:
            parts += _boards(result.example)
        elif result.drawing:
            parts.append(tag("pre", "\n".join(result.drawing)))
    parts += [tag("p", note) for note in report.notes()]
    parts.append("<ul>")
    for result in columns([report]):
        line = tr("{label}: {text}", label=result.title, text=STATUS_NAMES[result.status])
        parts.append(tag("li", f"{STATUS_MARKS[result.status]} {line}", result.status))
    return [*parts, "</ul>"]


def write_feedback(path: Path, rows: Sequence[Marked]) -> None:
    write_pages(
        path, (FeedbackPage(row.report.pupil, row.report.moodle, _body(row)) for row in rows)
    )

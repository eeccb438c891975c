"""One page for each pupil, in a zip that Moodle takes back as feedback files."""

from __future__ import annotations

import re
import zipfile
from html import escape
from pathlib import Path
from typing import Iterator, Sequence

from jeuvie.checker.report import STATUS_MARKS, STATUS_NAMES, Example, Report
from jeuvie.checker.table import columns
from jeuvie.files import check_extension, file_stem, replacing
from jeuvie.i18n import language, tr
from jeuvie.text import printable

_STYLE = (
    "body{font-family:sans-serif;max-width:48em;margin:2em auto;padding:0 1em;color:#1b2333}"
    "h2{font-size:1.1em}.right{color:#0a6cc4}.wrong{color:#c2410c}ul{list-style:none;padding:0}"
    "table{display:inline-table;border-collapse:collapse;margin-right:2em}"
    "td{width:1.4em;height:1.4em;border:1px solid #888;text-align:center}"
    "td.alive{background:#1e2a44;color:#ffb15c}"
)


def _tag(name: str, text: object, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(printable(str(text)))}</{name}>'


def _boards(example: Example) -> Iterator[str]:
    for title, rows, right in (
        (tr("Start"), example.start, example.start),
        (tr("Expected"), example.expected, example.expected),
        (tr("Obtained"), example.obtained, example.expected),
    ):
        yield "<table>" + _tag("caption", title)
        for row, right_row in zip(rows, right):
            yield "<tr>"
            for cell, wanted in zip(row, right_row):
                mark = "" if cell == wanted else {"X": "×", "-": "○"}.get(cell, cell)
                yield _tag("td", mark, "alive" if cell == "X" else "")
        yield "</table>"


def page(report: Report) -> str:
    parts = [
        f'<!DOCTYPE html><html lang="{language()}"><meta charset="utf-8">',
        f"<title>{escape(printable(report.pupil))}</title><style>{_STYLE}</style>",
        _tag("h1", f"{report.pupil}  {report.score}"),
    ]
    for result in report.told:
        parts.append(_tag("h2", f"{STATUS_MARKS[result.status]} {result.title}", result.status))
        parts += [_tag("p", result.text)] if result.text else []
        parts += _boards(result.example) if result.example else ()
    parts += [_tag("p", note) for note in report.notes()]
    parts.append("<ul>")
    for result in columns([report]):
        line = tr("{label}: {text}", label=result.title, text=STATUS_NAMES[result.status])
        parts.append(_tag("li", f"{STATUS_MARKS[result.status]} {line}", result.status))
    return "\n".join([*parts, "</ul></html>\n"])


def write_feedback(path: Path, reports: Sequence[Report]) -> None:
    check_extension(path, ".zip")
    taken: set[str] = set()
    with replacing(path) as stream, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for report in reports:
            # Moodle compares the whole name: it must not be shortened.
            moodle = re.sub(r"[/\\\n]", "_", printable(report.moodle))
            name = stem = f"{moodle}jeuvie" if moodle else file_stem(report.pupil)
            copies = 1
            while name.casefold() in taken:
                copies += 1
                name = f"{stem} ({copies})"
            taken.add(name.casefold())
            archive.writestr(f"{name}.html", page(report))

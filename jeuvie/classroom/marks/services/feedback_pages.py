"""One page for each pupil, in a zip that Moodle takes back as feedback files."""

from __future__ import annotations

import re
import zipfile
from html import escape
from itertools import count
from pathlib import Path
from typing import Iterable, NamedTuple

from jeuvie.files import check_extension, file_stem, replacing
from jeuvie.i18n import language
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.writers.web_text import html_of, style_sheet
from jeuvie.text import printable

_STYLE = (
    "body{font-family:sans-serif;max-width:48em;margin:2em auto;padding:0 1em;color:#1b2333}"
    "body{line-height:1.35}"
    "h2{font-size:1.1em}.right{color:#0a6cc4}.wrong{color:#c2410c}ul{list-style:none;padding:0}"
    "p{white-space:pre-wrap}table{display:inline-table;border-collapse:collapse;margin-right:2em}"
    "td{width:1.4em;height:1.4em;border:1px solid #888;text-align:center}"
    "td.alive{background:#1e2a44;color:#ffb15c}"
)


class FeedbackPage(NamedTuple):
    """What one pupil is told of their work, and where Moodle expects it."""

    pupil: str
    moodle: str  # The name of their folder in Moodle's download, if they have one.
    body: Iterable[str]  # HTML.


def tag(name: str, text: object, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(printable(str(text)))}</{name}>'


def marked_paragraph(text: str) -> str:
    """A lesson's text, with its code, bold and lists."""
    return f'<p class="">{html_of(text)}</p>' if text else ""


def write_pages(path: Path, pages: Iterable[FeedbackPage]) -> None:
    check_extension(path, ".zip")
    taken: set[str] = set()
    style = _STYLE + style_sheet(THEMES["light"])
    with replacing(path) as stream, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for pupil, moodle, body in pages:
            # Moodle compares the whole name: it must not be shortened.
            moodle = re.sub(r"[/\\\n]", "_", printable(moodle))
            stem = f"{moodle}jeuvie" if moodle else file_stem(pupil)
            names = (f"{stem} ({n})" if n > 1 else stem for n in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            head = (
                f'<!DOCTYPE html><html lang="{language()}"><meta charset="utf-8">'
                f"<title>{escape(printable(pupil))}</title><style>{style}</style>"
            )
            archive.writestr(f"{name}.html", "\n".join([head, *body, "</html>\n"]))

"""CSV that the user's spreadsheet opens with a double click."""

from __future__ import annotations

import codecs
import csv
import re
from pathlib import Path
from typing import Iterable, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import replacing
from jeuvie.i18n import language, number_text

_WORK = (".jeuvie", ".zip")
# A spreadsheet would run a formula, and make a date or a number of 345/2/4, 3-4 or 007.
_NOT_LEFT_ALONE = re.compile(r"\s*[=+@-].*|(?![1-9]\d{0,14}$|0$)(?=.*\d)[\d\s/.,:%eE-]+", re.S)


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write rows as CSV: with semicolons and decimal commas in French, and Excel's BOM."""
    if path.suffix.lower() in _WORK and path.exists():  # As `--csv *.zip` would have it.
        raise JeuvieError("The table would replace “{path}”. Give it a name in .csv.", path=path)
    with replacing(path) as stream:
        text = codecs.getwriter("utf-8-sig")(stream, "replace")
        writer = csv.writer(text, delimiter=";" if language() == "fr" else ",")
        writer.writerows(map(_as_data, row) for row in rows)


def _as_data(value: object) -> object:
    if isinstance(value, float):
        return number_text(value)
    if isinstance(value, str) and _NOT_LEFT_ALONE.fullmatch(value):
        return "'" + value
    return value

"""CSV that a French spreadsheet opens with a double click: semicolons, decimal commas, a BOM."""

from __future__ import annotations

import codecs
import csv
from pathlib import Path
from typing import Iterable, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import replacing

_WORK = (".py", ".pyw", ".ipynb", ".jeuvie", ".zip")


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    if path.suffix.lower() in _WORK and path.exists():  # As `--csv *.py` would have it.
        raise JeuvieError("The table would replace “{path}”. Give it a name in .csv.", path=path)
    with replacing(path) as stream:
        text = codecs.getwriter("utf-8-sig")(stream, "replace")
        csv.writer(text, delimiter=";").writerows(map(_as_data, row) for row in rows)


def _as_data(value: object) -> object:
    if isinstance(value, float):
        return str(value).replace(".", ",")
    # A spreadsheet would run text that starts like a formula.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return value

"""CSV that a French spreadsheet opens with a double click: semicolons, and UTF-8 with its mark."""

from __future__ import annotations

import csv
import io
from pathlib import Path
from typing import Iterable, Sequence

from jeuvie.files import replacing


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with replacing(path) as stream:
        text = io.TextIOWrapper(stream, "utf-8-sig", "replace", newline="")
        try:
            csv.writer(text, delimiter=";").writerows(map(_as_data, row) for row in rows)
        finally:
            text.detach()


def _as_data(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return value

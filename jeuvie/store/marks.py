"""The points and comments that a teacher gave by hand. Each is kept under a key of the answer."""

from __future__ import annotations

from typing import Mapping, NamedTuple

from jeuvie.store.library import Library
from jeuvie.store.schema import MARKS_SINCE
from jeuvie.text import well_formed


class Given(NamedTuple):
    share: float | None = None  # Of the points, which the teacher may change later.
    comment: str = ""


def read_marks(library: Library) -> dict[str, Given]:
    rows = library.database.query("SELECT * FROM mark", since=MARKS_SINCE)
    return {
        key: Given(share if isinstance(share, float) else None, str(comment))
        for key, share, comment in rows
    }


def write_marks(library: Library, marks: Mapping[str, Given]) -> None:
    rows = [(key, share, well_formed(comment)) for key, (share, comment) in marks.items()]
    with library.changing() as connection:
        connection.executemany("REPLACE INTO mark VALUES (?, ?, ?)", rows)

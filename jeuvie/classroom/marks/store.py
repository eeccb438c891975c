"""What a teacher settled by hand: points and comments, and decisions on questions and on rows.

Each is kept under a key that says whose it is, and about what. The store does not read the keys.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Mapping, NamedTuple

from jeuvie.store.database import StoreError, now
from jeuvie.store.library import Library
from jeuvie.store.schema import DECISIONS_SINCE, MARKS_SINCE, OLD_MARKS_UNTIL
from jeuvie.text import well_formed


class Given(NamedTuple):
    """The points and the comment that the teacher gave to one answer, or to one program."""

    share: float | None = None  # Of the points, which the teacher may change later.
    comment: str = ""


class Settled(NamedTuple):
    """All the teacher's marks and decisions."""

    marks: Mapping[str, Given] = {}
    decisions: Mapping[str, str] = {}  # An empty one has been taken back.

    def updated(self, newer: Settled) -> Settled:
        return Settled({**self.marks, **newer.marks}, {**self.decisions, **newer.decisions})


def read_marks(library: Library) -> dict[str, Given]:
    rows = library.database.query("SELECT * FROM mark", since=MARKS_SINCE)
    return {
        key: Given(share if isinstance(share, float) else None, str(comment))
        for key, share, comment in rows
    }


def read_settled(library: Library) -> Settled:
    """A library of version 2 that holds marks is upgraded now, which dates those marks."""
    database = library.database
    marks = read_marks(library)
    if marks and not database.query("SELECT 1", since=DECISIONS_SINCE):
        with suppress(StoreError), database.writing():
            pass
    rows = database.query("SELECT * FROM decision", since=DECISIONS_SINCE)
    decisions = {key: str(value) for key, value in rows}
    if marks and not rows:  # It may be read-only, and so still be of version 2.
        decisions[OLD_MARKS_UNTIL] = now()
    return Settled(marks, decisions)


def write_settled(library: Library, settled: Settled) -> None:
    """Only those keys change."""
    marks = [(key, share, well_formed(comment)) for key, (share, comment) in settled.marks.items()]
    with library.changing() as connection:
        connection.executemany("REPLACE INTO mark VALUES (?, ?, ?)", marks)
        connection.executemany("REPLACE INTO decision VALUES (?, ?)", settled.decisions.items())

"""Pupils' answers, kept so that a lesson can be left and taken up again from the same account."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.work import Work
from jeuvie.store.database import Database, now
from jeuvie.store.location import account
from jeuvie.store.schema import WORK_SINCE
from jeuvie.text import name_key, well_formed


class KeptWork(NamedTuple):
    """What a list shows of one pupil's answers to one lesson. `load_work` reads them."""

    id: str
    key: str
    name: str  # Of the lesson.
    pupil: str
    saved_at: str
    place: Place
    is_handed_in: bool


def work_key(name: str, copy: str) -> str:
    return f"{copy}:{name_key(well_formed(name))}"


def keep_work(database: Database, name: str, lesson: Lesson, work: Work, place: Place) -> None:
    from jeuvie.formats.lesson import lesson_file

    named = work_key(name, lesson.copy), well_formed(name), well_formed(work.pupil)
    row = work.id, account(), *named, now(), *place, bool(work.saved_at)
    text = lesson_file.write(name, lesson, work)
    database.claim()
    with database.writing() as connection:
        # A new row, so that their order is that of their last use, whatever the clock says.
        connection.execute(
            "REPLACE INTO work VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, text)
        )


def kept_works(database: Database) -> list[KeptWork]:
    """The work kept for this account, the latest first."""
    sql = (
        "SELECT id, key, name, pupil, saved_at, chapter, frame, note, is_handed_in FROM work "
        "WHERE account = ? ORDER BY rowid DESC"
    )
    rows = database.query(sql, account(), since=WORK_SINCE)
    return [
        KeptWork(row[0], row[1], row[2], row[3], row[4], Place(*row[5:8]), row[8]) for row in rows
    ]


def load_work(database: Database, kept: KeptWork) -> tuple[str, Lesson, Work | None]:
    return work_with_id(database, kept.id)


def work_with_id(database: Database, work_id: str) -> tuple[str, Lesson, Work | None]:
    """The lesson's name, the lesson and the work with that id. Raises JeuvieError if none."""
    from jeuvie.formats.lesson import lesson_file

    sql = "SELECT hand_in FROM work WHERE id = ? AND account = ?"
    rows = database.query(sql, work_id, account(), since=WORK_SINCE)
    return lesson_file.read(str(rows[0][0]) if rows else "")


def forget_work(database: Database, work_id: str) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM work WHERE id = ? AND account = ?", (work_id, account()))

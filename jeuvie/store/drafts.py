"""Autosaved work: one row for each thing a window has open, offered again once that window is gone.

A window holds a lock on a small file for as long as it lives. The system releases the lock on a
crash, a kill or a logout, which a clock or a process number could not tell for sure.
"""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.history import LessonState
from jeuvie.model.lesson.work import Work
from jeuvie.store.database import Database, now
from jeuvie.store.location import account


class Draft(NamedTuple):
    """What a window had open and unsaved when it last autosaved."""

    owner: str
    name: str
    saved_at: str
    state: LessonState
    work: Work | None = None  # Version 1 kept a pupil's answers here too.


class Drafts:
    """Autosaves one window's work, and finds the work of windows that ended without saving."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.owner = os.urandom(8).hex()
        self._lock: sqlite3.Connection | None = None

    def _lock_path(self, owner: str) -> Path:
        return self._database.beside("window-" + "".join(filter(str.isalnum, owner)))

    def _take_lock(self, owner: str) -> sqlite3.Connection:
        lock = sqlite3.connect(self._lock_path(owner), timeout=0, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            lock.close()
            raise
        return lock

    def write(self, name: str, state: LessonState) -> None:
        from jeuvie.formats.lesson import lesson_file

        text = lesson_file.write(name, state.lesson)
        self._database.claim()
        with self._database.writing() as connection:
            self._lock = self._lock or self._take_lock(self.owner)
            connection.execute(
                "REPLACE INTO draft VALUES (?, ?, ?, ?, ?, ?)",
                (self.owner, now(), state.chapter, state.frame, text, account()),
            )

    def discard(self, owner: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM draft WHERE owner = ?", (owner,))
        if owner == self.owner:
            self.release()
        with suppress(OSError):
            self._lock_path(owner).unlink()

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def abandoned(self) -> list[Draft]:
        """The drafts of this account's windows that are gone, the newest first.

        A damaged one does not hide the others.
        """
        from jeuvie.formats.lesson import lesson_file

        drafts = []
        for row in self._database.query("SELECT * FROM draft ORDER BY saved_at DESC"):
            if dict(row).get("account") not in (None, account()):  # Version 1 did not say.
                continue
            with suppress(sqlite3.Error, JeuvieError, LookupError, TypeError):
                with closing(self._take_lock(row["owner"])):
                    name, lesson, work = lesson_file.read(str(row["lesson"]))
                length = lesson.chapters[row["chapter"]].run.length
                state = LessonState(lesson, row["chapter"], max(0, min(row["frame"], length)))
                drafts.append(Draft(row["owner"], name, row["saved_at"], state, work))
        return drafts

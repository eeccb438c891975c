"""A copy of the library for each of its last days of use, brought up to date at every change.

Rows only leave the library when the user empties the bin, which is recorded. So a backup that has
a row the library lacks is evidence of a loss: it is kept apart, and offered for restoring.
A school's clock can be years out, so backups are ordered by a count that they hold, not by name.
"""

from __future__ import annotations

import json
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from jeuvie.files import DRAFT_DIGITS, move_over, sweep
from jeuvie.i18n import Message
from jeuvie.store.database import Database, StoreError, now
from jeuvie.store.schema import DECISIONS_SINCE, MARKS_SINCE, OLD_MARKS_UNTIL

BACKUP_DAYS = 5
_DAILY = "????-??-??.db"
_RESCUED = "rescued-*.db"
# Settings: which library this is, the rows removed from it, and the rank of its latest backup.
_LINEAGE = "library"
_REMOVED = "removed"
_RANK = "backup"
_ALREADY_SET = "SELECT 1 FROM setting WHERE key = ? AND value = ?"
_STATE = "id, saved_at, name, deleted_at"


class Loss(NamedTuple):
    """Saved work that a backup still holds, and that the library no longer has."""

    backup: Path
    ids: list[int]  # Of the backup's rows that the library lacks.
    items: int  # Of those that were not in the bin.
    marks: int = 0


class _Inventory(NamedTuple):
    """What a library or a backup holds, in just enough detail to compare the two."""

    lineage: str | None
    rows: dict[tuple[int, str], bool]  # (id, date) -> whether it is in the bin.
    removed: set[int]
    marks: set[str]


_NOTHING = _Inventory(None, {}, set(), set())


def _missing(backup: Path, held: _Inventory, library: _Inventory) -> Loss | None:
    """What a backup holds and the library lacks, leaving aside what the user removed."""
    lacking = list(held.rows)
    if held.lineage in (None, library.lineage):
        lacking = [
            (number, date)
            for number, date in lacking
            if (number, date) not in library.rows and number not in library.removed
        ]
    marks = len(held.marks - library.marks)
    if not lacking and not marks:
        return None
    outside_bin = [row for row in lacking if not held.rows[row]]
    count = len(outside_bin) if outside_bin else len(lacking)
    return Loss(backup, [number for number, _ in lacking], count, marks)


def _inventory(connection: sqlite3.Connection) -> _Inventory:
    # The rows first: one that is removed meanwhile is then known to have been.
    listed = connection.execute("SELECT id, saved_at, deleted_at FROM item").fetchall()
    settings = dict(map(tuple, connection.execute("SELECT key, value FROM setting")))
    removed: set[int] = set()
    with suppress(ValueError, TypeError):
        removed = set(json.loads(settings.get(_REMOVED, "[]")))
    rows = {(number, date): binned is not None for number, date, binned in listed}
    return _Inventory(settings.get(_LINEAGE), rows, removed, _marks_and_decisions(connection))


def _marks_and_decisions(connection: sqlite3.Connection) -> set[str]:
    version = connection.execute("PRAGMA user_version").fetchall()[0][0]
    rows = []
    if version >= MARKS_SINCE:
        rows += connection.execute("SELECT key FROM mark").fetchall()
    if version >= DECISIONS_SINCE:
        rows += connection.execute("SELECT key FROM decision").fetchall()
    return {key for (key,) in rows} - {OLD_MARKS_UNTIL}


def remove_rows(connection: sqlite3.Connection, ids: list[int]) -> None:
    """Delete items for good, and record it so that no backup takes it for a loss."""
    removed = sorted(_inventory(connection).removed | set(ids))
    connection.executemany("DELETE FROM item WHERE id = ?", ((number,) for number in ids))
    connection.execute("REPLACE INTO setting VALUES (?, ?)", (_REMOVED, json.dumps(removed)))


class Backups:
    """Keeps the library's daily copies up to date, and notices when it has lost something."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.failure: Message | None = None  # Of the last attempt to make one.

    @property
    def _folder(self) -> Path:
        return self._database.beside("backups")

    def _rank(self, backup: Path) -> tuple[int, int]:
        """What backups are sorted by, the oldest first.

        Those of version 1 have no rank: there, the later one has the later item.
        """
        sql = "SELECT (SELECT value + 0 FROM setting WHERE key = ?), (SELECT max(id) FROM item)"
        with suppress(sqlite3.Error), closing(sqlite3.connect(backup)) as connection:
            rank, last_item = connection.execute(sql, (_RANK,)).fetchone()
            return rank or 0, last_item or 0
        return -1, 0

    def _dailies(self) -> list[Path]:
        """The daily backups, from the oldest to the latest."""
        return sorted(sorted(self._folder.glob(_DAILY)), key=self._rank)

    def _held_by(self, backup: Path) -> _Inventory:
        try:
            with closing(sqlite3.connect(backup, timeout=self._database.patience)) as connection:
                return _inventory(connection)
        except sqlite3.Error:
            return _NOTHING

    def loss(self) -> Loss | None:
        """What a backup holds and the library has lost."""
        with suppress(OSError):
            suspects = [*self._dailies()[-1:], *self._folder.glob(_RESCUED)]
            # The backups first, or what another window saves meanwhile would seem lost.
            held = {path: self._held_by(path) for path in suspects}
            library = _NOTHING
            try:
                if suspects and self._database.query("SELECT 1"):
                    with closing(self._database.connect()) as connection:
                        library = _inventory(connection)
            except (StoreError, sqlite3.Error) as error:
                if not isinstance(error, StoreError) or not error.is_lasting:
                    return None
            for path, inventory in held.items():
                loss = _missing(path, inventory, library)
                if loss:
                    return loss
        return None

    def refresh(self, compact: bool = False, vouched: bool = False) -> None:
        """Bring today's backup up to date. A failure is kept in `failure`, and fails no save.

        `compact` makes the copy anew. `vouched` says that the library is as the user wants it, so
        that no loss is looked for.
        """
        try:
            self._refresh(compact, vouched)
            self.failure = None
        except (OSError, sqlite3.Error, StoreError) as error:
            why = error.message.values["cause"] if isinstance(error, StoreError) else error
            self.failure = Message(
                "Your work is saved, but no backup could be made in “{path}”: {cause}.",
                path=self._folder,
                cause=why,
            )

    def _refresh(self, compact: bool, vouched: bool) -> None:
        today = self._folder / f"{now()[:10]}.db"
        with self._database.writing() as connection:
            sql = "INSERT OR IGNORE INTO setting VALUES (?, ?)"
            connection.execute(sql, (_LINEAGE, os.urandom(8).hex()))
            rank = max((self._rank(b)[0] for b in self._dailies() if b != today), default=0) + 1
            if connection.execute(_ALREADY_SET, (_RANK, rank)).fetchone() is None:
                connection.execute("REPLACE INTO setting VALUES (?, ?)", (_RANK, rank))
        with self._database.writing() as connection:  # It keeps other savers waiting.
            dailies = self._dailies()
            if dailies and not vouched:
                latest = dailies[-1]
                if _missing(latest, self._held_by(latest), _inventory(connection)):
                    self._set_aside(latest, "rescued")
            if compact or not self._caught_up(today):
                with closing(self._database.connect()) as reader:
                    self._database.copy(reader, today.name)
            for old in self._dailies()[:-BACKUP_DAYS]:
                old.unlink()
            sweep(self._folder, f"{DRAFT_DIGITS}.tmp*")  # With their journals.

    def _caught_up(self, backup: Path) -> bool:
        """Copy into a backup only the rows that differ. False if it needs a whole new copy.

        `Connection.backup` alone would write the whole library again at every save. In a library of
        16 MB that makes a save three times as long, and five times at 65 MB.
        """
        if not backup.exists():
            return False
        with suppress(sqlite3.Error), closing(sqlite3.connect(backup)) as connection:
            # As bytes, since a folder's name need not be UTF-8.
            connection.execute(
                "ATTACH CAST(? AS TEXT) AS live", (os.fsencode(self._database.path),)
            )
            versions = {
                connection.execute(f"PRAGMA {of}.user_version").fetchone()
                for of in ("main", "live")
            }
            if len(versions) == 1:
                connection.executescript(
                    f"""BEGIN;
                    DELETE FROM main.item WHERE id IN (SELECT id FROM
                        (SELECT {_STATE} FROM main.item EXCEPT SELECT {_STATE} FROM live.item));
                    INSERT INTO main.item SELECT * FROM live.item WHERE id IN
                        (SELECT id FROM live.item EXCEPT SELECT id FROM main.item);
                    REPLACE INTO main.mark SELECT * FROM live.mark EXCEPT SELECT * FROM main.mark;
                    REPLACE INTO main.decision SELECT * FROM live.decision
                        EXCEPT SELECT * FROM main.decision;
                    REPLACE INTO main.setting SELECT * FROM live.setting;
                    COMMIT;"""
                )
                return True
        return False

    def _set_aside(self, backup: Path, why: str) -> None:
        day = backup.stem.replace("rescued-", "")[:10]
        move_over(backup, self._folder / f"{why}-{day}-{os.urandom(3).hex()}.db")

    def dismiss(self, loss: Loss) -> None:
        """Stop reporting that loss. Its backup stays in the folder, under another name."""
        with suppress(OSError):
            self._set_aside(loss.backup, "kept")
        self.refresh(vouched=True)  # Or the day before's would tell of the same loss.

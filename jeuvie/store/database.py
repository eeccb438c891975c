"""Transactions on the database file, and the care that keeps it whole.

Each transaction has its own connection, so any thread may start one and none holds a lock for
long. The rollback journal is kept because WAL does not work on a network share.
"""

from __future__ import annotations

import os
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import cause, move_over
from jeuvie.i18n import Message
from jeuvie.store.schema import APPLICATION_ID, MIGRATIONS

_FOREIGN = Message("it is not a jeuvie database, and was left untouched")
_DAMAGED = Message("it is damaged, and was left untouched; its backups are in the folder beside it")
_GONE = Message("it is no longer there; if it is on a key, plug the key back in")
_NEWER = Message("it comes from a newer jeuvie, and was left untouched")
_CAUSES = {
    "locked": Message("another program is holding it; try again in a moment"),
    "readonly": Message("it is read-only"),
    "full": Message("the disk is full"),
    "unable to open": Message("it cannot be opened or created there"),
    "i/o error": Message("the disk is full or cannot be written to"),
}


class StoreError(JeuvieError):
    """The database itself is at fault, not what was asked of it."""

    @property
    def is_lasting(self) -> bool:
        """Whether the file is spoilt, rather than out of reach for now."""
        return self.message.values["cause"] in (_FOREIGN, _DAMAGED)


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


class Database:
    """One SQLite file: reads it, writes it in transactions, and migrates it when needed."""

    def __init__(self, path: Path, patience: float = 10) -> None:
        self.patience = patience  # Seconds to wait for another program's lock.
        self._first_look = threading.Lock()
        self._use(path)

    def _use(self, path: Path) -> None:
        self.path = path
        self._recognised = False
        self._sound = False
        # What was there once must not be made anew: it is on a key that has been pulled out.
        self._expected = next((at for at in (path, path.parent) if os.path.exists(at)), None)

    def beside(self, suffix: str) -> Path:
        return self.path.with_name(f"{self.path.name}-{suffix}")

    def claim(self) -> None:
        """Called before the user's work is written. See `location.UsersDatabase`."""

    def query(self, sql: str, *values: object, since: int = 1) -> list[sqlite3.Row]:
        """Rows of a SELECT, from a table that came with version `since`.

        Reading neither creates nor migrates the file, which may be read-only.
        """
        with self._explained():
            if not self._is_there():
                return []
            with closing(self.connect()) as connection:
                has_table = self._version(connection) >= since
                return connection.execute(sql, values).fetchall() if has_table else []

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            if not self._is_there():
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # Closing rolls back whatever was not committed; ROLLBACK would hide a full disk.
            with closing(self.connect()) as connection:
                connection.execute("PRAGMA synchronous = FULL")
                version = self._version(connection)
                self._check_soundness(connection)
                if 0 < version < len(MIGRATIONS):
                    self.copy(connection, f"before-version-{version + 1}.db")
                connection.execute("BEGIN IMMEDIATE")
                self._migrate(connection)
                yield connection
                connection.execute("COMMIT")

    def _is_there(self) -> bool:
        if self.path.exists():
            self._expected = self.path
        elif self._expected and not self._expected.exists():
            raise self._failure(_GONE)
        return self._expected == self.path

    def start_afresh(self) -> None:
        """Make way for a new file if this one is unusable, by moving it among the backups."""
        try:
            self._recognised = self._sound = False
            with self.writing():
                return
        except StoreError as error:
            if not error.is_lasting and error.message.values["cause"] is not _GONE:
                raise
        with self._explained(), suppress(FileNotFoundError):
            move_over(self.path, self.beside("backups") / f"damaged-{os.urandom(4).hex()}")
        self._expected = None

    def copy(self, connection: sqlite3.Connection, name: str) -> None:
        """Copy the whole database into the folder of backups, under that name."""
        folder = self.beside("backups")
        folder.mkdir(exist_ok=True)
        draft = folder / f"{os.urandom(6).hex()}.tmp"
        try:
            # Under a read lock: the backup would otherwise wait for ever on a locked file.
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
            with closing(sqlite3.connect(draft)) as copy:
                connection.backup(copy)
            connection.execute("COMMIT")
            move_over(draft, folder / name)
        finally:
            with suppress(OSError):
                draft.unlink()

    def connect(self) -> sqlite3.Connection:
        with self._first_look:
            if not self._recognised:
                self._recognise()
                self._recognised = True
        connection = sqlite3.connect(self.path, timeout=self.patience, isolation_level=None)
        connection.row_factory = sqlite3.Row
        connection.text_factory = lambda data: data.decode("utf-8", "replace")
        return connection

    def _recognise(self) -> None:
        """Refuse a file that is another program's, or a newer jeuvie's.

        Only the header is read: merely opening someone else's database can rewrite it.

        Done once, before any connection, as closing a file drops this process's locks on it.
        """
        with suppress(FileNotFoundError), open(self.path, "rb") as stream:
            header = stream.read(100)
            if header and int.from_bytes(header[68:72], "big") != APPLICATION_ID:
                # A first save cut short has no header yet; its journal will empty the file.
                if any(header) or not self.beside("journal").exists():
                    raise self._failure(_FOREIGN)
            if int.from_bytes(header[60:64], "big") > len(MIGRATIONS):
                raise self._failure(_NEWER)

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchall()[0][0]
        if version > len(MIGRATIONS):
            raise self._failure(_NEWER)
        return version

    def _check_soundness(self, connection: sqlite3.Connection) -> None:
        if not self._sound and connection.execute("PRAGMA quick_check(1)").fetchall()[0][0] != "ok":
            raise self._failure(_DAMAGED)
        self._sound = True

    def _migrate(self, connection: sqlite3.Connection) -> None:
        for statements in MIGRATIONS[self._version(connection) :]:
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _failure(self, why: object) -> StoreError:
        return StoreError("Cannot use the library “{path}”: {cause}.", path=self.path, cause=why)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn the errors of SQLite and of the system into a StoreError that names the cause."""
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            said = str(error).lower()
            why = next((text for word, text in _CAUSES.items() if word in said), _DAMAGED)
            raise self._failure(why) from error
        except OSError as error:
            raise self._failure(cause(error)) from error

"""Where the library lives, and whose it is.

The one beside the program may be in a folder that a whole room shares. It belongs to the account
that first saves in it, and the others use their own. This prevents accidents: it is no password.
"""

from __future__ import annotations

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from jeuvie.i18n import Message
from jeuvie.store.database import Database, StoreError

FILE_NAME = "jeuvie.db"
_OWNERS = "SELECT value FROM setting WHERE key = 'owners'"
_ANY_WORK = "SELECT 1 FROM item UNION ALL SELECT 1 FROM draft LIMIT 1"


def account() -> str:
    import getpass

    with suppress(OSError, KeyError, ImportError):  # The system may have no name for it.
        return getpass.getuser().casefold()
    return ""


class UsersDatabase(Database):
    """The database that this account is to use."""

    def __init__(self, chosen: str | Path | None, patience: float, asks: bool = False) -> None:
        """Use the `chosen` file, or else the one beside the program or in the user's folder.

        A window `asks` before it uses a library from before libraries had owners.
        """
        chosen = chosen or os.environ.get("JEUVIE_DB")
        own = _data_folder() / FILE_NAME
        beside = _program_folder() / "saves" / FILE_NAME
        self._own = own
        self._asks = asks
        self.other: Path | None = None  # The library beside the program, if it is not ours.
        self._is_unclaimed = not chosen and _is_writable(beside.parent)
        if chosen:
            own = Path(os.path.abspath(os.path.expanduser(chosen)))
        super().__init__(beside if self._is_unclaimed else own, patience)
        with suppress(StoreError):  # Its first use will say why.
            self._settle()

    def _settle(self) -> None:
        """Turn to the user's own library if the one beside the program is somebody else's.

        Until somebody has claimed that one, another account may do so at any time.
        """
        if not self._is_unclaimed:
            return
        owners = _owners(Database(self.path, self.patience))
        if owners or super().query(_ANY_WORK):
            self._is_unclaimed = False
            if account() not in owners and (owners or self._asks):
                self.other = self.path
                self._use(self._own)

    def query(self, sql: str, *values: object, since: int = 1) -> list[sqlite3.Row]:
        self._settle()
        return super().query(sql, *values, since=since)

    def claim(self) -> None:
        self._settle()
        if self._is_unclaimed:
            with self.writing() as connection:
                sql = "INSERT OR IGNORE INTO setting VALUES ('owners', ?)"
                connection.execute(sql, (account(),))
            self._settle()

    @property
    def _question(self) -> str:
        """The setting that records the answer “this library is not mine”.

        Another USB key may come under the same path, so the library's owners are part of it.
        """
        return f"not mine: {self.other!r} {self.other and _owners(Database(self.other))}"

    def must_ask(self) -> bool:
        sql = "SELECT 1 FROM setting WHERE key = ?"
        return bool(self.other) and not self.query(sql, self._question)

    def answer(self, is_mine: bool) -> None:
        if self.other and is_mine:
            with Database(self.other, self.patience).writing() as connection:
                row = connection.execute(_OWNERS).fetchone()
                owners = "\n".join([*(row or ()), account()])
                connection.execute("REPLACE INTO setting VALUES ('owners', ?)", (owners,))
            self._use(self.other)
            self.other = None
        elif self.other:
            with self.writing() as connection:
                connection.execute("REPLACE INTO setting VALUES (?, '')", (self._question,))

    @property
    def remark(self) -> Message | None:
        if self.other is None:
            return None
        return Message(
            "The library beside the program, “{other}”, is not this account's. Yours is “{path}”.",
            other=self.other,
            path=self.path,
        )


def _owners(database: Database) -> list[str]:
    return [name for row in database.query(_OWNERS) for name in str(row[0]).split("\n")]


def _program_folder() -> Path:
    holder = Path(os.environ.get("JEUVIE_ARCHIVE") or Path(os.path.abspath(__file__)).parents[2])
    return holder.parent if holder.is_file() else holder  # A file: we run from jeuvie.pyz.


def _is_writable(folder: Path) -> bool:
    """Whether a file can be made there. Only a real write tells, on Windows and on shares."""
    probe = folder / f".jeuvie-{os.urandom(6).hex()}.tmp"
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def _data_folder() -> Path:
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or home / "AppData" / "Roaming"
    elif sys.platform == "darwin":
        base = home / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    return Path(base) / "jeuvie"

"""Remembered choices. They are a comfort: a store that fails gives the defaults, at once."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Mapping

from jeuvie.store.database import Database, StoreError

GLANCE = 0.1  # Seconds.


def read_settings(path: Path) -> dict[str, str]:
    try:
        rows = Database(path, GLANCE).query("SELECT key, value FROM setting")
    except StoreError:
        return {}
    return {row["key"]: str(row["value"]) for row in rows}


def write_settings(database: Database, settings: Mapping[str, str]) -> None:
    with suppress(StoreError), database.writing() as connection:
        connection.executemany("REPLACE INTO setting VALUES (?, ?)", settings.items())

"""Unexpected errors go to a log beside the database; the user gets a sentence."""

from __future__ import annotations

import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from jeuvie import __version__
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.store.database import now

_MAX_BYTES = 1 << 20


def log_failure(error: BaseException, database: Path) -> str:
    details = "".join(traceback.format_exception(type(error), error, error.__traceback__))
    said = tr("An unexpected error occurred ({error}).", error=excerpt(repr(error), 100))
    for folder in (database.parent, Path(tempfile.gettempdir())):
        path = folder / "jeuvie.log"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            mode = "w" if path.exists() and path.stat().st_size > _MAX_BYTES else "a"
            with open(path, mode, encoding="utf-8", errors="replace") as log:
                log.write(f"{now()} jeuvie {__version__}, Python {sys.version}\n{details}\n")
            return f"{said} {tr('The details are in “{path}”.', path=path)}"
    return said

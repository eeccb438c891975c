"""Unexpected errors go to a log beside the database; the user gets a sentence."""

from __future__ import annotations

import logging
import sys
import tempfile
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from jeuvie import __version__
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.store.database import now


def log_failure(error: BaseException, database: Path) -> str:
    """Write an error to the log, and return the sentence that tells the user."""
    said = tr("An unexpected error occurred ({error}).", error=excerpt(repr(error), 100))
    heading = f"{now()} jeuvie {__version__}, Python {sys.version}"
    details = type(error), error, error.__traceback__
    for folder in (database.parent, Path(tempfile.gettempdir())):
        path = folder / "jeuvie.log"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with closing(RotatingFileHandler(path, "a", 1 << 20, 1, "utf-8")) as log:
                log.emit(logging.makeLogRecord({"msg": heading, "exc_info": details}))
            return f"{said} {tr('The details are in “{path}”.', path=path)}"
    return said

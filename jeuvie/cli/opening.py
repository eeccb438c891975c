"""Opening the window in the user's language, or saying why it cannot open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeuvie.errors import JeuvieError
from jeuvie.i18n import LANGUAGES, set_language, system_language
from jeuvie.store.location import UsersDatabase
from jeuvie.store.settings import GLANCE, read_settings

if TYPE_CHECKING:
    from jeuvie.services.source import Source


def use_language(database: str | None, chosen: str = "") -> None:
    if chosen not in LANGUAGES:
        chosen = read_settings(UsersDatabase(database, GLANCE).path).get("language", "")
    set_language(chosen or system_language())


def open_window(
    database: str | None, source: Source | str | None = None, chapter: int = 0, frame: int = 0
) -> None:
    try:
        from jeuvie.view.launch import launch
    except ImportError as error:
        if "tk" not in str(error).lower():
            raise
        raise JeuvieError(
            "The window needs tkinter. On Debian or Ubuntu, install the package python3-tk. "
            "Without it you can still use “jeuvie play random” and the other commands."
        ) from None
    launch(database, source, chapter, frame)

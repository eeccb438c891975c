"""Starting Tk, and running the window until it closes."""

from __future__ import annotations

import gc
import sys
import tkinter as tk
from contextlib import suppress
from pathlib import Path

from jeuvie.controller.session import Moment
from jeuvie.errors import JeuvieError
from jeuvie.services.sources import Source
from jeuvie.view.window import Window


def new_root() -> tk.Tk:
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):  # Absent before Windows 8.1.
            ctypes.windll.shcore.SetProcessDpiAwareness(1)  # Or Windows blurs the window.
    try:
        return tk.Tk(className="jeuvie")
    except tk.TclError as error:
        raise JeuvieError(
            "The window cannot open ({cause}). Without a screen, use “jeuvie play random”, "
            "“jeuvie gif” or the other commands of “jeuvie --help”.",
            cause=str(error).partition("\n")[0],
        ) from None


def launch(database: Path, source: Source | None, chapter: int, frame: int) -> None:
    window = Window(new_root(), database)
    app = window.app
    if source:
        app.show(source, Moment.start_of(source.lesson, chapter))
    if frame:
        window.root.after_idle(app.player.seek, frame)
    window.root.after(200, app.autosave.offer_recovery)
    window.root.mainloop()
    del window, app
    gc.collect()  # Here, on Tk's own thread: it must not be freed by a later job's.

"""Starting Tk, and running the window until it closes."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import tkinter as tk
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, Iterator

from jeuvie.errors import JeuvieError

if TYPE_CHECKING:
    from jeuvie.services.source import Source
    from jeuvie.view.window import Window

# Tk is slow with its first font, image and menu bar, and lets Python import meanwhile. The label
# stays, unseen: the colours that Tk has allocated would go with it.
_FIRST_USES = """
    ttk::label .first -image [image create photo -width 1 -height 1] -font TkDefaultFont
    . configure -menu [menu .first.bar]
"""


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


@contextmanager
def _saving_when_stopped(window: Window) -> Iterator[None]:
    """A logout or a `kill` leaves just the time to write the drafts."""

    def write_drafts() -> None:
        window.app.autosave.write_now()

    def stop(*_: object) -> None:
        write_drafts()
        window.root.after_idle(window.destroy)

    window.root.protocol("WM_SAVE_YOURSELF", write_drafts)  # Windows's logout.
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    # Tk sleeps in C, where Python would not run the handler: a byte in this pipe wakes it.
    reader, writer = os.pipe()
    interpreter: Any = window.root.tk
    os.set_blocking(writer, False)
    interpreter.createfilehandler(reader, tk.READABLE, lambda *_: os.read(reader, 64))
    usual_pipe = signal.set_wakeup_fd(writer)
    usual = {number: signal.signal(number, stop) for number in (signal.SIGTERM, signal.SIGHUP)}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(usual_pipe)
        interpreter.deletefilehandler(reader)
        os.close(reader)
        os.close(writer)


def _new_window(database: str | None) -> Window:
    """The collector waits: loading the program makes many objects, and no garbage."""
    gc.disable()
    try:
        root = new_root()
        loading = threading.Thread(target=import_module, args=["jeuvie.view.window"])
        loading.start()
        root.tk.eval(_FIRST_USES)
        loading.join()
        from jeuvie.view.window import Window

        gc.freeze()  # Nor need it ever look at them.
        return Window(root, database)
    finally:
        gc.enable()


def launch(database: str | None, source: Source | str | None, chapter: int, frame: int) -> None:
    """A `source` that is a file's name is one that the user must be asked about."""
    window = _new_window(database)
    app = window.app
    if isinstance(source, str):
        window.root.after(100, app.documents.open_file, source)
    elif source:
        app.documents.show(source, chapter, frame)
    window.root.after(200, app.look_after_library)
    with _saving_when_stopped(window):
        window.root.mainloop()
    del window, app
    gc.unfreeze()
    gc.collect()  # Here, on Tk's own thread: it must not be freed by a later job's.

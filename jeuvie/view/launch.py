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
from typing import TYPE_CHECKING, Any, Callable, Iterator

from jeuvie.errors import JeuvieError

if TYPE_CHECKING:
    from jeuvie.services.source import Source
    from jeuvie.view.window import Window

# Python can import while Tcl evaluates a script, but not while Tk is being loaded. So Tk's own
# scripts, which its hook tkInit would read then, are left for here, with its slow first font, image
# and menu bar. The label stays, unseen: the colours that Tk has allocated would go with it.
# Together with the thread of `_new_window`, this takes about a sixth off the time to start.
_REST_OF_TK = """
    tcl_findLibrary tk $tk_version $tk_patchLevel tk.tcl TK_LIBRARY tk_library
    ttk::label .first -image [image create photo -width 1 -height 1] -font TkDefaultFont
    . configure -menu [menu .first.bar]
"""


def new_root(start_meanwhile: Callable[[], object] | None = None) -> tk.Tk:
    """Start Tk. `start_meanwhile` is called as soon as another thread can work beside it."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):  # Absent before Windows 8.1.
            ctypes.windll.shcore.SetProcessDpiAwareness(1)  # Or Windows blurs the window.
    try:
        root = tk.Tk(className="jeuvie", useTk=False)
        root.tk.eval("proc tkInit {} {}")
        root.loadtk()
        if start_meanwhile:
            start_meanwhile()
        root.tk.eval(_REST_OF_TK)
    except tk.TclError as error:
        raise JeuvieError(
            "The window cannot open ({cause}). Without a screen, use “jeuvie play random”, "
            "“jeuvie gif” or the other commands of “jeuvie --help”.",
            cause=str(error).partition("\n")[0],
        ) from None
    return root


@contextmanager
def _saving_when_stopped(window: Window) -> Iterator[None]:
    """Write the drafts at a logout or a `kill`, which leave just the time for that."""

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
    """Start Tk and import the program at the same time, then build the window."""
    gc.disable()  # Loading the program makes many objects, and no garbage.
    try:
        loading = threading.Thread(target=import_module, args=["jeuvie.view.window"])
        root = new_root(loading.start)
        loading.join()
        from jeuvie.view.window import Window

        gc.freeze()  # Nor need it ever look at them.
        return Window(root, database)
    finally:
        gc.enable()


def launch(database: str | None, source: Source | str | None, chapter: int, frame: int) -> None:
    """Run the window until it closes. A `source` given as a file's name needs a question first."""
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

"""Says which Python is needed. Like `__init__.py`, it must be readable by an older one."""

import sys

_TEXT = (
    "jeuvie a besoin de Python 3.8 ou d’une version plus récente. Celle-ci est la {0}.{1}.\n"
    "jeuvie needs Python 3.8 or later. This is {0}.{1}."
)


def refuse() -> None:
    """Exit with that message, in a dialog if there is no console."""
    text = _TEXT.format(*sys.version_info)
    if sys.stderr is None:  # Started by a double click: there is no console.
        from tkinter import Tk, messagebox

        Tk().withdraw()
        messagebox.showerror("jeuvie", text)
    sys.exit(text)

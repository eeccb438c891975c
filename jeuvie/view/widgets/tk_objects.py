"""Images and variables that outlast the garbage collector.

Tkinter's own call Tk when they are collected, and that may happen on a job's thread.
"""

from __future__ import annotations

import tkinter as tk


class Photo(tk.PhotoImage):
    """An image that lives as long as its owner: the root, or a widget that is not a Toplevel."""

    def __init__(self, owner: tk.Misc, data: bytes = b"", name: str | None = None) -> None:
        super().__init__(name, master=owner, data=data)
        if not isinstance(owner, tk.Tk):  # The root's images go with the interpreter.
            owner.bind("<Destroy>", lambda _: self.tk.call("image", "delete", self), add=True)

    def __del__(self) -> None:
        pass


class Flag(tk.BooleanVar):
    """A tick's variable, which does not call Tk when it is collected."""

    def __del__(self) -> None:
        pass

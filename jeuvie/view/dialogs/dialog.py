"""Dialogs that do not block: an answer comes back through a callback."""

from __future__ import annotations

import tkinter as tk
from contextlib import contextmanager, suppress
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.view.widgets.screen import screen_of
from jeuvie.view.widgets.scrolling import Scrolling, bind_wheel
from jeuvie.view.widgets.shortcuts import pressed
from jeuvie.view.widgets.style import Style


def open_dialogs(root: tk.Misc) -> list[Dialog]:
    """The dialogs that are open, the topmost last."""
    children: list[tk.Misc] = list(root.children.values())
    return [child for child in children if isinstance(child, Dialog)]


class Dialog(tk.Toplevel):
    """A window over the main one: a body that scrolls, a line for problems, and buttons."""

    def __init__(self, root: tk.Tk, style: Style, title: str) -> None:
        below = open_dialogs(root)
        super().__init__(root, background=style.theme.panel, padx=2 * style.gap, pady=2 * style.gap)
        self.withdraw()
        self.root = root
        self.style = style
        self.title(title.rstrip("…"))
        self.transient(below[-1] if below else root)
        self.footer = ttk.Frame(self)
        self.footer.pack(side="bottom", fill="x", pady=(2 * style.gap, 0))
        self.problem = ttk.Label(self, style="Error.TLabel", wraplength=26 * style.line)
        self._scrolling = Scrolling(self, style)
        self._scrolling.pack(fill="both", expand=True)
        self.body = self._scrolling.content
        self._default: ttk.Button | None = None
        self._first_focus: tk.Misc | None = None
        self.cancel: Callable[[], None] = self.close
        bind_wheel(self, self._scrolling.roll)
        for key, way in (("<Prior>", -1), ("<Next>", 1)):
            self.bind(key, partial(self._scrolling.turn_page, way))
        self.bind("<<TraverseIn>>", self._scrolling.reveal)
        self.protocol("WM_DELETE_WINDOW", lambda: self.cancel())
        self.bind("<Escape>", lambda _: self.cancel())
        self.bind("<Return>", self._accept)
        self.bind("<KP_Enter>", self._accept)

    def button(
        self, text: str, action: Callable[[], object], default: bool = False, side: Any = "right"
    ) -> ttk.Button:
        style = "Accent.TButton" if default else "TButton"
        button = ttk.Button(self.footer, text=text, command=action, style=style)
        button.pack(side=side, padx=(self.style.gap, 0) if side == "right" else (0, self.style.gap))
        if default:
            self._default = button
        return button

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Show a JeuvieError from the block in the dialog, which stays open."""
        self.complain("")
        try:
            yield
        except JeuvieError as error:
            self.complain(error)

    def attempt(self, action: Callable[[], object]) -> None:
        with self.complaining():
            action()
            self.close()

    def accept_or_cancel(self, text: str, action: Callable[[], object]) -> ttk.Button:
        accept = self.button(text, lambda: self.attempt(action), default=True)
        self.button(tr("Cancel"), self.cancel)
        return accept

    def complain(self, text: object) -> None:
        """Show a problem above the buttons, growing to fit it. An empty text takes it away."""
        width = max(self.body.winfo_width(), 20 * self.style.line)
        self.problem.configure(text=str(text), wraplength=width)
        if text:
            self.problem.pack(side="bottom", fill="x", pady=(self.style.gap, 0), after=self.footer)
        else:
            self.problem.pack_forget()

    def paragraph(self, text: str, style: str = "TLabel", lines_wide: int = 26) -> ttk.Label:
        label = ttk.Label(
            self.body, text=text, style=style, wraplength=lines_wide * self.style.line
        )
        label.pack(anchor="w", pady=(0, self.style.gap))
        return label

    def _accept(self, event: tk.Event[Any]) -> None:
        is_a_new_line = isinstance(event.widget, tk.Text) and pressed(event) != "Ctrl+Return"
        if self._default and not is_a_new_line:
            self._default.invoke()

    def present(self, focus: tk.Misc | None = None) -> None:
        root = self.root
        screen = screen_of(self.root)
        self._scrolling.ask_room(screen.height - 7 * self.style.line)
        self.update_idletasks()
        width, height = self.winfo_reqwidth(), self.winfo_reqheight()
        x = root.winfo_rootx() + (root.winfo_width() - width) // 2
        y = root.winfo_rooty() + (root.winfo_height() - height) // 3
        y = max(screen.y, min(y, screen.bottom - height - 2 * self.style.line))
        self.geometry(f"+{max(screen.x, min(x, screen.right - width))}+{y}")
        self._first_focus = focus or self._default
        placed = self.footer.pack_slaves()
        on_right = [each for each in placed if each.pack_info()["side"] == "right"]
        for control in reversed(on_right):  # Tab follows the stacking order: left to right.
            control.lift()
        self.bind("<<Resized>>", lambda _: self._grow())
        self.bind("<Map>", lambda event: self._take_over() if event.widget is self else None)
        self.deiconify()

    def _grow(self) -> None:
        """Fit a form that has gained rows or width, without leaving the screen."""
        screen = screen_of(self.root)
        self._scrolling.ask_room(screen.height - 7 * self.style.line)
        self.update_idletasks()
        beyond = self.winfo_y() + self.winfo_reqheight() + 2 * self.style.line - screen.bottom
        x = max(screen.x, min(self.winfo_x(), screen.right - self.winfo_reqwidth()))
        if beyond > 0 or x < self.winfo_x():
            self.geometry(f"+{x}+{max(screen.y, self.winfo_y() - max(0, beyond))}")
        self._scrolling.refit()

    def _take_over(self) -> None:
        if open_dialogs(self.root)[-1] is self:
            with suppress(tk.TclError):  # Another program may hold the pointer just now.
                self.grab_set()
            focus = self._first_focus or self.focus_lastfor()
            self._first_focus = None
            (focus or self).focus_force()

    def close(self) -> None:
        self.destroy()
        below = open_dialogs(self.root)
        if below:
            below[-1]._take_over()
        else:
            self.root.event_generate("<<DialogsClosed>>")

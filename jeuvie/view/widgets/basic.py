"""Small building blocks that Tk lacks."""

from __future__ import annotations

import sys
import tkinter as tk
from tkinter import ttk
from typing import Any, Callable, Generic, Mapping, TypeVar

from jeuvie.view.widgets.lasting import Flag
from jeuvie.view.widgets.style import Style

_Value = TypeVar("_Value")


def update(widget: tk.Misc, **options: Any) -> None:
    """Configure what has changed, and no more: this runs for every frame played."""
    known = vars(widget).setdefault("_known_options", {})
    changed = {name: value for name, value in options.items() if known.get(name, known) != value}
    if changed:
        known.update(changed)
        widget.configure(**changed)


def set_text(field: ttk.Entry | tk.Text, text: str) -> None:
    """Without passing for something typed, and without moving the cursor if it is the same."""
    if isinstance(field, tk.Text):
        if field.get("1.0", "end-1c") != text:
            field.replace("1.0", "end", text)
            field.edit_modified(False)
    elif field.get() != text:
        validated = field["validate"]
        field.configure(validate="none")
        field.delete(0, "end")
        field.insert(0, text)
        field.configure(validate=validated)


def set_shown(widget: tk.Widget, shown: object) -> None:
    """For a widget that has been given its place in a grid."""
    if bool(shown) != bool(widget.winfo_manager()):
        (widget.grid if shown else widget.grid_remove)()


def bind_wheel(widget: tk.Misc, turned: Callable[[int, tk.Event[Any]], object]) -> None:
    """`turned(1 or -1, event)`, once per notch, on every platform and Tk version."""
    pending = 0.0

    def roll(notches: float, event: tk.Event[Any]) -> None:
        nonlocal pending
        pending += max(-3, min(3, notches))  # Touchpads send many fractions of a notch.
        while abs(pending) >= 1:
            direction = 1 if pending > 0 else -1
            pending -= direction
            turned(direction, event)

    notch = 1 if sys.platform == "darwin" and tk.TkVersion < 9 else 120
    widget.bind("<MouseWheel>", lambda event: roll(event.delta / notch, event), add=True)
    if tk.TkVersion >= 9:
        # The low 16 bits are the vertical pixels, signed.
        widget.bind(
            "<TouchpadScroll>",
            lambda e: roll(((e.delta + 32768) % 65536 - 32768) / 30, e),
            add=True,
        )
    elif widget.tk.call("tk", "windowingsystem") == "x11":
        widget.bind("<Button-4>", lambda event: roll(1, event), add=True)
        widget.bind("<Button-5>", lambda event: roll(-1, event), add=True)


class DropDown(ttk.Combobox, Generic[_Value]):
    """A drop-down list of values, shown by their names."""

    def __init__(
        self, parent: tk.Misc, names: Mapping[_Value, object], chosen: Callable[[_Value], object]
    ) -> None:
        self._values = list(names)
        texts = [str(name) for name in names.values()]
        super().__init__(parent, values=texts, state="readonly", width=max(map(len, texts)))
        self.configure(height=20)  # Or the first choices may be scrolled out of sight.
        self.current(0)
        self.bind("<<ComboboxSelected>>", lambda _: chosen(self.value))
        wheels = ["<TouchpadScroll>"] if tk.TkVersion >= 9 else []
        for wheel in (
            *wheels,
            "<MouseWheel>",
            "<Button-4>",
            "<Button-5>",
        ):  # It would change the value.
            self.bind(wheel, lambda _: "break")

    @property
    def value(self) -> _Value:
        return self._values[self.current()]

    def show(self, value: _Value, otherwise: str = "") -> None:
        if value in self._values:
            self.current(self._values.index(value))
        else:
            self.set(otherwise)


class Tick(ttk.Checkbutton):
    def __init__(
        self, parent: tk.Misc, text: str, toggled: Callable[[], object], on: bool = False
    ) -> None:
        self.variable = Flag(parent, on)
        style = "TCheckbutton" if text else "Bare.TCheckbutton"
        super().__init__(parent, text=text, variable=self.variable, command=toggled, style=style)

    @property
    def on(self) -> bool:
        return self.variable.get()


class Scrolling(ttk.Frame):
    """Its `content` scrolls when the screen is too short for it, and fills it otherwise."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent)
        self._canvas = tk.Canvas(
            self, highlightthickness=0, background=style.theme.panel, width=1, height=1
        )
        self._bar = ttk.Scrollbar(self, command=self._canvas.yview)
        self._canvas.configure(yscrollcommand=self._bar.set, yscrollincrement=2 * style.line)
        self.content = ttk.Frame(self._canvas)
        self._item = self._canvas.create_window(0, 0, anchor="nw", window=self.content)
        self._bar.pack(side="right", fill="y")
        self._canvas.pack(side="left", fill="both", expand=True)
        self._canvas.bind("<Configure>", lambda _: self.fit())
        self.content.bind("<Configure>", lambda _: self.fit())

    def fit(self) -> None:
        width, room = self._canvas.winfo_width(), self._canvas.winfo_height()
        height = max(room, self.content.winfo_reqheight())
        self._canvas.itemconfigure(self._item, width=width, height=height)
        self._canvas.configure(scrollregion=(0, 0, width, height))
        if height > room:
            self._bar.pack(side="right", fill="y", before=self._canvas)
        else:
            self._bar.pack_forget()

    def refit(self) -> None:
        """After the content has changed its height, which it only knows once Tk has been idle."""

        def fit() -> None:
            if self.winfo_exists():
                self.update_idletasks()
                self.fit()

        self.nametowidget(".").after(1, fit)

    def ask_room(self, most_height: int) -> None:
        """As large as the content, within that height."""
        self.update_idletasks()
        height = min(most_height, self.content.winfo_reqheight())
        self._canvas.configure(width=self.content.winfo_reqwidth(), height=height)

    def roll(self, direction: int, event: tk.Event[Any]) -> None:
        scrolls_itself = isinstance(event.widget, (ttk.Treeview, tk.Text))
        if str(event.widget).startswith(str(self)) and not scrolls_itself:
            self._canvas.yview_scroll(-direction, "units")


def scrolled_table(parent: tk.Misc, width: int, height: int) -> tuple[ttk.Frame, ttk.Treeview]:
    """Held to that size, as it may have more columns than fit."""
    holder = ttk.Frame(parent, width=width, height=height)
    holder.pack_propagate(False)
    frame, table, _ = scrolled_list(holder)
    across = ttk.Scrollbar(holder, orient="horizontal", command=table.xview)
    across.pack(side="bottom", fill="x")
    frame.pack(fill="both", expand=True)
    table.configure(xscrollcommand=across.set)
    return holder, table


def scrolled_list(parent: tk.Misc, **options: Any) -> tuple[ttk.Frame, ttk.Treeview, ttk.Scrollbar]:
    frame = ttk.Frame(parent)
    tree = ttk.Treeview(frame, selectmode="browse", **options)
    bar = ttk.Scrollbar(frame, command=tree.yview)
    tree.configure(yscrollcommand=bar.set)
    bar.pack(side="right", fill="y")
    tree.pack(side="left", fill="both", expand=True)
    return frame, tree, bar


def text_box(
    parent: tk.Misc, style: Style, height: int, font: Any = "TkTextFont", width: int = 52
) -> tk.Text:
    colours: Any = {"highlightbackground": style.theme.border, "highlightcolor": style.theme.accent}
    padding: Any = {"padx": style.gap, "pady": style.gap, "highlightthickness": 1}
    box = tk.Text(parent, width=width, height=height, wrap="word", font=font, **colours, **padding)

    def leave(_: object) -> str:
        (box.tk_focusNext() or box).focus_set()
        return "break"

    box.bind("<Tab>", leave)  # It would type a tab, and trap whoever has no mouse.
    return box


def on_typing(field: tk.Text | ttk.Entry, typed: Callable[[str], object]) -> None:
    """`typed` is given the whole text after each change, a paste included."""

    def in_entry(text: str) -> bool:
        typed(text)
        return True

    def in_box(event: tk.Event[tk.Text]) -> None:
        if event.widget.edit_modified():
            event.widget.edit_modified(False)
            typed(event.widget.get("1.0", "end-1c"))

    if isinstance(field, tk.Text):
        field.bind("<<Modified>>", in_box)
    else:
        field.configure(validate="key", validatecommand=(field.register(in_entry), "%P"))

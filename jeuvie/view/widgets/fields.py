"""Where the user types, ticks or chooses."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any, Callable, Generic, Mapping, TypeVar

from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.tk_objects import Flag
from jeuvie.view.widgets.updating import set_enabled

_Value = TypeVar("_Value")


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
        touchpad = ["<TouchpadScroll>"] if tk.TkVersion >= 9 else []
        for wheel in ("<MouseWheel>", "<Button-4>", "<Button-5>", *touchpad):
            self.bind(wheel, lambda _: "break")  # It would change the value.

    @property
    def value(self) -> _Value:
        return self._values[self.current()]

    def show(self, value: _Value, otherwise: str = "") -> None:
        if value in self._values:
            self.current(self._values.index(value))
        else:
            self.set(otherwise)


class Tick(ttk.Checkbutton):
    """A box that the user ticks, which keeps its own variable."""

    def __init__(
        self, parent: tk.Misc, text: str, toggled: Callable[[], object], on: bool = False
    ) -> None:
        self.variable = Flag(parent, on)
        style = "TCheckbutton" if text else "Bare.TCheckbutton"
        super().__init__(parent, text=text, variable=self.variable, command=toggled, style=style)

    @property
    def on(self) -> bool:
        return self.variable.get()


class ShownText(tk.Text):
    """Words to read and copy. Unlike a field, it leaves the keys and the wheel to the window."""


def is_text_field(widget: object) -> bool:
    return isinstance(widget, tk.Text) and not isinstance(widget, ShownText)


def text_box(
    parent: tk.Misc, style: Style, height: int, font: Any = "TkTextFont", width: int = 52
) -> tk.Text:
    colours: Any = {"highlightbackground": style.theme.border, "highlightcolor": style.theme.accent}
    padding: Any = {"padx": style.gap, "pady": style.gap, "highlightthickness": 1}
    box = tk.Text(parent, width=width, height=height, wrap="word", font=font, **colours, **padding)

    # They would trap whoever has no mouse.
    for key in ("<Tab>", "<Shift-Tab>", "<Control-Tab>", "<Control-Return>"):
        box.bind_class("Text", key, "continue")
    box.configure(takefocus=True)  # Even when it is only to be read: it scrolls.
    return box


def set_text(field: ttk.Entry | tk.Text, text: str) -> None:
    """Put a text in a field, even a disabled one, without it passing for typing.

    The cursor does not move if the text is already there.
    """
    if isinstance(field, tk.Text):
        if field.get("1.0", "end-1c") != text:
            state = field["state"]
            field.configure(state="normal")
            field.replace("1.0", "end", text)
            field.edit_modified(False)
            field.configure(state=state)
    elif field.get() != text:
        validated = field["validate"]
        was_enabled = field.instate(["!disabled"])
        set_enabled(field, True)
        field.configure(validate="none")
        field.delete(0, "end")
        field.insert(0, text)
        field.configure(validate=validated)
        set_enabled(field, was_enabled)


def on_typing(field: tk.Text | ttk.Entry, typed: Callable[[str], object]) -> None:
    """Call `typed` with the field's whole text after each change, a paste included."""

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


def on_enter(widget: tk.Misc, entered: Callable[[], object]) -> None:
    """Call `entered` on Enter in that widget, in place of a dialog's default button."""

    def enter(_: object) -> str:
        entered()
        return "break"

    for key in ("<Return>", "<KP_Enter>"):
        widget.bind(key, enter)

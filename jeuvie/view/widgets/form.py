"""The widgets of a form. Its rows and fields come and go, and the columns never narrow."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Iterator

from jeuvie.controller.dialogs.form import Field, Form, Row
from jeuvie.view.widgets.fields import DropDown, Tick, on_typing, set_text, text_box
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import update


class FormView(ttk.Frame):
    """Shows a Form as widgets, and passes back to it what the user enters."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        form: Form,
        changed: Callable[[], object],
        aligned: bool = True,
    ) -> None:
        """If `aligned`, lists and long texts reach the right edge."""
        super().__init__(parent)
        self._style = style
        self._form = form
        self._changed = changed
        self._aligned = aligned
        self.controls: dict[str, Any] = {}
        self._lines: dict[str, tuple[ttk.Label, ttk.Frame]] = {}  # By the name of the first field.
        self._built: dict[str, object] = {}  # For each control, what it cannot change.
        self.refresh()

    def refresh(self, typed_in: str = "") -> None:
        """Follow the form's rows. A control is kept as long as it can be: it may be in use."""
        rows = {row.fields[0].name: row for row in self._form.rows}
        wanted: dict[str, object] = {
            field.name: (
                name,
                [(value, str(text)) for value, text in (field.choices or {}).items()],
            )
            for name, row in rows.items()
            for field in _with_words(row)
        }
        for name, built in self._built.items():
            if wanted.get(name) != built:
                self.controls.pop(name).destroy()
        for name in self._lines.keys() - rows.keys():
            for widget in self._lines.pop(name):
                widget.destroy()
        self._built = wanted
        for index, (name, row) in enumerate(rows.items()):
            self._place(index, name, row, typed_in)
        self.update_idletasks()
        for column, widgets in enumerate(zip(*self._lines.values())):
            widest = max(widget.winfo_reqwidth() for widget in widgets) + self._style.gap
            least = self.columnconfigure(column)["minsize"]
            self.columnconfigure(column, minsize=max(widest, least))
        self.event_generate("<<Resized>>")

    def _place(self, index: int, name: str, row: Row, typed_in: str) -> None:
        if name not in self._lines:
            self._lines[name] = ttk.Label(self), ttk.Frame(self)
        label, line = self._lines[name]
        update(label, text=row.label)
        if row.shown:
            label.grid(row=index, column=0, sticky="w")
            line.grid(row=index, column=1, sticky="ew", pady=self._style.gap // 3)
        else:
            label.grid_remove()
            line.grid_remove()
        line.lift()  # Tab follows the stacking order.
        for field in _with_words(row):
            if field.name not in self.controls:
                self.controls[field.name] = self._control(line, field)
                if field.width:
                    self.controls[field.name].configure(width=field.width)
            control = self.controls[field.name]
            control.pack(in_=line, side="left", fill="x", padx=(0, self._style.gap))
            control.pack(expand=self._aligned and bool(field.choices or field.lines))
            control.lift()
            if isinstance(control, (ttk.Label, ttk.Button)):
                update(control, text=field.text)
            elif field.name != typed_in:
                self._show_value(field.name)

    def _control(self, line: ttk.Frame, field: Field) -> Any:
        entered = partial(self._entered, field.name)
        value = self._form.values.get(field.name)
        if field.choices:
            choice = DropDown(line, field.choices, entered)
            # Its width counts digits, which are wider than most letters.
            widest = max(self._style.text_width(str(text)) for text in field.choices.values())
            choice.configure(width=widest // self._style.text_width("0") + 1)
            return choice
        if field.action:
            press = partial(self._press, field.action)
            return ttk.Button(line, text=field.text, style=field.look, command=press)
        if field.value is None:
            return ttk.Label(line, style=field.look, wraplength=24 * self._style.line)
        if isinstance(field.value, bool):
            tick: Tick = Tick(line, field.text, lambda: entered(tick.on), bool(value))
            return tick
        box: tk.Text | ttk.Entry
        if field.lines > 1:
            box = text_box(line, self._style, field.lines, width=10)
        else:
            box = ttk.Entry(line, width=6)
        set_text(box, str(value))
        on_typing(box, entered)
        return box

    def _show_value(self, name: str) -> None:
        control = self.controls[name]
        value = self._form.values[name]
        if isinstance(control, DropDown):
            control.show(value, "?")
        elif isinstance(control, ttk.Entry):
            set_text(control, str(value))

    def _entered(self, name: str, value: object) -> None:
        self._form.set(name, value)
        self.refresh(typed_in=name)
        self._changed()
        if self._form.values[name] != value:  # A field cannot change while it is being checked.
            self.after_idle(self._show_value, name)

    def _press(self, action: Callable[[], str]) -> None:
        next_field = action()
        self._form.arrange()
        self.refresh()
        self._changed()
        self.controls[next_field].focus_set()


def _with_words(row: Row) -> Iterator[Field]:
    """A row's fields, with the words after a list or a text as a field of their own."""
    for field in row.fields:
        yield field
        if field.text and field.value is not None and not isinstance(field.value, bool):
            yield Field(f"{field.name} text", text=field.text)

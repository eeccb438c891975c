"""The widgets of a form. Its rows come and go, and the columns never narrow."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable

from jeuvie.controller.dialogs.form import Field, Form, Rows
from jeuvie.view.widgets.fields import DropDown, Tick, on_typing, set_text, text_box
from jeuvie.view.widgets.style import Style


class FormView(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, style: Style, form: Form, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._style, self._form, self._changed = style, form, changed
        self.controls: dict[str, Any] = {}
        self._rows: dict[str, tuple[ttk.Widget, ttk.Widget]] = {}
        self._built: Rows = {}
        self._arrange()

    def _build(self) -> None:
        """The rows that the form has changed. The one being used is left alone."""
        old, self._built = self._built, self._form.rows
        for name, (_, fields) in old.items():
            if [f._replace(value=None) for f in fields] != [
                f._replace(value=None) for f in self._built.get(name, ("", []))[1]
            ] or name not in self._built:
                for widget in self._rows.pop(name):
                    widget.destroy()
                for field in fields:
                    self.controls.pop(field.name, None)
        for name, (label, fields) in self._built.items():
            if name not in self._rows:
                self._rows[name] = ttk.Label(self, text=label), ttk.Frame(self)
                for field in fields:
                    self._add(self._rows[name][1], field)
            self._rows[name][1].lift()  # Tab follows the stacking order.
        self.update_idletasks()
        for column, widgets in enumerate(zip(*self._rows.values())):
            widest = max(widget.winfo_reqwidth() for widget in widgets) + self._style.gap
            self.columnconfigure(
                column, minsize=max(widest, self.columnconfigure(column)["minsize"])
            )

    def _add(self, row: ttk.Widget, field: Field) -> None:
        entered, gap = partial(self._entered, field.name), self._style.gap
        control: Any
        if field.value is None and not field.choices:  # Only words.
            ttk.Label(row, text=field.text, style="Muted.TLabel").pack(side="left")
            return
        if field.choices:
            control = DropDown(row, field.choices, entered)
        elif isinstance(field.value, bool):
            control = Tick(
                row, field.text, lambda: entered(control.on), self._form.values[field.name]
            )
        else:
            control = (
                text_box(row, self._style, field.lines, width=10)
                if field.lines > 1
                else ttk.Entry(row, width=6)
            )
            set_text(control, str(self._form.values[field.name]))
            on_typing(control, entered)
        control.pack(
            side="left", fill="x", expand=bool(field.choices or field.lines), padx=(0, gap)
        )
        if field.text and not isinstance(control, Tick):
            ttk.Label(row, text=field.text).pack(side="left", padx=(0, gap))
        self.controls[field.name] = control

    def _entered(self, name: str, value: object) -> None:
        self._form.set(name, value)
        self._arrange()
        if isinstance(value, str) and self._form.values[name] != value:
            self.after_idle(self._show_values)  # A field cannot change while it is being checked.
        self._changed()

    def _show_values(self) -> None:
        for name, control in self.controls.items():
            if isinstance(control, ttk.Entry) and not isinstance(control, DropDown):
                set_text(control, str(self._form.values[name]))

    def _arrange(self) -> None:
        if self._built is not self._form.rows:
            self._build()
        shown = self._form.shown_rows
        for name, (label, row) in self._rows.items():
            if name in shown:
                label.grid(row=shown.index(name), column=0, sticky="w")
                row.grid(row=shown.index(name), column=1, sticky="ew", pady=self._style.gap // 3)
            else:
                label.grid_remove()
                row.grid_remove()
        for name, control in self.controls.items():
            if isinstance(control, DropDown):
                control.show(self._form.values[name])
        self.event_generate("<<Resized>>")

"""The widgets of a form. Its rows come and go, and the columns keep their widths."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable

from jeuvie.controller.dialogs.form import Field, Form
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
        for name, (label, fields) in form.rows.items():
            self._rows[name] = ttk.Label(self, text=label), ttk.Frame(self)
            for field in fields:
                self._add(self._rows[name][1], field)
        self.update_idletasks()
        for column, widgets in enumerate(zip(*self._rows.values())):
            self.columnconfigure(
                column, minsize=max(w.winfo_reqwidth() for w in widgets) + style.gap
            )
        self._arrange()

    def _add(self, row: ttk.Widget, field: Field) -> None:
        entered, gap = partial(self._entered, field.name), self._style.gap
        control: Any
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
        self._changed()

    def _arrange(self) -> None:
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

"""Keeping a widget in step with what it shows."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any


def update(widget: tk.Misc, **options: Any) -> None:
    """Configure what has changed, and no more: this runs for every frame played."""
    known = vars(widget).setdefault("_known_options", {})
    changed = {name: value for name, value in options.items() if known.get(name, known) != value}
    if changed:
        known.update(changed)
        widget.configure(**changed)


def set_shown(widget: tk.Widget, shown: object) -> None:
    """Show or hide a widget that has been given its place in a grid."""
    is_shown = bool(widget.winfo_manager())
    if shown and not is_shown:
        widget.grid()
    elif is_shown and not shown:
        widget.grid_remove()


def set_enabled(widget: ttk.Widget, enabled: object) -> None:
    widget.state(["!disabled" if enabled else "disabled"])


def set_selected(widget: ttk.Widget, selected: object) -> None:
    widget.state(["selected" if selected else "!selected"])

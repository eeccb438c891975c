"""The rules and the shortcuts (F1), the preferences, and About."""

from __future__ import annotations

import os
from math import ceil
from tkinter import ttk
from typing import Callable, Iterator, Mapping

from jeuvie import __version__
from jeuvie.controller.dialogs.form import Field, Form, Row
from jeuvie.i18n import LANGUAGES, tr
from jeuvie.model.life.wording import EDGE_MEANINGS, rule_text
from jeuvie.render.drawing.theme import THEME_NAMES
from jeuvie.view.dialogs.host import Host
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.screen import text_sizes_for
from jeuvie.view.widgets.shortcuts import spelled

_COLUMNS = 3


def show_help(host: Host) -> None:
    dialog = host.prompts.dialog(tr("Rules and shortcuts"))
    gap = host.prompts.style.gap
    board = host.app.activities.current.board
    commands = host.commands().table
    dialog.paragraph(tr("{label}: {text}", label=tr("Rule"), text=board.rule.name), "Strong.TLabel")
    basics = tr("Each cell has 8 neighbours, and all the cells change at the same time.")
    text = f"{rule_text(board.rule)} {EDGE_MEANINGS[board.edges]}"
    dialog.paragraph(f"{basics} {text}" if len(board.rule.around) == 8 else text, lines_wide=50)
    dialog.paragraph(tr("Shortcuts"), "Strong.TLabel")
    rows = [
        (tr("Wheel"), tr("Zoom at the pointer")),
        (tr("Right drag"), tr("Move the view")),
        (spelled("Ctrl+Left") + "↑↓→", tr("Move the view")),
        (spelled("Shift+Left") + "↑↓→", tr("Move the cursor")),
    ]
    rows += [
        (spelled(c.keys), c.label.rstrip("…")) for c in commands.values() if c.keys and c.label
    ]
    table = ttk.Frame(dialog.body)
    height = ceil(len(rows) / _COLUMNS)
    table.pack(fill="x")
    for index, (keys, meaning) in enumerate(rows):
        column, row = divmod(index, height)
        ttk.Label(table, text=keys, style="Muted.TLabel").grid(
            row=row, column=2 * column, sticky="e"
        )
        ttk.Label(table, text=meaning).grid(row=row, column=2 * column + 1, sticky="w", padx=gap)
    dialog.button(tr("Close"), dialog.close, default=True)
    dialog.present()


class _Preferences(Form):
    def __init__(self, now: Mapping[str, str], sizes: list[str]) -> None:
        self._sizes = {size: tr("{n}%", n=size) for size in sizes}
        super().__init__(now)

    def _rows(self) -> Iterator[Row]:
        yield Row(tr("Language / Langue"), [Field("language", choices=LANGUAGES)])
        yield Row(tr("Theme"), [Field("theme", choices=THEME_NAMES)])
        yield Row(tr("Text size"), [Field("text", choices=self._sizes)])


def show_preferences(
    prompts: TkPrompts, now: Mapping[str, str], prefer: Callable[[str, str], object]
) -> None:
    """Open the preferences. Each choice makes the window again, and this dialog with it."""
    form = _Preferences(now, text_sizes_for(prompts.root))

    def changed() -> None:
        for key, value in form.values.items() - now.items():
            prefer(key, value)

    dialog = prompts.dialog(tr("Preferences / Préférences…"))
    fields = FormView(dialog.body, prompts.style, form, changed)
    fields.pack()
    dialog.button(tr("Close"), dialog.close, default=True)
    dialog.present(fields.controls["language"])


def show_about(host: Host) -> None:
    dialog = host.prompts.dialog(tr("About jeuvie"))
    library = host.app.database.path
    dialog.paragraph(f"jeuvie {__version__}", "Strong.TLabel")
    dialog.paragraph(
        tr("John Conway's Game of Life, for the classroom. Free software (MIT licence).")
    )
    dialog.paragraph(tr("The library is the file “{path}”.", path=os.path.realpath(library)))
    dialog.button(tr("Close"), dialog.close, default=True)
    dialog.present()

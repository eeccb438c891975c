"""The lines of a lesson's summary: each question, what became of it, and its points."""

from __future__ import annotations

import textwrap
import tkinter as tk
from functools import partial
from tkinter import ttk

from jeuvie.controller.activities.summary import SummaryLine
from jeuvie.view.widgets.buttons import Controls

_BESIDE_THE_QUESTION = 26  # The room for the two other columns, in heights of a line.
_LETTERS_PER_LINE_HEIGHT = 2


class SummaryTable(ttk.Frame):
    """A line for each question. A click on it goes to that question."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, lines: list[SummaryLine], width: int
    ) -> None:
        super().__init__(parent)
        style = controls.style
        letters = max(20, (width // style.line - _BESIDE_THE_QUESTION) * _LETTERS_PER_LINE_HEIGHT)
        self.columnconfigure(2, weight=1)
        for row, line in enumerate(lines):
            words = textwrap.wrap(line.question, letters, max_lines=1, placeholder="…")[0]
            go = partial(controls.run, "go_to_place", line.place)
            question = ttk.Button(self, text=words, style="Row.TButton", command=go)
            points = ttk.Label(self, text=line.points, style="Strong.TLabel")
            state = ttk.Label(self, text=line.state, font=style.font(1.1))
            question.grid(row=row, column=0, sticky="ew")
            points.grid(row=row, column=1, sticky="e", padx=2 * style.gap)
            state.grid(row=row, column=2, sticky="w")

"""A rule's details: its counts to tick or its cases to click, its notation, and its meaning."""

from __future__ import annotations

import tkinter as tk
from dataclasses import replace
from functools import partial
from tkinter import ttk
from typing import Callable

from jeuvie.i18n import tr
from jeuvie.model.life.boards.random_fill import starts_from_one_cell
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.table import FOUR
from jeuvie.model.life.wording import rule_text
from jeuvie.render.drawing.shapes import Box, Drawing
from jeuvie.render.drawing.theme import ALIVE, DEAD, MUTED, Theme
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.view.tabs.tabs import WIDTH_IN_LINES
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import Tick, on_enter, set_text
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_enabled, set_shown

_CASES_PER_ROW = 4


def _case_picture(case: int, born: bool, side: int, theme: Theme) -> bytes:
    """Three cells, and under them the one that they decide."""
    cells = [(x, 0, digit == "1") for x, digit in enumerate(f"{case:03b}")]
    cells.append((1, 1, born))
    boxes = []
    for x, y, alive in cells:
        boxes.append(Box(x * side, y * side, side + 1, side + 1, MUTED))
        boxes.append(Box(x * side + 1, y * side + 1, side - 1, side - 1, ALIVE if alive else DEAD))
    return ppm_of(Drawing(3 * side + 1, 2 * side + 1, boxes, theme))


class RuleDetails(ttk.Frame):
    """Lets the user change a rule one count or one case at a time."""

    def __init__(self, parent: tk.Misc, controls: Controls, apply: Callable[..., None]) -> None:
        """`apply(command, *arguments)` runs it, and has the board's real rule shown again."""
        super().__init__(parent)
        self._style = controls.style
        self._apply = apply
        self._rule = CONWAY
        gap = controls.style.gap
        self.columnconfigure(0, weight=1)
        self._counts = ttk.Frame(self)
        self._cases = ttk.Frame(self)
        self._counts.grid(row=0, sticky="ew")
        self._cases.grid(row=1, sticky="ew")
        self.ticks = self._build_counts()
        self.cases: dict[int, ttk.Button] = {}
        self._pictures: dict[int, Photo] = {}
        self.notation = ttk.Entry(self, width=21)
        self.notation.grid(row=2, sticky="w", pady=gap // 2)
        on_enter(self.notation, lambda: apply("choose_rule", Rule.parse(self.notation.get())))
        self.notation.bind("<Escape>", lambda _: apply("cancel"))
        width = (WIDTH_IN_LINES - 1) * controls.style.line
        self.meaning = ttk.Label(self, wraplength=width, style="Muted.TLabel")
        self.meaning.grid(row=4, sticky="w")
        CommandButton(self, controls, "write_rule").grid(row=3, sticky="ew", pady=gap // 2)

    def _build_counts(self) -> list[list[Tick]]:
        counts = self._counts
        half_gap = self._style.gap // 2
        ticks = []
        for count in range(9):
            ttk.Label(counts, text=str(count)).grid(row=0, column=count + 1, padx=(0, half_gap))
        ttk.Label(counts, text=tr("Neighbours"), style="Muted.TLabel").grid(
            row=0, column=0, sticky="w"
        )
        for row, label in enumerate((tr("Birth"), tr("Survival")), 1):
            ttk.Label(counts, text=label).grid(row=row, column=0, sticky="w", pady=half_gap)
            ticks.append([Tick(counts, "", self._ticked) for _ in range(9)])
            for count, tick in enumerate(ticks[-1]):
                tick.grid(row=row, column=count + 1)
        counts.columnconfigure(0, weight=1)
        return ticks

    def _ticked(self) -> None:
        birth, survival = (
            "".join(str(n) for n, tick in enumerate(row) if tick.on) for row in self.ticks
        )
        rule = Rule.parse(f"B{birth}/S{survival}{'V' if self._rule.around == FOUR else ''}")
        self._apply("set_rule", replace(rule, states=self._rule.states))

    def _toggle_case(self, case: int) -> None:
        """Such a rule is written as a letter and a number, which has one bit for each case."""
        notation = str(self._rule)
        letter = notation[0]
        number = int(notation[1:]) ^ (1 << case)
        self._apply("choose_rule", Rule.parse(f"{letter}{number}"))

    def _show_cases(self, number: int, free: bool) -> None:
        for place, case in enumerate(range(7, -1, -1)):
            if case not in self.cases:
                button = ttk.Button(self._cases, command=partial(self._toggle_case, case))
                row, column = divmod(place, _CASES_PER_ROW)
                button.grid(row=row, column=column, padx=1, pady=1, sticky="ew")
                self._cases.columnconfigure(column, weight=1)
                self.cases[case] = button
                self._pictures[case] = Photo(button)
                button.configure(image=self._pictures[case])
            born = bool(number >> case & 1)
            side = self._style.line * 2 // 3
            self._pictures[case].configure(data=_case_picture(case, born, side, self._style.theme))
            # Under a W rule, a birth below three dead cells would fill the whole board at once.
            set_enabled(self.cases[case], free and (case or self._rule.wolfram_number is None))

    def show(self, rule: Rule, free: bool) -> None:
        self._rule = rule
        set_shown(self._counts, not rule.sentences and (not rule.table or rule.around == FOUR))
        set_shown(self._cases, starts_from_one_cell(rule))
        set_shown(self.notation, not rule.sentences)
        set_text(self.notation, str(rule))
        self.meaning.configure(text=rule_text(rule))
        if starts_from_one_cell(rule):
            self._show_cases(rule.wolfram_number or rule.elementary_number or 0, free)
        for row, counts in zip(self.ticks, (rule.birth, rule.survival)):
            for count, tick in enumerate(row):
                tick.variable.set(count in counts)
                set_enabled(tick, free and count <= len(rule.around))

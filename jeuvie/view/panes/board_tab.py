"""The tab for the rule, the edges, the size and random fills."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from itertools import chain
from tkinter import ttk
from typing import Callable

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.toolbox import Toolbox
from jeuvie.i18n import tr
from jeuvie.model.life.rule import PRESETS, Rule
from jeuvie.model.life.wording import EDGE_NAMES, rule_text
from jeuvie.view.panes.tabs import WIDTH_IN_LINES
from jeuvie.view.widgets.basic import DropDown, Tick, on_typing, set_shown, set_text
from jeuvie.view.widgets.buttons import CommandButton, Controls


class BoardTab(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, toolbox: Toolbox
    ) -> None:
        super().__init__(parent)
        self._controls, self._gap = controls, controls.style.gap
        self._activities, self._toolbox = activities, toolbox
        self._shown: object = None
        self.columnconfigure(1, weight=1)
        presets = {rule: name for name, rule in PRESETS.items()}
        self.rule = DropDown(self._row(0, tr("Rule")), presets, partial(self._apply, "set_rule"))
        self.rule.pack(side="left", fill="x", expand=True)
        self._more = ttk.Button(self.rule.master, text=tr("Details"), command=self._toggle_details)
        self._more.pack(side="right", padx=(self._gap, 0), before=self.rule)
        self._details = ttk.Frame(self)
        self.ticks: list[list[Tick]] = []
        self.edges = DropDown(
            self._row(2, tr("Edges")), EDGE_NAMES, partial(self._apply, "set_edges")
        )
        self.edges.pack(fill="x")
        size = self._row(3, tr("Size"))
        self.width = self._entry(size, 4, self._resize, "×")
        self.height = self._entry(size, 4, self._resize)
        self._resizer = ttk.Button(size, text=tr("OK"), command=self._resize)
        self._resizer.pack(side="right")
        ttk.Separator(self).grid(row=4, columnspan=2, sticky="ew", pady=2 * self._gap)
        self.density = self._remembered(self._row(5, tr("Density")), 4, "density", "%")
        self.seed = self._remembered(self._row(6, tr("Seed")), 8, "seed", tr("(optional)"))
        for row, name in enumerate(("random", "clear"), 7):
            button = CommandButton(self, controls, name)
            button.grid(row=row, columnspan=2, sticky="ew", pady=(self._gap, 0))

    def _row(self, row: int, label: str) -> ttk.Frame:
        ttk.Label(self, text=label).grid(row=row, column=0, sticky="w", padx=(0, self._gap))
        frame = ttk.Frame(self)
        frame.grid(row=row, column=1, sticky="ew", pady=self._gap // 2)
        return frame

    def _entry(
        self, row: ttk.Frame, width: int, entered: Callable[[], object], after: str = ""
    ) -> ttk.Entry:
        entry = ttk.Entry(row, width=width + 1)
        entry.pack(side="left")
        entry.bind("<Return>", lambda _: entered())
        entry.bind("<KP_Enter>", lambda _: entered())
        entry.bind("<Escape>", lambda _: self._apply("cancel"))
        if after:
            ttk.Label(row, text=after, style="Muted.TLabel").pack(side="left", padx=self._gap // 2)
        return entry

    def _remembered(self, row: ttk.Frame, width: int, attribute: str, after: str) -> ttk.Entry:
        """A field that the toolbox keeps, so that the menu's command uses it too."""
        entry = self._entry(row, width, lambda: self._controls.run("random"), after)
        entry.insert(0, getattr(self._toolbox, attribute))
        on_typing(entry, partial(setattr, self._toolbox, attribute))
        return entry

    def _apply(self, command: str, *arguments: object) -> None:
        """Accepted or refused, the controls then show what the board really is."""
        self._shown = None
        self._controls.changed()
        self._controls.run(command, *arguments)

    def _resize(self) -> None:
        self._apply("resize", self.width.get(), self.height.get())

    def _toggle_details(self) -> None:
        if not self.ticks:
            self._build_details()
        opening = not self._more.instate(["selected"])
        self._more.state(["selected" if opening else "!selected"])
        set_shown(self._details, opening)
        self._shown = None
        self._controls.take_focus()
        self.refresh()
        self.event_generate("<<Refit>>")

    def _build_details(self) -> None:
        details = self._details
        details.grid(row=1, columnspan=2, sticky="ew", pady=(0, self._gap))

        def ticked() -> None:
            birth, survival = (
                frozenset(n for n, t in enumerate(row) if t.on) for row in self.ticks
            )
            self._apply("set_rule", Rule(birth, survival))

        for count in range(9):
            ttk.Label(details, text=str(count)).grid(
                row=0, column=count + 1, padx=(0, self._gap // 2)
            )
        ttk.Label(details, text=tr("Neighbours"), style="Muted.TLabel").grid(
            row=0, column=0, sticky="w"
        )
        for row, label in enumerate((tr("Birth"), tr("Survival")), 1):
            ttk.Label(details, text=label).grid(row=row, column=0, sticky="w", pady=self._gap // 2)
            self.ticks.append([Tick(details, "", ticked) for _ in range(9)])
            for count, tick in enumerate(self.ticks[-1]):
                tick.grid(row=row, column=count + 1)
        details.columnconfigure(0, weight=1)
        field = ttk.Frame(details)
        field.grid(row=3, columnspan=10, sticky="w", pady=self._gap // 2)
        self.notation = self._entry(
            field, 20, lambda: self._apply("set_rule", Rule.parse(self.notation.get()))
        )
        width = (WIDTH_IN_LINES - 1) * self._controls.style.line
        self.meaning = ttk.Label(details, wraplength=width, style="Muted.TLabel")
        self.meaning.grid(row=4, columnspan=10, sticky="w")

    def refresh(self) -> None:
        board, free = self._activities.current.board, self._controls.commands.enabled("set_rule")
        if (board.rule, board.edges, board.bounds, free) == self._shown:
            return
        self._shown = board.rule, board.edges, board.bounds, free
        choices: list[ttk.Widget] = [self.rule, self.edges, *chain(*self.ticks)]
        for choice in choices:
            choice.state(["!disabled" if free else "disabled"])
        self.rule.show(board.rule, str(board.rule))
        self.edges.show(board.edges)
        sides = map(str, board.bounds[2:]) if board.bounds else iter("∞∞")
        for entry, side in zip((self.width, self.height), sides):
            entry.state(["!disabled"])
            set_text(entry, side)
        for control in (self.width, self.height, self._resizer):
            control.state(["!disabled" if board.bounds and free else "disabled"])
        if self.ticks:
            set_text(self.notation, str(board.rule))
            self.meaning.configure(text=rule_text(board.rule))
            for row, counts in zip(self.ticks, (board.rule.birth, board.rule.survival)):
                for count, tick in enumerate(row):
                    tick.variable.set(count in counts)

"""The tab for the rule, the edges, the size and random fills."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.drawing.toolbox import Toolbox
from jeuvie.i18n import tr
from jeuvie.model.life.rules.rule import PRESETS, PRESETS_BEYOND, Rule
from jeuvie.model.life.wording import EDGE_NAMES
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import DropDown, on_enter, on_typing, set_text
from jeuvie.view.widgets.updating import set_enabled, set_selected, set_shown

if TYPE_CHECKING:
    from jeuvie.view.tabs.rule_details import RuleDetails

_SEED_ROW = 9  # The last, so that nothing moves when it appears.


class BoardTab(ttk.Frame):
    """Shows the settings of the board on screen, and sends each change as a command."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, toolbox: Toolbox
    ) -> None:
        super().__init__(parent)
        self._controls = controls
        self._gap = controls.style.gap
        self._activities = activities
        self._toolbox = toolbox
        self._shown: object = None
        self.columnconfigure(1, weight=1)
        presets: dict[Rule, object] = {rule: name for name, rule in PRESETS.items()}
        presets.update(PRESETS_BEYOND)
        presets[Rule.elementary(30)] = tr("One dimension")
        self.rule = DropDown(self._row(0, tr("Rule")), presets, self._choose)
        self.rule.pack(side="left", fill="x", expand=True)
        self._more = ttk.Button(self.rule.master, text=tr("Details"), command=self._toggle_details)
        self._more.pack(side="right", padx=(self._gap, 0), before=self.rule)
        self.details: RuleDetails | None = None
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
        for row, name in enumerate(("random", "clear"), 7):
            button = CommandButton(self, controls, name)
            button.grid(row=row, columnspan=2, sticky="ew", pady=(self._gap, 0))
        self.seed = self._remembered(self._row(_SEED_ROW, tr("Seed")), 8, "seed", tr("(optional)"))
        self._seed_row = self.grid_slaves(row=_SEED_ROW)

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
        on_enter(entry, entered)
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
        """Run a command. Accepted or refused, the controls then show what the board is."""
        self._shown = None
        self._controls.changed()
        self._controls.run(command, *arguments)

    def _resize(self) -> None:
        self._apply("resize", self.width.get(), self.height.get())

    def _toggle_details(self) -> None:
        self._open_details(not self._more.instate(["selected"]))
        self._shown = None
        self._controls.take_focus()
        self.refresh()

    def _open_details(self, opening: bool) -> None:
        if self.details is None:
            from jeuvie.view.tabs.rule_details import RuleDetails

            self.details = RuleDetails(self, self._controls, self._apply)
            self.details.grid(row=1, columnspan=2, sticky="ew", pady=(0, self._gap))
        set_selected(self._more, opening)
        set_shown(self.details, opening)

    def _choose(self, rule: Rule) -> None:
        """Take a rule from the list. The details open for one that is unlike Life."""
        if not rule.is_life_like:
            self._open_details(True)
        self._apply("choose_rule", rule)

    def _show_seed(self) -> None:
        """It matters once a board has been filled at random, or under a rule that has luck."""
        has_luck = self._activities.current.board.rule.has_chance
        is_needed = bool(self._toolbox.has_filled or self._toolbox.seed or has_luck)
        if is_needed != bool(self.seed.master.winfo_manager()):
            for widget in self._seed_row:
                set_shown(widget, is_needed)
            self.event_generate("<<Refit>>")

    def refresh(self) -> None:
        self._show_seed()
        board = self._activities.current.board
        free = self._controls.commands.enabled("set_rule")
        if (board.rule, board.edges, board.bounds, free) == self._shown:
            return
        self._shown = board.rule, board.edges, board.bounds, free
        for choice in (self.rule, self.edges):
            set_enabled(choice, free)
        self.rule.show(board.rule, board.rule.name)
        self.edges.show(board.edges)
        set_text(self.density, self._toolbox.density)
        sides = ["∞", "∞"]
        if board.bounds:
            sides = [str(board.bounds.width), str(board.bounds.height)]
        for entry, side in zip((self.width, self.height), sides):
            set_text(entry, side)
        for control in (self.width, self.height, self._resizer):
            set_enabled(control, board.bounds and free)
        if self.details:
            self.details.show(board.rule, free)
            self.event_generate("<<Refit>>")

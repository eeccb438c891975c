"""The two lines of the check that are not about one pupil: what is asked, and what is in doubt."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Callable

from jeuvie.classroom.programs.controller.program_review import ProgramReview
from jeuvie.classroom.programs.services.doubts import CHOICES, doubt_text
from jeuvie.i18n import tr
from jeuvie.model.life.rules.rule import PRESETS, PRESETS_BEYOND, Rule
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.fields import DropDown
from jeuvie.view.widgets.style import Style


class AskedLine(ttk.Frame):
    """Chooses the teacher's solution and the rule."""

    def __init__(
        self, parent: tk.Misc, host: Host, review: ProgramReview, changed: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._prompts = host.prompts
        self._review = review
        self._changed = changed
        gap = host.prompts.style.gap
        rules: dict[Rule | None, object] = {None: tr("The exercise's own")}
        rules.update({rule: name for name, rule in PRESETS.items()})
        rules.update(PRESETS_BEYOND.items())
        rules.setdefault(host.app.session.board.rule, tr("That of the board on screen"))
        rules.setdefault(review.rule, tr("Custom rule"))
        self.rule = DropDown(self, rules, self._choose_rule)
        self.rule.show(review.rule)
        self.rule.pack(side="right")
        ttk.Label(self, text=tr("Rule")).pack(side="right", padx=gap)
        ttk.Button(self, text=tr("My own solution…"), command=self._ask_model).pack(side="left")
        self._model = ttk.Label(self)
        self._model.pack(side="left", padx=gap)
        self._forget = ttk.Button(self, text=tr("Without it"), command=partial(self._use, None))
        self._show_model()

    def _choose_rule(self, rule: Rule | None) -> None:
        self._review.rule = rule
        self._changed()

    def _ask_model(self) -> None:
        path = self._prompts.ask_file(tr("Your solution: a Python file or a notebook"))
        if path:
            self._use(str(path))

    def _use(self, model: str | None) -> None:
        self._review.model = model
        self._show_model()
        self._changed()

    def _show_model(self) -> None:
        model = self._review.model
        self._model.configure(text=Path(model).name if model else "")
        if model:
            self._forget.pack(side="left")
        else:
            self._forget.pack_forget()


class DoubtsLine(ttk.Frame):
    """Lists what only the teacher can say of their exercise, and takes their decision on each."""

    def __init__(
        self, parent: tk.Misc, style: Style, review: ProgramReview, decided: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._gap = style.gap
        self._review = review
        self._decided = decided
        self._shown = 0

    def refresh(self) -> None:
        for child in self.winfo_children():
            child.destroy()
        doubts = self._review.doubts
        if not doubts:
            self.configure(height=1)  # An empty frame would keep its last height.
            return
        self._shown = min(self._shown, len(doubts) - 1)
        texts = {}
        for index, (doubt, decision) in enumerate(doubts):
            sign = "✓" if decision else "?"
            texts[index] = f"{sign} {index + 1}/{len(doubts)}  {doubt_text(doubt)}"
        self.doubt = DropDown(self, texts, self._show)
        self.doubt.show(self._shown)
        doubt, decision = doubts[self._shown]
        self.decision = DropDown(self, CHOICES[doubt.cause], self._decide)
        self.decision.show(decision)
        self.doubt.pack(side="left", pady=(self._gap, 0))
        self.decision.pack(side="left", padx=self._gap, pady=(self._gap, 0))

    def _show(self, index: int) -> None:
        self._shown = index
        self.refresh()
        self.doubt.focus_set()

    def _decide(self, decision: str) -> None:
        """Keep it, and go on to the next thing that is not decided."""
        self._review.decide(self._review.doubts[self._shown][0], decision)
        left = [at for at, (_, made) in enumerate(self._review.doubts) if not made]
        if decision and left:
            self._shown = left[0]
        self._decided()

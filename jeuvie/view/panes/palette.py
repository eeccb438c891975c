"""Over a board with several states: the pencil's palette, which is also their key and count."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.drawing.toolbox import Tool, Toolbox
from jeuvie.i18n import tr
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.model.life.rules.states import state_of
from jeuvie.model.life.wording import state_count_text
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import DropDown
from jeuvie.view.widgets.images import swatch
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_selected, set_shown, update

_PER_ROW = 4


class Palette(ttk.Frame):
    """A button for each state of the rule, which gives that state to the pencil."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, toolbox: Toolbox
    ) -> None:
        super().__init__(parent, padding=(controls.style.gap, controls.style.gap // 2))
        self._controls = controls
        self._activities = activities
        self._toolbox = toolbox
        self._built: object = None
        self.buttons: list[ttk.Button] = []
        self.more: DropDown[int] | None = None

    def _build(self, rule: Rule, in_lesson: bool) -> None:
        """Make the buttons. A lesson leaves them less width, and its notes offer their own luck."""
        for child in self.winfo_children():
            child.destroy()
        style = self._controls.style
        choose = partial(self._controls.run, "set_state")
        if rule.has_chance and not in_lesson:
            CommandButton(self, self._controls, "new_luck").pack(side="right")
        if in_lesson:
            needed = 76  # The width of the window, in lines of text.
        elif rule.has_chance:
            needed = 64
        else:
            needed = 0
        is_narrow = self.winfo_toplevel().winfo_width() < needed * style.line
        states = ttk.Frame(self)
        per_row = 2 if is_narrow else _PER_ROW
        states.pack(side="left")
        self._built = (rule, in_lesson)
        self.buttons = []
        self.more = None
        if rule.has_digits:
            labels = [tr("closed"), tr("mine")] if rule.has_mines else "0123456789"
            for state, label in enumerate(labels):
                button = ttk.Button(states, style="Flat.TButton", command=partial(choose, state))
                button.configure(text=label, width=len(label) + 2)
                button.pack(side="left")
                self.buttons.append(button)
            return
        for state in range(rule.states if rule.states <= MAX_NAMED_STATES else 2):
            button = ttk.Button(states, style="Flat.TButton", command=partial(choose, state))
            image = Photo(button, swatch(state_of(rule, state), style.line, style.theme))
            button.configure(image=image, compound="left")
            button.grid(row=state // per_row, column=state % per_row, sticky="w")
            self.buttons.append(button)
        if rule.states > MAX_NAMED_STATES:
            names = {state: state_of(rule, state).label for state in range(2, rule.states)}
            self.more = DropDown(states, names, choose)
            self.more.grid(row=0, column=2, padx=style.gap)

    def refresh(self) -> None:
        activity = self._activities.current
        board = activity.board
        in_lesson = activity.pane == "lesson"
        is_shown = board.rule.has_states and activity.session.board.rule.has_states
        # Digits need no key: they are only there to draw with.
        if board.rule.has_digits and in_lesson:
            is_shown = is_shown and Scope.CELLS in activity.allowed_scopes
        set_shown(self, is_shown)
        if not is_shown:
            return
        if (board.rule, in_lesson) != self._built:
            self._build(board.rule, in_lesson)
        held = self._toolbox.state_for(board.rule) if self._toolbox.tool is Tool.PENCIL else None
        for state, (button, count) in enumerate(zip(self.buttons, board.state_counts)):
            set_selected(button, state == held)
            if board.rule.grows_selection:
                continue
            text = " " + state_count_text(board.rule, state, count)
            # It only ever widens, or the row would shake as the numbers change.
            update(button, text=text, width=min(-len(text), int(button["width"] or 0)))

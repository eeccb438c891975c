"""Writing a rule by filling in sentences, beside a board where it already runs."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Mapping

from jeuvie.controller.commands import Commands
from jeuvie.controller.dialogs.rule_form import (
    AMOUNTS,
    SPARKS,
    VERBS,
    RuleForm,
    SentenceRow,
    StateRow,
)
from jeuvie.controller.dialogs.rule_preview import RulePreview
from jeuvie.controller.timing import Timer, Timers
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import DEFAULT_SIZE
from jeuvie.model.life.rules.sentences import COLOURS, SIDES, SIGNS
from jeuvie.render.board.scene import Scene, cells_in
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import DropDown, on_typing, set_text
from jeuvie.view.widgets.images import swatch
from jeuvie.view.widgets.screen import screen_of
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_enabled, set_shown

_SECONDS_PER_FRAME = 0.15
_NAME_WIDTH, _LINES_FOR_A_SENTENCE = 9, 100
_STATE_CHOICES = {"state", "counted", "becomes", "onto", "leaving", "ground", "spark"}


class _Row(ttk.Frame):
    """Controls side by side, each for one attribute of `values`; and under them, its fault."""

    def __init__(self, parent: tk.Misc, gap: int, values: Any, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self.pack(anchor="w", pady=gap // 4)
        self.values, self._gap, self._changed = values, gap, changed
        self.controls: dict[str, Any] = {}
        self._line = ttk.Frame(self)
        self._line.grid(row=0, sticky="w")
        self.problem = ttk.Label(self, style="Error.TLabel")
        self.problem.grid(row=2, sticky="w")

    def break_line(self) -> None:
        self._line = ttk.Frame(self)
        self._line.grid(row=1, sticky="w", padx=4 * self._gap, pady=self._gap // 4)

    def _place(self, name: str, control: ttk.Widget) -> None:
        control.grid(row=0, column=len(self.controls), padx=(0, self._gap // 2))
        self.controls[name] = control

    def _entered(self, name: str, value: object) -> None:
        setattr(self.values, name, value)
        self._changed()

    def words(self, name: str, text: str) -> None:
        self._place(name, ttk.Label(self._line, text=text))

    def entry(self, name: str, width: int) -> None:
        entry = ttk.Entry(self._line, width=width)
        set_text(entry, getattr(self.values, name))
        on_typing(entry, partial(self._entered, name))
        self._place(name, entry)

    def choice(self, name: str, choices: Mapping[Any, object]) -> None:
        control = DropDown(self._line, choices, partial(self._entered, name))
        control.show(getattr(self.values, name), "?")
        self._place(name, control)

    def button(self, name: str, text: str, action: Callable[[], None], enabled: object) -> None:
        button = ttk.Button(self._line, text=text, style="Flat.TButton", command=action)
        set_enabled(button, enabled)
        self._place(name, button)

    def show(self, names: str, shown: bool) -> None:
        for name in names.split():
            set_shown(self.controls[name], shown)

    def complain(self, problem: Message | None) -> None:
        self.problem.configure(text=str(problem or ""))
        set_shown(self.problem, problem)


class RuleDialog(Dialog):
    def __init__(
        self, prompts: TkPrompts, commands: Commands, timers: Timers, board: Board
    ) -> None:
        super().__init__(prompts.root, prompts.style, tr("Write the rule in sentences…"))
        self.form, self.preview = RuleForm(board.rule), RulePreview(board)
        if self.form.starts_blank:
            blank = tr(
                "Sentences cannot tell the rule {rule}: this is a new one.", rule=board.rule.name
            )
            self.paragraph(blank, "Muted.TLabel", 45)
        gap, top = self.style.gap, ttk.Frame(self.body)
        top.pack(fill="x")
        screen = ttk.Label(top)
        screen.pack(side="right", anchor="n", padx=(2 * gap, 0))
        self._picture = Photo(screen)
        screen.configure(image=self._picture)
        self._states, self._sentences = ttk.Frame(top), ttk.Frame(self.body)
        self._states.pack(side="left", anchor="n")
        self._sentences.pack(fill="x", pady=(gap, 0))
        self.state_rows: list[_Row] = []
        self.sentence_rows: list[_Row] = []
        self._swatches: list[Photo] = []
        self._build()
        self._timer = Timer(timers, self._animate)
        self._animate()
        self.accept_or_cancel(tr("OK"), lambda: commands.run("run_rule", self.form.rule()))
        prompts.protect(self, lambda: self.form.is_changed)
        self.present()

    def _then_rebuild(self, change: Callable[..., None], *arguments: int) -> Callable[[], None]:
        def run() -> None:
            states = len(self.state_rows)
            change(*arguments)
            self._build()
            # The button that was pressed is gone: the focus goes to what was added, or nearby.
            if len(self.state_rows) != states or not self.sentence_rows:
                self.state_rows[-1].controls["name"].focus_set()
            else:
                rows = self.sentence_rows[: max(1, *arguments)] if arguments else self.sentence_rows
                rows[-1].controls["state"].focus_set()

        return run

    def _adder(self, parent: tk.Misc, text: str, add: Callable[[], None], enabled: bool) -> None:
        button = ttk.Button(parent, text=text, command=self._then_rebuild(add))
        set_enabled(button, enabled)
        button.pack(anchor="w", pady=self.style.gap // 2)

    def _build(self) -> None:
        form = self.form
        for child in (*self._states.winfo_children(), *self._sentences.winfo_children()):
            child.destroy()
        ttk.Label(self._states, text=tr("States"), style="Strong.TLabel").pack(anchor="w")
        self.state_rows = [self._state_row(*placed) for placed in enumerate(form.states)]
        self._swatches = [Photo(row) for row in self.state_rows]
        self._adder(self._states, tr("Add a state"), form.add_state, form.can_add_state)
        self.around = _Row(self._states, self.style.gap, form, self._changed)
        self.around.words("label", tr("Neighbours"))
        self.around.choice("neighbours", {4: tr("4, by the sides"), 8: tr("8, corners too")})
        self.around.complain(None)
        self.start_row = self._start_row()
        order = tr("The first sentence that fires decides; otherwise the cell stays as it is.")
        ttk.Label(self._sentences, text=order, style="Strong.TLabel").pack(anchor="w")
        self.sentence_rows = [self._sentence_row(*placed) for placed in enumerate(form.sentences)]
        self._adder(self._sentences, tr("Add a sentence"), form.add_sentence, form.can_add_sentence)
        self._changed()

    def _state_row(self, number: int, values: StateRow) -> _Row:
        row = _Row(self._states, self.style.gap, values, self._changed)
        row.words("swatch", "")
        row.entry("name", 16)
        row.choice("colour", COLOURS)
        row.choice("sign", SIGNS)
        row.entry("share", 4)
        row.words("unit", tr("% at the start"))
        if self.form.can_remove_state(number):
            row.button("remove", tr("Delete"), self._then_rebuild(self.form.remove_state), True)
        return row

    @property
    def _state_choices(self) -> dict[int, str]:
        """They are named by `_changed`."""
        return dict.fromkeys(range(len(self.form.states)), " " * _NAME_WIDTH)

    def _start_row(self) -> _Row:
        row = _Row(self._states, self.style.gap, self.form.start, self._changed)
        row.words("label", tr("Random board"))
        row.choice("ground", self._state_choices)
        row.choice("sparks", SPARKS)
        row.choice("spark", self._state_choices)
        return row

    def _sentence_row(self, index: int, values: SentenceRow) -> _Row:
        form, row = self.form, _Row(self._sentences, self.style.gap, values, self._changed)
        states = self._state_choices
        row.words("subject", tr("{n}. Any cell", n=index + 1))
        row.choice("state", states)
        row.choice("amount", AMOUNTS)
        row.entry("number", 2)
        row.words("and", tr("and"))
        row.entry("second", 2)
        row.words("neighbours", tr("neighbour(s)"))
        row.choice("counted", states)
        if screen_of(self.root).width < _LINES_FOR_A_SENTENCE * self.style.line:
            row.break_line()
        row.choice("verb", VERBS)
        row.choice("becomes", states)
        row.words("to", tr("onto"))
        row.choice("onto", states)
        row.words("behind", tr("leaving"))
        row.choice("leaving", states)
        row.words("with", tr("with chance"))
        row.entry("chance", 5)
        row.words("unit", "%")
        row.button("raise", "↑", self._then_rebuild(form.raise_sentence, index), index)
        row.button("remove", "×", self._then_rebuild(form.remove_sentence, index), True)
        return row

    def _changed(self) -> None:
        form, style = self.form, self.style
        for number, (row, image) in enumerate(zip(self.state_rows, self._swatches)):
            image.configure(data=swatch(row.values.state(), style.line, style.theme))
            row.controls["swatch"].configure(image=image)
            row.show("share unit", number not in (0, form.start.ground))
            row.complain(form.state_problem(number))
        # Numbered while two are alike, since a list knows its choice by its text.
        names = [state.name for state in form.states]
        names = [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names)]
        for row in (self.start_row, *self.sentence_rows):
            for name in _STATE_CHOICES.intersection(row.controls):
                row.controls[name].configure(values=names)
                row.controls[name].show(getattr(row.values, name), "?")
        self.start_row.show("spark", form.start.sparks != "none")
        self.start_row.complain(form.start_problem())
        for index, row in enumerate(self.sentence_rows):
            amount, moves = row.values.amount, row.values.verb != "becomes"
            row.show("counted", amount != "any")
            row.show("number neighbours", amount not in ("any", *SIDES))
            row.show("and second", amount == "between")
            row.show("becomes", not moves)
            row.show("to onto behind leaving", moves)
            row.complain(form.sentence_problem(index) or form.sentence_remark(index))
        self.complain("")
        with suppress(JeuvieError):  # Its row says why; the last rule that made sense runs on.
            self.preview.restart(form.rule())
        if self.winfo_ismapped():
            self.after_idle(self._refit)

    def _refit(self) -> None:
        """It grows downwards, as far as the screen allows, and then scrolls."""
        if self.winfo_exists():
            room = screen_of(self.root).bottom - self.winfo_rooty() - 6 * self.style.line
            self._scrolling.ask_room(room)
            self._scrolling.refit()

    def _animate(self) -> None:
        board, (across, down) = self.preview.board, DEFAULT_SIZE
        larger = min(across / board.extent.width, down / board.extent.height)
        cell = int(self.style.line // 2 * larger)
        cells = cells_in(Scene(board, grid=False), board.extent, cell, 0, 0, 0)
        width, height = board.extent.width * cell, board.extent.height * cell
        self._picture.configure(data=ppm_of(Drawing(width, height, [cells], self.style.theme)))
        self.preview.advance()
        self._timer.start(_SECONDS_PER_FRAME)

    def close(self) -> None:
        self._timer.cancel()
        super().close()

"""Where a pupil ticks a choice, or types a number or a sentence."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.playback.display import Display
from jeuvie.controller.pointer import ARROWS
from jeuvie.i18n import tr
from jeuvie.model.lesson.markup import is_styled
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask
from jeuvie.model.lesson.wording import option_label
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.fields import DropDown, Tick, on_typing, set_text, text_box
from jeuvie.view.widgets.marked_text import MarkedText
from jeuvie.view.widgets.updating import update


class AnswerFields(ttk.Frame):
    """The instruction of a question, and the controls that take its answer."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, answering: Answering, display: Display
    ) -> None:
        super().__init__(parent)
        self._answering = answering
        self._controls = controls
        self._display = display
        self._task = task = answering.question.task
        self._shown: object = None
        is_drawn = task.shape is AnswerShape.BOARD  # Its instruction is the question itself.
        self.how = ttk.Label(self, style="TLabel" if is_drawn else "Muted.TLabel")
        self.how.configure(text=task.instruction(answering.board.rule))
        self.how.pack(fill="x", pady=(0, controls.style.gap // 2))
        self.marked_options: dict[int, MarkedText] = {}  # Those with code or bold, by their index.
        self.ticks = [self._option(index) for index in range(len(task.choices))]
        self.entry: ttk.Entry | tk.Text | None = None
        if task.shape in (AnswerShape.NUMBER, AnswerShape.TEXT):
            self.entry = self._typed_field()
        for control in filter(None, (self.entry, *self.ticks)):
            control.bind("<Button-1>", lambda _: controls.commands.run("touch"))
        self.catalogue: DropDown[Any] | None = None
        if isinstance(task, BoardTask) and task.allows_catalogue:
            self.catalogue = self._catalogue()

    def _option(self, index: int) -> Tick:
        row = ttk.Frame(self)
        row.pack(fill="x", pady=self._controls.style.gap // 3)
        given = self._answering.value
        is_on = isinstance(given, tuple) and index in given
        words = self._answering.question.options[index]
        tick = Tick(row, words, partial(self._ticked, index), is_on)
        look = "Answer.TCheckbutton" if self._task.takes_several else "One.Answer.TCheckbutton"
        tick.configure(style=look)
        if is_styled(self._task.choices[index]):
            tick.configure(text=option_label(index))
            tick.pack(side="left", anchor="n")
            self.marked_options[index] = self._marked_option(row, tick)
        else:
            tick.pack(fill="x")
        self._confirm_on_enter(tick)
        for key, way in ARROWS.items():
            tick.bind(f"<{key}>", partial(self._focus_on, index + sum(way)))
        return tick

    def _marked_option(self, row: ttk.Frame, tick: Tick) -> MarkedText:
        """A tick's own label has one font, so these words stand beside it. A click ticks it."""
        marked = MarkedText(row, self._controls.style)
        marked.pack(side="left")

        def clicked(_: object) -> None:
            if not marked.has_selection:
                self._controls.commands.run("touch")
                tick.focus_set()
                tick.invoke()

        marked.words.configure(cursor="arrow")
        marked.words.bind("<ButtonRelease-1>", clicked, add=True)
        return marked

    def _typed_field(self) -> ttk.Entry | tk.Text:
        field: ttk.Entry | tk.Text
        if self._task.shape is AnswerShape.TEXT:
            field = text_box(self, self._controls.style, 3, width=10)
            field.pack(fill="x")
        else:
            field = ttk.Entry(self, width=12)
            field.pack(anchor="w")
            self._confirm_on_enter(field)
        set_text(field, self._task.value_text(self._answering.value))
        on_typing(field, partial(self._controls.commands.run, "enter"))
        return field

    def _catalogue(self) -> DropDown[Any]:
        from jeuvie.content.patterns import CATALOGUE  # Late: few questions offer it.

        names: dict[object, object] = {None: tr("Patterns")}
        names.update({entry: entry.name for entry in CATALOGUE})
        catalogue = DropDown(self, names, self._pick)
        catalogue.pack(anchor="w")
        return catalogue

    def _confirm_on_enter(self, control: tk.Misc) -> None:
        """Enter confirms. The press goes on to the window, which watches for held keys."""
        for key in ("<Return>", "<KP_Enter>"):
            control.bind(key, lambda _: self._controls.commands.run("confirm"))

    def _pick(self, classic: object) -> None:
        if classic:
            self._controls.run("pick_classic", classic)

    def _focus_on(self, index: int, _: object) -> None:
        index %= len(self.ticks)
        self.ticks[index].focus_set()
        if not self._task.takes_several:
            self._ticked(index)

    def _ticked(self, index: int) -> None:
        if not self._task.takes_several:
            for other, tick in enumerate(self.ticks):
                tick.variable.set(other == index)
        self._controls.commands.run("enter", tuple(n for n, t in enumerate(self.ticks) if t.on))

    def refresh(self) -> None:
        locked = self._answering.is_locked
        projecting = self._display.projecting
        if (locked, projecting) != self._shown:
            self._shown = locked, projecting
            for control in filter(None, (self.entry, *self.ticks)):
                control["state"] = "disabled" if locked else "normal"
            if isinstance(self.entry, ttk.Entry):  # A new try is typed over the last.
                self.entry.selection_range(0, "end")
            elif self.entry:
                theme = self._controls.style.theme
                self.entry.configure(background=theme.panel if locked else theme.dead)
            self._controls.first_control = None if locked else self._first_control(projecting)
            self._controls.take_focus()

    def _first_control(self, projecting: bool) -> tk.Misc | None:
        if self.ticks:
            return self.ticks[0]
        return None if projecting else self.entry  # A remote's third button would type in it.

    def fit(self, width: int, scale: float) -> None:
        style = self._controls.style
        update(self.how, wraplength=width, font=style.font(max(1, scale * 0.85)))
        if self.entry:
            update(self.entry, font=style.font(scale))
        if self.ticks:
            wraps = width - 2 * style.line
            ttk.Style(self).configure(
                "Answer.TCheckbutton", font=style.font(scale), wraplength=wraps
            )
        beside_the_tick = width - style.line - round(2 * scale * style.line)
        for index, marked in self.marked_options.items():
            marked.show(self._task.choices[index], beside_the_tick, scale)

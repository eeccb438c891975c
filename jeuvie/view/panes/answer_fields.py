"""Where a pupil ticks a choice, or types a number or a sentence."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.lesson.stages import Stage
from jeuvie.controller.playback.display import Display
from jeuvie.controller.pointer import ARROWS
from jeuvie.i18n import tr
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.fields import DropDown, Tick, on_typing, set_text, text_box
from jeuvie.view.widgets.updating import update


class AnswerFields(ttk.Frame):
    """The instruction of a question, and the controls that take its answer."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, answering: Answering, display: Display
    ) -> None:
        super().__init__(parent)
        self._answering = answering
        self._controls = controls
        self._task = task = answering.question.task
        run = controls.commands.run
        self.ticks: list[Tick] = []
        self.entry: ttk.Entry | tk.Text | None = None
        value = answering.value
        gap = controls.style.gap
        how = task.instruction(answering.board.rule)
        keys = {
            AnswerShape.BOARD: tr("(Keys: Shift + arrows and Enter, then Ctrl + Enter.)"),
            AnswerShape.OPTIONS: tr("(Keys: arrows and Space, then Enter.)"),
        }
        if answering.question.stage is not Stage.IN_A_TEST:
            keys[AnswerShape.TEXT] = tr("(Ctrl + Enter confirms it.)")
        self._instruction = how
        self._keys = keys.get(task.shape, "")
        self.how = ttk.Label(self, style="Muted.TLabel")
        self.how.pack(fill="x", pady=(0, gap // 2))
        for index, option in enumerate(answering.question.options):
            tick = Tick(
                self,
                option,
                partial(self._ticked, index),
                isinstance(value, tuple) and index in value,
            )
            tick.configure(
                style="Answer.TCheckbutton" if task.takes_several else "One.Answer.TCheckbutton"
            )
            tick.pack(fill="x", pady=gap // 3)
            self._confirm_on_enter(tick)
            for key, way in ARROWS.items():
                tick.bind(f"<{key}>", partial(self._focus_on, index + sum(way)))
            self.ticks.append(tick)
        if task.shape in (AnswerShape.NUMBER, AnswerShape.TEXT):
            is_text = task.shape is AnswerShape.TEXT
            self.entry = (
                text_box(self, controls.style, 3, width=10)
                if is_text
                else ttk.Entry(self, width=12)
            )
            self.entry.pack(anchor="w", fill="x" if is_text else "none")
            set_text(self.entry, task.value_text(value))
            on_typing(self.entry, partial(run, "enter"))
            if not is_text:
                self._confirm_on_enter(self.entry)
        for control in filter(None, (self.entry, *self.ticks)):
            control.bind("<Button-1>", lambda _: run("touch"))
        self.catalogue: DropDown[Any] | None = None
        if isinstance(task, BoardTask) and task.allows_catalogue:
            from jeuvie.content.patterns import CATALOGUE

            names: dict[object, object] = {
                None: tr("Patterns"),
                **{entry: entry.name for entry in CATALOGUE},
            }
            self.catalogue = DropDown(self, names, self._pick)
            self.catalogue.pack(anchor="w")
        self._display = display
        self._shown: object = None

    def _confirm_on_enter(self, control: tk.Misc) -> None:
        """The press goes on to the window, which must know of it to tell a held key."""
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
        for other, tick in enumerate(self.ticks):
            tick.variable.set(tick.on if self._task.takes_several else other == index)
        self._controls.commands.run("enter", tuple(n for n, t in enumerate(self.ticks) if t.on))

    def refresh(self) -> None:
        locked, projecting = self._answering.is_locked, self._display.projecting
        if (locked, projecting) != self._shown:
            self._shown = locked, projecting
            for control in filter(None, (self.entry, *self.ticks)):
                control["state"] = "disabled" if locked else "normal"
            keys = "" if locked or projecting else self._keys
            self.how.configure(text=f"{self._instruction} {keys}".strip())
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

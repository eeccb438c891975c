"""Where a pupil ticks a choice, or types a number or a sentence."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import font, ttk

from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.pointer import ARROWS
from jeuvie.model.lesson.task import Choose, GiveNumber, Write
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.fields import Tick, on_enter, on_typing, set_text


class AnswerFields(ttk.Frame):
    def __init__(self, parent: tk.Misc, controls: Controls, question: Answering) -> None:
        super().__init__(parent)
        self.question, self._controls = question, controls
        self.ticks: list[Tick] = []
        self.entry: ttk.Entry | None = None
        task, value = question.question.task, question.value
        if isinstance(task, Choose):
            self._single = len(task.right) == 1
            look = "One.Answer.TCheckbutton" if self._single else "Answer.TCheckbutton"
            for index, option in enumerate(task.options):
                ticked = isinstance(value, tuple) and index in value
                self.ticks.append(Tick(self, option, partial(self._ticked, index), ticked))
                self.ticks[-1].configure(style=look)
                on_enter(self.ticks[-1], partial(controls.commands.run, "next"))
                for key, way in ARROWS.items():
                    self.ticks[-1].bind(f"<{key}>", partial(self._focus_on, index + sum(way)))
        elif isinstance(task, (GiveNumber, Write)):
            self.entry = controls.answer_entry = ttk.Entry(self, width=12)
            self.entry.pack(anchor="w", fill="x" if isinstance(task, Write) else "none")
            set_text(self.entry, str(value))
            on_typing(self.entry, partial(controls.commands.run, "enter"))
            on_enter(self.entry, partial(controls.run, "next"))
        if self.ticks or self.entry:
            if controls.take_focus():
                (self.entry or self.ticks[0]).focus_set()
            self.grid(row=1, sticky="ew", pady=controls.style.gap // 2)

    def _focus_on(self, index: int, _: object) -> None:
        self.ticks[index % len(self.ticks)].focus_set()

    def _ticked(self, index: int) -> None:
        for other, tick in enumerate(self.ticks):
            tick.variable.set(tick.on and (other == index or not self._single))
        self._controls.commands.run("enter", tuple(n for n, t in enumerate(self.ticks) if t.on))

    def fit(self, width: int, scale: float) -> int:
        """In as many columns as fit. Returns the height taken."""
        style = self._controls.style
        if self.entry:
            self.entry.configure(font=style.font(scale))
            return self.entry.winfo_reqheight() + style.gap
        if not self.ticks:
            return 0
        ttk.Style(self).configure(
            "Answer.TCheckbutton", font=style.font(scale), wraplength=width - 2 * style.line
        )
        letters = font.Font(self, font=style.font(scale))
        widths = [letters.measure(tick["text"]) + 3 * style.line for tick in self.ticks]
        columns = max(1, width // max(widths))
        for index, tick in enumerate(self.ticks):
            tick.grid(
                row=index // columns, column=index % columns, sticky="w", padx=(0, style.line)
            )
        rows = -(-len(widths) // columns) + sum(each // width for each in widths)
        return rows * (max(style.line, letters.metrics("linespace")) + 4) + style.gap

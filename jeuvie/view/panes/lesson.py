"""Beside the board, in a lesson: large text, the question, and one highlighted button."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.activity import Activity, Banner
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.summary import Summary, SummaryLine
from jeuvie.controller.app import App
from jeuvie.render.drawing.lettering import unbroken
from jeuvie.view.panes.answer_fields import AnswerFields
from jeuvie.view.panes.summary_table import SummaryTable
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.haste import Haste
from jeuvie.view.widgets.scrolling import Scrolling
from jeuvie.view.widgets.updating import set_shown, update

_SCALES = (2.2, 1.9, 1.7, 1.5, 1.35, 1.2, 1.1, 1)
_WITH_ICONS = ("pencil", "eraser", "select", "why", "undo")


class LessonPane(ttk.Frame):
    """The words of a note, a question or the summary, over their buttons."""

    def __init__(self, parent: tk.Misc, controls: Controls, app: App) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, gap))
        self.pack_propagate(False)
        self._controls, self._activities, self._display = controls, app.activities, app.display
        self._tools, self._others, self._main = (ttk.Frame(self) for _ in range(3))
        self.scrolling = Scrolling(self, controls.style)
        for bar in (self._main, self._others, self._tools):
            bar.pack(side="bottom", fill="x")
        self.scrolling.pack(fill="both", expand=True)
        self.scrolling.lower()  # Tab goes from the question to its buttons.
        self._words = words = self.scrolling.content
        words.columnconfigure(0, weight=1)
        self.title, self.text, self.detail, self.more = (ttk.Label(words) for _ in range(4))
        for row, label in ((0, self.title), (1, self.text), (3, self.detail), (4, self.more)):
            label.grid(row=row, sticky="w", pady=(0, gap))
        self.fields: AnswerFields | None = None
        self.table: SummaryTable | None = None
        self._listed: object = None
        self._haste = Haste()
        self._activity: object = None
        self._offered: object = None
        self._fitted: object = None
        self.bind("<Configure>", lambda _: controls.changed())

    def refresh(self) -> None:
        activity, controls = self._activities.current, self._controls
        banner = activity.banner()
        if activity is not self._activity:
            self._activity = activity
            self._show_fields(activity)
        if self.fields:
            self.fields.refresh()
        lines = activity.lines if isinstance(activity, Summary) else []
        if (lines, self.winfo_width()) != self._listed:
            self._listed = lines, self.winfo_width()
            self._show_table(lines)
        # What is not for this user, such as keeping a try in a pupil's copy, is not shown.
        names = [
            n for n in banner.commands if n in ("back", "next") or controls.commands.enabled(n)
        ]
        if (names, banner.tools, banner.labels, self.winfo_width()) != self._offered:
            self._offered = names, banner.tools, banner.labels, self.winfo_width()
            self._show_buttons(names, banner)
        state = banner, activity, self.winfo_width(), self.winfo_height(), self._display.projecting
        if state != self._fitted:
            self._fitted = state
            self._fit(banner)

    def _show_fields(self, activity: Activity) -> None:
        if self.fields:
            self.fields.destroy()
        self.fields = None
        self._controls.first_control = None
        if isinstance(activity, Answering):
            self.fields = AnswerFields(self._words, self._controls, activity, self._display)
            self.fields.grid(row=2, sticky="ew", pady=(0, self._controls.style.gap))
        self._controls.take_focus()

    def _show_table(self, lines: list[SummaryLine]) -> None:
        if self.table:
            self.table.destroy()
        self.table = None
        if lines:
            self.table = SummaryTable(self._words, self._controls, lines, self.winfo_width())
            self.table.grid(row=5, sticky="ew")
            self.scrolling.refit()

    def _button(
        self, bar: ttk.Frame, name: str, look: str = "TButton", text: str | None = None
    ) -> CommandButton:
        """A button that the second half of a double click cannot press, where that matters."""

        def clicked(event: tk.Event[Any]) -> str | None:
            is_hasty = self._haste.is_hasty_click(event)
            return "break" if is_hasty and name in self._activities.current.deliberate else None

        button = CommandButton(bar, self._controls, name, look, text)
        button.bind("<Button-1>", clicked)
        return button

    def _show_buttons(self, names: list[str], banner: Banner) -> None:
        controls, gap, labels = self._controls, self._controls.style.gap, dict(banner.labels)
        had_focus = str(self.tk.call("focus")).startswith((str(self._main), str(self._others)))
        for bar in (self._main, self._others, self._tools):
            for old in bar.winfo_children():
                old.destroy()
            bar.configure(height=1)  # An emptied frame would keep its size.
        tools = [
            CommandButton(
                self._tools,
                controls,
                n,
                "Flat.TButton" if n in _WITH_ICONS else "TButton",
                None,
                n in _WITH_ICONS,
            )
            for n in banner.tools
        ]
        others = [
            self._button(self._others, n, text=labels.get(n)) for n in names[:-1] if n != "back"
        ]
        for buttons in (tools, others):
            self._flow(buttons)
        if "back" in names[:-1]:
            self._button(self._main, "back").pack(side="left", padx=(0, gap), ipady=gap // 2)
        for name in names[-1:]:
            main = self._button(self._main, name, "Accent.TButton", labels.get(name))
            main.pack(side="left", fill="x", expand=True, ipady=gap // 2)
        if had_focus:
            controls.take_focus()

    def _flow(self, buttons: list[CommandButton]) -> None:
        """In as many rows as they need."""
        gap, row, left = self._controls.style.gap, None, 0
        for button in buttons:
            if row is None or button.winfo_reqwidth() > left:
                row, left = ttk.Frame(button.master), self.winfo_width() - 4 * gap
                row.pack(fill="x", pady=(0, gap // 2))
                row.lower()
            button.pack(in_=row, side="left", padx=(0, gap // 2))
            left -= button.winfo_reqwidth() + gap // 2

    def _fit(self, banner: Banner) -> None:
        """The largest letters that fit. Past the smallest, it scrolls."""
        style = self._controls.style
        width = max(8 * style.line, min(self.winfo_width() - 7 * style.gap, 60 * style.line))
        for label, text in (
            (self.title, banner.title),
            (self.text, banner.text),
            (self.detail, banner.detail),
            (self.more, banner.more),
        ):
            update(label, text=unbroken(text), wraplength=width)
            set_shown(label, text)
        update(self.detail, style="Muted.TLabel" if banner.is_hint else "TLabel")
        largest = _SCALES[0] if self._display.projecting else 1.5
        for scale in (scale for scale in _SCALES if scale <= largest):
            smaller = max(1, scale * 0.85)
            update(self.title, font=style.font(smaller, "bold"))
            update(self.text, font=style.font(scale))
            update(self.detail, font=style.font(smaller, "normal" if banner.is_hint else "bold"))
            update(self.more, font=style.font(smaller))
            if self.fields:
                self.fields.fit(width, smaller)
            self.update_idletasks()
            if self.table or self._words.winfo_reqheight() <= self.scrolling.winfo_height():
                break
        self.scrolling.fit()

"""Beside the board, in a lesson: large text, the question, and one highlighted button."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.activity import Activity, Banner
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.summary import Summary, SummaryLine
from jeuvie.controller.app import App
from jeuvie.text import unbroken
from jeuvie.view.panes.answer_fields import AnswerFields
from jeuvie.view.panes.summary_table import SummaryTable
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.haste import Haste
from jeuvie.view.widgets.marked_text import MarkedText
from jeuvie.view.widgets.scrolling import Scrolling
from jeuvie.view.widgets.updating import set_shown, update

_SCALES = (2.2, 1.9, 1.7, 1.5, 1.35, 1.2, 1.1, 1)
_LARGEST_AT_A_DESK = 1.5
_WITH_ICONS = ("pencil", "eraser", "select", "why", "undo")


class LessonPane(ttk.Frame):
    """The words of a note, a question or the summary, over their buttons."""

    def __init__(self, parent: tk.Misc, controls: Controls, app: App) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, gap))
        self.pack_propagate(False)
        self._controls = controls
        self._activities = app.activities
        self._display = app.display
        self._tools = ttk.Frame(self)
        self._others = ttk.Frame(self)
        self._main = ttk.Frame(self)
        self.scrolling = Scrolling(self, controls.style)
        for bar in (self._main, self._others, self._tools):
            bar.pack(side="bottom", fill="x")
        self.scrolling.pack(fill="both", expand=True)
        self.scrolling.lower()  # Tab goes from the question to its buttons.
        self._words = words = self.scrolling.content
        words.columnconfigure(0, weight=1)
        self.title = ttk.Label(words)
        self.text = MarkedText(words, controls.style)
        self.detail = ttk.Label(words)
        self.more = MarkedText(words, controls.style)
        for row, label in ((0, self.title), (1, self.text), (3, self.detail), (4, self.more)):
            label.grid(row=row, sticky="w", pady=(0, gap))
        self.fields: AnswerFields | None = None
        self.table: SummaryTable | None = None
        self.curves: tk.Canvas | None = None
        self._plotted: object = None
        self._listed: object = None
        self._haste = Haste()
        self._activity: object = None
        self._offered: object = None
        self._fitted: object = None
        self.bind("<Configure>", lambda _: controls.changed())

    def refresh(self) -> None:
        activity = self._activities.current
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
        names = [name for name in banner.commands if self._is_offered(name)]
        if (names, banner.tools, banner.labels, self.winfo_width()) != self._offered:
            self._offered = names, banner.tools, banner.labels, self.winfo_width()
            self._show_buttons(names, banner)
        state = banner, activity, self.winfo_width(), self.winfo_height(), self._display.projecting
        if state != self._fitted:
            self._fitted = state
            self._fit(banner)

    def _is_offered(self, command: str) -> bool:
        """What is not for this user, such as keeping a try in a pupil's copy, has no button."""
        return command in ("back", "next") or self._controls.commands.enabled(command)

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
            self.table.grid(row=6, sticky="ew")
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
        gap = self._controls.style.gap
        labels = dict(banner.labels)
        had_focus = str(self.tk.call("focus")).startswith((str(self._main), str(self._others)))
        for bar in (self._main, self._others, self._tools):
            for old in bar.winfo_children():
                old.destroy()
            bar.configure(height=1)  # An emptied frame would keep its size.
        self._flow([self._tool_button(name) for name in banner.tools])
        others = [name for name in names[:-1] if name != "back"]
        self._flow([self._button(self._others, name, text=labels.get(name)) for name in others])
        if "back" in names[:-1]:
            self._button(self._main, "back").pack(side="left", padx=(0, gap), ipady=gap // 2)
        if names:
            main = self._button(self._main, names[-1], "Accent.TButton", labels.get(names[-1]))
            main.pack(side="left", fill="x", expand=True, ipady=gap // 2)
        if had_focus:
            self._controls.take_focus()

    def _tool_button(self, name: str) -> CommandButton:
        if name in _WITH_ICONS:
            return CommandButton(self._tools, self._controls, name, "Flat.TButton", icon=True)
        return CommandButton(self._tools, self._controls, name)

    def _flow(self, buttons: list[CommandButton]) -> None:
        """Lay the buttons out in as many rows as they need."""
        gap = self._controls.style.gap
        row = None
        room = 0
        for button in buttons:
            if row is None or button.winfo_reqwidth() > room:
                room = self.winfo_width() - 4 * gap
                row = ttk.Frame(button.master)
                row.pack(fill="x", pady=(0, gap // 2))
                row.lower()
            button.pack(in_=row, side="left", padx=(0, gap // 2))
            room -= button.winfo_reqwidth() + gap // 2

    def _fit(self, banner: Banner) -> None:
        """Show the words in the largest letters that fit. Past the smallest, the pane scrolls."""
        style = self._controls.style
        width = max(8 * style.line, min(self.winfo_width() - 7 * style.gap, 60 * style.line))
        update(self.title, text=unbroken(banner.title), wraplength=width)
        update(self.detail, text=unbroken(banner.detail), wraplength=width)
        update(self.detail, style="Muted.TLabel" if banner.is_hint else "TLabel")
        set_shown(self.title, banner.title)
        set_shown(self.text, banner.text)
        set_shown(self.detail, banner.detail)
        set_shown(self.more, banner.more)
        if (banner.curves, width) != self._plotted:
            self._plotted = banner.curves, width
            self._show_curves(banner, width)
        largest = _SCALES[0] if self._display.projecting else _LARGEST_AT_A_DESK
        for scale in (scale for scale in _SCALES if scale <= largest):
            self._set_letters(banner, width, scale)
            self.update_idletasks()
            if self.table or self._words.winfo_reqheight() <= self.scrolling.winfo_height():
                break
        self.scrolling.fit()

    def _show_curves(self, banner: Banner, width: int) -> None:
        if self.curves:
            self.curves.destroy()
        self.curves = None
        if banner.curves:
            from jeuvie.view.panes.curves import curves_canvas  # Late: few notes have curves.

            style = self._controls.style
            self.curves = curves_canvas(self._words, style, banner.curves, width)
            self.curves.grid(row=5, sticky="w", pady=(0, style.gap))

    def _set_letters(self, banner: Banner, width: int, scale: float) -> None:
        style = self._controls.style
        smaller = max(1, scale * 0.85)
        update(self.title, font=style.font(smaller, "bold"))
        self.text.show(banner.text, width, scale)
        update(self.detail, font=style.font(smaller, "normal" if banner.is_hint else "bold"))
        self.more.show(banner.more, width, smaller)
        if self.fields:
            self.fields.fit(width, smaller)

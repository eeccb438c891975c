"""The top of the window: the three modes, and what goes with the one that we are in."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from jeuvie.controller.app import App
from jeuvie.controller.session import Mode
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.view.panes.menus import Menu
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import DropDown


class ModeBar(ttk.Frame):
    """Explore, Lessons and Prepare, then the buttons of the current one."""

    def __init__(self, parent: tk.Misc, controls: Controls, app: App) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(gap, gap // 2))
        self._controls = controls
        self._app = app
        for name in ("explore", "gallery", "prepare"):
            CommandButton(self, controls, name, "Place.TButton").pack(side="left")
        self._own = ttk.Frame(self)
        self._own.pack(side="left", fill="both", expand=True, padx=(2 * gap, 0))
        self._shown: object = None
        self.chapters: DropDown[int] | None = None

    def refresh(self) -> None:
        session = self._app.session
        attempt = self._app.activities.attempt
        shown = session.mode, attempt, attempt and attempt.is_open_test
        if shown != self._shown:
            self._shown = shown
            self.chapters = None
            for old in self._own.winfo_children():
                old.destroy()
            if session.mode is Mode.PREPARE:
                self._buttons("present", *self._commands_of("prepare"))
                self._programs()
            elif attempt:
                self._for_lesson(attempt.lesson)
            else:
                self._sentence(session.mode)
        if self.chapters and self.chapters.value != session.document.state.chapter:
            self.chapters.show(session.document.state.chapter)

    def _sentence(self, mode: Mode) -> None:
        if mode is Mode.EXPLORE:
            text = tr("The Game of Life: each cell lives or dies by its number of neighbours.")
        else:
            text = tr("Choose a lesson.")
        ttk.Label(self._own, text=text, style="Muted.TLabel", width=1).pack(
            fill="both", expand=True
        )

    def _commands_of(self, bar: str) -> list[str]:
        table = self._controls.commands.table
        return [name for name, command in table.items() if command.bar == bar]

    def _buttons(self, *names: str, side: Any = "left") -> None:
        for name in names:
            CommandButton(self._own, self._controls, name).pack(
                side=side, padx=self._controls.style.gap // 3
            )

    def _programs(self) -> None:
        button = ttk.Button(self._own, text=tr("Pupils' programs…"))
        self.programs = Menu(button, self._controls, partial(self._commands_of, "programs"))
        button.configure(command=partial(self.programs.drop_from, button))
        button.pack(side="left", padx=self._controls.style.gap // 3)

    def _for_lesson(self, lesson: Lesson) -> None:
        commands = self._controls.commands
        self._buttons(
            *filter(commands.enabled, ("leave_test", "edit_lesson", "project", "summary")),
            side="right",
        )
        if len(lesson.chapters) > 1:
            titles = {n: excerpt(lesson.heading_of(n), 40) for n in range(len(lesson.chapters))}
            self.chapters = DropDown(
                self._own, titles, lambda n: self._controls.run("go_to_place", Place(n))
            )
            self.chapters.pack(side="left")

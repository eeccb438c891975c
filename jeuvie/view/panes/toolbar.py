"""The top of the window: the tools, and the strip that says where in the lesson we are."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.playback.display import Display
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.updating import set_shown, update

_TOOLS = ("pencil", "eraser", "select", "wand", "why")


class Toolbar(ttk.Frame):
    """The row of buttons over the board: tools on the left, undo and files on the right."""

    def __init__(self, parent: tk.Misc, controls: Controls) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(gap, gap // 2))
        self._buttons: list[CommandButton] = []
        groups: list[tuple[Any, tuple[str, ...]]] = [
            ("left", _TOOLS),
            ("right", ("open", "save", "export")),
            ("right", ("undo", "redo")),
        ]
        for side, names in groups:
            group = ttk.Frame(self)
            group.pack(side=side, padx=(0, 2 * gap) if "undo" in names else 0)
            for name in names:
                text = controls.commands.table[name].label.rstrip("…")
                self._buttons.append(
                    CommandButton(group, controls, name, "Flat.TButton", text, True)
                )
                self._buttons[-1].pack(side="left")
        self._widths: tuple[int, int] | None = None
        self.bind("<Configure>", lambda event: self._fit(event.width))

    def _fit(self, width: int) -> None:
        """Short of room, the icons go; shorter still, the words of the right-hand buttons."""
        if self._widths is None:
            icons = sum(int(self.tk.call("image", "width", b["image"][0])) for b in self._buttons)
            self._widths = self.winfo_reqwidth(), self.winfo_reqwidth() - icons
        with_icons, without_icons = self._widths
        for button in self._buttons:
            if width >= with_icons:
                update(button, compound="left")
            elif width >= without_icons or button.name in _TOOLS:
                update(button, compound="text")
            else:
                update(button, compound="image")


class Heading(ttk.Frame):
    """Says where in the lesson we are. On the projector it also stands in for the status bar."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, display: Display
    ) -> None:
        super().__init__(parent)
        self._controls = controls
        self._activities = activities
        self._display = display
        gap = controls.style.gap
        self.title = ttk.Label(self, width=1, padding=(2 * gap, gap // 2))
        self.title.grid(row=0, column=0, sticky="nsew")
        self.title.bind(
            "<Configure>", lambda event: update(self.title, wraplength=event.width - 4 * gap)
        )
        self.columnconfigure(0, weight=1)
        self._extras: ttk.Frame | None = None
        self.pupil: CommandButton | None = None

    def _build_extras(self) -> ttk.Frame:
        style = self._controls.style
        extras = ttk.Frame(self)
        extras.grid(row=0, column=1, padx=style.gap)
        self.counter = ttk.Label(extras, font=style.font(1.8))
        self.counter.pack(side="left", padx=style.gap)
        CommandButton(extras, self._controls, "project", "Flat.TButton", tr("Leave")).pack(
            side="left"
        )
        return extras

    def refresh(self) -> None:
        activity = self._activities.current
        projecting = self._display.projecting
        title = " ".join(activity.banner().heading.split())
        set_shown(self, title or projecting)
        font = self._controls.style.font(1.8 if projecting else 1.2, "bold")
        update(
            self.title,
            text=title,
            font=font,
            style="Aside.TLabel" if activity.is_aside else "TLabel",
        )
        if projecting:
            self._extras = self._extras or self._build_extras()
            update(self.counter, text=activity.status(brief=True) if activity.shows_board else "")
        if self._extras:
            set_shown(self._extras, projecting)
        self._show_pupil()

    def _show_pupil(self) -> None:
        """Work belongs to one pupil, whose name is on screen."""
        attempt = self._activities.attempt
        if attempt is None or not attempt.lesson.tasks or self._display.projecting:
            if self.pupil:
                set_shown(self.pupil, False)
            return
        if self.pupil is None:
            self.pupil = CommandButton(self, self._controls, "name")
            self.pupil.grid(row=0, column=2, padx=self._controls.style.gap * 4 // 3)
        name = excerpt(attempt.work.pupil, 30) or tr("Your name…")
        update(self.pupil, text=name if attempt.counts else tr("These answers are not kept"))
        set_shown(self.pupil, True)

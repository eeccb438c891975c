"""The top of the window: the tools, and the strip that says where in the lesson we are."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.playback.display import Display
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.updating import set_shown, update

_TOOLS = ("pencil", "eraser", "select", "wand", "why")
# How the tools and the other buttons are shown, from the widest way to the narrowest.
_LOOKS = (("left", "left"), ("text", "text"), ("left", "image"), ("text", "image"))


class Toolbar(ttk.Frame):
    """The row of buttons over the board: tools on the left, undo and files on the right."""

    def __init__(self, parent: tk.Misc, controls: Controls, activities: Activities) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(gap, gap // 2))
        self._controls = controls
        self._activities = activities
        self._buttons: dict[str, CommandButton] = {}
        self._group(_TOOLS).pack(side="left")
        self._group(("open", "save", "export")).pack(side="right")
        self._group(("undo", "redo")).pack(side="right", padx=gap)
        self._zoom().pack(side="right", padx=gap)
        set_shown(self._buttons["wand"], False)
        self._fitted: object = None
        self.bind("<Configure>", lambda _: self._fit())

    def _group(self, names: tuple[str, ...]) -> ttk.Frame:
        group = ttk.Frame(self)
        for column, name in enumerate(names):
            text = self._controls.commands.named(name).label.rstrip("…")
            button = CommandButton(group, self._controls, name, "Flat.TButton", text, icon=True)
            button.grid(row=0, column=column)
            self._buttons[name] = button
        return group

    def _zoom(self) -> ttk.Frame:
        group = ttk.Frame(self)
        ttk.Label(group, text=tr("Zoom")).pack(side="left", padx=self._controls.style.gap // 2)
        for name, sign in (("zoom_out", "−"), ("zoom_in", "+")):
            button = CommandButton(group, self._controls, name, text=sign)
            button.configure(width=2)
            button.pack(side="left", padx=1)
        return group

    def refresh(self) -> None:
        """The wand is offered to whoever is selecting, and on a table of digits."""
        current = self._activities.current
        is_selecting = current.toolbox.tool in (Tool.SELECT, Tool.WAND)
        set_shown(self._buttons["wand"], is_selecting or current.board.rule.has_digits)
        self._fit()

    def _fit(self) -> None:
        """Take the fullest look that fits: the icons go first, and the tools keep their words."""
        width = self.winfo_width()
        shown = [button for button in self._buttons.values() if button.winfo_manager()]
        if width <= 1 or (width, shown) == self._fitted:
            return
        self._fitted = width, shown
        room = width - self._fixed_width
        for of_tools, of_others in _LOOKS:
            for name, button in self._buttons.items():
                update(button, compound=of_tools if name in _TOOLS else of_others)
            if sum(button.winfo_reqwidth() for button in shown) <= room:
                return

    @property
    def _fixed_width(self) -> int:
        """That of the zoom and the margins."""
        zoom = self.winfo_children()[-1]
        return zoom.winfo_reqwidth() + 6 * self._controls.style.gap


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

"""The bottom of the window: play controls, timeline, speed, and the status line."""

from __future__ import annotations

import tkinter as tk
from tkinter import font, ttk
from typing import TYPE_CHECKING

from jeuvie.controller.player import SPEEDS
from jeuvie.controller.presenter import position_of, saving_of, speed_of, status_of
from jeuvie.i18n import tr
from jeuvie.view.buttons import CommandButton
from jeuvie.view.timeline import Timeline
from jeuvie.view.widgets import update

if TYPE_CHECKING:
    from jeuvie.view.window import Window


class Transport(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window) -> None:
        style, gap = window.style, window.style.gap
        super().__init__(parent, padding=(2 * gap, gap // 2))
        self._app = window.app
        self._buttons = [
            CommandButton(self, window, name, "TButton", "", icon=True)
            for name in ("to_start", "step_back", "step", "to_end")
        ]
        self._play = CommandButton(self, window, "play", "Accent.TButton", tr("Play"), icon=True)
        self._play.configure(width=max(len(tr("Play")), len(tr("Pause"))))
        for button in (*self._buttons[:2], self._play, *self._buttons[2:]):
            button.pack(side="left", padx=(0, gap // 2), ipady=0 if button is self._play else 1)
        speed = ttk.Frame(self)
        speed.pack(side="right", padx=(2 * gap, 0))
        self._speed_text = ttk.Label(speed, style="Muted.TLabel")
        self._speed_text.pack(anchor="w")
        length = font.Font(self, font=style.font()).measure(
            tr("Speed: {speed}", speed="1 000 gén./s")
        )
        self.slider = ttk.Scale(speed, to=len(SPEEDS) - 1, length=length + gap, command=self._slide)
        self.slider.pack()
        self.slider.bind("<ButtonRelease-1>", lambda _: window.focus_board())
        self.timeline = Timeline(self, self._app, style)
        self.timeline.pack(side="left", fill="x", expand=True, padx=(gap, 0))

    def _slide(self, position: str) -> None:
        self._app.player.set_speed(SPEEDS[round(float(position))])

    def refresh(self) -> None:
        player = self._app.player
        for button in self._buttons:
            button.refresh()
        update(self._play, text=tr("Pause") if player.playing else tr("Play"))
        self._play.show_icon("pause" if player.playing else "play")
        update(self._speed_text, text=tr("Speed: {speed}", speed=speed_of(self._app)))
        if round(self.slider.get()) != player.speed_index:
            self.slider.configure(value=player.speed_index)
        self.timeline.refresh()


class StatusBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window) -> None:
        gap = window.style.gap
        super().__init__(parent, padding=(2 * gap, 0, 2 * gap, gap))
        self._app = window.app
        self.tip = ""
        self.status = ttk.Label(self, style="Strong.TLabel")
        self.status.pack(side="left")
        self._saving = ttk.Label(self, style="Muted.TLabel")
        self._saving.pack(side="right")
        self._position = ttk.Label(self, style="Muted.TLabel")
        self._position.pack(side="right", padx=3 * gap)

    def refresh(self) -> None:
        update(self.status, text=status_of(self._app))
        update(self._saving, text=saving_of(self._app))
        update(self._position, text=self.tip or position_of(self._app))

"""The bottom of the window: play controls, timeline, speed, and the status line."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Callable

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.playback.player import SPEEDS, Player
from jeuvie.controller.session import Mode, Session
from jeuvie.i18n import tr
from jeuvie.view.panes.timeline import Timeline
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.updating import update


def _speed_text(speed: float) -> str:
    if 0 < speed < 1:
        return tr("1 gen./{n} s", n=round(1 / speed))
    return tr("{n:,} gen./s", n=round(speed)) if speed else tr("maximum")


class Transport(ttk.Frame):
    """The buttons that play and step, with the timeline and the speed."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, session: Session, player: Player
    ) -> None:
        style = controls.style
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, gap // 2))
        self._session = session
        self._player = player
        for name in ("to_start", "step_back", "play", "step", "to_end"):
            look = "Accent.TButton" if name == "play" else "TButton"
            text = tr("Play") if name == "play" else ""
            button = CommandButton(self, controls, name, look, text, icon=True)
            button.pack(side="left", padx=(0, gap // 2), ipady=0 if text else 1)
            if text:
                self._play = button
                button.configure(width=max(len(text), len(tr("Pause"))))
        speed = ttk.Frame(self)
        speed.pack(side="right", padx=(2 * gap, 0))
        self._speed_text = ttk.Label(speed, style="Muted.TLabel")
        self._speed_text.pack(anchor="w")
        longest = tr("Speed: {speed}", speed=_speed_text(1000))
        length = style.text_width(longest) + gap
        self.slider = ttk.Scale(speed, to=len(SPEEDS) - 1, length=length)
        self.slider.configure(command=lambda at: player.set_speed(SPEEDS[round(float(at))]))
        self.slider.pack()
        self.slider.bind("<ButtonRelease-1>", lambda _: controls.take_focus())
        self.timeline = Timeline(self, controls, session, player)
        self.timeline.pack(side="left", fill="x", expand=True, padx=(gap, 0))

    def refresh(self) -> None:
        player = self._player
        # In a lesson, the highlighted button is the lesson's own.
        update(
            self._play, style="TButton" if self._session.mode is Mode.LESSONS else "Accent.TButton"
        )
        update(self._play, text=tr("Pause") if player.playing else tr("Play"))
        self._play.show_icon("pause" if player.playing else "play")
        update(self._speed_text, text=tr("Speed: {speed}", speed=_speed_text(player.speed)))
        if round(self.slider.get()) != player.speed_index:
            self.slider.configure(value=player.speed_index)
        self.timeline.refresh()


class StatusBar(ttk.Frame):
    """One line for the generation, the cell pointed at, and whether the work is saved."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, activities: Activities, saving: Callable[[], str]
    ) -> None:
        gap = controls.style.gap
        super().__init__(parent, padding=(2 * gap, 0, 2 * gap, gap))
        self._controls = controls
        self._activities = activities
        self._saving_status = saving
        self.status = ttk.Label(self, style="Strong.TLabel")
        self.status.pack(side="left")
        self._saving, self._position = (ttk.Label(self, style="Muted.TLabel") for _ in range(2))
        self._saving.pack(side="right")
        self._position.pack(side="right", padx=3 * gap)

    def refresh(self) -> None:
        update(self.status, text=self._activities.current.status())
        update(self._saving, text=self._saving_status())
        update(self._position, text=self._controls.tip or self._activities.current.position())

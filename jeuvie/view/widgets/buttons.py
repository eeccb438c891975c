"""How a pane reaches the commands, and the buttons that follow them."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Callable

from jeuvie.controller.commands import Commands
from jeuvie.view.widgets.shortcuts import spelled
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.updating import update


class Controls:
    """Gives a pane what its buttons need: the commands, the style, and the status bar's tip."""

    def __init__(
        self,
        style: Style,
        commands: Commands,
        take_focus: Callable[[], bool],
        changed: Callable[[], None],
    ) -> None:
        """`take_focus` gives the focus to the board, and returns False while a dialog has it."""
        self.style = style
        self.commands = commands
        self.take_focus = take_focus
        self.changed = changed
        self.buttons: set[CommandButton] = set()
        self.tip = ""
        self.first_control: tk.Misc | None = None  # It has the focus in place of the board.

    def run(self, name: str, *arguments: object) -> None:
        """Run a command. The board takes the focus, or Space would press the last button again."""
        if self.take_focus():
            self.commands.run(name, *arguments)

    def show_tip(self, tip: str) -> None:
        self.tip = tip
        self.changed()

    def refresh(self) -> None:
        for button in self.buttons:
            button.refresh()


class CommandButton(ttk.Button):
    """A button that runs a command, follows its state, and names its shortcut in the status bar."""

    def __init__(
        self,
        parent: tk.Misc,
        controls: Controls,
        name: str,
        look: str = "TButton",
        text: str | None = None,
        icon: bool = False,
    ) -> None:
        self.name = name
        self._controls = controls
        command = controls.commands.named(name)
        text = command.label if text is None else text
        super().__init__(parent, text=text, style=look, command=lambda: controls.run(self.name))
        self._state: tuple[str, ...] = ()
        if icon:
            self.show_icon(name)
        tip = f"{command.label} ({spelled(command.keys)})" if command.keys else ""
        self.bind("<Enter>", lambda _: controls.show_tip(tip))
        self.bind("<Leave>", lambda _: controls.show_tip(""))
        self.bind("<Destroy>", lambda _: self._forget(tip))
        controls.buttons.add(self)
        self.refresh()

    def _forget(self, tip: str) -> None:
        self._controls.buttons.discard(self)
        if self._controls.tip == tip:
            self._controls.tip = ""

    def show_icon(self, icon: str) -> None:
        is_accent = str(self["style"]).startswith("Accent")
        on_accent = is_accent and self._controls.commands.enabled(self.name)  # Else it is pale.
        image = self._controls.style.icon(icon, on_accent, beside_text=bool(self["text"]))
        update(self, image=image, compound="left")

    def refresh(self) -> None:
        commands = self._controls.commands
        checked = commands.named(self.name).checked
        selected = "selected" if checked and checked() else "!selected"
        state = ("!disabled" if commands.enabled(self.name) else "disabled", selected)
        if state != self._state:
            self._state = state
            self.state(state)

"""Buttons for commands, and the toolbar."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING, Any

from jeuvie.i18n import tr
from jeuvie.view.shortcuts import spelled
from jeuvie.view.widgets import update

if TYPE_CHECKING:
    from jeuvie.view.window import Window


class CommandButton(ttk.Button):
    """Follows its command's state. One without words names itself in the status bar."""

    def __init__(
        self,
        parent: tk.Misc,
        window: Window,
        name: str,
        style: str = "TButton",
        text: str | None = None,
        icon: bool = False,
    ) -> None:
        self.name, self._command = name, window.commands[name]
        text = self._command.label if text is None else text
        super().__init__(parent, text=text, style=style, command=lambda: window.run(name))
        self._window = window
        self._state: tuple[str, ...] = ()
        if icon:
            self.show_icon(name)
        keys = spelled(self._command.keys)
        tip = f"{self._command.label} ({keys})" if keys else ""
        self.bind("<Enter>", lambda _: window.show_tip(tip))
        self.bind("<Leave>", lambda _: window.show_tip(""))
        self.refresh()

    def show_icon(self, icon: str) -> None:
        on_accent = str(self["style"]).startswith("Accent")
        image = self._window.style.icon(icon, on_accent, beside_text=bool(self["text"]))
        update(self, image=image, compound="left")

    def refresh(self) -> None:
        command = self._command
        selected = "selected" if command.checked and command.checked() else "!selected"
        state = ("!disabled" if command.enabled() else "disabled", selected)
        if state != self._state:
            self._state = state
            self.state(state)


class Toolbar(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window) -> None:
        gap = window.style.gap
        super().__init__(parent, padding=(gap, gap // 2))
        self._buttons: list[CommandButton] = []
        groups: list[tuple[Any, dict[str, str | None]]] = [
            ("left", dict.fromkeys(("pencil", "eraser", "select", "wand", "why"))),
            ("right", {"open": tr("Open"), "save": None, "export": tr("Export")}),
            ("right", dict.fromkeys(("undo", "redo"))),
        ]
        for side, texts in groups:
            group = ttk.Frame(self)
            group.pack(side=side, padx=(0, 2 * gap) if "undo" in texts else 0)
            for name, text in texts.items():
                self._buttons.append(CommandButton(group, window, name, "Flat.TButton", text, True))
                self._buttons[-1].pack(side="left")
        self._widths: dict[str, int] = {}
        self.bind("<Configure>", lambda event: self._fit(event.width))

    def _fit(self, width: int) -> None:
        """Short of room, the icons go; shorter still, the words of the right-hand buttons."""
        if not self._widths:
            icons = sum(self._icon_width(button) for button in self._buttons)
            self._widths = {"full": self.winfo_reqwidth(), "words": self.winfo_reqwidth() - icons}
        for index, button in enumerate(self._buttons):
            if width >= self._widths["full"]:
                update(button, compound="left")
            else:
                wordy = width >= self._widths["words"] or index < 5
                update(button, compound="text" if wordy else "image")

    def _icon_width(self, button: CommandButton) -> int:
        return int(self.tk.call("image", "width", button["image"][0]))

    def refresh(self) -> None:
        for button in self._buttons:
            button.refresh()

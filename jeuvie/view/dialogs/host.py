"""What a dialog is given of the window that opens it."""

from __future__ import annotations

from typing import Any, Callable, TypeVar

from jeuvie.controller.app import App
from jeuvie.controller.commands import Commands
from jeuvie.feature import imported
from jeuvie.view.dialogs.prompts import TkPrompts

_Kept = TypeVar("_Kept")


class Host:
    """Lets a dialog reach the application, ask questions and run commands."""

    def __init__(self, app: App, prompts: TkPrompts, commands: Callable[[], Commands]) -> None:
        """The `commands` are made again at each change of language."""
        self.app = app
        self.prompts = prompts
        self.commands = commands
        self._kept: dict[object, Any] = {}

    def run(self, command: str, *arguments: object) -> None:
        self.commands().run(command, *arguments)

    def opener(self, name: str, **options: bool) -> Callable[[], None]:
        """An action that opens a dialog. `name` is that of a class or function that takes a host.

        Its module is only imported then, so that the window starts sooner.
        """

        def open_it() -> None:
            self.app.player.pause()
            imported(name)(self, **options)

        return open_it

    def kept(self, kind: Callable[..., _Kept], *arguments: object) -> _Kept:
        """Made once, so that a dialog opens again on what it was showing."""
        if kind not in self._kept:
            self._kept[kind] = kind(*arguments)
        found: _Kept = self._kept[kind]
        return found

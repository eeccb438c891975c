"""The command table. Menus, buttons, fields, shortcuts and the help sheet all go through it."""

from __future__ import annotations

from typing import Any

from jeuvie.controller.app import App
from jeuvie.controller.commands import answering, display, drawing, files, playing, writing
from jeuvie.controller.commands.command import Table


class Commands:
    def __init__(self, app: App, of_the_window: Table) -> None:
        """The window adds the commands that only open or arrange its own parts."""
        self._app, self.table = app, of_the_window
        for module in (files, drawing, playing, display, answering, writing):
            self.table.update(module.commands(app, self.run))

    def enabled(self, name: str) -> bool:
        command = self.table[name]
        return self._app.activities.allows(command.scope) and bool(command.enabled())

    def run(self, name: str, *arguments: Any) -> None:
        if self.enabled(name) and not self._app.jobs.awaited:
            try:
                with self._app.activities.ready_for(self.table[name].scope):
                    self.table[name].action(*arguments)
            finally:
                self._app.session.changed()

"""The command table. Menus, buttons, fields, shortcuts and the help sheet all go through it."""

from __future__ import annotations

from typing import Any

from jeuvie.controller.app import App
from jeuvie.controller.commands import answering, display, drawing, files, playing, writing
from jeuvie.controller.commands.command import CommandTable

# All that a window does while it holds an open test. Any other command waits until it is left.
_IN_A_TEST = (
    "next back go_to_place summary enter touch confirm check_empty",
    "name hand_in save leave_test quit preferences",
    "zoom_there run_experiment inspect get_starter close cancel",
    "play step step_back to_start to_end seek faster slower",
    "zoom_in zoom_out fit follow grid pan_Left pan_Right pan_Up pan_Down",
    "pencil eraser select why set_state undo redo clear select_all fill erase turn mirror flip",
    "pick_classic pick_up click_at_cursor cursor_Left cursor_Right cursor_Up cursor_Down",
)
IN_A_TEST = frozenset(" ".join(_IN_A_TEST).split())


class Commands:
    """Runs a command by its name, if it applies to what the user is doing."""

    def __init__(self, app: App, of_the_window: CommandTable) -> None:
        """The window adds the commands that only open or arrange its own parts."""
        self._app = app
        self.table = of_the_window
        for module in (files, drawing, playing, display, answering, writing):
            self.table.update(module.commands(app, self.run))

    def enabled(self, name: str) -> bool:
        command = self.table[name]
        attempt = self._app.activities.attempt
        if attempt and attempt.is_open_test and name not in IN_A_TEST:
            return False
        return self._app.activities.allows(command.scope) and bool(command.enabled())

    def run(self, name: str, *arguments: Any) -> None:
        if self.enabled(name) and not self._app.jobs.awaited:
            try:
                with self._app.activities.ready_for(self.table[name].scope):
                    self.table[name].action(*arguments)
            finally:
                self._app.session.changed()

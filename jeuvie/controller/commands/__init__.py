"""The command table. Menus, buttons, fields, shortcuts and the help sheet all go through it."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Callable

from jeuvie.controller.app import App
from jeuvie.controller.commands import display, drawing, files, playing
from jeuvie.controller.commands.command import Command, CommandTable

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

    def __init__(
        self, app: App, of_the_window: CommandTable, of_the_features: Callable[[], CommandTable]
    ) -> None:
        """The window adds the commands that only open or arrange its own parts."""
        self._app = app
        self._of_the_features = of_the_features
        self._of_the_first_screen = of_the_window
        for module in (files, drawing, playing, display):
            self._of_the_first_screen.update(module.commands(app, self.run))

    @cached_property
    def table(self) -> CommandTable:
        """Every command. Those of lessons and features are only made now, for a quicker start."""
        from jeuvie.controller.commands import answering, writing

        return {
            **self._of_the_first_screen,
            **self._of_the_features(),
            **answering.commands(self._app, self.run),
            **writing.commands(self._app, self.run),
        }

    def named(self, name: str) -> Command:
        return self._of_the_first_screen.get(name) or self.table[name]

    def name_of_key(self, key: str) -> str | None:
        """The command that a key such as "Ctrl+z" runs."""
        return next((name for name, each in self.table.items() if key in each.keys.split()), None)

    def enabled(self, name: str) -> bool:
        command = self.named(name)
        attempt = self._app.activities.attempt
        if attempt and attempt.is_open_test and name not in IN_A_TEST:
            return False
        return self._app.activities.allows(command.scope) and bool(command.enabled())

    def run(self, name: str, *arguments: Any) -> None:
        if self.enabled(name) and not self._app.jobs.awaited:
            command = self.named(name)
            try:
                with self._app.activities.ready_for(command.scope):
                    command.action(*arguments)
            finally:
                self._app.session.changed()

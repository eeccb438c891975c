"""A lesson's text that could not be opened is watched, and opens once its author has mended it."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.document.watching import SECONDS_BETWEEN_LOOKS, FileWatch
from jeuvie.controller.shell import Action, Prompts
from jeuvie.controller.timing import Timer
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.files import Stamp
from jeuvie.i18n import tr


class Mending:
    """Waits for one such file to change. It gives up as soon as the user does something else."""

    def __init__(
        self, workspace: Workspace, prompts: Prompts, open_file: Callable[[str], object]
    ) -> None:
        self._jobs = workspace.jobs
        self._prompts = prompts
        self._open_file = open_file
        self._timer = Timer(workspace.jobs.timers, self._look)
        self._path = ""
        self._refused: Stamp | None = None
        self._watch = FileWatch()
        self._close_error: Action | None = None
        workspace.session.on_move.append(self._timer.cancel)

    def wait_for(self, path: str, refused: Stamp, error: JeuvieError) -> None:
        """Show why that version of the file was refused, and wait for another."""
        self._path = path
        self._refused = refused
        promise = tr("Correct the file and save it: it will then open.")
        self._close_error = self._prompts.tell_aside(f"{error}\n\n{promise}")
        self._timer.start(SECONDS_BETWEEN_LOOKS)

    def _look(self) -> None:
        is_mended = self._watch.new_stamp(self._path, self._refused) is not None
        if is_mended and self._close_error:
            self._close_error()
            self._close_error = None
        if is_mended and not (self._prompts.is_asking() or self._jobs.awaited):
            self._open_file(self._path)
        else:
            self._timer.start(SECONDS_BETWEEN_LOOKS)

"""A class's programs under review: their reports, and what the teacher gives them."""

from __future__ import annotations

import threading
from typing import Callable

from jeuvie.controller.jobs import Jobs
from jeuvie.i18n import Message
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.programs.checking import Checked, check_class, order_for
from jeuvie.services.programs.marks import Marked, marked
from jeuvie.store.library import Library
from jeuvie.store.marks import Given, read_marks, write_marks


class ProgramReview:
    def __init__(self, jobs: Jobs, library: Library) -> None:
        self._jobs, self._library = jobs, library
        self.checked = Checked([], [])
        self.inputs: list[str] = []
        self.row = 0  # Where the teacher was, for the way back from the board.
        self._stored: dict[str, Given] = {}
        self._given: dict[str, Given] = {}
        self._writing = threading.Lock()

    @property
    def rows(self) -> list[Marked]:
        return marked(self.checked.reports, {**self._stored, **self._given})

    def check(self, path: str, model: str | None, then: Callable[[], object]) -> None:
        own = [model] if model else []

        def work(progress: Progress) -> tuple[Checked, dict[str, Given]]:
            order = order_for(model=model, progress=progress)
            return check_class([path], order, progress, own), read_marks(self._library)

        def done(found: tuple[Checked, dict[str, Given]]) -> None:
            (self.checked, self._stored), self.inputs, self.row = found, [path, *own], 0
            then()

        self._jobs.run(Message("Checking…"), work, done)

    def give(self, row: Marked, given: Given) -> None:
        """All that was given is written each time, so a write that failed is made up for."""
        self._given[row.report.key] = given

        def write(_: Progress) -> None:
            with self._writing:
                write_marks(self._library, dict(self._given))

        self._jobs.run(None, write, writes=True)

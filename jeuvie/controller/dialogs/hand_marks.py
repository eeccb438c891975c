"""What the teacher gives by hand. It counts at once, and reaches the library in the background."""

from __future__ import annotations

import threading

from jeuvie.controller.jobs import Jobs, Report
from jeuvie.store.library import Library
from jeuvie.store.marks import Given, read_marks, write_marks


class HandMarks:
    def __init__(self, jobs: Jobs, library: Library) -> None:
        self._jobs, self._library = jobs, library
        self._stored: dict[str, Given] = {}
        self._given: dict[str, Given] = {}
        self._writing = threading.Lock()

    @property
    def all(self) -> dict[str, Given]:
        return {**self._stored, **self._given}

    def read(self) -> None:
        """From a job."""
        self._stored = read_marks(self._library)

    def give(self, key: str, given: Given) -> None:
        """All that was given is written each time, so a write that failed is made up for."""
        self._given[key] = given

        def write(_: Report) -> None:
            with self._writing:
                write_marks(self._library, dict(self._given))

        self._jobs.run(None, write, writes=True)

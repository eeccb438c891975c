"""What the teacher settles by hand. It counts at once, and is stored in the background."""

from __future__ import annotations

import threading
from collections import deque
from functools import reduce

from jeuvie.classroom.marks.store import Given, Settled, read_settled, write_settled
from jeuvie.controller.jobs import Jobs, Report
from jeuvie.store.library import Library


class HandMarks:
    """The marks and decisions of the library, with those of this window on top."""

    def __init__(self, jobs: Jobs, library: Library) -> None:
        self._jobs = jobs
        self._library = library
        self._stored = Settled()
        self._unwritten: deque[Settled] = deque()
        self._using_the_library = threading.Lock()

    @property
    def settled(self) -> Settled:
        unwritten = list(self._unwritten)  # First: a change only leaves it once it is stored.
        return reduce(Settled.updated, unwritten, self._stored)

    def read(self) -> None:
        """From a job."""
        with self._using_the_library:
            self._stored = read_settled(self._library)

    def give(self, key: str, given: Given) -> None:
        self.settle(Settled(marks={key: given}))

    def settle(self, change: Settled) -> None:
        self._unwritten.append(change)
        self._jobs.run(None, self._write, writes=True)

    def _write(self, _: Report) -> None:
        """Each change is written once, so that it never undoes another window's correction.

        One that could not be written stays in the queue, and goes with the next.
        """
        with self._using_the_library:
            changes = list(self._unwritten)
            if changes:
                write_settled(self._library, reduce(Settled.updated, changes))
                self._stored = read_settled(self._library)
            for _written in changes:
                self._unwritten.popleft()

"""Long work runs in a thread, on immutable values. Its result comes back through the scheduler."""

from __future__ import annotations

import sys
import threading
from typing import Callable, TypeVar

from jeuvie.controller.timing import Timer, Timers
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message

Report = Callable[[int, int], None]
_Result = TypeVar("_Result")
_UNNOTICED_SECONDS = 0.15  # Work that ends this soon is simply waited for.
_POLL_SECONDS = 0.04
# After every call to Tk, the window waits for a job's turn to end. At Python's usual 5 ms a turn,
# one dialog takes seconds to appear. Under 1 ms, Windows does not round it up to its 15 ms tick.
_SECONDS_PER_TURN = 0.0003


class Cancelled(BaseException):
    """Raised inside a job's work, at its next report, once the job has been cancelled."""


class Job:
    """One piece of long work in its thread: how far it has gone, and what to do once it ends."""

    def __init__(self, label: Message | None, work: Callable[[Job], Callable[[], object]]) -> None:
        self.label = label  # None for work that the user does not wait for.
        self.fraction = 0.0
        self.on_cancel: Callable[[], None] = lambda: None
        self.writes = True  # If not, there is no need to see it to its end once cancelled.
        self.cancelled = False
        self.conclusion: Callable[[], object] = lambda: None
        self.thread = threading.Thread(target=self._run, args=(work,), daemon=True)

    def _run(self, work: Callable[[Job], Callable[[], object]]) -> None:
        self.conclusion = work(self)

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.fraction = done / max(1, total)

    def cancel(self) -> None:
        self.cancelled = True
        if not self.writes:
            self.label = None
        self.on_cancel()


class Jobs:
    """Starts long work away from the window, and hands each result back in the window's thread."""

    def __init__(
        self,
        timers: Timers,
        changed: Callable[[], None],
        failed: Callable[[JeuvieError], object],
    ) -> None:
        self.timers = timers
        self._changed = changed
        self._failed = failed
        self._timer = Timer(timers, self._collect)
        self.running: list[Job] = []
        self._usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_SECONDS_PER_TURN)

    @property
    def awaited(self) -> Job | None:
        return next((job for job in self.running if job.label), None)

    def run(
        self,
        label: Message | None,
        work: Callable[[Report], _Result],
        done: Callable[[_Result], object] = lambda _: None,
        failed: Callable[[JeuvieError], object] | None = None,
        writes: bool = False,
    ) -> Job:
        """Start `work`. Its result goes to `done`, and a JeuvieError to `failed`.

        The user waits for work that has a `label`. If it ends at once, so does this call.
        """

        def attempt(job: Job) -> Callable[[], object]:
            try:
                result = work(job.report)
            except Cancelled:
                return lambda: None
            except Exception as caught:
                error = caught
                return lambda: self._fail(error, failed)
            return lambda: done(result)

        job = Job(label, attempt)
        job.writes = writes
        job.on_cancel = self._changed
        job.thread.start()
        job.thread.join(_UNNOTICED_SECONDS if label else 0)
        if label and not job.thread.is_alive():
            job.conclusion()
        else:
            self.running.append(job)
            self._timer.start(_POLL_SECONDS)
            self._changed()
        return job

    def _fail(self, error: Exception, failed: Callable[[JeuvieError], object] | None) -> None:
        if not isinstance(error, JeuvieError):
            raise error
        report_failure = failed or self._failed
        report_failure(error)

    def _collect(self) -> None:
        ended = next((job for job in self.running if not job.thread.is_alive()), None)
        if ended:
            self.running.remove(ended)
        if self.running:
            self._timer.start(_POLL_SECONDS)
        if ended or self.awaited:
            self._changed()
        if ended and (ended.label or not ended.cancelled):
            ended.conclusion()

    def close(self) -> None:
        """Cancel every job, and give each the time to remove its unfinished file."""
        self._timer.cancel()
        for job in self.running:
            job.cancel()
            job.thread.join(5)
        self.running.clear()
        sys.setswitchinterval(self._usual_turn)

"""An export's animation, played in a loop before it is written. One picture is held at a time."""

from __future__ import annotations

from typing import Callable, Iterator, Tuple

from jeuvie.controller.jobs import Job, Jobs, Report
from jeuvie.controller.timing import Timer
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.pixels import picture_of

Frames = Iterator[Tuple[Drawing, int]]  # Each with its milliseconds.


class Film:
    """Shows drawings one after another, each for its own time, without stalling the window."""

    def __init__(self, jobs: Jobs, show: Callable[[bytes], object]) -> None:
        self._jobs = jobs
        self._show = show
        self._job: Job | None = None
        self._when_due: Callable[[], None] = lambda: None
        self._timer = Timer(jobs.timers, lambda: self._when_due())

    def play(self, start: Callable[[Report], Frames], size: tuple[int, int]) -> None:
        """Each picture is drawn in a job, while the one before it is on screen."""
        clock = self._jobs.timers.clock
        reports: list[Report] = []

        def looped() -> Frames:
            while True:  # It outlives each job, and answers to the latest.
                yield from start(lambda done, total: reports[0](done, total))

        frames = looped()

        def draw(report: Report) -> tuple[bytes, int]:
            reports[:] = [report]
            drawing, delay = next(frames)
            return picture_of(drawing).preview(drawing.theme, *size), delay

        def prepare(due: float) -> None:
            self._job = self._jobs.run(None, draw, lambda drawn: wait(due, *drawn), lambda _: None)

        def wait(due: float, picture: bytes, delay: int) -> None:
            def show() -> None:
                self._show(picture)
                prepare(clock() + delay / 1000)

            self._when_due = show
            self._timer.start(max(0, due - clock()))

        self.stop()
        prepare(clock())

    def stop(self) -> None:
        self._timer.cancel()
        if self._job:
            self._job.cancel()

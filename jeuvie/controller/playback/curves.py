"""The curves against time that a note shows under its text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeuvie.controller.jobs import Job, Jobs
from jeuvie.controller.session import Session
from jeuvie.model.lesson.run import Run

if TYPE_CHECKING:
    from jeuvie.render.layouts.chart import Chart


class Curves:
    """Works the curves out in a job, as they need the whole run to be played again."""

    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._session = session
        self._jobs = jobs
        self._asked: tuple[Run, int] | None = None
        self._job: Job | None = None
        self._chart: Chart | None = None

    def of_the_note(self) -> Chart | None:
        """The chart of the lesson's current note. None if it has none, or until it is ready."""
        state = self._session.document.state
        if not state.note or not state.note.curve:
            return None
        if self._asked != (state.current.run, state.frame):
            self._ask(state.current.run, state.frame)
        return self._chart

    def _ask(self, run: Run, frame: int) -> None:
        from jeuvie.render.layouts.curve import curves_until  # Late: the start needs no chart.

        if self._job:
            self._job.cancel()
        self._asked = run, frame
        self._chart = None
        self._job = self._jobs.run(
            None, lambda report: curves_until(run, frame, report), self._keep
        )

    def _keep(self, chart: Chart) -> None:
        self._chart = chart
        self._session.changed()

"""A class's programs under review: their reports, and what the teacher gives them."""

from __future__ import annotations

from typing import Callable, Iterable

from jeuvie.classroom.marks.controller.hand_marks import HandMarks
from jeuvie.classroom.marks.store import Given, Settled
from jeuvie.classroom.programs.checker.report import Result
from jeuvie.classroom.programs.services.checking import Checked, check_class, order_for
from jeuvie.classroom.programs.services.doubts import doubts_in
from jeuvie.classroom.programs.services.marks import Marked, marked
from jeuvie.controller.jobs import Jobs
from jeuvie.i18n import Message
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import Rule
from jeuvie.store.library import Library


class ProgramReview:
    """The class that was last checked, for as long as the window is open."""

    def __init__(self, jobs: Jobs, library: Library) -> None:
        self._jobs = jobs
        self._marks = HandMarks(jobs, library)
        self.checked = Checked([], [])
        self.inputs: list[str] = []
        self.model: str | None = None  # The teacher's solution.
        self.rule: Rule | None = None  # None for the exercise's own.
        self.row = 0  # Where the teacher was, for the way back from the board.

    @property
    def rows(self) -> list[Marked]:
        return marked(self.checked.reports, self._marks.settled)

    def check(self, path: str, then: Callable[[], object]) -> None:
        model = self.model
        rule = self.rule
        own = [model] if model else []

        def work(progress: Progress) -> Checked:
            order = order_for(rule, model, progress=progress)
            self._marks.read()
            return check_class([path], order, progress, own)

        def done(found: Checked) -> None:
            self.checked = found
            self.inputs = [path, *own]
            self.row = 0
            then()

        self._jobs.run(Message("Checking…"), work, done)

    @property
    def doubts(self) -> list[tuple[Result, str]]:
        """What the teacher has to decide, or has decided, each with their decision."""
        decisions = self._marks.settled.decisions
        return [(each, decisions.get(each.doubt, "")) for each in doubts_in(self.checked.reports)]

    def decide(self, doubt: Result, decision: str) -> None:
        self._marks.settle(Settled(decisions={doubt.doubt: decision}))

    def give(self, row: Marked, given: Given) -> None:
        self._marks.give(row.report.key, given)

    def accept(self, rows: Iterable[Marked]) -> None:
        """Their proposed marks are kept as if the teacher had typed them."""
        accepted = {row.report.key: row.accepted().given for row in rows if row.is_only_proposed}
        self._marks.settle(Settled(marks=accepted))

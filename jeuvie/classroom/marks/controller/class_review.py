"""A class's answers to the open lesson: the table, marking, settling, an answer on the board."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, Iterable, Mapping, NamedTuple

from jeuvie.classroom.marks.controller.hand_marks import HandMarks
from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.services.outcomes import Claim
from jeuvie.classroom.marks.services.results import MarkedPupil, Results, collect
from jeuvie.classroom.marks.store import Given, Settled
from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.app import App
from jeuvie.controller.jobs import Report
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.tasks.task import MAX_JUDGED_CELLS, BoardTask
from jeuvie.model.lesson.verdict import ANSWERED
from jeuvie.model.life.boards.board import Board


class Pile(NamedTuple):
    """Answers to one question that the teacher marks in one go. Each pupil gets their own mark."""

    task: str
    pupils: list[str]
    claims: list[Claim]  # The first is the one that is shown.
    text: str


class ClassReview:
    """The results that the teacher is looking at, and what they can do to them."""

    def __init__(self, app: App) -> None:
        self._session = app.session
        self._jobs = app.jobs
        self._marks = HandMarks(app.jobs, app.library)
        self._results: Results | None = None
        self._path = ""
        self._document = app.session.document
        self.row = self.column = 0  # Where the teacher was, for the way back from the board.

    @property
    def is_current(self) -> bool:
        """Results lapse when the lesson changes, as its right answers may have."""
        return self._results is not None and self._results.lesson is self._session.lesson

    @property
    def results(self) -> Results:
        """With no pupil, unless they are current."""
        current = self._results if self.is_current else None
        return current or Results(self._session.name, self._session.lesson)

    def resume(self, then: Callable[[], object]) -> None:
        """After a question has been corrected, the same files are judged again."""
        if self._path and not self.is_current and self._document is self._session.document:
            self.read(self._path, then)

    def read(self, path: str, then: Callable[[], object]) -> None:
        name = self._session.name
        lesson = self._session.lesson
        old = self._results

        def work(report: Report) -> Results:
            self._marks.read()
            found = collect(name, lesson, [path], report)
            return replace(found, settled=self._marks.settled, by_last=bool(old and old.by_last))

        def done(results: Results) -> None:
            self._results = results
            self._path = path
            self._document = self._session.document
            self.row = self.column = 0
            then()

        self._jobs.run(Message("Checking…"), work, done)

    @property
    def inputs(self) -> list[str]:
        return [self._path, self._session.document.path]

    def count_last(self, by_last: bool) -> None:
        self._results = replace(self.results, by_last=by_last)

    @property
    def task(self) -> str:
        return list(self._session.lesson.tasks)[self.column]

    def piles(self) -> list[Pile]:
        """Question by question, all that the teacher has to read. Equal answers are one pile."""
        piles: dict[object, Pile] = {}
        for question in self.results.questions:
            for row in self.results.rows:
                for claim in row.outcomes[question.id].claims:
                    if claim.is_to_be_read and question.note.worth:
                        value, verdict, spelling = claim.judged
                        text = f"{question.task.value_text(value)} {verdict.reason}".strip()
                        same = question.id, claim.question.fingerprint, spelling, claim.given
                        pile = piles.setdefault(same, Pile(question.id, [], [], text))
                        pile.pupils.append(row.label)
                        pile.claims.append(claim)
        return list(piles.values())

    def own_pile(self, row: MarkedPupil) -> Pile:
        """For overruling one pupil's verdict, on all their answers to the question."""
        outcome = row.outcomes[self.task]
        claims = [outcome.counted, *outcome.claims]
        return Pile(self.task, [row.label], claims, self.said_of(row, self.task))

    def given(self, pile: Pile) -> Given:
        shown = pile.claims[0]
        return self.results.settled.marks.get(shown.key, shown.given)

    def give(self, pile: Pile, given: Given) -> None:
        self._settle(Settled(marks={claim.key: given for claim in pile.claims}))

    def decide(self, decisions: Mapping[str, str]) -> None:
        self._settle(Settled(decisions=decisions))

    def leave_out_the_rest(self) -> None:
        """Each pupil is then marked on what their copy and the lesson share."""
        decisions = {}
        for case in self.results.open_cases:
            decisions.update(case.deciding(Ruling.LEAVE_OUT))
        self.decide(decisions)

    def _settle(self, change: Settled) -> None:
        self._marks.settle(change)
        self._results = replace(self.results, settled=self._marks.settled)

    def said_of(self, row: MarkedPupil, task_id: str) -> str:
        """Their answer, with its verdict; then their first or their last, if that is another."""
        outcome = row.outcomes[task_id]
        task = self._session.lesson.asked(task_id)[1]
        value, verdict, _ = outcome.counted.judged
        tries = tr("({n:,} {n:try|tries})", n=outcome.tries) if outcome.tries > 1 else ""
        lines = [_joined([task.value_text(value), verdict.reason, tries])]
        for label, other in (
            (tr("First answer"), outcome.first),
            (tr("Last answer"), outcome.last),
        ):
            if other.value != value and task.value_text(other.value):
                lines.append(tr("{label}: {text}", label=label, text=task.value_text(other.value)))
        lines[0] = lines[0] or str(outcome.standing.label)
        return "\n".join(lines)

    def exhibit(self, row: MarkedPupil, task_id: str) -> Exhibit | None:
        """A drawn answer, to be shown on the board."""
        outcome = row.outcomes[task_id]
        value, verdict, _ = outcome.counted.judged
        if not (isinstance(value, Board) and value.population <= MAX_JUDGED_CELLS):
            return None
        heading = f"{outcome.standing.sign} {row.label}"
        words = outcome.counted.question.note.words
        task = self._session.lesson.asked(task_id)[1]
        if not isinstance(task, BoardTask) or verdict.status == ANSWERED:
            return Exhibit(heading, words, value, verdict)
        board = self.results.boards[task_id]
        drawn = task.drawn_on(board, value)
        if task.is_over_the_board:
            return Exhibit(heading, words, board, verdict, drawn, task.is_next_generation)
        return Exhibit(heading, words, drawn, verdict)


def _joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))

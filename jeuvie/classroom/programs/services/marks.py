"""Programs' marks, the checker's unless the teacher has given others, and the class's table."""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from typing import Iterable, Iterator, NamedTuple, Sequence

from jeuvie.classroom.marks.services.class_files import moodle_folder
from jeuvie.classroom.marks.services.grades import Graded
from jeuvie.classroom.marks.store import Given, Settled
from jeuvie.classroom.programs.checker.causes import CAUSE_NAMES
from jeuvie.classroom.programs.checker.report import (
    PLAYS_NAMES,
    STATUS_MARKS,
    STATUS_NAMES,
    WRONG,
    Report,
    columns,
)
from jeuvie.classroom.programs.services.doubts import decided
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, language, number_text, tr
from jeuvie.model.lesson.work import mark_of
from jeuvie.store.schema import OLD_MARKS_UNTIL
from jeuvie.text import decimal_number


class Marked(NamedTuple):
    """One pupil's report, with what the teacher has given it."""

    report: Report
    given: Given = Given()
    out_of: float = 20

    @property
    def share(self) -> float | None:
        return self.report.share if self.given.share is None else self.given.share

    @property
    def graded(self) -> Graded:
        folder = moodle_folder(self.report.moodle)
        why = Message("has a proposed mark, not yet accepted") if self.is_only_proposed else None
        return Graded(self.report.pupil, folder.participant if folder else None, self.share, why)

    @property
    def mark(self) -> float | None:
        return None if self.share is None else mark_of(self.share, self.out_of)

    @property
    def proposed(self) -> float | None:
        """The mark that a guess proposes, whether or not it was accepted."""
        share = self.report.proposed
        return None if share is None else mark_of(share, self.out_of)

    @property
    def is_only_proposed(self) -> bool:
        return self.mark is None and self.proposed is not None

    def accepted(self) -> Marked:
        """With its proposal as the teacher's mark, unless they have given another."""
        if not self.is_only_proposed:
            return self
        return self._replace(given=self.given._replace(share=self.report.proposed))

    @property
    def mark_text(self) -> str:
        """A mark that is only proposed stands in brackets."""
        if self.mark is not None:
            return number_text(self.mark)
        return "?" if self.proposed is None else f"({number_text(self.proposed)})"

    def as_json(self) -> dict[str, object]:
        return {
            **self.report.as_json(),
            "mark": self.mark,
            "proposed": self.proposed,
            "participant": self.graded.participant,
        }


def read_share(typed: str) -> float | None:
    """The share that a mark out of 20 stands for. An empty one leaves the checker's own."""
    mark = decimal_number(typed) if typed.strip() else None
    if mark is not None and not 0 <= mark <= 20:
        raise JeuvieError("A mark is a number from 0 to 20.")
    return None if mark is None else mark / 20


def marked(reports: Iterable[Report], settled: Settled, out_of: float = 20) -> list[Marked]:
    reports = decided(list(reports), settled.decisions)
    return [Marked(report, _given_to(report, settled), out_of) for report in reports]


def _given_to(report: Report, settled: Settled) -> Given:
    """What 2.0 kept under a key that namesakes share only holds for work from before then."""
    until = settled.decisions.get(OLD_MARKS_UNTIL)
    if report.key not in settled.marks and report.shared_key and until:
        if report.modified <= datetime.fromisoformat(until).timestamp():
            return settled.marks.get(report.shared_key, Given())
    return settled.marks.get(report.key, Given())


def proposals_text(rows: Iterable[Marked]) -> str:
    """How many marks wait to be accepted, and why. Empty if none does."""
    reports = [row.report for row in rows if row.is_only_proposed]
    if not reports:
        return ""
    if reports[0].has_model:
        return tr(
            "{n} {n:mark is|marks are} only proposed: a faulty function keeps others from being "
            "tried in full.",
            n=len(reports),
        )
    return tr(
        "{n} {n:mark is|marks are} only proposed: jeuvie had to guess how to run the code.",
        n=len(reports),
    )


def legend() -> list[str]:
    return [f"{STATUS_MARKS[status]} {name}" for status, name in STATUS_NAMES.items()]


def summary(reports: Sequence[Report]) -> str:
    """The commonest mistakes, and how many programs play."""
    causes: Counter[str] = Counter()
    for report in reports:
        wrong = [r for r in report.results if r.status == WRONG]
        wrong = wrong or [r for r in [report.plays] if r.status == WRONG]
        causes.update(sorted({str(CAUSE_NAMES.get(r.cause, r.title)) for r in wrong}))
    mistakes = ", ".join(f"{name} ({count})" for name, count in causes.most_common(5))
    counts = Counter(report.plays.status for report in reports)
    plays = "    ".join(f"{STATUS_MARKS[s]} {PLAYS_NAMES[s]} ({counts[s]})" for s in PLAYS_NAMES)
    lines = [tr("Commonest mistakes: {mistakes}", mistakes=mistakes)] if mistakes else []
    if any(report.is_a_game for report in reports):
        lines.append(plays)
    return "\n".join(lines)


def class_table(rows: Sequence[Marked]) -> Iterator[list[object]]:
    """For a spreadsheet, which would read a score such as 3/12 as a date."""
    questions = columns([row.report for row in rows])
    yield [
        tr("Pupil"),
        tr("Right answers"),
        tr("Questions"),
        *(question.title for question in questions),
        tr("First mistake"),
        tr("Remarks"),
        tr("Plays"),
        tr("Mark"),
        tr("Teacher's comment"),
        tr("Proposed mark"),
    ]
    for row in rows:
        report = row.report
        named = [str(STATUS_NAMES.get(report.status_of(q.question), "")) for q in questions]
        first = next((r.text for r in (*report.results, report.plays) if r.status == WRONG), "")
        remarks = " ".join(remark[language()] for remark in report.remarks)
        mark = "" if row.mark is None else row.mark
        proposed = row.proposed if row.is_only_proposed else ""
        plays = report.plays.title if report.is_a_game else ""
        ending = [plays, mark, row.given.comment, proposed]
        yield [report.pupil, report.right, report.questions, *named, first, remarks, *ending]

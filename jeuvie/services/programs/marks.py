"""Programs' marks, the checker's unless the teacher has given others, and the class's table."""

from __future__ import annotations

from collections import Counter
from typing import Iterable, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.checker.causes import CAUSE_NAMES
from jeuvie.checker.report import PLAYS_NAMES, STATUS_MARKS, STATUS_NAMES, WRONG, Report, columns
from jeuvie.errors import JeuvieError
from jeuvie.i18n import language, number_text, tr
from jeuvie.services.class_files import moodle_folder
from jeuvie.services.marking.grades import Graded, mark_of
from jeuvie.store.marks import Given
from jeuvie.text import decimal_number


class Marked(NamedTuple):
    report: Report
    given: Given = Given()
    out_of: float = 20

    @property
    def graded(self) -> Graded:
        folder = moodle_folder(self.report.moodle)
        share = self.report.share if self.given.share is None else self.given.share
        return Graded(self.report.pupil, folder.participant if folder else None, share)

    @property
    def mark(self) -> float | None:
        share = self.graded.share
        return None if share is None else mark_of(share, self.out_of)

    @property
    def mark_text(self) -> str:
        return "?" if self.mark is None else number_text(self.mark)

    def as_json(self) -> dict[str, object]:
        return {**self.report.as_json(), "mark": self.mark, "participant": self.graded.participant}


def read_share(typed: str) -> float | None:
    """Of a mark out of 20. Nothing leaves the checker's own."""
    mark = decimal_number(typed) if typed.strip() else None
    if mark is not None and not 0 <= mark <= 20:
        raise JeuvieError("A mark is a number from 0 to 20.")
    return None if mark is None else mark / 20


def marked(
    reports: Iterable[Report], marks: Mapping[str, Given], out_of: float = 20
) -> list[Marked]:
    return [Marked(report, marks.get(report.key, Given()), out_of) for report in reports]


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
    if not mistakes:
        return plays
    return tr("Commonest mistakes: {mistakes}", mistakes=mistakes) + "\n" + plays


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
    ]
    for row in rows:
        report = row.report
        named = [str(STATUS_NAMES.get(report.status_of(q.question), "")) for q in questions]
        first = next((r.text for r in (*report.results, report.plays) if r.status == WRONG), "")
        remarks = " ".join(remark[language()] for remark in report.remarks)
        ending = [report.plays.title, "" if row.mark is None else row.mark, row.given.comment]
        yield [report.pupil, report.right, report.questions, *named, first, remarks, *ending]

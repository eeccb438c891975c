"""A class at a glance: pupils by questions, and the commonest mistakes."""

from __future__ import annotations

from collections import Counter
from typing import Sequence

from jeuvie.checker.causes import CAUSE_NAMES
from jeuvie.checker.report import (
    CODE,
    PLAYS_NAMES,
    STATUS_MARKS,
    STATUS_NAMES,
    WRONG,
    Report,
    Result,
    in_statement_order,
)
from jeuvie.i18n import tr


def columns(reports: Sequence[Report]) -> list[Result]:
    """One result for each question that any pupil was asked, in the statement's order."""
    asked = {r.question: r for report in reports for r in report.results if r.question != CODE}
    return in_statement_order(asked.values(), any(report.is_ours for report in reports))


def legend() -> list[str]:
    return [f"{STATUS_MARKS[status]} {name}" for status, name in STATUS_NAMES.items()]


def commonest_mistakes(reports: Sequence[Report], most: int = 5) -> list[str]:
    counts: Counter[str] = Counter()
    for report in reports:
        wrong = [r for r in report.results if r.status == WRONG]
        wrong = wrong or [r for r in [report.plays] if r.status == WRONG]
        counts.update(sorted({str(CAUSE_NAMES.get(r.cause, r.title)) for r in wrong}))
    return [f"{name} ({count})" for name, count in counts.most_common(most)]


def summary(reports: Sequence[Report]) -> str:
    counts = Counter(report.plays.status for report in reports)
    plays = "    ".join(
        f"{STATUS_MARKS[s]} {name} ({counts[s]})" for s, name in PLAYS_NAMES.items()
    )
    mistakes = ", ".join(commonest_mistakes(reports))
    if not mistakes:
        return plays
    return tr("Commonest mistakes: {mistakes}", mistakes=mistakes) + "\n" + plays

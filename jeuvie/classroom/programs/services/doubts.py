"""What only the teacher can say of their own exercise. They say it once for the whole class."""

from __future__ import annotations

from dataclasses import replace
from typing import Iterable, Mapping

from jeuvie.classroom.programs.checker.report import (
    ORDER,
    RIGHT,
    UNTRIED,
    WRONG,
    Report,
    Result,
    in_every_language,
)
from jeuvie.i18n import Message, tr

# The decisions, as they are stored.
ANY_ORDER = "any-order"
SAME_ORDER = "same-order"
LEFT_OUT = "left-out"
CHOICES = {
    ORDER: {
        "": Message("Not decided yet"),
        ANY_ORDER: Message("Any order is right"),
        SAME_ORDER: Message("Only my order is right"),
    },
    UNTRIED: {"": Message("Not decided yet"), LEFT_OUT: Message("Leave it out of the mark")},
}


def doubts_in(reports: Iterable[Report]) -> list[Result]:
    """One result for each thing to decide."""
    results = (result for report in reports for result in report.results)
    return list({result.doubt: result for result in results if result.doubt}.values())


def doubt_text(doubt: Result) -> str:
    if doubt.cause == ORDER:
        return tr("{name} sometimes gives the right items in another order.", name=doubt.question)
    return tr("Nothing in your solution tries {name}.", name=doubt.question)


def decided(reports: list[Report], decisions: Mapping[str, str]) -> list[Report]:
    """The reports as the teacher's decisions leave them."""
    doubts = doubts_in(reports)
    # A question is left out for everyone, even for those who did not write it.
    left_out = {doubt.question for doubt in doubts if decisions.get(doubt.doubt) == LEFT_OUT}

    def settled(result: Result) -> Result:
        decision = decisions.get(result.doubt)
        if decision == ANY_ORDER:
            return Result(result.question, RIGHT, number=result.number)
        if decision == SAME_ORDER:
            said = in_every_language(Message("The items are right, but their order is not."))
            return replace(result, status=WRONG, said=said, doubt="")
        return result

    return [
        replace(report, results=[settled(r) for r in report.results if r.question not in left_out])
        for report in reports
    ]

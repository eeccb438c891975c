"""Two versions of one pupil's work made into one, so that no answer and no first try is lost."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.controller.lesson.attempt import NO_ANSWER, Attempt
from jeuvie.model.lesson.verdict import WRONG
from jeuvie.model.lesson.work import Answer, Work


def joined(attempt: Attempt, ours: Work, kept: Work, common: Work) -> Work:
    """The `kept` work, with what has changed in `ours` since both were `common`."""
    if ours == common:
        return kept
    answers = {}
    for task in attempt.lesson.tasks:
        mine, theirs, before = (work.answers.get(task, NO_ANSWER) for work in (ours, kept, common))
        if mine == before:
            answer = theirs
        elif theirs == before:
            answer = mine
        else:
            answer = _one_after_the_other(attempt, task, theirs, mine)
        if answer != NO_ANSWER:
            answers[task] = answer
    saved_at = ours.saved_at if answers == ours.answers else ""
    return replace(kept, pupil=ours.pupil or kept.pupil, answers=answers, saved_at=saved_at)


def _one_after_the_other(attempt: Attempt, task: str, earlier: Answer, later: Answer) -> Answer:
    if attempt.is_test:
        return later
    later = later._replace(revealed=earlier.revealed or later.revealed)
    if not earlier.tries or earlier.value is None:
        return later
    if attempt.verdict_of(task, earlier.value).status != WRONG:
        return earlier
    value = earlier.value if later.value is None else later.value
    return Answer(value, earlier.tries + later.tries, earlier.first_value, later.revealed)

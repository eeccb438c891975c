"""What each answer earns, and why. The teacher's marking applies the same rules to the hand-in."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from jeuvie.controller.lesson.stages import Stage
from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.tasks.task import AnswerShape
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT
from jeuvie.model.lesson.work import mark_of

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt

_OUT_OF = 20


class Earned(NamedTuple):
    """What became of one question."""

    sign: str
    why: str
    points: float | None = 0  # None while nobody has judged the answer that counts.
    is_confirmed: bool = True


def earned_by(attempt: Attempt, name: str) -> Earned:
    if attempt.is_test:
        return _in_a_test(attempt, name)
    note, task = attempt.lesson.asked(name)
    answer = attempt.answer(name)
    if answer.revealed and _has_a_solution(attempt, name):
        return Earned("◎", tr("solution seen"))
    if answer.revealed:
        return Earned("–", tr("passed"))
    verdicts = attempt.first_verdicts if task.counts_tries else attempt.verdicts
    if name not in verdicts and answer.value is None:
        return Earned("○", tr("still to do"))
    if name not in verdicts:
        return Earned("○", tr("not confirmed"), None, is_confirmed=False)
    if verdicts[name].status == RIGHT:
        return Earned("✓", tr("right at once") if task.counts_tries else tr("right"), note.worth)
    if verdicts[name].status == ANSWERED:
        return Earned("✎", tr("to be marked") if note.worth else tr("answered"), None)
    if attempt.stage_of(name) is Stage.CONFIRMED:
        return Earned("↻", tr("right after tries: only the first counts"))
    if task.counts_tries and note.worth:
        return Earned("✗", tr("wrong at the first try, which is the one that counts"))
    return Earned("✗", tr("to try again"))


def _in_a_test(attempt: Attempt, name: str) -> Earned:
    value = attempt.answer(name).value
    task = attempt.lesson.asked(name)[1]
    if value is None:
        return Earned("○", tr("no answer"), None)
    if task.shape is AnswerShape.NUMBER and isinstance(attempt.as_meant(name, value), str):
        return Earned("?", tr("not a number"), None)
    return Earned("✎", tr("answered"), None)


def _has_a_solution(attempt: Attempt, name: str) -> bool:
    """Whether there was one to see. It never computes a later generation to find out."""
    note, task = attempt.lesson.asked(name)
    run = attempt.lesson.chapters[attempt.lesson.tasks[name].chapter].run
    return bool(note.explanation or task.foresees) or task.solution(run.start) is not None


def points_text(attempt: Attempt, name: str) -> str:
    """Such as “1/2”. Empty in a test, and for a question that is not marked."""
    worth = attempt.lesson.asked(name)[0].worth
    if attempt.is_test or not worth:
        return ""
    points = earned_by(attempt, name).points
    return f"{'?' if points is None else _rounded(points)}/{_rounded(worth)}"


def mark_text(attempt: Attempt) -> str:
    """The mark that this work would get now. What waits for the teacher is outside the total."""
    worths = {name: attempt.lesson.asked(name)[0].worth for name in attempt.lesson.tasks}
    marked = {name: earned_by(attempt, name) for name, worth in worths.items() if worth}
    if not all(earned.is_confirmed for earned in marked.values()):
        return tr("Confirm every answer to see your mark.")
    judged = {name: earned.points for name, earned in marked.items() if earned.points is not None}
    if not judged:
        return ""
    points = sum(judged.values())
    total = sum(worths[name] for name in judged)
    if attempt.left and not attempt.is_handed_in:
        so_far = _rounded(points)
        return tr("Points so far: {points} of {total}.", points=so_far, total=_rounded(total))
    said = tr(
        "Mark: {mark}/20 ({points} of {total} points).",
        mark=number_text(mark_of(points / total, _OUT_OF)),
        points=_rounded(points),
        total=_rounded(total),
    )
    if len(judged) < len(marked):
        return f"{said} {tr('Your teacher will mark the rest.')}"
    return said


def _rounded(points: float) -> str:
    return number_text(round(points, 2))

"""What each pupil made of each question, and the points that it earns.

Every answer is judged again. Its tries, its first answer and `revealed` rest on the pupil's file.
"""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import Iterable, Mapping, NamedTuple, Sequence

from jeuvie.formats.lesson.note_json import write_value
from jeuvie.i18n import Message, number_text, tr
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import Task, Value
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT, WRONG, Verdict
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.marking.matching import Match, Question, digest
from jeuvie.services.marking.submissions import Reply
from jeuvie.store.marks import Given
from jeuvie.text import name_key

MISSING = "missing"


class Standing(Enum):
    """Each has a sign of its own, so that no colour is needed."""

    AT_ONCE = "✓", Message("right at once")
    AFTER_TRIES = "↻", Message("right after tries")
    REVEALED = "◎", Message("solution seen")
    FAILED = "✗", Message("wrong")
    BLANK = "–", Message("no answer")
    NOT_ASKED = "∅", Message("not in their copy")
    WAITING = "?", Message("to be marked")
    BY_HAND = "✎", Message("marked by the teacher")
    UNMARKED = "•", Message("answered")

    def __init__(self, sign: str, label: Message) -> None:
        self.sign, self.label = sign, label


class Judged(NamedTuple):
    """One pupil's answers to one question, over all their files."""

    answer: Answer = Answer(None)
    first: Verdict = Verdict(MISSING)
    last: Verdict = Verdict(MISSING)
    asked: str = ""  # The key of the question as they saw it.


class Outcome(NamedTuple):
    judged: Judged
    standing: Standing
    points: float | None  # None if it stands outside the total.
    counted: Value | None  # The answer that is marked.
    verdict: Verdict
    comment: str
    shared_key: str  # Under which the teacher marks this answer, whoever gave it.
    own_key: str  # And under which they overrule it, for this pupil alone.

    @property
    def sign(self) -> str:
        """With the points, if they were given by hand."""
        by_hand = self.standing is Standing.BY_HAND
        return self.standing.sign + (points_text(self.points or 0) if by_hand else "")


def points_text(points: float) -> str:
    return number_text(round(points, 2))


class Judge:
    """In a class many answers are the same, and are judged once."""

    def __init__(self, questions: Iterable[Question], progress: Progress) -> None:
        self._questions, self._progress = {q.id: q for q in questions}, progress
        self._under = lru_cache(None)(self._verdict_under)

    def judged(self, name: str, replies: Sequence[Reply]) -> Judged:
        """`replies` are those of one pupil's files, the earliest first."""
        given = [reply for reply in replies if reply.answer.value is not None]
        begun = [reply for reply in replies if reply.answer.tries or reply.answer.revealed]
        if not given:
            return Judged(Answer(None, revealed=bool(begun)), asked=replies[0].match.theirs.key)
        earliest, latest = (begun or given)[0], given[-1]
        value = earliest.answer.first_value
        first = Verdict(WRONG) if value is None else self._verdict(name, earliest.match, value)
        # Starting again neither hides a solution that was seen, nor spoils a right first answer.
        seen = [earliest] if first.status == RIGHT else replies
        revealed = any(reply.answer.revealed for reply in seen)
        answer = latest.answer._replace(first=value, revealed=revealed)
        assert answer.value is not None
        last = self._verdict(name, latest.match, answer.value)
        return Judged(answer, first, last, latest.match.theirs.key)

    def _verdict(self, name: str, match: Match, value: Value) -> Verdict:
        if match.change:
            return Verdict(ANSWERED, str(match.change))
        ours, theirs = self._questions[name].task, match.theirs.task
        verdict = self._under(name, ours, value)
        is_other = not ours.choices and theirs.withheld() != ours.withheld()
        if is_other and verdict.status == WRONG:
            if self._under(name, theirs, value).status != WRONG:
                why = tr("It was right for the conditions that the pupil was given.")
                return Verdict(ANSWERED, why)
        return verdict

    def _verdict_under(self, name: str, task: Task, value: Value) -> Verdict:
        board = self._questions[name].board
        assert board is not None
        return task.verdict(board, value, self._progress)


def outcome_of(
    judged: Judged, note: Note, pupil: str, marks: Mapping[str, Given], by_last: bool
) -> Outcome:
    answer, first, last, asked = judged
    by_first = not by_last and note.task is not None and note.task.counts_tries
    counted, verdict = (answer.first, first) if by_first else (answer.value, last)
    shared_key = digest([asked, _spelling(counted)])
    own_key = digest([asked or note.id, pupil, _spelling(answer.first), _spelling(answer.value)])
    shared, own = marks.get(shared_key, Given()), marks.get(own_key, Given())
    is_spoilt = answer.revealed and not by_last
    is_to_be_read = verdict.status == ANSWERED and not is_spoilt
    share = shared.share if own.share is None and is_to_be_read else own.share
    if share is not None:
        standing = Standing.BY_HAND
    elif not asked:
        standing = Standing.NOT_ASKED
    elif is_to_be_read:
        standing = Standing.WAITING if note.worth else Standing.UNMARKED
    else:
        share, standing = float(verdict.status == RIGHT and not is_spoilt), _standing(judged)
    points = (
        None if standing in (Standing.WAITING, Standing.NOT_ASKED) else (share or 0) * note.worth
    )
    comment = own.comment or (shared.comment if is_to_be_read else "")
    return Outcome(judged, standing, points, counted, verdict, comment, shared_key, own_key)


def _standing(judged: Judged) -> Standing:
    if judged.answer.revealed:
        return Standing.REVEALED
    if judged.first.status == RIGHT:
        return Standing.AT_ONCE
    if judged.last.status == RIGHT:
        return Standing.AFTER_TRIES
    return Standing.BLANK if judged.last.status == MISSING else Standing.FAILED


def _spelling(value: Value | None) -> object:
    """The same for answers that differ only by their capitals, spaces or final stop."""
    if isinstance(value, str):
        return name_key(value).rstrip(". ")
    return write_value(value) if isinstance(value, Board) else value

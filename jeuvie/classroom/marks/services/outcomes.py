"""What one pupil made of one question, over all their files, and the points that it earns.

Two rules hold. What a file had earned, or had left to be marked, is never taken away by a later
one. And a later file buys no new first try.
"""

from __future__ import annotations

from enum import Enum
from typing import Callable, Mapping, NamedTuple, Sequence

from jeuvie.classroom.marks.services.doubts import ChangedQuestion, Ruling
from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.classroom.marks.services.judging import MISSING, Judged, Reply
from jeuvie.classroom.marks.services.old_marks import OldMarks
from jeuvie.classroom.marks.store import Given
from jeuvie.i18n import Message, number_text
from jeuvie.model.lesson.chapter import TEST
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT, Verdict
from jeuvie.services.questions import Question


class Standing(Enum):
    """Where a pupil stands on a question. Each has its own sign, so that no colour is needed."""

    AT_ONCE = "✓", Message("right at once")
    AFTER_TRIES = "↻", Message("right, but not at first")
    REVEALED = "◎", Message("solution seen")
    FAILED = "✗", Message("wrong")
    BLANK = "–", Message("no answer")
    WAITING = "?", Message("to be marked")
    BY_HAND = "✎", Message("marked by the teacher")
    UNMARKED = "•", Message("answered")
    CHANGED = "≠", Message("question changed")
    NOT_ASKED = "∅", Message("not in their copy")
    LEFT_OUT = "/", Message("left out")

    def __init__(self, sign: str, label: Message) -> None:
        self.sign = sign
        self.label = label


class Claim(NamedTuple):
    """An answer that may earn a question's points. A pupil with several files may have several."""

    file: HandIn
    question: Question  # As the pupil saw it.
    judged: Judged
    given: Given = Given()
    is_spoilt: bool = False  # The solution had been seen.
    ruling: Ruling | None = Ruling.SAME  # On whether their question is the teacher's.

    @property
    def key(self) -> str:
        """Under which the teacher marks this answer, for this pupil alone."""
        return f"{self.file.owner} {self.question.fingerprint} {self.judged.spelling}"

    @property
    def is_in_doubt(self) -> bool:
        return self.ruling is None

    @property
    def is_to_be_read(self) -> bool:
        is_unjudged = self.judged.verdict.status == ANSWERED
        return is_unjudged and not self.is_spoilt and not self.is_in_doubt

    @property
    def share(self) -> float | None:
        """Of the question's points. None while it waits for the teacher."""
        if self.given.share is not None:
            return self.given.share
        if self.is_in_doubt or self.is_to_be_read:
            return None
        is_earned = self.judged.verdict.status == RIGHT and not self.is_spoilt
        return 1.0 if is_earned else 0.0


class Outcome(NamedTuple):
    """One cell of the class's table."""

    standing: Standing
    points: float | None  # None if it stands outside the total.
    counted: Claim  # The one that is marked.
    claims: Sequence[Claim]
    first: Judged = Judged()
    last: Judged = Judged()
    tries: int = 0
    was_asked: bool = True  # Whether their copy had this question, in whatever words.

    @property
    def sign(self) -> str:
        """With the points, if they were given by hand."""
        if self.standing is Standing.BY_HAND:
            return self.standing.sign + points_text(self.points or 0)
        return self.standing.sign


def points_text(points: float) -> str:
    return number_text(round(points, 2))


class _RuledReply(NamedTuple):
    """A reply, with its file and what the teacher said if its question has changed."""

    file: HandIn
    reply: Reply
    ruling: Ruling | None

    @property
    def is_revealed(self) -> bool:
        return self.reply.answer.revealed

    @property
    def is_a_try(self) -> bool:
        """A draft is none, except in a test, where handing in is the try."""
        answer = self.reply.answer
        is_handed_in_a_test = self.file.copy == TEST and answer.value is not None
        return answer.tries > 0 or answer.revealed or is_handed_in_a_test

    @property
    def first(self) -> Judged:
        return self._as_ruled(self.reply.first)

    @property
    def last(self) -> Judged:
        return self._as_ruled(self.reply.last)

    def _as_ruled(self, judged: Judged) -> Judged:
        """Our key only judges the same question."""
        if self.ruling is Ruling.SAME or judged.value is None:
            return judged
        return judged._replace(verdict=Verdict(ANSWERED))


class Marker(NamedTuple):
    """Works out the outcomes of one pupil."""

    files: Sequence[HandIn]  # The earliest first.
    rulings: Mapping[str, Ruling | None]  # By the key of each of their doubts.
    on_absent: Ruling | None  # About the questions that were not in their copy.
    marks: Mapping[str, Given]
    old_marks: OldMarks
    by_last: bool

    def outcome(self, question: Question) -> Outcome:
        replies = [
            self._ruled(file, question) for file in self.files if question.id in file.replies
        ]
        if not replies:
            return self._not_asked(question)
        kept = [each for each in replies if each.ruling is not Ruling.LEAVE_OUT]
        if not kept:
            claim = self._claim(replies[-1], replies[-1].last)
            return Outcome(Standing.LEFT_OUT, None, claim, [], claim.judged, claim.judged)
        claims = self._claims(question, kept)
        counted = _counted(claims)
        first = _first_answer(kept)
        answered = [each for each in kept if each.last.value is not None]
        latest = (answered or kept)[-1]
        standing = _standing(question, counted, first, latest.last, _has_seen(kept, counted))
        is_waiting = standing in (Standing.WAITING, Standing.CHANGED)
        return Outcome(
            standing,
            None if is_waiting else (counted.share or 0) * question.note.worth,
            counted,
            claims,
            first,
            latest.last,
            max(each.reply.answer.tries for each in kept),
        )

    def _ruled(self, file: HandIn, question: Question) -> _RuledReply:
        reply = file.replies[question.id]
        if not reply.match.changes:
            return _RuledReply(file, reply, Ruling.SAME)
        return _RuledReply(file, reply, self.rulings[ChangedQuestion(reply.match).key])

    def _not_asked(self, question: Question) -> Outcome:
        claim = Claim(self.files[0], question, Judged(), ruling=Ruling.LEAVE_OUT)
        given = self.marks.get(claim.key, self.old_marks.for_no_question(question))
        claim = claim._replace(given=given)
        outcome = Outcome(Standing.NOT_ASKED, None, claim, [claim], was_asked=False)
        if given.share is not None:
            points = given.share * question.note.worth
            return outcome._replace(standing=Standing.BY_HAND, points=points)
        if self.on_absent is Ruling.ZERO:
            return outcome._replace(points=0)
        if self.on_absent is Ruling.LEAVE_OUT:
            return outcome._replace(standing=Standing.LEFT_OUT)
        return outcome

    def _claims(self, question: Question, replies: Sequence[_RuledReply]) -> list[Claim]:
        """An answer that stands in several files is one claim."""
        if self.by_last:
            claims = [self._claim(each, each.last) for each in replies]
        elif question.task.counts_tries:
            counting = _up_to(replies, lambda each: each.is_a_try)
            claims = [self._claim(each, each.first) for each in counting]
        else:
            counting = _up_to(replies, lambda each: each.is_revealed)
            claims = [self._claim(each, each.last) for each in counting]
        different: dict[tuple[str, str], Claim] = {}
        for claim in sorted(claims, key=lambda claim: claim.given == Given()):  # Marked ones first.
            different.setdefault((claim.question.fingerprint, claim.judged.spelling), claim)
        return list(different.values())

    def _claim(self, ruled: _RuledReply, judged: Judged) -> Claim:
        asked = ruled.reply.match.theirs
        is_spoilt = ruled.is_revealed and not self.by_last
        claim = Claim(ruled.file, asked, judged, Given(), is_spoilt, ruled.ruling)
        if claim.key in self.marks:
            return claim._replace(given=self.marks[claim.key])
        is_unjudged = judged.verdict.status == ANSWERED and not is_spoilt
        old = self.old_marks.for_answer(ruled.file, ruled.reply, judged.value, is_unjudged)
        return claim._replace(given=old)


def _up_to(
    replies: Sequence[_RuledReply], is_the_last: Callable[[_RuledReply], bool]
) -> Sequence[_RuledReply]:
    for index, each in enumerate(replies):
        if is_the_last(each):
            return replies[: index + 1]
    return replies


def _counted(claims: Sequence[Claim]) -> Claim:
    """The best; but one that waits comes before any that it might still beat."""

    def rank(claim: Claim) -> tuple[bool, bool, float, bool]:
        has_an_answer = claim.judged.verdict.status != MISSING
        return claim.share == 1, claim.share is None, claim.share or 0, has_an_answer

    return max(reversed(claims), key=rank)


def _first_answer(replies: Sequence[_RuledReply]) -> Judged:
    """Their first try; or a draft that they had handed in before it, if that was right."""
    given = [each.first for each in _up_to(replies, lambda each: each.is_a_try)]
    right = [judged for judged in given if judged.verdict.status == RIGHT]
    answered = [judged for judged in given if judged.verdict.status != MISSING]
    return (right or answered or given)[-1]


def _has_seen(replies: Sequence[_RuledReply], counted: Claim) -> bool:
    """Whether they saw the solution before they had earned the points."""
    seen = [each for each in replies if each.is_revealed]
    is_earned_without = counted.share == 1 and not any(each.file is counted.file for each in seen)
    return bool(seen) and not is_earned_without


def _standing(
    question: Question, counted: Claim, first: Judged, last: Judged, has_seen: bool
) -> Standing:
    if counted.given.share is not None:
        return Standing.BY_HAND
    if counted.is_in_doubt:
        return Standing.CHANGED
    if counted.is_to_be_read:
        return Standing.WAITING if question.note.worth else Standing.UNMARKED
    if has_seen and question.task.is_marked:  # A poll has no solution.
        return Standing.REVEALED
    if first.verdict.status == RIGHT:
        return Standing.AT_ONCE
    if RIGHT in (last.verdict.status, counted.judged.verdict.status):
        return Standing.AFTER_TRIES
    return Standing.BLANK if last.verdict.status == MISSING else Standing.FAILED

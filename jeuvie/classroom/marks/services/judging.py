"""Judging a hand-in's answers again, by the teacher's key as it is today."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson.note_json import write_value
from jeuvie.i18n import LANGUAGES, tr
from jeuvie.model.lesson.tasks.task import AnswerShape, Value
from jeuvie.model.lesson.verdict import ANSWERED, WRONG, Verdict
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.matching import Match
from jeuvie.services.questions import Question, without_spacing
from jeuvie.text import decimal_number, digest, name_key

MISSING = "missing"  # The status of a verdict on no answer.


class Judged(NamedTuple):
    """One thing that a pupil answered, with its verdict."""

    value: Value | None = None  # With options in the teacher's order.
    verdict: Verdict = Verdict(MISSING)
    spelling: str = ""  # The same for answers that only differ in how they are written.


class Reply(NamedTuple):
    """What one file says to one of the teacher's questions.

    If the question has changed, the verdicts are those that hold if it is still the same one.
    """

    match: Match
    answer: Answer  # As it is in the file.
    first: Judged
    last: Judged


class Judge:
    """Gives verdicts. In a class many answers are the same, and each is judged once."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._verdict = lru_cache(maxsize=None)(self._new_verdict)
        self._spelling = lru_cache(maxsize=None)(_spelling)

    def reply(self, match: Match, answer: Answer) -> Reply:
        first = self._judged(match, answer.first_value)
        if first.value is None and answer.tries > 1:
            first = Judged(verdict=Verdict(WRONG))  # Or there would have been no other try.
        return Reply(match, answer, first, self._judged(match, answer.value))

    def _judged(self, match: Match, given: Value | None) -> Judged:
        value = match.in_our_terms(given)
        if given is None or value is None:
            return Judged()
        verdict = self._verdict(match.ours, value) if match.is_comparable else Verdict(ANSWERED)
        return Judged(value, verdict, self._spelling(match.theirs, given))

    def _new_verdict(self, question: Question, value: Value) -> Verdict:
        assert question.board is not None
        if question.task.shape is AnswerShape.NUMBER and isinstance(value, str):
            return self._verdict_on_typed_number(question, value)
        return question.task.verdict(question.board, value, self._progress)

    def _verdict_on_typed_number(self, question: Question, typed: str) -> Verdict:
        """An older file keeps an unconfirmed number as typed, without saying in what language."""
        verdicts = {}
        for code in LANGUAGES:
            with suppress(JeuvieError):
                verdict = self._verdict(question, decimal_number(typed, code))
                verdicts[verdict.status] = verdict
        if len(verdicts) > 1:
            return Verdict(ANSWERED, tr("Its comma reads one way in French, another in English."))
        return next(iter(verdicts.values()), Verdict(WRONG))


def _spelling(question: Question, value: Value) -> str:
    """Capitals, spaces and a final stop do not count, nor does the order of the options."""
    if isinstance(value, str):
        return digest(name_key(value).rstrip(". "))
    if isinstance(value, Board):
        return digest(write_value(value))
    if isinstance(value, tuple):
        chosen = (text for at, text in enumerate(question.task.plain_choices) if at in value)
        return digest(sorted(map(without_spacing, chosen)))
    return digest(float(value))

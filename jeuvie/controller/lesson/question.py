"""One question of an attempt: all that the screen which asks it needs to know."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from jeuvie.controller.lesson.stages import ALLOWED, May, Stage
from jeuvie.model.lesson.copies import may_run_a_drawing
from jeuvie.model.lesson.tasks.task import BoardTask, TooLong, Value, counted_effort
from jeuvie.model.lesson.verdict import Verdict
from jeuvie.model.lesson.wording import lettered
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt


class OpenQuestion:
    """A question with its board, and one pupil's answer to it."""

    def __init__(self, attempt: Attempt, name: str, board: Board) -> None:
        lesson = attempt.lesson
        self._attempt = attempt
        self._name = name
        self.board = board
        self.note, self.task = lesson.asked(name)
        self.drawn = self.task if isinstance(self.task, BoardTask) else None
        self.number = list(lesson.tasks).index(name) + 1  # As on the sheet.
        place = lesson.tasks[name]
        chapter = lesson.chapters[place.chapter]
        self.staging = chapter.staging
        self._is_held_still = attempt.is_test and not may_run_a_drawing(chapter.run, place.frame)

    @property
    def stage(self) -> Stage:
        return self._attempt.stage_of(self._name)

    def allows(self, act: May) -> bool:
        return act in ALLOWED[self.stage]

    @property
    def value(self) -> Value | None:
        return self._attempt.answer(self._name).value

    @property
    def verdict(self) -> Verdict | None:
        return self._attempt.verdicts.get(self._name)

    @property
    def is_handed_to_a_teacher(self) -> bool:
        """Whether the answer is part of work that can be handed in."""
        return self._attempt.counts

    @property
    def is_played(self) -> bool:
        """Whether the answer is a board of its own, which the pupil can run."""
        return self.drawn is not None and not self.drawn.is_over_the_board

    @property
    def can_be_run(self) -> bool:
        """Whether they may run it now: not where a test's prediction would be given away."""
        return self.is_played and not self._is_held_still

    @property
    def may_be_empty(self) -> bool:
        """Whether “no cell is alive” can be the answer: in a prediction, and nowhere else."""
        if self.drawn is None or self.is_played:
            return False
        return self.drawn.granted(self.board) is None

    @property
    def was_revealed(self) -> bool:
        return self._attempt.answer(self._name).revealed and self.allows(May.SEE_THE_SOLUTION)

    @property
    def is_answered_further_on(self) -> bool:
        return self._attempt.is_answered_further_on(self._name)

    @cached_property
    def options(self) -> list[str]:
        """With their letters, as on paper."""
        return lettered(self.task.plain_choices)

    @cached_property
    def solution(self) -> Value | None:
        if self.board.rule.has_chance and self.drawn and self.drawn.looks_ahead:
            return None
        with suppress(TooLong):
            return self.task.solution(self.board, counted_effort(self.board, None))
        return None

    @property
    def has_something_to_show(self) -> bool:
        return bool(self.note.explanation) or self.solution is not None

    def as_meant(self, value: Value) -> Value:
        return self._attempt.as_meant(self._name, value)

    def enter(self, value: Value | None) -> None:
        self._attempt.enter(self._name, value)

    def verdict_of(self, value: Value, progress: Progress) -> Verdict:
        return self._attempt.verdict_of(self._name, value, progress)

    def record(self, value: Value, verdict: Verdict) -> None:
        self._attempt.record(self._name, value, verdict)

    def retry(self) -> None:
        self._attempt.retry(self._name)

    def reveal(self) -> None:
        self._attempt.reveal(self._name)

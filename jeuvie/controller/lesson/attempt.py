"""A pupil's way through a lesson: what is answered, what is settled, and how far they may go."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import TEST, Lesson, Place
from jeuvie.model.lesson.tasks.task import Value
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT, WRONG, Verdict
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.engine.kernel import Progress


class Attempt:
    def __init__(self, name: str, lesson: Lesson, work: Work | None = None) -> None:
        """`lesson` is a pupil's copy."""
        from jeuvie.formats.lesson.lesson_file import work_id

        self.name, self.lesson, self.place = name, lesson, Place()
        self.work = replace(work, id=work_id(work)) if work else Work(id=os.urandom(8).hex())
        self.file: Path | None = None  # Where it was handed in.
        self.verdicts: dict[str, Verdict] = {}  # Of the answers that were judged as they stand.

    @property
    def is_test(self) -> bool:
        return self.lesson.copy == TEST

    @property
    def is_unsent(self) -> bool:
        """Work is dated when it is handed in, until it changes."""
        return bool(self.work.answers) and not self.work.saved_at

    def answer(self, task: str) -> Answer:
        return self.work.answers.get(task, Answer(None))

    def verdict_of(self, task: str, value: Value, progress: Progress = None) -> Verdict:
        """A test gives none."""
        if self.is_test:
            return Verdict(ANSWERED)
        board = self.lesson.board_at(self.lesson.tasks[task], progress)
        return self.lesson.asked(task)[1].verdict(board, value, progress)

    def judge_again(self, progress: Progress) -> Attempt:
        """For work that is taken up again."""
        for task, answer in self.work.answers.items():
            if task in self.lesson.tasks and answer.tries and answer.value is not None:
                self.verdicts[task] = self.verdict_of(task, answer.value, progress)
        return self

    def is_solved(self, task: str) -> bool:
        return task in self.verdicts and self.verdicts[task].status != WRONG

    def is_settled(self, task: str) -> bool:
        """Whether nothing that follows it can tell the pupil more than they may know."""
        return self.is_solved(task) or self.answer(task).revealed

    def is_final(self, task: str) -> bool:
        return self.is_solved(task) or (self.is_test and self.answer(task).revealed)

    def is_followed(self, task: str) -> bool:
        """By a note or a frame of its chapter, which may answer it."""
        chapter, frame, rank = self.lesson.tasks[task]
        run = self.lesson.chapters[chapter].run
        return frame < run.length or rank + 1 < len(run.notes[frame])

    def gate(self, chapter: int) -> Place | None:
        places = self.lesson.tasks.items()
        return next(
            (at for t, at in places if at.chapter == chapter and not self.is_settled(t)), None
        )

    def reachable(self, place: Place) -> Place:
        return min(place, self.gate(place.chapter) or place)

    def _set(self, task: str, answer: Answer) -> None:
        self.work = replace(self.work, answers={**self.work.answers, task: answer}, saved_at="")

    def enter(self, task: str, value: Value | None) -> None:
        """It is not a try yet. What was judged stays, until something else is given."""
        answer = self.answer(task)
        if value is not None or (task in self.work.answers and not answer.tries):
            self._set(task, answer._replace(value=value))
        if self.answer(task) == Answer(None):
            answers = {name: kept for name, kept in self.work.answers.items() if name != task}
            self.work = replace(self.work, answers=answers)

    def record(self, task: str, value: Value, verdict: Verdict) -> None:
        self._set(task, self.answer(task).tried(value))
        self.verdicts[task] = verdict

    def reveal(self, task: str) -> None:
        if not self.is_solved(task):
            self._set(task, self.answer(task)._replace(revealed=True))

    def arrive(self, place: Place) -> None:
        """In a test, an answer is final once the pupil has gone on, by whatever way."""
        self.place = place
        for task, answer in self.work.answers.items() if self.is_test else ():
            is_behind = self.lesson.tasks.get(task, place) < place
            if is_behind and answer.value is not None and not self.is_final(task):
                self.record(task, answer.value, Verdict(ANSWERED))

    def state_of(self, task: str) -> tuple[str, Message]:
        """A sign, and the words for it."""
        status = self.verdicts[task].status if task in self.verdicts else ""
        if self.answer(task).revealed:
            return ("–", Message("passed")) if self.is_test else ("◎", Message("solution seen"))
        return {
            RIGHT: ("✓", Message("right")),
            ANSWERED: ("✎", Message("answered")),
            WRONG: ("✗", Message("to try again")),
        }.get(status, ("○", Message("still to do")))

    @property
    def done(self) -> int:
        return sum(map(self.is_settled, self.lesson.tasks))

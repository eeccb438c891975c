"""A pupil's way through a lesson: what is answered, what is settled, and how far they may go."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from jeuvie.controller.lesson.stages import ALLOWED, May, Stage
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import TEST, Lesson, Place
from jeuvie.model.lesson.copies import last_played_frame
from jeuvie.model.lesson.tasks.task import AnswerShape, Value
from jeuvie.model.lesson.verdict import WRONG, Verdict
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import decimal_number

NO_ANSWER = Answer(None)


class Attempt:
    """One pupil's work on a copy of a lesson, with its verdicts and the place that it is at."""

    counts = True  # Whether it is kept, and can be handed in.

    def __init__(self, name: str, lesson: Lesson, work: Work | None = None) -> None:
        from jeuvie.formats.lesson.lesson_file import work_id

        self.name = name
        self.lesson = lesson
        self.place = Place()
        self.file: Path | None = None  # Where it was handed in.
        self.verdicts: dict[str, Verdict] = {}  # Of the answers that were judged as they stand.
        self.first_verdicts: dict[str, Verdict] = {}
        self.work = replace(work, id=work_id(work)) if work else Work(id=os.urandom(8).hex())
        self.may_be_renamed = not self.work.pupil  # Only in the sitting where it gets its name.
        if self.is_open_test:
            self._reopen_every_answer()

    def _reopen_every_answer(self) -> None:
        """In a test begun with jeuvie 2.0, some answers were final and some were passed."""
        answers = self.work.answers
        self.work = replace(self.work, answers={})
        for task, answer in answers.items():
            if task in self.lesson.tasks:
                self.enter(task, answer.value)

    @property
    def is_test(self) -> bool:
        return self.lesson.copy == TEST

    @property
    def is_handed_in(self) -> bool:
        """Work is dated when it is handed in, until it changes."""
        return bool(self.work.saved_at)

    @property
    def is_open_test(self) -> bool:
        """Whether it is a test that is still to hand in. One with no question never is."""
        return self.is_test and bool(self.lesson.tasks) and not self.is_handed_in

    @property
    def is_begun(self) -> bool:
        """Whether an answer was given. Looking at solutions is no work."""
        return any(answer.value is not None for answer in self.work.answers.values())

    @property
    def is_unsent(self) -> bool:
        return self.counts and self.is_begun and not self.is_handed_in

    @property
    def own(self) -> Attempt | None:
        """The work that loses points when a solution is seen here."""
        return self

    @property
    def end(self) -> Place:
        """The place of the summary, after the last chapter."""
        return Place(len(self.lesson.chapters))

    def continued(self, name: str, lesson: Lesson, work: Work | None) -> Attempt:
        """The same person's attempt at a later version of the lesson, with the work that holds."""
        return Attempt(name, lesson, work)

    def heading(self, title: str) -> str:
        """The title of a screen, after what the pupil must know of this attempt."""
        return f"{tr('Test')} · {title}" if self.is_test else title

    def answer(self, task: str) -> Answer:
        return self.work.answers.get(task, NO_ANSWER)

    def stage_of(self, task: str) -> Stage:
        if self.is_test:
            return Stage.HANDED_IN if self.is_handed_in else Stage.IN_A_TEST
        answer = self.answer(task)
        verdict = self.verdicts.get(task)
        if verdict and verdict.status != WRONG:
            return Stage.CONFIRMED
        if answer.revealed:
            return Stage.SHOWN_AND_MISSED if verdict else Stage.SHOWN
        if verdict:
            return Stage.MISSED
        return Stage.RETRYING if answer.tries else Stage.UNTRIED

    def is_settled(self, task: str) -> bool:
        """Whether nothing that follows it can tell the pupil more than they may know."""
        return May.GO_ON in ALLOWED[self.stage_of(task)]

    @property
    def left(self) -> list[str]:
        """The questions that are still to do."""
        if self.is_test:
            return [task for task in self.lesson.tasks if self.answer(task).value is None]
        return [task for task in self.lesson.tasks if not self.is_settled(task)]

    @property
    def done(self) -> int:
        return len(self.lesson.tasks) - len(self.left)

    @property
    def at_stake(self) -> list[str]:
        """The questions whose points would be lost by seeing their solutions."""
        unsettled = (task for task in self.lesson.tasks if not self.is_settled(task))
        return [task for task in unsettled if self.lesson.asked(task)[0].worth]

    def unsettled_in(self, chapter: int) -> list[str]:
        tasks = (task for task, place in self.lesson.tasks.items() if place.chapter == chapter)
        return [task for task in tasks if not self.is_settled(task)]

    def is_answered_further_on(self, task: str) -> bool:
        """Whether its chapter goes on to a later frame, a solution or a summary."""
        chapter, frame, rank = self.lesson.tasks[task]
        run = self.lesson.chapters[chapter].run
        return frame < run.length or any(note.role for note in run.notes[frame][rank:])

    def _gate(self, chapter: int) -> Place | None:
        """The question that nothing may go past, in that chapter."""
        tasks = filter(self.is_answered_further_on, self.unsettled_in(chapter))
        return next((self.lesson.tasks[task] for task in tasks), None)

    def last_played_frame(self, chapter: int) -> int:
        """The last frame up to which every frame of that chapter may be seen."""
        run = self.lesson.chapters[chapter].run
        if self.is_test:
            return last_played_frame(run)
        gate = self._gate(chapter)
        return gate.frame if gate else run.length

    def reachable(self, place: Place) -> Place:
        """That place, or else the nearest one before it that may be seen."""
        chapter, frame, _ = place
        if not self.is_test or place >= self.end:
            return min(place, self._gate(chapter) or place)
        stills = self.lesson.chapters[chapter].run.notes
        if frame in stills or frame <= self.last_played_frame(chapter):
            return place
        return Place(chapter, max((still for still in stills if still < frame), default=0))

    def arrive(self, place: Place) -> None:
        self.place = place

    def verdict_of(self, task: str, value: Value, progress: Progress = None) -> Verdict:
        board = self.lesson.board_at(self.lesson.tasks[task], progress)
        return self.lesson.asked(task)[1].verdict(board, value, progress)

    def judge_again(self, progress: Progress) -> Attempt:
        """Find the verdicts of work that is taken up again. A test has none."""
        for task, answer in self.work.answers.items():
            is_judged = task in self.lesson.tasks and answer.tries and not self.is_test
            if not is_judged or answer.value is None:
                continue
            self.verdicts[task] = self.verdict_of(task, answer.value, progress)
            if answer.first_value is None:
                self.first_verdicts[task] = Verdict(WRONG)
            elif answer.first_value == answer.value:
                self.first_verdicts[task] = self.verdicts[task]
            else:
                self.first_verdicts[task] = self.verdict_of(task, answer.first_value, progress)
        return self

    def take_work_of(self, other: Attempt) -> None:
        self.work = other.work
        self.verdicts = other.verdicts
        self.first_verdicts = other.first_verdicts

    def _set(self, task: str, answer: Answer) -> None:
        if answer == self.answer(task):
            return
        answers = {**self.work.answers, task: answer}
        if answer == NO_ANSWER:
            del answers[task]
        self.work = replace(self.work, answers=answers, saved_at="")

    def as_meant(self, task: str, value: Value) -> Value:
        """A typed number as a number, read in the pupil's language. Anything else as it is."""
        if isinstance(value, str) and self.lesson.asked(task)[1].shape is AnswerShape.NUMBER:
            with suppress(JeuvieError):
                return decimal_number(value)
        return value

    def enter(self, task: str, value: Value | None) -> None:
        """Take an answer that is not a try yet. What was judged stays until another is given."""
        answer = self.answer(task)
        if value is not None:
            self._set(task, answer._replace(value=self.as_meant(task, value)))
        elif not answer.tries:
            self._set(task, answer._replace(value=None))

    def record(self, task: str, value: Value, verdict: Verdict) -> None:
        if not self.answer(task).tries:
            self.first_verdicts[task] = verdict
        self._set(task, self.answer(task).tried(value))
        self.verdicts[task] = verdict

    def retry(self, task: str) -> None:
        del self.verdicts[task]

    def reveal(self, task: str) -> None:
        """Count its solution as seen. That gives nothing new to hand in."""
        if not self.is_settled(task):
            saved_at = self.work.saved_at
            self._set(task, self.answer(task)._replace(revealed=True))
            self.work = replace(self.work, saved_at=saved_at)


class Rehearsal(Attempt):
    """An attempt that is nobody's work: the class's at the projector, or a second go.

    It is never kept or handed in. Each chapter that it shows counts as seen in the `own` work.
    """

    counts = False

    def __init__(self, name: str, lesson: Lesson, own: Attempt | None = None) -> None:
        super().__init__(name, lesson)
        self._own = own

    @property
    def own(self) -> Attempt | None:
        return self._own

    def continued(self, name: str, lesson: Lesson, work: Work | None) -> Attempt:
        rehearsal = Rehearsal(name, lesson, self._own)
        rehearsal.work = work or rehearsal.work
        return rehearsal

    def start_at(self, place: Place) -> None:
        """Pass the questions that would keep it from that place."""
        for task in self.unsettled_in(place.chapter):
            if self.lesson.tasks[task] < place:
                self.reveal(task)

    def arrive(self, place: Place) -> None:
        super().arrive(place)
        if self._own:
            for task in self._own.at_stake:
                if self._own.lesson.tasks[task].chapter == place.chapter:
                    self._own.reveal(task)

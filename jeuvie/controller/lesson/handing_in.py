"""Handing in: a pupil's work is written to one file, which they give to their teacher."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from jeuvie.controller.jobs import Jobs, Report
from jeuvie.controller.lesson.attempt import Attempt
from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper
from jeuvie.controller.lesson.owners import Owners
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.i18n import Message, tr
from jeuvie.store.database import now


class HandingIn:
    """The steps of handing in: the pupil's name, the end of a test, and the file."""

    def __init__(self, keeper: AttemptKeeper, owners: Owners, jobs: Jobs, prompts: Prompts) -> None:
        self._keeper = keeper
        self._owners = owners
        self._jobs = jobs
        self._prompts = prompts

    def start(self, attempt: Attempt, then: Action, on_named: Action) -> None:
        """`on_named` comes first, since a name can bring earlier answers with it."""

        def named() -> None:
            on_named()
            if attempt.is_open_test:
                self._confirm_the_end(attempt, then)
            else:
                self._choose_file(attempt, then)

        self._owners.sign(attempt, named)

    def _confirm_the_end(self, attempt: Attempt, then: Action) -> None:
        text = tr("Once the test is handed in, no answer can be changed.")
        if attempt.left:
            left = tr("{n} {n:question has|questions have} no answer.", n=len(attempt.left))
            text = f"{left} {text}"
        hand_in = PromptChoice(tr("Hand in the test"), partial(self._choose_file, attempt, then))
        self._prompts.choose(text, [hand_in], tr("Go on with the test"), is_risky=True)

    def _choose_file(self, attempt: Attempt, then: Action) -> None:
        name = f"{attempt.work.pupil} - {attempt.name or tr('Lesson')}"
        if attempt.is_test:  # Or it would have the name of the pupil's practice on that lesson.
            name = f"{name} - {tr('Test')}"
        path = self._prompts.ask_target(name, tr("jeuvie lesson"), ".jeuvie", (), attempt.work.id)
        if path:
            self._write(attempt, path, then)

    def _write(self, attempt: Attempt, path: Path, then: Action) -> None:
        def save(report: Report) -> Attempt:
            from jeuvie.formats.lesson import lesson_file

            work = self._keeper.up_to_date(attempt, attempt.work)
            answers = {
                task: answer._replace(value=attempt.as_meant(task, answer.value))
                for task, answer in work.answers.items()
                if task in attempt.lesson.tasks and answer.value is not None
            }
            answers = {**work.answers, **answers}  # Work begun with 2.0 holds numbers as texts.
            work = replace(work, answers=answers, saved_at=work.saved_at or now())
            handed_in = Attempt(attempt.name, attempt.lesson, work).judge_again(report)
            lesson_file.save(path, attempt.name, attempt.lesson, work)
            return handed_in

        def done(handed_in: Attempt) -> None:
            attempt.take_work_of(handed_in)
            attempt.file = path
            attempt.may_be_renamed = False
            then()

        self._jobs.run(Message("Saving…"), save, done, writes=True)

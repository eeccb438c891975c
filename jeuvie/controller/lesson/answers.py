"""A pupil's answers to the open lesson, until they are handed in. They never enter the library."""

from __future__ import annotations

from pathlib import Path

from jeuvie.controller.jobs import Jobs
from jeuvie.controller.session import Session
from jeuvie.controller.shell import Action, Prompts
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.task import Answer, Work
from jeuvie.services.marking import hand_in
from jeuvie.store.library import clean_name


class Answers:
    def __init__(self, session: Session, jobs: Jobs, prompts: Prompts) -> None:
        self._session, self._jobs, self._prompts = session, jobs, prompts
        self.work = Work()
        self.handed_in: Work | None = self.work
        self.statuses: dict[str, str] = {}  # Of the answers that were judged as they stand.

    @property
    def unsaved(self) -> bool:
        return bool(self.work.answers) and self.work is not self.handed_in

    def start(self, work: Work | None) -> None:
        self.work, self.statuses = work or Work(), {}
        self.handed_in = self.work
        lesson, begun = self._session.lesson, self.work

        def judged(statuses: dict[str, str]) -> None:
            if lesson is self._session.lesson:
                unchanged = (t for t in statuses if self.work.answers.get(t) is begun.answers[t])
                self.statuses.update({task: statuses[task] for task in unchanged})

        if begun.answers:
            self._jobs.run(
                Message("Checking…"), lambda r: hand_in.statuses_of(lesson, begun, r), judged
            )

    def record(self, task: str, answer: Answer, status: str | None) -> None:
        self.work = Work(self.work.pupil, {**self.work.answers, task: answer})
        self.statuses.pop(task, None)
        self.statuses.update({task: status} if status else {})

    def hand_in(self, then: Action = lambda: None) -> None:
        def named(typed: str) -> None:
            self.work = Work(clean_name(typed), self.work.answers)
            name = f"{self.work.pupil} - {self._session.name or tr('Lesson')}"
            path = self._prompts.ask_target(name, tr("jeuvie lesson"), ".jeuvie")
            if path:
                self._write(path, then)

        self._prompts.ask_text(
            tr("Hand in my work…"), tr("Your first and last name:"), self.work.pupil, named
        )

    def _write(self, path: Path, then: Action) -> None:
        name, lesson, work = self._session.name, self._session.lesson, self.work
        hand_in.check_place(path, work.pupil)

        def done(_: None) -> None:
            self.handed_in = work
            self._session.say(
                Message("Your work is in “{path}”. Give that file to your teacher.", path=path)
            )
            then()

        self._jobs.run(
            Message("Saving…"),
            lambda _: lesson_file.save(path, name, lesson, work),
            done,
            writes=True,
        )

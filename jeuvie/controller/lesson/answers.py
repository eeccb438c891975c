"""The lessons that were answered in this window: whose earlier work is, and handing in."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable

from jeuvie.controller.jobs import Jobs, Report
from jeuvie.controller.lesson.attempt import Attempt
from jeuvie.controller.session import Session
from jeuvie.controller.shell import Action, Option, Prompts
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.work import Work
from jeuvie.services.source import Source
from jeuvie.store.database import Database, StoreError, now
from jeuvie.store.library import clean_name, local_date
from jeuvie.store.works import KeptWork, kept_works, load_work, work_key

_MOST_OFFERED = 4


class Answers:
    def __init__(self, session: Session, jobs: Jobs, prompts: Prompts, database: Database) -> None:
        self._session, self._jobs, self._prompts, self._database = session, jobs, prompts, database
        self.attempts: dict[str, Attempt] = {}  # By `work_key`: the latest at each lesson.
        self.all: list[Attempt] = []

    @property
    def unsent(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts.values() if attempt.is_unsent]

    def begin(self, source: Source, then: Callable[[Attempt], object]) -> None:
        """Nobody sees earlier work before saying that it is theirs."""
        name, lesson = source.name, pupils_copy(source.lesson, PRACTICE)
        key = work_key(name, lesson.copy)
        ours = self.attempts.get(key)

        def start(work: Work | None = None, place: Place | None = None) -> None:
            attempt = Attempt(name, lesson, work)

            def judged(_: Attempt) -> None:
                is_there = place and (place in lesson.notes or place[1:] == (0, 0))
                if place and is_there and place.chapter < len(lesson.chapters):
                    attempt.place = attempt.reachable(place)
                self.attempts[key] = attempt
                self.all.append(attempt)
                then(attempt)

            self._jobs.run(Message("Checking…"), attempt.judge_again, judged)

        def earlier(report: Report) -> list[tuple[KeptWork, Work]]:
            from jeuvie.services.marking.matching import carried_over

            found = []
            with suppress(StoreError):  # A lesson needs no library.
                for kept in (kept for kept in kept_works(self._database) if kept.key == key):
                    # It is over, and not for the next pupil.
                    if kept.is_handed_in and lesson.copy == TEST:
                        continue
                    with suppress(JeuvieError):
                        _, old, work = load_work(self._database, kept)
                        work = (
                            work
                            if old == lesson
                            else work and carried_over(work, old, lesson, report)
                        )
                        found += [(kept, work)] if work and work.answers else []
                    if len(found) == _MOST_OFFERED:
                        break
            return found

        def ask(found: list[tuple[KeptWork, Work]]) -> None:
            if not found:
                start()
                return
            options = [Option(tr("No, I am starting"), start)]
            for kept, work in found:
                whose = " ".join(filter(None, (excerpt(kept.pupil, 20), local_date(kept.saved_at))))
                options.append(
                    Option(tr("Yes, go on ({work})", work=whose), partial(start, work, kept.place))
                )
            text = tr(
                "Someone has already worked on “{name}” on this computer. Was it you?", name=name
            )
            self._prompts.choose(text, options)

        if source.work:
            start(replace(source.work, saved_at=source.work.saved_at or now() * bool(source.path)))
        elif not ours or ours.lesson != lesson or ours.file or ours.work.saved_at:
            self._jobs.run(Message("Opening…"), earlier, ask)
        elif lesson.copy != TEST and lesson.tasks and ours.done == len(lesson.tasks):
            options = [
                Option(tr("Go back to it"), partial(then, ours)),
                Option(tr("Start again"), start),
            ]
            self._prompts.choose(tr("You have been through every question."), options)
        else:
            then(ours)

    def hand_in(self, attempt: Attempt, then: Action = lambda: None) -> None:
        def named(typed: str) -> None:
            if not typed.strip():
                raise JeuvieError("Write your name.")
            attempt.work = replace(attempt.work, pupil=clean_name(typed))
            name = f"{attempt.work.pupil} - {attempt.name or tr('Lesson')}"
            path = self._prompts.ask_target(
                name, tr("jeuvie lesson"), ".jeuvie", (), attempt.work.id
            )
            if path:
                self._write(attempt, path, then)

        self._prompts.ask_text(
            tr("Hand in my work…"), tr("Your first and last name:"), attempt.work.pupil, named
        )

    def _write(self, attempt: Attempt, path: Path, then: Action) -> None:
        work = replace(attempt.work, saved_at=now())

        def save(_: Report) -> None:
            from jeuvie.formats.lesson import lesson_file

            lesson_file.save(path, attempt.name, attempt.lesson, work)

        def done(_: None) -> None:
            attempt.work, attempt.file = work, path
            self._session.say(Message("Written to “{path}”.", path=path))
            then()

        self._jobs.run(Message("Saving…"), save, done, writes=True)

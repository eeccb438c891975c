"""The work that is done in this window, and the earlier work that the library keeps."""

from __future__ import annotations

import threading
from contextlib import suppress
from dataclasses import replace
from typing import Callable, Iterator, NamedTuple

from jeuvie.controller.jobs import Report
from jeuvie.controller.lesson.attempt import Attempt
from jeuvie.controller.lesson.joining import joined
from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson, Place
from jeuvie.model.lesson.work import Work
from jeuvie.store.database import Database, StoreError, now
from jeuvie.store.works import forget_work, keep_work, kept_works, load_work, work_key, work_with_id


class EarlierWork(NamedTuple):
    """Work that a pupil may take up again."""

    work: Work
    place: Place
    date: str


class _Kept(NamedTuple):
    """An attempt, as it was when it was opened or last kept."""

    work: Work
    place: Place | None = None  # None until this window has kept it.


class AttemptKeeper:
    """Every attempt that counts in this window. It keeps them in the library, and finds them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.attempts: dict[str, Attempt] = {}  # By `work_key`: the latest at each lesson.
        self._kept: dict[Attempt, _Kept] = {}
        self._joined_ids: list[str] = []  # Of works that are now part of another.
        self._writing = threading.Lock()

    def latest(self, name: str, copy: str = PRACTICE) -> Attempt | None:
        return self.attempts.get(work_key(name, copy))

    def add(self, attempt: Attempt, opened: Work | None = None) -> None:
        """Take a new attempt. `opened` is the earlier work that it goes on with."""
        opened = opened or Work()
        for other in list(self._kept):
            if other is not attempt and other.work.id == attempt.work.id:
                if other.work == opened and other.lesson == attempt.lesson:
                    opened = self._kept[other].work  # Its last changes may not be kept yet.
                del self._kept[other]
        self._kept[attempt] = _Kept(opened)
        self.attempts[work_key(attempt.name, attempt.lesson.copy)] = attempt

    def join(self, attempt: Attempt, both: Attempt, earlier: Work) -> None:
        """Make an attempt go on with `both`: its own answers, and those of the earlier work."""
        self._joined_ids.append(attempt.work.id)
        attempt.take_work_of(both)
        attempt.may_be_renamed = False
        self.add(attempt, earlier)

    @property
    def unsent(self) -> list[Attempt]:
        """The work to hand in. Practice for a test that is handed in is none."""
        unsent = []
        for attempt in self.attempts.values():
            test = self.latest(attempt.name, TEST)
            if attempt.is_unsent and not (test and test.is_handed_in):
                unsent.append(attempt)
        return unsent

    def earlier(
        self, name: str, lesson: Lesson, is_wanted: Callable[[str], bool], report: Report
    ) -> Iterator[EarlierWork]:
        """The works on that lesson whose pupil's name is wanted, the latest first. For a job."""
        from jeuvie.services.matching import carried_over

        for old, found in self._works_on(work_key(name, lesson.copy), is_wanted):
            work: Work | None = found.work
            if old != lesson:
                work = carried_over(found.work, old, lesson, report)
            if work and work.answers:
                yield found._replace(work=work)

    def _works_on(
        self, key: str, is_wanted: Callable[[str], bool]
    ) -> Iterator[tuple[Lesson, EarlierWork]]:
        """First this window's, as the library may not have their last changes yet."""
        ours = [each for each in self._kept if work_key(each.name, each.lesson.copy) == key]
        for attempt in reversed(ours):
            if attempt.is_begun and is_wanted(attempt.work.pupil):
                date = attempt.work.saved_at or now()
                yield attempt.lesson, EarlierWork(attempt.work, attempt.place, date)
        known = {*self._joined_ids, *(attempt.work.id for attempt in ours)}
        with suppress(StoreError):  # A lesson needs no library.
            for kept in kept_works(self._database):
                if kept.key == key and kept.id not in known and is_wanted(kept.pupil):
                    with suppress(JeuvieError):
                        _, lesson, work = load_work(self._database, kept)
                        if work:
                            yield lesson, EarlierWork(work, kept.place, kept.saved_at)

    def up_to_date(self, attempt: Attempt, work: Work) -> Work:
        """That work of the attempt, with what another window has added to it. For a job."""
        with suppress(JeuvieError):  # The library does not have it, or cannot be read.
            _, lesson, kept = work_with_id(self._database, work.id)
            if kept and lesson == attempt.lesson and attempt in self._kept:
                return joined(attempt, work, replace(kept, id=work.id), self._kept[attempt].work)
        return work

    def unkept(self) -> list[Attempt]:
        """The attempts that have changed since they were kept. One that is not begun never is."""
        return [
            attempt
            for attempt, kept in list(self._kept.items())
            if (attempt.is_begun or kept.work.answers) and kept != (attempt.work, attempt.place)
        ]

    def keep(self) -> None:
        """Write those attempts to the library. For a job."""
        with self._writing:
            for attempt in self.unkept():
                work = attempt.work
                place = attempt.place
                whole = self.up_to_date(attempt, work)
                keep_work(self._database, attempt.name, attempt.lesson, whole, place)
                if attempt in self._kept:
                    self._kept[attempt] = _Kept(work, place)
            while self._joined_ids:
                forget_work(self._database, self._joined_ids[-1])
                self._joined_ids.pop()

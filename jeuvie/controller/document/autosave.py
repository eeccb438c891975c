"""Work in progress goes to the store every few seconds, and is offered again after a crash."""

from __future__ import annotations

import threading
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from jeuvie.controller.activities.present import Try
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.document.documents import Documents
from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper
from jeuvie.controller.session import Mode
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.timing import AUTOSAVE_SECONDS, Timer
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.history import LessonState
from jeuvie.services.source import Source
from jeuvie.store.database import Database
from jeuvie.store.drafts import Draft, Drafts
from jeuvie.store.library import local_date

_LONGEST_WAIT = 300
_SHARE_OF_TIME = 0.1  # The most that writing may take.


class _Unsaved(NamedTuple):
    name: str
    state: LessonState

    def is_in(self, draft: _Unsaved | None) -> bool:
        return draft is not None and draft.state.lesson is self.state.lesson


class Autosave:
    """Keeps a draft of each document and of a try. Answers are kept for good, as work."""

    def __init__(
        self,
        workspace: Workspace,
        activities: Activities,
        keeper: AttemptKeeper,
        documents: Documents,
        database: Database,
        prompts: Prompts,
        timer: Timer,
    ) -> None:
        """`timer` calls `tick`."""
        self._workspace = workspace
        self._session = workspace.session
        self._activities = activities
        self._keeper = keeper
        self._documents = documents
        self._prompts = prompts
        self._drafts: dict[str, Drafts] = defaultdict(lambda: Drafts(database))
        self._writing = threading.Lock()
        self.written: dict[str, _Unsaved] = {}
        self._adopted: list[str] = []  # Recovered drafts, kept until ours holds the same work.
        self._closed = False
        self._wait = float(AUTOSAVE_SECONDS)
        self.failure: JeuvieError | None = None
        self.timer = timer

    def _unsaved(self) -> dict[str, _Unsaved]:
        documents = self._session.documents.items()
        a_try = self._activities.find(Try)
        found = {mode.value: _Unsaved(d.name, d.state) for mode, d in documents if d.modified}
        if a_try and a_try.workbench.history.can_undo:
            found["try"] = _Unsaved(
                tr("A try in {name}", name=self._session.name), a_try.workbench.state
            )
        return found

    def tick(self) -> None:
        unsaved = self._unsaved()
        clock = self._workspace.jobs.timers.clock
        up_to_date = all(work.is_in(self.written.get(kind)) for kind, work in unsaved.items())
        if (
            up_to_date
            and len(unsaved) == len(self.written)
            and not (self._adopted or self._keeper.unkept())
        ):
            self.timer.start(AUTOSAVE_SECONDS)
            return
        started = clock()

        def ended(failure: JeuvieError | None) -> None:
            if failure and not self.failure:
                self._session.say(
                    Message("Autosave is failing. {problem}", problem=failure.message)
                )
            self.failure = failure
            self._wait = min(2 * self._wait, _LONGEST_WAIT) if failure else AUTOSAVE_SECONDS
            self.timer.start(
                max(self._wait, min((clock() - started) / _SHARE_OF_TIME, _LONGEST_WAIT))
            )

        self._workspace.jobs.run(None, lambda _: self._write(unsaved), ended, ended)

    def _write(self, unsaved: dict[str, _Unsaved]) -> None:
        with self._writing:
            self._keeper.keep()
            for kind, draft in unsaved.items():
                if not self._closed and not draft.is_in(self.written.get(kind)):
                    self._drafts[kind].write(*draft)
                    self.written[kind] = draft
            for kind in set(self.written) - set(unsaved):
                self._drafts[kind].discard(self._drafts[kind].owner)
                del self.written[kind]
            while self._adopted:
                self._drafts["document"].discard(self._adopted[-1])
                self._adopted.pop()

    def write_now(self) -> None:
        """Write without waiting, when the program is about to be stopped or has met a fault."""
        with suppress(JeuvieError):
            self._write(self._unsaved())

    def offer_recovery(self) -> None:
        drafts = self._drafts["document"]
        self._workspace.jobs.run(None, lambda _: drafts.abandoned(), self._offer, lambda _: None)

    def _offer(self, drafts: list[Draft]) -> None:
        if not drafts:
            return
        draft = drafts[0]
        name = drafts[0].name or tr("Untitled")

        def recover() -> None:
            self._recover(draft, partial(self._offer, drafts[1:]))

        def discard() -> None:
            self._adopted.append(draft.owner)
            self._offer(drafts[1:])

        # The next pupil at this PC must neither see these by default nor erase them.
        if draft.work:
            text = tr(
                "Someone was answering “{name}” when jeuvie was interrupted ({date}). Was it you?",
                name=name,
                date=local_date(draft.saved_at),
            )
            options = [
                PromptChoice(tr("No"), lambda: self._offer(drafts[1:])),
                PromptChoice(tr("Yes, recover my answers"), recover),
            ]
        else:
            text = tr("jeuvie was interrupted before “{name}” was saved.", name=name)
            options = [
                PromptChoice(tr("Recover it"), recover),
                PromptChoice(tr("Discard it"), discard),
            ]
        self._prompts.choose(text, options, cancel=tr("Later"))

    def _recover(self, draft: Draft, then: Action) -> None:
        lesson = draft.state.lesson
        if draft.work:
            mode = Mode.LESSONS
        elif lesson.kind == "lesson":
            mode = Mode.PREPARE
        else:
            mode = Mode.EXPLORE

        def show() -> None:
            source = Source(draft.name, lesson, work=draft.work)
            self._documents.show(source, draft.state.chapter, draft.state.frame, mode)
            if not draft.work:
                self._session.document.saved = None
            self._adopted.append(draft.owner)
            self._session.say(
                Message("Your work is recovered. What you had saved before is unchanged.")
            )
            then()

        self._documents.leave(self._session.documents[mode], show)

    def close(self) -> None:
        """Drop the drafts, once the work is saved or given up. It may be slow: use a job."""
        self._closed = True
        with suppress(JeuvieError):
            self._write({})
        self.release()

    def release(self) -> None:
        for drafts in list(self._drafts.values()):
            drafts.release()

"""Work in progress goes to the store every few seconds, and is offered again after a crash."""

from __future__ import annotations

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from jeuvie.controller.jobs import Report
from jeuvie.controller.session import Moment
from jeuvie.controller.timing import Scheduler, Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.services.sources import Source
from jeuvie.store.drafts import Draft, Drafts

if TYPE_CHECKING:
    from jeuvie.controller.app import App

SECONDS = 3


class Autosave:
    def __init__(self, app: App, scheduler: Scheduler) -> None:
        self._app = app
        self._drafts = Drafts(app.library.database)
        self._timer = Timer(scheduler, self.write)
        self._writing = threading.Lock()
        self._written: Lesson | None = None
        self._adopted: list[str] = []  # Recovered drafts, kept until ours holds the same work.
        self._closed = False
        self.failure: JeuvieError | None = None
        self._timer.start(SECONDS)

    def write(self) -> None:
        self._timer.start(SECONDS)
        session = self._app.session
        name, state = session.name, session.state
        wanted = state.lesson if session.modified else None
        if (wanted is self._written and not self._adopted) or self._writing.locked():
            return

        def work(_: Report) -> None:
            with self._writing:
                if wanted and not self._closed:
                    self._drafts.write(name, state)
                    self._written = wanted
                self._discard(own=wanted is None)

        self._app.jobs.run(None, work, self._ended, self._ended)

    def _discard(self, own: bool) -> None:
        if own and self._written:
            self._drafts.discard(self._drafts.owner)
            self._written = None
        while self._adopted:
            self._drafts.discard(self._adopted[-1])
            self._adopted.pop()

    def _ended(self, failure: JeuvieError | None) -> None:
        if failure and not self.failure:
            self._app.session.say(
                Message("Autosave is failing. {problem}", problem=failure.message)
            )
        self.failure = failure
        self._app.session.changed()

    def offer_recovery(self) -> None:
        self._app.jobs.run(None, lambda _: self._drafts.abandoned(), self._offer, self._ended)

    def _offer(self, drafts: list[Draft]) -> None:
        if not drafts:
            return
        app, draft = self._app, drafts[0]

        def discard() -> None:
            self._adopted.append(draft.owner)
            self._offer(drafts[1:])

        app.prompts.choose(
            tr(
                "jeuvie was interrupted before “{name}” was saved.",
                name=draft.name or tr("Untitled"),
            ),
            [
                (tr("Recover it"), lambda: app.documents.leave(lambda: self._recover(draft))),
                (tr("Discard it"), discard),
            ],
            cancel=tr("Later"),
        )

    def _recover(self, draft: Draft) -> None:
        app, state = self._app, draft.state
        app.show(Source(draft.name, state.lesson), Moment.start_of(state.lesson, state.chapter))
        app.session.saved = None
        self._adopted.append(draft.owner)
        app.player.seek(state.frame)
        app.session.say(Message("Your work is recovered. What you had saved before is unchanged."))

    def close(self) -> None:
        """The user has saved or given up this work. May wait on the disk: call it from a job."""
        self._closed = True
        with self._writing, suppress(JeuvieError):
            self._discard(own=True)
        self._drafts.release()

    def stop(self) -> None:
        self._timer.cancel()

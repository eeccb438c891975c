"""The parts of the controller, put together for one window."""

from __future__ import annotations

import time
from functools import cached_property, partial
from typing import TYPE_CHECKING

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.drawing.toolbox import Toolbox
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.playback.curves import Curves
from jeuvie.controller.playback.display import Display
from jeuvie.controller.playback.forecast import Forecast
from jeuvie.controller.playback.player import Player
from jeuvie.controller.pointer import Pointer
from jeuvie.controller.session import Session
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.timing import AUTOSAVE_SECONDS, Clock, Scheduler, Timer, Timers
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import Message, tr
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source
from jeuvie.store.location import UsersDatabase
from jeuvie.store.settings import write_settings
from jeuvie.text import well_formed

if TYPE_CHECKING:
    from jeuvie.controller.document.autosave import Autosave
    from jeuvie.controller.document.documents import Documents
    from jeuvie.controller.document.lessons import Lessons
    from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper
    from jeuvie.store.library import Library

_MOST_RECENT = 4
PATIENCE = 3  # Seconds that a window's job waits for a locked store.
_NOTICE_SECONDS = 10


# Something alive for the first screen. Each piece of a row is its x, its y and its cells as bits.
_GLIDER = [(5, 3, 0b010), (5, 4, 0b100), (5, 5, 0b111)]
_BLINKER = [(27, 7, 0b111)]
_BEEHIVE = [(8, 21, 0b0110), (8, 22, 0b1001), (8, 23, 0b0110)]
_WELCOME = Source.of(new_board(edges=Edges.TORUS).painted(_GLIDER + _BLINKER + _BEEHIVE))


class App:
    """Every part of the controller, as the view and the commands reach it.

    The first picture needs no file and no library: those parts are loaded when first used.
    """

    def __init__(
        self,
        database: UsersDatabase,
        settings: dict[str, str],
        prompts: Prompts,
        scheduler: Scheduler,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.prompts = prompts
        self.settings = settings
        self.database = database
        self.session = session = Session(_WELCOME)
        self.jobs = jobs = Jobs(
            Timers(scheduler, clock), session.changed, lambda e: prompts.tell(str(e))
        )
        forecast = Forecast(session, jobs)
        self.player = Player(session, jobs, forecast)
        self.display = Display(session, self.player)
        self.workspace = workspace = Workspace(
            session, jobs, forecast, self.player, self.display, Toolbox(), Curves(session, jobs)
        )
        self.activities = activities = Activities(workspace)
        self.pointer = Pointer(workspace, activities)
        self._autosave_timer = Timer(jobs.timers, lambda: self.autosave.tick())
        self._autosave_timer.start(AUTOSAVE_SECONDS)
        self._timed_notice: Message | None = None
        self._notice_timer = Timer(jobs.timers, lambda: session.say(None))
        session.on_change.append(self._time_notice)

    @cached_property
    def library(self) -> Library:
        from jeuvie.store.library import Library

        return Library(self.database)

    @cached_property
    def attempt_keeper(self) -> AttemptKeeper:
        from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper

        return AttemptKeeper(self.database)

    @cached_property
    def lessons(self) -> Lessons:
        from jeuvie.controller.document.lessons import Lessons

        return Lessons(self.workspace, self.activities, self.attempt_keeper, self.prompts)

    @cached_property
    def documents(self) -> Documents:
        from jeuvie.controller.document.documents import Documents

        return Documents(
            self.workspace,
            self.activities,
            self.lessons,
            self.library,
            self.prompts,
            _WELCOME.lesson,
            self._remember_file,
        )

    @cached_property
    def autosave(self) -> Autosave:
        from jeuvie.controller.document.autosave import Autosave

        return Autosave(
            self.workspace,
            self.activities,
            self.attempt_keeper,
            self.documents,
            self.database,
            self.prompts,
            self._autosave_timer,
        )

    def _time_notice(self) -> None:
        if self.session.notice and self.session.notice is not self._timed_notice:
            self._timed_notice = self.session.notice
            self._notice_timer.start(_NOTICE_SECONDS)

    def look_after_library(self) -> None:
        """Once the window is up: whose library it is, then what it has to offer."""

        def go_on(is_mine: bool | None = None) -> None:
            if is_mine is not None:
                self.database.answer(is_mine)
            if is_mine is False:
                self.session.say(self.database.remark)
            self.autosave.offer_recovery()
            self.documents.saving.check_library()

        def ask(must_ask: bool) -> None:
            if not must_ask:
                go_on()
                return
            text = tr(
                "There is a library beside the program: “{path}”. Is it yours?",
                path=self.database.other,
            )
            no = tr("No, use my own")
            yes = tr("Yes, it is mine")
            self.prompts.choose(
                text,
                [PromptChoice(no, partial(go_on, False)), PromptChoice(yes, partial(go_on, True))],
                tr("Later"),
            )

        self.jobs.run(None, lambda _: self.database.must_ask(), ask, lambda _: go_on())

    def saving_status(self) -> str:
        document = self.session.document
        attempt = self.activities.attempt
        if document.modified or (attempt and attempt.is_unsent):
            state = tr("Not saved") if document.modified else tr("Not handed in")
            return tr("{state}, and no autosave", state=state) if self.autosave.failure else state
        if document.saved_at:
            return tr("Saved at {time}", time=f"{document.saved_at:%H:%M}")
        return ""

    @property
    def recent_files(self) -> list[str]:
        return list(filter(None, self.settings.get("recent", "").split("\n")))

    def _remember_file(self, path: str) -> None:
        paths = list(dict.fromkeys([well_formed(path), *self.recent_files]))
        self.remember(recent="\n".join(paths[:_MOST_RECENT]))

    def remember(self, **settings: str) -> None:
        self.settings.update(settings)
        self.jobs.run(None, lambda _: write_settings(self.database, settings))

    def quit(self, then: Action, **settings: str) -> None:
        def tidy(_: object) -> None:
            self.autosave.close()
            write_settings(self.database, settings)

        self.documents.leave_all(
            lambda: self.jobs.run(Message("Closing…"), tidy, lambda _: then(), writes=True)
        )

    def close(self) -> None:
        """No timer or job outlives the window."""
        self.jobs.close()
        self.jobs.timers.close()
        self.autosave.release()

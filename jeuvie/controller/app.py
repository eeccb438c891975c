"""The parts of the controller, put together for one window."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

from jeuvie.controller.autosave import Autosave
from jeuvie.controller.camera import Camera
from jeuvie.controller.chapters import Chapters
from jeuvie.controller.documents import Documents
from jeuvie.controller.editor import Editor
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.lookout import Lookout
from jeuvie.controller.player import Player
from jeuvie.controller.pointer import Pointer
from jeuvie.controller.prediction import Prediction, practice_board
from jeuvie.controller.prompts import Action, Prompts
from jeuvie.controller.session import Moment, Session
from jeuvie.controller.timing import Clock, Scheduler, Timer
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Overlay, Staging
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.surface import new_board
from jeuvie.services.sources import Source
from jeuvie.store.database import Database
from jeuvie.store.library import Library
from jeuvie.store.settings import write_settings

if TYPE_CHECKING:
    from jeuvie.checker.report import Report

_PATIENCE = 3  # Seconds that a window's job waits for a locked store.
_NOTICE_SECONDS = 10
_AXES = {Overlay.AXES_XY, Overlay.AXES_ROWS}


def welcome() -> Source:
    """Something alive for the first screen: a glider, a blinker and a beehive."""
    glider = [(5, 3, 0b010), (5, 4, 0b100), (5, 5, 0b111)]
    others = [(27, 7, 0b111), (8, 21, 0b0110), (8, 22, 0b1001), (8, 23, 0b0110)]
    board = new_board(edges=Edges.TORUS).painted(glider + others)
    return Source.of(board)


class App:
    def __init__(
        self,
        database: Path,
        settings: dict[str, str],
        prompts: Prompts,
        scheduler: Scheduler,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.prompts, self.settings = prompts, settings
        self.library = Library(Database(database, _PATIENCE))
        self.session = session = Session(welcome().lesson)
        self.jobs = Jobs(scheduler, session.changed, lambda error: prompts.error(str(error)))
        self.lookout = Lookout(session, self.jobs, scheduler, clock)
        self.player = Player(session, self.jobs, self.lookout, scheduler, clock)
        self.camera = Camera(session.changed)
        self.editor = Editor(session)
        self.pointer = Pointer(self, scheduler)
        self.chapters = Chapters(session, self.staging)
        self.documents = Documents(self)
        self.autosave = Autosave(self, scheduler)
        self.prediction: Prediction | None = None
        self.overlays: frozenset[Overlay] = frozenset()
        self.grid = True
        self.reports: list[Report] = []  # Of the last check of pupils' code.
        self.is_first_start = "started" not in settings
        self.camera.fit(session.board)
        session.followers.append(self._follow)
        self._timed_notice: Message | None = None
        self._notice_timer = Timer(scheduler, lambda: session.say(None))
        session.listeners.append(self._time_notice)

    def _time_notice(self) -> None:
        """A notice hides the note under it, so it does not stay."""
        if self.session.notice and self.session.notice is not self._timed_notice:
            self._timed_notice = self.session.notice
            self._notice_timer.start(_NOTICE_SECONDS)

    @property
    def board(self) -> Board:
        """What is on screen: a board to practise on is not the session's."""
        return self.prediction.board if self.prediction else self.session.board

    def show(self, source: Source, moment: Moment | None = None) -> None:
        self._interrupt()
        self.is_first_start = False
        self.documents.item, self.documents.saved_at = source.item, None
        self.session.open(moment or Moment.start_of(source.lesson), source.name)
        self._stage(self.session.state.current.staging)
        self._ask_prediction()

    def staging(self) -> Staging:
        camera = self.camera
        view = (
            None
            if camera.is_home and self.session.board.bounds
            else camera.area or camera.view.visible
        )
        return Staging(view, self.player.speed, self.overlays)

    def _stage(self, staging: Staging) -> None:
        self.overlays = staging.overlays
        self.player.set_speed(staging.speed)
        if staging.view:
            self.camera.show(staging.view)
        else:
            self.camera.fit(self.board)

    def _follow(self, before: Moment) -> None:
        self.end_prediction()
        self.pointer.wave_timer.cancel()
        old, (new, board) = before.state, self.session.moment
        other_chapter = old.chapter != new.chapter or len(old.lesson.chapters) != len(
            new.lesson.chapters
        )
        if other_chapter or new.current.staging not in (old.current.staging, self.staging()):
            self.editor.selection = None
            self._stage(new.current.staging)
        elif before.board.bounds != board.bounds:
            self.camera.fit(board)
        if self.camera.follows:
            self.camera.keep_in_view(board.box)
        if old.lesson is new.lesson:
            self._ask_prediction()

    def _ask_prediction(self) -> None:
        note = self.session.note
        if note and note.asks_prediction:
            self.predict(Prediction(self.session.board, note.text))

    def toggle_overlay(self, overlay: Overlay) -> None:
        rivals = _AXES - {overlay} if overlay in _AXES else set()
        self.overlays = (self.overlays ^ {overlay}) - rivals
        self.session.changed()

    def predict(self, prediction: Prediction | None = None) -> None:
        self.player.pause()
        self.player.phase = ""
        self.pointer.dismiss()
        self.end_prediction()
        self.prediction = prediction or Prediction(self.session.board)
        if self.prediction.board is not self.session.board:
            self.camera.fit(self.prediction.board)

    def practise(self) -> None:
        self.predict(Prediction(practice_board(self.session.board.rule)))

    def judge(self) -> None:
        if self.prediction:
            self.prediction.judge()
            self.pointer.move(None)  # So that the first mistake is the one explained.

    def forward(self) -> None:
        """A presenter's "next" does not pass over a guess that awaits its verdict."""
        if self.prediction and self.prediction.strokes and not self.prediction.judged:
            self.judge()
        else:
            self.player.forward()

    def reveal(self) -> None:
        """From a prediction to the generation that it was about."""
        self.end_prediction()
        self.player.seek(self.session.frame + 1)

    def end_prediction(self) -> None:
        shown, self.prediction = self.prediction, None
        if shown and shown.board.bounds != self.session.board.bounds:
            self.camera.fit(self.session.board)
        self.session.changed()

    @property
    def can_undo(self) -> bool:
        return bool(self.prediction.strokes) if self.prediction else self.session.history.can_undo

    def undo(self) -> None:
        if self.prediction:
            self.prediction.undo()
            self.session.changed()
            return
        self._interrupt()
        self.session.undo()

    def redo(self) -> None:
        self._interrupt()
        self.session.redo()

    def return_to_saved(self) -> None:
        self._interrupt()
        self.session.return_to_saved()

    def _interrupt(self) -> None:
        self.player.pause()
        self.pointer.dismiss()

    def remember(self, **settings: str) -> None:
        self.settings.update(settings)
        self.jobs.run(None, lambda _: write_settings(self.library.database, settings))

    def quit(self, then: Action, **settings: str) -> None:
        def tidy(_: object) -> None:
            self.autosave.close()
            write_settings(self.library.database, {**settings, "started": "yes"})

        self.documents.leave(lambda: self.jobs.run(Message("Closing…"), tidy, lambda _: then()))

    def close(self) -> None:
        """No timer or job outlives the window."""
        self.player.pause()
        self.autosave.stop()
        self.lookout.timer.cancel()
        self._notice_timer.cancel()
        self.pointer.wave_timer.cancel()
        self.jobs.close()

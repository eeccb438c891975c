"""Watching a program: the board it starts from, its run, and the frame on show."""

from __future__ import annotations

from pathlib import Path

from jeuvie.classroom.programs.checker.boards import CellStates
from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.services.watch import Viewing, stamp, starting_board, view
from jeuvie.controller.dialogs.side_by_side import Playback
from jeuvie.controller.jobs import Job, Jobs
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.bounded import under
from jeuvie.render.board.diagram import diagram_area
from jeuvie.render.board.scene import Scene
from jeuvie.render.layouts.pair import Pair

_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_AFTER_A_STROKE = 0.4
_ROWS_OF_A_DIAGRAM = 20


class Watch(Playback):
    """Plays a program beside the real game, and runs it again whenever its file is saved."""

    def __init__(self, jobs: Jobs, path: str, board: Board, order: Order) -> None:
        super().__init__(jobs.timers, board)
        self._jobs = jobs
        self.path = path
        self._order = order
        self.viewing = Viewing.of(board)
        self._job: Job | None = None
        self._stamp = stamp(path)
        self._plays_when_ready = True
        self._looker = Timer(jobs.timers, self._look)
        self._delayed = Timer(jobs.timers, self._run)
        self._looker.start(_SECONDS_BETWEEN_LOOKS)
        self._run()

    @property
    def last(self) -> int:
        return len(self.viewing.real) - 1

    @property
    def pair(self) -> Pair:
        viewing = self.viewing
        titles = Path(self.path).resolve().name, tr("The real game")
        theirs = viewing.theirs[self.frame]
        real = viewing.real[self.frame]
        if not (real.is_one_row and self.frame):
            return Pair((Scene(theirs), Scene(real)), titles, viewing.area)
        # A single row is shown as a diagram, under its past.
        theirs = under(viewing.theirs[: self.frame], theirs)
        real = under(viewing.real[: self.frame], real)
        area = diagram_area(real, min(self.last + 1, _ROWS_OF_A_DIAGRAM))
        return Pair((Scene(theirs), Scene(real)), titles, area)

    def choose(self, board: Board) -> None:
        self._restart(starting_board(board), plays=True)
        self._run()

    def show_mistake(self) -> None:
        if example := self.viewing.example:
            self.choose(CellStates.drawn(example.start).as_board(self.start.rule))

    def _start_from(self, drawn: Board) -> None:
        self._restart(drawn, plays=False)
        self._delayed.start(_SECONDS_AFTER_A_STROKE)

    def play(self) -> None:
        self._plays_when_ready = True
        super().play()

    def close(self) -> None:
        self._stop()
        self._looker.cancel()

    def _stop(self) -> None:
        self._player.cancel()
        self._delayed.cancel()
        if self._job:
            self._job.cancel()

    def _restart(self, start: Board, plays: bool) -> None:
        self._stop()
        self.start = start
        self._plays_when_ready = plays
        self.viewing = Viewing.of(start, tr("The program is running…"))
        self.frame = 0
        self.changed()

    def _run(self) -> None:
        start = self.start
        self._restart(start, self._plays_when_ready)
        self._job = self._jobs.run(
            None, lambda job: view(self.path, start, self._order, job), self._ran, self._failed
        )

    def _ran(self, viewing: Viewing) -> None:
        # The program may have imposed its own size.
        first = CellStates.of(viewing.real[0]).resized((viewing.area.width, viewing.area.height))
        self.viewing = viewing
        self.start = first.as_board(viewing.real[0].rule)
        if self._plays_when_ready:
            self.play()
        self.changed()

    def _failed(self, error: JeuvieError) -> None:
        self.viewing = Viewing.of(self.start, str(error))
        self.changed()

    def _look(self) -> None:
        self._looker.start(_SECONDS_BETWEEN_LOOKS)
        before = self._stamp
        self._stamp = stamp(self.path)
        if before != self._stamp:
            self._plays_when_ready = True
            self._run()

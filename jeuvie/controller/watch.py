"""Watching a program: the board it starts from, its run, and the frame on show."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from jeuvie.checker.runner import Order
from jeuvie.controller.activities.inspect import exhibit_of
from jeuvie.controller.jobs import Job, Jobs
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.life.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.surface import new_board
from jeuvie.render.pair import Pair
from jeuvie.render.scene import Scene
from jeuvie.services.watch import Viewing, stamp, starting_board, view

_SECONDS_PER_FRAME, _SECONDS_BETWEEN_LOOKS, _SECONDS_AFTER_A_STROKE = 0.2, 0.5, 0.4


class Watch:
    def __init__(self, jobs: Jobs, path: str, board: Board, order: Order) -> None:
        self._jobs, self.path, self._order = jobs, path, order
        self.changed: Callable[[], None] = lambda: None
        self.start, self.viewing, self.frame = board, Viewing.of(board), 0
        self._job: Job | None = None
        self._stamp = stamp(path)
        self._paints_alive = self._plays_when_ready = True
        self._player, self._looker, self._delayed = (
            Timer(jobs.timers, action) for action in (self._advance, self._look, self._run)
        )
        self._looker.start(_SECONDS_BETWEEN_LOOKS)
        self._run()

    @property
    def last(self) -> int:
        return len(self.viewing.real) - 1

    @property
    def playing(self) -> bool:
        return self._player.pending

    @property
    def pair(self) -> Pair:
        theirs, real, area = self.viewing[:3]
        titles = Path(self.path).resolve().name, tr("The real game")
        return Pair((Scene(theirs[self.frame]), Scene(real[self.frame])), titles, area)

    def choose(self, board: Board) -> None:
        self._restart(starting_board(board), plays=True)
        self._run()

    def show_mistake(self) -> None:
        if self.viewing.example:
            self.choose(exhibit_of(self.viewing.example, "").board)

    def paint(self, cell: Cell, starts: bool) -> None:
        """Only the first board is drawn on: later, a press goes back to it."""
        if self.frame:
            self.go(0)
            return
        if starts:
            self._paints_alive = not self.start.alive(*cell)
        if self.start.alive(*cell) != self._paints_alive:
            self._restart(self.start.with_cells([cell], self._paints_alive), plays=False)
            self._delayed.start(_SECONDS_AFTER_A_STROKE)

    def go(self, frame: int) -> None:
        self._player.cancel()
        self.frame = max(0, min(self.last, frame))
        self.changed()

    def play(self) -> None:
        """Or pause."""
        self._plays_when_ready = True
        if self.playing:
            self._player.cancel()
        elif self.last:
            self.frame = 0 if self.frame == self.last else self.frame
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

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
        self.start, self._plays_when_ready = start, plays
        self.viewing, self.frame = Viewing.of(start, tr("The program is running…")), 0
        self.changed()

    def _run(self) -> None:
        start = self.start
        self._restart(start, self._plays_when_ready)
        self._job = self._jobs.run(
            None, lambda job: view(self.path, start, self._order, job), self._ran, self._failed
        )

    def _ran(self, viewing: Viewing) -> None:
        # The program may have imposed its own size.
        empty = new_board(viewing.area.width, viewing.area.height, rule=viewing.real[0].rule)
        self.viewing, self.start = viewing, empty.painted(viewing.real[0].strips())
        if self._plays_when_ready:
            self.play()
        self.changed()

    def _failed(self, error: JeuvieError) -> None:
        self.viewing = Viewing.of(self.start, str(error))
        self.changed()

    def _advance(self) -> None:
        self.frame += 1
        if self.frame < self.last:
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

    def _look(self) -> None:
        self._looker.start(_SECONDS_BETWEEN_LOOKS)
        before, self._stamp = self._stamp, stamp(self.path)
        if before != self._stamp:
            self._plays_when_ready = True
            self._run()

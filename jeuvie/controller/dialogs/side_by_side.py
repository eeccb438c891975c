"""Two boards side by side, whose frames are all known: their timeline, and drawing on them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Callable

from jeuvie.controller.timing import Timer, Timers
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.render.layouts.pair import Pair

_SECONDS_PER_FRAME = 0.2


class Playback(ABC):
    """Plays a pair of runs frame by frame, and lets the user draw on their common start."""

    def __init__(self, timers: Timers, start: Board) -> None:
        self.changed: Callable[[], None] = lambda: None
        self.start = start
        self.frame = 0
        self._paints_alive = True
        self._player = Timer(timers, self._advance)

    @property
    @abstractmethod
    def last(self) -> int: ...

    @property
    @abstractmethod
    def pair(self) -> Pair:
        """At the frame on show."""

    @abstractmethod
    def _start_from(self, drawn: Board) -> None: ...

    @property
    def playing(self) -> bool:
        return self._player.pending

    def go(self, frame: int) -> None:
        self._player.cancel()
        self.frame = max(0, min(self.last, frame))
        self.changed()

    def play(self) -> None:
        """Play, from the start if the end was reached; or pause if it is playing."""
        if self.playing:
            self._player.cancel()
        elif self.last:
            if self.frame == self.last:
                self.frame = 0
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

    def paint(self, cell: Cell, starts: bool) -> None:
        """A press, or the drag after it. Only the first board is drawn on: later, it goes back."""
        if self.frame:
            self.go(0)
        elif self.start.contains(*cell):
            if starts:
                self._paints_alive = not self.start.alive(*cell)
            if self.start.alive(*cell) != self._paints_alive:
                self._start_from(self.start.with_cells([cell], self._paints_alive))

    def _advance(self) -> None:
        self.frame += 1
        if self.frame < self.last:
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

"""The timeline of two boards shown side by side, whose frames are all known."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.timing import Timer, Timers

_SECONDS_PER_FRAME = 0.2


class Playback:
    def __init__(self, timers: Timers) -> None:
        self.changed: Callable[[], None] = lambda: None
        self.frame = 0
        self._player = Timer(timers, self._advance)

    @property
    def last(self) -> int:
        raise NotImplementedError

    @property
    def playing(self) -> bool:
        return self._player.pending

    def go(self, frame: int) -> None:
        self._player.cancel()
        self.frame = max(0, min(self.last, frame))
        self.changed()

    def play(self) -> None:
        """Or pause."""
        if self.playing:
            self._player.cancel()
        elif self.last:
            self.frame = 0 if self.frame == self.last else self.frame
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

    def _advance(self) -> None:
        self.frame += 1
        if self.frame < self.last:
            self._player.start(_SECONDS_PER_FRAME)
        self.changed()

"""Timers on a scheduler that is handed in, and stepping in slices that never freeze a window."""

from __future__ import annotations

from typing import Any, Callable, Protocol

from jeuvie.model.life.boards.board import Board

Clock = Callable[[], float]
AUTOSAVE_SECONDS = 3
SLICE = 0.008  # Seconds of work between two looks at the user.


class Scheduler(Protocol):
    """Whatever can call a function later: a Tk widget, or a stand-in in the tests."""

    def after(self, milliseconds: int, action: Callable[[], object], /) -> Any: ...

    def after_cancel(self, token: Any, /) -> None: ...


class Timers:
    """Every timer of a window. The scheduler holds one call at most: for the first that is due."""

    def __init__(self, scheduler: Scheduler, clock: Clock) -> None:
        self._scheduler = scheduler
        self.clock = clock
        self.due: dict[Timer, float] = {}
        self._token: object = None

    def plan(self) -> None:
        if self._token is not None:
            self._scheduler.after_cancel(self._token)
            self._token = None
        if self.due:
            # Never 0, which would starve redraws; nor more than Tcl can count.
            seconds = min(min(self.due.values()) - self.clock(), 86_400)
            self._token = self._scheduler.after(max(1, round(seconds * 1000)), self._fire)

    def _fire(self) -> None:
        self._token = None
        first = min(self.due, key=self.due.__getitem__)
        first.cancel()
        first.action()

    def close(self) -> None:
        self.due.clear()
        self.plan()


class Timer:
    """An action to be done after a delay. Starting it again puts it off."""

    def __init__(self, timers: Timers, action: Callable[[], object]) -> None:
        self._timers = timers
        self.action = action

    @property
    def pending(self) -> bool:
        return self in self._timers.due

    def start(self, seconds: float) -> None:
        self._timers.due[self] = self._timers.clock() + seconds
        self._timers.plan()

    def cancel(self) -> None:
        if self._timers.due.pop(self, None) is not None:
            self._timers.plan()


class _Late(Exception):
    """Stops a step that has taken too long."""


class Strides:
    """Steps a board for a slice of time, and learns how many generations fit in one."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._stride = 1
        self._patience = 4 * SLICE

    def step(self, board: Board, most: int) -> tuple[Board, int]:
        """A later board, and how many generations later: at most `most`, and perhaps none."""
        count = min(most, self._stride)
        started = self._clock()

        def check(*_: int) -> None:
            if self._clock() - started > self._patience:
                raise _Late

        try:
            later = board.step(count, check)
        except _Late:
            # HashLife remembers what it did, so trying again does get further.
            self._stride = max(1, count // 4)
            if count == 1:
                self._patience *= 1.25
            return board, 0
        elapsed = self._clock() - started
        self._patience = 4 * SLICE
        if elapsed > SLICE:
            self._stride = max(1, count // 2)
        elif elapsed < SLICE / 2 and count == self._stride:
            self._stride *= 2
        return later, count

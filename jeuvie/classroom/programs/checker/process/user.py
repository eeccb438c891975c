"""Whom a pupil's program waits for: nobody, or a driver that runs it from one wait to the next."""

from __future__ import annotations

import ast
import threading
import time
from types import FrameType
from typing import Any, Callable, Tuple

Callback = Tuple[Callable[..., Any], Tuple[Any, ...]]  # With the arguments that it will be given.
SECONDS_PER_WAIT = 0.1


class WantsUser(BaseException):
    """The code waits for a person: it calls input(), or sleeps as a main program does."""


class User:
    """A user who is away: a main program is stopped where it waits, and a function goes on."""

    def __init__(self) -> None:
        self.stops_programs = False
        self.answers: list[str] = []  # What input() gives to a main program, until none is left.
        self.gave_numbers = False
        self.frames: list[FrameType] = []  # The pupil's, at the last wait. The innermost is last.
        self.clock = time.time()
        self.bound: dict[object, Callback] = {}  # To buttons and keys, by the function's code.
        self.timers: list[Callback] = []
        self.repeated: list[Callback] = []  # At every frame of an animation.
        self.keys: list[str] = []  # Pressed, and not yet seen by the program.

    def now(self) -> float:
        """Looking at the clock moves it on, or a loop that watches it would never end."""
        self.clock += SECONDS_PER_WAIT / 100
        return self.clock

    def prepare(self, code: ast.AST) -> None:
        """May change a file before it is run."""

    def turn(self) -> None:
        """A loop over generations starts again."""

    def wait(self) -> None:
        self.clock += SECONDS_PER_WAIT
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait()  # A thread of the pupil's would spin for ever.
        if self.stops_programs:
            raise WantsUser

    def main_loop(self) -> None:
        self.wait()

    def type(self, asking: FrameType) -> str:
        if self.stops_programs and self.answers:
            return self.answers.pop(0)
        raise WantsUser


NOBODY = User()


def user() -> User:
    return getattr(threading.current_thread(), "user", NOBODY)


def pause(*_: object, **__: object) -> int:
    """Gives the milliseconds that have gone by, as a game's clock does."""
    user().wait()
    return round(1000 * SECONDS_PER_WAIT)

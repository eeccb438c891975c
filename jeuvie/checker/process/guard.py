"""What keeps a pupil's code from hanging, asking or flooding."""

from __future__ import annotations

import _thread
import builtins
import io
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Iterator

MAX_OUTPUT = 100_000
MAX_MEMORY, MAX_FILE_SIZE = 1 << 30, 16 << 20
_real_sleep = time.sleep


# Not Exceptions, so that a pupil's `except Exception` lets them through.
class TooSlow(BaseException):
    pass


class WantsUser(BaseException):
    """The code waits for a person: it calls input(), or sleeps as a main program does."""


class Waiting(BaseException):
    """The code under test has called something that is already known to fail."""

    def __init__(self, question: str) -> None:
        self.question = question


FAILURES = (Exception, SystemExit, TooSlow, WantsUser, Waiting)


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < MAX_OUTPUT else len(text)


class Guard:
    _loading = False  # Of the process, like the built-in functions that a Guard replaces.

    def __init__(self) -> None:
        self._deadline = float("inf")
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._watch, daemon=True).start()
        self.answers: list[str] = []  # What input() gives to a main program, until none is left.
        vars(builtins)["input"] = self._input
        vars(time)["sleep"] = self.pause
        if sys.platform != "win32":
            import resource

            limits = {resource.RLIMIT_AS: MAX_MEMORY, resource.RLIMIT_FSIZE: MAX_FILE_SIZE}
            for limit, most in limits.items():
                with suppress(ValueError, OSError):
                    resource.setrlimit(limit, (most, most))

    def _input(self, *_: object) -> str:
        if Guard._loading and self.answers:
            return self.answers.pop(0)
        raise WantsUser

    @staticmethod
    def pause(*_: object, **__: object) -> None:
        """A main program is stopped where it would wait; a function simply goes on."""
        if Guard._loading:
            raise WantsUser

    @contextmanager
    def limited(self, seconds: float, loading: bool = False) -> Iterator[None]:
        """Nests: an import inside a limited statement has time of its own."""
        outer = self._deadline - time.monotonic(), Guard._loading
        sys.stdout = sys.stderr = _Output()
        self._deadline, Guard._loading = time.monotonic() + seconds, loading
        try:
            yield
        finally:
            self._deadline, Guard._loading = time.monotonic() + outer[0], outer[1]

    def _watch(self) -> None:
        while True:
            _real_sleep(0.05)
            if time.monotonic() > self._deadline:
                _thread.interrupt_main()

    def _interrupt(self, *_: object) -> None:
        if time.monotonic() > self._deadline:
            self._deadline = time.monotonic() + 0.2  # Time to unwind, and again if it is caught.
            raise TooSlow


def die_with_parent(scratch: Path) -> None:
    """The parent holds our standard input open: however it ends, the system closes that.

    A parent that was killed has not removed the copy of the pupil's work, so that is done here.
    """
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform == "win32":

        def wait() -> None:
            os.read(lifeline, 1)
            os.chdir(scratch.parent)  # Windows keeps a folder that is someone's current one.
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(1)

        threading.Thread(target=wait, daemon=True).start()
    elif os.fork() == 0:  # A thread would never get its turn beside `sum(range(10**12))`.
        try:
            os.read(lifeline, 1)
            group = os.getpgrp()
            os.setpgid(0, 0)
            with suppress(OSError):  # The others may have ended already.
                os.killpg(group, signal.SIGKILL)
            shutil.rmtree(scratch, ignore_errors=True)
        finally:
            os._exit(1)


@contextmanager
def captured() -> Iterator[io.StringIO]:
    """What is printed in the block."""
    sys.stdout = output = _Output()
    try:
        yield output
    finally:
        sys.stdout = _Output()

"""In the child: what keeps a pupil's code from hanging, asking, flooding or opening windows."""

from __future__ import annotations

import _thread
import builtins
import io
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from typing import Iterator, NoReturn

MAX_OUTPUT = 100_000
MAX_MEMORY, MAX_FILE_SIZE = 1 << 30, 16 << 20
_real_sleep = time.sleep


# Not Exceptions, so that a pupil's `except Exception` lets them through.
class TooSlow(BaseException):
    pass


class WantsUser(BaseException):
    """The code waits for a person: it calls input(), or sleeps as a main program does."""


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < MAX_OUTPUT else len(text)


def _want_user(*_: object) -> NoReturn:
    raise WantsUser


class Guard:
    def __init__(self) -> None:
        self._deadline = float("inf")
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._watch, daemon=True).start()
        self._loading = False
        vars(builtins)["input"] = _want_user
        vars(time)["sleep"] = lambda _: _want_user() if self._loading else None
        vars(os)["system"] = lambda _: 0
        if sys.platform != "win32":
            import resource

            for limit, most in (
                (resource.RLIMIT_AS, MAX_MEMORY),
                (resource.RLIMIT_FSIZE, MAX_FILE_SIZE),
            ):
                with suppress(ValueError, OSError):
                    resource.setrlimit(limit, (most, most))

    @contextmanager
    def limited(self, seconds: float, loading: bool = False) -> Iterator[None]:
        """Nests: an import inside a limited statement has time of its own."""
        outer = self._deadline - time.monotonic(), self._loading
        sys.stdout = sys.stderr = _Output()
        self._deadline, self._loading = time.monotonic() + seconds, loading
        try:
            yield
        finally:
            self._deadline, self._loading = time.monotonic() + outer[0], outer[1]

    def _watch(self) -> None:
        while True:
            _real_sleep(0.05)
            if time.monotonic() > self._deadline:
                _thread.interrupt_main()

    def _interrupt(self, *_: object) -> None:
        if time.monotonic() > self._deadline:
            self._deadline = time.monotonic() + 0.2  # Time to unwind, and again if it is caught.
            raise TooSlow


@contextmanager
def captured() -> Iterator[io.StringIO]:
    """What is printed in the block."""
    sys.stdout = output = _Output()
    try:
        yield output
    finally:
        sys.stdout = _Output()

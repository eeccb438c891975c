"""What keeps a pupil's code from hanging, asking or flooding."""

from __future__ import annotations

import _thread
import builtins
import errno
import io
import os
import shutil
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Callable, Iterator, NoReturn

from jeuvie.classroom.programs.checker.process.user import NOBODY, WantsUser, pause, user

if sys.platform != "win32":
    import resource

MAX_OUTPUT = 100_000
MAX_MEMORY = 1 << 30
MAX_FILE_SIZE = 16 << 20
NO_ROOM = 75  # The child's exit status when the temporary folder is full.
_FULL = (errno.ENOSPC, errno.EDQUOT)
_real_sleep = time.sleep


# Not Exceptions, so that a pupil's `except Exception` lets them through.
class TooSlow(BaseException):
    """The code under test has used up its time."""


class Waiting(BaseException):
    """The code under test has called something that is already known to fail."""

    def __init__(self, question: str) -> None:
        self.question = question


FAILURES = (Exception, SystemExit, TooSlow, WantsUser, Waiting)


class _Printed(io.BytesIO):
    def write(self, data: Any) -> int:
        return super().write(data) if self.tell() < MAX_OUTPUT else len(data)

    def close(self) -> None:
        """A program may wrap it anew, and drop our wrapper."""


def _output(printed: _Printed) -> io.TextIOWrapper:
    return io.TextIOWrapper(printed, "utf-8", "replace", newline="\n", write_through=True)


def _set_limit(limit: int, most: int) -> bool:
    """Set a limit of the system's. False if it refuses."""
    if sys.platform != "win32":
        with suppress(ValueError, OSError):
            resource.setrlimit(limit, (most, most))
            return True
    return False


def _peak_memory() -> int:
    """In bytes. macOS counts it so, and the other systems in kilobytes."""
    if sys.platform != "win32":
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
    raise NotImplementedError("Windows has no module resource.")


def is_out_of_room(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in _FULL


def leave_for_lack_of_room() -> NoReturn:
    """End the child at once: what fails on a full disk says nothing of the pupil's code."""
    os._exit(NO_ROOM)


class Guard:
    """Limits time, memory and output. Its seconds are the processor's, however busy the PC is."""

    def __init__(self, seconds: int) -> None:
        self._deadline = float("inf")
        signal.signal(signal.SIGINT, self._interrupt)
        vars(builtins)["input"] = lambda *_: user().type(sys._getframe(1))
        vars(time).update(sleep=pause, time=lambda: user().now())
        self._watches_memory = False
        if sys.platform != "win32":
            _set_limit(resource.RLIMIT_FSIZE, MAX_FILE_SIZE)
            _set_limit(resource.RLIMIT_CPU, seconds)
            # macOS refuses this one.
            self._watches_memory = not _set_limit(resource.RLIMIT_AS, MAX_MEMORY)
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def limited(self, seconds: float, loading: bool = False) -> Iterator[None]:
        """Interrupt the block after that time. An import inside it has time of its own."""
        outer = self._deadline - time.process_time(), NOBODY.stops_programs
        sys.stdout = sys.stderr = _output(_Printed())
        self._deadline = time.process_time() + seconds
        NOBODY.stops_programs = loading
        try:
            yield
        finally:
            self._deadline = time.process_time() + outer[0]
            NOBODY.stops_programs = outer[1]

    def _watch(self) -> None:
        while True:
            _real_sleep(0.05)
            if self._watches_memory and _peak_memory() > MAX_MEMORY:
                os._exit(1)
            if time.process_time() > self._deadline:
                _thread.interrupt_main()

    def _interrupt(self, *_: object) -> None:
        if time.process_time() > self._deadline:
            self._deadline = time.process_time() + 0.2  # To unwind, and again if it is caught.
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


def printed_by(action: Callable[[], object]) -> str:
    printed = _Printed()
    sys.stdout = _output(printed)
    action()
    return printed.getvalue().decode("utf-8", "replace")

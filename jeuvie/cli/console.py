"""The terminal, or its absence: results on stdout, everything else on stderr."""

from __future__ import annotations

import io
import json
import os
import sys
import time
from contextlib import contextmanager, suppress
from typing import Callable, Iterator, TypeVar

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import printable

_Answer = TypeVar("_Answer")
_BAR_WIDTH = 30


# Windows' own numbers.
_ERROR_ICON = 0x10
_STANDARD_OUTPUT = -11
_OBEYS_ESCAPES = 4


class _Nowhere(io.TextIOBase):
    """Stands in for the streams that pythonw does not have."""

    def write(self, text: str) -> int:
        return len(text)


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, _Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would be cp1252, which lacks some of what we print.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def say(text: object = "") -> None:
    print(printable(str(text)))


def say_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def warn(text: object) -> None:
    sys.stdout.flush()
    print(printable(str(text)), file=sys.stderr)


def alert(text: object) -> None:
    """Show a message box if there is no console, so that a double click says why it failed."""
    if sys.platform == "win32" and isinstance(sys.stderr, _Nowhere):
        import ctypes

        ctypes.windll.user32.MessageBoxW(0, str(text), "jeuvie", _ERROR_ICON)


def understands_escapes() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel = ctypes.windll.kernel32
        mode = wintypes.DWORD()
        kernel.GetStdHandle.restype = wintypes.HANDLE
        handle = wintypes.HANDLE(kernel.GetStdHandle(_STANDARD_OUTPUT))
        known = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(known and kernel.SetConsoleMode(handle, mode.value | _OBEYS_ESCAPES))
    return os.environ.get("TERM") != "dumb"


def ask(question: str, read: Callable[[str], _Answer]) -> _Answer:
    """Ask until `read` accepts the answer."""
    while True:
        print(question, end=" ", file=sys.stderr, flush=True)
        answer = ""
        with suppress(OSError, UnicodeDecodeError):
            answer = sys.stdin.readline() if sys.stdin else ""
        if not answer:
            warn("")
            raise JeuvieError("No answer was given to “{question}”", question=question)
        try:
            return read(answer.strip())
        except JeuvieError as error:
            warn(error)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A function that reports progress. Its bar only shows on a terminal, for work that lasts."""
    due = time.monotonic() + 0.3
    shown = False

    def report(done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() > due:
            due = time.monotonic() + 0.1
            shown = True
            part = done / max(1, total)
            bar = ("#" * round(part * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            hint = tr("Ctrl+C cancels")
            print(f"\r[{bar}] {part:4.0%}  {hint}", end="", file=sys.stderr, flush=True)

    try:
        yield report if sys.stderr.isatty() else None
    finally:
        if shown:
            print("\r" + " " * (_BAR_WIDTH + 35) + "\r", end="", file=sys.stderr, flush=True)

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
    """After a double click there is no console: say why no window comes."""
    if sys.platform == "win32" and isinstance(sys.stderr, _Nowhere):
        import ctypes

        ctypes.windll.user32.MessageBoxW(0, str(text), "jeuvie", 0x10)


def understands_escapes() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel, mode = ctypes.windll.kernel32, wintypes.DWORD()
        kernel.GetStdHandle.restype = wintypes.HANDLE
        handle = wintypes.HANDLE(kernel.GetStdHandle(-11))
        known = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(known and kernel.SetConsoleMode(handle, mode.value | 4))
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
    """Shown only on a terminal, and only for work that lasts."""
    due, shown = time.monotonic() + 0.3, False

    def report(done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() > due:
            due, shown, part = time.monotonic() + 0.1, True, done / max(1, total)
            bar = ("#" * round(part * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            hint = tr("Ctrl+C cancels")
            print(f"\r[{bar}] {part:4.0%}  {hint}", end="", file=sys.stderr, flush=True)

    try:
        yield report if sys.stderr.isatty() else None
    finally:
        if shown:
            print("\r" + " " * (_BAR_WIDTH + 35) + "\r", end="", file=sys.stderr, flush=True)

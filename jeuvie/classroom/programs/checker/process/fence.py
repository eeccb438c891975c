"""Keeps a pupil's code to its own copy. It stops accidents: C code can still go round it."""

from __future__ import annotations

import builtins
import io
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, NoReturn, Sequence
from urllib.parse import unquote

from jeuvie.i18n import Message

# Python's audit events, with the places of their paths among their arguments.
_WRITES = {
    **dict.fromkeys("os.remove os.rmdir os.mkdir os.chmod os.chown os.utime".split(), [0]),
    **dict.fromkeys("os.truncate shutil.rmtree sqlite3.connect".split(), [0]),
    **dict.fromkeys("os.rename os.link os.symlink shutil.move".split(), [0, 1]),
    "_winapi.CopyFile2": [1],
}
_READS = ("open", "os.listdir", "os.scandir", "os.chdir")
_PROGRAMS = re.compile(
    r"os\.(system|exec|fork|kill|startfile|(posix_)?spawn)|subprocess|webbrowser|_winapi.CreateProcess"
)
_NETWORK = re.compile(r"socket\.(connect|bind|send|getaddrinfo|getnameinfo|gethostby)")
_CLEARS_THE_SCREEN = re.compile(r"\b(cls|clear)\b")
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class Refused(PermissionError):
    """The code tried something that the fence does not allow."""


def _is_within(path: str, folders: Iterable[str]) -> bool:
    return os.path.normcase(path).startswith(tuple(os.path.normcase(f) + os.sep for f in folders))


class Fence:
    """Refuses other folders, other programs and the network, until the process ends."""

    def __init__(self, copy: Path, readable: Sequence[Path]) -> None:
        self.remarks: dict[str, Message] = {}  # The first refusal of each kind.
        self.copy = copy
        self._readable = [os.path.realpath(str(p)) for p in (*readable, *sys.path)]
        tempfile.tempdir = str(copy)
        # Python is not told of the files that these open, nor of the processes that this starts.
        sys.modules.update(dict.fromkeys(["_dbm", "_gdbm", "_posixsubprocess"]))  # type: ignore[arg-type]
        # A step that also saves its board, or clears the screen, goes on as if it had.
        vars(builtins)["open"] = vars(io)["open"] = partial(_open_or_discard, io.open)
        for module, names in ((os, "system remove mkdir makedirs"), (subprocess, "call run")):
            for name in names.split():
                setattr(module, name, partial(_unless_refused, getattr(module, name)))
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _WRITES or event == "open" and arguments[2] & _WRITING:
            for path in _paths(arguments, _WRITES.get(event, [0])):
                # The copy itself is opened to make a nameless file in it, but never removed.
                if not _is_within(path + os.sep if event == "open" else path, [str(self.copy)]):
                    self._refuse(
                        Message("Refused: changing “{path}”, outside its folder.", path=path)
                    )
        elif event in _READS:
            for path in _paths(arguments, [0]):
                if not _is_within(path + os.sep, [str(self.copy), *self._readable]):
                    self._refuse(
                        Message("Refused: reading “{path}”, outside its folder.", path=path)
                    )
        elif _PROGRAMS.match(event):
            if _CLEARS_THE_SCREEN.search(str(arguments[:2])):
                raise Refused
            self._refuse(Message("Refused: starting or stopping another program."))
        elif _NETWORK.match(event):
            self._refuse(Message("Refused: opening a network connection."))

    def _refuse(self, remark: Message) -> NoReturn:
        self.remarks.setdefault(remark.template, remark)
        raise Refused(remark)


def _paths(arguments: tuple[Any, ...], places: list[int]) -> Iterator[str]:
    for given in (arguments[place] or "." for place in places):
        if not isinstance(given, int) and given != os.devnull:  # A number is a file already open.
            path = os.fsdecode(given)
            yield os.path.realpath(unquote(path[5:]) if path.startswith("file:") else path)


def _unless_refused(function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    with suppress(Refused):
        return function(*arguments, **options)


def _open_or_discard(real: Any, /, file: Any, mode: str = "r", *others: Any, **options: Any) -> Any:
    try:
        return real(file, mode, *others, **options)
    except Refused:
        if "r" in mode:
            raise
        return real(os.devnull, mode.replace("x", "w"), encoding=None if "b" in mode else "utf-8")

"""`portable`: the whole program in one file, for a USB key or a shared folder."""

from __future__ import annotations

import io
import marshal
import os
import zipfile
from argparse import Namespace
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from typing import Iterator

from jeuvie.cli import console
from jeuvie.files import replacing, writing_to

_KEPT = (".py", ".json", ".js", ".css", ".html")
# With "env", Windows's launcher can pick the Store's stub. The spaces keep the line's length.
_SHEBANG = b"#!/usr/bin/python3    \n"
_MOST_BYTES_KEPT = 8 << 20

# Windows gives .pyw files to pythonw, which opens no console.
_PYW = b"""\
import os
import sys

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "jeuvie.pyz"))

from jeuvie.cli import main

sys.exit(main())
"""

# For a PC where nothing opens .pyw files, as when Thonny is the only Python.
_BAT = rb"""@echo off
set found=
call :try pyw.exe
call :try pythonw.exe
call :try "%LOCALAPPDATA%\Programs\Thonny\pythonw.exe"
call :try "%ProgramFiles%\Thonny\pythonw.exe"
call :try "%ProgramFiles(x86)%\Thonny\pythonw.exe"
call :try "%SystemDrive%\EduPython\App\pythonw.exe"
call :try "%SystemDrive%\Applications\EduPython\App\pythonw.exe"
if defined found start "" "%found%" "%~dp0jeuvie.pyz" %*
if defined found exit /b
echo Python est introuvable sur ce poste. Python was not found on this computer.
pause
exit /b 1
:try
if defined found exit /b
"%~1" -c "import tkinter" 2>nul
if not errorlevel 1 set "found=%~1"
""".replace(b"\n", b"\r\n")


def _program_files() -> Iterator[tuple[str, bytes]]:
    package = Path(os.path.abspath(__file__)).parents[1]
    if package.parent.is_file():  # We run from a jeuvie.pyz ourselves.
        with zipfile.ZipFile(package.parent) as archive:
            names = [
                name
                for name in archive.namelist()
                if name.startswith("jeuvie/") and name.endswith(_KEPT)
            ]
            yield from ((name, archive.read(name)) for name in names)
        return
    for path in sorted(package.rglob("*")):
        if path.suffix in _KEPT:
            yield path.relative_to(package.parent).as_posix(), path.read_bytes()


def _bytecode(name: str, source: bytes) -> bytes:
    """Python cannot cache inside an archive. Another version ignores this and reads the source."""
    code = compile(source, name, "exec", dont_inherit=True)
    not_checked_against_the_source = b"\1\0\0\0"
    return MAGIC_NUMBER + not_checked_against_the_source + source_hash(source) + marshal.dumps(code)


def _archive(older: bytes) -> bytes:
    """A zip is read from its end. A program running from the `older` one still finds its files."""
    files, stream = dict(_program_files()), io.BytesIO()
    stream.write(_SHEBANG + older[len(_SHEBANG) :] if len(older) < _MOST_BYTES_KEPT else _SHEBANG)
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in [("__main__.py", files["jeuvie/__main__.py"]), *files.items()]:
            archive.writestr(name, data)
            if name.endswith(".py"):
                archive.writestr(name + "c", _bytecode(name, data))
    return stream.getvalue()


def write_copy(options: Namespace) -> None:
    """Over an older copy, this is the upgrade: what is in saves/ stays."""
    folder = Path(options.folder)
    with writing_to(folder):
        (folder / "saves").mkdir(parents=True, exist_ok=True)
        program = folder / "jeuvie.pyz"
        older = program.read_bytes() if program.exists() else b""
    for name, data in ((program.name, _archive(older)), ("jeuvie.pyw", _PYW), ("jeuvie.bat", _BAT)):
        with replacing(folder / name) as stream:
            stream.write(data)
        console.say(folder / name)

"""`portable`: the whole program in one file, for a USB key or a shared folder."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.options import (
    FOLDER,
    takes,
)
from jeuvie.files import replacing, writing_to
from jeuvie.services.archive import program_archive
from jeuvie.services.overwriting import check_companion

# Windows gives .pyw files to pythonw, which opens no console.
_PYW = b"""\
import os
import runpy

here = os.path.dirname(os.path.abspath(__file__))
runpy.run_path(os.path.join(here, "jeuvie.pyz"), run_name="__main__")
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


@takes(FOLDER)
def write_copy(options: Namespace) -> None:
    """Over an older copy, this is the upgrade: what is in saves/ stays."""
    folder = Path(options.folder)
    with writing_to(folder):
        (folder / "saves").mkdir(parents=True, exist_ok=True)
    files = {
        folder / "jeuvie.pyz": (program_archive(), b"jeuvie/cli"),
        folder / "jeuvie.pyw": (_PYW, b"jeuvie.pyz"),
        folder / "jeuvie.bat": (_BAT, b"jeuvie.pyz"),
    }
    for path, (_, mark) in files.items():
        check_companion(path, mark)
    for path, (data, _) in files.items():
        with replacing(path) as stream:
            stream.write(data)
        console.say(path)

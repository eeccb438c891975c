"""Where the database lives."""

from __future__ import annotations

import os
import sys
from pathlib import Path

FILE_NAME = "jeuvie.db"


def database_path(chosen: str | None = None) -> Path:
    chosen = chosen or os.environ.get("JEUVIE_DB")
    if chosen:
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    saves = _program_folder() / "saves"
    return (saves if _is_writable(saves) else _data_folder()) / FILE_NAME


def _program_folder() -> Path:
    holder = Path(os.path.abspath(__file__)).parents[2]
    return holder.parent if holder.is_file() else holder  # A file: we run from jeuvie.pyz.


def _is_writable(folder: Path) -> bool:
    """Only a real write tells, on Windows and on network shares."""
    probe = folder / f".jeuvie-{os.urandom(6).hex()}.tmp"
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def _data_folder() -> Path:
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or home / "AppData" / "Roaming"
    elif sys.platform == "darwin":
        base = home / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or home / ".local" / "share"
    return Path(base) / "jeuvie"

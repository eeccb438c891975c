"""The parent's side: copy a folder, run the child on the copy, and collect what it reports."""

from __future__ import annotations

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable, Iterator, Sequence

from jeuvie.checker.report import CODE, WAITING, WRONG, Report, Result, in_every_language
from jeuvie.errors import JeuvieError
from jeuvie.files import cause
from jeuvie.i18n import Message
from jeuvie.model.life.kernel import Progress

SECONDS_OF_SILENCE = 12.0  # The child limits each question itself; this is for when it cannot.
SECONDS_PER_FOLDER = 90.0
MAX_FILES, MAX_FILE_BYTES, MAX_DEPTH = 200, 1 << 20, 3
_SKIPPED_FOLDERS = ("__pycache__", "__MACOSX", "venv", "site-packages")
_START_CHILD = (
    "import sys; sys.path[:0] = sys.argv[1:2]; import jeuvie.checker.child as c; c.main()"
)


def pupil_folders(folder: Path) -> list[Path]:
    """A class's folder stands for the folders in it; a pupil's stands for itself."""
    try:
        entries = sorted(entry for entry in folder.iterdir() if _is_wanted(entry.name))
    except OSError:
        return [folder]
    inner = [entry for entry in entries if entry.is_dir()]
    has_code = any(entry.suffix.lower() == ".py" for entry in entries)
    return inner if len(inner) > 1 and not has_code else [folder]


def check_class(folders: Sequence[str], progress: Progress = None) -> Iterator[Report]:
    for done, folder in enumerate(folders):

        def waiting(done: int = done) -> None:
            if progress:
                progress(done, len(folders))

        yield check_folder(folder, waiting)


def check_folder(folder: str, waiting: Callable[[], None] = lambda: None) -> Report:
    scratch = Path(tempfile.mkdtemp(prefix="jeuvie-"))
    try:
        _copy(Path(folder), scratch / "code")
        _run_child(scratch, waiting)
        return _read_report(folder, scratch / "report")
    except OSError as error:
        problem = Message("Cannot read “{path}”: {cause}.", path=folder, cause=cause(error))
    except JeuvieError as error:
        problem = error.message
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return Report(folder, [Result(CODE, WRONG, "unreadable", in_every_language(problem))])


def _is_wanted(name: str) -> bool:
    return not name.startswith(".") and name not in _SKIPPED_FOLDERS


def _files(folder: Path, depth: int) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if not _is_wanted(entry.name):
            continue
        if entry.is_dir() and not entry.is_symlink() and depth < MAX_DEPTH:
            yield from _files(entry, depth + 1)
        elif entry.suffix.lower() in (".py", ".pyw", ".txt") and entry.is_file():
            yield entry


def _with_imports(file: Path) -> list[Path]:
    """One pupil's file, perhaps among the class's: of its neighbours, only those it imports."""
    with open(file, "rb") as stream:
        names = re.findall(rb"(?:from|import)\s+(\w+)", stream.read(MAX_FILE_BYTES).lower())
    beside = file.parent.glob("*.py")
    return [
        file,
        *(path for path in beside if path != file and os.fsencode(path.stem.lower()) in names),
    ]


def _copy(source: Path, target: Path) -> None:
    target.mkdir()
    base = source.parent if source.is_file() else source
    for count, path in enumerate(
        _with_imports(source) if source.is_file() else _files(source, 0), 1
    ):
        if count > MAX_FILES:
            raise JeuvieError("This folder holds more than {most} files.", most=MAX_FILES)
        if path.stat().st_size <= MAX_FILE_BYTES:
            copy = target / path.relative_to(base)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            os.utime(copy, (0, path.stat().st_mtime))  # Of two versions, the later is checked.


def _run_child(scratch: Path, waiting: Callable[[], None]) -> None:
    report = scratch / "report"
    report.touch()
    holder = str(Path(os.path.abspath(__file__)).parents[2])
    child = subprocess.Popen(
        [sys.executable, "-I", "-B", "-c", _START_CHILD, holder, str(report)],
        cwd=scratch / "code",
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    started = heard = time.monotonic()
    size = 0
    try:
        while child.poll() is None:
            waiting()
            now = time.monotonic()
            if report.stat().st_size != size:
                size, heard = report.stat().st_size, now
            if now - heard > SECONDS_OF_SILENCE or now - started > SECONDS_PER_FOLDER:
                break
            time.sleep(0.02)
    finally:
        with suppress(OSError):
            if sys.platform == "win32":
                child.kill()
            else:
                os.killpg(child.pid, signal.SIGKILL)  # With whatever it has started.
        child.wait()


def _read_report(folder: str, path: Path) -> Report:
    """The child wrote as it went, so what it found before dying is kept."""
    planned, results, remarks = [CODE], [], []
    for line in path.read_text("ascii", "replace").splitlines():
        with suppress(ValueError, TypeError, KeyError):
            kind, data = json.loads(line)
            if kind == "plan":
                planned = list(data) or [CODE]
            elif kind == "result":
                results.append(Result.from_json(data))
            elif kind == "remark":
                remarks.append(data)
    stopped = Message("The program had to be stopped here: it never ends, or it made Python quit.")
    left = planned[len(results) :]
    results += [
        Result(question, WRONG, "stopped", in_every_language(stopped)) for question in left[:1]
    ]
    results += [Result(question, WAITING) for question in left[1:]]
    results.sort(key=lambda result: result.question != CODE)
    return Report(folder, results, remarks)

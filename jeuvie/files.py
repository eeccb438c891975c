"""Reading files within a limit, and writing them whole or not at all."""

from __future__ import annotations

import errno
import os
import re
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import IO, Iterable, Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, alternatives
from jeuvie.text import printable

MAX_FILE_BYTES = 40 << 20
DRAFT_DIGITS = "[0-9a-f]" * 12  # The random part of a draft's name, as a pattern.
_SECONDS_A_DRAFT_LIVES = 600
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.6)
_WINDOWS_DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)"

_CAUSES = {
    errno.ENOENT: Message("no such file or folder"),
    errno.ENOTDIR: Message("no such file or folder"),
    errno.EACCES: Message("it is protected, or open in another program"),
    errno.EPERM: Message("it is protected, or open in another program"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EISDIR: Message("it is a folder"),
    errno.EEXIST: Message("a file of that name is in the way"),
    errno.ENOSPC: Message("the disk is full"),
    errno.ENAMETOOLONG: Message("the name is too long"),
    errno.EINVAL: Message("this is not a valid file name"),
}


def cause(error: OSError) -> object:
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


class Stamp(NamedTuple):
    """What changes each time that a file is saved."""

    nanoseconds: int
    size: int


def stamp_of(path: str) -> Stamp | None:
    """None if there is no such file."""
    try:
        facts = os.stat(path)
    except (OSError, ValueError):
        return None
    return Stamp(facts.st_mtime_ns, facts.st_size)


def read_limited(stream: IO[bytes]) -> bytes:
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise JeuvieError("The file holds more than {most} MB.", most=MAX_FILE_BYTES >> 20)
    return data


def read_bytes(path: Path) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_limited(stream)
    except OSError as error:
        raise JeuvieError("Cannot read “{path}”: {cause}.", path=path, cause=cause(error)) from None


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a sentence."""
    try:
        yield
    except OSError as error:
        raise JeuvieError(
            "Cannot write “{path}”: {cause}.", path=path, cause=cause(error)
        ) from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A stream whose content becomes `path` only if the block ends well."""
    with writing_to(path):
        if isinstance(path, PureWindowsPath) and re.match(_WINDOWS_DEVICES, path.name):
            raise OSError(errno.EINVAL, "")  # AUX.gif would be accepted, and go nowhere.
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if path.exists() and not path.is_file():  # A device or a pipe must never be replaced.
            with open(path, "wb") as stream:
                yield stream
            return
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "")
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        sweep(target.parent, f".jeuvie-{DRAFT_DIGITS}.tmp")
        with _nameless(_draft_beside(target)) as stream:
            yield stream
            _put_in_place(stream, target)


def _draft_beside(target: Path) -> Path:
    return target.with_name(f".jeuvie-{os.urandom(6).hex()}.tmp")


def _nameless(path: Path) -> IO[bytes]:
    """A file that the system removes when it is closed, even if the program is killed.

    `tempfile` has one, but on Windows it tries for ever in a protected folder.
    """
    if sys.platform == "win32":
        return open(path, "xb+", opener=lambda name, flags: os.open(name, flags | os.O_TEMPORARY))
    stream = open(path, "xb+")
    with suppress(OSError):
        path.unlink()
    return stream


def _put_in_place(written: IO[bytes], target: Path) -> None:
    """Make what was written the target's content, in one step.

    It goes through a draft, which only has a name for the time of one copy.
    """
    draft = _draft_beside(target)
    try:
        with open(draft, "xb") as stream:
            written.seek(0)
            while part := written.read(1 << 20):
                stream.write(part)
            stream.flush()
            os.fsync(stream.fileno())
        move_over(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def move_over(source: Path, target: Path) -> None:
    """Rename a file over another, trying again for a moment if that is refused.

    On Windows, an antivirus or the indexer may hold either file.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


def sweep(folder: Path, pattern: str) -> None:
    """Remove the drafts that a crash left. A recent one may be another window's."""
    with suppress(OSError):
        for draft in folder.glob(pattern):
            if time.time() - draft.stat().st_mtime > _SECONDS_A_DRAFT_LIVES:
                draft.unlink()


def file_stem(name: str) -> str:
    """A file name for `name` that is valid on every system."""
    plain = re.sub(r"\s?:\s", " - ", printable(name))
    stem = re.sub(r'[<>:"/\\|?*\n]', "_", plain)[:60].strip(". ") or "jeuvie"
    return "_" + stem if re.match(_WINDOWS_DEVICES, stem) else stem


def check_extension(path: Path, *allowed: str) -> None:
    """Refuse a name that would announce another format. One with no extension announces none."""
    if path.suffix and path.suffix.lower() not in allowed:
        raise wrong_extension(path, allowed)


def wrong_extension(path: Path, allowed: Iterable[str]) -> JeuvieError:
    return JeuvieError(
        "The name “{name}” must end in {extensions}.",
        name=path.name,
        extensions=alternatives(allowed),
    )


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode("utf-8", "replace"))


def write_new_folder(folder: Path, contents: dict[str, bytes]) -> None:
    """Add these files to `folder`, unless one of them is already there."""
    with writing_to(folder):
        for name in contents:
            if os.path.lexists(folder / name):
                raise JeuvieError(
                    "“{path}” already exists; nothing was written.", path=folder / name
                )
        folder.mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        with replacing(folder / name) as stream:
            stream.write(data)

"""A class's files as downloaded: folders, archives, and archives within them, read in place."""

from __future__ import annotations

import io
import os
import re
import tarfile
import time
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, Callable, Iterable, Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.files import cause
from jeuvie.i18n import Message
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import dictionary_order

MAX_FILES = 20_000
MAX_TOTAL_BYTES = 1 << 30
MAX_ZIP_BYTES = 100 << 20
MAX_NESTING = 3
_CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini|rapport\.txt",
    re.IGNORECASE,
)
_MOODLE = re.compile(r"((.+?)(?:_(\d{1,18}))?)_assignsubmission_(?:file|onlinetext)_?(.*)")
ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.(gz|bz2|xz))$", re.IGNORECASE)
_FAULTS = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
)
_UTF8_NAMES = 0x800


class TooMuch(JeuvieError):
    """The files are beyond the limits of a class: it is most likely the wrong folder."""


class HandedFile(NamedTuple):
    """One file found in a class's download, or the reason why it could not be read."""

    parts: tuple[str, ...]  # From the path that was given, which is the first. A zip is a folder.
    data: bytes
    problem: Message | None = None
    modified: float = 0

    @property
    def label(self) -> str:
        return "/".join(self.parts[1:]) or self.parts[0]


class MoodleFolder(NamedTuple):
    """What the name that Moodle gave to a folder tells of its pupil."""

    pupil: str
    participant: int | None  # The folder of the default group has no number.
    prefix: str  # Of the files that Moodle takes back as this pupil's feedback.
    file: str  # In a download without folders, what follows the prefix.


def moodle_folder(name: str) -> MoodleFolder | None:
    """What the name of a folder or a file says, if Moodle gave it."""
    match = _MOODLE.match(name)
    if not match:
        return None
    owner, pupil, number, file = match.groups()
    if pupil == "Participant" and number:  # Marking is blind: only the number tells them apart.
        pupil = f"Participant {number}"
    return MoodleFolder(
        pupil, int(number) if number else None, f"{owner}_assignsubmission_file_", file
    )


class _Entry(NamedTuple):
    name: str
    size: int
    modified: float
    open: Callable[[], IO[bytes]] | None  # None for a folder.


def files_in(
    paths: Iterable[str], most_bytes: int, progress: Progress = None, with_folders: bool = False
) -> Iterator[HandedFile]:
    """A file too large or unreadable comes with its problem; a huge class is refused.

    `with_folders` adds a file with an empty name to each folder, so that an empty one shows.
    """
    paths = list(paths)
    # Sizes first: a class that is too large is refused before any of it is held in memory.
    total = sum(1 for _ in _Walk(most_bytes, progress, with_folders, reads=False).through(paths))
    for done, file in enumerate(_Walk(most_bytes, None, with_folders, reads=True).through(paths)):
        if progress:
            progress(done, total)
        yield file


class _Walk:
    """Goes through folders and archives, counting what it finds against the limits of a class."""

    def __init__(
        self, most_bytes: int, progress: Progress, with_folders: bool, reads: bool
    ) -> None:
        """Unless it `reads` them, its files come without their data."""
        self._most_bytes = most_bytes
        self._progress = progress
        self._with_folders = with_folders
        self._reads = reads
        self._files = self._bytes = 0
        self._path = ""  # The one being walked.

    def through(self, paths: Iterable[str]) -> Iterator[HandedFile]:
        for path in paths:
            if not os.path.exists(path):
                missing = Message("no such file or folder")
                raise JeuvieError("Cannot read “{path}”: {cause}.", path=path, cause=missing)
            self._path = path
            yield from self._on_disk(Path(path), (path,))

    def _count(self, files: int, size: int = 0) -> None:
        self._files += files
        self._bytes += size
        if self._files > MAX_FILES or self._bytes > MAX_TOTAL_BYTES:
            raise TooMuch(
                "“{path}” is too much for one class: the limits are {files:,} files and "
                "{size:,} MB.",
                path=self._path,
                files=MAX_FILES,
                size=MAX_TOTAL_BYTES >> 20,
            )
        if self._progress:
            self._progress(0, 1)

    def _folder(self, parts: tuple[str, ...]) -> list[HandedFile]:
        return [HandedFile((*parts, ""), b"")] if self._with_folders else []

    def _on_disk(self, path: Path, parts: tuple[str, ...]) -> Iterator[HandedFile]:
        try:
            if path.is_dir():
                names = sorted(os.listdir(path), key=dictionary_order)
                self._count(len(names))
                yield from self._folder(parts)
                for name in names:
                    if not _CLUTTER.fullmatch(name) and not (path / name).is_symlink():
                        yield from self._on_disk(path / name, (*parts, name))
            elif path.is_file():
                with open(path, "rb") as stream:
                    if ARCHIVE.search(path.name):
                        yield from self._in_archive(stream, parts, 1)
                    else:
                        facts = path.stat()
                        file = self._read(stream, parts, facts.st_size, self._most_bytes)
                        yield file._replace(modified=facts.st_mtime)
        except OSError as error:
            yield HandedFile(parts, b"", Message("It cannot be read: {cause}.", cause=cause(error)))

    def _read(self, stream: IO[bytes], parts: tuple[str, ...], size: int, most: int) -> HandedFile:
        if size > most:
            return HandedFile(
                parts, b"", Message("The file holds more than {most} MB.", most=most >> 20)
            )
        self._count(0, size)
        is_needed = self._reads or ARCHIVE.search(parts[-1])
        return HandedFile(parts, stream.read(size) if is_needed else b"")

    def _in_archive(
        self, stream: IO[bytes], parts: tuple[str, ...], depth: int
    ) -> Iterator[HandedFile]:
        damaged = Message("This zip is damaged, or protected by a password.")
        if depth > MAX_NESTING:
            yield HandedFile(parts, b"", Message("Zips are only opened {n} deep.", n=MAX_NESTING))
            return
        try:
            is_zip = parts[-1].lower().endswith(".zip")
            entries = self._zip_entries(stream) if is_zip else list(self._tar_entries(stream))
        except _FAULTS:
            yield HandedFile(parts, b"", damaged)
            return
        yield from self._folder(parts)
        for entry in entries:
            # Never `..` or a drive: whatever the entry says, it stays within its archive.
            names = [n.replace(":", "_") for n in re.split(r"[/\\]", entry.name) if n.strip(". ")]
            if not names or any(map(_CLUTTER.fullmatch, names)):
                continue
            if entry.open is None:
                yield from self._folder((*parts, *names))
                continue
            is_archive = ARCHIVE.search(names[-1])
            try:
                with entry.open() as content:
                    most = MAX_ZIP_BYTES if is_archive else self._most_bytes
                    file = self._read(content, (*parts, *names), entry.size, most)
            except _FAULTS:
                file = HandedFile((*parts, *names), b"", damaged)
            if is_archive and not file.problem:
                yield from self._in_archive(io.BytesIO(file.data), file.parts, depth + 1)
            else:
                yield file._replace(modified=entry.modified)

    def _zip_entries(self, stream: IO[bytes]) -> list[_Entry]:
        archive = zipfile.ZipFile(stream)
        self._count(len(archive.filelist))
        entries = [
            _Entry(
                _zip_name(entry),
                entry.file_size,
                time.mktime((*entry.date_time, 0, 0, -1)),
                None if entry.is_dir() else partial(archive.open, entry),
            )
            for entry in archive.filelist
        ]
        return sorted(entries, key=lambda entry: dictionary_order(entry.name))

    def _tar_entries(self, stream: IO[bytes]) -> Iterator[_Entry]:
        """In their own order, as going back means unpacking again. Links are left out."""
        archive = tarfile.open(fileobj=stream, encoding="utf-8", errors="replace")
        for entry in archive:
            self._count(1, entry.size)  # Listing alone unpacks it.
            if entry.isfile() or entry.isdir():
                opener: Any = partial(archive.extractfile, entry) if entry.isfile() else None
                yield _Entry(entry.name, entry.size, entry.mtime, opener)


def _zip_name(entry: zipfile.ZipInfo) -> str:
    """Without saying so, macOS writes UTF-8 and French Windows cp850."""
    if entry.flag_bits & _UTF8_NAMES:
        return entry.filename
    with suppress(UnicodeDecodeError):
        return entry.filename.encode("cp437").decode("utf-8")
    return entry.filename.encode("cp437").decode("cp850")

"""The whole program as one `jeuvie.pyz`, which needs nothing but Python."""

from __future__ import annotations

import hashlib
import io
import os
import tempfile
import zipapp
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import Iterator

_KEPT = (".py", ".json", ".js", ".css", ".html", ".md")
_PYTHON = "/usr/bin/python3"  # With "env", Windows's launcher can pick the Store's stub.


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


def _archive(files: dict[str, bytes]) -> bytes:
    version = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:16]
    start = files["jeuvie/services/archive_start.py"]
    start = start.replace(b'VERSION = ""', f'VERSION = "{version}"'.encode())
    start = start.replace(b"BYTES = 0", f"BYTES = {sum(map(len, files.values()))}".encode())
    with tempfile.TemporaryDirectory() as folder:
        for name, data in {**files, "__main__.py": start}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        stream = io.BytesIO()
        zipapp.create_archive(folder, stream, _PYTHON, compressed=True)
    return stream.getvalue()


@lru_cache(maxsize=1)
def program_archive() -> bytes:
    return _archive(dict(_program_files()))


@lru_cache(maxsize=1)
def pupils_archive() -> bytes:
    """Without the solutions of the exercises: asking for them gets a refusal."""
    every = dict(_program_files())
    files = {name: data for name, data in every.items() if "/exercices/" not in name}
    files["jeuvie/exercices/__init__.py"] = every["jeuvie/exercices/refus.py"]
    return _archive(files)

"""The whole program as one `jeuvie.pyz`, which needs nothing but Python."""

from __future__ import annotations

import io
import marshal
import os
import zipfile
from functools import lru_cache
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from typing import Iterator

_KEPT = (".py", ".json", ".js", ".css", ".html")
# With "env", Windows's launcher can pick the Store's stub. The spaces keep the line's length.
_SHEBANG = b"#!/usr/bin/python3    \n"
_MOST_BYTES_KEPT = 8 << 20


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


def _archive(start: bytes, files: dict[str, bytes], compiled: bool) -> bytes:
    stream = io.BytesIO()
    stream.write(start)
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in [("__main__.py", files["jeuvie/__main__.py"]), *files.items()]:
            archive.writestr(name, data)
            if compiled and name.endswith(".py"):
                archive.writestr(name + "c", _bytecode(name, data))
    return stream.getvalue()


@lru_cache(maxsize=1)
def program_archive(older: bytes = b"") -> bytes:
    """Compiled: it starts sooner on this version of Python, and is three times the size.

    A zip is read from its end, so a program running from the `older` one still finds its files.
    """
    kept = older[len(_SHEBANG) :] if len(older) < _MOST_BYTES_KEPT else b""
    return _archive(_SHEBANG + kept, dict(_program_files()), compiled=True)


@lru_cache(maxsize=1)
def pupils_archive() -> bytes:
    """Without the solutions of the exercises: asking for them gets a refusal."""
    every = dict(_program_files())
    files = {name: data for name, data in every.items() if "/exercices/" not in name}
    files["jeuvie/exercices/__init__.py"] = every["jeuvie/exercices/refus.py"]
    return _archive(_SHEBANG, files, compiled=False)

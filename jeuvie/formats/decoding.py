"""From the bytes that Notepad, Excel or a download leave, to text."""

from __future__ import annotations

import codecs
import gzip
import io
import json
import zlib

from jeuvie.errors import JeuvieError
from jeuvie.files import read_limited


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Decode the rest of a file that is not Unicode as French Windows wrote it.

    There, · and – can be cells.
    """
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start :].decode("cp1252", "replace"), len(error.object)


codecs.register_error("cp1252", _as_cp1252)


def decode(data: bytes) -> str:
    """The text of a file, which may be compressed with gzip."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = read_limited(gzip.open(io.BytesIO(data)))  # type: ignore[arg-type]
        except (OSError, EOFError, zlib.error):
            raise JeuvieError("The compressed file is damaged or incomplete.") from None
    return data.decode(json.detect_encoding(data), "cp1252")

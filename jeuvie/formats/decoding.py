"""From the bytes that Notepad, Excel or a download leave, to text."""

from __future__ import annotations

import codecs
import gzip
import io
import zlib

from jeuvie.errors import JeuvieError
from jeuvie.files import read_limited


def decode(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = read_limited(gzip.open(io.BytesIO(data)))  # type: ignore[arg-type]
        except (OSError, EOFError, zlib.error):
            raise JeuvieError("The compressed file is damaged or incomplete.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.replace(codecs.BOM_UTF8, b"", 1).decode("cp1252", "replace")

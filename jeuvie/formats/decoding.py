"""From the bytes that Notepad, Excel or a download leave, to clean text."""

from __future__ import annotations

import codecs
import io
import re
import zlib

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.files import read_limited
from jeuvie.i18n import Message

MAX_LINES = 300_000


def decode(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.replace(codecs.BOM_UTF8, b"", 1).decode("cp1252", "replace")
    if "\0" in text.rstrip("\0"):
        raise JeuvieError("This is not a text file, so it holds no pattern.")
    return text


def _unzipped(data: bytes) -> bytes:
    import gzip

    try:
        return read_limited(gzip.open(io.BytesIO(data)))  # type: ignore[arg-type]
    except (OSError, EOFError, zlib.error):
        raise JeuvieError("The compressed file is damaged or incomplete.") from None


def lines_of(text: str) -> list[str]:
    """Without line ends, invisible marks or trailing spaces."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise JeuvieError("The file has more than {most:,} lines.", most=MAX_LINES)
    if not text.isascii():
        text = re.sub("[\ufeff\u200b]", "", re.sub("[\xa0\u202f]", " ", text))
    text = text.rstrip("\x1a\0").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return [line.rstrip(" ") for line in text.split("\n")]


def at_line(number: int, problem: Message) -> JeuvieError:
    return JeuvieError("Line {number}: {problem}", number=number, problem=problem)


def unexpected(number: int, text: str) -> JeuvieError:
    return at_line(number, Message("“{text}” has no meaning here.", text=excerpt(text)))

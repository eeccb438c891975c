"""Files that people take for a board, and that hold no text we could read."""

from __future__ import annotations

import re

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message

_WORKBOOK = Message("This is a workbook. In the spreadsheet, use Save As and choose CSV.")
_DOCUMENT = Message(
    "This is a word processor's document. Use Save As there, and choose plain text (.txt)."
)
_PICTURE = Message(
    "This is a picture, whose cells cannot be read. Type the grid in a text file, with X and -, "
    "or in a spreadsheet saved as CSV."
)
_PDF = Message("This is a PDF. Copy its grid into a text file (.txt).")
_ARCHIVE = Message("This is a zip archive. Take the file out of it first.")
_ZIP = b"PK\3\4"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# (how the file starts, what else it holds, what it is).
_KINDS = (
    (_ZIP, rb"xl/workbook|opendocument\.spreadsheet", _WORKBOOK),
    (_ZIP, rb"word/document|opendocument\.text", _DOCUMENT),
    (_ZIP, b"", _ARCHIVE),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), _DOCUMENT),
    (_OLD_OFFICE, b"", _WORKBOOK),
    (rb"\{\\rtf", b"", _DOCUMENT),
    (rb"%PDF-", b"", _PDF),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP|II\*\0|MM\0\*", b"", _PICTURE),
    (rb".{4}ftyp(hei|avif)|(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg", b"", _PICTURE),
)


def refuse_foreign(data: bytes) -> None:
    """Raise a JeuvieError that says what to do, if these are the bytes of such a file."""
    for start, inside, what in _KINDS:
        if re.match(start, data[:1000], re.DOTALL) and re.search(inside, data):
            raise JeuvieError(what.template)

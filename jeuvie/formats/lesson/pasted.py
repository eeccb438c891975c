"""Pupils' work as the web page copies it: base 64 between two marker lines.

It arrives in Moodle's online text, in an e-mail, or with others in one text file.
"""

from __future__ import annotations

import base64
import html
import re
from contextlib import suppress
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode

_BEGIN, _END = "JEUVIE-BEGIN", "JEUVIE-END"
_MARKER = re.compile(f'({_BEGIN}|{_END})(?!")')
_TAG = re.compile(r"<[^<>]*>")
_SPACES_AND_QUOTING = re.compile(r"[\s>]+")
_BASE_64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*")


class PastedWork(NamedTuple):
    """The text of a hand-in or, if it is not whole, what could be read of its start."""

    text: str
    is_whole: bool


def holds_pasted_work(text: str) -> bool:
    """The web page itself holds none: its script names the markers, between quotes."""
    return _MARKER.search(text) is not None


def pasted_works(text: str) -> list[PastedWork]:
    """All those of a text, in order. A cut one spoils none of the others."""
    before, *parts = text.split(_BEGIN)
    works = _without_a_start(before)
    for part in parts:
        letters, end, after = part.partition(_END)
        works.append(_decoded(letters, has_end=bool(end)))
        works += _without_a_start(after)
    return works


def _without_a_start(text: str) -> list[PastedWork]:
    return [PastedWork("", is_whole=False)] if _END in text else []


def _decoded(copied: str, has_end: bool) -> PastedWork:
    letters = _SPACES_AND_QUOTING.sub("", html.unescape(_TAG.sub("", copied)))
    if has_end:
        with suppress(ValueError, JeuvieError):
            return PastedWork(decode(base64.b64decode(letters, validate=True)), is_whole=True)
    start = _BASE_64.match(letters[:4000])
    assert start  # It matches nothing at worst.
    return PastedWork(base64.b64decode(start[0]).decode("utf-8", "replace"), is_whole=False)

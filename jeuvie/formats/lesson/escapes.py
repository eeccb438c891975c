"""The backslashes that keep a lesson's texts plain in its file.

Version 4 reserves some of Markdown: code, fences, bold and lists. A text that only looks like
these is written with backslashes, so that no reader ever takes it for markup.
"""

from __future__ import annotations

import re
from typing import Any, Callable, Iterator

from jeuvie.formats.json_fields import Json

_RESERVED = re.compile(r"[\\`]|\*(?=\*)|(?<=\*)\*")
_RESERVED_AT_LINE_START = re.compile(r"^( *)(-(?= |$)|~~~)", re.MULTILINE)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")  # Any punctuation of ASCII, as in CommonMark.
_TEXTS = "text hint explanation teacher options label level goals programme preparation".split()


def add(content: Json) -> None:
    _change_texts(content, _escaped)


def remove(content: Json) -> None:
    _change_texts(content, _unescaped)


def _escaped(text: str) -> str:
    return _RESERVED_AT_LINE_START.sub(r"\1\\\2", _RESERVED.sub(r"\\\g<0>", text))


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(r"\1", text)


def _change_texts(content: Json, change: Callable[[str], str]) -> None:
    """What is not a text is left for the reader to refuse."""

    def changed(value: object) -> object:
        return change(value) if isinstance(value, str) else value

    for owner in _owners_of_texts(content):
        for key in owner.keys() & _TEXTS:
            if isinstance(owner[key], (list, tuple)):
                owner[key] = [changed(value) for value in owner[key]]
            else:
                owner[key] = changed(owner[key])


def _owners_of_texts(content: Json) -> Iterator[Json]:
    yield from _objects(content.get("about"))
    for chapter in _objects(content.get("chapters")):
        for note in _objects(chapter.get("notes")):
            yield note
            yield from _objects(note.get("task"))
            yield from _objects(note.get("marks"))


def _objects(value: Any) -> list[Json]:
    """The JSON objects in a list, or the one that `value` is."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, dict)]

"""Options as the terminal takes them, within one line of a lesson: `glider --size 8x8`."""

from __future__ import annotations

import re
from typing import Iterable, Sequence

from jeuvie.formats.lesson.text.prose import numbered, read_line, written_line
from jeuvie.text import one_of

# Word makes one long dash of two. In a row of cells, such as --xxx--, no word follows the dashes.
_OPTION = re.compile(r"(?<!\S)(?:--|[–—]-?)(?![xXoO])([^\W\d_]{3,20})(?:=|(?!\S))")
_QUOTES = "\"'“”«»"


def split(line: str, known: Sequence[str]) -> tuple[str, list[tuple[str, str]]]:
    """What stands before the options; then each option's name and value."""
    start, *rest = _OPTION.split(line)
    flags = [f"--{name}" for name in known]
    names = [one_of(f"--{name}", flags)[2:] for name in rest[::2]]
    values = [read_line(value.strip().strip(_QUOTES)) for value in rest[1::2]]
    return start, list(zip(names, values))


def joined(options: Iterable[tuple[str, object]]) -> str:
    return " ".join(f"--{name} {_written(str(value))}".rstrip() for name, value in options)


def _written(value: str) -> str:
    return numbered(rf"[{_QUOTES}–—]|-(?=-)", written_line(value))

"""What a text box must know to help with typing code in a note. It needs no widget."""

from __future__ import annotations

import re
from typing import Iterator

from jeuvie.model.lesson.markup import OpeningFence, fence_in

INDENT = "    "


def inline_code(code: str) -> str:
    """The markup that shows a line as code, whatever backticks it holds."""
    longest = max(map(len, re.findall("`+", code)), default=0)
    signs = "`" * (longest + 1)
    margin = " " if longest else ""
    return f"{signs}{margin}{code}{margin}{signs}"


def line_kinds(text: str) -> Iterator[str]:
    """For each line of a text: "words", "code", or "fence" if it opens or closes the code."""
    fence: OpeningFence | None = None
    for line in text.split("\n"):
        if fence is None:
            fence = fence_in(line)
            yield "fence" if fence else "words"
        elif fence.is_closed_by(line):
            fence = None
            yield "fence"
        else:
            yield "code"


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def next_indent(line: str) -> str:
    """The spaces that start the line after this line of Python."""
    if line.rstrip().endswith(":") and not line.lstrip().startswith("#"):
        return indent_of(line) + INDENT
    return indent_of(line)

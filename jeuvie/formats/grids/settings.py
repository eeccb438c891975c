"""Lines of settings around a grid, such as `tore=1`.

Each program has its own, and they may change the board's future. So they are never dropped like a
title: the file is refused at that line.
"""

from __future__ import annotations

import re

from jeuvie.errors import excerpt
from jeuvie.formats.lines import at_line
from jeuvie.i18n import Message

_LONGEST = 200
_ANY = re.compile(r"[^\W\d]\w*\s*=\s*[^=\s]")
_EXCELS_SEPARATOR = re.compile(r'"?sep=\W"?[\s,;]*')  # It says nothing of the board.
_OF_THE_FUTURE = re.compile(
    r"(?i)\b(tore|torique|torus|toroidal|wrap|bords?|edges|r[eè]gles?|rules?)\W?\s*[=:]\s*[^=\s]"
)


def refuse_in_title(number: int, title: str) -> None:
    """Refuse any `name=value` in a line that was about to be dropped as a title."""
    if not _EXCELS_SEPARATOR.fullmatch(title):
        _refuse(_ANY, number, title)


def refuse_edges_and_rules(lines: list[str]) -> None:
    """Refuse a setting of the edges or the rule, even among a Python file's other variables."""
    for number, line in enumerate(lines, 1):
        if "=" in line or ":" in line:
            _refuse(_OF_THE_FUTURE, number, line)


def _refuse(setting: re.Pattern[str], number: int, line: str) -> None:
    is_comment = line.lstrip().startswith(("#", "!"))
    if not is_comment and setting.search(line[:_LONGEST]):
        problem = Message(
            "“{line}” holds settings, which jeuvie does not read here. Remove this line, "
            "then choose the edges and the rule yourself.",
            line=excerpt(line.strip()),
        )
        raise at_line(number, problem)

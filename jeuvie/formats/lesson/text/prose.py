"""A text as lines of the file, and back.

What an editor adds is dropped: spaces at the end of a line, invisible marks, its own bullets. So a
text that really holds such a character has it written by its number, as Markdown does: `&#32;`.
"""

from __future__ import annotations

import re
from typing import Sequence

from jeuvie.formats.lesson.text.words import BOARD_FENCES, KEYS
from jeuvie.model.lesson.markup import OpeningFence, fence_in

BULLETS = "-*+•·–—"
HEADING = re.compile(r" {0,3}(#+)(?![#\d])(.*)")
OPTION = re.compile(rf"\s*(?:[{BULLETS}]|\d\d?[.)])\s*\[\s{{0,3}}(?:([xX×✓])\s{{0,3}})?\](.*)")
INVISIBLE = "[\0-\x08\x0b-\x1f\x7f\xad\u200b\ufeff]"
_OTHER_BULLET = re.compile(rf"( *)(?!- )[{BULLETS}]\s+(?=\S)")
_WORD_AND_COLON = re.compile(r"\s{0,20}([\w\u0300-\u036f]{1,30})\s{0,20}:")
_NO_BREAK_SPACE = "[\xa0\u202f]"
_NUMBERED = re.compile(r"&#([0-9]{1,5});")
_SURROGATES = range(0xD800, 0xE000)


def is_a_board(fence: OpeningFence) -> bool:
    return BOARD_FENCES.find(fence.language) is not None


def bare_key_of(line: str) -> str:
    """The key that starts this line, if it looks like a setting that has lost its “>”."""
    start = _WORD_AND_COLON.match(line)
    return start[1] if start and KEYS.find(start[1]) in KEYS.usual else ""


def read_line(line: str) -> str:
    return _NUMBERED.sub(_character, line.strip())


def read_text(lines: Sequence[str]) -> str:
    cleaned = []
    fence = None
    for line in lines:
        if fence:
            cleaned.append(re.sub(_NO_BREAK_SPACE, " ", line))  # Python refuses them.
            fence = None if fence.is_closed_by(line) else fence
        else:
            bullet = _OTHER_BULLET.match(line)
            cleaned.append(f"{bullet[1]}- {line[bullet.end() :]}" if bullet else line)
            fence = fence_in(line)
    return read_line("\n".join(cleaned))


def _character(match: re.Match[str]) -> str:
    number = int(match[1])
    return match[0] if number in _SURROGATES else chr(number)


def numbered(pattern: str, text: str) -> str:
    """The text, with each character that the pattern finds written by its number."""
    return re.sub(pattern, lambda match: f"&#{ord(match[0])};", text)


def written_line(text: str) -> str:
    return numbered("\n", _visible(text))


def written_lines(text: str) -> list[str]:
    """None of them can be taken for a title, a setting, an option or a board."""
    lines = [numbered(r"\s\Z", line) for line in _visible(text).split("\n")]
    fence = None
    for index, line in enumerate(lines):
        if fence:
            lines[index] = numbered(_NO_BREAK_SPACE, line)
            fence = None if fence.is_closed_by(lines[index]) else fence
            continue
        fence = _whole_code(line, lines[index + 1 :])
        if fence is None and _means_something(line):
            indent = len(line) - len(line.lstrip())
            lines[index] = line[:indent] + numbered(r"\A.", line[indent:])
    return lines


def _visible(text: str) -> str:
    return numbered(rf"&(?=#)|{INVISIBLE}|\t|\A\s|\s\Z", text)


def _whole_code(line: str, later: Sequence[str]) -> OpeningFence | None:
    """The fence that this line opens, if it is one of code and is closed."""
    fence = fence_in(line)
    if fence is None or is_a_board(fence):
        return None
    is_closed = any(fence.is_closed_by(numbered(_NO_BREAK_SPACE, each)) for each in later)
    return fence if is_closed else None


def _means_something(line: str) -> bool:
    if line.lstrip().startswith(">") or fence_in(line) or bare_key_of(line):
        return True
    return any(pattern.match(line) for pattern in (HEADING, OPTION, _OTHER_BULLET))

"""The markup of a lesson's texts: `code`, fenced code, **bold** and lists.

This is the only parser of it, and every medium draws what `blocks` returns. A text without markup
is one paragraph, with its line breaks and its blank lines.
"""

from __future__ import annotations

import re
from collections import defaultdict, deque
from enum import Enum
from itertools import groupby
from typing import Iterator, NamedTuple, Union

BULLET = "– "
_PUNCTUATION = r"[!-/:-@\[-`{-~]"  # What a backslash escapes.
_SIGN = re.compile(rf"\\{_PUNCTUATION}|`+|\*+")
_FENCE = re.compile(r"( *)(`{3,}|~{3,})(.*)")
_ITEM = re.compile(r" *- +(?=\S)")
_BLANK_LINES = re.compile(r"(\n\s*\n)")


class Typeface(Enum):
    """How a piece of a sentence is set."""

    PLAIN = "plain"
    BOLD = "bold"
    CODE = "code"


class Phrase(NamedTuple):
    """A run of words in one style. It may hold line breaks."""

    text: str
    style: Typeface = Typeface.PLAIN


class Paragraph(NamedTuple):
    """All the lines between two other blocks."""

    pieces: tuple[Phrase, ...]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class ListItem(Paragraph):
    """One point of a list. It is drawn after a `BULLET`, which is not among its pieces."""


class Code(NamedTuple):
    """Lines whose spaces matter. `colouring.coloured_lines` colours them."""

    text: str
    language: str = ""


Block = Union[Paragraph, ListItem, Code]


class OpeningFence(NamedTuple):
    """The line that opens a block of code."""

    indent: int
    signs: str
    language: str

    def is_closed_by(self, line: str) -> bool:
        signs = line.strip()
        return signs.startswith(self.signs) and not signs.strip(self.signs[0])

    def unindented(self, line: str) -> str:
        """A line of the code, without the indent of the fence itself."""
        return line[: self.indent].lstrip(" ") + line[self.indent :]


def fence_in(line: str) -> OpeningFence | None:
    match = _FENCE.match(line)
    if match is None or "`" in match[3]:
        return None
    language = match[3].strip().partition(" ")[0]
    return OpeningFence(len(match[1]), match[2], language.lower())


def blocks(text: str) -> list[Block]:
    """The text as it is drawn. Blank lines beside a list or a block of code are left out."""
    lines = deque(text.split("\n"))
    found: list[Block] = []
    while lines:
        fence = fence_in(lines[0])
        if fence:
            found.append(_take_code(lines, fence))
        elif _ITEM.match(lines[0]):
            found.append(_take_item(lines))
        else:
            words = _take_words(lines, follows_a_block=bool(found))
            if words:
                found.append(Paragraph(_pieces(words)))
    return found


def plain(text: str) -> str:
    """What is shown, for a place that has one style only."""
    return "\n".join(map(_plain_block, blocks(text)))


def escaped(text: str) -> str:
    """A text that shows exactly as the one given. Most texts need no change."""
    return "".join(map(_escaped_stanza, _BLANK_LINES.split(text)))


def is_styled(text: str) -> bool:
    """Whether it holds any code, bold or list."""
    for block in blocks(text):
        if isinstance(block, (Code, ListItem)):
            return True
        if any(piece.style is not Typeface.PLAIN for piece in block.pieces):
            return True
    return False


def code_in(text: str) -> Iterator[str]:
    """Each line and each phrase of code. None of them should be wrapped."""
    for block in blocks(text):
        if isinstance(block, Code):
            yield from block.text.split("\n")
        else:
            yield from (words for words, face in block.pieces if face is Typeface.CODE)


def is_longer(text: str, most: int) -> bool:
    """Whether it shows more than `most` characters. Its markup may take as many again."""
    if len(text) <= most:
        return False
    return len(text) > 2 * most or len(plain(text)) > most


def after_words(text: str) -> str:
    """The text as it can follow other words: a list or a block of code starts its own line."""
    return "\n" + text if _starts_a_block(text.partition("\n")[0]) else text


def _plain_block(block: Block) -> str:
    return BULLET + block.text if isinstance(block, ListItem) else block.text


def _starts_a_block(line: str) -> bool:
    return bool(fence_in(line) or _ITEM.match(line))


def _take_code(lines: deque[str], fence: OpeningFence) -> Code:
    """A fence that is never closed runs to the end of the text."""
    lines.popleft()
    code = []
    while lines:
        line = lines.popleft()
        if fence.is_closed_by(line):
            break
        code.append(fence.unindented(line).expandtabs(4))
    return Code("\n".join(code), fence.language)


def _take_item(lines: deque[str]) -> ListItem:
    """The indented lines under it are part of it."""
    own = [lines.popleft().lstrip(" ")[1:].lstrip(" ")]
    while lines and lines[0].startswith("  ") and lines[0].strip():
        if _starts_a_block(lines[0]):
            break
        own.append(lines.popleft().lstrip(" "))
    return ListItem(_pieces("\n".join(own)))


def _take_words(lines: deque[str], follows_a_block: bool) -> str:
    own: deque[str] = deque()
    while lines and not _starts_a_block(lines[0]):
        own.append(lines.popleft())
    while follows_a_block and own and not own[0].strip():
        own.popleft()
    precedes_a_block = bool(lines)
    while precedes_a_block and own and not own[-1].strip():
        own.pop()
    return "\n".join(own)


def _pieces(text: str) -> tuple[Phrase, ...]:
    """No markup reaches across a blank line."""
    small = [piece for stanza in _BLANK_LINES.split(text) for piece in _styled(stanza)]
    by_style = groupby((piece for piece in small if piece.text), key=lambda piece: piece.style)
    return tuple(Phrase("".join(p.text for p in group), style) for style, group in by_style)


class _Stars(NamedTuple):
    """Two stars, which are markup only if they find a partner."""

    can_open: bool
    can_close: bool


def _styled(text: str) -> list[Phrase]:
    pieces: list[Phrase] = []
    opening = None  # Where the stars that wait for a partner stand in `pieces`.
    for part in _parts(text):
        if isinstance(part, Phrase):
            pieces.append(part)
        elif part.can_close and opening is not None:
            pieces[opening:] = [_in_bold(piece) for piece in pieces[opening + 1 :]]
            opening = None
        else:
            if part.can_open:
                opening = len(pieces)
            pieces.append(Phrase("**"))
    return pieces


def _in_bold(piece: Phrase) -> Phrase:
    return piece if piece.style is Typeface.CODE else Phrase(piece.text, Typeface.BOLD)


def _parts(text: str) -> Iterator[Phrase | _Stars]:
    """Words, code and pairs of stars, with the escapes resolved."""
    backticks = _Backticks(text)
    position = 0
    while sign := _SIGN.search(text, position):
        yield Phrase(text[position : sign.start()])
        position = sign.end()
        if sign[0].startswith("\\"):
            yield Phrase(sign[0][1])
        elif sign[0] == "**":
            yield _stars(text, sign.start())
        elif sign[0].startswith("`") and (end := backticks.next(len(sign[0]), position)):
            yield _inline_code(text[position:end])
            position = end + len(sign[0])
        else:
            yield Phrase(sign[0])
    yield Phrase(text[position:])


def _stars(text: str, start: int) -> _Stars:
    """Stars that follow a value open nothing: x**2 + y**2 is Python, and must stay whole."""
    before = text[start - 1 : start]
    after = text[start + 2 : start + 3]
    is_a_power = before.isalnum() or before in (")", "]")
    return _Stars(can_open=bool(after.strip()) and not is_a_power, can_close=bool(before.strip()))


def _inline_code(code: str) -> Phrase:
    """A space at both ends is dropped: that is how code that starts with a backtick is written."""
    code = code.replace("\n", " ")
    if code.strip() and code.startswith(" ") and code.endswith(" "):
        code = code[1:-1]
    return Phrase(code, Typeface.CODE)


class _Backticks:
    """Where the rows of backticks stand, by length, so that no search reads the text again."""

    def __init__(self, text: str) -> None:
        self._starts: dict[int, deque[int]] = defaultdict(deque)
        for row in re.finditer("`+", text):
            self._starts[len(row[0])].append(row.start())

    def next(self, length: int, position: int) -> int | None:
        starts = self._starts[length]
        while starts and starts[0] < position:
            starts.popleft()
        return starts[0] if starts else None


def _escaped_stanza(text: str) -> str:
    lines = text.split("\n")
    has_a_fence_of_backticks = any(fence_in(line) and "```" in line for line in lines)
    if has_a_fence_of_backticks or _has_inline_markup(text):
        text = re.sub(rf"\\(?={_PUNCTUATION})|`|\*(?=\*)", r"\\\g<0>", text)
    return "\n".join(map(_escaped_start, text.split("\n")))


def _has_inline_markup(text: str) -> bool:
    return Paragraph(_pieces(text)).text != text


def _escaped_start(line: str) -> str:
    if not _starts_a_block(line):
        return line
    indent = len(line) - len(line.lstrip(" "))
    return line[:indent] + "\\" + line[indent:]

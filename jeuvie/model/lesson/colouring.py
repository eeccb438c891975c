"""Python code cut into kinds of token. Each medium chooses a colour for each kind."""

from __future__ import annotations

import builtins
import keyword
from contextlib import suppress
from enum import Enum
from itertools import groupby
from typing import TYPE_CHECKING, Iterator, NamedTuple

from jeuvie.model.lesson.markup import Code

if TYPE_CHECKING:
    from tokenize import TokenInfo

_PYTHON = ("python", "python3", "py")


class Ink(Enum):
    """A kind of token."""

    PLAIN = "plain"
    KEYWORD = "keyword"
    BUILT_IN = "built-in"
    DEFINED = "defined"  # The name after `def` or `class`.
    NUMBER = "number"
    STRING = "string"
    COMMENT = "comment"


class Token(NamedTuple):
    """A part of a line, in one ink."""

    text: str
    ink: Ink = Ink.PLAIN


def coloured_lines(code: Code) -> list[list[Token]]:
    """Each line as tokens, which together spell it exactly. Only Python has several inks."""
    lines = code.text.split("\n")
    inks = [[Ink.PLAIN] * len(line) for line in lines]
    if code.language in _PYTHON:
        for row, column, ink in _inked_letters(lines):
            inks[row][column] = ink
    return [_tokens(line, row) for line, row in zip(lines, inks)]


def _tokens(line: str, inks: list[Ink]) -> list[Token]:
    by_ink = groupby(zip(line, inks), key=lambda pair: pair[1])
    return [Token("".join(letter for letter, _ in pairs), ink) for ink, pairs in by_ink]


def _inked_letters(lines: list[str]) -> Iterator[tuple[int, int, Ink]]:
    """Python reads the lines without their indents, which need not agree in an extract."""
    bare = [line.lstrip() for line in lines]
    for token, ink in _inked_tokens(bare):
        (first_row, start), (last_row, end) = token.start, token.end
        for row in range(first_row - 1, min(last_row, len(lines))):
            indent = len(lines[row]) - len(bare[row])
            left = start if row == first_row - 1 else 0
            right = end if row == last_row - 1 else len(bare[row])
            for column in range(left, min(right, len(bare[row]))):
                yield row, indent + column, ink


def _inked_tokens(lines: list[str]) -> Iterator[tuple[TokenInfo, Ink]]:
    """It stops where Python can read no further: a lesson may show wrong code on purpose."""
    import tokenize  # Late: most lessons hold no code.

    source = (line + "\n" for line in lines)
    previous = ""
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(source.__next__):
            yield token, _ink(tokenize.tok_name[token.type], token.string, previous)
            previous = token.string


def _ink(kind: str, text: str, previous: str) -> Ink:
    if "STRING" in kind:  # Newer Pythons cut an f-string into several kinds.
        return Ink.STRING
    if kind in ("NUMBER", "COMMENT"):
        return Ink[kind]
    if keyword.iskeyword(text):
        return Ink.KEYWORD
    if kind == "NAME" and previous in ("def", "class"):
        return Ink.DEFINED
    if text in vars(builtins) and previous != "." and not text.startswith("_"):
        return Ink.BUILT_IN
    return Ink.PLAIN

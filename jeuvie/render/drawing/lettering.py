"""Measuring text in the system's font, and breaking it into lines."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from math import ceil
from typing import Iterable

from jeuvie.model.lesson.markup import Typeface
from jeuvie.render.drawing.font import letter_of, system_font
from jeuvie.render.drawing.shapes import LEFT, Text
from jeuvie.render.drawing.theme import INK
from jeuvie.text import WORD_BREAK, printable

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_GENEROUS_WIDTH = 0.58  # Of a letter, in ems, when there is no font to measure.
_COURIER_WIDTH = 0.6


def line_height(size: int) -> int:
    return size * 7 // 5


@lru_cache(maxsize=4096)
def advance(character: str, face: Typeface = Typeface.PLAIN) -> float:
    """How far a character moves the pen, in ems."""
    if face is Typeface.CODE and not system_font(face):
        return _COURIER_WIDTH
    letter = letter_of(character, face)
    if letter is None:
        return _GENEROUS_WIDTH
    font, glyph = letter
    return font.width(glyph) / font.units


def text_width(text: str, size: int, face: Typeface = Typeface.PLAIN) -> int:
    return ceil(size * sum(advance(character, face) for character in text))


def one_line(text: str) -> str:
    """Users' text as every writer can draw it."""
    spaced = re.sub(r"[\t\n\r\u2028\u2029]", " ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", printable(spaced))


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    """The text as lines of at most that width.

    It is broken at plain spaces, or inside a word that is wider than the line.
    """
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in WORD_BREAK.split(one_line(paragraph)):
            if line and text_width(f"{line} {word}", size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and text_width(line, size) > width:
                cuts = range(1, len(line))
                cut = next(n for n in cuts if text_width(line[: n + 1], size) > width)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def stacked(
    lines: Iterable[str], x: int, y: int, size: int, colour: int = INK, anchor: float = LEFT
) -> list[Text]:
    step = line_height(size)
    return [
        Text(x, y + row * step, line, size, colour, anchor)
        for row, line in enumerate(lines)
        if line
    ]

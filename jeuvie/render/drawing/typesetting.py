"""A lesson's text, with its code, bold and lists, set as rows of shapes in a given width.

rows = typeset(note.text, size=20, width=500)
shapes = placed(rows, x, y)
"""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import Iterable, Iterator, NamedTuple, Sequence

from jeuvie.model.lesson.colouring import Token, coloured_lines
from jeuvie.model.lesson.markup import BULLET, Code, ListItem, Paragraph, Typeface, blocks
from jeuvie.render.drawing.code_colours import CODE_COLOURS
from jeuvie.render.drawing.lettering import advance, line_height, one_line, text_width
from jeuvie.render.drawing.shapes import LEFT, Box, Shape, Text
from jeuvie.render.drawing.theme import DEAD, GRID, INK
from jeuvie.text import WORD_BREAK

_CODE_SCALE = 0.9  # Fixed-width letters look larger than the others.


class TextRow(NamedTuple):
    """One line of words or of code. Its shapes are counted from its own top left corner."""

    shapes: tuple[Box | Text, ...]
    width: int
    height: int
    holds_next: bool = False  # A page must not end here, in the middle of a block of code.


class _Letter(NamedTuple):
    character: str
    face: Typeface
    size: int


@lru_cache(maxsize=256)
def typeset(
    text: str, size: int, width: int, label: str = "", tallest: int | None = None
) -> tuple[TextRow, ...]:
    """The rows of a marked-up text. A `label` such as "A. " hangs on the left of the first.

    A block of code is never wrapped: it is shrunk to the width, and to `tallest` pixels.
    """
    if not text and not label:
        return ()
    room = width - text_width(label, size)
    rows: list[TextRow] = []
    for block in blocks(text):
        if isinstance(block, Code):
            rows += _code_rows(block, size, room, tallest)
        elif isinstance(block, ListItem):
            item = _word_rows(block, size, room - text_width(BULLET, size))
            rows += _labelled(item, BULLET, size)
        else:
            rows += _word_rows(block, size, room)
    return tuple(_labelled(rows, label, size))


def height_of(rows: Iterable[TextRow]) -> int:
    return sum(row.height for row in rows)


def width_of(rows: Iterable[TextRow]) -> int:
    return max((row.width for row in rows), default=0)


def placed(rows: Iterable[TextRow], x: int, y: int, colour: int = INK) -> list[Shape]:
    """The shapes of those rows, one under another. `colour` takes the place of the usual ink."""
    shapes: list[Shape] = []
    for row in rows:
        for shape in row.shapes:
            own_colour = colour if shape.colour == INK else shape.colour
            shapes.append(shape._replace(x=x + shape.x, y=y + shape.y, colour=own_colour))
        y += row.height
    return shapes


def unsplittable(rows: Iterable[TextRow]) -> Iterator[list[TextRow]]:
    """The rows in groups, between which a page may end."""
    group = []
    for row in rows:
        group.append(row)
        if not row.holds_next:
            yield group
            group = []


def _labelled(rows: Sequence[TextRow], label: str, size: int) -> list[TextRow]:
    if not label:
        return list(rows)
    indent = text_width(label, size)
    first, *others = [_indented(row, indent) for row in rows or [_row([], size)]]
    return [first._replace(shapes=(Text(0, 0, label, size), *first.shapes)), *others]


def _indented(row: TextRow, indent: int) -> TextRow:
    shapes = tuple(shape._replace(x=shape.x + indent) for shape in row.shapes)
    return row._replace(shapes=shapes, width=row.width + indent)


def _word_rows(paragraph: Paragraph, size: int, width: int) -> list[TextRow]:
    lines = _written_lines(paragraph, size, width)
    return [_row(letters, size) for line in lines for letters in _wrapped(line, width)]


def _written_lines(paragraph: Paragraph, size: int, width: int) -> list[list[_Letter]]:
    """The letters of each line as its author ended it."""
    lines: list[list[_Letter]] = [[]]
    for text, face in paragraph.pieces:
        own_size = size
        if face is Typeface.CODE:
            own_size = max(ceil(size / 2), _code_size([text], size, width - size))
        for index, part in enumerate(text.split("\n")):
            if index:
                lines.append([])
            lines[-1] += [_Letter(character, face, own_size) for character in one_line(part)]
    return lines


def _words(line: list[_Letter]) -> Iterator[list[_Letter]]:
    """Each word with the space before it. Code is one word, whatever spaces it holds."""
    spelled = "".join("x" if each.face is Typeface.CODE else each.character for each in line)
    start = 0
    for space in WORD_BREAK.finditer(spelled):
        yield line[start : space.start()]
        start = space.start()
    yield line[start:]


def _wrapped(line: list[_Letter], width: int) -> Iterator[list[_Letter]]:
    """The line broken at its spaces, or inside a word that is wider than the width."""
    row: list[_Letter] = []
    taken = 0.0
    for word in _words(line):
        if row and taken + _length(word) > width:
            yield row
            row = []
            taken = 0
            word = word[1:]
        for letter in word:
            length = _length([letter])
            if row and taken + length > width:
                yield row
                row = []
                taken = 0
            row.append(letter)
            taken += length
    yield row


def _length(letters: Iterable[_Letter]) -> float:
    return sum(advance(character, face) * size for character, face, size in letters)


def _row(letters: list[_Letter], size: int) -> TextRow:
    """Letters of several sizes stand on one baseline."""
    shapes = []
    pen = 0.0
    for (face, own_size), group in groupby(letters, lambda letter: (letter.face, letter.size)):
        alike = list(group)
        words = "".join(letter.character for letter in alike)
        shapes.append(Text(round(pen), size - own_size, words, own_size, INK, LEFT, face))
        pen += _length(alike)
    return TextRow(tuple(shapes), ceil(pen), line_height(size))


def _code_size(lines: Iterable[str], size: int, width: int) -> int:
    """The largest size at which these lines of code fit the width."""
    widest = max(text_width(one_line(line), 100, Typeface.CODE) for line in lines)
    return max(1, min(round(size * _CODE_SCALE), 100 * width // max(1, widest)))


def _code_rows(code: Code, size: int, width: int, tallest: int | None) -> list[TextRow]:
    """Code lies on a card, with a bar down its left side."""
    lines = code.text.split("\n")
    margin = max(2, size // 4)
    code_size = _code_size(lines, size, width - 3 * margin)
    while tallest and code_size > 1 and len(lines) * line_height(code_size) + 4 * margin > tallest:
        code_size -= 1
    widest = max(text_width(one_line(line), code_size, Typeface.CODE) for line in lines)
    card_width = widest + 3 * margin
    rows = []
    for index, tokens in enumerate(coloured_lines(code)):
        is_last = index == len(lines) - 1
        above = margin if index == 0 else 0
        below = margin if is_last else 0
        card = Box(0, above, card_width, above + line_height(code_size) + below, DEAD)
        bar = card._replace(width=max(1, margin // 2), colour=GRID)
        words = _token_shapes(tokens, 2 * margin, 2 * above, code_size)
        height = above + card.height + below
        rows.append(TextRow((card, bar, *words), card_width, height, holds_next=not is_last))
    return rows


def _token_shapes(tokens: list[Token], x: float, y: int, size: int) -> Iterator[Text]:
    for token in tokens:
        text = one_line(token.text)
        yield Text(round(x), y, text, size, CODE_COLOURS[token.ink], LEFT, Typeface.CODE)
        x += size * sum(advance(character, Typeface.CODE) for character in text)

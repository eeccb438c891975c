"""A list of cells: pairs of integers, perhaps after a size and a count."""

from __future__ import annotations

import re
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from jeuvie.formats.grids.rows import both_sides
from jeuvie.formats.lines import Reading, at_line
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.text import folded

_NUMBER = r"[-+]?(?:0|[1-9]\d{0,39})"
_FILLING = r"""[\s,;|:"'()\[\]{}]"""
_NUMBERS = re.compile(rf"(?:\w+\s*=\s*)?{_FILLING}*((?:{_NUMBER}(?:{_FILLING}+|$))*)", re.ASCII)
_BRACKETED = re.compile(rf"[(\[]\s*({_NUMBER})\s*[,;\s]\s*({_NUMBER})\s*[)\]]")
_SPOILT = re.compile(r"-?\d+[,;\t][^,;\t]+|[^,;\t]+[,;\t] ?-?\d+")  # A pair with a slip.
_EXPONENT = re.compile(r"(?<![\w.])\d(?:\.\d{1,18})?[eE]\+0?\d\b", re.ASCII)  # From numpy.savetxt.
_ROW_FIRST = {"y x", "i j", "l c", "ligne colonne", "lig col", "row column", "row col", "r c"}
_HEADINGS = _ROW_FIRST | {"x y", "colonne ligne", "col lig", "column row", "col row"}
_NAMED_SIZE = re.compile(
    r"(cote|taille|dimensions?|largeur|hauteur|lignes|colonnes|side|size|width|height|rows|columns)"
    r"\b\D*\d"
)
_OTHER_LAYOUT = Message(
    "this is one program's own layout. A list of cells has two numbers a line, with at most a "
    "size and a count before them, as numbers alone, and nothing after."
)


class _Line(NamedTuple):
    number: int
    values: list[int]


def _plain(line: str) -> str:
    """A line without its comment (`#DIV/0!` is none), with plain numbers for `3x3` or `3.0`."""
    line = re.split(r"(?<![,;])#(?![A-Z/0!]+[,;])", line)[0].strip().replace("−", "-")
    line = re.sub(r"(?<=[1-9])\s*[x×]\s*(?=[1-9])", " ", line)
    line = _EXPONENT.sub(lambda number: format(Decimal(number[0]), "f"), line)
    return re.sub(r"(?<=\d)\.0+\b", "", line)


def _heading(line: str) -> str:
    return " ".join(re.findall(r"\w+", folded(line[:200])))


def has_heading(lines: list[str]) -> bool:
    """Whether the text opens with titles such as `x,y`, which make it a list whatever follows."""
    return _heading(next(filter(None, map(_plain, lines[:20])), "")) in _HEADINGS


def _numeric_lines(lines: list[str]) -> tuple[str, list[_Line]] | None:
    """The heading, and the numbers; or None if this is no list of pairs."""
    heading = ""
    ended = False
    found: list[_Line] = []
    for number, line in enumerate(lines, 1):
        line = _plain(line)
        words = _NUMBERS.fullmatch(line)
        if words is None and _SPOILT.fullmatch(line):
            found.append(_Line(number, []))
        elif words is None and not line.startswith("```"):
            if not found:
                heading = _heading(line)
            ended = bool(found)
            is_row = not re.search(r"[^\W\d_xXoO]", line)
            if is_row or re.search(r"(?i)\b(true|false|vrai|faux)\b", line):
                return None
        if words is None:
            continue
        values = list(map(int, re.findall(_NUMBER, words[1])))
        pairs = _BRACKETED.findall(words[0])
        if values and (ended or (found and len(values) > 2 and not pairs)):
            return None
        if 2 * len(pairs) == len(values):
            found += [_Line(number, list(map(int, pair))) for pair in pairs]
        elif len(values) > 3 or re.search(r"\d\s*[)\]]", line):
            return None
        else:
            found.append(_Line(number, values))
    return heading, found


def read(lines: list[str], reading: Reading, counted_only: bool = False) -> Board | None:
    """The board with the listed cells alive.

    None if the text is something else, such as a grid of 0 and 1 that is two cells wide.
    """
    heading, numeric = _numeric_lines(lines) or ("", [])
    size, pairs = _size_and_count(numeric)
    counted = bool(size)
    named = heading in _HEADINGS
    if not pairs or (counted_only and not 1 < len(pairs) < len(numeric)):
        return None
    odd = [line for line in pairs if len(line.values) != 2]
    head = list(takewhile(lambda line: len(line.values) == 1, pairs))
    if len(head) > 2 and odd == head and any(max(line.values) > 1 for line in pairs[len(head) :]):
        raise at_line(head[-1].number, _OTHER_LAYOUT)
    tupled = any(re.search(r"\(\s*-?\d", line) for line in lines[:50])
    # A lone first line of other digits may be the size of a grid of 0 and 1.
    telling = numeric[1:] if _sizes_a_grid(numeric) else numeric
    only_bits = all(set(line.values) <= {0, 1} for line in telling)
    unlikely = 2 * len(odd) >= len(pairs) or ((only_bits or len(numeric) < 2) and not tupled)
    if unlikely and not named:
        return None
    if odd and _size_and_count(numeric[:-1])[0]:
        raise at_line(numeric[-1].number, _OTHER_LAYOUT)
    if odd:
        raise at_line(odd[0].number, Message("expected two whole numbers, x and y."))
    for number, line in enumerate(lines[: numeric[0].number - 1], 1):
        if _NAMED_SIZE.match(_heading(_plain(line))):
            raise at_line(number, _OTHER_LAYOUT)
    if not size and _is_set_apart(pairs):
        size = pairs[0].values
        pairs = pairs[1:]
    row_first = heading in _ROW_FIRST or (counted and not named)
    order = Message("row, column") if row_first else "x, y"
    first = _first_index(size, pairs) if size else 0
    cells = [(a - first, b - first) for _, (a, b) in pairs]
    if row_first:
        size = size[::-1]
        cells = [(x, y) for y, x in cells]
    reading.remarks.append(
        Message(
            "Read as a list of live cells, each as {order}, counted from {first}.",
            order=order,
            first=first,
        )
    )
    empty = new_board(size[0], size[1]) if size else new_board(edges=Edges.INFINITE)
    return empty.with_cells(cells)


def _sizes_a_grid(lines: list[_Line]) -> bool:
    """Whether the first line could be the size of a grid, two cells wide, that the others draw."""
    return sorted(both_sides(lines[0].values)) == sorted([2, len(lines) - 1])


def _size_and_count(lines: list[_Line]) -> tuple[list[int], list[_Line]]:
    """The size that stands before the pairs, if any, and the pairs themselves.

    A size is known by the count after it, which is that of the pairs. A lone count is dropped.
    """
    for taken in (3, 2, 1):
        *size, count = [value for line in lines[:taken] for value in line.values] or [0]
        stands_out = len(lines) > taken and len(lines[taken - 1].values) != 2
        paired = all(len(line.values) == 2 for line in lines[taken:])
        if stands_out and paired and len(size) <= 2 and count == len(lines) - taken:
            return both_sides(size), lines[taken:]
    return [], lines


def _is_set_apart(pairs: list[_Line]) -> bool:
    """Whether the first pair is a size: an empty line follows it, and it holds all the others."""
    (number, size), *others = pairs
    if len(others) < 2 or others[0].number < number + 2 or others[1].number > others[0].number + 1:
        return False
    return all(0 <= value < side for _, pair in others for value, side in zip(pair, size))


def _first_index(size: list[int], pairs: list[_Line]) -> int:
    """The number that rows and columns start from: 0, unless the pairs only fit from 1."""
    outside = [
        [n for n, pair in pairs if not all(0 <= v - first < side for v, side in zip(pair, size))]
        for first in (0, 1)
    ]
    if all(outside):
        problem = Message("this cell is outside the grid of {a:,} × {b:,}.", a=size[0], b=size[1])
        raise at_line(min(outside, key=len)[0], problem)
    return 1 if outside[0] else 0

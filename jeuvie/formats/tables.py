"""Cells drawn in rows: plaintext (.cells), X/- text, spreadsheets and Python lists.

A full grid states its size, so it gets dead edges. Plaintext shows only the pattern, so it goes
on the infinite plane.
"""

from __future__ import annotations

import re
from itertools import groupby
from typing import Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import at_line, unexpected
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import from_digits, to_digits
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.patch import MAX_SIDE
from jeuvie.model.life.surface import new_board

_ALIVE, _DEAD, _BLANK = "XxOo*#1█■", "-._0□·–", "?"
_DIGITS = str.maketrans(_ALIVE + _DEAD, "1" * len(_ALIVE) + "0" * len(_DEAD))
_FOREIGN = re.compile(f"[^{re.escape(_ALIVE + _DEAD)}\\s,;|\"']")
_WORDS = re.compile(r"(true|vrai|\b1[.]0+\b)|false|faux|\b0[.]0+\b", re.IGNORECASE)
_LIST_START = re.compile(r"\s*(\w+\s*=\s*)?(\w+\()?\[")
_LONGEST_LINE = 64 * MAX_SIDE


class _Row(NamedTuple):
    number: int
    digits: str  # `0`, `1`, and _BLANK for a spreadsheet's empty box.


def read(lines: list[str]) -> Run:
    if any(_LIST_START.match(line) for line in lines[:20]):
        return Run.of(_grid(list(_list_rows(lines))))
    _check_size(lines)
    commented = any(line.lstrip().startswith("!") for line in lines)
    rows = list(_rows(lines))
    if not rows:
        raise JeuvieError(
            "No pattern was found. jeuvie reads RLE, plaintext, Life 1.05 and 1.06, macrocell, "
            "GEN_INIT.TXT, and grids of X and -, or of 1 and 0."
        )
    marks = set().union(*(lines[row.number - 1].strip() for row in rows))
    if "0" in marks and marks & set(".-") and not marks & set(_ALIVE):
        number = next(row.number for row in rows if "0" in lines[row.number - 1])
        if not re.search(r"\d\.0", lines[number - 1]) or re.search(
            r"\.\.|0\.0\.", lines[number - 1]
        ):
            raise at_line(number, Message("0 (zero) is a dead cell; write O or X for a live one."))
    if marks <= set(".Oo*…") and (marks - {"."} or commented):
        return Run.of(_plaintext(rows, lines))
    return Run.of(_grid(rows))


def _rows(lines: list[str]) -> Iterator[_Row]:
    """Text may stand above and below the grid, but not inside it."""
    started, caption = False, 0
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith("!") or not line.strip():
            continue
        if len(line) > _LONGEST_LINE:
            raise at_line(number, Message("this row is too long."))
        cells = _as_digits(line).replace("…", "...")
        foreign = _FOREIGN.findall(cells)
        if foreign and not _is_caption(line, foreign):
            raise unexpected(number, foreign[0])
        if foreign:
            caption = caption or (number if started and line.lstrip()[0] != "#" else 0)
            continue
        digits = _digits(cells)
        if caption and digits.strip(_BLANK):
            raise unexpected(caption, lines[caption - 1])
        started = started or bool(digits.strip(_BLANK))
        if started:
            yield _Row(number, digits)


def _is_caption(line: str, foreign: list[str]) -> bool:
    """A row with a slip in it must be reported, not passed over as a title."""
    boxes = re.findall(r"[^\s,;|\"']+", _as_digits(line))
    cells = sum(box in "01XxOo" for box in boxes) + sum(box in "-.*" for box in boxes[1:-1])
    if 2 * cells >= len(boxes) > 2:
        return False
    marks = re.sub(r"[\s,;|\"']", "", line)
    has_word = len(foreign) > 2 and re.search(r"[^\W\d_xXoO]{2}", line)
    return bool(has_word or 2 * len(foreign) > len(marks) > 1 or re.match(r"\s*#\s", line))


def _as_digits(text: str) -> str:
    if ";" in text:
        text = re.sub(r"\b([01]),0+\b", r"\1", text)  # A French spreadsheet's 1,00.
    if not re.search(r"[eEaA]|[01]\.0", text):
        return text
    return _WORDS.sub(lambda word: "1" if word[1] else "0", text)


def _digits(cells: str) -> str:
    cells = re.sub("[ \"']", "", cells).translate(_DIGITS)
    boxes = re.split("[,;|\t]", cells)
    if len(boxes) > 1:
        return "".join([box or _BLANK for box in boxes])
    return "".join(cells.split())


def _list_rows(lines: list[str]) -> Iterator[_Row]:
    start = next(i for i, line in enumerate(lines) if _LIST_START.match(line))
    text = "\n".join(line.partition("#")[0] for line in lines[start:])
    if text.count("[") != text.count("]"):
        raise at_line(start + 1, Message("the brackets of this list do not match."))
    _check_height(text.count("[") - 1)
    number, position = start + 1, 0
    for row in re.finditer(r"\[([^\[\]]*)\]", text):
        between = text[position : row.start()]
        if position and between.strip(" \t\n,"):
            raise unexpected(number + between.rstrip().count("\n"), between)
        number += between.count("\n")
        cells = re.sub(r"(?<=[01])\.(?!\d)", "", _as_digits(row[1]))
        foreign = _FOREIGN.search(cells) or re.search(r"[^\s,\"']{2,}", cells)
        if foreign:
            raise unexpected(number, foreign[0])
        yield _Row(number, _digits(cells.replace(",", " ").replace("\t", " ")))
        number, position = number + row[0].count("\n"), row.end()
    if re.match(r"[\s,\]]*[*+]", text[position:]):
        raise unexpected(number, text[position:])


def _check_size(lines: list[str]) -> None:
    """The lines that can only be a grid's rows are measured before any is read."""
    bare = (line.strip(",; \t") for line in lines)
    rows = [(n, row) for n, row in enumerate(bare, 1) if row and not row.strip("X-01,; \t")]
    _check_height(len(rows))
    for number, row in rows[:1]:
        if len(row) > _LONGEST_LINE or len(_digits(_as_digits(row))) > MAX_SIDE:
            raise at_line(number, Message("a row has at most {most:,} cells.", most=MAX_SIDE))


def _check_height(height: int) -> None:
    if height > MAX_SIDE:
        raise JeuvieError("A grid has at most {most:,} rows.", most=MAX_SIDE)


def _plaintext(rows: list[_Row], lines: list[str]) -> Board:
    """An empty line is a dead row; a comment is no row at all."""
    strips, y, previous = [], 0, rows[0].number
    for number, digits in rows:
        y += sum(not line.strip() for line in lines[previous:number])
        strips.append((0, y, from_digits(digits.replace(_BLANK, "0"))))
        y, previous = y + 1, number
    return new_board(edges=Edges.INFINITE).painted(strips)


def _grid(rows: list[_Row]) -> Board:
    _refuse_several_grids(rows)
    if any("0" in row.digits or _BLANK not in row.digits for row in rows):
        rows = _without_margins([row for row in rows if row.digits.strip(_BLANK)])
    _check_height(len(rows))
    width = max((len(row.digits) for row in rows), default=0)
    strips = ((0, y, from_digits(row.digits.replace(_BLANK, "0"))) for y, row in enumerate(rows))
    return new_board(width, len(rows)).painted(strips)


def _without_margins(rows: list[_Row]) -> list[_Row]:
    """Dead cells are written out here: blanks around are no cells, and rows must be equal."""
    for number, digits in rows:
        if _BLANK not in digits + rows[0].digits and len(digits) != len(rows[0].digits):
            problem = Message(
                "this row has {count} {count:cell|cells}, but the first has {expected}.",
                count=len(digits),
                expected=len(rows[0].digits),
            )
            raise at_line(number, problem)
    left = min((len(digits) - len(digits.lstrip(_BLANK)) for _, digits in rows), default=0)
    return [_Row(number, digits[left:].rstrip(_BLANK)) for number, digits in rows]


def _refuse_several_grids(rows: list[_Row]) -> None:
    """Equal blocks between empty lines are generations printed one after the other."""
    blocks = [list(block) for _, block in groupby(enumerate(rows), lambda r: r[1].number - r[0])]
    if len(blocks) > 1 and len(blocks[0]) > 2 and len(set(map(len, blocks))) == 1:
        problem = Message("a second grid seems to start here. Keep one grid, with no empty line.")
        raise at_line(blocks[1][0][1].number, problem)


def _written_rows(run: Run, dead: str, alive: str) -> list[str]:
    patch = run.start.patch(run.start.extent)
    marks = str.maketrans("01", dead + alive)
    return [to_digits(row, patch.rect.width).translate(marks) for row in patch.rows]


def write_text(run: Run) -> str:
    return "\n".join(_written_rows(run, "-", "X")) + "\n"


def write_plaintext(run: Run) -> str:
    return "\n".join(["!Written by jeuvie", *_written_rows(run, ".", "O")]) + "\n"


def write_list(run: Run) -> str:
    rows = "".join(f"    [{','.join(row)}],\n" for row in _written_rows(run, "0", "1"))
    return f"[\n{rows}]\n"

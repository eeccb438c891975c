"""Lines of text, or a Python list, cut into rows of symbols: one character a cell."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from jeuvie.formats.lines import at_line, unexpected
from jeuvie.i18n import Message
from jeuvie.model.life.patch import MAX_SIDE

ALIVE = set("XxOo*#1█■●◼⬛")
DEAD = set("-._0□·–○◻⬜░")
KNOWN = ALIVE | DEAD
EMPTY = "\0"  # A spreadsheet's empty box.

_WORDS = {
    **dict.fromkeys("true vrai alive vivant vivante ██".split(), "1"),
    **dict.fromkeys("false faux dead mort morte none".split(), "0"),
}
_DECIMAL = re.compile(r"([01])(?:[.,]0*)?(?:[eE]\+00?)?")  # The last is how numpy.savetxt writes.
_LIST_START = re.compile(r"\s*([\w.]+\s*(:[^=]*)?=\s*)?([\w.]+\()?(\[|\(\s*\()")
_BOXED_CELLS = re.compile(r"\s*(\[.?\] ?){2,}")
_QUOTED = r"""'[^'\n]*'|"[^"\n]*\""""
_PLAINER = str.maketrans({"…": "...", "\ufe0f": None, "│": "|", "║": "|", "┃": "|"})
_SEPARATORS = ";\t|,"  # The first one that a line holds is its separator.
_ROOM_FOR_LABELS = 8
_LONGEST_LINE = 64 * MAX_SIDE


class TextRow(NamedTuple):
    """One line of a grid: its number in the file, its text, and a character for each cell."""

    number: int
    text: str
    cells: str  # Where spaces may be cells or only separate them, they are still here.
    separated: bool = False  # In boxes or between bars, so that its width is stated.

    @property
    def symbols(self) -> str:
        return self.cells.replace(" ", "")


class Symbols(dict):  # type: ignore[type-arg]
    """From what a box holds to one character. A dictionary, so that `map` runs at C speed."""

    def __init__(self) -> None:
        self.words: dict[str, str] = {}  # What each stand-in character stands for.

    def __missing__(self, box: str) -> str:
        word = box.strip().strip("\"'").strip()
        decimal = _DECIMAL.fullmatch(word)
        symbol = decimal[1] if decimal else _WORDS.get(word.lower(), word or EMPTY)
        if len(symbol) > 1:
            stand_in = chr(0xF0000 + min(len(self.words), 0xFFF0))
            symbol = self.setdefault((word,), stand_in)
            self.words[symbol] = word
        self[box] = symbol
        return symbol

    def spelled(self, symbol: str) -> str:
        return self.words.get(symbol, symbol)

    def of(self, boxes: list[str]) -> str:
        return "".join(map(self.__getitem__, boxes))


def both_sides(size: list[int]) -> list[int]:
    """The two sides of a size as a file states it. A lone number is the side of a square."""
    if len(size) == 1:
        return [size[0], size[0]]
    return size[:2]


def refuse_wide_table(lines: list[str]) -> None:
    """Refuse a spreadsheet that is wider than any board, before any reader cuts it into cells."""
    for number, line in enumerate(lines, 1):
        # A whole list, or all its pairs, may stand on one line.
        if len(line) > MAX_SIDE and "[" not in line and "(" not in line:
            filled = line.strip(_SEPARATORS + " ")
            separator = next((mark for mark in _SEPARATORS if mark in filled), None)
            if separator and filled.count(separator) > MAX_SIDE + _ROOM_FOR_LABELS:
                raise at_line(number, Message("a row has at most {most:,} cells.", most=MAX_SIDE))


def row_of(number: int, line: str, symbols: Symbols) -> TextRow:
    if len(line) > _LONGEST_LINE:
        raise at_line(number, Message("this row is too long."))
    text = line.translate(_PLAINER)
    if _BOXED_CELLS.fullmatch(text):
        return TextRow(number, line, symbols.of(re.findall(r"\[(.?)\]", text)), True)
    bare = text.strip()
    framed = len(bare) > 2 and bare[0] == bare[-1] == "|"
    if framed:
        text = bare[1:-1]
    separator = next((mark for mark in _SEPARATORS if mark in text), None)
    boxes = text.split(separator) if separator else []
    filled = [box for box in boxes if box.strip()] if len(boxes) < 20 else boxes
    if separator and not (len(filled) == 1 and _is_whole_row(filled[0], symbols)):
        return TextRow(number, line, symbols.of(boxes), True)
    text = (filled[0] if separator else text).replace('"', "").replace("'", "")
    if re.search(r"[A-Za-z]{4}|(^| )[01]\.0*(e\+00)? +[01]\.", text):
        words = symbols.of(text.split())
        if set(words) <= KNOWN:
            return TextRow(number, line, words, True)
    return TextRow(number, line, text, framed)


def _is_whole_row(box: str, symbols: Symbols) -> bool:
    """Whether one box holds a whole row, such as the `"-X-",` of a spreadsheet or a program."""
    return symbols[box] not in KNOWN and set(box) - set("\"' ") <= KNOWN and symbols[box] != EMPTY


def is_list(lines: list[str]) -> bool:
    starts = [line for line in lines[:20] if _LIST_START.match(line)]
    return bool(starts) and not _BOXED_CELLS.fullmatch(starts[0])


def list_rows(lines: list[str], symbols: Symbols) -> Iterator[TextRow]:
    """The rows of a list of lists, as Python or NumPy prints it; or of a list of strings."""
    number = next(n for n, line in enumerate(lines, 1) if _LIST_START.match(line))
    text = "\n".join(lines[number - 1 :])
    if "#" in text:
        text = re.sub(f"({_QUOTED})|#.*", r"\1", text)
    text = re.sub(r"^([\w.\s]+):[^=\n]*=", r"\1=", text)  # An annotation has brackets too.
    if re.match(r"[^\[(]*(\w\()?[\[(]\s*\(", text):
        text = text.replace("(", "[").replace(")", "]")
    if text.count("[") != text.count("]"):
        raise at_line(number, Message("the brackets of this list do not match."))
    if text.count("[") == 1 and re.search(r"""\[\s*['"][^'"\n]{2}""", text):
        text = re.sub(_QUOTED, lambda row: str(list(row[0][1:-1])), text)
    position = 0
    for row in re.finditer(r"\[([^\[\]]*)\]", text):
        between = text[position : row.start()]
        if position and between.strip(" \t\n,"):
            raise unexpected(number + between.rstrip().count("\n"), between)
        number += between.count("\n")
        quoted = "'" in row[1] or '"' in row[1]
        if quoted:
            boxes = re.findall(f"{_QUOTED}|[^\\s,]+", row[1])
        else:
            boxes = row[1].replace(",", " ").split()
        yield TextRow(number, row[0], symbols.of(boxes), True)
        number += row[0].count("\n")
        position = row.end()
    if re.match(r"[\s,\]]*[*+]", text[position:]):
        raise unexpected(number, text[position:])

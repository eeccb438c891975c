"""What stands around a grid and is no cell: a title, a size, numbers, rules and a frame.

A line that could be a row is never dropped: a slip in it must be reported.
"""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from jeuvie.formats.grids.rows import DEAD, EMPTY, KNOWN, Symbols, TextRow, row_of
from jeuvie.formats.grids.settings import refuse_in_title
from jeuvie.formats.lines import at_line, unexpected
from jeuvie.i18n import Message

_LABEL = re.compile(r"""(\s*\|)?\s*"?(\d{1,4}|[A-Z])"?(?: *[;,\t:]| *(?=[|│])|[.)]? )""")
_DRAWN_RULE = re.compile(r"[\s|;,]*[-+=~─-╿:_ |]*[+=~─-╿:][-+=~─-╿:_ |]*[;,]*")
_MARKDOWN_RULE = re.compile(r"\s*\|?( ?:?-{3,}:? ?\|)+ ?:?-{3,}:? ?\|?")
_SIZE = re.compile(r"""[\s"]*([1-9]\d{0,3})(?:[\s,;"]*[\s,;x×][\s"]*([1-9]\d{0,3}))?[\s,;"]*""")


class TextTable(NamedTuple):
    """A grid once its decorations are gone, with the size that the file states, if any."""

    rows: list[TextRow]  # With the empty lines that stand between them.
    size: list[int]
    size_line: int = 0


def table_of(lines: list[str], symbols: Symbols) -> TextTable:
    numbered = [
        (number, line)
        for number, line in enumerate(lines, 1)
        if not line.lstrip().startswith("!") and not _is_drawn_rule(line)
    ]
    rows = [row_of(number, line, symbols) for number, line in _unlabelled(numbered)]
    rows = _without_titles(rows, symbols)
    rows, size, size_line = _without_size(rows)
    return TextTable(_unframed(_without_rules(_trimmed(rows))), size, size_line)


def _is_drawn_rule(line: str) -> bool:
    if len(line) < 3 or not line.strip("-_ |;,\t") and not _MARKDOWN_RULE.fullmatch(line):
        return False
    if set(line) <= set("+-_ ,;") and not re.fullmatch(r"\s*\+(-{2,}\+)+|\s*\+(-\+){2,}", line):
        return False  # + may be the live symbol.
    drawn = not line.strip("-+=~:_ |;,") or "─" in line or "═" in line or "━" in line
    return drawn and bool(_DRAWN_RULE.fullmatch(line[:200]) or _MARKDOWN_RULE.fullmatch(line))


def counts_up(labels: list[str]) -> bool:
    """Whether the labels go 0 1 2…, 1 2 3… or A B C…"""
    if all(label.isascii() and label.isdigit() and len(label) < 5 for label in labels):
        numbers = [int(label) for label in labels]
        expected = range(numbers[0], numbers[0] + len(numbers))
        return numbers[0] < 2 and numbers in (list(expected), [n % 10 for n in expected])
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZ".startswith("".join(labels).upper())


def _is_heading(line: str, least: int) -> bool:
    """Whether a line numbers the columns, perhaps after a corner such as `y\\x`."""
    labels = re.findall(r"""[^\s,;|│"]+""", line)
    if len(labels) == 1:
        labels = list(labels[0])
    cornered = len(labels) > 3 and not labels[0].isdigit()
    return len(labels) >= least and (counts_up(labels) or cornered and counts_up(labels[1:]))


def _unlabelled(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The lines without the numbers or letters that label the rows and the columns."""
    filled = [n for n, line in lines if line.strip()]
    ends = {*filled[:4], *filled[-1:]}
    lines = [(n, line) for n, line in lines if not (n in ends and _is_heading(line, 3))]
    labels = {n: label for n, line in lines for label in [_LABEL.match(line)] if label}
    found = [label[2] for label in labels.values()]
    # The first may belong to a heading of two columns, a title or a size.
    skipped = next((k for k in (0, 1) if len(found) >= k + 3 and counts_up(found[k:])), None)
    if skipped is None:
        return lines
    labels = dict(list(labels.items())[skipped:])
    first = min(labels)

    def bare(number: int, line: str) -> str:
        label = labels.get(number)
        if label is None:
            return line
        rest = line[label.end() :]
        if rest.lstrip()[:1] in ("|", "│") and not rest.endswith(("|", "│")):
            return rest.lstrip()[1:]
        return rest

    return [(n, bare(n, line)) for n, line in lines if not (n < first and _is_heading(line, 2))]


def _without_titles(rows: list[TextRow], symbols: Symbols) -> list[TextRow]:
    """The rows without the text above and below the grid. Text inside it is refused."""
    used = [set(row.cells) - {" ", EMPTY} for row in rows]
    alphabet = KNOWN | _other_symbols(rows, used)
    plain = [row for row, marks in zip(rows, used) if marks and marks <= alphabet]
    widths = {len(row.symbols) for row in plain}
    kept: list[TextRow] = []
    under = None
    for row, marks in zip(rows, used):
        started = bool(plain) and row.number > plain[0].number
        strange = marks - alphabet
        foreign = [mark for mark in row.cells if mark in strange] if strange else []
        if not foreign and under and marks:
            raise unexpected(under.number, under.text)
        if not foreign or (_is_size(row) and all(_is_size(r) for r in kept if r.symbols)):
            if not under:
                kept.append(row)
        elif started and _is_size(row) and len(row.symbols) != len(plain[0].symbols):
            problem = Message("a number stands under the grid. Keep only the grid in this file.")
            raise at_line(row.number, problem)
        elif not _is_title(row, foreign, widths, symbols):
            raise unexpected(row.number, symbols.spelled(foreign[0]))
        elif plain and not row.text.lstrip().startswith("#"):
            refuse_in_title(row.number, row.text)
            if started:
                under = under or row
    return kept if plain else []


def _is_size(row: TextRow) -> bool:
    is_year = re.fullmatch(r"\W*20\d\d\W*", row.text)
    return bool(_SIZE.fullmatch(row.text)) and not is_year


def _other_symbols(rows: list[TextRow], used: list[set[str]]) -> set[str]:
    """The unusual symbols, such as @ or V and M, when two symbols make the whole table."""
    likely = [
        marks
        for row, marks in zip(rows, used)
        if marks and (marks <= KNOWN or len(marks) <= 2) and not _is_size(row)
    ]
    rows_with = Counter(symbol for marks in likely for symbol in marks)
    pair = {symbol for symbol, _ in rows_with.most_common(2)}
    strays = [marks for marks in likely if marks - pair and marks <= KNOWN | pair]
    if sum(marks <= pair for marks in likely) < 2 or any(len(marks) > 1 for marks in strays):
        return set()
    # Beside the dead symbol, one is enough; otherwise it may be a slip or a short title.
    return {symbol for symbol in pair if rows_with[symbol] > 1 or pair & DEAD}


def _is_title(row: TextRow, foreign: list[str], widths: set[int], symbols: Symbols) -> bool:
    cells = row.symbols.replace(EMPTY, "")
    words = re.findall(r"""[^\s,;|"']+""", row.text)
    lone = sum(
        word in KNOWN and (word.isalnum() or 0 < at < len(words) - 1)
        for at, word in enumerate(words)
    )
    if 2 * lone >= len(words) > 2:
        return False
    letters = re.sub(r"[\W\d_xXoO]", "", "".join(map(symbols.spelled, foreign)))
    if len(letters) > 2 and len(set(letters)) > 1 or re.match(r"\s*#\s", row.text):
        return True
    if len(foreign) == len(cells):
        return len(row.text.strip()) > 1
    drawn = any(symbol in KNOWN and not symbol.isdigit() for symbol in cells)
    return 2 * len(foreign) > len(cells) and not (drawn and (len(cells) in widths or not letters))


def _trimmed(rows: list[TextRow]) -> list[TextRow]:
    filled = [index for index, row in enumerate(rows) if row.cells]
    return rows[filled[0] : filled[-1] + 1] if filled else []


def _without_size(rows: list[TextRow]) -> tuple[list[TextRow], list[int], int]:
    """The rows without a size written above them; that size; and the number of its line."""
    size: list[int] = []
    line = 0
    rows = _trimmed(rows)
    while len(size) < 2 and len(rows) > 1:
        stated = _SIZE.fullmatch(rows[0].text)
        numbers = [int(number) for number in stated.groups() if number] if stated else []
        cells = rows[0].symbols.replace(EMPTY, "")
        last = rows[-1].symbols
        # 10 and 11 could be rows, unless they are too short and tell the truth.
        sides = {len(last), len(rows) - 1, len(rows) - 2}
        telling = len(cells) != len(last) and sides & set(numbers)
        if not numbers or (set(cells) <= KNOWN and not (telling and min(numbers) > 1)):
            break
        size += numbers
        line = rows[0].number
        rows = _trimmed(rows[1:])
    return rows, size, line


def _uniform(row: TextRow) -> str:
    """The one symbol that a row is made of, if it could be a drawn line. Otherwise empty."""
    marks = set(row.symbols) - {EMPTY}
    return marks.pop() if len(marks) == 1 and marks <= set("-_*#–.") else ""


def _without_rules(rows: list[TextRow]) -> list[TextRow]:
    """The rows without drawn lines: one symbol, unused by the grid or not of its width."""
    inner = _trimmed([row for row in rows if not _uniform(row)])
    widths = {len(row.symbols) for row in inner}
    used = set().union(*(row.symbols for row in inner)) - {EMPTY}
    if len(widths) != 1 or not used & DEAD or used | {_uniform(rows[0])} <= set(".Oo*"):
        return rows
    width = widths.pop()
    paired = len(rows) > 2 and rows[0].cells == rows[-1].cells

    def is_rule(row: TextRow) -> bool:
        symbol = _uniform(row)
        excess = len(row.symbols.strip(EMPTY)) - width
        if not symbol or (row.separated and symbol in used):
            return False
        at_an_end = row is rows[0] or row is rows[-1]
        unused = symbol not in used and len(used) > 1
        return unused or (at_an_end and (excess > 1 or (paired and excess != 0)))

    return _trimmed([row for row in rows if not is_rule(row)])


def _unframed(rows: list[TextRow]) -> list[TextRow]:
    """The rows without a border of a third symbol, such as # around . and O."""
    border = set(rows[0].symbols[:1]) if rows else set()
    if not rows or not all({row.symbols[:1], row.symbols[-1:]} == border for row in rows):
        return rows
    inside = [row._replace(cells=row.cells.strip()[1:-1], separated=True) for row in rows]
    if {*rows[0].symbols, *rows[-1].symbols} == border:
        inside = inside[1:-1]
    used = set().union(*(row.symbols for row in inside))
    return inside if border <= set("#*") and not border & used and used - DEAD - {EMPTY} else rows

"""A table of states, for a rule that has more than two: digits, or the letters that we write."""

from __future__ import annotations

import re
from itertools import dropwhile
from typing import List, Tuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.grids.decorations import counts_up
from jeuvie.formats.grids.rows import EMPTY, Symbols, TextRow, is_list, list_rows, row_of
from jeuvie.formats.grids.settings import refuse_in_title
from jeuvie.formats.lines import at_line
from jeuvie.formats.patterns.letters import LETTERS, too_large, unknown_state
from jeuvie.i18n import Message
from jeuvie.model.life.bit_layers import StatePatch
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.rules.rule import SELECTED, Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES

_NUMBER = re.compile(r"(\d{1,3})(?:[.,]0*)?(?:[eE]\+00?)?", re.ASCII)
_WORD = re.compile(r"[^\W\d_A-GX]{3}")  # Of a title: no row has one.
_SAMPLED = 100  # Lines that are enough to tell what a text is.
_SELECTION = {"█": SELECTED, "-1": SELECTED}
Table = List[Tuple[int, List[str]]]  # The number of each line, and its boxes.


def read(lines: list[str], rule: Rule) -> Board | None:
    """The board that a table of states shows, under that rule.

    None for what the other readers know: a grid of two symbols, or a list of pairs.
    The lines still have their final spaces, which may be cells.
    """
    if len(lines) > 2 * MAX_SIDE:
        return None
    printed = _as_printed(lines) if rule.has_digits else []
    table = printed or _bare(_trimmed(_table([line.rstrip(" ") for line in lines])))
    letters = {letter: n for n, letter in enumerate(LETTERS[: min(rule.states, MAX_NAMED_STATES)])}
    states = {EMPTY: 0, **(_SELECTION if rule.has_digits else letters)}
    most = 10 if rule.has_digits else rule.states
    used = set().union(*(boxes for _, boxes in table))
    numbers = {box: int(found[1]) for box in used for found in [_NUMBER.fullmatch(box)] if found}
    states.update((box, number) for box, number in numbers.items() if number < most)
    width = max((len(boxes) for _, boxes in table), default=0)
    body = set().union(*(boxes for _, boxes in table if len(boxes) > 2))
    has_many = any(numbers.get(box, states.get(box, 0)) > 1 for box in body)
    if not (has_many or (rule.has_digits and used and used <= set(states))) or body & set("X-"):
        return None
    if max(width, len(table)) > MAX_SIDE:
        raise too_large()
    if not is_list(lines):
        first_line, _ = table[0]
        for number, title in enumerate(lines[: first_line - 1], 1):
            refuse_in_title(number, title)
    for line, boxes in table:
        for box in sorted(set(boxes) - set(states)):
            not_a_digit = Message("“{text}” is not a digit.", text=excerpt(box))
            raise at_line(
                line, not_a_digit if rule.has_digits else unknown_state(box, rule).message
            )
        if len(boxes) != len(table[0][1]):
            problem = Message(
                "this row has {count} {count:cell|cells}, but the first has {expected}.",
                count=len(boxes),
                expected=len(table[0][1]),
            )
            raise at_line(line, problem)
    rows = [bytes(map(states.__getitem__, boxes)) for _, boxes in table]
    cells = StatePatch.of_values(Rect(0, 0, width, len(rows)), rows)
    return new_board(width, len(rows), Edges.DEAD, rule).stamped(cells)


def as_last_resort(lines: list[str]) -> Board | None:
    """Read a text that no other reader takes. None unless it is plainly a table of digits."""
    try:
        table = read(lines, Rule.of_digits())
    except JeuvieError:
        rows = [re.findall(r"[^\s,;]+", line) for line in lines[:_SAMPLED] if line.strip()]
        digits = [box for row in rows for box in row if re.fullmatch("[0-9]", box)]
        is_regular = len(set(map(len, rows))) == 1 and len(rows[0]) > 2
        # With a slip in it, it is still a table: the fault of another reader would mislead.
        if is_regular and len(set(digits)) > 3 and len(digits) > 0.8 * sum(map(len, rows)):
            raise
        return None
    # A lone digit among zeros and ones is a slip in a board.
    if table is None or table.extent.width <= 2:
        return None
    _zeros, _ones, *higher_digits = table.state_counts
    return table if sum(higher_digits) > 1 else None


def _as_printed(lines: list[str]) -> Table:
    """The table that the exercise's `afficher_grille` prints, where 0 is a space.

    It is empty for any other text.
    """
    rows = list(enumerate(lines, 1))
    while rows and not rows[-1][1]:
        rows.pop()
    if not all(re.fullmatch("[1-9█ ]*", line) for _, line in rows):
        return []
    stride = 1 if any(line[1::2].strip() for _, line in rows) else 2
    width = max((len(line) for _, line in rows), default=0)
    if width > 2 * MAX_SIDE:
        raise too_large()
    return [(n, list(line.ljust(width)[::stride].replace(" ", "0"))) for n, line in rows]


def _table(lines: list[str]) -> Table:
    symbols = Symbols()

    def boxes(row: TextRow) -> list[str]:
        spaced = not row.separated and " " in row.cells.strip()
        return row.cells.split() if spaced else list(map(symbols.spelled, row.symbols))

    if is_list(lines):
        rows = list(list_rows(lines, symbols))
    else:
        filled = (
            (n, line)
            for n, line in enumerate(lines, 1)
            if line.strip() and not line.startswith("```")
        )
        numbered = dropwhile(lambda pair: _is_title(pair[1]), filled)
        rows = [row_of(number, line, symbols) for number, line in numbered]
    return [(row.number, boxes(row)) for row in rows]


def _is_title(line: str) -> bool:
    """Whether a line is words. A row of numbers with a slip in it is not."""
    words = re.findall(r"[^\s,;]+", line)
    return bool(_WORD.search(line)) and 2 * sum(map(str.isdigit, words)) <= len(words)


def _trimmed(table: Table) -> Table:
    """The table without a spreadsheet's empty rows and columns, if it writes 0 out."""
    if not any("0" in boxes for _, boxes in table):
        return table
    rows = [n for n, (_, boxes) in enumerate(table) if set(boxes) - {EMPTY}]
    columns = {x for _, boxes in table for x, box in enumerate(boxes) if box != EMPTY}
    left, right = min(columns), max(columns) + 1
    return [(line, boxes[left:right]) for line, boxes in table[rows[0] : rows[-1] + 1]]


def _bare(table: Table) -> Table:
    """The table without a first line that tells its size, or numbered rows and columns."""
    if len(table) < 2:
        return table
    (_, head), *rest = table
    width, height = len(rest[0][1]), len(rest)
    sizes = [[str(height), str(width)], [str(width), str(height)]]
    if width == height:
        sizes.append([str(width)])
    if len(head) != width and head in sizes:
        return rest
    labels = head[1:], [boxes[0] for _, boxes in rest if boxes]
    if head[:1] == [EMPTY] and all(len(each) > 1 and counts_up(each) for each in labels):
        return [(line, boxes[1:]) for line, boxes in rest]
    return table

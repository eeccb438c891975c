"""A table of states, for a rule that has more than two: digits, or the letters that we write."""

from __future__ import annotations

import re
from itertools import dropwhile
from typing import List, Tuple

from jeuvie.formats.grids.decorations import counts_up
from jeuvie.formats.grids.rows import EMPTY, Row, Symbols, is_list, list_rows, row_of
from jeuvie.formats.lines import at_line
from jeuvie.formats.patterns.letters import LETTERS, too_large, unknown_state
from jeuvie.i18n import Message
from jeuvie.model.life.bit_layers import StatePatch
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES

_NUMBER = re.compile(r"(\d{1,3})(?:[.,]0*)?(?:[eE]\+00?)?", re.ASCII)
_WORD = re.compile(r"[^\W\d_A-GX]{3}")  # Of a title: no row has one.
Table = List[Tuple[int, List[str]]]  # The number of each line, and its boxes.


def read(lines: list[str], rule: Rule) -> Board | None:
    """None for what the other readers know: a grid of two symbols, or a list of pairs."""
    if len(lines) > 2 * MAX_SIDE:
        return None
    table = _bare(_trimmed(_table(lines)))
    letters = {letter: n for n, letter in enumerate(LETTERS[: min(rule.states, MAX_NAMED_STATES)])}
    states = {EMPTY: 0, **letters}
    used = set().union(*(boxes for _, boxes in table))
    states.update(
        (box, int(number[1])) for box in used for number in [_NUMBER.fullmatch(box)] if number
    )
    width = max((len(boxes) for _, boxes in table), default=0)
    body = set().union(*(boxes for _, boxes in table if len(boxes) > 2))
    if not any(states.get(box, 0) > 1 for box in body) or body & set("X-"):
        return None
    if max(width, len(table)) > MAX_SIDE:
        raise too_large()
    for line, boxes in table:
        for box in sorted(set(boxes)):
            if states.get(box, rule.states) >= rule.states:
                raise at_line(line, unknown_state(box, rule).message)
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


def _table(lines: list[str]) -> Table:
    symbols = Symbols()

    def boxes(row: Row) -> list[str]:
        spaced = not row.separated and " " in row.cells.strip()
        return row.cells.split() if spaced else list(map(symbols.spelled, row.symbols))

    if is_list(lines):
        rows = list(list_rows(lines, symbols))
    else:
        filled = (
            (n, line) for n, line in enumerate(lines, 1) if line.strip() and line[:3] != "```"
        )
        numbered = dropwhile(lambda pair: _is_title(pair[1]), filled)
        rows = [row_of(number, line, symbols) for number, line in numbered]
    return [(row.number, boxes(row)) for row in rows]


def _is_title(line: str) -> bool:
    """A row of numbers with a slip in it is none."""
    words = re.findall(r"[^\s,;]+", line)
    return bool(_WORD.search(line)) and 2 * sum(map(str.isdigit, words)) <= len(words)


def _trimmed(table: Table) -> Table:
    """Where 0 is written out, a spreadsheet's empty rows and columns around it are no cells."""
    if not any("0" in boxes for _, boxes in table):
        return table
    rows = [n for n, (_, boxes) in enumerate(table) if set(boxes) - {EMPTY}]
    columns = {x for _, boxes in table for x, box in enumerate(boxes) if box != EMPTY}
    left, right = min(columns), max(columns) + 1
    return [(line, boxes[left:right]) for line, boxes in table[rows[0] : rows[-1] + 1]]


def _bare(table: Table) -> Table:
    """Without a first line that tells its size, or a spreadsheet's numbered rows and columns."""
    if len(table) < 2:
        return table
    (_, head), *rest = table
    width, height = len(rest[0][1]), len(rest)
    sizes = [[str(height), str(width)], [str(width), str(height)], [str(width)] * (width == height)]
    if len(head) != width and head in sizes:
        return rest
    labels = head[1:], [boxes[0] for _, boxes in rest if boxes]
    if head[:1] == [EMPTY] and all(len(each) > 1 and counts_up(each) for each in labels):
        return [(line, boxes[1:]) for line, boxes in rest]
    return table

"""GEN_INIT.TXT of the virus exercise: n, then m if it is there, then (row, column) from 1."""

from __future__ import annotations

import re

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lines import at_line
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import VIRUS
from jeuvie.text import whole_number

SIDES = range(6, 20)
MAX_STEPS = 1_000_000


def _words(line: str) -> list[str]:
    return re.findall(r"[^\s,;()\"]+", line.partition("#")[0])


def _is_grid_row(line: str) -> bool:
    is_drawn = re.fullmatch(r"[\s,;]*(?:[-.*#XxOo_][\s,;]*)+|[\s,;]*(?:[01][\s,;]*){3,}", line)
    if not is_drawn:
        return False
    is_pair = re.fullmatch(r"\s*1[01]?[\s,;]+1[01]?[\s,;]*", line)  # Such as `10 11`.
    return not is_pair


def matches(lines: list[str]) -> bool:
    """Whether a text is in this format, where a lone number comes first.

    `10` and `11` might also start a grid of 0 and 1.
    """
    rows = [words for words in map(_words, lines[:2000]) if words]
    numeric = [words for words in rows if re.fullmatch(r"[-+]?\d+", words[0])]
    if not numeric or len(numeric[0]) > 1 or len(numeric[0][0]) > 3:
        return False
    if len(numeric) > 2 and all(len(words) == 1 for words in numeric[:3]):
        return False  # More numbers than n and m: the settings of another program.
    side_at = next(n for n, line in enumerate(lines) if _words(line) == numeric[0])
    after = lines[side_at + 1 :][:50]
    if 2 * sum(map(_is_grid_row, after)) > max(2, sum(1 for line in after if line.strip())):
        return False  # The number was a grid's size.
    if any(set(word) - {"0", "1"} for words in numeric for word in words):
        return True
    return numeric[0][0] in ("10", "11") and any(len(words) > 1 for words in numeric)


def read_side(text: str) -> int:
    return whole_number(text, Message("The side n"), SIDES[0], SIDES[-1])


def read_steps(text: str) -> int:
    return whole_number(text, Message("The generation m"), 2, MAX_STEPS)


def read_pair(text: str, side: int) -> Cell:
    """The (x, y) of a `row column` pair."""
    words = _words(text)
    if len(words) != 2:
        raise JeuvieError(
            "Two numbers are needed, a row and a column, not “{text}”.", text=excerpt(text)
        )
    row = whole_number(words[0], Message("The row"), 1, side)
    column = whole_number(words[1], Message("The column"), 1, side)
    return column - 1, row - 1


def read(lines: list[str]) -> Run:
    """The run that the file describes. Its length is m, or 0 when the file does not give it."""
    side = 0
    steps = 0
    cells = set()
    count = 0
    for number, line in enumerate(lines, 1):
        words = _words(line)
        if not words:
            continue
        count += 1
        try:
            if count == 1:
                side = read_side(" ".join(words))
            elif len(words) == 1 and count == 2:
                steps = read_steps(words[0])
            else:
                cells.add(read_pair(line, side))
        except JeuvieError as error:
            raise at_line(number, error.message) from None
    if not side:
        raise JeuvieError("The file is empty.")
    return Run.of(new_board(side, side, rule=VIRUS).with_cells(cells), steps)


def write(run: Run) -> str:
    x, y, width, height = run.start.extent
    if width != height or width not in SIDES:
        raise JeuvieError(
            "GEN_INIT.TXT holds a square of 6 to 19 cells a side, not {width:,} × {height:,}.",
            width=width,
            height=height,
        )
    steps = [run.length] if 1 < run.length <= MAX_STEPS else []
    pairs = [f"{row - y + 1} {column - x + 1}" for column, row in run.start.cells()]
    return "".join(f"{line}\n" for line in [width, *steps, *pairs])

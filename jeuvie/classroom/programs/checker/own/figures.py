"""A case that failed, as the pupil reads it: its lines, with tables drawn as grids."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import zip_longest

from jeuvie.classroom.programs.checker.own import values
from jeuvie.classroom.programs.checker.own_questions import Behaviour, Case
from jeuvie.errors import excerpt
from jeuvie.i18n import LANGUAGES, Message

_MOST_LINES = 24
_WIDEST = 160
_SIDE_BY_SIDE = 46  # The widest that the window shows without wrapping.


def drawn(text: str) -> list[str]:
    """A written value: as a grid if it is a table, or else as it is."""
    with suppress(Exception):
        rows = values.read(text)
        if isinstance(rows, list) and len(rows) > 1 and all(isinstance(r, list) for r in rows):
            cells = [list(map(str, row)) for row in rows]
            width = max(len(cell) for row in cells for cell in row)
            return [" ".join(cell.rjust(width) for cell in row) for row in cells]
    return [text]


def _shortened(lines: list[str]) -> list[str]:
    kept = [line if len(line) <= _WIDEST else excerpt(line, _WIDEST) for line in lines]
    return [*kept[:_MOST_LINES], "…"] if len(kept) > _MOST_LINES else kept


def lines_of(case: Case) -> list[str]:
    """What was run. A test is shown whole."""
    if case.is_test:
        return _shortened(case.setup[0].split("\n"))
    lines = []
    for line in _shortened_setup(case):
        variable, _, value = line.partition(" = ")
        grid = _shortened(drawn(value))
        if len(grid) > 1:
            lines += [f">>> {variable} =", *(f"      {row}" for row in grid)]
        else:
            lines += _shortened([f">>> {line}"])
    return lines + _shortened([f">>> {case.call}"])


def on_one_line(case: Case) -> str:
    """The case in one line. Its tables come last, since the line may be cut short."""
    tables = [line for line in case.setup if re.match(r"\w+ = [\[{]", line)]
    if tables and tables == case.setup:
        return f"{case.call}  # {'; '.join(tables)}"
    return "; ".join([*case.setup, case.call])


def _shortened_setup(case: Case) -> list[str]:
    half = _MOST_LINES // 2
    if len(case.setup) <= _MOST_LINES:
        return case.setup
    return [*case.setup[:half], "…", *case.setup[-half:]]


def compared(cause: str, obtained: Behaviour, expected: Behaviour, code: str) -> list[str]:
    """What was expected and what was obtained, side by side if there is room."""
    columns = []
    for title, seen in ((Message("Expected"), expected), (Message("Obtained"), obtained)):
        lines = seen.printed.split("\n") if cause == "printed" else drawn(seen.returned)
        columns.append([title.render(code), *_shortened(lines)])
    left, right = columns
    width = max(map(len, left)) + 4
    if width + max(map(len, right)) > _SIDE_BY_SIDE:
        return left + right
    return [(a.ljust(width) + b).rstrip() for a, b in zip_longest(left, right, fillvalue="")]


def figure(
    case: Case, look: str = "", cause: str = "", both: tuple[Behaviour, Behaviour] | None = None
) -> dict[str, str]:
    """In every language. `look` is what was looked at after the call."""
    lines = lines_of(case)
    if look:
        lines.append(f">>> {look}")
    return {
        code: "\n".join(lines + compared(cause, *both, code) if both else lines)
        for code in LANGUAGES
    }

"""Golly's letters for states: `.` is 0, `A` to `X` are 1 to 24, `pA` is 25; and runs of them."""

from __future__ import annotations

import re
from typing import Iterator, Sequence

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.model.life.bit_layers import StatePatch
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE, Patch, Rect, check_area
from jeuvie.model.life.rules.rule import MAX_STATES, Rule

LETTERS = [
    ".",
    *(prefix + chr(ord("A") + n) for prefix in ["", *"pqrstuvwxy"] for n in range(24)),
][:MAX_STATES]
_STATES = {"b": 0, "o": 1, **{letter: state for state, letter in enumerate(LETTERS)}}
_RUN = re.compile(r"\d*(?:[p-y][A-X]|\D)")
_SAME = re.compile(rb"(.)\1*", re.DOTALL)


def text_rows(board: Board, symbols: Sequence[str] = LETTERS) -> list[str]:
    """The board's rows, a symbol for each cell. The last symbol also serves higher states."""
    by_state = [*symbols, *[symbols[-1]] * MAX_STATES]
    return [row.decode("latin-1").translate(by_state) for row in _value_rows(board)]


def _value_rows(board: Board) -> list[bytes]:
    values = board.values(check_area(board.extent))
    width = board.extent.width
    return [values[start : start + width] for start in range(0, len(values), width)]


def runs(board: Board) -> Iterator[str]:
    last = 0
    for y, row in enumerate(row.rstrip(b"\0") for row in _value_rows(board)):
        if row and y > last:
            yield counted(y - last, "$")
            last = y
        yield from (counted(len(run[0]), LETTERS[run[0][0]]) for run in _SAME.finditer(row))


def counted(count: int, tag: str) -> str:
    return f"{count}{tag}" if count > 1 else tag * count


def unknown_state(text: object, rule: Rule) -> JeuvieError:
    return JeuvieError("The rule {rule} has no state {state}.", rule=rule.name, state=excerpt(text))


def too_large() -> JeuvieError:
    return JeuvieError(
        "A pattern with several states has at most {most:,} cells a side.", most=MAX_SIDE
    )


def read_runs(body: str, rule: Rule, progress: Progress) -> Patch:
    """The cells that runs of letters spell, with their corner at (0, 0)."""
    if re.search(r"\d{10}", body):
        raise too_large()
    spelled: dict[str, bytes] = {}
    rows: dict[int, bytes] = {}
    y = 0
    for count, line in enumerate(lines := body.split("$")):
        if progress:
            progress(count, len(lines))
        cells = line.rstrip("0123456789")
        found = _RUN.findall(cells)
        spelled.update((run, _spelled(run, rule)) for run in set(found).difference(spelled))
        pieces = list(map(spelled.__getitem__, found))
        if sum(map(len, pieces)) > MAX_SIDE or (pieces and y >= MAX_SIDE):
            raise too_large()
        if pieces:
            rows[y] = b"".join(pieces)
        y += max(1, int(line[len(cells) :] or 1))
    rect = Rect(0, 0, max([1, *map(len, rows.values())]), max(rows, default=0) + 1)
    return StatePatch.of_values(rect, [rows.get(y, b"") for y in range(rect.height)])


def _spelled(run: str, rule: Rule) -> bytes:
    letter = run.lstrip("0123456789")
    state = _STATES.get(letter, MAX_STATES)
    count = int(run[: -len(letter)] or 1)
    if state >= rule.states:
        raise unknown_state(letter, rule)
    if count > MAX_SIDE:
        raise too_large()
    return bytes([state]) * count

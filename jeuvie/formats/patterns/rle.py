"""Run-length encoding, the field's usual format, with Golly's position and grid."""

from __future__ import annotations

import re
from functools import lru_cache, partial
from itertools import groupby
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import MAX_LINES, Reading, at_line, unexpected
from jeuvie.formats.patterns import golly, letters, rule_json
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import from_digits, to_digits
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.infinite import MAX_LISTED_CELLS
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Rect, Strip

MAX_SPELLED_CELLS = 200_000_000  # Live or dead, long gaps apart.
_HEADER = re.compile(
    r"x\s*=\s*(\d{1,18})[\s,;]*y\s*=\s*(\d{1,18})[\s,;]*(?:rule\s*=(.*))?", re.IGNORECASE | re.ASCII
)
_PIECE = re.compile(r"(\d*)\$|(\d{4,})(\D)|(?:\d{0,3}[^\d$]){1,4096}")
_RUN = re.compile(r"\d*\D")
_FOREIGN = re.compile(r"[^0-9A-Za-z.*$]")


def matches(lines: list[str]) -> bool:
    body = [line.strip() for line in lines if line.strip() and line.lstrip()[0] != "#"]
    if any(re.match(r"x\s*=\s*[^\s\[(]", line, re.IGNORECASE) for line in body[:20]):
        return True
    return bool(body and re.match(r"[\dbo\s]*([bo][\d\s]*[$!]|\$|b)[\dbo$\s]*(!|$)", body[0][:200]))


def read(lines: list[str], reading: Reading | None = None) -> Run:
    reading = reading or Reading()
    field = ""
    size = (0, 0)
    position = None
    generation = 0
    body = 0
    header_at = next((i for i, line in enumerate(lines) if re.match(r"\s*[xX]\s*=", line)), -1)
    for body, line in enumerate(map(str.strip, lines)):
        if line.startswith("#CXRLE"):
            position, generation = _extension(line, body + 1)
        elif line.startswith("#r "):
            field = line[3:]
        elif body == header_at:
            header = _HEADER.fullmatch(line)
            if not header:
                raise at_line(body + 1, Message("expected a header such as “x = 3, y = 3”."))
            size = (int(header[1]), int(header[2]))
            field = (header[3] or field).strip(" \t,;")
        elif line and not line.startswith("#") and (body > header_at or re.search(r"[bo]!", line)):
            break
    else:
        body = len(lines)
    stated = golly.stated(field, lines[:body])
    corner = partial(_corner, size, position)
    if stated.rule.has_states:
        cells = letters.read_runs(_body(lines, body, True), stated.rule, reading.progress)
        return Run.of(stated.with_states(cells, corner, reading), 0, generation)
    empty = stated.empty_board()
    runs = _body(lines, body, stated.is_history)
    strips = _strips(runs, "b.BDF" if stated.is_history else "b.B", reading.progress)
    return Run.of(golly.placed(empty, strips, corner(empty)), 0, generation)


def _extension(line: str, number: int) -> tuple[Cell | None, int]:
    position = re.search(r"Pos\s*=\s*(-?\d{1,45})\s*,\s*(-?\d{1,45})(?!\d)", line, re.ASCII)
    generation = re.search(r"Gen\s*=\s*(\d+)", line, re.ASCII)
    if "Pos" in line and not position:
        raise unexpected(number, line)
    corner = (int(position[1]), int(position[2])) if position else None
    return corner, golly.generation(generation[1]) if generation else 0


def _corner(size: tuple[int, int], position: Cell | None, empty: Board) -> Cell:
    x, y = golly.origin(empty)
    if position:
        return x + position[0], y + position[1]
    bounds = empty.bounds
    if bounds and 0 < size[0] <= bounds.width and 0 < size[1] <= bounds.height:
        return x - size[0] // 2, y - size[1] // 2
    return 0, 0


def _body(lines: list[str], start: int, many_states: bool) -> str:
    """The runs, checked and without spaces, up to the final `!`."""
    pieces = []
    for number, line in enumerate(lines[start:], start + 1):
        runs, end, _ = line.partition("!")
        if runs.lstrip().startswith("#"):
            continue
        runs = "".join(runs.split())
        foreign = _FOREIGN.search(runs)
        if foreign:
            raise unexpected(number, foreign[0])
        # Any letter is a live cell, so a sentence would pass for cells.
        if not many_states and len(set(runs) - set("0123456789bo$.xyz")) > 3:
            raise unexpected(number, line)
        pieces.append(runs)
        if end:
            break
    return "".join(pieces).rstrip("0123456789")


def _spelled(dead: str, run: str) -> str:
    """`3o` gives `111`."""
    return ("0" if run[-1] in dead else "1") * int(run[:-1] or 1)


def _fewest_cells(body: str) -> int:
    """A lower bound on the live cells, to refuse a dense file without spelling it out.

    It looks only at the last digit of each count.
    """
    return body.count("o") + sum((n - 1) * body.count(f"{n}o") for n in range(2, 10))


def _strips(body: str, dead: str, progress: Progress) -> Iterator[Strip]:
    too_large = JeuvieError(
        "The pattern is too large for RLE: the limit is {cells:,} live cells on {rows:,} rows.",
        cells=MAX_LISTED_CELLS,
        rows=MAX_LINES,
    )
    is_dense = _fewest_cells(body) > MAX_LISTED_CELLS
    is_endless = re.search(r"\d{46}", body)
    if is_dense or is_endless or body.count("$") > MAX_LINES:
        raise too_large
    spelling = lru_cache(None)(partial(_spelled, dead))  # So that `map` runs at C speed.
    x = y = population = spelled = 0
    for count, piece in enumerate(_PIECE.finditer(body)):
        if progress:
            progress(piece.start(), len(body))
        if piece[1] is not None:
            x, y = 0, y + int(piece[1] or 1)
        elif piece[2] and piece[3] in dead:
            x += int(piece[2])
        else:
            if piece[2] and population + int(piece[2]) > MAX_LISTED_CELLS:
                raise too_large
            digits = "".join(map(spelling, _RUN.findall(piece[0])))
            population = population + digits.count("1")
            spelled = spelled + len(digits)
            if (
                population > MAX_LISTED_CELLS
                or spelled > MAX_SPELLED_CELLS
                or count > 3 * MAX_LINES
            ):
                raise too_large
            if "1" in digits:
                yield x, y, from_digits(digits)
            x += len(digits)


def write(run: Run) -> str:
    board = run.start
    area = board.bounds or board.box or Rect(0, 0, 0, 0)
    x, y = golly.origin(board)
    position = f"#CXRLE Pos={area.x - x},{area.y - y}"
    generation = f" Gen={run.first_generation}" if run.first_generation else ""
    header = f"x = {area.width}, y = {area.height}, rule = {golly.rule_field(board)}"
    runs = letters.runs(board) if board.rule.has_states else _runs(board.strips(), area)
    lines = re.findall(r".{0,69}[^\dp-y]", "".join(runs) + "!")
    return "\n".join([position + generation, *rule_json.comments(board), header, *lines]) + "\n"


def _run_of(digits: str) -> str:
    """`111` gives `3o`."""
    return letters.counted(len(digits), "o" if digits[0] == "1" else "b")


def _runs(strips: list[Strip], area: Rect) -> Iterator[str]:
    counting = lru_cache(None)(_run_of)
    row = area.y

    def encoded(pieces: list[str]) -> str:
        return "".join(map(counting, re.findall("0+|1+", "".join(pieces))))

    for y, on_row in groupby(strips, key=lambda strip: strip[1]):
        yield letters.counted(y - row, "$")
        row, column = y, area.x
        touching: list[str] = []
        for x, _, bits in on_row:
            digits = to_digits(bits, 1)
            first = digits.index("1")
            if x + first > column:
                yield encoded(touching) + letters.counted(x + first - column, "b")
                touching = []
            touching.append(digits[first:])
            column = x + len(digits)
        yield encoded(touching)

"""A table of two symbols as a board: plaintext (.cells), X/- text, spreadsheets, Python lists.

A grid shows its whole board, so it gets dead edges. Plaintext shows only the pattern, so it goes
on the infinite plane.
"""

from __future__ import annotations

import re
from itertools import groupby, takewhile

from jeuvie.errors import JeuvieError
from jeuvie.formats.grids.decorations import TextTable, table_of
from jeuvie.formats.grids.rows import (
    ALIVE,
    DEAD,
    EMPTY,
    KNOWN,
    Symbols,
    TextRow,
    both_sides,
    is_list,
    list_rows,
)
from jeuvie.formats.lines import Reading, WhichIsAlive, at_line, unexpected
from jeuvie.formats.patterns.letters import LETTERS, text_rows
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import from_digits
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.digits import printed_rows
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import MAX_SIDE
from jeuvie.model.life.wording import size_text

_PLAINTEXT = set(".Oo*")
_ROOM_FOR_DECORATIONS = 8


def read(padded: list[str], reading: Reading) -> Board:
    """The board that a grid shows. Its lines still have their final spaces, which may be cells."""
    lines = [line.rstrip(" ") for line in padded]
    symbols = Symbols()
    listed = is_list(lines)
    if listed:
        _check_height(sum(line.count("[") for line in lines) - _ROOM_FOR_DECORATIONS)
        table = TextTable(list(list_rows(lines, symbols)), [])
    else:
        plain_rows = sum(1 for line in lines if line and not line.strip("X-01,; \t"))
        _check_height(plain_rows - _ROOM_FOR_DECORATIONS)
        table = table_of(lines, symbols)
    used = set().union(*(row.cells for row in table.rows)) - {" ", EMPTY}
    if not used and not (listed and any(row.cells for row in table.rows)):
        raise JeuvieError(
            "No pattern was found. jeuvie reads RLE, plaintext, Life 1.05 and 1.06, macrocell, "
            "GEN_INIT.TXT, lists of cells, and grids of X and -, or of 1 and 0."
        )
    says_so = reading.suffix == ".cells" or any(line.lstrip().startswith("!") for line in lines)
    alive = _live_symbols(table.rows, used, symbols, reading)
    if alive is None:
        raise _which_is_alive(table, used, symbols)
    has_dead = bool(used - alive)
    in_spaces = not has_dead and _is_drawn_in_spaces(table.rows, padded)
    rows = table.rows if in_spaces else _without_spaces(table.rows)
    if _is_plaintext(table, used, says_so, in_spaces) and "." not in alive:
        cells = [row.cells for row in rows]
        return new_board(edges=Edges.INFINITE).painted(_strips(cells, alive))
    if in_spaces and not any(row.separated for row in rows):
        rows = _with_blanks(rows, padded)
    board = _bounded(table._replace(rows=rows), alive, has_dead)
    if in_spaces:
        size = size_text(board.extent.size)
        reading.remarks.append(
            Message("Each space was read as a dead cell, on a board of {size}.", size=size)
        )
    elif board.extent.width == 2 and used <= set("01") and len(table.rows[0].text.strip()) > 2:
        reading.remarks.append(
            Message("Read as a grid of 0 and 1, two cells wide, and not as a list of cells.")
        )
    return board


def _is_plaintext(table: TextTable, used: set[str], says_so: bool, in_spaces: bool) -> bool:
    if not used <= _PLAINTEXT or table.size or any(row.separated for row in table.rows):
        return False
    if in_spaces:
        return says_so
    unspaced = all(row.symbols == row.cells.strip() for row in table.rows)
    return unspaced and (says_so or not _has_margin([row.symbols for row in table.rows]))


def _has_margin(rows: list[str]) -> bool:
    """Whether dead cells run along a side, which nobody writes except to show a whole board."""
    if len(set(map(len, rows))) > 1:
        return False
    columns = ("".join(row[side] for row in rows) for side in (0, -1))
    return any(not border.strip(".") for border in (rows[0], rows[-1], *columns))


def _live_symbols(
    rows: list[TextRow], used: set[str], symbols: Symbols, reading: Reading
) -> set[str] | None:
    """The symbols that stand for live cells, or None if the grid does not tell."""
    if reading.alive is not None and len(used) > 1:
        named = symbols[reading.alive]
        alive = {named} & used or {symbol for symbol in used if symbol.lower() == named.lower()}
        if alive:
            return alive
        if not (used & DEAD and used - DEAD):
            raise JeuvieError("The grid has no symbol “{symbol}”.", symbol=reading.alive)
    dead = used & DEAD
    alive = used & ALIVE
    strange = used - KNOWN
    slips = strange if len(used) > 2 else set()
    if "0" in dead and len(dead) > 1 and alive & set("Oo"):
        slips = slips or {"0"}
    if slips:
        _refuse_slips(rows, slips, symbols)
    if len(used) > 1 and (not dead or (dead == used and "0" not in dead)):
        return None
    if len(dead) > 1 and not alive and "0" in dead:
        strange = {"0"}
    if strange or len({symbol.lower() for symbol in alive}) > 1:
        names = " ".join(sorted(map(symbols.spelled, alive | strange)))
        reading.remarks.append(Message("“{symbols}” was read as a live cell.", symbols=names))
    return alive | strange


def _refuse_slips(rows: list[TextRow], slips: set[str], symbols: Symbols) -> None:
    """Name the first line that has one of those symbols."""
    for row in rows:
        for symbol in filter(slips.__contains__, row.cells):
            if symbol == "0":
                raise at_line(row.number, Message("0 (zero) and the letter O are mixed here."))
            raise unexpected(row.number, symbols.spelled(symbol))


def _which_is_alive(table: TextTable, used: set[str], symbols: Symbols) -> WhichIsAlive:
    names = {symbols.spelled(symbol): symbol for symbol in sorted(used)}
    first, *_, last = names
    error = WhichIsAlive(
        "This grid is ambiguous: the live cells could be “{first}” or “{last}”. "
        "Say which with --alive {first} or --alive {last}.",
        first=first,
        last=last,
    )
    table = table._replace(rows=_without_spaces(table.rows))
    error.readings = {name: _bounded(table, {symbol}, True) for name, symbol in names.items()}
    return error


def _is_drawn_in_spaces(rows: list[TextRow], lines: list[str]) -> bool:
    """Whether spaces are the dead cells of a grid that has no dead symbol.

    In `1 1` over `1 1`, they only separate the cells.
    """
    texts = {row.cells.strip() for row in rows}
    if len(texts) == 1 and re.fullmatch(r"1( 1)+", texts.pop()):
        return False
    return any(
        " " in row.cells or (not row.separated and lines[row.number - 1].endswith(" "))
        for row in rows
    )


def _without_spaces(rows: list[TextRow]) -> list[TextRow]:
    return [row._replace(cells=row.symbols) for row in rows]


def _with_blanks(rows: list[TextRow], lines: list[str]) -> list[TextRow]:
    """A drawing in spaces, with the dead cells that its blank lines and final spaces stand for."""

    def padded(row: TextRow) -> TextRow:
        return row._replace(cells=row.cells + lines[row.number - 1][len(row.text) :])

    def blank_rows(numbers: range) -> list[TextRow]:
        found = takewhile(lambda number: not lines[number - 1].strip(" "), numbers)
        return [padded(TextRow(number, "", "")) for number in found]

    rows = list(map(padded, rows))
    above = blank_rows(range(rows[0].number - 1, 0, -1))[::-1]
    below = blank_rows(range(rows[-1].number + 1, len(lines) + 1))
    # Editors leave empty lines at the end. Among rows of one length, no empty line is a row.
    if len({len(row.cells) for row in rows}) == 1 and any(row.cells[-1] == " " for row in rows):
        above = [row for row in above if row.cells]
    return above + rows + [row for row in below if row.cells]


def _strips(rows: list[str], alive: set[str]) -> list[tuple[int, int, int]]:
    digits = {ord(symbol): "0" for symbol in set().union(*rows)}
    digits.update({ord(symbol): "1" for symbol in alive})
    return [(0, y, from_digits(row.translate(digits))) for y, row in enumerate(rows)]


def _bounded(table: TextTable, alive: set[str], has_dead: bool) -> Board:
    rows = _written_out(table.rows) if has_dead else table.rows
    _check_height(len(rows))
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise at_line(row.number, Message("a row has at most {most:,} cells.", most=MAX_SIDE))
    width, height = max(len(row.cells) for row in rows), len(rows)
    stated = both_sides(table.size)
    if stated and sorted(stated) != sorted([width, height]):
        # Spaces and blank lines may run past the size.
        drawn = [row.cells.rstrip(" ") for row in rows]
        if has_dead or any(drawn[stated[0] :]) or max(map(len, drawn)) > stated[1]:
            problem = Message(
                "this size is not the grid's, which has {rows:,} rows of {columns:,} cells.",
                rows=height,
                columns=width,
            )
            raise at_line(table.size_line, problem)
        height, width = stated
        rows = rows[:height]
    return new_board(width, height).painted(_strips([row.cells for row in rows], alive))


def _written_out(rows: list[TextRow]) -> list[TextRow]:
    """The rows of a grid that writes its dead cells too.

    The blanks around it are then no cells, and its rows must be of one length.
    """
    filled = [row for row in rows if row.cells.strip(EMPTY)]
    _refuse_several_grids(filled)
    first = filled[0].cells
    for number, _, cells, _ in filled:
        if EMPTY not in cells + first and len(cells) != len(first):
            problem = Message(
                "this row has {count} {count:cell|cells}, but the first has {expected}.",
                count=len(cells),
                expected=len(first),
            )
            raise at_line(number, problem)
    left = min(len(row.cells) - len(row.cells.lstrip(EMPTY)) for row in filled)
    kept = [
        row for row in rows if row.cells and filled[0].number <= row.number <= filled[-1].number
    ]
    return [row._replace(cells=row.cells[left:].rstrip(EMPTY)) for row in kept]


def _refuse_several_grids(rows: list[TextRow]) -> None:
    """Refuse equal blocks between empty lines: they are generations printed one after another."""
    blocks = [list(block) for _, block in groupby(enumerate(rows), lambda r: r[1].number - r[0])]
    if len(blocks) > 1 and len(blocks[0]) > 2 and len(set(map(len, blocks))) == 1:
        problem = Message("a second grid seems to start here. Keep one grid, with no empty line.")
        raise at_line(blocks[1][0][1].number, problem)


def _check_height(height: int) -> None:
    if height > MAX_SIDE:
        raise JeuvieError("A grid has at most {most:,} rows.", most=MAX_SIDE)


def write_text(run: Run) -> str:
    board = run.start
    symbols = LETTERS if run.start.rule.has_states else "-X"
    return (
        "\n".join(printed_rows(board) if board.rule.has_digits else text_rows(board, symbols))
        + "\n"
    )


def write_plaintext(run: Run) -> str:
    return "\n".join(["!Written by jeuvie", *text_rows(run.start, ".O")]) + "\n"


def write_list(run: Run) -> str:
    rows = "".join(f"    [{','.join(row)}],\n" for row in text_rows(run.start, "01"))
    return f"[\n{rows}]\n"

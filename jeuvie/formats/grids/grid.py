"""A table of two symbols as a board: plaintext (.cells), X/- text, spreadsheets, Python lists.

A full grid states its size, so it gets dead edges. Plaintext shows only the pattern, so it goes
on the infinite plane.
"""

from __future__ import annotations

from itertools import groupby

from jeuvie.errors import JeuvieError
from jeuvie.formats.grids.decorations import Table, table_of
from jeuvie.formats.grids.rows import ALIVE, DEAD, EMPTY, KNOWN, Row, Symbols, is_list, list_rows
from jeuvie.formats.lines import Reading, WhichIsAlive, at_line, unexpected
from jeuvie.formats.patterns.letters import text_rows
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import from_digits, to_digits
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import MAX_SIDE

_PLAINTEXT = set(".Oo*")
_ROOM_FOR_FURNITURE = 8


def read(lines: list[str], reading: Reading) -> Board:
    symbols, listed = Symbols(), is_list(lines)
    if listed:
        _check_height(sum(line.count("[") for line in lines) - _ROOM_FOR_FURNITURE)
        table = Table(list(list_rows(lines, symbols)), [])
    else:
        _check_height(
            sum(1 for line in lines if line and not line.strip("X-01,; \t")) - _ROOM_FOR_FURNITURE
        )
        table = table_of(lines, symbols)
    used = set().union(*(row.cells for row in table.rows)) - {" ", EMPTY}
    if not used and not (listed and any(row.cells for row in table.rows)):
        raise JeuvieError(
            "No pattern was found. jeuvie reads RLE, plaintext, Life 1.05 and 1.06, macrocell, "
            "GEN_INIT.TXT, lists of cells, and grids of X and -, or of 1 and 0."
        )
    commented = any(line.lstrip().startswith("!") for line in lines)
    alive = _live_symbols(table.rows, used, symbols, reading)
    if alive is None:
        raise _which_is_alive(table, used, symbols)
    has_dead = bool(used - alive)
    if _is_plaintext(table, used, commented) and "." not in alive:
        rows = [row.cells for row in _cells(table.rows, has_dead)]
        return new_board(edges=Edges.INFINITE).painted(_strips(rows, alive))
    board = _bounded(table, alive, has_dead)
    if any(" " in row.cells for row in _cells(table.rows, has_dead)):
        reading.remarks.append(Message("Each space was read as a dead cell."))
    elif board.extent.width == 2 and used <= set("01") and len(table.rows[0].text.strip()) > 2:
        reading.remarks.append(
            Message("Read as a grid of 0 and 1, two cells wide, and not as a list of cells.")
        )
    return board


def _is_plaintext(table: Table, used: set[str], commented: bool) -> bool:
    if not used <= _PLAINTEXT or table.size or any(row.separated for row in table.rows):
        return False
    unspaced = all(row.symbols == row.cells.strip() for row in table.rows)
    drawn_with_spaces = "." not in used and any(" " in row.cells for row in _unindented(table.rows))
    return commented if drawn_with_spaces else unspaced and (commented or used != {"."})


def _live_symbols(
    rows: list[Row], used: set[str], symbols: Symbols, reading: Reading
) -> set[str] | None:
    """None if the symbols do not say."""
    if reading.alive is not None and len(used) > 1:
        named = symbols[reading.alive]
        alive = {named} & used or {symbol for symbol in used if symbol.lower() == named.lower()}
        if alive or not (used & DEAD and used - DEAD):
            if not alive:
                raise JeuvieError("The grid has no symbol “{symbol}”.", symbol=reading.alive)
            return alive
    dead, alive, strange = used & DEAD, used & ALIVE, used - KNOWN
    slips = strange if len(used) > 2 else set()
    if "0" in dead and len(dead) > 1 and alive & set("Oo"):
        slips = slips or {"0"}
    for row in rows if slips else ():
        for symbol in filter(slips.__contains__, row.cells):
            if symbol == "0":
                raise at_line(row.number, Message("0 (zero) and the letter O are mixed here."))
            raise unexpected(row.number, symbols.spelled(symbol))
    if len(used) > 1 and (not dead or (dead == used and "0" not in dead)):
        return None
    if len(dead) > 1 and not alive and "0" in dead:
        strange = {"0"}
    if strange or len({symbol.lower() for symbol in alive}) > 1:
        names = " ".join(sorted(map(symbols.spelled, alive | strange)))
        reading.remarks.append(Message("“{symbols}” was read as a live cell.", symbols=names))
    return alive | strange


def _which_is_alive(table: Table, used: set[str], symbols: Symbols) -> WhichIsAlive:
    names = {symbols.spelled(symbol): symbol for symbol in sorted(used)}
    first, *_, last = names
    error = WhichIsAlive(
        "This grid is ambiguous: the live cells could be “{first}” or “{last}”. "
        "Say which with --alive {first} or --alive {last}.",
        first=first,
        last=last,
    )
    error.readings = {name: _bounded(table, {symbol}, True) for name, symbol in names.items()}
    return error


def _unindented(rows: list[Row]) -> list[Row]:
    indent = min((len(r.cells) - len(r.cells.lstrip(" ")) for r in rows if r.cells), default=0)
    return [row._replace(cells=row.cells[indent:]) for row in rows]


def _cells(rows: list[Row], has_dead: bool) -> list[Row]:
    """Spaces only separate the cells when a symbol stands for the dead ones."""
    if not has_dead:
        bare = _unindented(rows)
        all_ones = len({row.cells for row in bare}) == 1 and not bare[0].cells.replace(
            "1 ", "1"
        ).strip("1")
        if not all_ones and any(" " in row.cells for row in bare):
            return rows
    return [row._replace(cells=row.symbols) for row in rows]


def _strips(rows: list[str], alive: set[str]) -> list[tuple[int, int, int]]:
    digits = {ord(symbol): "0" for symbol in set().union(*rows)}
    digits.update({ord(symbol): "1" for symbol in alive})
    return [(0, y, from_digits(row.translate(digits))) for y, row in enumerate(rows)]


def _bounded(table: Table, alive: set[str], has_dead: bool) -> Board:
    rows = _cells(table.rows, has_dead)
    if has_dead:
        rows = _written_out(rows)
    _check_height(len(rows))
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise at_line(row.number, Message("a row has at most {most:,} cells.", most=MAX_SIDE))
    width, height = max(len(row.cells) for row in rows), len(rows)
    stated = (table.size * 2)[:2]
    if stated and sorted(stated) != sorted([width, height]):
        if has_dead or height > stated[0] or width > stated[1]:
            problem = Message(
                "this size is not the grid's, which has {rows:,} rows of {columns:,} cells.",
                rows=height,
                columns=width,
            )
            raise at_line(table.size_line, problem)
        height, width = stated
    return new_board(width, height).painted(_strips([row.cells for row in rows], alive))


def _written_out(rows: list[Row]) -> list[Row]:
    """The dead cells are written too: so the blanks around are no cells, and rows must be equal."""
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


def _refuse_several_grids(rows: list[Row]) -> None:
    """Equal blocks between empty lines are generations printed one after the other."""
    blocks = [list(block) for _, block in groupby(enumerate(rows), lambda r: r[1].number - r[0])]
    if len(blocks) > 1 and len(blocks[0]) > 2 and len(set(map(len, blocks))) == 1:
        problem = Message("a second grid seems to start here. Keep one grid, with no empty line.")
        raise at_line(blocks[1][0][1].number, problem)


def _check_height(height: int) -> None:
    if height > MAX_SIDE:
        raise JeuvieError("A grid has at most {most:,} rows.", most=MAX_SIDE)


def _written_rows(run: Run, dead: str, alive: str) -> list[str]:
    patch = run.start.patch(run.start.extent)
    marks = str.maketrans("01", dead + alive)
    return [to_digits(row, patch.rect.width).translate(marks) for row in patch.rows]


def write_text(run: Run) -> str:
    rows = text_rows(run.start) if run.start.rule.has_states else _written_rows(run, "-", "X")
    return "\n".join(rows) + "\n"


def write_plaintext(run: Run) -> str:
    return "\n".join(["!Written by jeuvie", *_written_rows(run, ".", "O")]) + "\n"


def write_list(run: Run) -> str:
    rows = "".join(f"    [{','.join(row)}],\n" for row in _written_rows(run, "0", "1"))
    return f"[\n{rows}]\n"

"""A board within a lesson's text: any pattern that we read, or a name, with the terminal's options.

The options stand on the first line. No file is ever named, so a lesson is whole by itself.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any, Callable, Optional, Sequence

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lesson.text import command_line
from jeuvie.formats.lesson.text.values import read_cells
from jeuvie.formats.lesson.text.words import BOARD_NAMES
from jeuvie.formats.lines import Reading
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.formats.patterns import macrocell, rle
from jeuvie.formats.patterns.letters import LETTERS, text_rows
from jeuvie.formats.shape import Shape, read_share
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards import digits
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.options import read_dimensions, read_edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import CONWAY, PRESETS, SELECTED, Rule
from jeuvie.text import percentage

FindClassic = Callable[[str], Optional[Board]]

_READERS: dict[str, Callable[[str], Any]] = {
    "rule": Rule.parse,
    "edges": read_edges,
    "size": read_dimensions,
    "density": percentage,
    "seed": str,
    "alive": str,
}
_OPTIONS = (*_READERS, "share", "start")
_USUAL_SEED = "jeuvie"  # A lesson must be the same at each reading.
_LETTERS_OF_CELLS = set("xXoObABCDEFGH")
_RULE_NAMES = {rule: name for name, rule in PRESETS.items()}
_WIDEST_GRID = 100
_MOST_LISTED_CELLS = 20_000  # On the plane, a macrocell is far shorter past this.


def read(lines: Sequence[str], find: FindClassic, remarks: list[Message]) -> Board:
    """An error that names a line counts from the first of `lines`."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if not filled:
        raise JeuvieError("This board is empty: draw its cells, or name a pattern.")
    first = filled[0]
    is_a_comment = lines[first].startswith(("#", "!"))
    start, options = (
        (lines[first], []) if is_a_comment else command_line.split(lines[first], _OPTIONS)
    )
    shape = _shape(options)
    name = start.strip()
    if len(filled) == 1 and _is_a_name(name):
        board = _named(name, shape, find)
    else:
        cells = list(lines)
        if options:
            cells[first] = start.rstrip()
        reading = Reading(shape.alive, None, remarks, shape.rule)
        board = _shaped(read_pattern("\n".join(cells), reading).start, shape)
    wand = dict(options).get("start")
    return board if wand is None else _started(board, wand)


def _shape(options: list[tuple[str, str]]) -> Shape:
    given = {name: _READERS[name](value) for name, value in options if name in _READERS}
    shares = tuple(read_share(value) for name, value in options if name == "share")
    return Shape(**given, shares=shares)


def _is_a_name(text: str) -> bool:
    """With options alone, the name is that of the empty board."""
    is_rle = re.search(r"[$!]", text)
    return not text or (not is_rle and bool(set(filter(str.isalpha, text)) - _LETTERS_OF_CELLS))


def _named(name: str, shape: Shape, find: FindClassic) -> Board:
    kind = BOARD_NAMES.find(name) if name else "empty"
    if kind == "random":
        return shape.with_seed(_USUAL_SEED).random_board()
    if kind == "empty":
        return _shaped(new_board(*shape.random_size), shape)
    classic = find(name.strip("\"'“”«»")[:100])
    if classic is None:
        raise JeuvieError(
            "“{name}” is not a classic pattern, “random” or “empty”. A lesson names no file: "
            "paste its cells here.",
            name=excerpt(name),
        )
    return _shaped(classic, shape)


def _shaped(board: Board, shape: Shape) -> Board:
    if shape.shares:
        raise JeuvieError("Only a random board has shares.")
    return board if shape == Shape() else shape.board(board)


def _started(board: Board, text: str) -> Board:
    cells = read_cells(text)
    if not board.rule.spread or len(cells) != 1 or not board.contains(*cells[0]):
        raise JeuvieError("--start takes one cell of a table of digits, such as (2, 1).")
    return digits.started_at(board, cells[0])


def write(board: Board, code: str) -> list[str]:
    """As a teacher would draw it, if that says everything. Otherwise as RLE, which does."""
    with suppress(JeuvieError):
        drawing = _drawing(board, code)
        if drawing and read(drawing, lambda _: None, []) == board:
            return drawing
    if board.bounds is None and board.population > _MOST_LISTED_CELLS:
        return macrocell.write(Run.of(board)).splitlines()
    return rle.write(Run.of(board)).splitlines()


def _drawing(board: Board, code: str) -> list[str]:
    options = _options(board)
    _, _, width, height = board.extent
    if not board.population and not board.rule.spread:
        size = [("size", f"{width}x{height}")] if board.bounds else []
        return [f"{BOARD_NAMES.spelled('empty', code)} {command_line.joined(size + options)}"]
    if max(width, height) > _WIDEST_GRID:
        return []
    if not options:
        return _rows(board)
    return [command_line.joined(options), *_rows(board)]


def _options(board: Board) -> list[tuple[str, str]]:
    options = []
    if board.rule != CONWAY:
        options.append(("rule", _RULE_NAMES.get(board.rule, str(board.rule))))
    if board.edges is not Edges.DEAD:
        options.append(("edges", board.edges.value))
    if board.rule.has_chance and board.luck.seed:
        options.append(("seed", board.luck.seed))
    if board.rule.spread and digits.start_of(board):
        options.append(("start", str(digits.start_of(board))))
    return options


def _rows(board: Board) -> list[str]:
    if board.rule.spread:
        return text_rows(board, [str(state % SELECTED) for state in range(board.rule.states)])
    return text_rows(board, LETTERS if board.rule.states > 2 else "-X")

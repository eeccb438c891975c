"""The forms that pupils give to a board, and how to write and read each one."""

from __future__ import annotations

import sys
from enum import Enum
from itertools import chain, islice, permutations
from numbers import Number
from typing import Any, Callable, Collection, Iterable, Iterator, NamedTuple, Tuple

from jeuvie.classroom.programs.checker.boards import CellStates, Size, every_cell
from jeuvie.classroom.programs.checker.discovery.entry_point import Unreadable

States = Tuple[object, ...]  # What stands for state 0, for state 1, and so on.
NUMBERS = (0, 1)
BOOLEANS = (False, True)
_RARE = [(1, 0), (-1, 1), (1, 2), (0, 255), ("0", "1")]
_MOST_WORDS = 6
_LONGEST_WORD = 12
_MOST_ORDERS = 360


class BoardForm(NamedTuple):
    """One way in which a program may hold a board, with its writer and its reader."""

    write: Callable[[CellStates], Any]
    read: Callable[[Any, Size], CellStates]
    has_edges: bool = True
    states: States = ()  # Empty unless it is a table of plain values.


def _words(constants: Collection[object]) -> list[object]:
    """Those that may stand for a state, likeliest first."""
    words = [text for text in constants if isinstance(text, str) and len(text) <= _LONGEST_WORD]
    members = [member for member in constants if isinstance(member, Enum)]
    return [*members, *sorted(dict.fromkeys(words), key=lambda word: (not word, len(word)))]


def _orders(values: list[Any], count: int) -> list[States]:
    alike = (each for each in permutations(values, count) if len(set(map(type, each))) == 1)
    return list(islice(alike, _MOST_ORDERS))


def _numberings(constants: Collection[object], count: int) -> list[States]:
    """Ours first; then any order of the small numbers that the program uses."""
    used = list(dict.fromkeys(n for n in constants if type(n) is int and abs(n) < 10))
    numbers = list(dict.fromkeys([*used[: count + 1], *range(count)]))[: max(count, len(used))]
    return list(dict.fromkeys([tuple(range(count)), *_orders(numbers[: count + 1], count)]))


def _states_among(constants: Collection[object], count: int) -> list[States]:
    words = _orders(_words(constants)[:_MOST_WORDS], count)
    if count == 2:
        return [NUMBERS, BOOLEANS, *words, *_RARE]
    return [*_numberings(constants, count), *words]


def states_of(values: list[Any], constants: Collection[object], count: int) -> list[States]:
    """What the cells of a board that holds these values may mean."""
    if not all(
        isinstance(value, (Number, str, Enum)) or hasattr(value, "dtype") for value in values
    ):
        return []
    seen = list(dict.fromkeys(values))
    if isinstance(seen[0], (str, Enum)):
        words = list(dict.fromkeys([*seen[: count + 1], *_words(constants)]))
        every = _orders(words[: 3 * _MOST_WORDS if count == 2 else _MOST_WORDS], count)
    elif count > 2:
        every = _numberings(constants, count)
    else:
        every = [BOOLEANS if "bool" in type(seen[0]).__name__ else NUMBERS, *_RARE]
    return [states for states in every if set(seen) <= set(states)]


def _is_sequence(value: object) -> bool:
    return isinstance(value, (list, tuple)) or type(value).__name__ == "ndarray"


def shape_of(table: Any) -> Size | None:
    """(inner, outer), whichever of them the pupil calls the rows."""
    if isinstance(table, dict):
        pairs = [key for key in table if isinstance(key, tuple) and len(key) == 2]
        if pairs and all(isinstance(n, int) for pair in pairs for n in pair):
            step = _stride(table)
            size = max(x for x, _ in pairs) // step + 1, max(y for _, y in pairs) // step + 1
            return size if size[0] * size[1] == len(table) else None
    elif _is_sequence(table) and getattr(table, "ndim", 2) == 2:
        lengths = {len(row) if _is_sequence(row) or isinstance(row, str) else 0 for row in table}
        if len(lengths) == 1 and 0 not in lengths:
            return lengths.pop(), len(table)
    return None


def _stride(table: dict[Any, Any]) -> int:
    """A program that draws may key its cells by their pixels."""
    return next((step for step in range(1, 101) if (step, 0) in table), 1)


def key_of(table: dict[Any, Any], x: int, y: int) -> tuple[int, int]:
    step = _stride(table)
    return x * step, y * step


def item(table: Any, x: int, y: int) -> Any:
    return table[key_of(table, x, y)] if isinstance(table, dict) else table[y][x]


def fields_of(cell: Any) -> Any:
    """What a cell that is a record, an object or a widget holds, by key."""
    if isinstance(cell, (list, dict)):
        return cell
    held = getattr(cell, "__dict__", {})
    return held.get("fake_options", held) if len(held) == 1 else held


def read_table(table: Any, size: Size, states: States, field: object = None) -> CellStates:
    if shape_of(table) != size:
        raise Unreadable
    cells = every_cell(size)
    numbers = {value: state for state, value in enumerate(states)}
    values: Iterable[Any] = (
        (item(table, *c) for c in cells) if isinstance(table, dict) else chain(*table)
    )
    try:
        if field is not None:
            values = (fields_of(value)[field] for value in values)
        return CellStates(size, zip(cells, (numbers[value] for value in values)))
    except (LookupError, TypeError):
        raise Unreadable from None


def _read_ages(table: Any, size: Size) -> CellStates:
    """A live cell may count the generations that it has lived."""
    if shape_of(table) != size or any(type(item(table, *c)) is not int for c in every_cell(size)):
        raise Unreadable
    return CellStates.made(size, lambda cell: item(table, *cell) > 0)


def read_pairs(pairs: Any, size: Size) -> CellStates:
    if not isinstance(pairs, (set, frozenset, list)):
        raise Unreadable
    if not all(_is_sequence(p) and [type(n) for n in p] == [int, int] for p in pairs):
        raise Unreadable
    return CellStates.alive(size, ((x, y) for x, y in pairs))


def table_form(states: States, pack: Callable[[list[list[Any]]], Any] = list) -> BoardForm:
    def write(cells: CellStates) -> Any:
        return pack([[states[state] for state in row] for row in cells.table()])

    return BoardForm(write, lambda table, size: read_table(table, size, states), states=states)


def row_form(table: BoardForm) -> BoardForm:
    """A single row, as a flat list or a text."""
    return BoardForm(lambda cells: table.write(cells)[0], lambda row, size: table.read([row], size))


def cut_in_rows(cells: Any, width: int) -> list[Any]:
    """The rows of a board that is kept as one long list."""
    if not isinstance(cells, list):
        raise Unreadable
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def flat_form(states: States) -> BoardForm:
    """One long list, in which the rows follow one another."""

    def read(cells: Any, size: Size) -> CellStates:
        return read_table(cut_in_rows(cells, size[0]), size, states)

    return BoardForm(table_form(states, lambda rows: list(chain(*rows))).write, read)


def object_form(make: Callable[[], object], attribute: str) -> BoardForm:
    def cell(alive: bool) -> object:
        made = make()
        setattr(made, attribute, alive)
        return made

    write = table_form(BOOLEANS, lambda rows: [list(map(cell, row)) for row in rows]).write
    return BoardForm(write, lambda table, size: read_table(table, size, BOOLEANS, attribute))


def _as_dictionary(rows: list[list[Any]]) -> dict[tuple[int, int], object]:
    return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}


def plain_forms(constants: Collection[object], count: int) -> Iterator[BoardForm]:
    every = _states_among(constants, count)
    numpy = sys.modules.get("numpy")  # There only if the pupil's code has imported it.
    if numpy:
        yield from (table_form(s, numpy.array) for s in every if isinstance(s[0], int))
    yield from map(table_form, every)
    if count == 2:
        yield table_form(NUMBERS)._replace(read=_read_ages)
        yield BoardForm(set, read_pairs, has_edges=False)
        yield BoardForm(sorted, read_pairs, has_edges=False)
    yield table_form(every[0], _as_dictionary)
    for states in every:
        if all(isinstance(state, str) and len(state) == 1 for state in states):
            yield table_form(states, lambda rows: list(map("".join, rows)))


def copied(value: Any, seen: dict[int, Any]) -> Any:
    """Containers only, and what was shared stays shared. deepcopy overflows on linked cells."""
    if id(value) not in seen:
        if type(value) is list:
            seen[id(value)] = []
            seen[id(value)].extend(copied(part, seen) for part in value)
        elif type(value) in (set, dict) or type(value).__name__ == "ndarray":
            seen[id(value)] = value.copy()
    return seen.get(id(value), value)

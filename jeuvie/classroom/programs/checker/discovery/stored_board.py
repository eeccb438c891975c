"""Where a program keeps its board: in an attribute of an object, or in a variable."""

from __future__ import annotations

from enum import Enum
from itertools import chain
from typing import Any, Collection, Iterator, NamedTuple

from jeuvie.classroom.programs.checker.boards import CellStates, Size, every_cell
from jeuvie.classroom.programs.checker.discovery.entry_point import Unreadable
from jeuvie.classroom.programs.checker.discovery.forms import (
    States,
    cut_in_rows,
    fields_of,
    item,
    key_of,
    read_pairs,
    read_table,
    shape_of,
    states_of,
)
from jeuvie.model.life.rules.rule import Rule

_LEAST_SIDE = 4


class StoredBoard(NamedTuple):
    """The first name is the board's. Others get the same cells: a "next" often starts as a copy."""

    names: tuple[str, ...]
    states: States | None = None  # None for a set of pairs.
    fields: tuple[object, ...] = ()  # Of each cell, when cells are records, objects or widgets.
    is_one_row: bool = False  # In a list of its own.
    width: str = ""  # For a board in one long list: the variable that holds its width.

    def shape(self, keeper: object) -> Size | None:
        width = getattr(keeper, self.width) if self.width else 0
        return shape_of(self._rows(getattr(keeper, self.names[0]), width))

    def _rows(self, held: Any, width: int) -> Any:
        if self.width:
            return cut_in_rows(held, width)
        return [held] if self.is_one_row else held

    def write(self, keeper: object, cells: CellStates) -> None:
        for name in self.names:
            table = self._rows(getattr(keeper, name), cells.size[0])
            if isinstance(table, set):  # In place: a local variable cannot be set from outside.
                table.clear()
                table.update(cells)
            elif self.states is None:
                setattr(keeper, name, frozenset(cells))
            elif shape_of(table) == cells.size:
                self._fill(table, cells, self.states)
            elif shape_of(table) == cells.size[::-1]:
                self._fill(table, cells.transposed(), self.states)
            if self.width:  # Its rows were copies.
                getattr(keeper, name)[:] = chain(*table)
        if self.width and self.shape(keeper) != cells.size:
            raise Unreadable
        if self.held_by(keeper, cells.size) != cells:
            raise Unreadable

    def _fill(self, table: Any, cells: CellStates, states: States) -> None:
        for x, y in every_cell(cells.size):
            value = states[cells[x, y]]
            if self.fields:
                for field in self.fields:
                    fields_of(item(table, x, y))[field] = value
            elif isinstance(table, dict):
                table[key_of(table, x, y)] = value
            elif isinstance(table[y], str):
                table[y] = f"{table[y][:x]}{value}{table[y][x + 1 :]}"
            else:
                table[y][x] = value

    def held_by(self, keeper: object, size: Size) -> CellStates:
        return self.read(getattr(keeper, self.names[0], None), size)

    def read(self, table: Any, size: Size) -> CellStates:
        if self.states is None:
            return read_pairs(table, size)
        table = self._rows(table, size[0])
        field = self.fields[0] if self.fields else None
        if shape_of(table) == size:
            return read_table(table, size, self.states, field)
        return read_table(table, size[::-1], self.states, field).transposed()


def _in_fields(
    name: str, cells: list[Any], constants: Collection[object], count: int
) -> Iterator[StoredBoard]:
    records = [fields_of(cell) for cell in cells]
    records = [dict(enumerate(held)) if isinstance(held, list) else held for held in records]
    fitting = {
        key: states_of([held.get(key) for held in records], constants, count) for key in records[0]
    }
    for field, choices in fitting.items():
        for states in choices:
            twins = [other for other in fitting if other != field and states in fitting[other]]
            yield from (StoredBoard((name,), states, (field, twin)) for twin in twins)
            yield StoredBoard((name,), states, (field,))


def _in_long_lists(
    values: dict[str, Any], constants: Collection[object], count: int
) -> Iterator[StoredBoard]:
    """Lists whose length is the product of two numbers that are kept beside them."""
    sides = {name: n for name, n in values.items() if type(n) is int and n >= _LEAST_SIDE}
    for name, cells in values.items():
        if not isinstance(cells, list):
            continue
        for width, side in sides.items():
            if len(cells) / side in sides.values():
                for states in states_of(cells, constants, count):
                    yield StoredBoard((name,), states, width=width)


def boards_in(keeper: object, constants: Collection[object], rule: Rule) -> Iterator[StoredBoard]:
    """Every variable or attribute of `keeper` that may be a board, in each way to read it."""
    is_one_row = rule.is_of_one_row
    values = {name: value for name, value in vars(keeper).items() if not name.startswith("__")}
    if is_one_row:
        values = {name: [value] for name, value in values.items() if not isinstance(value, str)}
    shapes = {name: shape_of(value) for name, value in values.items()}
    for name, shape in shapes.items():
        if shape and shape[0] >= _LEAST_SIDE and (is_one_row or shape[1] >= _LEAST_SIDE):
            cells = [item(values[name], *cell) for cell in every_cell(shape)]
            twins = [other for other in shapes if other != name and shapes[other] == shape]
            if not (is_one_row or isinstance(cells[0], Enum)):
                yield from _in_fields(name, cells, constants, rule.states)
            for states in states_of(cells, constants, rule.states):
                yield StoredBoard((name,), states, is_one_row=is_one_row)
                yield from (StoredBoard((name, twin), states, (), is_one_row) for twin in twins)
        elif isinstance(values[name], (set, frozenset)) and not rule.has_states:
            yield StoredBoard((name,))
    if not is_one_row:
        yield from _in_long_lists(values, constants, rule.states)

"""Where a program keeps its board: in an attribute of an object, or in a global variable."""

from __future__ import annotations

from enum import Enum
from typing import Any, Iterator, NamedTuple, Sequence

from jeuvie.checker.boards import Cells, Size, every_cell, transposed
from jeuvie.checker.discovery.entry_point import Unreadable
from jeuvie.checker.discovery.forms import States, item, key_of, read_pairs, read_table, shape_of

_LEAST_SIDE = 4


class StoredBoard(NamedTuple):
    """The first name is the board's. Others get the same cells: a "next" often starts as a copy."""

    names: tuple[str, ...]
    states: States | None = None  # None for a set of pairs.
    attributes: tuple[str, ...] = ()  # Of each cell, when cells are objects.

    def write(self, keeper: object, cells: Cells, size: Size) -> None:
        for name in self.names:
            table = getattr(keeper, name)
            if self.states is None:
                setattr(keeper, name, type(table)(sorted(cells)))
            elif shape_of(table) == size:
                self._fill(table, cells, size, self.states)
            elif shape_of(table) == size[::-1]:
                self._fill(table, transposed(cells), size[::-1], self.states)
        if self.read(getattr(keeper, self.names[0]), size) != cells:
            raise Unreadable

    def _fill(self, table: Any, cells: Cells, size: Size, states: States) -> None:
        for x, y in every_cell(size):
            value = states[(x, y) in cells]
            if self.attributes:
                for attribute in self.attributes:
                    setattr(item(table, x, y), attribute, value)
            elif isinstance(table, dict):
                table[key_of(table, x, y)] = value
            elif isinstance(table[y], str):
                table[y] = f"{table[y][:x]}{value}{table[y][x + 1 :]}"
            else:
                table[y][x] = value

    def read(self, table: Any, size: Size) -> Cells:
        if self.states is None:
            return read_pairs(table, size)
        attribute = "".join(self.attributes[:1])
        if shape_of(table) == size:
            return read_table(table, size, self.states, attribute)
        return transposed(read_table(table, size[::-1], self.states, attribute))


def _fitting(values: list[Any], every: Sequence[States]) -> list[States]:
    if not all(
        isinstance(value, (int, float, str, Enum)) or hasattr(value, "dtype") for value in values
    ):
        return []
    return [states for states in every if set(values) <= set(states)]


def _boards_of_objects(
    name: str, cells: list[Any], every: Sequence[States]
) -> Iterator[StoredBoard]:
    fitting = {
        attribute: _fitting([getattr(cell, attribute, None) for cell in cells], every)
        for attribute in vars(cells[0])
    }
    for attribute, choices in fitting.items():
        for states in choices:
            twins = [other for other in fitting if other != attribute and states in fitting[other]]
            for twin in twins:
                yield StoredBoard((name,), states, (attribute, twin))
            yield StoredBoard((name,), states, (attribute,))


def boards_in(keeper: object, every: Sequence[States]) -> Iterator[StoredBoard]:
    values = {name: value for name, value in vars(keeper).items() if not name.startswith("__")}
    shapes = {name: shape_of(value) for name, value in values.items()}
    for name, shape in shapes.items():
        if shape and min(shape) >= _LEAST_SIDE:
            cells = [item(values[name], *cell) for cell in every_cell(shape)]
            twins = [other for other in shapes if other != name and shapes[other] == shape]
            if hasattr(cells[0], "__dict__") and not isinstance(cells[0], Enum):
                yield from _boards_of_objects(name, cells, every)
            for states in _fitting(cells, every):
                yield StoredBoard((name,), states)
                yield from (StoredBoard((name, twin), states) for twin in twins)
        elif isinstance(values[name], (set, frozenset)):
            yield StoredBoard((name,))

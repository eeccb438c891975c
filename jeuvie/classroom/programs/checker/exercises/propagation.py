"""The questions on propagation, whether written as functions or as methods."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any, Callable, Iterator, List

from jeuvie.classroom.programs.checker.boards import CellStates, Size, every_cell, samples, smallest
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.exercises.propagation_class import Methods
from jeuvie.classroom.programs.checker.exercises.question import (
    ExerciseQuestion,
    Wrong,
    expect,
    on_each_shape,
)
from jeuvie.classroom.programs.checker.process.guard import printed_by
from jeuvie.classroom.programs.checker.report import Example
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell

Table = List[List[int]]
Call = Callable[..., Any]  # (table, *arguments): the pupil's function, or method in disguise.
_SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def _ask_build(build: Call) -> None:
    def ask(size: Size) -> None:
        table = build(*size)
        expect(f"construire_grille{size}", table, CellStates(size).table())
        if len(set(map(id, table))) < len(table):
            raise Wrong(Message("Changing one cell changes others."), "shared-rows")

    on_each_shape(ask)


def _ask_fill(fill: Call) -> None:
    def ask(size: Size) -> None:
        for count in (1, 4, size[0] * size[1] - 1):
            table = CellStates(size).table()
            returned = fill(table, 7, count)
            rows = returned if isinstance(returned, list) else table
            filled = sum(value == 7 for row in rows for value in row)
            if filled != count:
                what = Message(
                    "Asked to fill {n} {n:cell|cells}, it fills {filled}.", n=count, filled=filled
                )
                raise Wrong(what)

    on_each_shape(ask)


def _ask_show(show: Call) -> None:
    lines = printed_by(lambda: show([[7, 0, 8, -1], [0, -1, 0, 9], [5, 6, -1, 0]])).split("\n")
    starts = [next((i for i, line in enumerate(lines) if mark in line), -1) for mark in "795"]
    if -1 < starts[0] < starts[1] < starts[2]:
        top, middle, bottom = (lines[start] for start in starts)
        columns = [top.find("7"), bottom.find("6"), top.find("8"), middle.find("9")]
        aligned = bottom.find("5") == columns[0] and columns == sorted(set(columns))
        blocks = all("█" in row[at:][:1] for row, at in zip((middle, bottom, top), columns[1:]))
        if aligned and blocks and "0" not in (top + middle + bottom)[columns[0] :]:
            return
    raise Wrong(Message("Rows and columns must line up, with █ for -1 and a space for 0."))


def _region(cells: CellStates, start: Cell, mistake: str = "") -> CellStates:
    corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)] if mistake == "diagonals" else []
    found = [start]
    inside = every_cell(cells.size)
    for x, y in found:
        for dx, dy in _SIDES + corners:
            near = x + dx, y + dy
            if near in inside and near not in found and (near in cells) == (start in cells):
                found.append(near)
    return CellStates.alive(cells.size, found)


def _reads_negative(spread: Call, table: Table, start: Cell) -> bool:
    indices: list[int] = []

    class Watched(List[Any]):
        """A list that notes the indices that it is asked for."""

        def __getitem__(self, index: Any) -> Any:
            if isinstance(index, int):
                indices.append(index)
            return super().__getitem__(index)

    with suppress(Exception):
        spread(Watched(map(Watched, table)), start)
    return min(indices, default=0) < 0


def _ask_spread(spread: Call) -> None:
    def obtained(cells: CellStates, start: Cell) -> CellStates:
        try:
            returned = spread(cells.table(), start[::-1])
        except (IndexError, RecursionError) as error:
            if _reads_negative(spread, cells.table(), start[::-1]):
                what = Message("It goes past the first row or column.")
                raise Wrong(what, "negative-index") from error
            raise
        try:
            return CellStates.alive(
                cells.size, [start, *((column, row) for row, column in returned)]
            )
        except (TypeError, ValueError):
            raise Wrong(Message("propager must return a list of (row, column) pairs.")) from None

    def swapped(cells: CellStates, start: Cell) -> bool:
        """In what is returned, in how the start is read, or in both."""
        given = obtained(cells, start)
        regions = [_region(cells, at) for at in (start, start[::-1])]
        regions += [region.transposed() for region in regions]
        return any(given.keys() == {start, *region} for region in regions)

    def ask(size: Size, start: Cell) -> None:
        def fails(cells: CellStates, mistake: str = "") -> bool:
            return obtained(cells, start) != _region(cells, start, mistake)

        cells = smallest(fails, size)
        if cells is None:
            return
        given = obtained(cells, start)
        cause = "negative-index" if any(min(cell) < 0 for cell in given) else ""
        if not any(fails(sample, "diagonals") for sample in samples(size)):
            cause = "diagonals"
        elif swapped(cells, start):
            cause = "swapped-axes"
        given = CellStates.alive(size, ((x % size[0], y % size[1]) for x, y in given))
        what = Message("From depart = {start}, the wrong cells are selected.", start=start[::-1])
        raise Wrong(what, cause, Example.of(cells, _region(cells, start), given))

    def from_several_starts(size: Size) -> None:
        for start in ((1, 1), (0, 0), (size[0] - 1, 1)):
            ask(size, start)

    on_each_shape(from_several_starts)


def _ask_mark(mark: Call) -> None:
    table = [[0, 0, 1], [1, 0, 1]]
    selected = [(0, 1), (1, 0), (1, 1)]
    call = f"marquer({table}, {selected})"
    returned = mark(table, selected)
    expect(call, returned or table, [[0, -1, 1], [-1, -1, 1]])


_ASKS = {
    "construire_grille": _ask_build,
    "peupler_grille": _ask_fill,
    "afficher_grille": _ask_show,
    "propager": _ask_spread,
    "marquer": _ask_mark,
}
FUNCTIONS = list(_ASKS)


def questions(module: Any, grid: Methods | None, names: Names) -> Iterator[ExerciseQuestion]:
    """The last question turns the functions into methods, so methods may answer them all."""
    as_functions = [name for name in FUNCTIONS if module and names.find(module, name)]
    for name, ask in _ASKS.items():
        method = grid and grid.method(name)
        if name == "marquer" and name not in as_functions and not method:
            continue  # Our starter has it; the statement that it follows need not.
        if name in as_functions or not grid:
            call = partial(lambda name, *arguments: getattr(module, name)(*arguments), name)
            yield ExerciseQuestion(name, module, name, partial(ask, call))
        else:
            yield ExerciseQuestion(
                name, grid.made, method or name, partial(ask, partial(grid.play, name))
            )

    def ask_class() -> None:
        for name, ask in _ASKS.items():
            if grid and (name != "marquer" or grid.method(name)):
                ask(partial(grid.play, name))

    spreading = grid and grid.method("propager")
    yield ExerciseQuestion(
        "propagation.Grille", grid and grid.made, spreading or "propager", ask_class
    )

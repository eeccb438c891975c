"""A way to put a board in a program, advance it and read it back."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from jeuvie.classroom.programs.checker.boards import CellStates, Size


class Unreadable(Exception):
    """What the program holds or gave back is not a board of the kind that was put in."""


class EntryPoint(NamedTuple):
    """One way to put a board into a program, advance it and read it back."""

    shown: tuple[str, ...]  # The calls that make one generation, as the pupil would write them.
    calls: tuple[str, ...]  # The names of the pupil's functions that it goes through.
    run: Callable[[CellStates], Iterator[CellStates]]  # The generations after a board.
    size: Size | None = None  # None when the size can vary.
    square: bool = False  # One number gives the size.
    guessed: bool = False  # Where its edges are is only our guess.
    trusted: bool = False  # The teacher wrote it.
    driven: bool = False  # The whole program is run, and `shown` is its file.
    file: Path | None = None  # Where the step is written. An adapter's is none of the pupil's.
    for_squares: bool = False  # The program makes boards of its own, and all are square.
    states: tuple[object, ...] = ()  # What its cells hold, if they are plain values.
    variables: tuple[str, ...] = ()  # Where the board is put, unless it is an argument.


def by_columns(entry: EntryPoint) -> EntryPoint:
    """The same, for a program whose first index is the column."""

    def run(cells: CellStates) -> Iterator[CellStates]:
        return map(CellStates.transposed, entry.run(cells.transposed()))

    return entry._replace(run=run, size=entry.size and entry.size[::-1])

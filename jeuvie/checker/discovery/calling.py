"""Entry points through a function that takes a board, or a class that is built from one."""

from __future__ import annotations

import inspect
from functools import partial
from typing import Any, Callable, Iterator, Sequence

from jeuvie.checker.boards import Cells, Size
from jeuvie.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.checker.discovery.forms import Form
from jeuvie.checker.process.fake_gui import FAKE
from jeuvie.checker.process.functions import required

# A letter for each argument: the Board, a Second one to write in, its Width, its Height, the Number
# that is both, that number less a Rim, One (generation), or an Imitation of a widget.
_ARGUMENTS = (
    "B BN NB BS SB BO BI IB BR BOO BHW BWH HWB WHB BSN BNI BIN IBN BII IBI "
    "BSHW BSWH BHWI BWHI IBHW IBWH"
).split()


def layouts(function: Any) -> list[str]:
    return [layout for layout in _ARGUMENTS if len(layout) == len(required(function))]


def arguments(layout: str, board: object, size: Size, second: object = None) -> list[object]:
    width, height = size
    values = {"B": board, "S": second, "W": width, "H": height, "O": 1, "I": FAKE}
    return [{**values, "N": width, "R": width - 2}[letter] for letter in layout]


def is_square(layout: str) -> bool:
    return "N" in layout or "R" in layout


def first_board(values: Sequence[Any], form: Form, size: Size) -> tuple[Any, Cells]:
    for value in values:
        try:
            return value, form.read(value, size)
        except Unreadable:
            continue
    raise Unreadable


def _run(function: Callable[..., Any], layout: str, form: Form, cells: Cells) -> Iterator[Cells]:
    board, size = form.write(cells), cells.size
    while True:
        second = form.write(Cells(size)) if "S" in layout else None
        returned = function(*arguments(layout, board, size, second))
        if inspect.isgenerator(returned):
            returned = next(returned)
        results = [returned, *(returned if isinstance(returned, tuple) else ())]
        if returned is None or isinstance(returned, int):  # It may also count what changed.
            results = [board if second is None else second]
        board, cells = first_board(results, form, size)
        yield cells


def function_entries(
    name: str,
    function: Any,
    forms: Sequence[Form],
    sizes: Sequence[Size | None],
    number: int | None = None,
) -> Iterator[EntryPoint]:
    shown = f"{name}({', '.join(required(function))})"
    calls = [(function, layout) for layout in layouts(function)]
    if number is not None and len(required(function)) == 2:  # A row, and its rule's number.
        calls[:0] = [(lambda row: function(row, number), "B"), (partial(function, number), "B")]
    for size in sizes:
        for called, layout in calls:
            for form in forms:
                run = partial(_run, called, layout, form)
                guessed = bool(size) or not form.has_edges or is_square(layout)
                yield EntryPoint((shown,), (name,), run, size, is_square(layout), guessed)

"""Entry points through a function that takes a board: the pupil's, or the teacher's adapter."""

from __future__ import annotations

import inspect
import runpy
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Callable, Iterator, Sequence

from jeuvie.classroom.programs.checker.boards import CellStates, Size
from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.classroom.programs.checker.discovery.forms import BoardForm, flat_form, table_form
from jeuvie.classroom.programs.checker.process.fake_gui import FAKE
from jeuvie.classroom.programs.checker.process.functions import required
from jeuvie.classroom.programs.checker.process.loading import Files

# A letter for each argument: the Board, a Second one to write in, its Width, its Height, the Number
# that is both, that number less a Rim, Zero, One (generation), or an Imitation of a widget.
_ARGUMENTS = (
    "B BN NB BS SB BO BI IB BR BOO BHW BWH HWB WHB BSN BNI BIN IBN BII IBI "
    "BSHW BSWH BHWI BWHI IBHW IBWH"
).split()


def layouts(function: Any, among: Sequence[str] = _ARGUMENTS) -> list[str]:
    return [layout for layout in among if len(layout) == len(required(function))]


def arguments(layout: str, size: Size, board: object = None, second: object = None) -> list[object]:
    width, height = size
    values = {"B": board, "S": second, "W": width, "H": height, "N": width, "R": width - 2}
    return [{**values, "Z": 0, "O": 1, "I": FAKE}[letter] for letter in layout]


def is_square(layout: str) -> bool:
    return "N" in layout or "R" in layout


def _run(
    function: Callable[..., Any], layout: str, form: BoardForm, cells: CellStates
) -> Iterator[CellStates]:
    board = form.write(cells)
    size = cells.size
    while True:
        second = form.write(CellStates(size)) if "S" in layout else None
        returned = function(*arguments(layout, size, board, second))
        if inspect.isgenerator(returned):
            returned = next(returned)
        results = [returned, *(returned if isinstance(returned, tuple) else ())]
        if returned is None or isinstance(returned, int):  # It may also count what changed.
            results = [board if second is None else second]
        for board in results:
            with suppress(Unreadable):
                cells = form.read(board, size)
                break
        else:
            raise Unreadable
        yield cells


def function_entries(
    name: str,
    function: Any,
    forms: Sequence[BoardForm],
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
                entry = EntryPoint((shown,), (name,), run, size, is_square(layout), guessed)
                yield entry._replace(states=form.states)


def flat_entries(
    name: str, function: Any, forms: Sequence[BoardForm], sizes: Sequence[Size | None]
) -> Iterator[EntryPoint]:
    """A long list does not show its width: the function is told it, or takes it for granted."""
    is_told_its_size = len(required(function)) > 1
    flat = [flat_form(states) for states in dict.fromkeys(form.states for form in forms) if states]
    known = [size for size in sizes if size or is_told_its_size]
    return function_entries(name, function, flat, known)


def adapter_entries(adapter: Path, files: Files, states: int) -> Iterator[EntryPoint]:
    """The teacher wrote `step(program, grid)`, and perhaps `SIZE`."""
    modules = [files.module(path) for path in sorted(files.sources, key=files.preference)]
    names = {name: value for module in modules for name, value in vars(module).items()}
    # The module itself when there is but one, so that the adapter can set its variables.
    program = modules[0] if len(modules) == 1 else SimpleNamespace(**names)
    with files.guard.limited(8):
        written = runpy.run_path(str(adapter))
    run = partial(_run, partial(written["step"], program), "B", table_form(tuple(range(states))))
    size = tuple(written.get("SIZE") or ()) or None
    yield EntryPoint(("step(grid)",), tuple(names), run, size, guessed=bool(size), trusted=True)

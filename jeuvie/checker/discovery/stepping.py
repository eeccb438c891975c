"""Entry points through an object or a module that keeps its board, stepped by one or two calls."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any, Callable, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.checker.boards import Cells, Size
from jeuvie.checker.discovery import calling
from jeuvie.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.checker.discovery.forms import Form, copied, shape_of
from jeuvie.checker.discovery.stored_board import StoredBoard
from jeuvie.checker.process.fake_gui import FAKE
from jeuvie.checker.process.functions import required

# As in `calling`, with Zero for a density or an option.
_SIZE_ARGUMENTS = [
    "",
    *"N I WH NZ IN NI WHZ WHO IWH WHI NZZ NOZ WHZZ WHOZ IWHO WHOI IWHOZ".split(),
]


class Builder(NamedTuple):
    """Makes what keeps the board."""

    make: Callable[[Cells], Any]
    holds_the_board: bool = False  # It was given the cells: there is no need to write them.
    square: bool = False
    rim: int = 0  # How many more rows and columns it keeps than it was asked for.


class Moves(NamedTuple):
    once: tuple[str, ...]  # After the board is put in: telling each cell its neighbours, say.
    each: tuple[str, ...]  # At each generation.
    outsiders: Mapping[str, Callable[[Any], Any]] = {}  # Those of them that are given the keeper.

    def call(self, keeper: object, name: str) -> Any:
        return self.outsiders[name](keeper) if name in self.outsiders else call(keeper, name)


def call(keeper: object, name: str) -> Any:
    function = getattr(keeper, name)
    return function(*(FAKE for _ in required(function)))


def by_another(made: type, method: str, keeper: object) -> Any:
    """Either the other object is built from the keeper, or its method is given it."""
    if required(made):
        return getattr(made(keeper), method)()
    return getattr(made(), method)(keeper)


def module_builder(module: ModuleType) -> Builder:
    """Every trial starts from the variables as the program left them."""
    saved = dict(zip(vars(module), copied(list(vars(module).values()), {})))

    def make(*_: object) -> ModuleType:
        vars(module).update(zip(saved, copied(list(saved.values()), {})))
        return module

    return Builder(make)


def class_builders(made: type, forms: Sequence[Form]) -> Iterator[Builder]:
    def from_size(layout: str, cells: Cells) -> Any:
        size = cells.size
        values = {"N": size[0], "W": size[0], "H": size[1], "Z": 0, "O": 1, "I": FAKE}
        return made(*map(values.get, layout))

    def from_board(layout: str, form: Form, cells: Cells) -> Any:
        return made(*calling.arguments(layout, form.write(cells), cells.size))

    count = len(required(made))
    if not count:  # Its size may have a default, which may be too large to try quickly.
        yield Builder(partial(from_size, "WH"))
    for layout in _SIZE_ARGUMENTS:
        if len(layout) == count:
            yield Builder(partial(from_size, layout), square="N" in layout)
    for layout in calling.layouts(made):
        for form in forms if "S" not in layout else ():
            yield Builder(partial(from_board, layout, form), True, calling.is_square(layout))


def after_setup(builder: Builder, name: str) -> Builder:
    def make(cells: Cells) -> Any:
        keeper = builder.make(cells)
        call(keeper, name)
        return keeper

    return builder._replace(make=make)


def _run(builder: Builder, stored: StoredBoard, moves: Moves, cells: Cells) -> Iterator[Cells]:
    size = cells.size
    keeper = builder.make(cells.resized((size[0] - builder.rim, size[1] - builder.rim)))
    name = stored.names[0]
    if not builder.holds_the_board:
        stored.write(keeper, cells)
    elif stored.read(getattr(keeper, name), size) != cells:
        raise Unreadable
    for move in moves.once:
        call(keeper, move)
    while True:
        before = cells
        returned = [moves.call(keeper, move) for move in moves.each][-1]
        keeper = returned if type(returned) is type(keeper) else keeper
        cells = stored.read(getattr(keeper, name), size)
        if cells == before and (shape_of(returned) or isinstance(returned, (set, frozenset))):
            cells = stored.read(returned, size)  # The caller is meant to keep it.
            setattr(keeper, name, returned)
        yield cells


def every_move(rulers: Sequence[str], helpers: Sequence[str]) -> Iterator[Moves]:
    """The simplest first. `rulers` apply the rule; `helpers` may prepare or finish their work."""
    for once in [(), *((helper,) for helper in helpers)]:
        for ruler in rulers:
            yield Moves(once, (ruler,))
            for helper in helpers:
                if helper != ruler and helper not in once:
                    yield Moves(once, (ruler, helper))
                    if not once:
                        yield Moves(once, (helper, ruler))


def stored_entry(
    owner: str, builder: Builder, stored: StoredBoard, moves: Moves, size: Size | None
) -> EntryPoint:
    shown = tuple(
        f"{name}({owner[:-1]})" if name in moves.outsiders else f"{owner}{name}()"
        for name in moves.each
    )
    run = partial(_run, builder, stored, moves)
    return EntryPoint(
        shown, moves.once + moves.each, run, size, builder.square, stored.states is None
    )

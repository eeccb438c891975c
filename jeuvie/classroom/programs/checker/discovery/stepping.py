"""Entry points through an object or a module that keeps its board, stepped by one or two calls."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any, Callable, Iterator, NamedTuple, Sequence, Tuple

from jeuvie.classroom.programs.checker.boards import CellStates
from jeuvie.classroom.programs.checker.discovery.calling import arguments, is_square, layouts
from jeuvie.classroom.programs.checker.discovery.entry_point import Unreadable
from jeuvie.classroom.programs.checker.discovery.forms import BoardForm, copied, shape_of
from jeuvie.classroom.programs.checker.discovery.stored_board import StoredBoard
from jeuvie.classroom.programs.checker.process.fake_gui import FAKE
from jeuvie.classroom.programs.checker.process.functions import required

# The letters are those of `calling`. Zero and One stand for a density or an option.
_SIZE_ARGUMENTS = "N I WH NZ IN NI WHZ WHO IWH WHI NZZ NOZ WHZZ WHOZ IWHO WHOI IWHOZ".split()
Move = Callable[[Any], Any]  # Is given what keeps the board.
Names = Tuple[str, ...]


def call(name: str, keeper: object) -> Any:
    function = getattr(keeper, name)
    return function(*(FAKE for _ in required(function)))


class Builder(NamedTuple):
    """Makes what keeps the board."""

    make: Callable[[CellStates], Any]
    holds_the_board: bool = False  # It was given the cells: there is no need to write them.
    square: bool = False
    rim: int = 0  # How many more rows and columns it keeps than it was asked for.
    setup: str = ""  # What must be called before there is a board.
    height_first: bool = False  # A long list cannot be turned to suit us, as a table is.

    def keeper(self, cells: CellStates) -> Any:
        if self.height_first:
            cells = cells.transposed()
        made = self.make(cells.resized((cells.size[0] - self.rim, cells.size[1] - self.rim)))
        if self.setup:
            call(self.setup, made)
        return made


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


def class_builders(made: type, forms: Sequence[BoardForm]) -> Iterator[Builder]:
    def make(layout: str, form: BoardForm | None, cells: CellStates) -> Any:
        return made(*arguments(layout, cells.size, form and form.write(cells)))

    # With no argument, its size may have a default, which may be too large to try quickly.
    sized = layouts(made, _SIZE_ARGUMENTS) if required(made) else ["WH", ""]
    for layout in sized:
        yield Builder(partial(make, layout, None), square=is_square(layout))
    for layout in layouts(made):
        if "S" not in layout:
            for form in forms:
                yield Builder(partial(make, layout, form), True, is_square(layout))


def generations(
    builder: Builder, stored: StoredBoard, once: Names, each: Sequence[Move], cells: CellStates
) -> Iterator[CellStates]:
    keeper = builder.keeper(cells)
    name = stored.names[0]
    size = cells.size
    if not builder.holds_the_board:
        stored.write(keeper, cells)
    elif stored.held_by(keeper, size) != cells:
        raise Unreadable
    for helper in once:
        call(helper, keeper)
    while True:
        returned = [move(keeper) for move in each][-1]
        keeper = returned if type(returned) is type(keeper) else keeper
        before = cells
        cells = stored.held_by(keeper, size)
        if cells == before and (shape_of(returned) or isinstance(returned, (set, frozenset))):
            cells = stored.read(returned, size)  # The caller is meant to keep it.
            setattr(keeper, name, returned)
        yield cells


def every_move(rulers: Sequence[str], helpers: Sequence[str]) -> Iterator[tuple[Names, Names]]:
    """What to call once the board is put in, and at each generation. The simplest first.

    `rulers` apply the rule; `helpers` may prepare or finish their work.
    """
    for once in [(), *((helper,) for helper in helpers)]:
        for ruler in rulers:
            yield once, (ruler,)
            for helper in helpers:
                if helper != ruler and helper not in once:
                    yield once, (ruler, helper)
                    if not once:
                        yield once, (helper, ruler)

"""In the child: what the questions of every exercise share."""

from __future__ import annotations

import dis
import inspect
import random
import re
from difflib import get_close_matches
from functools import lru_cache
from itertools import combinations
from types import CodeType
from typing import Any, Callable, FrozenSet, Iterable, NamedTuple, NoReturn, Tuple

from jeuvie.checker.report import Example
from jeuvie.errors import excerpt
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.text import folded

Cells = FrozenSet[Cell]
Size = Tuple[int, int]

CAUSES = {
    "in-place": Message(
        "Cells are changed while their neighbours are still being counted. "
        "Work out every next state first, and only then change them all."
    ),
    "counts-itself": Message("A cell is counted among its own neighbours."),
    "shared-rows": Message(
        "Several rows or cells are one and the same object, as with [[...]] * n. "
        "Build each one in a loop."
    ),
    "swapped-axes": Message("Width and height (or rows and columns) are mixed up."),
    "negative-index": Message(
        "The index -1 is accepted: Python then takes the last row or column, "
        "so the grid wraps on one side only."
    ),
    "birth-count": Message("The number of neighbours needed for a birth is wrong."),
    "survival-count": Message("The number of neighbours needed to survive is wrong."),
    "rate-as-fraction": Message(
        "The rate is read as a fraction (0.55), but it is a percentage (55)."
    ),
    "stale-future": Message("In some cases “futur” keeps its old value. Set it in every case."),
    "diagonals": Message("The selection spreads through corners; it must only cross sides."),
    "other-rule": Message("The result is that of Conway's rule, which is not the one asked for."),
    "square-only": Message("It is right on a square board, but not on an oblong one."),
    "edges": Message("The middle of the board is right, but one edge is not treated like another."),
    "neighbours": Message("The cells that are counted are not exactly the eight neighbours."),
}
_OLDER_NAMES = {
    "get_cell_xy": ("getxy", "getcell", "getcellule"),
    "set_cell_xy": ("setxy", "setcell", "setcellule"),
    "set_voisins": ("affectevoisins", "affectervoisins"),
    "get_voisins": ("get8voisins",),
    "matrix": ("matrice", "grille", "tableau", "cellules"),
    "set_matrix": ("setmatrice",),
    "construire_grille": ("construire",),
    "peupler_grille": ("peupler",),
    "afficher_grille": ("afficher",),
}


class Wrong(Exception):
    def __init__(self, what: Message, cause: str = "", example: Example | None = None) -> None:
        self.what, self.cause, self.example = what, cause, example


class Waiting(BaseException):
    """The code under test has called something that is already known to fail."""

    def __init__(self, question: str) -> None:
        self.question = question


class Question(NamedTuple):
    name: str
    owner: Any  # The class or module that should hold the function; None if there is none.
    function: str
    ask: Callable[[], None]


def waiting_for(question: str) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Waiting(question)

    return refuse


@lru_cache(maxsize=None)  # Every name is compared with every official one.
def _bare(name: str) -> str:
    return folded(re.sub(r"^_[A-Z]\w*?__", "", name)).replace("_", "")


def closest(wanted: str, names: Iterable[str], official: Iterable[str]) -> str | None:
    """The pupil's spelling of `wanted`. A name nearer to another official one is not taken."""
    spellings = {_bare(name): name for name in sorted(names, key=lambda name: name == wanted)}
    for spelling in (_bare(wanted), *_OLDER_NAMES.get(wanted, ())):
        if spelling in spellings:
            return spellings[spelling]
    rivals = [_bare(name) for name in {wanted, *official}]
    for spelling in get_close_matches(_bare(wanted), list(spellings), 3, 0.8):
        if get_close_matches(spelling, rivals, 1) == [_bare(wanted)]:
            return spellings[spelling]
    return None


class Names:
    """Finds things under the pupil's own spelling, and remembers to point it out."""

    def __init__(self, official: Iterable[str]) -> None:
        self.official = list(official)
        self.remarks: list[Message] = []

    def remark(self, said: Message) -> None:
        if str(said) not in map(str, self.remarks):
            self.remarks.append(said)

    def respell(self, found: str, wanted: str) -> None:
        self.remark(Message("“{found}” should be called “{wanted}”.", found=found, wanted=wanted))

    def is_official(self, name: str) -> bool:
        spells = (closest(wanted, [name], self.official) for wanted in self.official)
        return name.startswith("__") or any(spells)

    def find(self, owner: object, wanted: str, functions: bool = True) -> str | None:
        names = [
            name
            for name in dir(owner)
            if callable(getattr(owner, name, None)) == functions
            and not isinstance(getattr(owner, name, None), type(object.__init__))
        ]
        found = closest(wanted, names, self.official if functions else ())
        if found and re.sub(r"^_[A-Z]\w*?__|^_(?!_)", "", found) != wanted:
            self.respell(found, wanted)
        return found


def required(function: Any) -> list[str]:
    """The names of the arguments that a call cannot leave out."""
    if inspect.ismethod(function):  # A new one is made for each object.
        return required(function.__func__)[1:]
    return _required(function)


@lru_cache(maxsize=None)
def _required(function: Any) -> list[str]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p.name for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]


def is_empty(function: object) -> bool:
    """Only a docstring, `pass`, `...` or `raise NotImplementedError`."""
    code = getattr(function, "__code__", None)
    if code is None:
        return False
    # Compared with a function that does nothing, as each Python compiles that its own way.
    nothing = (lambda: None).__code__
    return code.co_names == ("NotImplementedError",) or _steps(code) == _steps(nothing)


def _steps(code: CodeType) -> list[tuple[str, object]]:
    return [(s.opname, s.argval) for s in dis.get_instructions(code) if s.opname != "NOP"]


def expect(call: str, obtained: object, expected: object, cause: str = "") -> None:
    if obtained != expected:
        what = Message(
            "{call} gives {obtained} instead of {expected}.",
            call=call,
            obtained=excerpt(repr(obtained), 80),
            expected=excerpt(repr(expected), 80),
        )
        raise Wrong(what, cause)


def shows(text: str, rows: list[str], marks: str) -> bool:
    """Whether these rows come in this order, whatever frame, title or spacing is around them."""
    lines = ("".join(filter(marks.count, line)) for line in text.split("\n"))
    return all(row in lines for row in rows)


def every_cell(size: Size) -> list[Cell]:
    return [(x, y) for y in range(size[1]) for x in range(size[0])]


def drawing(cells: Cells, size: Size) -> list[str]:
    return ["".join("-X"[(x, y) in cells] for x in range(size[0])) for y in range(size[1])]


def as_table(cells: Cells, size: Size) -> list[list[int]]:
    return [[int((x, y) in cells) for x in range(size[0])] for y in range(size[1])]


@lru_cache(maxsize=64)
def samples(size: Size, count: int = 30) -> tuple[Cells, ...]:
    rng = random.Random(1)
    densities = [(0.25, 0.45, 0.8)[i % 3] for i in range(count)]
    return tuple(frozenset(c for c in every_cell(size) if rng.random() < d) for d in densities)


def smallest(fails: Callable[[Cells], bool], size: Size) -> Cells | None:
    """A failing board from which no cell, nor pair of cells, can be taken; None if none fails."""
    failing = sorted(filter(fails, samples(size)), key=len)

    def reduced(cells: Cells) -> Cells:
        removals = (gone for count in (1, 2) for gone in combinations(sorted(cells), count))
        smaller = next(filter(fails, map(cells.difference, removals)), None)
        return cells if smaller is None else reduced(smaller)

    return min(map(reduced, failing[:4]), key=len) if failing else None


def on_each_shape(ask: Callable[[Size], None]) -> None:
    """What works on a square and fails on an oblong has its axes mixed up."""
    for side in (3, 4, 5):
        ask((side, side))
    for width, height in ((4, 3), (3, 5)):
        try:
            ask((width, height))
        except Wrong as wrong:
            if wrong.cause in ("in-place", "counts-itself", "shared-rows"):
                raise
            what = Message(
                "It works on a square grid, but not on {w} × {h}. {what}",
                w=width,
                h=height,
                what=wrong.what,
            )
            raise Wrong(what, "swapped-axes", wrong.example) from None
        except IndexError as error:
            what = Message("It works on a square grid, but fails on {w} × {h}.", w=width, h=height)
            raise Wrong(what, "swapped-axes") from error

"""What the questions of every exercise share."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple, NoReturn

from jeuvie.classroom.programs.checker.boards import (
    NEGATIVE_INDEX,
    CellStates,
    Size,
    samples,
    smallest,
)
from jeuvie.classroom.programs.checker.diagnosis.known_mistakes import known_mistake
from jeuvie.classroom.programs.checker.process.guard import Waiting
from jeuvie.classroom.programs.checker.report import Example, place_text
from jeuvie.errors import excerpt
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, Rule


class Wrong(Exception):
    """Raised by a question when the pupil's function does not do what it should."""

    def __init__(self, what: Message, cause: str = "", example: Example | None = None) -> None:
        self.what = what
        self.cause = cause
        self.example = example


class NotWritten(Exception):
    """The function is there, but not this part of its work."""


class ExerciseQuestion(NamedTuple):
    """A function that the pupil must write, and the way to try it."""

    name: str
    owner: Any  # The class or module that should hold the function; None if there is none.
    function: str
    ask: Callable[[], None]


def waiting_for(question: str, replaced: object) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Waiting(question)

    vars(refuse)["__wrapped__"] = replaced
    return refuse


def expect(call: str, obtained: object, expected: object, cause: str = "") -> None:
    if obtained != expected:
        what = Message(
            "{call} gives {obtained} instead of {expected}.",
            call=call,
            obtained=excerpt(repr(obtained), 160),
            expected=excerpt(repr(expected), 160),
        )
        raise Wrong(what, cause)


def shows(text: str, rows: list[str], marks: str) -> bool:
    """Whether these rows come in this order, whatever frame, title or spacing is around them."""
    lines = ("".join(filter(marks.count, line)) for line in text.split("\n"))
    return all(row in lines for row in rows)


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


def around(cell: Cell, size: Size, edges: str = "dead") -> list[Cell]:
    x, y = cell
    width, height = size
    near = [(x + dx, y + dy) for dx, dy in CONWAY.around]
    if edges != "torus":
        least = -1 if edges == NEGATIVE_INDEX else 0
        near = [(i, j) for i, j in near if least <= i < width and least <= j < height]
    return [(i % width, j % height) for i, j in near]


def wrong_neighbours(
    count: Callable[[CellStates, Cell], int], rule: Rule, size: Size, edges: str, cause: str
) -> NoReturn:
    """With a board on which the pupil's way of counting spoils the step, if there is one."""

    def step(cells: CellStates) -> CellStates:
        return CellStates.made(size, lambda cell: rule.lives(cell in cells, count(cells, cell)))

    expect_rule(step, rule, size, edges, cause or "neighbours")
    raise Wrong(Message("Some cells do not get the right neighbours."), cause)


def expect_rule(
    step: Callable[[CellStates], CellStates],
    rule: Rule,
    size: Size,
    edges: str = "dead",
    cause: str = "",
) -> None:
    """Raises Wrong, with a small board and the likely cause, unless `step` follows the rule."""
    start = smallest(lambda cells: step(cells) != cells.following(rule, edges), size)
    if start is None:
        return
    right = start.following(rule, edges)
    obtained = step(start)
    first = min(right.differing(obtained), key=lambda cell: cell[::-1], default=(0, 0))
    if not cause:
        roomy = samples((size[0] + 5, size[1] + 5), 12)
        cause = known_mistake([(cells, step(cells)) for cells in roomy], rule, is_the_step=True)
    what = Message("The first wrong cell is in {place}.", place=place_text(first, rule))
    raise Wrong(what, cause, Example.of(start, right, obtained, rule, edges))

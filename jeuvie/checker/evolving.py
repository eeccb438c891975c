"""In the child: right and typically wrong ways to compute a generation, to tell which was used."""

from __future__ import annotations

from typing import Callable

from jeuvie.checker.report import Example, place_text
from jeuvie.checker.trial import Cells, Size, Wrong, drawing, every_cell, samples, smallest
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import Rule

Step = Callable[[Cells], Cells]


def around(cell: Cell, size: Size, way: str = "dead") -> list[Cell]:
    """The neighbours, with "dead" edges, on a "torus", or with one of the classic mistakes."""
    (x, y), (width, height) = cell, size
    near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    if way != "counts-itself":
        near.remove(cell)
    least = -1 if way in ("torus", "negative-index") else 0
    extra = 1 if way == "torus" else 0
    return [
        (i % width, j % height)
        for i, j in near
        if least <= i < width + extra and least <= j < height + extra
    ]


def stepper(rule: Rule, size: Size, neighbours: Callable[[Cell], list[Cell]]) -> Step:
    near = {cell: neighbours(cell) for cell in every_cell(size)}

    def step(cells: Cells) -> Cells:
        return frozenset(
            cell for cell in near if rule.lives(cell in cells, sum(n in cells for n in near[cell]))
        )

    return step


def _in_place(rule: Rule, size: Size, way: str, order: list[Cell]) -> Step:
    def step(cells: Cells) -> Cells:
        for cell in order:
            lives = rule.lives(cell in cells, sum(n in cells for n in around(cell, size, way)))
            cells = cells | {cell} if lives else cells - {cell}
        return cells

    return step


def compare(obtained: Step, rule: Rule, size: Size, way: str = "dead", cause: str = "") -> None:
    """Raise Wrong, with a small board and the likely cause, unless `obtained` follows the rule."""
    right = stepper(rule, size, lambda cell: around(cell, size, way))
    start = smallest(lambda cells: obtained(cells) != right(cells), size)
    if start is None:
        return
    boards = (drawing(cells, size) for cells in (start, right(start), obtained(start)))
    example = Example(next(boards), next(boards), next(boards), str(rule), way == "torus")
    first = min(right(start) ^ obtained(start), key=lambda cell: cell[::-1], default=(0, 0))
    what = Message("The first wrong cell is in {place}.", place=place_text(first, rule))
    raise Wrong(what, cause or _diagnosis(obtained, rule, size, way), example)


def _diagnosis(obtained: Step, rule: Rule, size: Size, way: str) -> str:
    results = {cells: obtained(cells) for cells in samples(size)}
    suspects = [
        ("in-place", _in_place(rule, size, way, every_cell(size))),
        ("in-place", _in_place(rule, size, way, sorted(every_cell(size)))),
        ("counts-itself", stepper(rule, size, lambda cell: [cell, *around(cell, size, way)])),
        ("negative-index", stepper(rule, size, lambda c: around(c, size, "negative-index"))),
    ]
    for cause, step in suspects:
        if all(step(cells) == result for cells, result in results.items()):
            return cause
    outcomes = {
        (cell in cells, sum(n in cells for n in around(cell, size, way)), cell in result)
        for cells, result in results.items()
        for cell in every_cell(size)
    }
    if len(outcomes) == len({outcome[:2] for outcome in outcomes}):  # Some other rule, then.
        births = any(not alive and lives != rule.lives(alive, n) for alive, n, lives in outcomes)
        return "birth-count" if births else "survival-count"
    if all(len(set(drawing(result, size))) == 1 for result in results.values()):
        return "shared-rows"
    return ""

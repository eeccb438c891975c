"""The random board of any rule. The same seed gives the same board, and the same luck."""

from __future__ import annotations

from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.luck import Luck, noise
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule

DEFAULT_DENSITY = 35
_SPREADING_DENSITY = 65  # Enough for a fire to cross the board.
_FEW, _CELLS_PER_FURTHER_SPARK = 3, 10_000


def has_own_start(rule: Rule) -> bool:
    return rule.wolfram_number is not None or bool(rule.sentences and rule.sentences.start)


def needs_dead_edges(rule: Rule) -> bool:
    """What starts along one edge must not come back by the opposite one."""
    start = rule.sentences.start if rule.sentences else None
    return rule.wolfram_number is not None or bool(start and start.from_left)


def filled(board: Board, area: Rect, density: float, seed: str) -> Board:
    """`area` is empty. With no density, a one-dimensional rule starts from one cell."""
    rule, board = board.rule, board.with_luck(Luck(seed))
    if rule.wolfram_number is not None:
        if not density:
            return board.with_cells([(area.centre[0], area.y)])
        area = area._replace(height=1)
    cells, start = Patch.random(area, density, seed), rule.sentences and rule.sentences.start
    if not start:
        return board.painted(cells.strips())
    board = board.painted(cells.strips(), start.ground)
    if start.from_left:
        return board.painted(Patch.solid(area._replace(width=1)).strips(), start.spark)
    size = area.width * area.height
    count = _FEW + size // _CELLS_PER_FURTHER_SPARK
    places = (divmod(noise(f"spark:{n}:{seed}", 8) % size, area.width) for n in range(count))
    return board.with_cells(((area.x + x, area.y + y) for y, x in places), start.spark)


def usual_density(rule: Rule) -> int:
    """What the window offers at first."""
    return _SPREADING_DENSITY if rule.sentences and rule.sentences.start else DEFAULT_DENSITY


def usual_edges(rule: Rule) -> Edges:
    return Edges.DEAD if needs_dead_edges(rule) else Edges.TORUS

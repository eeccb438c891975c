"""The random board of any rule. The same seed gives the same board, and the same luck."""

from __future__ import annotations

from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.luck import Luck, noise
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import SEGREGATION, Shares, Start

DEFAULT_DENSITY = 35
_CROWDED_DENSITY = 65  # Enough for a fire to cross the board.
_MINED_DENSITY = 10
_READABLE_SIZE = (14, 10)
_DIGITS = Start(shares=((2, 30), (3, 30)))
_FEW = 3
_CELLS_PER_FURTHER_SPARK = 10_000


def has_own_start(rule: Rule) -> bool:
    if starts_from_one_cell(rule) or rule.has_digits:
        return True
    return bool(rule.sentences and rule.sentences.start)


def starts_from_one_cell(rule: Rule) -> bool:
    """Whether the rule's board starts from a single cell when no density is given."""
    return rule.wolfram_number is not None or rule.elementary_number is not None


def needs_dead_edges(rule: Rule) -> bool:
    """Whether the rule starts along one edge, and so must not come back by the opposite one."""
    start = rule.sentences.start if rule.sentences else None
    return rule.wolfram_number is not None or bool(rule.has_digits or start and start.from_left)


def start_of(rule: Rule, shares: Shares = ()) -> Start:
    """How the rule's random board is made, with `shares` replacing those of the same states."""
    if rule.sentences and rule.sentences.start:
        start = rule.sentences.start
    elif rule.has_digits:
        start = _DIGITS
    else:
        start = Start()
    start = start._replace(shares=tuple(sorted(dict(start.shares + shares).items())))
    start.check(rule.states)
    return start


def filled(board: Board, area: Rect, density: float, seed: str, shares: Shares = ()) -> Board:
    """The board with `area`, which must be empty, filled at random as its rule asks."""
    start = start_of(board.rule, shares)
    board = board.with_luck(Luck(seed))
    if starts_from_one_cell(board.rule):
        if not density:
            return board.with_cells([(area.centre[0], area.y)])
        area = area._replace(height=1)
    ground = Patch.random(area, density, seed)
    board = board.painted(ground.strips(), start.ground)
    taken = 0.0
    for state, share in start.shares:
        # With one seed, a larger percentage takes the same cells and more: the shares stack up.
        taken += share
        cells = ground & Patch.random(area, taken, f"share:{seed}")
        board = board.painted(cells.strips(), state)
        ground = ground - cells
    if not start.spark:
        return board
    if start.from_left:
        return board.painted(Patch.solid(area._replace(width=1)).strips(), start.spark)
    size = area.width * area.height
    count = _FEW + size // _CELLS_PER_FURTHER_SPARK
    places = (divmod(noise(f"spark:{n}:{seed}", 8) % size, area.width) for n in range(count))
    return board.with_cells(((area.x + x, area.y + y) for y, x in places), start.spark)


def usual_density(rule: Rule) -> int:
    """The density that the window offers at first. It is low where things need room to move."""
    if rule.has_mines:
        return _MINED_DENSITY
    told = rule.sentences
    is_crowded = told and told.start and (not told.has_moves or told == SEGREGATION)
    return _CROWDED_DENSITY if is_crowded else DEFAULT_DENSITY


def usual_size(rule: Rule, size: tuple[int, int]) -> tuple[int, int]:
    """The size to offer: `size`, unless the rule is made for one row or has digits to be read."""
    if rule.has_digits:
        return _READABLE_SIZE
    return (size[0], 1) if rule.is_of_one_row else size


def usual_edges(rule: Rule) -> Edges:
    return Edges.DEAD if needs_dead_edges(rule) else Edges.TORUS

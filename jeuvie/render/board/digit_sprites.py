"""How a table of digits looks: as the exercise prints it, with 0 blank and the selection full."""

from __future__ import annotations

from functools import lru_cache

from jeuvie.model.life.analysis.neighbours import neighbour_counts
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.digits import nonzero
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import SELECTED
from jeuvie.render.drawing import theme
from jeuvie.render.drawing.glyphs import digit_width, digits, sign
from jeuvie.render.drawing.shapes import Lines, Sprite, Sprites

# A code is a digit or MINE, plus CHOSEN if it is selected, plus LOOKS times its sign.
MINE = 10
CHOSEN = 11
LOOKS = 22
SIGNS = ("", "square", "dot", "ring", "x")
_SMALLEST_DIGIT = 10  # In pixels. Smaller cells are told apart by colour.
_TINTS = ("blank", "blue", "green", "red", "purple", "brown", "sky", "yellow", "grey", "black")
_DIGIT = bytes(min(9, state % SELECTED) for state in range(256))
_IS_CHOSEN = bytes(bool(state & SELECTED) for state in range(256))


def looks_of(states: bytes) -> int:
    """A byte for each cell."""
    shown, chosen = (int.from_bytes(states.translate(t), "little") for t in (_DIGIT, _IS_CHOSEN))
    return shown + CHOSEN * chosen


def looks_in(board: Board, rect: Rect, shrink: int) -> int:
    """A minefield shows each cell's count of mines."""
    states = board.values(rect, shrink)
    if not board.rule.has_mines or shrink:
        return looks_of(states)
    field = nonzero(board)
    mines, counts, chosen = (
        int.from_bytes(values, "little")
        for values in (
            field.values(rect),
            neighbour_counts(field, rect),
            states.translate(_IS_CHOSEN),
        )
    )
    return (counts & ~(mines * 255)) + MINE * mines + CHOSEN * chosen


@lru_cache(maxsize=16)
def digit_sprites(cell: int, line: int, is_minefield: bool, signs: frozenset[int]) -> Sprites:
    codes = (look + LOOKS * number for number in {0, *signs} for look in range(LOOKS))
    return Sprites(cell, line, {c: digit_sprite(c, cell, line, is_minefield) for c in codes})


def digit_sprite(code: int, cell: int, line: int, is_minefield: bool) -> Sprite:
    name = SIGNS[code // LOOKS]
    digit = code % CHOSEN
    is_chosen = code % LOOKS >= CHOSEN
    ground, pen = (theme.ALIVE, theme.DEAD) if is_chosen else (theme.DEAD, theme.INK)
    if is_minefield:
        ground, pen = theme.STATE_COLOURS["blank" if is_chosen else "grey"]
    if name in ("square", "dot"):
        ground = theme.MARKED_ALIVE if ground == theme.ALIVE else theme.MARKED_DEAD
        pen = theme.DEAD if ground == theme.MARKED_ALIVE else theme.INK
    if cell < _SMALLEST_DIGIT:
        is_plain = digit and not (is_chosen or name or (is_minefield and digit != MINE))
        return Sprite(theme.STATE_COLOURS[_TINTS[min(9, digit)]][0] if is_plain else ground)
    signs: list[Lines] = []
    side = cell - line
    height = max(8, side * 11 // 20)
    x, y = line + (side - digit_width(height)) // 2, line + (side - height) // 2
    if digit == MINE:
        signs += [sign("star", y - 2, y - 2, height + 4, height / 6, pen)]
        signs += [sign("dot", y, y, height, height * 0.7, pen)]
    elif digit:
        signs += digits(digit, x, y, height, pen)
    if name in ("ring", "x"):
        warning = theme.DYING_ON_ALIVE if ground == theme.ALIVE else theme.DYING
        signs.append(sign(name, line + 1, line + 1, side - 2, max(1.2, side / 12), warning))
    elif name:  # In a corner, as the digit has the middle.
        small = max(4, side // 4)
        width = small * 0.7 if name == "dot" else max(1, small / 6)
        signs.append(sign(name, cell - small - 1, line + 1, small, width, pen))
    return Sprite(ground, tuple(signs))

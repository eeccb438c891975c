"""How the cells of a rule with several states look: a colour and a sign for each state."""

from __future__ import annotations

from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import State
from jeuvie.model.life.rules.states import look_of, state_of
from jeuvie.render.drawing import theme
from jeuvie.render.drawing.glyphs import digit_width, digits, sign
from jeuvie.render.drawing.shapes import Box, Lines, Sprite

SMALLEST_STATE_SIGN = 7  # In pixels.
# After the empty state and the one that spreads, the others take these in turn.
_TONES = ("light tone", "middle tone", "blank", "dark tone")


def printed_state(rule: Rule, number: int, has_sign: bool = True) -> State:
    """A state in the greys that a photocopy tells apart.

    Empty cells are white, and the state that spreads, such as fire or illness, is black.
    """
    state = state_of(rule, number)
    look = look_of(rule, number)
    spreading = look_of(rule, rule.counted_state)
    if look == 0:
        return state._replace(colour="blank", sign="none")
    others = [other for other in range(1, look) if other != spreading]
    tone = "ink" if look == spreading else _TONES[len(others) % len(_TONES)]
    if tone == "blank":  # Only a sign tells this cell from an empty one.
        return state._replace(colour=tone, sign="dot" if state.sign == "none" else state.sign)
    return state._replace(colour=tone, sign=state.sign if has_sign else "none")


def _sign(name: str, line: int, side: int, share: float, colour: int) -> Lines:
    margin = round(side * (1 - share) / 2)
    pen = side * share * 0.45 if name == "dot" else max(1, side * share / 7)
    return sign(name, line + margin, line + margin, side - 2 * margin, pen, colour)


def state_sprite(state: State, cell: int, line: int) -> Sprite:
    ground, pen = theme.STATE_COLOURS[state.colour]
    if state.sign == "none":
        return Sprite(ground)
    if cell < SMALLEST_STATE_SIGN:  # With no room for its sign, a blank cell would seem empty.
        return Sprite(theme.MUTED if state.colour == "blank" else ground)
    return Sprite(ground, (_sign(state.sign, line, cell - line, 0.85 if cell < 14 else 0.72, pen),))


def _in_corner(state: State, cell: int, line: int) -> Sprite:
    """Something else has the middle."""
    ground, pen = theme.STATE_COLOURS[state.colour]
    side = (cell - line) * 2 // 5
    if state.sign == "none" or side < 5:
        return Sprite(ground)
    return Sprite(ground, (_sign(state.sign, line, side, 1, pen),))


def counted(state: State, cell: int, line: int, count: int) -> Sprite:
    ground, signs = _in_corner(state, cell, line)
    height = max(9, (cell - line) // 2)
    x, y = (line + (cell - line - size) * 2 // 3 for size in (digit_width(height), height))
    pen = theme.STATE_COLOURS[state.colour][1]
    return Sprite(ground, (*signs, *digits(count, x, y, height, pen)))


def marked(state: State, cell: int, line: int, mark: str) -> Sprite:
    if cell < SMALLEST_STATE_SIGN:
        return Sprite(theme.ACCENT)
    ground, signs = _in_corner(state, cell, line)
    pen = theme.STATE_COLOURS[state.colour][1]
    return Sprite(
        ground, (*signs, _sign(mark, line + cell // 6, cell - line - cell // 6, 0.7, pen))
    )


def selected(state: State, cell: int, line: int) -> Sprite:
    ground, signs = state_sprite(state, cell, line)
    if ground == theme.DEAD:
        return Sprite(theme.MARKED_DEAD, signs)
    rim = max(1, cell // 8)
    inner = cell - line - 2 * rim
    if inner < 2:
        return Sprite(theme.MARKED_ALIVE)
    return Sprite(theme.MARKED_DEAD, (Box(line + rim, line + rim, inner, inner, ground), *signs))


def proposed(state: State, proposal: State, cell: int, line: int) -> Sprite:
    """A guess, or a cell about to be put down: small, over what is there now."""
    side = (cell - line) * 3 // 5
    if side < 4:
        return Sprite(theme.STATE_COLOURS[proposal.colour][0])
    ground, signs = _in_corner(state, cell, line)
    small = state_sprite(proposal, side - 1, 0)
    at = cell - side
    boxes = (
        Box(at, at, side, side, theme.DEAD),
        Box(at + 1, at + 1, side - 1, side - 1, small.ground),
    )
    moved = (shape._replace(x=shape.x + at + 1, y=shape.y + at + 1) for shape in small.signs)
    return Sprite(ground, (*signs, *boxes, *moved))

"""What the colours of a rule with several states mean."""

from __future__ import annotations

from typing import Iterable

from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES, State
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.board.state_sprites import state_sprite
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import Box, Cells, Shape, Sprites, Text
from jeuvie.render.drawing.theme import GRID, INK


def swatch(state: State, x: int, y: int, side: int) -> list[Shape]:
    """One cell as the board draws it, `side` + 1 pixels each way."""
    sprites = Sprites(side, 1, {0: state_sprite(state, side, 1)})
    return [Box(x, y, side + 1, side + 1, GRID), Cells(x, y, 1, b"\0", sprites)]


def _entry_width(state: State, size: int) -> int:
    return text_width(state.label, size) + size * 5 // 2


def _lines(rule: Rule, width: int, size: int) -> list[list[State]]:
    lines: list[list[State]] = []
    named = rule.has_states and rule.states <= MAX_NAMED_STATES
    for state in (state_of(rule, number) for number in range(rule.states if named else 0)):
        if not lines or sum(_entry_width(each, size) for each in (*lines[-1], state)) > width:
            lines.append([])
        lines[-1].append(state)
    return lines


def legend_height(rules: Iterable[Rule], width: int, size: int) -> int:
    """For whichever of these rules needs most."""
    return max(len(_lines(rule, width, size)) for rule in set(rules)) * line_height(size)


def legend_shapes(rule: Rule, left: int, y: int, width: int, size: int) -> list[Shape]:
    """Centred in that width."""
    shapes: list[Shape] = []
    for line in _lines(rule, width, size):
        x = left + max(0, width + size - sum(_entry_width(state, size) for state in line)) // 2
        for state in line:
            shapes += swatch(state, x, y + (line_height(size) - size) // 2, size)
            shapes.append(Text(x + size * 7 // 5, y, state.label, size, INK))
            x += _entry_width(state, size)
        y += line_height(size)
    return shapes

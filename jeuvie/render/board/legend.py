"""What the colours and the signs on a board mean."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import AbstractSet, Callable, NamedTuple, Sequence

from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.life.rules.rule import Rule, Spread
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES, State
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.board import state_sprites
from jeuvie.render.board.digit_sprites import CHOSEN, LOOKS, MINE, digit_sprite
from jeuvie.render.board.scene import Highlight, life_sprite
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import CENTRE, Box, Cells, Shape, Sprite, Sprites, Text
from jeuvie.render.drawing.theme import GRID, INK

Look = Callable[[int, int], Sprite]  # From a cell's size and its grid line's.


class Entry(NamedTuple):
    """One line of the key: how a cell looks, and what that means."""

    label: str
    look: Look


def key_of(
    rule: Rule, overlays: AbstractSet[Overlay], pace: Pace, printed: bool = False
) -> list[Entry]:
    if rule.spread:
        return _table_key(rule.spread)
    named = rule.has_states and rule.states <= MAX_NAMED_STATES
    key = [
        Entry(state_of(rule, number).label, partial(_state_look, rule, number, printed))
        for number in range(rule.states if named else 0)
    ]
    if Overlay.FATES not in overlays and pace is Pace.GENERATION:
        return key
    if rule.has_states:
        plain = state_of(rule, 0)
        signs = {"+": tr("will change"), "x": tr("will be empty")}
        return key + [
            Entry(label, partial(state_sprites.marked, plain, mark=sign))
            for sign, label in signs.items()
        ]
    life = [
        (tr("will be born"), False, True, Highlight.NONE),
        (tr("will die"), True, True, Highlight.NONE),
    ]
    if pace is Pace.IN_PLACE:
        life[1] = tr("will die, or is one too many"), True, True, Highlight.NONE
        life.append((tr("is missing"), False, False, Highlight.MISSED))
    return [
        Entry(label, partial(life_sprite, alive=alive, count=None, changes=changes, kind=kind))
        for label, alive, changes, kind in life
    ]


def _state_look(rule: Rule, number: int, printed: bool, cell: int, line: int) -> Sprite:
    state = state_sprites.printed_state(rule, number) if printed else state_of(rule, number)
    return state_sprites.state_sprite(state, cell, line)


def _table_key(spread: Spread) -> list[Entry]:
    codes = {0: "0", CHOSEN: tr("selected")}
    if spread is Spread.MINES:
        codes = {0: tr("closed"), CHOSEN: tr("opened"), MINE: tr("mine"), 2: tr("mines around")}
    elif spread is Spread.BREADTH:
        codes[LOOKS] = tr("in the queue")
    elif spread is Spread.DEPTH:
        codes[LOOKS + CHOSEN] = tr("on the stack")
    return [
        Entry(label, partial(digit_sprite, code, is_minefield=spread is Spread.MINES))
        for code, label in codes.items()
    ]


def swatch(state: State, x: int, y: int, side: int) -> list[Shape]:
    return _swatch(state_sprites.state_sprite(state, side, 1), x, y, side)


def _swatch(sprite: Sprite, x: int, y: int, side: int) -> list[Shape]:
    """One cell as the board draws it, `side` + 1 pixels each way."""
    return [Box(x, y, side + 1, side + 1, GRID), Cells(x, y, 1, b"\0", _alone(sprite, side))]


@lru_cache(maxsize=32)  # Writers remember their work by its identity.
def _alone(sprite: Sprite, side: int) -> Sprites:
    return Sprites(side, 1, {0: sprite})


def _entry_width(entry: Entry, size: int) -> int:
    return text_width(entry.label, size) + size * 5 // 2


def _lines(key: Sequence[Entry], width: int, size: int) -> list[list[Entry]]:
    lines: list[list[Entry]] = []
    for entry in key:
        if not lines or sum(_entry_width(each, size) for each in (*lines[-1], entry)) > width:
            lines.append([])
        lines[-1].append(entry)
    return lines


def legend_height(key: Sequence[Entry], width: int, size: int) -> int:
    return len(_lines(key, width, size)) * line_height(size)


def legend_shapes(
    key: Sequence[Entry], left: int, y: int, width: int, size: int, anchor: float = CENTRE
) -> list[Shape]:
    shapes: list[Shape] = []
    for line in _lines(key, width, size):
        spare = width + size - sum(_entry_width(entry, size) for entry in line)
        x = left + int(max(0, spare) * anchor)
        for entry in line:
            shapes += _swatch(entry.look(size, 1), x, y + (line_height(size) - size) // 2, size)
            shapes.append(Text(x + size * 7 // 5, y, entry.label, size, INK))
            x += _entry_width(entry, size)
        y += line_height(size)
    return shapes

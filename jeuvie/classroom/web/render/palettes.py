"""What the codes of a picture's cells mean: their sprites, their names, and the key."""

from __future__ import annotations

from jeuvie.formats.json_fields import Json
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.rules.rule import Rule, Spread
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.model.life.rules.states import look_of, state_of
from jeuvie.render.board.legend import key_of
from jeuvie.render.board.scene import Highlight, meaning_of
from jeuvie.render.drawing.shapes import Lines, Sprite, Sprites
from jeuvie.render.drawing.theme import Theme, colour_of
from jeuvie.render.writers.svg import path_of

PAST = 240  # Added to the codes of a diagram's older rows: no scene's own go that far.
_SWATCH = 48


def counts_of(board: Board) -> tuple[int, ...]:
    """For the key and the curve: of each state if they have names, or else of all the cells."""
    is_named = board.rule.has_states and board.rule.states <= MAX_NAMED_STATES
    return board.state_counts if is_named else (board.population,)


def _looks(rule: Rule) -> list[str]:
    """The name of each look. A code is a look, plus their number times a count or a sign."""
    if rule.has_digits:
        digits = [*map(str, range(10)), tr("mine")]
        chosen = tr("opened") if rule.has_mines else tr("selected")
        return digits + [f"{digit}, {chosen}" for digit in digits]
    names = {look_of(rule, state): state_of(rule, state).label for state in range(rule.states)}
    return [names.get(look, "") for look in range(MAX_NAMED_STATES if rule.has_states else 2)]


def _name(code: int, rule: Rule, looks: list[str]) -> str:
    """All that a cell's sprite shows, in words."""
    meaning = meaning_of(code, rule)
    said = [looks[meaning.look]]
    if meaning.neighbours:
        said.append(tr("{n} {n:neighbour|neighbours}", n=meaning.neighbours))
    if meaning.changes:
        said.append(_fate(meaning.look, rule))
    if meaning.highlight is not Highlight.NONE:
        said.append(_highlight(meaning.highlight, rule))
    return ", ".join(said)


def _fate(look: int, rule: Rule) -> str:
    if rule.has_states:
        return tr("will change")
    return tr("will die") if look else tr("will be born")


def _highlight(kind: Highlight, rule: Rule) -> str:
    if kind is Highlight.MISSED:
        return tr("missing")
    if kind is Highlight.EXTRA:
        return tr("wrong")
    if rule.spread is Spread.BREADTH:
        return tr("in the queue")
    if rule.spread is Spread.DEPTH:
        return tr("on the stack")
    return tr("neighbour of the visited cell")


def palette_of(
    theme: Theme, rule: Rule, overlays: frozenset[Overlay], pace: Pace, *sprites: Sprites
) -> Json:
    """`sprites` are the board's, then in a diagram those of its past."""
    looks = _looks(rule)
    by_code = {}
    names = {}
    for first, each in zip((0, PAST), sprites):
        for code, sprite in each.by_code.items():
            by_code[first + code] = _sprite(sprite, each.side, theme)
            names[first + code] = _name(code, rule, looks)
    key = key_of(rule, overlays, pace)
    return {
        "sprites": by_code,
        "names": names,
        "looks": len(looks),
        "firstPastCode": PAST,
        "key": [(label, _sprite(look(_SWATCH, 0), _SWATCH, theme)) for label, look in key],
        "isCounted": Overlay.COUNTS in overlays,
    }


def _sprite(sprite: Sprite, side: int, theme: Theme) -> object:
    """Its side and its ground, then each sign's path, colour, and pen or 0 if it is filled."""

    def css(index: int) -> str:
        return "#" + colour_of(index, theme).hex()

    signs = (
        (path_of(s), css(s.colour), s.pen if isinstance(s, Lines) else 0) for s in sprite.signs
    )
    return [side, css(sprite.ground), *signs]

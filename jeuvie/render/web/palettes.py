"""What the codes of a picture's cells mean: their sprites, their names, and the key."""

from __future__ import annotations

from jeuvie.formats.json_fields import Json
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.model.life.rules.states import look_of, state_of
from jeuvie.render.board.legend import key_of
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.shapes import Lines, Sprite, Sprites
from jeuvie.render.drawing.theme import Theme, colour_of
from jeuvie.render.writers.svg import path_of

PAST = 240  # Added to the codes of a diagram's older rows: no scene's own go that far.
_SWATCH = 48


def counts_of(board: Board) -> tuple[int, ...]:
    """For the key and the curve: of each state if they have names, or else of all the cells."""
    is_named = board.rule.has_states and board.rule.states <= MAX_NAMED_STATES
    return board.state_counts if is_named else (board.population,)


def _names(rule: Rule) -> list[str]:
    """By look. A code is a look, plus their number times the cell's count or its signs."""
    if rule.spread:
        digits = [*map(str, range(10)), tr("mine")]
        return digits + [f"{digit}, {tr('selected')}" for digit in digits]
    names = {look_of(rule, state): state_of(rule, state).label for state in range(rule.states)}
    return [names.get(look, "") for look in range(MAX_NAMED_STATES if rule.has_states else 2)]


class Palettes:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._numbers: dict[object, int] = {}
        self.all: list[Json] = []

    def number(self, scene: Scene, pace: Pace, own: Sprites, past: Sprites | None = None) -> int:
        rule, overlays = scene.board.rule, scene.overlays
        known = rule, overlays, pace, own, past
        if known not in self._numbers:
            self._numbers[known] = len(self.all)
            older = {PAST + code: each for code, each in past.by_code.items()} if past else {}
            key = key_of(rule, overlays, pace)
            by_code = {**own.by_code, **older}
            self.all.append({
                "sprites": {code: self._json(each, own.side) for code, each in by_code.items()},
                "key": [(label, self._json(look(_SWATCH, 0), _SWATCH)) for label, look in key],
                "names": _names(rule), "isCounted": Overlay.COUNTS in overlays,
            })  # fmt: skip
        return self._numbers[known]

    def _json(self, sprite: Sprite, side: int) -> object:
        """Its side and its ground, then each sign's path, colour, and pen or 0 if it is filled."""

        def css(index: int) -> str:
            return "#" + colour_of(index, self._theme).hex()

        signs = (
            (path_of(s), css(s.colour), s.pen if isinstance(s, Lines) else 0) for s in sprite.signs
        )
        return [side, css(sprite.ground), *signs]

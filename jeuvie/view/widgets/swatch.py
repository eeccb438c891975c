"""One cell of a state, as the board draws it."""

from __future__ import annotations

from jeuvie.model.life.sentences import State
from jeuvie.render.drawing import Cells, Drawing, Sprites
from jeuvie.render.pixels import ppm_of
from jeuvie.render.state_sprites import state_sprite
from jeuvie.render.theme import GRID, Theme


def swatch(state: State, side: int, theme: Theme) -> bytes:
    """A PPM."""
    cell = Cells(0, 0, 1, b"\0", Sprites(side, 1, {0: state_sprite(state, side, 1)}))
    return ppm_of(Drawing(side + 1, side + 1, [cell], theme, GRID))

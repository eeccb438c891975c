"""Colours. Births are blue and deaths orange, which every kind of colour blindness tells apart."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from jeuvie.i18n import Message


class Theme(NamedTuple):
    """The first fields are the palette, in order."""

    dead: str
    alive: str
    grid: str
    background: str
    ink: str
    born: str
    dying: str
    dying_on_alive: str
    accent: str
    marked_dead: str
    marked_alive: str
    panel: str
    muted: str
    border: str


# Index 0 is kept for a GIF's "unchanged"; the lower the others, the shorter their LZW codes.
UNCHANGED, DEAD, ALIVE, GRID, BACKGROUND, INK, BORN = range(7)
DYING, DYING_ON_ALIVE, ACCENT, MARKED_DEAD, MARKED_ALIVE = range(7, 12)
_SOLID = 12

SHADES = 5  # Steps from one colour to another, for smooth text and marks.
_GROUNDS = (BACKGROUND, DEAD, ALIVE, MARKED_DEAD, MARKED_ALIVE)
_PENS = (INK, DEAD, BORN, DYING, DYING_ON_ALIVE, ACCENT)
_PAIRS = [(pen, ground) for ground in _GROUNDS for pen in _PENS]


def _theme(colours: str) -> Theme:
    return Theme(*("#" + colour for colour in colours.split()))


THEMES = {
    "light": _theme(
        "ffffff 1e2a44 d5dbe5 e9edf3 1b2333 0a6cc4 c2410c ffb15c 2160d8 cfe0ff 35589e "
        "f7f8fb 556074 c3cbd9"
    ),
    "dark": _theme(
        "171c26 e8edf6 303949 0e1118 e8edf6 5cb8ff ffb15c b93c06 7aabff 2a4370 b4ccf7 "
        "1f2531 a5b0c3 424d61"
    ),
    "contrast": _theme(
        "000000 ffffff 707070 000000 ffffff 33ccff ffb000 a82800 ffe600 4d4500 fff59e "
        "000000 ffffff ffffff"
    ),
}
THEME_NAMES = {
    "light": Message("Light"),
    "dark": Message("Dark"),
    "contrast": Message("High contrast"),
}


def shades(pen: int, ground: int) -> bytes:
    """The palette indices from `ground` to `pen`."""
    first = _SOLID + _PAIRS.index((pen, ground)) * (SHADES - 1)
    return bytes([ground, *range(first, first + SHADES - 1), pen])


@lru_cache(maxsize=None)
def palette(theme: Theme) -> bytes:
    """Red, green and blue for each of 256 indices."""
    solid = [bytes.fromhex(colour[1:]) for colour in (theme.dead, *theme[: _SOLID - 1])]
    mixed = [
        bytes(g + (p - g) * step // SHADES for p, g in zip(solid[pen], solid[ground]))
        for pen, ground in _PAIRS
        for step in range(1, SHADES)
    ]
    return b"".join(solid + mixed).ljust(768, b"\0")

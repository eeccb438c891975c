"""Colours. Births are blue and deaths orange, which every kind of colour blindness tells apart."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from jeuvie.i18n import Message


class Theme(NamedTuple):
    """The colours of the window and of its pictures. The first fields are the palette, in order."""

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
    muted: str
    panel: str
    border: str


# Index 0 is kept for a GIF's "unchanged"; the lower the others, the shorter their LZW codes.
UNCHANGED, DEAD, ALIVE, GRID, BACKGROUND, INK, BORN = range(7)
DYING, DYING_ON_ALIVE, ACCENT, MARKED_DEAD, MARKED_ALIVE, MUTED = range(7, 13)
_SOLID = 13

SHADES = 5  # Steps from one colour to another, for smooth text and marks.
_GROUNDS = (BACKGROUND, DEAD, ALIVE, MARKED_DEAD, MARKED_ALIVE)
_PENS = (INK, DEAD, BORN, DYING, DYING_ON_ALIVE, ACCENT, MUTED)
_THEMED_PAIRS = [(pen, ground) for ground in _GROUNDS for pen in _PENS]

# States keep their colours in every theme. Those of one preset differ in lightness as well.
_STATE_INKS = {
    "black": ("000000", "white"),
    "white": ("ffffff", "black"),
    "green": ("1d6b3a", "white"),
    "red": ("ff6238", "black"),
    "yellow": ("f7d038", "black"),
    "blue": ("1f5fd6", "white"),
    "sky": ("a5d3f7", "black"),
    "purple": ("8d45c2", "white"),
    "brown": ("7a4a21", "white"),
    "grey": ("b4b7bd", "black"),
}
_INDICES = {name: _SOLID + place for place, name in enumerate(_STATE_INKS)}
# By the colour's name: a cell's ground, and the pen for its sign.
STATE_COLOURS = {
    "blank": (DEAD, INK),
    "ink": (ALIVE, DEAD),
    # Three greys between those two, for the theme PAPER.
    "light tone": (MARKED_DEAD, INK),
    "middle tone": (GRID, INK),
    "dark tone": (MARKED_ALIVE, DEAD),
    **{name: (_INDICES[name], _INDICES[pen]) for name, (_, pen) in _STATE_INKS.items()},
}
_STATE_PAIRS = [(_INDICES[pen], _INDICES[name]) for name, (_, pen) in _STATE_INKS.items()]
_PAIRS = _THEMED_PAIRS + _STATE_PAIRS
_FIRST_SHADE = _SOLID + len(_STATE_INKS)


def _theme(colours: str) -> Theme:
    return Theme(*("#" + colour for colour in colours.split()))


PRINT = "print"  # The name of the theme PAPER.
DOTS_PER_INCH = 300  # Of what is printed.
PAPER = _theme(
    "ffffff 000000 8c8c8c ffffff 000000 000000 000000 ffffff 000000 cccccc 595959 "
    "595959 ffffff 000000"
)
THEMES = {
    "light": _theme(
        "ffffff 1e2a44 d5dbe5 e9edf3 1b2333 0a6cc4 c2410c ffb15c 2160d8 cfe0ff 35589e "
        "556074 f7f8fb c3cbd9"
    ),
    "dark": _theme(
        "171c26 e8edf6 303949 0e1118 e8edf6 5cb8ff ffb15c b93c06 7aabff 2a4370 b4ccf7 "
        "a5b0c3 1f2531 424d61"
    ),
    "contrast": _theme(
        "000000 ffffff 707070 000000 ffffff 33ccff ffb000 a82800 ffe600 4d4500 fff59e "
        "ffffff 000000 ffffff"
    ),
    PRINT: PAPER,
}
# The themes of the window. An export may also be made for print.
THEME_NAMES = {
    "light": Message("Light"),
    "dark": Message("Dark"),
    "contrast": Message("High contrast"),
}


@lru_cache(maxsize=None)
def shades(pen: int, ground: int) -> bytes:
    """A table from how much the pen covers a pixel, 0 to SHADES, to that pixel's colour.

    On a ground that the palette has no shades for, edges are hard.
    """
    if (pen, ground) in _PAIRS:
        first = _FIRST_SHADE + _PAIRS.index((pen, ground)) * (SHADES - 1)
        ramp = [ground, *range(first, first + SHADES - 1)]
    else:
        ramp = [ground] * (SHADES // 2 + 1)
    return bytes(ramp).ljust(256, bytes([pen]))


def colour_of(index: int, theme: Theme) -> bytes:
    """The red, green and blue of one index of the palette."""
    return palette(theme)[3 * index : 3 * index + 3]


@lru_cache(maxsize=None)
def palette(theme: Theme) -> bytes:
    """Red, green and blue for each of 256 indices."""
    solid = [bytes.fromhex(colour[1:]) for colour in (theme.dead, *theme[: _SOLID - 1])]
    solid += [bytes.fromhex(colour) for colour, _ in _STATE_INKS.values()]
    mixed = [
        bytes(g + (p - g) * step // SHADES for p, g in zip(solid[pen], solid[ground]))
        for pen, ground in _PAIRS
        for step in range(1, SHADES)
    ]
    return b"".join(solid + mixed).ljust(768, b"\0")

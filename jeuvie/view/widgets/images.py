"""Icons, thumbnails and rounded boxes, drawn at the size of the text: no files, no emoji font."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

from jeuvie.model.life.bits import to_values
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.sentences import State
from jeuvie.render.drawing.glyphs import fitted
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Shape, Sprite, Sprites, Stroke
from jeuvie.render.drawing.theme import ALIVE, DEAD, GRID, Theme
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.render.writers.png import translucent_png
from jeuvie.render.writers.strokes import traced


def _strokes(text: str) -> list[Stroke]:
    """An icon's strokes, from a text that has commas between them.

    A point is two digits, x then y, on a grid of 0 to 8.
    """
    return [
        tuple((int(x) / 8, int(y) / 8) for x, y in map(list, part.split()))
        for part in text.split(",")
    ]


_ICONS = {
    "pencil": "08 06 60 82 28 08, 51 73",
    "eraser": "28 05 50 83 48 28 88, 23 56",
    "select": "02 00 20, 60 80 82, 86 88 68, 28 08 06",
    "wand": "08 44, 60 64, 42 82",
    "why": "22 21 30 50 61 63 44 45, 48 48",
    "undo": "30 03 36, 03 63 85 86 68",
    "redo": "50 83 56, 83 23 05 06 28",
    "open": "07 01 31 42 82 87 07",
    "save": "40 45, 23 45 63, 06 08 88 86",
    "export": "45 40, 22 40 62, 06 08 88 86",
    "to_start": "11 17, 71 34 77",
    "step_back": "61 24 67",
    "step": "21 64 27",
    "to_end": "71 77, 11 54 17",
    "play": "10 84 18 10, 21 27, 31 37, 42 46, 53 55, 63 65, 11 84 17, 12 84 16, 13 84 15, 14 84",
    "pause": "10 20 28 18 10, 60 70 78 68 60",
    "tick": "04 37 81",
}


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(first: str, second: str, share: float) -> str:
    """`first` with that share of `second`."""
    pairs = zip(_channels(first), _channels(second))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def icon(name: str, side: int, colour: str, gap: int = 0) -> bytes:
    """An icon as a PNG, with `gap` clear pixels on its right."""
    pen = side / 9
    pixels = [_channels(colour) + b"\0"] * (side + gap)
    strokes = fitted(_strokes(_ICONS[name]), side, side, pen)
    rows = [bytearray().join(pixels) for _ in range(side)]
    for row, alphas in zip(rows, traced(strokes, pen, Rect(0, 0, side + gap, side), 255)):
        row[3::4] = alphas
    return translucent_png(list(map(bytes, rows)))


@lru_cache(maxsize=None)
def _corner(radius: int, line: int) -> list[list[float]]:
    """How deep each pixel lies in the box, from 0 outside to `line` + 1 past its outline."""
    offsets = [radius - n - 0.5 for n in range(radius)]
    return [[min(line + 1, max(0, radius + 0.5 - hypot(x, y))) for x in offsets] for y in offsets]


def rounded_box(
    size: tuple[int, int], radius: int, colours: tuple[str, str, str], line: int = 1
) -> bytes:
    """A box as a PPM, coloured (inside, outline, around). It is opaque, which Tk draws faster."""
    width, height = size
    inside, outline, around = colours

    @lru_cache(maxsize=None)  # A corner has few shades.
    def pixel(depth: float) -> bytes:
        edge = mixed(around, outline, min(1, depth))
        return _channels(mixed(edge, inside, max(0, depth - line)))

    rows = []
    for depths in _corner(radius, line):
        corner = list(map(pixel, depths))
        rows.append(b"".join(corner + [corner[-1]] * (width - 2 * radius) + corner[::-1]))
    middle = [rows[-1]] * (height - 2 * radius)
    return b"P6 %d %d 255\n" % size + b"".join(rows + middle + rows[::-1])


@lru_cache(maxsize=None)
def _plain_cells(side: int) -> Sprites:
    return Sprites(side, 0, {0: Sprite(DEAD), 1: Sprite(ALIVE)})


def thumbnail(patch: Patch, side: int, theme: Theme) -> bytes:
    width, height = patch.rect.size
    cell = max(1, min(side // 6, (side - 2) // max(width, height)))
    x, y = (max(1, (side - length * cell) // 2) for length in (width, height))
    cells = Cells(x, y, width, to_values(patch.rows, width), _plain_cells(cell))
    shapes: list[Shape] = [Box(1, 1, side - 2, side - 2, DEAD), cells]
    return ppm_of(Drawing(side, side, shapes, theme, GRID))


def swatch(state: State, side: int, theme: Theme) -> bytes:
    from jeuvie.render.board import legend  # Late: the first screen has no key.

    return ppm_of(Drawing(side + 1, side + 1, legend.swatch(state, 0, 0, side), theme))


def program_icon(theme: Theme) -> bytes:
    """The window's icon, a glider, as a PNG."""
    dead = _channels(theme.accent) + b"\xff"
    alive = b"\xff" * 4
    rows = []
    for cells in ("-X-", "--X", "XXX"):
        line = b"".join((alive if cell == "X" else dead) * 14 + dead * 2 for cell in cells)
        rows += [dead * 9 + line + dead * 7] * 14 + [dead * 64] * 2
    return translucent_png([dead * 64] * 9 + rows + [dead * 64] * 7)

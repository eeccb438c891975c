"""One board as a PNG, or as an SVG, which needs no Pillow."""

from __future__ import annotations

import re
from html import escape
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from jeuvie.errors import JeuvieError
from jeuvie.files import replacing, write_text
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import to_digits
from jeuvie.model.life.board import Board
from jeuvie.render import pillow
from jeuvie.render.clips import Clip
from jeuvie.render.film import Film, Look
from jeuvie.render.picture import Picture
from jeuvie.render.theme import THEMES, Theme, palette
from jeuvie.text import printable

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SVG_CELLS = 500_000
_SVG_CELL = 20


def preview(picture: Picture, theme: Theme, width: int, height: int) -> bytes:
    """As a PPM image no larger than that."""
    scale = max(1, picture.width / width, picture.height / height)
    if not pillow.version():
        step = ceil(scale)
        rows = [row[::step] for row in picture.rows[::step]]
        return Picture(len(rows[0]), rows).ppm(theme)
    size = max(1, int(picture.width / scale)), max(1, int(picture.height / scale))
    return (
        b"P6 %d %d 255\n" % size + _image(picture, theme).convert("RGB").resize(size, 3).tobytes()
    )


def _image(picture: Picture, theme: Theme) -> Image:
    from PIL.Image import frombytes

    image = frombytes("P", (picture.width, picture.height), b"".join(picture.rows))
    image.putpalette(palette(theme))
    return image


def write_png(path: Path, board: Board, look: Look) -> None:
    pillow.require()
    picture = Film([Clip(Run.of(board), 0, 0)], look).picture(0, 0, board)
    with replacing(path) as stream:
        _image(picture, THEMES[look.theme]).save(stream, "PNG")


def write_svg(path: Path, board: Board, title: str, look: Look) -> None:
    if board.population > MAX_SVG_CELLS:
        raise JeuvieError("An SVG holds at most {most:,} live cells.", most=MAX_SVG_CELLS)
    left, top, width, height = board.bounds or board.extent.grown(1)
    cells = "".join(
        f"M{x - left + run.start()} {y - top}h{len(run[0])}v1h-{len(run[0])}z"
        for x, y, bits in board.strips()
        for run in re.finditer("1+", to_digits(bits, 1))
    )
    theme = THEMES[look.theme]
    scale = min(_SVG_CELL, 2000 / max(width, height))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:g}" height="{height * scale:g}">',
        f"<title>{escape(printable(title))}</title>",
        f'<rect width="{width}" height="{height}" fill="{theme.dead}"/>',
        f'<path d="{cells}" fill="{theme.alive}"/>',
    ]
    if look.grid and scale >= 5:
        grid = [f"M{x} 0v{height}" for x in range(width + 1)]
        grid += [f"M0 {y}h{width}" for y in range(height + 1)]
        lines.append(f'<path d="{"".join(grid)}" stroke="{theme.grid}" stroke-width="0.05"/>')
    write_text(path, "\n".join([*lines, "</svg>\n"]))

"""Text as pixels. Needs Pillow."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from jeuvie.render import pillow
from jeuvie.render.picture import Picture
from jeuvie.render.theme import BACKGROUND, INK, SHADES, shades
from jeuvie.text import printable

# Pillow's own font lacks French letters, so the system's come first.
FONTS = (
    "segoeui.ttf",
    "arial.ttf",
    "DejaVuSans.ttf",
    "LiberationSans-Regular.ttf",
    "Helvetica.ttc",
    "NotoSans-Regular.ttf",
)
_LATIN_1 = str.maketrans(
    {"œ": "oe", "Œ": "OE", "’": "'", "…": "...", "“": '"', "”": '"', "–": "-", "—": "-"}
)
_WORD_BREAK = re.compile(r"(?<!«)[ \t](?![?!;:»])")  # French spaces its punctuation.
_INKS = bytes(shades(INK, BACKGROUND)[round(level / 255 * SHADES)] for level in range(256))


@lru_cache(maxsize=16)
def _system_font(size: int) -> ImageFont.FreeTypeFont | None:
    for name in FONTS:
        with suppress(OSError, ImportError):
            return ImageFont.truetype(name, size)
    return None


def line_height(size: int) -> int:
    return size * 7 // 5


def line_mask(text: str, size: int) -> Image.Image:
    """One line, white on black, as wide as its text."""
    text = unicodedata.normalize("NFC", printable(text)).replace("\n", " ")
    font = _system_font(size)
    if font is None:
        return _bitmap_mask(text, size)
    mask = Image.new("L", (text_width(text, size) + size // 8, line_height(size)))
    ImageDraw.Draw(mask).text((0, 0), text, 255, font)
    return mask


def _bitmap_mask(text: str, size: int) -> Image.Image:
    """With no system font: Pillow's small Latin-1 font, enlarged."""
    text = text.translate(_LATIN_1)
    if (10, 1) <= pillow.version() < (10, 4):  # These give no access to it.
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    font = getattr(ImageFont, "load_default_imagefont", ImageFont.load_default)()
    mask = Image.new("L", (6 * len(text) + 2, 13))
    ImageDraw.Draw(mask).text(
        (0, 0), text.encode("latin-1", "replace").decode("latin-1"), 255, font
    )
    return mask.resize((text_width(text, size) + 1, line_height(size)), 2)  # 2: bilinear.


def text_width(text: str, size: int) -> int:
    font: Any = _system_font(size)  # Its methods depend on Pillow's version.
    if font is None:
        return len(text.translate(_LATIN_1)) * size * 3 // 5
    text = printable(text)
    return int(font.getlength(text) if pillow.version() >= (8,) else font.getsize(text)[0]) + 1


def wrapped(text: str, size: int, width: int) -> list[str]:
    """Broken at plain spaces, or inside a word that is wider than the line."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in _WORD_BREAK.split(paragraph):
            if line and text_width(f"{line} {word}", size) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and text_width(line, size) > width:
                cut = next(
                    n for n in range(1, len(line)) if text_width(line[: n + 1], size) > width
                )
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines


def text_picture(lines: list[str], size: int, width: int, height: int) -> Picture:
    """The lines, each centred, from the top of a picture of that size."""
    rows = []
    for line in lines:
        mask = line_mask(line, size)
        pixels = mask.tobytes().translate(_INKS)
        picture = Picture(
            mask.width, [pixels[i : i + mask.width] for i in range(0, len(pixels), mask.width)]
        )
        rows += picture.centred(width, mask.height).rows
    return Picture(width, rows).placed(0, 0, width, height)

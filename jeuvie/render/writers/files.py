"""One drawing, in the format that a file's name asks for."""

from __future__ import annotations

import unicodedata
from pathlib import Path
from typing import Iterable

from jeuvie.errors import excerpt
from jeuvie.files import replacing, write_text, wrong_extension
from jeuvie.i18n import Message
from jeuvie.render.drawing.font import letter_of, system_font
from jeuvie.render.drawing.lettering import one_line
from jeuvie.render.drawing.shapes import Drawing, Text
from jeuvie.render.writers.pdf import write_pdf
from jeuvie.render.writers.png import png_of
from jeuvie.render.writers.svg import svg_of

PICTURES = (".png", ".svg", ".pdf")
_NO_FONT = Message(
    "No font was found on this computer, so the titles, notes and other words were left out."
)
_BACKWARDS = Message(
    "Words in Hebrew or Arabic come out backwards in a PDF or a picture. "
    "Sheets as .docx and slides as .pptx show them the right way round."
)
_RIGHT_TO_LEFT = ("R", "AL")  # Unicode's classes for the letters of such scripts.


def left_out(texts: Iterable[str], in_pixels: bool = True) -> list[Message]:
    """The warnings for what cannot be drawn right of these texts, in pixels or else in a PDF."""
    characters = sorted(set(one_line("".join(texts))))
    if characters and in_pixels and not system_font():
        return [_NO_FONT]
    warnings = []
    lacking = excerpt(" ".join(filter(_is_lacking, characters)))
    if lacking:
        warnings.append(
            Message("No font on this computer can draw {characters}.", characters=lacking)
        )
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in characters):
        warnings.append(_BACKWARDS)
    return warnings


def _is_lacking(character: str) -> bool:
    letter = letter_of(character)
    if letter is None:
        return not character.encode("cp1252", "ignore")
    _, glyph = letter
    return glyph == 0


def words_of(drawing: Drawing) -> list[str]:
    return [shape.text for shape in drawing.shapes if isinstance(shape, Text)]


def write_drawing(path: Path, drawing: Drawing, title: str) -> list[Message]:
    """Write a drawing as PNG, SVG or PDF. Returns the warnings about its words."""
    suffix = path.suffix.lower()
    if suffix not in PICTURES:
        raise wrong_extension(path, PICTURES)
    if suffix == ".svg":
        write_text(path, svg_of(drawing, title))
        return []
    with replacing(path) as stream:
        if suffix == ".pdf":
            write_pdf(stream, [drawing], title)
        else:
            stream.write(png_of(drawing))
    return left_out(words_of(drawing), suffix == ".png")

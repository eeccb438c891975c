"""One drawing, in the format that a file's name asks for."""

from __future__ import annotations

from pathlib import Path

from jeuvie.files import replacing, write_text, wrong_extension
from jeuvie.i18n import Message
from jeuvie.render.drawing.font import system_font
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.pdf import write_pdf
from jeuvie.render.writers.png import png_of
from jeuvie.render.writers.svg import svg_of

PICTURES = (".png", ".svg", ".pdf")
_NO_FONT = Message(
    "No font was found on this computer, so the titles, notes and other words were left out."
)


def left_out(has_words: object) -> list[Message]:
    """The warning that goes with pixels."""
    return [_NO_FONT] if has_words and not system_font() else []


def write_drawing(path: Path, drawing: Drawing, title: str) -> list[Message]:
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
    return left_out(suffix == ".png" and drawing.has_words)

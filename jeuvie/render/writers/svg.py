"""A drawing as SVG, in the few elements that browsers, office suites and converters agree on."""

from __future__ import annotations

from html import escape
from itertools import groupby
from typing import Iterable

from jeuvie.model.lesson.markup import Typeface
from jeuvie.render.drawing.font import Font, system_font
from jeuvie.render.drawing.lettering import one_line
from jeuvie.render.drawing.shapes import (
    CENTRE,
    LEFT,
    RIGHT,
    Box,
    Drawing,
    Lines,
    Shape,
    Text,
    spelled_out,
)
from jeuvie.render.drawing.theme import Theme, colour_of

_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
_MILLIMETRES_PER_INCH = 25.4


def svg_of(drawing: Drawing, title: str) -> str:
    width, height = drawing.width, drawing.height
    size = f'width="{width}" height="{height}"'
    if drawing.dots_per_inch:
        dot = _MILLIMETRES_PER_INCH / drawing.dots_per_inch
        size = f'width="{width * dot:.2f}mm" height="{height * dot:.2f}mm"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {size}>',
        f"<title>{escape(one_line(title))}</title>",
        *elements([Box(0, 0, width, height, drawing.background), *drawing.shapes], drawing.theme),
    ]
    return "\n".join([*lines, "</svg>\n"])


def elements(shapes: Iterable[Shape], theme: Theme) -> list[str]:
    lines = []
    for (_, index), alike in groupby(
        spelled_out(shapes), lambda shape: (type(shape), shape.colour)
    ):
        colour = "#" + colour_of(index, theme).hex()
        boxes = []
        for shape in alike:
            if isinstance(shape, Box):
                boxes.append(path_of(shape))
            elif isinstance(shape, Lines):
                lines.append(_lines(shape, colour))
            else:
                lines.append(_text(shape, colour))
        # In several paths: XML readers refuse an attribute of many megabytes.
        for start in range(0, len(boxes), 2000):
            lines.append(
                f'<path fill="{colour}" stroke="none" d="{"".join(boxes[start : start + 2000])}"/>'
            )
    return lines


def path_of(shape: Box | Lines) -> str:
    if isinstance(shape, Box):
        return f"M{shape.x} {shape.y}h{shape.width}v{shape.height}h-{shape.width}z"
    return "".join(
        "M" + "L".join(f"{shape.x + x:.1f} {shape.y + y:.1f}" for x, y in stroke)
        for stroke in shape.strokes
    )


def _lines(lines: Lines, colour: str) -> str:
    pen = f'stroke-width="{lines.pen:.2f}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path fill="none" stroke="{colour}" {pen} d="{path_of(lines)}"/>'


def _text(text: Text, colour: str) -> str:
    return (
        f'<text x="{text.x}" y="{text.y + text.size}" {_font_attributes(text.face)} '
        f'font-size="{text.size}" text-anchor="{_ANCHORS[text.anchor]}" fill="{colour}" '
        f'stroke="none" xml:space="preserve">{escape(text.text, quote=False)}</text>'
    )


def _font_attributes(face: Typeface) -> str:
    if face is Typeface.CODE:
        return _font_family(system_font(face), "Courier New", "monospace")
    family = _font_family(system_font(), "Arial", "sans-serif")
    return f'{family} font-weight="bold"' if face is Typeface.BOLD else family


def _font_family(measured: Font | None, common: str, generic: str) -> str:
    """The font that the text was measured in, then those that another computer may have."""
    names = [measured.family if measured else common, common, generic]
    return f'font-family="{escape(", ".join(dict.fromkeys(names)))}"'

"""Every output, by name."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from jeuvie.files import wrong_extension
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.pattern_files import WRITERS, writer_for
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.writers.files import PICTURES
from jeuvie.services.exports import animations, data, pictures, sheets
from jeuvie.services.exports.request import (
    Output,
    Request,
    Written,
)

OUTPUTS = {
    "slide": animations.animated(Message("Animated slide (GIF)"), slide=True),
    "gif": animations.animated(Message("Animated picture (GIF)"), slide=False),
    "page": Output(Message("Web page (HTML)"), (".html",), animations.write_page),
    "handout": sheets.printed(Message("The whole lesson, on paper"), sheets.whole_lesson),
    "png": Output(Message("Picture (PNG)"), (".png",), pictures.write_png, pictures.still),
    "svg": Output(Message("Drawing (SVG)"), (".svg",), pictures.write_svg, pictures.svg_still),
    "worksheet": sheets.printed(Message("Worksheet, with its answers"), sheets.worksheets),
    "strip": sheets.printed(Message("Strip of generations"), sheets.strip),
    "lesson": Output(Message("jeuvie file, to hand out"), (".jeuvie",), data.write_lesson),
    "curve": Output(
        Message("Population, as a chart"), PICTURES, pictures.write_curve, pictures.curve
    ),
    "populations": Output(
        Message("Population, for a spreadsheet"), (".csv",), data.write_populations
    ),
    **{
        name: Output(writer.label, (writer.extension,), partial(data.write_pattern, writer))
        for name, writer in WRITERS.items()
    },
}


def write_board(request: Request, path: Path, progress: Progress = None) -> Written:
    """The request's last board, in the format that the file's name asks for."""
    suffix, writer = path.suffix.lower(), writer_for(path)
    if writer:
        return data.write_pattern(writer, request, path, progress)
    if suffix in (".png", ".svg"):
        return OUTPUTS[suffix[1:]].write(request, path, progress)
    if suffix == ".jeuvie":
        lesson_file.save(path, request.name, Lesson.of(request.rest_of_run(progress)))
        return Written([path])
    known = dict.fromkeys(writer.extension for writer in WRITERS.values())
    raise wrong_extension(path, [*known, ".png", ".svg", ".jeuvie"])

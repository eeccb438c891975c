"""What is printed."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

from jeuvie.files import replacing, wrong_extension
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts import sheet
from jeuvie.render.layouts.paper import DOTS_PER_INCH
from jeuvie.render.writers.files import left_out
from jeuvie.render.writers.pdf import write_pdf
from jeuvie.render.writers.png import png_of
from jeuvie.services.exports.request import (
    SHEET_LENGTH,
    Output,
    Preview,
    Request,
    Written,
)

Pages = Callable[[Request, bool, Progress], Iterator[Drawing]]  # The flag: for a PNG.


def strip(request: Request, as_png: bool, progress: Progress) -> Iterator[Drawing]:
    clip = request.clip(request.run.length or request.first + SHEET_LENGTH * (request.every or 1))
    clip = replace(clip, title=clip.title or request.name)
    return sheet.strip(clip, request.appearance.area, as_png, progress)


def worksheets(request: Request, _: bool, progress: Progress) -> Iterator[Drawing]:
    clip, area = (
        request.clip(request.first + SHEET_LENGTH * (request.every or 1)),
        request.appearance.area,
    )
    return sheet.worksheets(clip, area, request.variants, request.instructions, progress)


def whole_lesson(request: Request, _: bool, progress: Progress) -> Iterator[Drawing]:
    from jeuvie.render.layouts.handout import handout

    lesson = request.lesson
    lesson = lesson if request.chapter is None else Lesson((lesson.chapters[request.chapter],))
    return handout(request.title or request.name, lesson, progress)


def _write_pages(pages: Pages, request: Request, path: Path, progress: Progress) -> Written:
    """A PNG holds one page, so the others go beside it."""
    if path.suffix.lower() == ".pdf":
        with replacing(path) as stream:
            write_pdf(stream, pages(request, False, progress), request.title or request.name)
        return Written([path])
    if path.suffix.lower() != ".png":
        raise wrong_extension(path, [".pdf", ".png"])
    paths: list[Path] = []
    with ExitStack() as files:
        for number, page in enumerate(pages(request, True, progress), 1):
            paths.append(path.with_name(f"{path.stem}-{number}.png") if paths else path)
            files.enter_context(replacing(paths[-1])).write(png_of(page, DOTS_PER_INCH))
    return Written(paths, left_out(True))


def printed(label: Message, pages: Pages) -> Output:
    def preview(request: Request, progress: Progress) -> Preview:
        return Preview(next(pages(request, False, progress)), tr("First page"))

    return Output(label, (".pdf", ".png"), partial(_write_pages, pages), preview)

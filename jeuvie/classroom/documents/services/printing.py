"""Pages as a PDF or as PNGs, and the pages of a board: a worksheet or a strip."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path
from typing import Iterable, Iterator

from jeuvie.classroom.documents.render import sheet
from jeuvie.classroom.documents.services.options import BLANK, INSTRUCTIONS, SHEET_LENGTH, VARIANTS
from jeuvie.files import replacing, writing_to
from jeuvie.i18n import tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import DOTS_PER_INCH
from jeuvie.render.writers.files import left_out, words_of
from jeuvie.render.writers.pdf import write_pdf
from jeuvie.render.writers.png import png_of
from jeuvie.services.exports.options import AREA, EVERY, FIRST
from jeuvie.services.exports.request import Preview, Request, Written
from jeuvie.services.overwriting import check_companion, companion_mark, is_ours


def write_grids(request: Request, path: Path, progress: Progress) -> Written:
    pages = _grids(request, trimmed=not _is_pdf(path), progress=progress)
    return write_pages(pages, request.title, path)


def preview_grids(request: Request, progress: Progress) -> Preview:
    return Preview(next(_grids(request, False, progress)), tr("First page"))


def _grids(request: Request, trimmed: bool, progress: Progress) -> Iterator[Drawing]:
    last = request[FIRST] + SHEET_LENGTH * (request[EVERY] or 1)
    area = request[AREA] or "board"
    variants = request[VARIANTS]
    instructions = request[INSTRUCTIONS]
    if request[BLANK] or variants > 1 or instructions:
        return sheet.worksheets(request.clip(last), area, variants, instructions, progress)
    clip = request.clip(request.run.length or last)
    return sheet.strip(replace(clip, title=clip.title or request.name), area, trimmed, progress)


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def write_pages(pages: Iterable[Drawing], title: str, path: Path) -> Written:
    """Write a PDF, or else PNGs."""
    words: set[str] = set()

    def read_pages() -> Iterator[Drawing]:
        for page in pages:
            words.update(words_of(page))
            yield page

    if _is_pdf(path):
        with replacing(path) as stream:
            write_pdf(stream, read_pages(), title)
        return Written([path], left_out(words, in_pixels=False))
    paths = _write_pngs(read_pages(), path)
    return Written(paths, left_out(words))


def _write_pngs(pages: Iterable[Drawing], path: Path) -> list[Path]:
    """A PNG holds one page. The others go beside it, marked so that they are known again."""
    names = (path.with_name(f"{path.stem}-{number}.png") for number in count(2))
    paths: list[Path] = []
    with ExitStack() as files:
        for page in pages:
            target = path
            mark = b""
            if paths:
                target = next(names)
                mark = companion_mark(target)
                check_companion(target, mark)
            png = png_of(page._replace(dots_per_inch=DOTS_PER_INCH), mark)
            files.enter_context(replacing(target)).write(png)
            paths.append(target)
    with writing_to(path):
        for stale in takewhile(lambda name: is_ours(name, companion_mark(name)), names):
            stale.unlink()
    return paths

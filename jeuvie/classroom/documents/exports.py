"""What is printed: a worksheet or a strip of generations, and the lesson on paper."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count, takewhile
from pathlib import Path
from typing import Callable, Iterator

from jeuvie.classroom.documents.render import sheet
from jeuvie.classroom.documents.render.paper import DOTS_PER_INCH
from jeuvie.files import replacing, writing_to
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import TEST
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import PAPER
from jeuvie.render.writers.files import left_out, words_of
from jeuvie.render.writers.pdf import write_pdf
from jeuvie.render.writers.png import png_of
from jeuvie.services.exports.options import AREA, EVERY, FIRST, TITLE
from jeuvie.services.exports.request import (
    Export,
    Frames,
    HandOut,
    Length,
    Preview,
    Request,
    Written,
)
from jeuvie.services.option import Option, number
from jeuvie.services.overwriting import check_companion, companion_mark, is_ours

SHEET_LENGTH = 3  # Generations, of a board that has no run.
Pages = Callable[[Request, bool, Progress], Iterator[Drawing]]  # The flag: for a PNG.

# fmt: off
_BLANK = Option("--worksheet", Message("blank grids to fill in, then the answers"), False,
                row=Message("Grids"))
_VARIANTS = Option("--variants", Message("K different worksheets"), 1,
                   number(1, sheet.MAX_VARIANTS), "K", row=Message("Different sheets"))
_INSTRUCTIONS = Option("--instructions", Message("what the worksheet asks"), "",
                       shown=Message("TEXT"), row=Message("Instructions"), lines=4)
FOR = Option("--for", Message("for whom"), "", as_flags=True, row=Message("Sheets"), choices={
    "pupil": Message("The pupil's sheet: room to answer"),
    "teacher": Message("The teacher's sheet: goals, notes and answers"),
    "handout": Message("The pupil's sheet, then the teacher's")})
READERS = {"pupil": Message("pupil"), "teacher": Message("teacher"),
           "handout": Message("with the answers")}
# fmt: on


def _grids(request: Request, as_png: bool, progress: Progress) -> Iterator[Drawing]:
    last, area = request[FIRST] + SHEET_LENGTH * (request[EVERY] or 1), request[AREA] or "board"
    variants, instructions = request[_VARIANTS], request[_INSTRUCTIONS]
    if request[_BLANK] or variants > 1 or instructions:
        return sheet.worksheets(request.clip(last), area, variants, instructions, progress)
    clip = request.clip(request.run.length or last)
    return sheet.strip(replace(clip, title=clip.title or request.name), area, as_png, progress)


def _lesson(request: Request, _: bool, progress: Progress) -> Iterator[Drawing]:
    from jeuvie.classroom.documents.render.handout import pupils_sheet, teachers_sheet
    from jeuvie.classroom.laboratory.services.findings import planned_chart

    @lru_cache(maxsize=None)  # Both sheets show it.
    def chart(plan: Plan, board: Board, size: tuple[int, int], text: int) -> Drawing:
        return planned_chart(plan, board, PAPER, size, text, progress)

    lesson, title = request.lesson, request.title or tr("Game of Life")
    if request.chapter is not None:
        lesson = replace(lesson, chapters=(lesson.chapters[request.chapter],))
    if request[FOR] != "teacher":
        yield from pupils_sheet(title, lesson, progress, chart)
    if request[FOR] == "teacher" or (request[FOR] != "pupil" and lesson.tasks):
        yield from teachers_sheet(title, lesson, progress, chart)


def _write(pages: Pages, request: Request, path: Path, progress: Progress) -> Written:
    words: set[str] = set()

    def drawn(as_png: bool) -> Iterator[Drawing]:
        for page in pages(request, as_png, progress):
            words.update(words_of(page))
            yield page

    if path.suffix.lower() == ".pdf":
        with replacing(path) as stream:
            write_pdf(stream, drawn(False), request.title)
        return Written([path], left_out(words, in_pixels=False))
    # A PNG holds one page. The others go beside it, marked so that they are known again.
    names = (path.with_name(f"{path.stem}-{number}.png") for number in count(2))
    paths: list[Path] = []
    with ExitStack() as files:
        for page in drawn(True):
            paths.append(next(names) if paths else path)
            if len(paths) > 1:
                check_companion(paths[-1], companion_mark(paths[-1]))
            mark = companion_mark(paths[-1]) if len(paths) > 1 else b""
            png = png_of(page._replace(dots_per_inch=DOTS_PER_INCH), mark)
            files.enter_context(replacing(paths[-1])).write(png)
    with writing_to(path):
        for stale in takewhile(lambda name: is_ours(name, companion_mark(name)), names):
            stale.unlink()
    return Written(paths, left_out(words))


def _first_page(pages: Pages, request: Request, progress: Progress) -> Preview:
    return Preview(next(pages(request, False, progress)), tr("First page"))


WORKSHEET = Export(
    Message("This board on paper: a worksheet or a strip"),
    "sheet",
    {".pdf": "PDF (A4)", ".png": "PNG"},
    Frames.SEVERAL,
    (FIRST, EVERY, _BLANK, _VARIANTS, AREA, TITLE, _INSTRUCTIONS),
    partial(_write, _grids),
    partial(_first_page, _grids),
    length=Length(SHEET_LENGTH, sheet.MAX_GRIDS - 1),
)
ON_PAPER = Export(
    Message("The whole lesson on paper"),
    "sheet --for",
    WORKSHEET.formats,
    Frames.LESSON,
    (FOR, TITLE),
    partial(_write, _lesson),
    partial(_first_page, _lesson),
    hand_outs={
        "pupil": HandOut(3, Message("The pupil's sheet: room to answer"), {"for": "pupil"}),
        "teacher": HandOut(
            4, Message("The teacher's sheet: goals, notes and answers"), {"for": "teacher"}
        ),
    },
    copy_given=lambda request: "" if request[FOR] == "teacher" else TEST,
    name_tag=lambda values: READERS.get(values.get("for", "")),
)

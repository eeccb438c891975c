"""Print: a strip of labelled generations, or worksheets with their answers."""

from __future__ import annotations

import random
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import replacing, wrong_extension
from jeuvie.i18n import tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.board import Board
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import Patch, Rect, cells_of
from jeuvie.model.life.wording import EDGE_MEANINGS, generation_text, rule_text
from jeuvie.render import pillow
from jeuvie.render.clips import Clip
from jeuvie.render.pdf import write_pdf

if TYPE_CHECKING:
    from jeuvie.render.page import Page

MAX_GRIDS, MAX_VARIANTS, MAX_TOTAL_GRIDS = 100, 100, 1000
MAX_SIDE, MAX_WORKSHEET_SIDE = 500, 50
_LARGEST_CELL, _PENCIL_CELL = 120, 42  # In dots: a centimetre; the least that can be filled in.
_GAP, _LABEL_HEIGHT, _NARROWEST = 60, 80, 370
_MOST_COLUMNS = 5


@dataclass(frozen=True)
class SheetPlan:
    clip: Clip
    worksheet: bool = False
    variants: int = 1
    fitted: bool = False


def write_sheet(path: Path, plan: SheetPlan, progress: Progress = None) -> list[Path]:
    """Returns the files written: a PNG holds one page, so the others go beside it."""
    if path.suffix.lower() not in (".pdf", ".png"):
        raise wrong_extension(path, [".pdf", ".png"])
    pillow.require()
    from jeuvie.render.page import DPI, HEIGHT, MARGIN, WIDTH

    if path.suffix.lower() == ".pdf":
        with replacing(path) as stream:
            write_pdf(stream, (p.image.tobytes() for p in pages(plan, progress)), WIDTH, HEIGHT)
        return [path]
    paths: list[Path] = []
    with ExitStack() as files:
        for number, page in enumerate(pages(plan, progress), 1):
            paths.append(path.with_name(f"{path.stem}-{number}.png") if paths else path)
            height = HEIGHT if plan.worksheet else min(HEIGHT, page.y + MARGIN - _GAP)
            stream = files.enter_context(replacing(paths[-1]))
            page.image.crop((0, 0, WIDTH, height)).save(stream, "PNG", dpi=(DPI, DPI))
    return paths


def pages(plan: SheetPlan, progress: Progress = None) -> Iterator[Page]:
    """Every question sheet, then every answer sheet, so that the two piles print apart."""
    clip = plan.clip
    if clip.count > MAX_GRIDS or clip.count * plan.variants > MAX_TOTAL_GRIDS:
        raise JeuvieError(
            "Too many grids: the limit is {most} a sheet, and {total:,} in all.",
            most=MAX_GRIDS,
            total=MAX_TOTAL_GRIDS,
        )
    if not plan.worksheet:
        yield from _laid_out(_headed(clip.title), clip, _area(plan, clip, progress), False, False)
        return
    board = clip.run.board_at(clip.first, progress)
    starts = _variants(board, _area(plan, replace(clip, last=clip.first), None), plan.variants)
    generation = clip.run.generation(clip.first)
    for answers in (False, True):
        for number, start in enumerate(starts, 1):
            if progress:
                progress(number - 1 + answers * len(starts), 2 * len(starts))
            variant = Clip(Run.of(start, 0, generation), 0, clip.last - clip.first, clip.every)
            title = clip.title or tr("Game of Life")
            if plan.variants > 1:
                title = tr("{title}, sheet {number}", title=title, number=number)
            page = _headed(tr("Answers: {title}", title=title) if answers else title)
            area = _area(plan, variant, None)
            if not answers:
                # A crop's edges are not the board's: speaking of those would mislead.
                cropped = start.bounds and start.bounds.overlap(area.grown(1)) == area.grown(1)
                edges = "" if cropped else EDGE_MEANINGS[start.edges]
                page.blank_line(tr("Name:"))
                page.paragraph(f"{rule_text(start.rule)} {edges}")
                page.paragraph(tr("Shade in the live cells of the generations that follow."))
            yield from _laid_out(page, variant, area, True, not answers)


def _area(plan: SheetPlan, clip: Clip, progress: Progress) -> Rect:
    area, most = (
        clip.area(plan.fitted, progress),
        MAX_WORKSHEET_SIDE if plan.worksheet else MAX_SIDE,
    )
    if max(area.width, area.height) > most:
        raise JeuvieError(
            "{width:,} × {height:,} cells would be too small on paper (the limit is {most} a "
            "side): use a smaller board, or fit the area to the pattern.",
            width=area.width,
            height=area.height,
            most=most,
        )
    return area


def _variants(board: Board, area: Rect, count: int) -> list[Board]:
    """The board, then others with as many cells in its place, each with an answer of its own."""
    place = (board.box or area).grown(1).overlap(area) or area
    places = list(cells_of(Patch.solid(place).strips()))
    population = min(max(board.population, 4), len(places) * 3 // 4)
    found, chance = {board.step(): board}, random.Random(population)
    for _ in range(200 * count):
        if len(found) < count:
            other = board.cleared().with_cells(chance.sample(places, population))
            if other.step().population >= min(3, population):
                found.setdefault(other.step(), other)
    if len(found) < count:
        raise JeuvieError("This board is too small to make {count} different sheets.", count=count)
    return list(found.values())


def _headed(title: str) -> Page:
    from jeuvie.render.page import TITLE, Page

    page = Page()
    if title:
        page.paragraph(title, TITLE)
    return page


def _laid_out(page: Page, clip: Clip, area: Rect, worksheet: bool, blank: bool) -> Iterator[Page]:
    from jeuvie.render.page import INNER_WIDTH, MARGIN

    def cell_size(columns: int, rows: int) -> int:
        across = (INNER_WIDTH + _GAP) // columns - _GAP
        down = (page.room + _GAP) // rows - _GAP - _LABEL_HEIGHT
        return min(across // area.width, down // area.height, _LARGEST_CELL)

    # The largest cells that put everything on this page, unless that is too small to use.
    cell = max(cell_size(columns, -(-clip.count // columns)) for columns in range(1, 5))
    cell = max(cell, min(_PENCIL_CELL if blank else 16, cell_size(1, 1)), 1)
    if not worksheet:  # A strip reads from left to right: as many in a row as stay legible.
        cell = min(cell, max(_PENCIL_CELL, cell_size(min(clip.count, _MOST_COLUMNS), 1)))
    pitch = max(area.width * cell, _NARROWEST) + _GAP
    columns, height = max(1, (INNER_WIDTH + _GAP) // pitch), area.height * cell + _LABEL_HEIGHT
    indent = (INNER_WIDTH + _GAP - min(columns, clip.count) * pitch) // 2 * worksheet
    for index, (frame, board) in enumerate(clip.boards()):
        if index % columns == 0:
            if height > page.room and index:
                yield page
                page = _headed("")
            top, page.y = page.y, page.y + height + _GAP
        x = MARGIN + indent + index % columns * pitch
        page.label(generation_text(clip.run.generation(frame)), x, top)
        shown = board.cleared() if blank and index else board
        page.grid(shown.patch(area), x, top + _LABEL_HEIGHT, cell)
    yield page

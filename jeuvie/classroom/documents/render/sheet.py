"""Print: a strip of labelled generations, or worksheets with their answers."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice, product
from math import ceil
from typing import Iterator

from jeuvie.classroom.documents.render import paper
from jeuvie.classroom.documents.render.paper import (
    GAP,
    INNER_WIDTH,
    TEXT,
    TITLE,
    Band,
    Block,
    paragraph,
)
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.variants import variants_of
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.digits import start_of
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import EDGE_MEANINGS, rule_text, time_text
from jeuvie.render.board.diagram import drawn_bounds, with_next_row
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import THICK_LINE, Scene
from jeuvie.render.drawing.shapes import Drawing, Shape, Text
from jeuvie.render.layouts.clips import Clip

MAX_GRIDS = 100
MAX_VARIANTS = 100
MAX_TOTAL_GRIDS = 1000
MAX_STRIP_SIDE = 500
MAX_WORKSHEET_SIDE = 50
_MOST_COLUMNS = 5
# In a printer's dots.
_LARGEST_CELL = 120  # A centimetre.
_PENCIL_CELL = 42  # The smallest that can be filled in.
_SMALLEST_CELL = 16
_LABEL_HEIGHT = 80
_NARROWEST = 370


def strip(clip: Clip, area: Rect | str, trimmed: bool, progress: Progress) -> Iterator[Drawing]:
    """If `trimmed`, the last page ends with its grids."""
    _check_count(clip, 1)
    head = paragraph(clip.title, TITLE)
    shown = _checked(clip.area(area, progress), MAX_STRIP_SIDE)
    grids = _grids(head, clip, shown, is_worksheet=False, is_blank=False, progress=progress)
    return paper.pages(grids, trimmed=trimmed)


def worksheets(
    clip: Clip, area: Rect | str, variants: int, instructions: str, progress: Progress
) -> Iterator[Drawing]:
    """Every question sheet, then every answer sheet, so that the two piles print apart."""
    _check_count(clip, variants)
    board = clip.run.board_at(clip.first, progress)
    length = clip.last - clip.first
    if board.rule.grows_selection and start_of(board) is None:
        raise JeuvieError("A worksheet needs the start of the selection: choose it with the wand.")
    place = board.extent if board.is_one_row else replace(clip, last=clip.first).area(area)
    starts = variants_of(board, _checked(place, MAX_WORKSHEET_SIDE), variants, length, progress)
    name = clip.title or (tr("Propagation") if board.rule.grows_selection else tr("Game of Life"))
    for done, (is_blank, (number, start)) in enumerate(product((True, False), enumerate(starts))):
        if progress:
            progress(done, 2 * variants)
        variant = Clip(Run.of(start, 0, clip.run.generation(clip.first)), 0, length, clip.every)
        shown = _checked(variant.area(area), MAX_WORKSHEET_SIDE)
        title = (
            tr("{title}, sheet {number}", title=name, number=number + 1) if variants > 1 else name
        )
        head = paragraph(title if is_blank else tr("Answers: {title}", title=title), TITLE)
        if is_blank:
            head += _asking(start, shown, instructions.strip())
        grids = _grids(head, variant, shown, is_worksheet=True, is_blank=is_blank, progress=None)
        yield from paper.pages(grids)


def _asking(board: Board, shown: Rect, instructions: str) -> Block:
    edges = str(EDGE_MEANINGS[board.edges])
    usual = tr("Shade in the live cells of the generations that follow.")
    if board.rule.grows_selection:
        edges = ""
        usual = tr("At each step, shade in the cells that are selected.")
    elif board.rule.has_states:
        usual = tr("Draw the sign of each cell in the generations that follow.")
    if board.bounds and board.bounds.overlap(shown.grown(1)) == shown.grown(1):
        edges = ""  # A crop's edges are not the board's: speaking of those would mislead.
    rule = paragraph(f"{rule_text(board.rule)} {edges}")
    return [paper.blank_line(tr("Name:")), paper.SPACE, *rule, *paragraph(instructions or usual)]


def _check_count(clip: Clip, variants: int) -> None:
    if clip.count > MAX_GRIDS or clip.count * variants > MAX_TOTAL_GRIDS:
        raise JeuvieError(
            "Too many grids: the limit is {most} a sheet, and {total:,} in all.",
            most=MAX_GRIDS,
            total=MAX_TOTAL_GRIDS,
        )


def _checked(area: Rect, most: int) -> Rect:
    if max(area.width, area.height) > most:
        raise JeuvieError(
            "{width:,} × {height:,} cells would be too small on paper (the limit is {most} a "
            "side): use a smaller board, or fit the area to the pattern.",
            width=area.width,
            height=area.height,
            most=most,
        )
    return area


def _labelled(clip: Clip, is_blank: bool, progress: Progress) -> Iterator[tuple[str, Board]]:
    """A selection is shaded over the digits, so its blank grids keep them."""
    start = clip.run.start
    blank = start if start.rule.has_digits else start.cleared()
    for frame, board in clip.boards(progress):
        label = time_text(board.rule, clip.run.generation(frame))
        yield label, blank if is_blank and frame > clip.first else board


def _diagram(clip: Clip, is_blank: bool, progress: Progress) -> Iterator[tuple[str, Board]]:
    """The generations of a single row make one grid."""
    row = clip.run.board_at(clip.first if is_blank else clip.last, progress)
    for _ in range(clip.last - clip.first if is_blank else 0):
        row = with_next_row(row)
    yield "", row


def _grids(
    head: Block, clip: Clip, area: Rect, is_worksheet: bool, is_blank: bool, progress: Progress
) -> Iterator[Block]:
    """The head, then each row of grids."""
    is_diagram = area.y < 0 and clip.run.start.is_one_row
    grids = (_diagram if is_diagram else _labelled)(clip, is_blank, progress)
    count = 1 if is_diagram else clip.count
    # Long instructions send the grids to the next page.
    room = max(paper.INNER_HEIGHT - paper.height_of(head), INNER_WIDTH // 2)

    def cell_size(columns: int, rows: int) -> int:
        across = (INNER_WIDTH + GAP) // columns - GAP
        down = room // rows - GAP - _LABEL_HEIGHT
        return min(across // area.width, down // area.height, _LARGEST_CELL)

    # The largest cells that put everything on this page, unless that is too small to use.
    cell = max(cell_size(columns, ceil(count / columns)) for columns in range(1, 5))
    cell = max(cell, min(_PENCIL_CELL if is_blank else _SMALLEST_CELL, cell_size(1, 1)), 1)
    if not is_worksheet:  # A strip reads from left to right: as many in a row as stay legible.
        cell = min(cell, max(_PENCIL_CELL, cell_size(min(count, _MOST_COLUMNS), 1)))
    pitch = max(area.width * cell, _NARROWEST) + GAP
    columns = max(1, min(count, (INNER_WIDTH + GAP) // pitch))
    indent = (INNER_WIDTH + GAP - columns * pitch) // 2 if is_worksheet else 0
    yield head
    while row := list(islice(grids, columns)):
        shapes: list[Shape] = []
        for column, (label, board) in enumerate(row):
            framing = Framing(area.overlap(drawn_bounds(board) or area) or area, cell)
            x = indent + column * pitch
            size = (side + THICK_LINE for side in framing.size)
            scene = Scene(board, printed=True)
            shapes.append(Text(x, 0, label, TEXT))
            shapes += paper.outlined_board(scene, framing, Rect(x, _LABEL_HEIGHT, *size))
        yield [Band(area.height * cell + _LABEL_HEIGHT, shapes), paper.SPACE]

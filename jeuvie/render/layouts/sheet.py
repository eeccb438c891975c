"""Print: a strip of labelled generations, or worksheets with their answers."""

from __future__ import annotations

from dataclasses import replace
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.variants import variants_of
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import EDGE_MEANINGS, generation_text, rule_text
from jeuvie.render.board import placement
from jeuvie.render.board.diagram import with_next_row
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.shapes import Box, Drawing, Text
from jeuvie.render.drawing.theme import GRID
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.paper import INNER_WIDTH, MARGIN, TEXT, TITLE, Paper

MAX_GRIDS, MAX_VARIANTS, MAX_TOTAL_GRIDS = 100, 100, 1000
MAX_STRIP_SIDE, MAX_WORKSHEET_SIDE = 500, 50
_LARGEST_CELL, _PENCIL_CELL = 120, 42  # In dots: a centimetre; the least that can be filled in.
_GAP, _LABEL_HEIGHT, _NARROWEST, _BORDER = 60, 80, 370, 3
_MOST_COLUMNS = 5


def strip(clip: Clip, area: Rect | str, trimmed: bool, progress: Progress) -> Iterator[Drawing]:
    """If `trimmed`, the last page ends with its grids."""
    _check_count(clip, 1)
    paper = Paper()
    paper.paragraph(clip.title, TITLE)
    shown = _checked(clip.area(area, progress), MAX_STRIP_SIDE)
    yield from _grids(paper, clip, shown, False, False, progress)
    paper.end_page(trimmed)
    yield from paper.finished()


def worksheets(
    clip: Clip, area: Rect | str, variants: int, instructions: str, progress: Progress
) -> Iterator[Drawing]:
    """Every question sheet, then every answer sheet, so that the two piles print apart."""
    _check_count(clip, variants)
    board, length = clip.run.board_at(clip.first, progress), clip.last - clip.first
    place = board.extent if board.is_one_row else replace(clip, last=clip.first).area(area)
    place = _checked(place, MAX_WORKSHEET_SIDE)
    starts = variants_of(board, place, variants, length, progress)
    paper, generation = Paper(), clip.run.generation(clip.first)
    for answers in (False, True):
        for number, start in enumerate(starts, 1):
            if progress:
                progress(number - 1 + (len(starts) if answers else 0), 2 * len(starts))
            variant = Clip(Run.of(start, 0, generation), 0, length, clip.every)
            shown = _checked(variant.area(area), MAX_WORKSHEET_SIDE)
            title = clip.title or tr("Game of Life")
            if variants > 1:
                title = tr("{title}, sheet {number}", title=title, number=number)
            paper.paragraph(tr("Answers: {title}", title=title) if answers else title, TITLE)
            if not answers:
                # A crop's edges are not the board's: speaking of those would mislead.
                cropped = start.bounds and start.bounds.overlap(shown.grown(1)) == shown.grown(1)
                edges = "" if cropped else EDGE_MEANINGS[start.edges]
                paper.blank_line(tr("Name:"))
                paper.paragraph(f"{rule_text(start.rule)} {edges}")
                usual = tr("Shade in the live cells of the generations that follow.")
                if start.rule.has_states:
                    usual = tr("Draw the sign of each cell in the generations that follow.")
                paper.paragraph(instructions.strip() or usual)
            yield from _grids(paper, variant, shown, True, not answers, None)
            paper.end_page()
            yield from paper.finished()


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


def print_board(paper: Paper, scene: Scene, framing: Framing, x: int, y: int) -> None:
    """With a border, which a board too fine for a grid needs."""
    width, height = (side + scene.line(framing.cell) for side in framing.size)
    paper.add([Box(*Rect(x, y, width, height).grown(_BORDER), GRID)])
    paper.add(placement.centred(scene, framing, Rect(x, y, width, height), TEXT))


def _grids(
    paper: Paper, clip: Clip, area: Rect, worksheet: bool, blank: bool, progress: Progress
) -> Iterator[Drawing]:
    room = max(paper.room, INNER_WIDTH // 2)  # Long instructions send the grids to the next page.
    if area.y < 0 and clip.run.start.is_one_row:
        _diagram(paper, clip, area, room, blank, progress)
        return

    def cell_size(columns: int, rows: int) -> int:
        across = (INNER_WIDTH + _GAP) // columns - _GAP
        down = (room + _GAP) // rows - _GAP - _LABEL_HEIGHT
        return min(across // area.width, down // area.height, _LARGEST_CELL)

    # The largest cells that put everything on this page, unless that is too small to use.
    cell = max(cell_size(columns, -(-clip.count // columns)) for columns in range(1, 5))
    cell = max(cell, min(_PENCIL_CELL if blank else 16, cell_size(1, 1)), 1)
    if not worksheet:  # A strip reads from left to right: as many in a row as stay legible.
        cell = min(cell, max(_PENCIL_CELL, cell_size(min(clip.count, _MOST_COLUMNS), 1)))
    pitch = max(area.width * cell, _NARROWEST) + _GAP
    columns = max(1, (INNER_WIDTH + _GAP) // pitch)
    indent = (INNER_WIDTH + _GAP - min(columns, clip.count) * pitch) // 2 if worksheet else 0
    for index, (frame, board) in enumerate(clip.boards(progress)):
        if index % columns == 0:
            top = paper.reserve(area.height * cell + _LABEL_HEIGHT)
            paper.y += _GAP
            yield from paper.finished()
        x = MARGIN + indent + index % columns * pitch
        paper.add([Text(x, top, generation_text(clip.run.generation(frame)), TEXT)])
        scene = Scene(board.cleared() if blank and index else board, printed=True)
        framing = Framing(area.overlap(board.bounds or area) or area, cell)
        print_board(paper, scene, framing, x, top + _LABEL_HEIGHT)


def _diagram(
    paper: Paper, clip: Clip, area: Rect, room: int, blank: bool, progress: Progress
) -> None:
    """The generations of a single row make one grid."""
    row = clip.run.board_at(clip.first if blank else clip.last, progress)
    for _ in range(clip.last - clip.first if blank else 0):
        row = with_next_row(row)
    framing = Framing(
        area, max(1, min(INNER_WIDTH // area.width, (room - _GAP) // area.height, _LARGEST_CELL))
    )
    top = paper.reserve(framing.size[1] + _GAP)
    print_board(paper, Scene(row, printed=True), framing, MARGIN, top)

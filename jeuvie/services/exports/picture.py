"""One board as a picture."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE
from jeuvie.render.drawing.theme import PRINT
from jeuvie.render.layouts.animation import Animation
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.layout import Appearance
from jeuvie.render.writers.files import write_drawing
from jeuvie.services.exports.options import (
    AREA,
    CAPTIONS,
    CELL,
    OVERLAYS,
    PICTURED,
    THEME,
    TITLE,
    WIDTH,
)
from jeuvie.services.exports.request import Export, Frames, Preview, Request, Written

MAX_VECTOR_CELLS = 500_000
_SVG_CELL = 20
_SVG_SIDE = 2000
_SCREEN_DOTS_PER_INCH = 96
_PLAIN = Appearance("board", overlays=frozenset(), captions=frozenset())


def _appearance(request: Request) -> Appearance:
    captions = frozenset(["title"] if request[TITLE] else [])
    # On paper, states lose the colours by which they are known.
    if request[THEME] == PRINT and request.run.start.rule.has_named_states:
        captions |= {"key"}
    if Overlay.FATES.value in (request[OVERLAYS] or ()):
        captions |= {"key"}
    return request.appearance(replace(_PLAIN, captions=captions))


def still(request: Request, progress: Progress, flush: bool = False) -> Preview:
    """The picture of the frame that is asked for. `flush` leaves nothing around the cells."""
    whole = request.having(first=request.frame).clip(request.frame)
    board = whole.run.board_at(whole.first, progress)
    if whole.first <= whole.run.length:
        run = whole.run.since(whole.first, board)
    else:
        run = Run.of(board, 0, whole.run.generation(whole.first))
    clip = replace(
        whole,
        run=run,
        first=0,
        last=0,
        title=whole.title or request.name,
        staging=whole.staging._replace(pace=Pace.GENERATION),
    )
    figure = Figure([clip], _appearance(request), progress, flush)
    size = tr("{width:,} × {height:,} pixels", width=figure.width, height=figure.height)
    animation = Animation(figure)
    return Preview(next(animation.drawings(animation.shots[:1])), size)


def _write(request: Request, path: Path, progress: Progress) -> Written:
    suffix = path.suffix.lower()
    board = request.run.board_at(request.frame, progress)
    if suffix != ".png" and board.population > MAX_VECTOR_CELLS:
        raise JeuvieError(
            "An SVG or a PDF holds at most {most:,} live cells.", most=MAX_VECTOR_CELLS
        )
    flush = False
    if suffix == ".svg" and request[THEME] != PRINT:
        area = board.bounds or board.extent.grown(1)
        side = max(area.width, area.height)
        # Asked for nothing, it is the cells alone: a document will scale and frame them.
        flush = replace(_appearance(request), theme=_PLAIN.theme) == _PLAIN and side <= MAX_SIDE
        if flush:
            request = request.having(cell=max(1, min(_SVG_CELL, _SVG_SIDE // side)))
    drawing = still(request, progress, flush).drawing
    if suffix == ".pdf" and not drawing.dots_per_inch:  # The page is cut to the picture.
        drawing = drawing._replace(dots_per_inch=_SCREEN_DOTS_PER_INCH)
    return Written([path], write_drawing(path, drawing, request.title))


PICTURE = Export(
    Message("A picture"),
    "run",
    {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"},
    Frames.ONE,
    (*PICTURED, CELL, WIDTH),
    _write,
    still,
    folded=(AREA, TITLE, CAPTIONS, CELL, WIDTH),
)

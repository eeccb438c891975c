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
from jeuvie.render.layouts.animation import Animation
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.layout import Appearance
from jeuvie.render.writers.files import write_drawing
from jeuvie.services.exports.options import CELL, OVERLAYS, PICTURED, TITLE, WIDTH
from jeuvie.services.exports.request import Export, Frames, Preview, Request, Written

MAX_SVG_CELLS = 500_000
_SVG_CELL, _SVG_SIDE = 20, 2000
_PLAIN = Appearance("board", overlays=frozenset(), captions=frozenset())


def _appearance(request: Request) -> Appearance:
    captions = frozenset(["title"] if request[TITLE] else [])
    if Overlay.FATES.value in (request[OVERLAYS] or ()):
        captions |= {"key"}
    return request.appearance(replace(_PLAIN, captions=captions))


def still(request: Request, progress: Progress, flush: bool = False) -> Preview:
    whole = request.having(first=request.frame).clip(request.frame)
    board = whole.run.board_at(whole.first, progress)
    run = whole.run.since(whole.first, board) if whole.first <= whole.run.length else None
    run = run or Run.of(board, 0, whole.run.generation(whole.first))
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
    flush = False
    if path.suffix.lower() == ".svg":
        board = request.run.board_at(request.frame, progress)
        if board.population > MAX_SVG_CELLS:
            raise JeuvieError("An SVG holds at most {most:,} live cells.", most=MAX_SVG_CELLS)
        side = max((board.bounds or board.extent.grown(1))[2:])
        # Asked for nothing, it is the cells alone: a document will scale and frame them.
        flush = replace(_appearance(request), theme=_PLAIN.theme) == _PLAIN and side <= MAX_SIDE
        if flush:
            request = request.having(cell=max(1, min(_SVG_CELL, _SVG_SIDE // side)))
    drawing = still(request, progress, flush).drawing
    return Written([path], write_drawing(path, drawing, request.title))


PICTURE = Export(
    Message("A picture"),
    "run",
    {".png": "PNG", ".svg": "SVG"},
    Frames.ONE,
    (*PICTURED, CELL, WIDTH),
    _write,
    still,
)

"""One board as a picture, and the chart of a run."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, replacing, write_text
from jeuvie.i18n import tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import DEAD, THEMES
from jeuvie.render.layouts.animation import Animation
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.layout import Shot
from jeuvie.render.writers.files import left_out, write_drawing
from jeuvie.render.writers.png import png_of
from jeuvie.render.writers.svg import svg_of
from jeuvie.services.exports.request import (
    PLAIN,
    UNPLAYED_LENGTH,
    Preview,
    Request,
    Written,
)

MAX_SVG_CELLS = 500_000
_SVG_CELL, _SVG_SIDE = 20, 2000
_CURVE_POINTS = 1000


def still(request: Request, progress: Progress, flush: bool = False) -> Preview:
    whole = replace(request, first=request.frame, every=1).clip(request.frame)
    board = whole.run.board_at(whole.first, progress)
    run = whole.run.since(whole.first, board) if whole.first <= whole.run.length else None
    run = run or Run.of(board, 0, whole.run.generation(whole.first))
    clip = replace(whole, run=run, first=0, last=0, title=whole.title or request.name)
    figure = Figure([clip], request.appearance, progress, flush)
    shot: Shot = Animation(figure).shots[0]
    size = tr("{width:,} × {height:,} pixels", width=figure.width, height=figure.height)
    return Preview(figure.drawing(shot, board), size)


def write_png(request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".png")
    drawing = still(request, progress).drawing
    with replacing(path) as stream:
        stream.write(png_of(drawing))
    return Written([path], left_out(drawing.has_words))


def svg_still(request: Request, progress: Progress) -> Preview:
    board, wanted = request.run.board_at(request.frame, progress), request.appearance
    if board.population > MAX_SVG_CELLS:
        raise JeuvieError("An SVG holds at most {most:,} live cells.", most=MAX_SVG_CELLS)
    side = max((board.bounds or board.extent.grown(1))[2:])
    if replace(wanted, theme=PLAIN.theme) != PLAIN or side > MAX_SIDE:
        return still(request, progress)
    # Asked for nothing, it is the cells alone: a document will scale and frame them.
    wanted = replace(wanted, cell=max(1, min(_SVG_CELL, _SVG_SIDE // side)))
    return still(replace(request, appearance=wanted), progress, flush=True)


def write_svg(request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".svg")
    write_text(path, svg_of(svg_still(request, progress).drawing, request.title or request.name))
    return Written([path])


def curve(request: Request, progress: Progress) -> Preview:
    run, length = request.run, request.run.length or UNPLAYED_LENGTH
    clip, points = Clip(run, 0, length, length // _CURVE_POINTS + 1), []
    rule = run.start.rule
    state = rule.counted_state  # Under a rule with states, the one that spreads.
    for frame, board in clip.boards(progress):
        count = board.state_counts[state] if board.rule == rule else board.population
        points.append((run.generation(frame), count))
    title = request.title or (state_of(rule, state).label if rule.has_states else tr("Live cells"))
    chart = Chart(tr("Generation"), title, (points[0][0], points[-1][0]), points, is_curve=True)
    shapes = Plot(chart, Rect(30, 24, 1140, 740), 24).shapes()
    return Preview(Drawing(1200, 750, shapes, THEMES[request.appearance.theme], DEAD), "")


def write_curve(request: Request, path: Path, progress: Progress) -> Written:
    return Written([path], write_drawing(path, curve(request, progress).drawing, request.name))

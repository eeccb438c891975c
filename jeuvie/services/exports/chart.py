"""The population of a run: as a chart, or as a table for a spreadsheet."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.states import state_of
from jeuvie.model.life.wording import counted_cells
from jeuvie.render.drawing.lettering import stacked, wrapped
from jeuvie.render.drawing.shapes import CENTRE, Drawing
from jeuvie.render.drawing.theme import DEAD, THEMES
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.writers.files import write_drawing
from jeuvie.services.exports.options import THEME, TITLE
from jeuvie.services.exports.request import (
    UNPLAYED_LENGTH,
    Export,
    Frames,
    Preview,
    Request,
    Written,
)

MAX_CSV_ROWS = 1_000_000  # About what a spreadsheet holds.
_POINTS = 1000


def _counted_name(rule: Rule) -> str:
    """What the curve counts. Under a rule with states, it is the one that spreads."""
    if rule.grows_selection:
        return tr("selected")
    return state_of(rule, rule.counted_state).label if rule.has_states else tr("Live cells")


def _count(board: Board, first_rule: Rule) -> int:
    if board.rule.grows_selection or board.rule != first_rule:
        return counted_cells(board)
    return board.state_counts[first_rule.counted_state]


def _chart(request: Request, progress: Progress) -> Preview:
    run = request.run
    rule = run.start.rule
    length = run.length or UNPLAYED_LENGTH
    clip = Clip(run, 0, length, every=length // _POINTS + 1)
    points = [(run.generation(at), _count(board, rule)) for at, board in clip.boards(progress)]
    span = points[0][0], points[-1][0]
    chart = Chart(tr("Generation"), _counted_name(rule), span, points, is_curve=True)
    title = request.title or tr("Population, under the rule {rule}", rule=rule.name)
    size = next((size for size in (32, 24) if len(wrapped(title, size, 1140)) == 1), 16)
    shapes = Plot(chart, Rect(30, 70, 1140, 694), 24).shapes()
    shapes += stacked(wrapped(title, size, 1140), 600, 14, size, anchor=CENTRE)
    return Preview(Drawing(1200, 750, shapes, THEMES[request[THEME]], DEAD), "")


def _rows(run: Run, progress: Progress) -> Iterator[tuple[object, ...]]:
    """One for each generation: after its edits, if it has any."""
    rule = run.start.rule
    states = range(rule.states if rule.has_named_states else 0)
    yield (tr("Generation"), tr("Population"), *(state_of(rule, n).label for n in states))
    for frame, board in Clip(run, 0, run.length).boards():
        if progress:
            progress(frame, run.length)
        if frame + 1 not in run.boards:
            counts = board.state_counts if states and board.rule.states == len(states) else ()
            yield (run.generation(frame), counted_cells(board), *counts)


def _write(request: Request, path: Path, progress: Progress) -> Written:
    if path.suffix.lower() != ".csv":
        return Written([path], write_drawing(path, _chart(request, progress).drawing, request.name))
    if request.run.length > MAX_CSV_ROWS:
        raise JeuvieError("A spreadsheet holds at most {most:,} rows.", most=MAX_CSV_ROWS)
    write_csv(path, _rows(request.run, progress))
    return Written([path])


CHART = Export(
    Message("A chart of the population"),
    "",
    {".png": "PNG", ".svg": "SVG", ".pdf": "PDF", ".csv": Message("Its data, for a spreadsheet")},
    Frames.RUN,
    (TITLE, THEME),
    _write,
    _chart,
)

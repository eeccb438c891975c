"""The population of a run: as a chart, or as a table for a spreadsheet."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.digits import selection
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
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


def _chart(request: Request, progress: Progress) -> Preview:
    run, length = request.run, request.run.length or UNPLAYED_LENGTH
    clip, points, rule = Clip(run, 0, length, length // _POINTS + 1), [], run.start.rule
    state = rule.counted_state  # Under a rule with states, the one that spreads.
    for frame, board in clip.boards(progress):
        count = board.state_counts[state] if board.rule == rule else board.population
        count = selection(board).population if board.rule.has_selection else count
        points.append((run.generation(frame), count))
    counted = state_of(rule, state).label if rule.has_states else tr("Live cells")
    counted = tr("selected") if rule.has_selection else counted
    chart = Chart(tr("Generation"), counted, (points[0][0], points[-1][0]), points, is_curve=True)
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

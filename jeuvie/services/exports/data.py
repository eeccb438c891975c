"""Files for other programs, and for jeuvie itself."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import write_text
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.pattern_files import Writer
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.layouts.clips import Clip
from jeuvie.services.exports.request import (
    Request,
    Written,
)

MAX_CSV_ROWS = 1_000_000  # About what a spreadsheet holds.


def write_pattern(writer: Writer, request: Request, path: Path, progress: Progress) -> Written:
    run = request.rest_of_run(progress)
    write_text(path, writer.write(run))
    return Written([path], writer.losses(run.start))


def write_lesson(request: Request, path: Path, _: Progress) -> Written:
    lesson_file.save(path, request.name or path.stem, request.lesson)
    return Written([path])


def write_populations(request: Request, path: Path, progress: Progress) -> Written:
    """One row per generation: after its edits, if it has any."""
    run = request.run
    if run.length > MAX_CSV_ROWS:
        raise JeuvieError("A spreadsheet holds at most {most:,} rows.", most=MAX_CSV_ROWS)

    rule = run.start.rule
    states = range(rule.states if rule.has_states else 0)

    def rows() -> Iterator[tuple[object, ...]]:
        yield (tr("Generation"), tr("Population"), *(state_of(rule, n).label for n in states))
        for frame, board in Clip(run, 0, run.length).boards():
            if progress:
                progress(frame, run.length)
            if frame + 1 not in run.boards:
                counts = board.state_counts if states and board.rule.states == len(states) else ()
                yield (run.generation(frame), board.population, *counts)

    write_csv(path, rows())
    return Written([path])

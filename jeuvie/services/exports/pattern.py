"""One board as a file for another program."""

from __future__ import annotations

from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.files import write_text, wrong_extension
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.pattern_files import WRITERS, writer_for
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.bounded import stacked
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE
from jeuvie.render.layouts.clips import Clip
from jeuvie.services.exports.picture import PICTURE
from jeuvie.services.exports.request import Export, Frames, Request, Written
from jeuvie.services.option import Option

FORMAT: Option[str | None] = Option(
    "--format", Message("the format, whatever the extension"), None, choices=WRITERS
)
DIAGRAM = Option("--diagram", Message("a one-row board's generations, one under the other"), False)


def board_run(request: Request, progress: Progress = None) -> Run:
    """The run from the frame that is asked for, or the diagram up to it as one board."""
    if not request[DIAGRAM]:
        return request.rest_of_run(progress)
    run = request.run
    last = request.frame
    shapes = {(board.bounds, board.rule.states) for at, board in run.boards.items() if at <= last}
    if len(shapes) > 1 or not run.start.is_one_row or last >= MAX_SIDE:
        raise JeuvieError(
            "A diagram is of a board of one row, over at most {most:,} generations.",
            most=MAX_SIDE - 1,
        )
    rows = {run.generation(at): row for at, row in Clip(run, 0, last).boards(progress)}
    return Run.of(stacked(list(rows.values())))


def write_board(request: Request, path: Path, progress: Progress = None) -> Written:
    """Write a board in the format that is asked for, or else that the file's name asks for."""
    chosen = request[FORMAT]
    suffix = path.suffix.lower()
    writer = WRITERS[chosen] if chosen else writer_for(path)
    if writer is None and suffix in PICTURE.formats:
        return PICTURE.write(request, path, progress)
    if writer is None and suffix != ".jeuvie":
        known = dict.fromkeys(writer.extension for writer in WRITERS.values())
        raise wrong_extension(path, [*known, *PICTURE.formats, ".jeuvie"])
    run = board_run(request, progress)
    if writer is None:
        write_text(path, lesson_file.write(request.name, Lesson.of(run)))
        return Written([path])
    write_text(path, writer.write(run))
    return Written([path], writer.losses(run.start))


PATTERN = Export(
    Message("A pattern file"),
    "run",
    {"GEN_INIT.txt" if name == "virus" else w.extension: w.label for name, w in WRITERS.items()},
    Frames.ONE,
    (FORMAT,),
    write_board,
)

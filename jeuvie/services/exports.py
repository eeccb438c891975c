"""Writing what is shown to a file. The window and the command line share these."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, write_text, wrong_extension
from jeuvie.formats import lesson_file
from jeuvie.formats.pattern import WRITERS, Writer, writer_for
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.kernel import Progress
from jeuvie.render.clips import Clip
from jeuvie.render.film import Look
from jeuvie.render.stills import write_png, write_svg

MAX_CSV_ROWS = 1_000_000  # About what a spreadsheet holds.
UNPLAYED_LENGTH = 60  # Generations shown of a board that has no run.


def write_board(path: Path, run: Run, name: str, writer: Writer | None = None) -> list[Message]:
    """The run's first board, in the format that the name asks for. Returns what that loses."""
    suffix, writer = path.suffix.lower(), writer or writer_for(path)
    if writer:
        write_text(path, writer.write(run))
        return writer.losses(run.start)
    if suffix == ".png":
        write_png(path, run.start, Look(captions=frozenset()))
    elif suffix == ".svg":
        write_svg(path, run.start, name, Look())
    elif suffix == ".jeuvie":
        write_lesson(path, name, Lesson.of(run))
    else:
        known = dict.fromkeys(writer.extension for writer in WRITERS.values())
        raise wrong_extension(path, [*known, ".png", ".svg", ".jeuvie"])
    return []


def write_lesson(path: Path, name: str, lesson: Lesson) -> None:
    check_extension(path, ".jeuvie", ".json")
    write_text(path, lesson_file.write(name, lesson))


def lesson_clips(lesson: Lesson, every: int = 1, title: str = "") -> list[Clip]:
    return [
        Clip(c.run, 0, c.run.length, every, title or c.title, c.staging) for c in lesson.chapters
    ]


def write_populations(path: Path, run: Run, progress: Progress = None) -> None:
    """One row per generation: after its edits, if it has any."""
    if run.length > MAX_CSV_ROWS:
        raise JeuvieError("A spreadsheet holds at most {most:,} rows.", most=MAX_CSV_ROWS)

    def rows() -> Iterator[tuple[object, object]]:
        yield tr("Generation"), tr("Population")
        for frame, board in Clip(run, 0, run.length).boards():
            if progress:
                progress(frame, run.length)
            if frame + 1 not in run.boards:
                yield run.generation(frame), board.population

    write_csv(path, rows())

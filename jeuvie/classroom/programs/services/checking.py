"""Check a class: every pupil's code in a child process of its own, a few at a time."""

from __future__ import annotations

import os
import threading
import zlib
from collections import Counter
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Sequence

from jeuvie.classroom.marks.services.class_files import HandedFile, TooMuch
from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.classroom.programs.checker.process import source
from jeuvie.classroom.programs.checker.report import CodeFile, Order, Report
from jeuvie.classroom.programs.checker.runner import examine, order_from_solution
from jeuvie.classroom.programs.services.pupils import (
    Class,
    PupilFolder,
    is_data,
    one_pupil,
    read_class,
)
from jeuvie.errors import JeuvieError
from jeuvie.files import cause, read_bytes
from jeuvie.i18n import Message
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import Rule
from jeuvie.text import digest

MAX_FILES = 200
_MOST_AT_ONCE = 4


class Checked(NamedTuple):
    """A class's reports, and what was left unchecked."""

    reports: list[Report]
    skipped: list[str]
    refused: Sequence[TooMuch] = ()  # Paths that are no pupil's, and were not looked into.


def _usable(pupil: PupilFolder) -> tuple[list[CodeFile], list[str]]:
    """The files to copy, code first, and the names of the others."""
    files = [file for file in pupil.files if file.parts[-1]]
    code = [file for file in files if source.is_code(file.parts[-1])]
    data = [file for file in files if is_data(file.parts[-1])]
    kept = {f.parts: f for f in [file for file in code + data if not file.problem][:MAX_FILES]}
    skipped = [
        "/".join(file.parts) + (f" ({file.problem})" if file.problem else "")
        for file in files
        if file.parts not in kept
    ]
    return [CodeFile(file.parts, file.data, file.modified) for file in kept.values()], skipped


def check_pupil(pupil: PupilFolder, order: Order, progress: Progress = None) -> Report:
    files, skipped = _usable(pupil)
    problem = next((file.problem for file in pupil.files if file.problem), None)
    try:
        if problem and not files:
            report = Report.unreadable(problem)
        else:
            report = replace(examine(files, order, progress), skipped=tuple(skipped))
    except OSError as error:
        said = Message("Cannot read “{path}”: {cause}.", path=pupil.folder, cause=cause(error))
        report = Report.unreadable(said)
    contents = sorted(zlib.crc32(file.data) for file in pupil.files if file.data)
    key = digest(["program", pupil.name, pupil.moodle, contents])
    modified = max((file.modified for file in pupil.files), default=0)
    report = replace(
        report,
        folder=pupil.folder,
        pupil=pupil.name,
        moodle=pupil.moodle,
        key=key,
        modified=modified,
    )
    return _kept_by_place(report) if not contents or report.is_untouched_starter else report


def _kept_by_place(report: Report) -> Report:
    """For work whose files do not tell it from a namesake's: only its folder does."""
    key = digest([report.key, os.path.abspath(report.folder)])
    return replace(report, key=key, shared_key=report.shared_key or report.key)


def _told_apart(reports: list[Report]) -> list[Report]:
    """Two rows never share a key, or a mark given to one would reach the other."""
    rows = Counter(report.key for report in reports)
    return [_kept_by_place(report) if rows[report.key] > 1 else report for report in reports]


def order_for(
    rule: Rule | None = None,
    model: str | None = None,
    adapter: str | None = None,
    progress: Progress = None,
) -> Order:
    """What to ask of every program. Refuses a model or an adapter that would fail every pupil."""
    order = Order(rule)
    if adapter:
        data = read_bytes(Path(adapter))
        text = source.python_text(adapter, data)
        if source.parsed(text) is None or "step" not in source.defined_names(text):
            raise JeuvieError(
                "The adapter “{path}” must be a Python file that defines step(program, grid).",
                path=adapter,
            )
        order = order._replace(adapter=data)
    if model and model.lower().endswith(".json"):  # A starter folder's questions.
        return order._replace(exercise=OwnExercise.from_json(read_bytes(Path(model))), plays=False)
    if model:
        with_neighbours = one_pupil(model)
        for file in with_neighbours.files:
            if file.problem:
                raise JeuvieError("This solution cannot be used. {why}", why=file.problem)
        order = order_from_solution(_usable(with_neighbours)[0], order, progress)
    return order


def check_class(
    paths: Sequence[str],
    order: Order,
    progress: Progress = None,
    apart: Sequence[str] = (),
    one_each: bool = False,
) -> Checked:
    """A report for each pupil found in these paths. `apart` are the teacher's own files."""
    pupils = []
    skipped = []
    refused = []
    for path in paths:
        try:
            found = Class([one_pupil(path)], []) if one_each else read_class(path, progress, apart)
        except TooMuch as error:
            refused.append(error)
            continue
        except JeuvieError as error:
            name = Path(path).name
            found = Class([PupilFolder(name, path, [HandedFile((name,), b"", error.message)])], [])
        # `class/*` names each pupil: their own loose files are then not a class.
        only_loose = all(source.is_code(pupil.folder) for pupil in found.pupils)
        if len(paths) > 1 and os.path.isdir(path) and only_loose and not found.pupils[0].moodle:
            found = Class([one_pupil(path)], [])
        pupils += found.pupils
        skipped += found.skipped
    if refused and not pupils:
        raise refused[0]
    abandoned = threading.Event()

    def go_on(*_: int) -> None:
        if abandoned.is_set():
            raise CancelledError

    def check(pupil: PupilFolder) -> Report:
        go_on()
        return check_pupil(pupil, order, go_on)

    with ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1)) as pool:
        try:
            futures = [pool.submit(check, pupil) for pupil in pupils]
            while left := wait(futures, timeout=0.05).not_done:
                if progress:
                    progress(len(futures) - len(left), len(futures))
        finally:
            abandoned.set()
    return Checked(_told_apart([future.result() for future in futures]), skipped, refused)

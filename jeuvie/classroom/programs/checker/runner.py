"""The parent's side: copy a pupil's files, run the child on the copy, and collect its report."""

from __future__ import annotations

import errno
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Dict, List, Sequence

from jeuvie.classroom.programs.checker import child, numbering
from jeuvie.classroom.programs.checker.causes import CAUSE_NAMES, CAUSES
from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.classroom.programs.checker.process.guard import NO_ROOM, is_out_of_room
from jeuvie.classroom.programs.checker.report import (
    CODE,
    MISSING,
    NO_GAME,
    ORDER,
    PLAYS,
    RIGHT,
    SEVERAL_FILES,
    UNKNOWN,
    UNTRIED,
    WAITING,
    WRONG,
    CodeFile,
    Order,
    Report,
    Result,
    WatchedRun,
    in_every_language,
)
from jeuvie.errors import JeuvieError
from jeuvie.files import file_stem
from jeuvie.i18n import Message, language, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, VIRUS
from jeuvie.text import digest

SECONDS_OF_SILENCE = 90.0  # On the clock. A busy PC could use them up, so they prove nothing.
# The child writes no bytecode: importing it here is what lets it find some.
_START_CHILD = (
    "import sys; sys.path[:0] = sys.argv[2:3]; sys.path += sys.argv[3:]; "
    f"import {child.__name__} as child; del sys.path[0]; child.main(sys.argv[1])"
)
_Sent = Dict[str, List[Any]]  # What the child wrote, by its kind.
_LEAST_ROOM = 256 << 10  # With less left, a write may have failed without our hearing of it.
_STOPPED = Message(
    "The program had to be stopped here: it never ends, takes too much memory, or made Python quit."
)
_ANOTHER_VERSION = Message(
    "This may answer another version of the statement, so its mark waits for the teacher."
)
_TOO_LONG = Message(
    "The check took too long, and was given up. Try again when the PC is less busy."
)


def examine(files: Sequence[CodeFile], order: Order, progress: Progress = None) -> Report:
    """Check these files. `progress` is called often, and may raise to stop the child."""
    try:
        return _report_of(order, *_sent_about(files, order, progress))
    except OSError as error:
        if not is_out_of_room(error):
            raise
    said = Message(
        "The temporary folder “{path}” is full, so this work was not checked. "
        "Make room there, and check again.",
        path=tempfile.gettempdir(),
    )
    return Report([], Result(PLAYS, UNKNOWN, "no-room", in_every_language(said)))


def order_from_solution(files: Sequence[CodeFile], order: Order, progress: Progress) -> Order:
    """Run a teacher's solution behind the fence, and give the order that asks for the same."""
    study = order._replace(to_do=tr("To be completed"), plays=False)
    sent, in_time = _sent_about(files, study, progress)
    if sent["refusal"] or not sent["exercise"]:
        stopped = in_every_language(_STOPPED if in_time else _TOO_LONG)
        why = next(iter(sent["refusal"]), stopped)
        raise JeuvieError("This solution cannot be used. {why}", why=why[language()])
    exercise = OwnExercise.from_json(sent["exercise"][-1])
    order = order._replace(exercise=exercise, solution=sent["solution"][0], plays=False)
    for is_virus, is_square, is_asked in sent["game"]:
        rule = order.rule or (VIRUS if is_virus else CONWAY)
        order = order._replace(rule=rule, plays=True, squares_only=is_square)
        order = order._replace(marks_the_game=not is_asked)
    if not (exercise.questions or order.plays):
        raise JeuvieError("This solution has no public function or method to make a question of.")
    return order


def _require_room(scratch: Path) -> None:
    if shutil.disk_usage(scratch).free < _LEAST_ROOM:
        raise OSError(errno.ENOSPC, "")


def _sent_about(files: Sequence[CodeFile], order: Order, progress: Progress) -> tuple[_Sent, bool]:
    """What a child says of these files, and whether it ended in time."""
    scratch = Path(tempfile.mkdtemp(prefix="jeuvie-")).resolve()
    try:
        _copy(files, scratch / "code")
        if order.adapter is not None:
            (scratch / "adapter.py").write_bytes(order.adapter)
        (scratch / "order").write_bytes(pickle.dumps(order))
        _require_room(scratch)
        in_time = _run_child(scratch, progress)
        _require_room(scratch)
        return _read(scratch / "report"), in_time
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _copy(files: Sequence[CodeFile], target: Path) -> None:
    target.mkdir()
    for parts, data, modified in files:
        stem, extension = os.path.splitext(parts[-1])
        name = file_stem(stem) + ("." + file_stem(extension) if extension else "")
        copy = target.joinpath(*map(file_stem, parts[:-1]), name)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
        os.utime(copy, (modified, modified))  # Of two versions, the later is checked.


def _libraries() -> list[str]:
    """Where jeuvie is, then NumPy: an isolated Python would miss one installed for the user."""
    numpy = find_spec("numpy")
    beside_numpy = [str(Path(numpy.origin).parents[1])] if numpy and numpy.origin else []
    return [str(Path(os.path.abspath(__file__)).parents[4]), *beside_numpy]


def _run_child(scratch: Path, progress: Progress) -> bool:
    """Run the child to its end. False if it had to be given up."""
    report = scratch / "report"
    report.touch()
    with subprocess.Popen(
        [sys.executable, "-I", "-B", "-c", _START_CHILD, str(scratch), *_libraries()],
        cwd=scratch / "code",
        # Each thread would reserve much of the memory that is allowed.
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"},
        stdin=subprocess.PIPE,  # See `die_with_parent`.
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        size = 0
        heard = time.monotonic()
        try:
            while process.poll() is None:
                if progress:
                    progress(0, 1)
                if report.stat().st_size != size:
                    size = report.stat().st_size
                    heard = time.monotonic()
                    if report.read_bytes().rstrip().endswith(b'["end", null]'):
                        break  # A thread of the pupil's could keep it alive.
                if time.monotonic() - heard > SECONDS_OF_SILENCE:
                    return False
                time.sleep(0.02)
            if process.returncode == NO_ROOM:
                raise OSError(errno.ENOSPC, "")
            return True
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)  # With its watchman.


def _read(path: Path) -> _Sent:
    """The child wrote as it went, so what it found before dying is kept."""
    sent: _Sent = defaultdict(list)
    for line in path.read_text("ascii", "replace").splitlines():
        with suppress(ValueError, TypeError, KeyError):
            kind, data = json.loads(line)
            sent[kind].append(data)
    return sent


def _report_of(order: Order, sent: _Sent, in_time: bool) -> Report:
    stopped = in_every_language(_STOPPED if in_time else _TOO_LONG)
    results = list(map(Result.from_json, sent["result"]))
    planned = {CODE: ""} if order.questions else {}
    if sent["plan"]:
        planned = sent["plan"][0]
    left = list(planned.items())[len(results) :]
    status = WRONG if in_time else WAITING
    results += [Result(name, status, "stopped", stopped, number=n) for name, n in left[:1]]
    results += [Result(name, WAITING, number=n) for name, n in left[1:]]
    results.sort(key=lambda result: result.question != CODE)
    plays = next(map(Result.from_json, sent["plays"]), Result(PLAYS, UNKNOWN, "stopped", stopped))
    film = next((WatchedRun(**data) for data in sent["film"]), None)
    if order.exercise:
        return Report(
            [_with_its_doubt(result, order.exercise) for result in results],
            plays if order.plays else Result(PLAYS, UNKNOWN, NO_GAME),
            sent["remark"],
            is_in_doubt=plays.cause == SEVERAL_FILES,
            has_model=True,
            marks_the_game=order.marks_the_game,
        )
    if plays.status != UNKNOWN or plays.cause == SEVERAL_FILES:
        results = _for_its_statement(results)
    is_ours = any(result.question != CODE for result in results)
    advice = sent["advice"] if results else []  # It is about the answers to the questions.
    is_another_version = is_ours and _is_another_version(results, plays, bool(sent["departs"]))
    if is_another_version:
        advice = [in_every_language(_ANOTHER_VERSION)]
    return Report(
        results,
        plays,
        advice + sent["remark"],
        is_ours,
        film,
        is_adapted=any(sent["adapted"]),
        is_in_doubt=is_another_version or plays.cause == SEVERAL_FILES,
        marks_the_game=not is_ours,  # Our own questions cover the game.
    )


def _with_its_doubt(result: Result, exercise: OwnExercise) -> Result:
    """A decision holds for as long as pupils are asked the same thing."""
    if result.cause not in (ORDER, UNTRIED):
        return result
    asked = next(each for each in exercise.questions if each.name == result.question)
    wording = [exercise.introduction, asked.name, asked.signature, asked.docstring]
    return replace(result, doubt=digest([result.cause, *wording]))


def _is_another_version(results: list[Result], plays: Result, departs: bool) -> bool:
    """Whether Cellule and Grille may fail our questions only because others were asked.

    They fail for no mistake that we know; and they are laid out otherwise, or they play although
    our question on the step did not find it.
    """
    life = {result.question: result for result in results if result.question in numbering.LIFE}
    failures = [result for result in life.values() if result.status in (WRONG, MISSING)]
    if all(result.cause in {*CAUSES, *CAUSE_NAMES} for result in failures):
        return False
    return departs or plays.status == RIGHT and life["Grille.jeu"].status != RIGHT


def _for_its_statement(results: list[Result]) -> list[Result]:
    """A program that plays, and shares a few names with our exercises, answers none of them."""
    written = {result.question for result in results if result.status != MISSING}
    foreign: set[str] = set()
    if 2 * len(written.intersection(numbering.LIFE)) < len(numbering.LIFE):
        foreign.update(numbering.LIFE)
    if "propager" not in written:
        foreign.update(numbering.PROPAGATION)
    kept = [result for result in results if result.question not in foreign]
    return kept if any(result.question != CODE for result in kept) else []  # A draft is no fault.

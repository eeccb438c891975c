"""The pictures that the page's script is given: each one as the cells that changed."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from functools import reduce
from typing import Callable, Iterator, NamedTuple, Sequence

from jeuvie.classroom.web.render.charts import curves_figure, figure_of
from jeuvie.classroom.web.render.palettes import counts_of
from jeuvie.classroom.web.render.questions import asked_picture, question_of, within
from jeuvie.classroom.web.render.stages import Stages
from jeuvie.errors import JeuvieError
from jeuvie.formats.json_fields import Json
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.copies import last_played_frame, may_run_a_drawing
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import BoardTask
from jeuvie.model.lesson.wording import hides_the_count, title_for_pupils
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.bits import bytes_for
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import population_text, time_text
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.steps import PacedStep, edit_text
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.chart import Chart
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.curve import curves_until
from jeuvie.render.writers.web_text import nodes_of

_GLANCE = 800  # Milliseconds for which a sentence stays, for each unit of its weight.
_DRAWS = 3  # Of other luck.
_SHORTEST_DRAW = 60  # In generations.
_MAX_PAGE_BYTES = 4 << 20  # The most that Pronote takes.
_SAME_THEN_CHANGED = re.compile(rb"(\0*)([^\0]+)")
Charting = Callable[[Plan, Board], Sequence[Chart]]


class TooHeavy(JeuvieError):
    """The page would be larger than a school's platform accepts."""


def check_size(size: int, clip: Clip) -> None:
    if size > _MAX_PAGE_BYTES:
        raise TooHeavy(
            "The page would pass {most} MB, at “{chapter}”. Shorten the run, narrow its view, "
            "hide the neighbour counts, or make a page for each chapter.",
            most=_MAX_PAGE_BYTES >> 20,
            chapter=clip.title or tr("Game of Life"),
        )


def script_json(value: object) -> str:
    """JSON for a script element. It has no `<`, so nothing in it can end that element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _changes(before: bytes, after: bytes) -> str:
    """The cells that differ between two pictures, as hexadecimal runs such as `1f:0301`.

    A run says how many cells to skip, then gives old xor new for each of the next ones.
    Applied twice, it leads back.
    """
    difference = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
    codes = difference.to_bytes(bytes_for(difference.bit_length()), "little")
    return " ".join(f"{len(same):x}:{run.hex()}" for same, run in _SAME_THEN_CHANGED.findall(codes))


def _with_other_luck(clip: Clip, origin: int, draw: int) -> Clip:
    """The run from the board stored at `origin`, with another seed."""
    board = clip.run.boards[origin]
    length = max(_SHORTEST_DRAW, clip.last - origin)
    board = board.with_luck(board.luck._replace(seed=f"{board.luck.seed} {draw}"))
    run = Run.of(board, length, clip.run.generation(origin))
    return replace(clip, run=run, first=0, last=length)


class _Moment(NamedTuple):
    """What one picture of the page is about."""

    frame: int  # Of the run.
    board: Board
    step: PacedStep
    note: Note | None = None
    is_still: bool = False  # Nothing plays from it.


def _first_still(clip: Clip, is_test: bool) -> int:
    """The frame from which nothing plays: in a test, that of a marked prediction."""
    if is_test and any(note.is_marked_prediction for note in clip.notes):
        return last_played_frame(clip.run)
    return clip.last + 1


def _moments(clip: Clip, is_test: bool, progress: Progress) -> Iterator[_Moment]:
    """For each frame of the run: one for each of its notes, then the steps of its pace."""
    first_still = _first_still(clip, is_test)
    since = clip.first
    for frame, board in clip.boards(progress):
        notes = clip.run.notes.get(frame, ())
        edit = edit_text(clip.run, frame, since)
        if frame >= first_still:
            for note in notes:
                yield _Moment(frame, board, PacedStep(Scene(board), edit), note, is_still=True)
                since = frame
            continue
        own, *later = clip.steps_at(frame, board)
        own = own._replace(text=edit or own.text)
        if not notes:
            yield _Moment(frame, board, own)
        for note in notes:
            is_drawn = isinstance(note.task, BoardTask)
            is_still = is_test and is_drawn and not may_run_a_drawing(clip.run, frame)
            yield _Moment(frame, board, own, note, is_still)
        yield from (_Moment(frame, board, step) for step in later)
        since = frame


def _tells_nothing(moment: _Moment, clip: Clip) -> bool:
    """Whether a note may be read while a question before it, on its frame, is still open."""
    note = moment.note
    if note is None or note.role or note is clip.run.notes[moment.frame][0]:
        return False
    return Overlay.FATES not in clip.staging.overlays


class Recorder:
    """Turns chapters into the frames that the script plays."""

    def __init__(self, theme: Theme, is_test: bool, charting: Charting) -> None:
        self._theme = theme
        self._is_test = is_test
        self._charting = charting
        self._size = 0
        self.stages = Stages(theme)

    def chapter(self, clip: Clip, view: Rect, progress: Progress) -> Json:
        """Its frames, and those of the other draws that its notes offer. Raises TooHeavy."""
        frames = []
        draws = {}
        for moment, shown in self._frames(clip, view, progress):
            frames.append(shown)
            self._size += len(script_json(shown))
            check_size(self._size, clip)
            note = moment.note
            if note is None:
                continue
            origin = clip.run.origin(moment.frame)
            start = clip.run.boards[origin]
            charts = self._charts(note, clip.run, moment.frame, progress)
            if charts:
                shown["note"]["charts"] = charts
            if note.luck and start.rule.has_chance and not moment.is_still:
                shown["note"]["draws"] = origin
                if origin not in draws:
                    others = (_with_other_luck(clip, origin, n) for n in range(_DRAWS))
                    draws[origin] = [self.chapter(c, view, progress)["frames"] for c in others]
        return {"frames": frames, "draws": draws}

    def _charts(self, note: Note, run: Run, frame: int, progress: Progress) -> list[Json]:
        """Those of a note's experiment, then its curves."""
        figures = []
        if note.experiment:
            charts = self._charting(note.experiment, run.boards[run.origin(frame)])
            figures += [figure_of(chart, self._theme) for chart in charts]
        if note.curve:
            figures.append(curves_figure(curves_until(run, frame, progress), self._theme))
        return figures

    def _frames(self, clip: Clip, view: Rect, progress: Progress) -> Iterator[tuple[_Moment, Json]]:
        before = b""
        overlays = clip.staging.overlays
        whole = reduce(Rect.union, (note.zoom for note in clip.notes), view)
        for moment in _moments(clip, self._is_test, progress):
            board = moment.board
            note = moment.note
            scene = moment.step.scene.over(overlays, note)
            area = within(board, whole)
            home = view
            shown = _words_and_counts(moment, clip)
            if note and note.task:
                shown["task"] = question_of(note, board, area, self._is_test, progress)
                scene, area, home = asked_picture(note, board, overlays, area, view)
            zoom = note.zoom if note else None
            shown["stage"], codes = self.stages.staged(scene, clip.pace, area, home, zoom)
            shown["cells"] = _changes(before, codes)
            before = codes
            yield moment, shown


def _words_and_counts(moment: _Moment, clip: Clip) -> Json:
    frame, board, step, note, is_still = moment
    is_question = bool(note and note.task)
    seen = board if is_question else step.scene.board
    generation = clip.run.generation(frame)
    shown: Json = {"time": generation, "counts": counts_of(seen)}
    shown["status"] = time_text(board.rule, generation)
    if not board.rule.grows_selection and not hides_the_count(clip.run, seen):
        shown["status"] += f" · {population_text(seen.population)}"
    if step.text and not is_question:
        shown.update(said=step.text, hold=_GLANCE * step.weight)
    if note:
        shown["note"] = {
            "title": title_for_pupils(note),
            "text": nodes_of(note.text_without_buttons.strip()),
            "showsBoard": note.shows_board,
            "isStill": is_still,
            "tellsNothing": _tells_nothing(moment, clip),
        }
    return shown

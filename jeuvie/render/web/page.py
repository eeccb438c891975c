"""The page itself: its text, its style, its script and its frames, in one file."""

from __future__ import annotations

import json
import pkgutil
import re
from dataclasses import replace
from html import escape
from string import Template
from typing import Callable, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import file_stem
from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import french, language, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.slide import delay_of, thinned
from jeuvie.render.web.frames import Recorder
from jeuvie.render.writers.svg import svg_of
from jeuvie.text import NOT_UNITS, printable

MAX_PAGE_BYTES = 4 << 20  # The most that Pronote takes.
_DRAWS, _SHORTEST_DRAW = 3, 60  # Of other luck; the second is in generations.
_SCRIPTS = "words engine endings judges attempt keeping scorm board player question screens"
Charting = Callable[[Plan, Board], Drawing]


class TooHeavy(JeuvieError):
    pass


def _asset(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()


def script() -> str:
    return '"use strict";\n' + "\n".join(_asset(f"script/{name}.js") for name in _SCRIPTS.split())


def _words() -> dict[str, str]:
    """The script calls a `tr` of its own, on the same catalogues."""
    templates = re.findall(r'\btr\(\s*"([^"]*)"', script())
    return {text: french()[text] for text in templates} if language() == "fr" else {}


def _script_json(value: object) -> str:
    """With no `<`, nothing in it can end its element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


class Page:
    def __init__(
        self, name: str, lesson: Lesson, theme: Theme, is_scorm: bool, chart: Charting
    ) -> None:
        self._chart = chart
        self._name, self._lesson, self._theme, self._is_scorm = name, lesson, theme, is_scorm
        self._recorder, self._size = Recorder(theme, lesson.copy == TEST), 0

    def html(self, clips: Sequence[Clip], progress: Progress) -> str:
        """Raises TooHeavy."""
        chapters = []
        for number, (clip, played) in enumerate(zip(clips, thinned(clips))):
            report = (lambda *_: progress(number, len(clips))) if progress else None  # noqa: B023
            chapter = self._chapter(clip, played.area("view", report), report)
            stride = max(1, played.every // clip.every)  # Playing skips what is too fast to see.
            chapters.append({**chapter, "stride": stride, "delay": delay_of(played)})
        name, lesson, recorder = self._name, self._lesson, self._recorder
        data = {
            "chapters": chapters, "stages": recorder.stages, "palettes": recorder.palettes.all,
            "name": name, "stem": file_stem(name),
            "isTest": lesson.copy == TEST, "isScorm": self._is_scorm,
            "file": lesson_file.write(name, lesson) if lesson.tasks else "",
            "words": _words(), "notUnits": sorted(NOT_UNITS), "theme": self._theme._asdict(),
        }  # fmt: skip
        colours = "".join(f"--{key}:{value};" for key, value in self._theme._asdict().items())
        no_script = tr(
            "This page needs JavaScript. An iPad or an iPhone runs none in a downloaded file: "
            "ask your teacher for a link to the page."
        )
        page = Template(_asset("page.html")).substitute(
            language=language(),
            title=escape(printable(name or clips[0].title or tr("Game of Life"))),
            no_script=escape(no_script),
            style=f":root{{{colours}}}\n{_asset('page.css')}",
            data=_script_json(data),
            script=script(),
        )
        _check_size(len(page.encode("utf-8", "replace")), clips[-1])
        return page

    def _chapter(self, clip: Clip, view: Rect, progress: Progress) -> Json:
        frames, draws = [], {}
        for frame, note, shown in self._recorder.frames(clip, view, progress):
            frames.append(shown)
            self._size += len(_script_json(shown))
            _check_size(self._size, clip)
            origin = clip.run.origin(frame)
            if note and note.experiment:
                chart = self._chart(note.experiment, clip.run.boards[origin])
                shown["note"]["chart"] = svg_of(chart, tr("Experiment")).partition("\n")[2]
            if note and note.luck and clip.run.boards[origin].rule.has_chance:
                shown["note"]["draws"] = origin
                if origin not in draws:
                    others = (_with_other_luck(clip, origin, n) for n in range(_DRAWS))
                    draws[origin] = [self._chapter(c, view, progress)["frames"] for c in others]
        return {
            "title": " · ".join(filter(None, (clip.number, clip.title))),
            "frames": frames,
            "draws": draws,
        }


def _with_other_luck(clip: Clip, origin: int, draw: int) -> Clip:
    board, length = clip.run.boards[origin], max(_SHORTEST_DRAW, clip.last - origin)
    board = board.with_luck(board.luck._replace(seed=f"{board.luck.seed} {draw}"))
    return replace(
        clip, run=Run.of(board, length, clip.run.generation(origin)), first=0, last=length
    )


def _check_size(size: int, clip: Clip) -> None:
    if size > MAX_PAGE_BYTES:
        raise TooHeavy(
            "The page would pass {most} MB, at “{chapter}”. Shorten the run, narrow its view, "
            "hide the neighbour counts, or make a page for each chapter.",
            most=MAX_PAGE_BYTES >> 20,
            chapter=clip.title or tr("Game of Life"),
        )

"""The page itself: its text, its style, its script and its frames, in one file."""

from __future__ import annotations

import pkgutil
import re
from contextlib import suppress
from html import escape
from string import Template
from typing import NamedTuple, Sequence

from jeuvie.files import file_stem
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message, french, language, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.slide import delay_of, thinned
from jeuvie.render.web.frames import Charting, Recorder, TooHeavy, check_size, script_json
from jeuvie.render.web.palettes import palette_of
from jeuvie.text import NOT_UNITS, printable

_MOST_FRAMES = 20_000
_SCRIPTS = "words engine endings judges attempt keeping scorm board player question screens"
_THINNED = Message("The run is too long for a page to hold every generation.")
_NO_MARK = Message(
    "The page cannot run the rule of a pattern to build, so it will give no mark: have the pupils "
    "hand in their work."
)


def _asset(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()


def script() -> str:
    return '"use strict";\n' + "\n".join(_asset(f"script/{name}.js") for name in _SCRIPTS.split())


def _words() -> dict[str, str]:
    """The script calls a `tr` of its own, on the same catalogues."""
    templates = re.findall(r'\btr\(\s*"([^"]*)"', script())
    return {text: french()[text] for text in templates} if language() == "fr" else {}


class Page(NamedTuple):
    name: str
    lesson: Lesson  # As it is handed in.
    theme: Theme
    is_scorm: bool
    chart: Charting

    def html(self, clips: Sequence[Clip], progress: Progress) -> tuple[str, list[Message]]:
        """With every generation if they fit; and what the teacher must be told."""
        if sum(clip.count for clip in clips) <= _MOST_FRAMES:
            with suppress(TooHeavy):
                return self._whole(clips, progress)
        page, warnings = self._whole(thinned(clips), progress)
        return page, [_THINNED, *warnings]

    def _whole(self, clips: Sequence[Clip], progress: Progress) -> tuple[str, list[Message]]:
        name, lesson, theme, is_scorm, chart = self
        recorder, chapters = Recorder(theme, lesson.copy == TEST, chart), []
        for number, (clip, played) in enumerate(zip(clips, thinned(clips))):
            report = (lambda *_: progress(number, len(clips))) if progress else None  # noqa: B023
            chapter = recorder.chapter(clip, played.area("view", report), report)
            title = " · ".join(filter(None, (clip.number, clip.title)))
            stride = max(1, played.every // clip.every)  # Playing skips what is too fast to see.
            chapters.append(
                {**chapter, "title": title, "stride": stride, "delay": delay_of(played)}
            )
        data = {
            "chapters": chapters, "stages": list(recorder.stages.values()),
            "palettes": [palette_of(theme, *looks) for looks in recorder.palettes],
            "name": name, "stem": file_stem(name),
            "isTest": lesson.copy == TEST, "isScorm": is_scorm,
            "file": lesson_file.write(name, lesson) if lesson.tasks else "",
            "words": _words(), "notUnits": sorted(NOT_UNITS), "theme": theme._asdict(),
        }  # fmt: skip
        colours = "".join(f"--{key}:{value};" for key, value in theme._asdict().items())
        no_script = tr(
            "This page needs JavaScript. An iPad or an iPhone runs none in a downloaded file: "
            "ask your teacher for a link to the page."
        )
        page = Template(_asset("page.html")).substitute(
            language=language(),
            title=escape(printable(name or clips[0].title or tr("Game of Life"))),
            no_script=escape(no_script),
            style=f":root{{{colours}}}\n{_asset('page.css')}",
            data=script_json(data),
            script=script(),
        )
        check_size(len(page.encode("utf-8", "replace")), clips[-1])
        tasks = (frame["task"] for c in chapters for frame in c["frames"] if "task" in frame)
        has_no_mark = any(task["worth"] and task.get("isBeyondPage") for task in tasks)
        return page, [_NO_MARK] if has_no_mark and lesson.copy != TEST else []

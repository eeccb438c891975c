"""The page itself: its text, its style, its script and its frames, in one file."""

from __future__ import annotations

import pkgutil
import re
from contextlib import suppress
from html import escape
from string import Template
from typing import Mapping, NamedTuple, Sequence

from jeuvie.classroom.web.render.frames import Charting, Recorder, TooHeavy, check_size, script_json
from jeuvie.classroom.web.render.hand_in import blank_hand_ins
from jeuvie.formats.json_fields import Json
from jeuvie.i18n import Message, french, language, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.thinning import delay_of, thinned
from jeuvie.render.writers.web_text import style_sheet
from jeuvie.text import NOT_UNITS, printable

_MOST_FRAMES = 20_000
_SCRIPTS = """
    words controls markup engine endings judges keeping answers mark hand_in scorm player camera
    painting pointers grid curve charts drawing fields question lesson start summary main
"""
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
    """A pupil's copy of a lesson, or of one of its chapters, ready to be written."""

    name: str
    stem: str  # Of the file that a pupil hands in.
    lesson: Lesson  # As it is handed in.
    numbers: Mapping[str, int]  # Of each question in the whole lesson, by its id.
    theme: Theme
    is_scorm: bool
    charting: Charting

    def html(self, clips: Sequence[Clip], progress: Progress) -> tuple[str, list[Message]]:
        """The page, with every generation if they fit; and what the teacher must be told."""
        if sum(clip.count for clip in clips) <= _MOST_FRAMES:
            with suppress(TooHeavy):
                return self._whole(clips, progress)
        page, warnings = self._whole(thinned(clips), progress)
        return page, [_THINNED, *warnings]

    def _whole(self, clips: Sequence[Clip], progress: Progress) -> tuple[str, list[Message]]:
        data = self._data(clips, progress)
        colours = "".join(f"--{key}:{value};" for key, value in self.theme._asdict().items())
        no_script = tr(
            "This page needs JavaScript. An iPad or an iPhone runs none in a downloaded file: "
            "ask your teacher for a link to the page."
        )
        page = Template(_asset("page.html")).substitute(
            language=language(),
            title=escape(printable(self.name or clips[0].title or tr("Game of Life"))),
            no_script=escape(no_script),
            style=f":root{{{colours}}}\n{_asset('page.css')}{style_sheet(self.theme)}",
            data=script_json(data),
            script=script(),
        )
        check_size(len(page.encode("utf-8", "replace")), clips[-1])
        frames = (frame for chapter in data["chapters"] for frame in chapter["frames"])
        tasks = (frame["task"] for frame in frames if "task" in frame)
        has_no_mark = any(task["worth"] and task.get("isBeyondPage") for task in tasks)
        return page, [_NO_MARK] if has_no_mark and not data["isTest"] else []

    def _data(self, clips: Sequence[Clip], progress: Progress) -> Json:
        """All that the script is given."""
        is_test = self.lesson.copy == TEST
        recorder = Recorder(self.theme, is_test, self.charting)
        chapters = []
        for number, (clip, played) in enumerate(zip(clips, thinned(clips))):
            report = (lambda *_: progress(number, len(clips))) if progress else None  # noqa: B023
            chapter = recorder.chapter(clip, played.area("view", report), report)
            chapter["title"] = " · ".join(filter(None, (clip.number, clip.title)))
            # Playing skips what is too fast to see.
            chapter["stride"] = max(1, played.every // clip.every)
            chapter["delay"] = delay_of(played)
            chapters.append(chapter)
        return {
            "name": self.name,
            "stem": self.stem,
            "isTest": is_test,
            "isScorm": self.is_scorm,
            "chapters": chapters,
            "stages": recorder.stages.listed(),
            "palettes": recorder.stages.palettes(),
            "numbers": [self.numbers[task] for task in self.lesson.tasks],
            "handIn": blank_hand_ins(self.name, self.lesson) if self.lesson.tasks else None,
            "words": _words(),
            "notUnits": sorted(NOT_UNITS),
            "theme": self.theme._asdict(),
        }

"""The page itself: its text, its style, its script and its frames, in one file."""

from __future__ import annotations

import json
import pkgutil
from html import escape
from string import Template
from typing import Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import file_stem
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import language, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.web.frames import Frames
from jeuvie.text import printable

MAX_PAGE_BYTES = 4 << 20  # The most that Pronote takes.
_SPARE_BYTES = 60_000  # For the script, the style and the words.


def _asset(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()


def _script_json(value: object) -> str:
    """With no `<`, nothing in it can end its element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _words() -> dict[str, str]:
    return {
        "back": tr("Back"),
        "next": tr("Next"),
        "play": tr("Play"),
        "pause": tr("Pause"),
        "step": tr("Next generation"),
        "step_back": tr("Previous generation"),
        "chapter": tr("Chapter"),
        "position": tr("Position in the chapter"),
        "board": tr("The board. With the keyboard: the arrows, then the space bar."),
        "answer": tr("Your answer"),
        "check": tr("Check"),
        "right": tr("✓ Well done!"),
        "wrong": tr("✗ Not yet."),
        "marks": tr("○ is a missing cell, and × one too many."),
        "kept": tr("Your answer is kept for the teacher."),
        "not_a_number": tr("Answer with a number."),
        "unanswered": tr("This question has no answer yet. Press again to skip it."),
        "elsewhere": tr("This one is done in jeuvie: download the lesson, and open it there."),
        "download": tr("Download the lesson"),
        "name": tr("Your first and last name:"),
        "hand_in": tr("Hand in my work…").rstrip("…"),
        "handed_in": tr("Your work has been downloaded. Give that file to your teacher."),
        "forget": tr("Erase my answers"),
        "sure": tr("Click again to erase them"),
        "done": tr("Questions answered:"),
        "no_script": tr("This page needs JavaScript."),
    }


def page_of(
    name: str, lesson: Lesson, clips: Sequence[Clip], theme: Theme, progress: Progress
) -> str:
    file = lesson_file.write(name, lesson) if lesson.tasks else ""
    frames, chapters, size = (
        Frames(theme, lesson.copy == TEST),
        [],
        len(_script_json(file)) + _SPARE_BYTES,
    )
    for number, clip in enumerate(clips):
        shown = []
        report = (lambda *_: progress(number, len(clips))) if progress else None  # noqa: B023
        for frame in frames.of(clip, report):
            shown.append(frame)
            size += len(_script_json(frame))
            _check_size(size, clip)
        chapters.append({"title": clip.title, "number": clip.number, "frames": shown})
    words = _words()
    data = {
        "chapters": chapters,
        "stages": frames.stages,
        "sprites": frames.sprites,
        "words": words,
    }
    data.update(file=file, stem=file_stem(name))
    colours = "".join(
        f"--{key.replace('_', '-')}:{value};" for key, value in theme._asdict().items()
    )
    page = Template(_asset("page.html")).substitute(
        {key: escape(text) for key, text in words.items()},
        language=language(),
        title=escape(printable(name or clips[0].title or tr("Game of Life"))),
        style=f":root{{{colours}}}\n{_asset('page.css')}",
        data=_script_json(data),
        script=_asset("page.js"),
    )
    _check_size(len(page.encode()), clips[-1])
    return page


def _check_size(size: int, clip: Clip) -> None:
    if size > MAX_PAGE_BYTES:
        raise JeuvieError(
            "The page would pass {most} MB, at “{chapter}”. Shorten the run, narrow its view, "
            "hide the neighbour counts, or make a page for each chapter.",
            most=MAX_PAGE_BYTES >> 20,
            chapter=clip.title or tr("Game of Life"),
        )

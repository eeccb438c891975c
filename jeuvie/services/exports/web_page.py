"""A pupil's copy as one web page, alone or in a SCORM package."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, replacing, write_text
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Chapter
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import THEMES
from jeuvie.services.exports.lesson import COPY, preview_of_copy
from jeuvie.services.exports.options import COPIES, THEME, TITLE
from jeuvie.services.exports.request import Export, Frames, Request, Written
from jeuvie.services.option import Option

_COPY = replace(COPY, default=PRACTICE, choices=COPIES)
_PACKAGE = Message("A SCORM package, for Moodle")
_HOW = Message(
    "In Moodle, add this zip as a “SCORM package” activity: each pupil's mark goes to the "
    "gradebook. It must be a practice copy."
)
_SCORM = Option("--scorm", _PACKAGE, False, after=_HOW)  # In the dialog it is a format.


def _write(request: Request, path: Path, progress: Progress) -> Written:
    from jeuvie.render.web.page import Page
    from jeuvie.render.web.scorm import write_package
    from jeuvie.services.laboratory.findings import planned_chart

    if request[_SCORM]:
        check_extension(path, ".zip")
    is_scorm, lesson = path.suffix.lower() == ".zip", pupils_copy(request.lesson, request[_COPY])
    if is_scorm and lesson.copy == TEST:
        raise JeuvieError("A SCORM package gives the mark, so it cannot be a test copy.")
    clips = replace(request, lesson=lesson).having(title="").clips()
    # The questions that the page leaves out must not count as unanswered in what is handed in.
    shown = (Chapter(c.run.until(min(c.last, c.run.length)), c.title, c.staging) for c in clips)
    lesson, theme = replace(lesson, chapters=tuple(shown)), THEMES[request[THEME]]
    chart = partial(planned_chart, theme=theme, size=(560, 440), text=18, progress=progress)
    page = Page(request.title, lesson, theme, is_scorm, lru_cache(None)(chart))
    html, warnings = page.html(clips, progress)
    if is_scorm:
        with replacing(path) as stream:
            write_package(stream, request.title or tr("Game of Life"), html)
    else:
        write_text(path, html)
    return Written([path], warnings)


WEB_PAGE = Export(
    Message("A web page"),
    "page",
    {".html": "HTML", ".htm": None, ".zip": _PACKAGE},
    Frames.LESSON,
    (_COPY, _SCORM, TITLE, THEME),
    _write,
    partial(preview_of_copy, _COPY),
)

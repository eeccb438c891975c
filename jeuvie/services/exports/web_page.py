"""A pupil's copy as one web page."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from jeuvie.files import write_text
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import PRACTICE
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.slide import thinned
from jeuvie.services.exports.options import COPIES, THEME, TITLE
from jeuvie.services.exports.request import Export, Frames, Request, Written
from jeuvie.services.option import Option

_COPY = Option(
    "--copy",
    Message("which copy"),
    PRACTICE,
    choices=COPIES,
    as_flags=True,
    row=Message("Copy to hand out"),
)


def _write(request: Request, path: Path, progress: Progress) -> Written:
    from jeuvie.render.web.page import page_of

    lesson = pupils_copy(request.lesson, request[_COPY])
    clips = thinned(replace(request, lesson=lesson).having(title="").clips())
    write_text(path, page_of(request.title, lesson, clips, THEMES[request[THEME]], progress))
    return Written([path])


WEB_PAGE = Export(
    Message("A web page"),
    "page",
    {".html": "HTML", ".htm": None},
    Frames.LESSON,
    (_COPY, TITLE, THEME),
    _write,
)

"""A pupil's copy as one web page, alone or in a SCORM package."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, file_stem, replacing, write_text
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.copies import is_in_a_test
from jeuvie.model.lesson.faults import copy_to_hand_out
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.clips import Clip
from jeuvie.services.exports.lesson import COPY, preview_of_copy
from jeuvie.services.exports.options import COPIES, THEME, TITLE
from jeuvie.services.exports.request import Export, Frames, HandOut, Request, Written
from jeuvie.services.option import Option

_COPY = replace(COPY, default=PRACTICE, choices=COPIES)
_PACKAGE = Message("A SCORM package, for Moodle")
_HOW = Message(
    "In Moodle, add this zip as a “SCORM package” activity: each pupil's mark goes to the "
    "gradebook. It must be a practice copy."
)
_SETTINGS = Message(
    "In the activity's settings in Moodle, set “Attempts grading” to “First attempt”, and "
    "“Disable preview mode” to “Yes”. Otherwise a pupil can see the solutions, start again, and "
    "get full marks."
)
_FORMATS = {".html": "HTML", ".zip": _PACKAGE}
_SCORM = Option("--scorm", _PACKAGE, False, after=_HOW)  # In the dialog it is a format.


def _copy_of(request: Request, progress: Progress) -> Request:
    """The same request, about the pupils' copy. A test may have fewer chapters."""
    copy = copy_to_hand_out(request.lesson, request[_COPY], progress)
    chapter = request.chapter
    if chapter is not None and copy.copy == TEST:
        kept = [index for index, each in enumerate(request.lesson.chapters) if is_in_a_test(each)]
        if chapter not in kept:
            raise JeuvieError("Every note is a solution or a summary: a test would be empty.")
        chapter = kept.index(chapter)
    return replace(request, lesson=copy, chapter=chapter).having(title="")


def _clips_of(copy: Request) -> list[Clip]:
    clips = copy.clips()
    if copy.lesson.copy == TEST and copy.lesson.tasks:  # More generations would answer them.
        return [replace(clip, last=min(clip.last, clip.run.length)) for clip in clips]
    return clips


def _shown_part(copy: Request, clips: Sequence[Clip]) -> Lesson:
    """Questions that the page leaves out must not count as unanswered in what is handed in."""
    chapters = copy.lesson.chapters[copy.chapter or 0 :]
    shown = (
        replace(chapter, run=clip.run.until(min(clip.last, clip.run.length)))
        for chapter, clip in zip(chapters, clips)
    )
    return replace(copy.lesson, chapters=tuple(shown))


def _stem(request: Request) -> str:
    """What a pupil's file is called. Each chapter's page has a name of its own."""
    stem = file_stem(request.title)
    if request.chapter is None or len(request.lesson.chapters) == 1:
        return stem
    return tr("{name} - chapter {number}", name=stem, number=request.chapter + 1)


def _write(request: Request, path: Path, progress: Progress) -> Written:
    from jeuvie.classroom.laboratory.services.findings import charting
    from jeuvie.classroom.web.render.page import Page
    from jeuvie.classroom.web.render.scorm import write_package

    if request[_SCORM]:
        check_extension(path, ".zip")
    is_scorm = path.suffix.lower() == ".zip"
    if is_scorm and TEST in (request[_COPY], request.lesson.copy):
        raise JeuvieError("A SCORM package gives the mark, so it cannot be a test copy.")
    copy = _copy_of(request, progress)
    clips = _clips_of(copy)
    page = Page(
        name=request.title,
        stem=_stem(request),
        lesson=_shown_part(copy, clips),
        numbers={task: number for number, task in enumerate(copy.lesson.tasks, 1)},
        theme=THEMES[request[THEME]],
        is_scorm=is_scorm,
        charting=charting(progress),
    )
    html, warnings = page.html(clips, progress)
    if not is_scorm:
        write_text(path, html)
        return Written([path], warnings)
    with replacing(path) as stream:
        write_package(stream, request.title or tr("Game of Life"), html)
    if page.lesson.tasks:
        warnings.append(_SETTINGS)
    return Written([path], warnings)


WEB_PAGE = Export(
    Message("A web page"),
    "page",
    {**_FORMATS, ".htm": None},
    Frames.LESSON,
    (_COPY, _SCORM, TITLE, THEME),
    _write,
    partial(preview_of_copy, _COPY),
    hand_outs={"page": HandOut(2, Message("A web page"), practice_formats=_FORMATS)},
    copy_given=lambda request: request[_COPY] or PRACTICE,
)

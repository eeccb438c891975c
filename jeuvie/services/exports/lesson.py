"""The lesson as a `.jeuvie` file or as text: a pupil's copy, or the teacher's own."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from jeuvie.files import write_text
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message, language
from jeuvie.model.lesson.chapter import PRACTICE, TEST
from jeuvie.model.lesson.faults import copy_to_hand_out
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import THEMES
from jeuvie.services.exports.options import COPIES
from jeuvie.services.exports.request import Export, Frames, HandOut, Preview, Request, Written
from jeuvie.services.option import Option
from jeuvie.services.overwriting import check_copy_output

_COVER_SIDE = 320
COPY = Option(
    "--copy",
    Message("which copy"),
    "",
    choices={**COPIES, "": Message("The teacher's lesson, with everything")},
    as_flags=True,
    row=Message("Copy to hand out"),
)
WHAT_IT_HOLDS = {
    "": Message("This file holds every answer, and the teacher's notes."),
    PRACTICE: Message("Pupils get a verdict on each answer. The right answers are in the file."),
    TEST: Message("Pupils get no verdict, and the file holds no right answer."),
}


def _write(request: Request, path: Path, progress: Progress) -> Written:
    lesson = request.lesson
    if request[COPY] or lesson.copy:
        check_copy_output(path)
    if request[COPY]:
        lesson = copy_to_hand_out(lesson, request[COPY], progress)
    name = request.name or path.stem
    if path.suffix.lower() == ".md":
        from jeuvie.formats.lesson.text import writer

        write_text(path, writer.write(name, lesson, language()))
    else:
        write_text(path, lesson_file.write(name, lesson))
    return Written([path])


def _write_as_text(request: Request, path: Path, progress: Progress) -> Written:
    return _write(request.having(copy=""), path, progress)


def _preview_as_text(request: Request, progress: Progress) -> Preview:
    return preview_of_copy(COPY, request.having(copy=""), progress)


def preview_of_copy(copy: Option[str], request: Request, _: Progress) -> Preview:
    """Says who could read the answers, before the file is handed out."""
    from jeuvie.render.board.cover import cover

    picture = cover(request.lesson.chapters[0].run.start, _COVER_SIDE, THEMES["light"])
    return Preview(picture, str(WHAT_IT_HOLDS[request[copy]]) if request.lesson.tasks else "")


LESSON = Export(
    Message("A file for pupils, or a colleague"),
    "export",
    {".jeuvie": "jeuvie", ".md": None, ".json": None},
    Frames.LESSON,
    (COPY,),
    _write,
    partial(preview_of_copy, COPY),
    hand_outs={"file": HandOut(1, Message("A file, to open in jeuvie"))},
    copy_given=lambda request: request[COPY],
)
# In the window, LESSON offers a pupil's copy first. A text is for the teacher, so it is whole.
AS_TEXT = Export(
    Message("My lesson as text, to edit anywhere"),
    "export",
    {".md": "Markdown"},
    Frames.LESSON,
    (),
    _write_as_text,
    _preview_as_text,
    name_tag=lambda _: None,
)

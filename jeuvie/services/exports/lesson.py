"""The lesson as a `.jeuvie` file: a pupil's copy, or the teacher's own."""

from __future__ import annotations

from pathlib import Path

from jeuvie.files import write_text
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.exports.options import COPIES
from jeuvie.services.exports.request import Export, Frames, Request, Written
from jeuvie.services.option import Option

COPY = Option(
    "--copy",
    Message("which copy"),
    "",
    choices={**COPIES, "": Message("The teacher's lesson, with everything")},
    as_flags=True,
    row=Message("Copy to hand out"),
)


def _write(request: Request, path: Path, _: Progress) -> Written:
    lesson = pupils_copy(request.lesson, request[COPY]) if request[COPY] else request.lesson
    write_text(path, lesson_file.write(request.name or path.stem, lesson))
    left_out = len(request.lesson.notes) - len(lesson.notes)
    remark = Message(
        "{n} {n:note was|notes were} left out: in its chapter, what follows a question may "
        "answer it.",
        n=left_out,
    )
    return Written([path], [remark] if left_out else [])


LESSON = Export(
    Message("A file for pupils, or a colleague"),
    "export",
    {".jeuvie": "jeuvie", ".json": None},
    Frames.LESSON,
    (COPY,),
    _write,
)

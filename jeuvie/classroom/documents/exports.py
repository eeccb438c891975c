"""The exports of course material: slides, a board's worksheets, and the lesson on paper."""

from __future__ import annotations

from typing import Any, Callable

from jeuvie.classroom.documents.render.sheet import MAX_GRIDS
from jeuvie.classroom.documents.services.options import (
    BLANK,
    FOR,
    INSTRUCTIONS,
    SHEET_LENGTH,
    SHEETS,
    VARIANTS,
)
from jeuvie.classroom.documents.services.printing import preview_grids, write_grids
from jeuvie.feature import imported
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import TEST
from jeuvie.services.exports.options import AREA, EVERY, FIRST, TITLE
from jeuvie.services.exports.request import Export, Frames, HandOut, Length, Request

_NAME_TAGS = {
    "pupil": Message("pupil"),
    "teacher": Message("teacher"),
    "key": Message("answers"),
    "handout": Message("with the answers"),
}


def _of_material(name: str) -> Callable[..., Any]:
    """A function of `material`, imported at its first call so that other exports start fast."""
    full_name = f"jeuvie.classroom.documents.services.material:{name}"
    return lambda *arguments: imported(full_name)(*arguments)


def _copy_on_paper(request: Request) -> str:
    return "" if request[FOR] in ("teacher", "key") else TEST


DECK = Export(
    Message("Slides"),
    "slides",
    {".pptx": "PowerPoint, Impress (.pptx)", ".pdf": "PDF"},
    Frames.LESSON,
    (TITLE,),
    _of_material("write_deck"),
    _of_material("preview_deck"),
    presents_lessons=True,
)
WORKSHEET = Export(
    Message("This board on paper: a worksheet or a strip"),
    "sheet",
    {".pdf": "PDF (A4)", ".png": "PNG"},
    Frames.SEVERAL,
    (FIRST, EVERY, BLANK, VARIANTS, AREA, TITLE, INSTRUCTIONS),
    write_grids,
    preview_grids,
    length=Length(SHEET_LENGTH, MAX_GRIDS - 1),
)
ON_PAPER = Export(
    Message("The whole lesson on paper"),
    "sheet --for",
    {".pdf": "PDF (A4)", ".docx": "Word, Writer (.docx)", ".png": "PNG"},
    Frames.LESSON,
    (FOR, TITLE),
    _of_material("write_sheets"),
    _of_material("preview_sheets"),
    hand_outs={
        "pupil": HandOut(3, SHEETS["pupil"], {"for": "pupil"}),
        "teacher": HandOut(4, SHEETS["teacher"], {"for": "teacher"}),
        "key": HandOut(5, SHEETS["key"], {"for": "key"}),
    },
    copy_given=_copy_on_paper,
    name_tag=lambda values: _NAME_TAGS.get(values.get("for", "")),
)

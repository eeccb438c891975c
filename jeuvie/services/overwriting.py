"""What an output may replace. The terminal and the window both ask here, before any work."""

from __future__ import annotations

import ast
import os
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Iterable

from jeuvie.errors import JeuvieError
from jeuvie.files import read_bytes, writing_to
from jeuvie.formats.decoding import decode
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lesson.pasted import holds_pasted_work
from jeuvie.formats.lesson.text import recognising
from jeuvie.formats.worksheet import is_worksheet

_PROGRAMS = (".py", ".pyw", ".ipynb", ".py.txt")


def check_output(
    path: Path, reading: Iterable[str] = (), work: str | None = None, is_grades: bool = False
) -> None:
    """Refuse to replace what the user would miss, in a file that they named.

    `reading` are the inputs that the output does not hold whole. `work` is the id of the pupil's
    work, if that is what is being written. `is_grades` says that the output is Moodle's worksheet.
    """
    if not os.path.isfile(path):
        return
    text = _text_of(path)
    is_lesson = lesson_file.matches(text)
    owner = lesson_file.work_id_in(text) if is_lesson else None
    if work is not None and owner != work:
        raise JeuvieError("“{path}” is someone else's file. Choose another name.", path=path)
    holds_answers = owner is not None if is_lesson else holds_pasted_work(text)
    if is_worksheet(text):
        if is_grades:
            return
        raise JeuvieError("“{path}” is Moodle's grading worksheet. Choose another name.", path=path)
    if work is None and holds_answers:
        raise JeuvieError("“{path}” holds a pupil's answers. Choose another name.", path=path)
    is_read = any(os.path.isfile(other) and path.samefile(other) for other in reading)
    if is_read and (is_lesson or recognising.matches(text) or zipfile.is_zipfile(path)):
        raise JeuvieError("The result would replace “{path}”: choose another name.", path=path)
    if path.name.lower().endswith(_PROGRAMS) and not _is_only_a_board(text):
        raise JeuvieError("“{path}” is a Python program. Choose another name.", path=path)


def check_copy_output(path: Path) -> None:
    """Refuse to put a pupil's copy over a teacher's whole lesson, which holds more."""
    text = _text_of(path) if os.path.isfile(path) else ""
    if _is_a_whole_lesson(text):
        raise JeuvieError(
            "“{path}” is a teacher's whole lesson, and a pupil's copy would replace it. "
            "Choose another name.",
            path=path,
        )


def _is_a_whole_lesson(text: str) -> bool:
    if lesson_file.matches(text):
        return not re.search(r'"copy":\s*"(practice|test)"', text)
    return recognising.matches(text) and not recognising.is_a_copy(text)


def _text_of(path: Path) -> str:
    with suppress(JeuvieError):
        return decode(read_bytes(path))
    return ""


def _is_only_a_board(text: str) -> bool:
    """Whether a Python file is data alone. Our readers would find a board in a program too."""
    try:
        for statement in ast.parse(text).body:
            if not isinstance(statement, (ast.Expr, ast.Assign)):
                return False
            if not isinstance(ast.literal_eval(statement.value), (list, tuple, set)):
                return False
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return False
    return True


def companion_mark(path: Path) -> bytes:
    """What we write in a file that nobody named, to know it again under that name."""
    return f"jeuvie page {zlib.crc32(os.fsencode(path.name)):08x}".encode()


def is_ours(path: Path, mark: bytes) -> bool:
    """Whether we wrote the file: only then does it hold this `mark`."""
    with writing_to(path):
        return path.is_file() and mark in path.read_bytes()


def check_companion(path: Path, mark: bytes) -> None:
    """Refuse to replace a file that nobody named, such as a second page, unless it is ours."""
    if os.path.lexists(path) and not is_ours(path, mark):
        raise JeuvieError(
            "“{path}” is in the way, and would be lost. Move it, or choose another name.",
            path=path,
        )

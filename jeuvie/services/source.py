"""A lesson, with its name and where it came from."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Sequence

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board

if TYPE_CHECKING:
    from jeuvie.files import Stamp
    from jeuvie.model.lesson.work import Work
    from jeuvie.store.library import Item


class Source(NamedTuple):
    """Something that the user has opened, with where it came from and how it was understood."""

    name: str
    lesson: Lesson
    item: Item | None = None  # When it comes from the library.
    remarks: Sequence[Message] = ()  # How a file was interpreted.
    work: Work | None = None  # From a file that a pupil handed in.
    path: str = ""  # When it comes from a file.
    stamp: Stamp | None = None  # Of a file to follow: a teacher's lesson, written as text.

    @staticmethod
    def of(board: Board, name: str = "") -> Source:
        return Source(name, Lesson.of(Run.of(board)))

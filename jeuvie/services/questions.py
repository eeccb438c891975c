"""A question as a pupil was asked it, and the fingerprint by which it is known again."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from jeuvie.formats.lesson import board_json
from jeuvie.formats.lesson.typed_json import write_fields
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import Task, TooLong, counted_effort
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import digest


class Aspect(Enum):
    """One part of what a pupil is asked."""

    WORDS = Message("its words")
    KIND = Message("its kind")
    BOARD = Message("its board")
    CONDITIONS = Message("its conditions")
    OPTIONS = Message("its options")


@dataclass(frozen=True, eq=False)
class Question:
    """A note that has a task, with the board that it stands on."""

    number: int  # In its own lesson, from 1.
    note: Note
    task: Task
    board: Board | None  # None if it would take too long to compute.

    @property
    def id(self) -> str:
        return self.note.id

    @cached_property
    def aspects(self) -> dict[Aspect, object]:
        """What was asked. The right answer, tolerance, points, order and id are no part of it."""
        conditions = write_fields(self.task.withheld())
        conditions.pop("options", None)
        cells = None if self.board is None else board_json.write(self.board)
        # « La cellule entourée » is another question once the ring has moved.
        marks = sorted((mark.cells, mark.is_arrow, plain(mark.label)) for mark in self.note.marks)
        plan = self.note.experiment
        return {
            Aspect.WORDS: without_spacing(plain(self.note.text)),
            Aspect.KIND: self.task.kind,
            Aspect.BOARD: [cells, marks],
            Aspect.CONDITIONS: [conditions, plan.settings if plan else None],
            Aspect.OPTIONS: sorted(map(without_spacing, self.task.plain_choices)),
        }

    @cached_property
    def fingerprint(self) -> str:
        """The library keeps marks and decisions under it: what goes into it must not change."""
        return digest(list(self.aspects.values()))

    def differences(self, other: Question) -> list[Aspect]:
        return [aspect for aspect in Aspect if self.aspects[aspect] != other.aspects[aspect]]


def without_spacing(text: str) -> list[str]:
    """Its words and signs. "20 ?" is then "20?", but "2 0" is not "20"."""
    return re.findall(r"\w+|\S", unicodedata.normalize("NFC", text))


def questions_of(lesson: Lesson, progress: Progress, trusted: bool = False) -> list[Question]:
    """In their order. Unless the lesson is `trusted`, only so much effort goes into a board."""
    questions = []
    for number, (task_id, place) in enumerate(lesson.tasks.items(), 1):
        start = lesson.chapters[place.chapter].run.start
        board = None
        with suppress(TooLong):
            board = lesson.board_at(place, progress if trusted else counted_effort(start, progress))
        questions.append(Question(number, *lesson.asked(task_id), board))
    return questions

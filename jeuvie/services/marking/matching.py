"""Which of the teacher's questions a hand-in answers. It holds the lesson as the pupil saw it."""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Mapping, NamedTuple

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.tasks.task import AnswerShape, Task, TooLong, Value, counted_effort
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress

_BY_POSITION = re.compile(r"\d+\.\d+")  # The id that an older file gave: any lesson may have it.
_RANDOM = re.compile(r"[0-9a-f]{8}")  # The one that the window gives.


class Question(NamedTuple):
    id: str
    text: str
    task: Task
    board: Board | None  # None if it would take too long to compute.

    @property
    def key(self) -> str:
        """The same for whoever saw this very question."""
        cells = self.board and [self.board.extent, self.board.population]
        return digest([self.id, self.text, self.task.kind, cells])


class Match(NamedTuple):
    theirs: Question
    options: Mapping[int, int]  # From the index of each of their options to ours.
    change: Message | None  # What leaves it to the teacher.

    def translated(self, answer: Answer) -> Answer:
        def ours(value: Value | None) -> Value | None:
            if not isinstance(value, tuple):
                return value
            if self.change:
                return self.theirs.task.value_text(value)
            return tuple(sorted(self.options.get(index, -1) for index in value))

        return answer._replace(value=ours(answer.value), first=ours(answer.first))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]


def questions_of(lesson: Lesson, progress: Progress, trusted: bool = False) -> list[Question]:
    found = []
    for name, place in lesson.tasks.items():
        (note, task), board = lesson.asked(name), None
        start = lesson.chapters[place.chapter].run.start
        with suppress(TooLong):
            board = lesson.board_at(place, progress if trusted else counted_effort(start, progress))
        found.append(Question(name, " ".join(note.text.split()), task, board))
    return found


def _evidence(theirs: Question, ours: Question) -> int:
    """1 for what another lesson may share by chance; from 2, it is the same question."""
    same_board = theirs.board == ours.board
    shown = bool(same_board and ours.board and ours.board.population)
    same_choices = set(theirs.task.choices) == set(ours.task.choices)
    same_task = theirs.task.kind == ours.task.kind and same_choices
    return (
        (theirs.id == ours.id and not _BY_POSITION.fullmatch(ours.id))
        + bool(theirs.id == ours.id and _RANDOM.fullmatch(ours.id))
        + bool(ours.text and theirs.text == ours.text)
        + (shown and same_task)
        + (shown and theirs.task == ours.task and ours.task.shape is AnswerShape.BOARD)
    )


def matches(theirs: list[Question], ours: list[Question], same_name: bool) -> dict[str, Match]:
    """By our ids. Empty if theirs is another lesson."""
    by_id = {question.id: question for question in ours if not _BY_POSITION.fullmatch(question.id)}
    known = [(_evidence(t, by_id[t.id]), t, by_id[t.id]) for t in theirs if t.id in by_id]
    used, taken = {t.id for _, t, _ in known}, {o.id for _, _, o in known}
    left = [question for question in ours if question.id not in taken]
    others = [(_evidence(t, o), t, o) for t in theirs if t.id not in used for o in left]
    for evidence, t, o in sorted(others, key=lambda each: (-each[0], each[1].id != each[2].id)):
        is_same = evidence >= 2 or (t.id == o.id and (same_name or evidence))
        if is_same and t.id not in used and o.id not in taken:
            known.append((evidence, t, o))
            used.add(t.id)
            taken.add(o.id)
    sure, likely = (sum(evidence >= least for evidence, _, _ in known) for least in (2, 1))
    if not (same_name and likely or sure and 2 * sure >= min(len(theirs), len(ours))):
        return {}
    return {o.id: _match(t, o) for _, t, o in known}


def _match(theirs: Question, ours: Question) -> Match:
    change, choices = None, ours.task.choices
    if theirs.task.kind != ours.task.kind:
        change = Message("The kind of question has changed since this answer.")
    elif theirs.board != ours.board:
        change = Message("The board has changed since this answer.")
    elif sorted(theirs.task.choices) != sorted(choices):
        change = Message("The choices have changed since this answer.")
    options = {} if change else dict(enumerate(map(choices.index, theirs.task.choices)))
    if theirs.task.choices == choices:  # Two options may have the same words.
        options = {index: index for index in options}
    return Match(theirs, options, change)


def carried_over(work: Work, old: Lesson, new: Lesson, progress: Progress) -> Work | None:
    """A pupil's answers, for a later version of their lesson. None if it is another lesson."""
    found = matches(questions_of(old, progress), questions_of(new, progress, True), True)
    answers = {
        name: match.translated(work.answers[match.theirs.id])
        for name, match in found.items()
        if match.theirs.id in work.answers and not match.change
    }
    return replace(work, answers=answers) if found else None

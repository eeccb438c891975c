"""Undo and redo: two stacks of immutable states, so no action needs an inverse."""

from __future__ import annotations

from collections import deque
from typing import Generic, NamedTuple, TypeVar

from jeuvie.model.lesson.chapter import Chapter, Lesson, Place
from jeuvie.model.lesson.note import Note

MAX_STEPS = 10_000
MAX_BYTES = 256 << 20
_Moment = TypeVar("_Moment")


class LessonState(NamedTuple):
    """A lesson, and the place in it that the user is at."""

    lesson: Lesson
    chapter: int = 0
    frame: int = 0
    rank: int = 0  # Of the note shown, among those of the frame.

    @property
    def place(self) -> Place:
        return Place(self.chapter, self.frame, self.rank)

    @property
    def note(self) -> Note | None:
        notes = self.current.run.notes.get(self.frame, ())
        return notes[self.rank] if self.rank < len(notes) else None

    @property
    def current(self) -> Chapter:
        return self.lesson.chapters[self.chapter]


class _Step(Generic[_Moment]):
    def __init__(self, before: _Moment, after: _Moment, weight: int) -> None:
        self.before = before
        self.after = after
        self.weight = weight  # In bytes.


class History(Generic[_Moment]):
    """Remembers what was before and after each change, within a limit on memory."""

    def __init__(self) -> None:
        self._done: deque[_Step[_Moment]] = deque()
        self._undone: list[_Step[_Moment]] = []
        self._gesture: object = None
        self._weight = 0

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def record(self, before: _Moment, after: _Moment, weight: int, gesture: object = None) -> None:
        """Add a change. Consecutive changes of the same `gesture`, such as a drag, become one."""
        if gesture is not None and gesture is self._gesture:
            before = self._pop().before
        self._push(_Step(before, after, weight))
        self._undone.clear()
        self._gesture = gesture
        while len(self._done) > MAX_STEPS or (self._weight > MAX_BYTES and len(self._done) > 1):
            self._weight -= self._done.popleft().weight

    def undo(self) -> _Moment:
        self._undone.append(self._pop())
        return self._undone[-1].before

    def redo(self) -> _Moment:
        self._push(self._undone.pop())
        return self._done[-1].after

    def _push(self, step: _Step[_Moment]) -> None:
        self._done.append(step)
        self._weight += step.weight

    def _pop(self) -> _Step[_Moment]:
        self._gesture = None
        self._weight -= self._done[-1].weight
        return self._done.pop()

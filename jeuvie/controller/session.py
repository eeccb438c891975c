"""The open lesson, the position in it, and its history. Every change goes through here."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.model.lesson.history import History, State
from jeuvie.model.lesson.replay import Replay
from jeuvie.model.lesson.run import Note, Run
from jeuvie.model.life.board import Board


class Moment(NamedTuple):
    """A state with the board it shows, so that undo never has to compute anything."""

    state: State
    board: Board

    @staticmethod
    def start_of(lesson: Lesson, chapter: int = 0) -> Moment:
        return Moment(State(lesson, chapter), lesson.chapters[chapter].run.start)


class Session:
    def __init__(self, lesson: Lesson) -> None:
        self.listeners: list[Callable[[], None]] = []  # Told of anything worth redrawing.
        self.followers: list[Callable[[Moment], None]] = []  # Told of each move, and from where.
        self.moment = self._departure = Moment.start_of(lesson)
        self.replay = Replay(self.run)
        self.history: History[Moment] = History()
        self.name = ""
        self.saved: Lesson | None = lesson  # As it was opened or last saved.
        self.notice: Message | None = None
        self._loss: Message | None = None

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def board(self) -> Board:
        return self.moment.board

    @property
    def lesson(self) -> Lesson:
        return self.state.lesson

    @property
    def run(self) -> Run:
        return self.state.current.run

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def generation(self) -> int:
        return self.run.generation(self.frame)

    @property
    def note(self) -> Note | None:
        return self.run.notes.get(self.frame)

    @property
    def modified(self) -> bool:
        return self.lesson != self.saved

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def say(self, notice: Message | None) -> None:
        """Shown until the next move or edit."""
        self.notice = notice
        self.changed()

    def open(self, moment: Moment, name: str) -> None:
        self.history, self.name, self.saved = History(), name, moment.state.lesson
        self._departure = moment
        self.move(moment)

    def mark_saved(self, lesson: Lesson) -> None:
        self.saved, self._departure = lesson, Moment.start_of(lesson)
        self.changed()

    def move(self, moment: Moment) -> None:
        """Change what is shown, without a step in the history."""
        before, self.moment, self.notice = self.moment, moment, None
        self.replay.follow(self.run)
        self.replay.visit(self.frame, self.board)
        for follower in self.followers:
            follower(before)
        self.changed()

    def commit(self, moment: Moment, gesture: object = None) -> None:
        if moment.state.lesson != self.lesson:
            if not self.modified:
                self._departure = self.moment
            self.history.record(self.moment, moment, moment.board.weight, gesture)
        self.move(moment)

    def with_chapter(self, chapter: Chapter, frame: int, board: Board) -> Moment:
        index = self.state.chapter
        return Moment(State(self.lesson.spliced(index, 1, chapter), index, frame), board)

    def commit_run(self, run: Run, frame: int, board: Board, gesture: object = None) -> None:
        dropped = len(self.run.notes) - len(run.notes)
        self.commit(self.with_chapter(self.state.current.with_run(run), frame, board), gesture)
        if dropped > 0:
            self.say(
                Message(
                    "{n} {n:note was|notes were} removed from this chapter. "
                    "Undo brings {n:it|them} back.",
                    n=dropped,
                )
            )
            self._loss = self.notice

    def edit(self, board: Board, gesture: object = None) -> None:
        if board != self.board:
            run = self.run.edited(self.frame, board)
            warning = self.notice if self.notice is self._loss else None
            self.commit_run(run, run.length, board, gesture)
            self.notice = self.notice or warning  # It must outlast the next strokes.

    def arrive(self, frame: int, board: Board, gesture: object = None) -> None:
        """At a frame of this chapter. Going past its end records the new generations."""
        if frame > self.run.length:
            self.commit_run(self.run.extended(frame), frame, board, gesture)
        else:
            self.move(Moment(self.state._replace(frame=frame), board))

    def undo(self) -> None:
        if self.history.can_undo:
            self.move(self.history.undo())

    def redo(self) -> None:
        if self.history.can_redo:
            self.move(self.history.redo())

    @property
    def can_return(self) -> bool:
        return self.saved is not None and self.modified

    def return_to_saved(self) -> None:
        """Back where the lesson was left to try something. This too can be undone."""
        if self.can_return:
            self.commit(self._departure)

"""What is on screen, and the open work behind it. Every change goes through here."""

from __future__ import annotations

from datetime import datetime
from enum import Enum
from functools import cached_property
from typing import Callable, NamedTuple

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Chapter, Lesson, Staging
from jeuvie.model.lesson.correcting import corrected
from jeuvie.model.lesson.history import History, LessonState
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.run_cache import RunCache
from jeuvie.model.life.boards.board import Board
from jeuvie.services.source import Source


class Snapshot(NamedTuple):
    """A state with the board it shows, so that undo never has to compute anything."""

    state: LessonState
    board: Board

    @staticmethod
    def start_of(lesson: Lesson, chapter: int = 0) -> Snapshot:
        return Snapshot(LessonState(lesson, chapter), lesson.chapters[chapter].run.start)


class Workbench:
    """A lesson being worked on: the open document, or the scratch run of a try or an answer."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self.run_cache = snapshot, RunCache(snapshot.state.current.run)
        self.history: History[Snapshot] = History()
        self.locked = False  # Only the position may change.

    @staticmethod
    def of(board: Board, generation: int = 0, staging: Staging = Staging()) -> Workbench:
        chapter = Chapter(Run.of(board, 0, generation), "", staging)
        return Workbench(Snapshot.start_of(Lesson((chapter,))))

    @property
    def state(self) -> LessonState:
        return self.snapshot.state


class Document(Workbench):
    def __init__(self, source: Source, chapter: int = 0) -> None:
        super().__init__(Snapshot.start_of(source.lesson, chapter))
        self.name, self.item, self.path = source.name, source.item, source.path
        self.source = source  # As it was opened, or last read from its file.
        self.saved: Lesson | None = source.lesson  # As it was opened or last saved.
        self.saved_at: datetime | None = None

    @property
    def modified(self) -> bool:
        return self.state.lesson is not self.saved and self.state.lesson != self.saved


class Mode(Enum):
    """The window's three modes. Each has a document of its own, so none spoils another's."""

    EXPLORE = "explore"
    LESSONS = "lessons"
    PREPARE = "prepare"


class Session:
    def __init__(self, first: Source) -> None:
        self.listeners: list[Callable[[], None]] = []  # Told of anything worth redrawing.
        self.followers: list[Callable[[], None]] = []  # Told of each move.
        self.mode, self.documents = Mode.EXPLORE, {mode: Document(first) for mode in Mode}
        self.workbench: Workbench = self.document
        self.notice: Message | None = None
        self._checked_gesture: object = None
        self._stroke: tuple[object, Snapshot | None, tuple[Run, int]] = None, None, (self.run, 0)

    @cached_property
    def _check_size(self) -> Callable[[Lesson], None]:
        from jeuvie.formats.lesson.lesson_file import SizeCheck

        return SizeCheck().check

    @property
    def document(self) -> Document:
        return self.documents[self.mode]

    @property
    def name(self) -> str:
        return self.document.name

    @property
    def state(self) -> LessonState:
        return self.workbench.state

    @property
    def board(self) -> Board:
        return self.workbench.snapshot.board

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
    def lesson(self) -> Lesson:
        """The document's, whatever is on screen."""
        return self.document.state.lesson

    @property
    def modified(self) -> bool:
        return self.document.modified

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def say(self, notice: Message | None) -> None:
        """Shown until the next move or edit."""
        self.notice = notice
        self.changed()

    def switch(self, workbench: Workbench) -> None:
        self.workbench = workbench
        self.move(workbench.snapshot)

    def move(self, snapshot: Snapshot) -> None:
        """Change what is shown, without a step in the history."""
        self.workbench.snapshot, self.notice = snapshot, None
        self.workbench.run_cache.follow(self.run)
        self.workbench.run_cache.visit(self.frame, self.board)
        for follower in self.followers:
            follower()
        self.changed()

    def commit(self, snapshot: Snapshot, gesture: object = None) -> None:
        """What could not be saved is refused now, while it is one edit and not an hour's work."""
        assert not self.workbench.locked
        if snapshot.state.lesson != self.state.lesson:
            if gesture is None or gesture is not self._checked_gesture:
                self._check_size(snapshot.state.lesson)
                self._checked_gesture = gesture
            self.workbench.history.record(
                self.workbench.snapshot, snapshot, snapshot.board.weight, gesture
            )
        self.move(snapshot)

    def commit_chapter(
        self, chapter: Chapter, frame: int, board: Board, rank: int = 0, gesture: object = None
    ) -> None:
        index = self.state.chapter
        state = LessonState(self.state.lesson.spliced(index, 1, chapter), index, frame, rank)
        self.commit(Snapshot(state, board), gesture)

    def commit_run(self, run: Run, frame: int, board: Board, gesture: object = None) -> None:
        rank = self.state.rank if self.state.note and frame in run.notes else 0
        self.commit_chapter(self.state.current.with_run(run), frame, board, rank, gesture)

    def edit(self, board: Board, gesture: object = None) -> None:
        if board != self.board:
            self.redraw(self.frame, board, gesture)

    def redraw(self, frame: int, board: Board, gesture: object = None) -> None:
        """A lesson or a saved run is corrected. Free play ends on the edit, and goes on afresh."""
        run, saved = self.run, self.document.saved
        was_saved = self.workbench is self.document and (saved is None or saved.kind != "board")
        if not (was_saved or self.state.lesson.kind == "lesson"):
            cut = run.edited(frame, board)
            self.commit_run(cut, cut.length, board, gesture)
            if run.stored_frames[-1] > frame:
                self.say(
                    Message("What you had drawn later in this run is gone. You can undo this.")
                )
            return
        # A stroke is one correction, of the run that it began on.
        stroke, ended_on, began = self._stroke
        began = (
            began
            if gesture and gesture is stroke and ended_on is self.workbench.snapshot
            else (run, frame)
        )
        run, frame, reaches = corrected(*began, board)
        self.commit_run(run, frame, board, gesture)
        self._stroke = gesture, self.workbench.snapshot, began
        if not reaches:
            self.say(
                Message(
                    "A later drawing is too far ahead to follow this change: it stays as it was."
                )
            )

    def restart(self, board: Board) -> None:
        """At generation 0, unless that would spoil a lesson."""
        if self.state.lesson.kind == "lesson":
            self.edit(board)
        else:
            self.commit_run(Run.of(board), 0, board)

    def arrive(self, frame: int, board: Board, rank: int = 0, gesture: object = None) -> None:
        """Go to a frame of this chapter. Going past its end records the new generations.

        In Prepare it only looks ahead: the chapter grows when a note or an edit is put there.
        """
        looks_ahead = self.workbench is self.documents[Mode.PREPARE]
        if frame > self.run.length and not looks_ahead:
            self.commit_run(self.run.extended(frame), frame, board, gesture)
        else:
            self.move(Snapshot(self.state._replace(frame=frame, rank=rank), board))

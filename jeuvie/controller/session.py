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
        self.snapshot = snapshot
        self.run_cache = RunCache(snapshot.state.current.run)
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
    """A board, a run or a lesson that the user has open, with where and when it was saved."""

    def __init__(self, source: Source, chapter: int = 0) -> None:
        super().__init__(Snapshot.start_of(source.lesson, chapter))
        self.name = source.name
        self.item = source.item
        self.path = source.path
        self.source = source  # As it was opened, or last read from its file.
        # As it was opened or last saved. None if it comes from a draft, or was deleted since.
        self.saved: Lesson | None = source.lesson
        self.saved_at: datetime | None = None

    @property
    def modified(self) -> bool:
        return self.state.lesson is not self.saved and self.state.lesson != self.saved


class Mode(Enum):
    """The window's three modes. Each has a document of its own, so none spoils another's."""

    EXPLORE = "explore"
    LESSONS = "lessons"
    PREPARE = "prepare"


class _Stroke(NamedTuple):
    """The last drag that edited the middle of a run: where it began, and what it left on screen."""

    gesture: object
    run: Run
    frame: int
    ended_on: Snapshot


class Session:
    """The state of one window: its open documents, and the workbench that is on screen."""

    def __init__(self, first: Source) -> None:
        self.on_change: list[Callable[[], None]] = []  # Called after anything worth redrawing.
        self.on_move: list[Callable[[], None]] = []  # Called each time another snapshot is shown.
        self.mode = Mode.EXPLORE
        self.documents = {mode: Document(first) for mode in Mode}
        self.workbench: Workbench = self.document
        self.notice: Message | None = None
        self._checked_gesture: object = None
        self._stroke: _Stroke | None = None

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
        """The lesson of the open document, even while a try or an answer covers it."""
        return self.document.state.lesson

    @property
    def modified(self) -> bool:
        return self.document.modified

    def changed(self) -> None:
        for listener in self.on_change:
            listener()

    def say(self, notice: Message | None) -> None:
        """Show a notice, until the next move or edit."""
        self.notice = notice
        self.changed()

    def switch(self, workbench: Workbench) -> None:
        self.workbench = workbench
        self.move(workbench.snapshot)

    def move(self, snapshot: Snapshot) -> None:
        """Change what is shown, without a step in the history."""
        self.workbench.snapshot = snapshot
        self.notice = None
        self.workbench.run_cache.follow(self.run)
        self.workbench.run_cache.visit(self.frame, self.board)
        for follower in self.on_move:
            follower()
        self.changed()

    def commit(self, snapshot: Snapshot, gesture: object = None) -> None:
        """Make a change that the user can undo. The changes of one gesture are undone together.

        What could not be saved is refused now, while it is one edit and not an hour's work.
        """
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
        """Put this board in place of the one on screen. It ends in `commit`."""
        if board != self.board:
            self.replace_board_at(self.frame, board, gesture)

    def replace_board_at(self, frame: int, board: Board, gesture: object = None) -> None:
        """Put another board at this frame of the run."""
        if self._keeps_later_frames():
            self._edit_and_keep_later_frames(frame, board, gesture)
        else:
            self._edit_and_drop_later_frames(frame, board, gesture)

    def _keeps_later_frames(self) -> bool:
        """A lesson or a saved run does. In free play, an edit drops the later frames."""
        if self.state.lesson.kind == "lesson":
            return True
        if self.workbench is not self.document:
            return False
        saved = self.document.saved
        # A draft may have been a run: keep its frames, to be safe.
        return saved is None or saved.kind != "board"

    def _edit_and_drop_later_frames(self, frame: int, board: Board, gesture: object) -> None:
        loses_edits = self.run.stored_frames[-1] > frame
        cut = self.run.edited(frame, board)
        self.commit_run(cut, cut.length, board, gesture)
        if loses_edits:
            self.say(Message("What you had drawn later in this run is gone. You can undo this."))

    def _edit_and_keep_later_frames(self, frame: int, board: Board, gesture: object) -> None:
        """Change one frame, and let the later ones follow from it."""
        run = self.run
        last = self._stroke
        if (
            last
            and gesture
            and gesture is last.gesture
            and last.ended_on is self.workbench.snapshot
        ):
            # A stroke is one edit, of the run that it began on.
            run = last.run
            frame = last.frame
        new_run, new_frame, reaches_the_end = corrected(run, frame, board)
        self.commit_run(new_run, new_frame, board, gesture)
        self._stroke = _Stroke(gesture, run, frame, ended_on=self.workbench.snapshot)
        if not reaches_the_end:
            self.say(
                Message(
                    "A later drawing is too far ahead to follow this change: it stays as it was."
                )
            )

    def restart(self, board: Board) -> None:
        """Start a new run from this board. In a lesson, which that would spoil, it is an edit."""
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

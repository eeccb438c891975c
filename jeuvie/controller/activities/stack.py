"""Which activity the user is in. Each says itself what opens over it and when it makes way."""

from __future__ import annotations

from contextlib import contextmanager
from typing import TYPE_CHECKING, Callable, Iterator, TypeVar

from jeuvie.controller.activities.activity import Activity, Scope
from jeuvie.controller.activities.edit import Edit
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.session import Document, Mode, Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.life.patch import Cell

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt

_Activity = TypeVar("_Activity", bound=Activity)


class Activities:
    """A stack: the mode's own activity is at the bottom, and each returns to the one under it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._session = workspace.session
        self.stack: list[Activity] = [Edit(workspace)]
        self._bookmarks: list[Callable[[], None]] = []
        # How each mode was shown when the user left it.
        self._left: dict[Mode, tuple[Workbench, Callable[[], None]]] = {}
        self._is_moving = False
        self._surface: object = None
        workspace.session.on_move.append(self.follow)

    @property
    def current(self) -> Activity:
        return self.stack[-1]

    def find(self, kind: type[_Activity]) -> _Activity | None:
        """For the commands and the panes that belong to one kind."""
        return next((each for each in reversed(self.stack) if isinstance(each, kind)), None)

    @property
    def attempt(self) -> Attempt | None:
        """That of the lesson being played."""
        return self.stack[0].played_attempt

    def hand_over(self, attempt: Attempt) -> None:
        """Go on from the same place with that attempt. A try stays as it is."""
        from jeuvie.controller.activities.present import Present

        present = self.find(Present)
        if present is None:
            return
        with self._moving():
            while self.current is not present and not self.current.is_aside:
                self.pop()
            present.take(attempt)
            place = self._session.document.state.place
            attempt.arrive(place)
            if self.current is present and attempt.reachable(place) != place:
                self._workspace.player.go_to(place)

    def _taker(self, scope: Scope) -> Activity | None:
        for activity in reversed(self.stack):
            if scope in activity.allowed_scopes | activity.opens:
                return activity
            if scope not in activity.makes_way:
                break
        return None

    def allows(self, scope: Scope) -> bool:
        return self._taker(scope) is not None

    @contextmanager
    def ready_for(self, scope: Scope) -> Iterator[None]:
        """Close or open what is needed, around a command that `allows` lets through."""
        with self._moving():
            taker = self._taker(scope) or self.current
            while self.current is not taker:
                self.pop()
            over = taker.prepare(scope)
            if over:
                self.push(over)
            yield

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """No question is put until the move is over."""
        was_moving = self._is_moving
        self._is_moving = True
        try:
            yield
        finally:
            self._is_moving = was_moving
            self.follow()

    def press(self, cell: Cell) -> None:
        tool = self._workspace.toolbox.tool
        current = self.current
        if tool is Tool.WHY and not current.editor.ghost:
            return
        if not self.allows(Scope.CELLS):
            current.refuse_press()
            return
        was_at_start = not self._session.frame
        if current.board.contains(*cell) or Scope.CELLS in current.allowed_scopes:
            with self.ready_for(Scope.CELLS):
                if tool not in (Tool.SELECT, Tool.WAND):
                    # The buttons of a selection would hide the usual ones.
                    self.current.editor.selection = None
                was_rewound = self.current is current and not (was_at_start or self._session.frame)
                if not was_rewound:
                    self.current.drag = self.current.press(cell)

    def _interrupt(self) -> None:
        self._workspace.player.pause()
        self.current.dismiss()
        self._stop_marking()

    def _stop_marking(self) -> None:
        if self._workspace.toolbox.tool in (Tool.RING, Tool.ARROW):
            self._workspace.toolbox.tool = Tool.PENCIL

    def push(self, activity: Activity) -> None:
        self._interrupt()
        self._bookmarks.append(self._workspace.display.bookmark())
        if not activity.has_pace:
            self._workspace.player.set_pace(Pace.GENERATION)
        self.stack.append(activity)
        self._session.switch(activity.workbench)

    def pop(self) -> None:
        with self._moving():
            self._interrupt()
            self.stack.pop()
            self._session.switch(self.current.workbench)
            self._bookmarks.pop()()

    def pass_on(self, later: bool) -> None:
        with self._moving():
            self.pop()
            self.current.go(later, self)

    def enter(
        self, mode: Mode, document: Document | None = None, attempt: Attempt | None = None
    ) -> None:
        """Go to a mode, with a document that has just been opened or else as it was left."""
        session = self._session
        workspace = self._workspace
        with self._moving():
            while len(self.stack) > 1:
                self.pop()
            self._interrupt()
            self._left[session.mode] = session.document, workspace.display.bookmark()
            session.mode = mode
            session.documents[mode] = document or session.documents[mode]
            session.document.locked = mode is Mode.LESSONS
            self.stack = [self._first_activity(mode, attempt)]
            if attempt:
                workspace.toolbox.tool = Tool.PENCIL
            session.switch(session.document)
            workbench, restore = self._left.get(mode, (None, None))
            if restore and workbench is session.document:
                restore()
            else:
                workspace.display.stage(session.state.current.staging)

    def _first_activity(self, mode: Mode, attempt: Attempt | None) -> Activity:
        # Late: the window starts in Explore, and sooner without what lessons need.
        from jeuvie.controller.activities.prepare import Prepare
        from jeuvie.controller.activities.present import Gallery, Present

        if attempt:
            return Present(self._workspace, attempt)
        kinds = {Mode.EXPLORE: Edit, Mode.PREPARE: Prepare, Mode.LESSONS: Gallery}
        return kinds[mode](self._workspace)

    def follow(self) -> None:
        current = self.current
        session = self._session
        surface = current, session.state.chapter, session.board.bounds
        if surface != self._surface:
            self._surface = surface
            current.editor.selection = None
            self._stop_marking()
        # A job may be about to move on from here.
        over = None if self._is_moving or self._workspace.jobs.awaited else current.follow()
        if over:
            self.push(over)

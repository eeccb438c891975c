"""Present: following a lesson, note by note. Also the gallery before it, and a try over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeuvie.controller.activities.activity import (
    DRAWING,
    FREE_BOARD,
    Activity,
    Banner,
    Scope,
    Stack,
)
from jeuvie.controller.activities.answer import Answering, actions_of
from jeuvie.controller.activities.summary import Summary
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.lesson.question import OpenQuestion
from jeuvie.controller.session import Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.wording import hides_the_count, title_for_pupils
from jeuvie.render.board.scene import Scene

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt


class Gallery(Activity):
    """Choosing a lesson."""

    pane = "gallery"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, workspace.session.document)

    @property
    def shows_board(self) -> bool:
        return False


class Present(Activity):
    """Following a lesson. A command that would change more than the position starts a try."""

    pane = "lesson"
    has_pace = True

    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        super().__init__(workspace, workspace.session.document)
        self.take(attempt)

    def take(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.player.guide = attempt

    @property
    def _is_free(self) -> bool:
        """Whether the board may be run aside, which would answer a question that waits."""
        if self.attempt.is_test:
            return False
        return self.display.projecting or not self.attempt.unsettled_in(
            self.workbench.state.chapter
        )

    @property
    def _is_still(self) -> bool:
        """Whether nothing plays from here: in a test, that is so after a marked prediction."""
        chapter, frame, _ = self.workbench.state.place
        return self.attempt.is_test and frame >= self.attempt.last_played_frame(chapter)

    @property
    def tells_the_count(self) -> bool:
        return super().tells_the_count and not hides_the_count(self.session.run, self.board)

    @property
    def played_attempt(self) -> Attempt:
        return self.attempt

    @property
    def allowed_scopes(self) -> Scope:
        state = self.workbench.state
        scope = Scope.TIME | Scope.PLACE
        if state.frame < state.current.run.length and not self._is_still:
            scope |= Scope.LATER
        if self._is_free:
            scope |= Scope.OUTCOME
        return scope

    @property
    def opens(self) -> Scope:
        return DRAWING | Scope.LATER if self._is_free else Scope.NOTHING

    @property
    def shows_board(self) -> bool:
        return self.workbench.state.note is None or self.workbench.state.note.shows_board

    def prepare(self, scope: Scope) -> Activity | None:
        return None if scope in self.allowed_scopes else Try(self.workspace)

    @property
    def _heading(self) -> str:
        state = self.workbench.state
        return self.attempt.heading(state.lesson.heading_of(state.chapter))

    def follow(self) -> Activity | None:
        state = self.workbench.state
        is_leaving = self.player.playing and state.place == self.attempt.place
        self.attempt.arrive(state.place)
        if state.note and state.note.task and not is_leaving:
            question = OpenQuestion(self.attempt, state.note.id, self.session.board)
            return Answering(self.workspace, question, self.session.generation, self._heading)
        return None

    def go(self, later: bool, stack: Stack) -> None:
        stop = self.player.neighbouring_stop(later)
        if not later:
            self.player.previous_stop()
        elif stop is None:
            self.attempt.arrive(self.attempt.end)
            stack.push(Summary(self.workspace, self.attempt))
        elif self._is_still:
            self.player.go_to(stop)
        else:
            self.player.next_stop()

    def scene(self) -> Scene:
        scene = super().scene()
        if self._is_free or self.player.substep:
            return scene
        hidden = {Overlay.FATES} - self.workbench.state.current.staging.overlays
        return scene._replace(overlays=scene.overlays - hidden)

    def status(self, brief: bool = False) -> str:
        return super().status(brief=True)

    def banner(self) -> Banner:
        banner = super().banner()
        state = self.session.state
        can_draw = self._is_free and self.shows_board
        is_asking = can_draw and self.toolbox.tool is Tool.WHY
        tools = tuple(actions_of(state.note))
        if can_draw:
            tools += ("pencil", "why")
        has_detail = is_asking or (self.shows_board and not banner.is_hint)
        return Banner(
            text=state.note.text if state.note else "",
            detail=banner.detail if has_detail else "",
            commands=("back", "next"),
            heading=self._heading,
            is_hint=banner.is_hint,
            tools=tools,
            title=title_for_pupils(state.note) if state.note else "",
            curves=self.workspace.curves.of_the_note(),
        )


class Try(Activity):
    """Drawing and playing on a copy of the lesson's board."""

    scope = FREE_BOARD
    is_aside = True
    pane = "lesson"
    has_pace = True

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        super().__init__(
            workspace, Workbench.of(session.board, session.generation, workspace.display.staging)
        )

    @property
    def makes_way(self) -> Scope:
        return Scope.PLACE

    def go(self, later: bool, stack: Stack) -> None:
        if later or self.session.frame:
            super().go(later, stack)
        else:
            stack.pop()  # A remote may have no other key.

    def banner(self) -> Banner:
        banner = super().banner()
        luck = ("new_luck",) if self.board.rule.has_chance else ()
        return banner._replace(
            commands=banner.commands or ("keep_try", "close"),
            heading=tr("A try: the lesson does not change"),
            tools=("pencil", "eraser", "why", "undo", *luck),
            labels=(("close", tr("Return to the lesson")),),
        )

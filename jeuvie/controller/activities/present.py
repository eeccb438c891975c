"""Present: following a lesson, note by note. Over it: a try, and the summary at its end."""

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
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.session import Track
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Place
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
    """It changes the position alone: a command that would change more starts a try first."""

    pane, has_pace = "lesson", True

    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        super().__init__(workspace, workspace.session.document)
        self.attempt = attempt
        workspace.player.gate = attempt.reachable

    @property
    def _is_free(self) -> bool:
        """Running the board aside would answer a question that waits in this chapter."""
        is_open = self.attempt.gate(self.session.document.state.chapter) is None
        return not self.attempt.is_test and (is_open or self.workspace.display.projecting)

    @property
    def allows(self) -> Scope:
        state = self.track.state
        later = Scope.LATER if state.frame < state.current.run.length else Scope.NOTHING
        return Scope.TIME | Scope.PLACE | later | (Scope.FUTURE if self._is_free else Scope.NOTHING)

    @property
    def opens(self) -> Scope:
        return DRAWING | Scope.LATER if self._is_free else Scope.NOTHING

    @property
    def shows_board(self) -> bool:
        return self.track.state.note is None or self.track.state.note.shows_board

    def prepare(self, scope: Scope) -> Activity | None:
        return None if scope in self.allows else Try(self.workspace)

    def follow(self) -> Activity | None:
        state, player = self.track.state, self.workspace.player
        is_leaving = player.playing and state.place == self.attempt.place
        self.attempt.arrive(state.place)
        if state.note and state.note.task and not is_leaving:
            heading = state.lesson.heading_of(state.chapter)
            return Answering(self.workspace, self.attempt, state.note.id, heading, in_lesson=True)
        return None

    def go(self, later: bool, stack: Stack) -> None:
        player, state = self.workspace.player, self.track.state
        stop = player.neighbouring_stop(later)
        if later and stop is None:
            self.attempt.arrive(Place(len(state.lesson.chapters)))
            stack.push(Summary(self.workspace, self.attempt))
        else:
            (player.next_stop if later else player.previous_stop)()

    def scene(self) -> Scene:
        scene = super().scene()
        own = self.track.state.current.staging.overlays | {*Overlay} - {Overlay.FATES}
        is_shown = self._is_free or self.workspace.player.substep
        return scene if is_shown else scene._replace(overlays=scene.overlays & own)

    def status(self, brief: bool = False) -> str:
        return super().status(brief=True)

    def banner(self) -> Banner:
        banner, state = super().banner(), self.session.state
        can_draw = self._is_free and self.shows_board
        is_asking = can_draw and self.workspace.toolbox.tool is Tool.WHY
        return Banner(
            state.note.text if state.note else "",
            banner.detail if is_asking or (self.shows_board and not banner.is_hint) else "",
            ("back", "next"),
            state.lesson.heading_of(state.chapter),
            banner.is_hint,
            tools=(*actions_of(state.note), *(("pencil", "why") if can_draw else ())),
        )


class Try(Activity):
    scope, is_aside, pane = FREE_BOARD, True, "lesson"
    has_pace = True

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        super().__init__(
            workspace, Track.of(session.board, session.generation, workspace.display.staging)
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


class Summary(Activity):
    """What was done and what is left."""

    pane = "lesson"

    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        super().__init__(workspace, workspace.session.document)
        self.attempt = attempt

    @property
    def makes_way(self) -> Scope:
        return Scope.PLACE

    @property
    def shows_board(self) -> bool:
        return False

    def go(self, later: bool, stack: Stack) -> None:
        if not later:
            stack.pop()

    @property
    def rows(self) -> list[tuple[Place, str]]:
        """A question's words may answer an earlier one: they wait for the pupil to get there."""
        rows, lesson, is_reached = [], self.attempt.lesson, True
        for number, (task, place) in enumerate(lesson.tasks.items(), 1):
            sign, state = self.attempt.state_of(task)
            is_seen = is_reached or task in self.attempt.work.answers
            words = lesson.notes[place].words if is_seen else lesson.title_of(place.chapter)
            rows.append((place, f"{sign} {number}. {excerpt(words, 100)} — {state}"))
            is_reached = is_reached and self.attempt.is_settled(task)
        return rows

    def banner(self) -> Banner:
        attempt, total = self.attempt, len(self.attempt.lesson.tasks)
        left, heading = total - attempt.done, tr("End of the lesson.")
        text = tr("You have been through every question.") if total else ""
        if left:
            heading = tr("Where am I?")
            text = tr(
                "{n} {n:question is|questions are} left, out of {total}.", n=left, total=total
            )
        if attempt.file and not attempt.is_unsent:
            said = tr(
                "Your work is in “{path}”. Give that file to your teacher.", path=attempt.file
            )
            return Banner(text, said, ("back", "hand_in", "gallery"), heading)
        how = tr("Choose a line to go to its question.") if left else ""
        is_pupil = total and not self.workspace.display.projecting
        commands = ("back", "gallery", *(("hand_in",) if is_pupil else ()))
        return Banner(text, how, commands, heading, is_hint=True)

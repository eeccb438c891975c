"""Inspect: looking at what a pupil or their program gave. Nothing changes."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.controller.activities.activity import Activity, Banner, Scope
from jeuvie.controller.session import Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.verdict import Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.render.board.scene import MISTAKES, Highlight, Scene


class Exhibit(NamedTuple):
    """A pupil's answer or a program's result, with its verdict, ready to be shown."""

    heading: str
    text: str
    board: Board
    verdict: Verdict
    guess: Board | None = None  # Drawn over the board. With none, the board can be played.
    is_next_generation: bool = False  # Whether the rule explains the guess's mistakes.


class Inspect(Activity):
    """Shows an exhibit on the board, with its mistakes marked."""

    is_aside = True

    def __init__(self, workspace: Workspace, exhibit: Exhibit, back: Callable[[], object]) -> None:
        """`back` opens again the window that this came from."""
        super().__init__(workspace, Workbench.of(exhibit.board))
        self._exhibit = exhibit
        self._back = back
        self.scope = (
            Scope.TIME | Scope.LATER | Scope.OUTCOME if exhibit.guess is None else Scope.OUTCOME
        )

    def closed(self) -> None:
        self._back()

    @property
    def explained(self) -> Cell | None:
        if self._exhibit.is_next_generation:
            mistakes = self._exhibit.verdict.mistakes
            return self.pointed or (mistakes.first if mistakes else None)
        return super().explained

    def scene(self) -> Scene:
        scene = super().scene()
        mistakes = self._exhibit.verdict.mistakes
        if self.session.frame:
            return scene
        # The crosses of the deaths to come would pass for mistakes.
        overlays = scene.overlays
        if self._exhibit.guess is not None:
            overlays -= {Overlay.FATES}
        drawn = (Highlight.GUESS, self._exhibit.guess), *zip(MISTAKES, mistakes or ())
        return self.highlighted(scene._replace(highlights=(), overlays=overlays), *drawn)

    def banner(self) -> Banner:
        why = super().banner().detail if self.explained else ""
        detail = f"{self._exhibit.verdict.reason} {why}".strip()
        return Banner(escaped(self._exhibit.text), detail, ("close",), self._exhibit.heading)

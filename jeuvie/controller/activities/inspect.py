"""Inspect: looking at what a pupil or their program gave. Nothing changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, NamedTuple

from jeuvie.controller.activities.activity import Activity, Banner, Scope
from jeuvie.controller.session import Track
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.verdict import Verdict, compared
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.render.board.scene import MISTAKES, Highlight, Scene

if TYPE_CHECKING:
    from jeuvie.classroom.programs.checker.report import Example


class Exhibit(NamedTuple):
    heading: str
    text: str
    board: Board
    verdict: Verdict
    guess: Board | None = None  # Drawn over the board. With none, the board can be played.
    is_next_generation: bool = False  # Whether the rule explains the guess's mistakes.


def exhibit_of(example: Example, heading: str) -> Exhibit:
    """What a pupil's program computed, judged as if the pupil had drawn it."""
    size = len(example.start[0]), len(example.start)
    empty = new_board(*size, "torus" if example.torus else "dead", example.rule or "Life")
    start, expected, obtained = (
        empty.with_cells(
            (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "X"
        )
        for rows in (example.start, example.expected, example.obtained)
    )
    text = tr("The dots are the program's result.")
    text = text if obtained.population else tr("The program leaves no live cell.")
    return Exhibit(heading, text, start, compared(obtained, expected), obtained, bool(example.rule))


class Inspect(Activity):
    is_aside = True

    def __init__(self, workspace: Workspace, exhibit: Exhibit, back: Callable[[], object]) -> None:
        """`back` opens again the window that this came from."""
        super().__init__(workspace, Track.of(exhibit.board))
        self._exhibit, self._back = exhibit, back
        self.scope = (
            Scope.TIME | Scope.LATER | Scope.FUTURE if exhibit.guess is None else Scope.FUTURE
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
        scene, mistakes = super().scene(), self._exhibit.verdict.mistakes
        if self.session.frame:
            return scene
        # The crosses of the deaths to come would pass for mistakes.
        overlays = scene.overlays - (set() if self._exhibit.guess is None else {Overlay.FATES})
        drawn = (Highlight.GUESS, self._exhibit.guess), *zip(MISTAKES, mistakes or ())
        return self.highlighted(scene._replace(highlights=(), overlays=overlays), *drawn)

    def banner(self) -> Banner:
        why = super().banner().detail if self.explained else ""
        detail = f"{self._exhibit.verdict.reason} {why}".strip()
        return Banner(self._exhibit.text, detail, ("close",), self._exhibit.heading)

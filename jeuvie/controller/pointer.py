"""Presses, drags and releases, passed on to the activity. The keyboard has a pointer too."""

from __future__ import annotations

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.drawing.toolbox import Drag
from jeuvie.controller.workspace import Workspace
from jeuvie.model.life.patch import Cell, Rect

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Pointer:
    """Turns moves and presses over the board into actions of the current activity."""

    def __init__(self, workspace: Workspace, activities: Activities) -> None:
        self._workspace = workspace
        self._toolbox = workspace.toolbox
        self._activities = activities
        workspace.player.waits = lambda: self._drag is not None

    @property
    def _drag(self) -> Drag | None:
        return self._activities.current.drag

    @property
    def cell(self) -> Cell:
        """The cell pointed at, or else the middle of the view."""
        middle = self._workspace.display.visible or self._workspace.session.board.extent
        return self._toolbox.cell or middle.centre

    def move(self, cell: Cell | None) -> None:
        previous = self._toolbox.cell
        drag = self._drag
        editor = self._activities.current.editor
        if cell == previous or (cell is None and drag) or self._workspace.jobs.awaited:
            return
        self._toolbox.cell = cell
        if cell and previous and drag:
            drag.move(previous, cell)
        elif cell and editor.ghost:
            editor.ghost = editor.ghost.centred_on(*cell)
        self._workspace.session.changed()

    def press(self, cell: Cell) -> None:
        if not self._workspace.jobs.awaited:
            self.release()
            self.move(cell)
            self._activities.press(cell)

    def release(self) -> None:
        drag = self._drag
        self._activities.current.drag = None
        if drag and drag.release:
            drag.release()

    def nudge(self, dx: int, dy: int) -> None:
        """Move the keyboard's cursor by one cell. The first press only shows it."""
        camera = self._workspace.display.camera
        board = self._workspace.session.board
        toolbox = self._toolbox
        if toolbox.cell and board.contains(*toolbox.cell):
            cell = toolbox.cell[0] + dx, toolbox.cell[1] + dy
        else:
            toolbox.cell = None
            cell = self.cell
        toolbox.by_keyboard = True
        if board.contains(*cell):
            self.move(cell)
            if not camera.view.visible.contains(*cell):
                camera.keep_in_view(Rect(*cell, 1, 1))

    def click_at_cursor(self) -> None:
        """A click by the keyboard. For a selection, one starts the drag and the next ends it."""
        if self._toolbox.cell is None:
            self.nudge(0, 0)
        elif self._drag:
            self.release()
        else:
            self._toolbox.by_keyboard = True
            self.press(self._toolbox.cell)
            drag = self._activities.current.drag
            if not (drag and drag.release):
                self.release()

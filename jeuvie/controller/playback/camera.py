"""Zoom, pan, fit and follow."""

from __future__ import annotations

from itertools import islice
from typing import Callable

from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import DEFAULT_SIZE
from jeuvie.model.life.patch import Rect, cells_of
from jeuvie.render.board.diagram import diagram_area
from jeuvie.render.board.viewport import Viewport

_FEWEST_ROWS = 8


def home_area(board: Board) -> Rect:
    """The board; or a row with room for its past; or on the plane the pattern with room to move."""
    if board.is_one_row:
        return diagram_area(board, max(_FEWEST_ROWS, board.extent.width * 3 // 5))
    if board.bounds:
        return board.bounds
    box = board.extent
    width, height = DEFAULT_SIZE
    room = Rect(box.centre[0] - width // 2, box.centre[1] - height // 2, width, height)
    return room.union(box.grown(2 + max(box.width, box.height) // 20))


class Camera:
    """The part of the board that is in view."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.view = Viewport()
        self.margin = 8
        self.follows = False
        self.area: Rect | None = None  # Kept fitted when the window is resized, until moved.
        self.is_home = True

    def _set(self, view: Viewport, area: Rect | None = None) -> None:
        self.view = view
        self.area = area
        self.is_home = False
        self._changed()

    def show(self, area: Rect) -> None:
        self._set(self.view.fitted(area, self.margin), area)

    def fit(self, board: Board) -> None:
        self.show(home_area(board))
        self.is_home = True

    def follow_diagram(self, row: Board) -> None:
        """Unless it has been moved, the view keeps the first row at its top."""
        if self.is_home:
            self.area = home_area(row)
            self.view = self.view.fitted(self.area, self.margin)

    def resize(self, width: int, height: int, margin: int) -> None:
        old = self.view
        self.margin = margin
        view = old._replace(width=max(1, width), height=max(1, height))
        if self.area:
            self.view = view.fitted(self.area, margin)
        else:
            self.view = view.panned((view.width - old.width) // 2, (view.height - old.height) // 2)

    def zoom(self, closer: bool, at: tuple[int, int] | None = None) -> None:
        self._set(self.view.zoomed(closer, *(at or (self.view.width // 2, self.view.height // 2))))

    def zoom_in_on(self, board: Board) -> None:
        """Come one step closer, and keep in view the cells that were."""
        before = self.view.visible
        shown = board.box.overlap(before) if board.box else None
        is_close = not self.view.shrink  # Or there are too many cells to look through.
        self.zoom(closer=True)
        if shown and self.view.visible.overlap(shown) != shown:
            self._set(self.view.centred_on(shown))
        if shown and is_close and not board.patch(self.view.visible).population:
            # The cells are all around the middle: go to the first of them.
            for x, y in islice(cells_of(board.patch(shown).strips()), 1):
                self._set(self.view.centred_on(Rect(x, y, 1, 1)))

    def pan(self, dx: int, dy: int) -> None:
        self.follows = False
        self._set(self.view.panned(dx, dy))

    def keep_in_view(self, box: Rect | None) -> None:
        """Move only when `box` is about to leave, so that the picture does not shake."""
        if box is None or self.view.visible.overlap(box.grown(1)) == box.grown(1):
            return
        view = self.view
        fitted = self.view.fitted(box.grown(2), self.margin)
        too_large = (fitted.cell, -fitted.shrink) < (view.cell, -view.shrink)
        self._set(fitted if too_large else view.centred_on(box))

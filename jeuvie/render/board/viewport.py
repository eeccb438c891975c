"""Which part of a board a picture shows. All in integers, so it is exact at any distance."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from jeuvie.model.life.patch import Cell, Rect

LARGEST_CELL = 128
_MAX_SHRINK = 170


def scale_to_fit(area: Rect, width: int, height: int, largest: int) -> tuple[int, int]:
    """The largest (cell, shrink) at which `area` fits in that many pixels."""
    width, height = max(2, width), max(2, height)
    cell = min(width // area.width, height // area.height, largest)
    if cell:
        return cell, 0
    shrunk = ((k, area.shrunk(k)) for k in count(1))
    return 1, next(k for k, rect in shrunk if rect.width <= width and rect.height <= height)


class Viewport(NamedTuple):
    """The size of a picture, its zoom, and where it lies over the board."""

    width: int = 800
    height: int = 600
    cell: int = 16  # The side of a square, in pixels. Up close, a square is one cell.
    shrink: int = 0  # From afar, a square stands for 2**shrink cells a side.
    left: int = 0  # Pixels from the corner of cell (0, 0) to the corner of the view.
    top: int = 0

    def cell_at(self, x: int, y: int) -> Cell:
        column, row = (self.left + x) // self.cell, (self.top + y) // self.cell
        return column << self.shrink, row << self.shrink

    def pixels_of(self, rect: Rect) -> Rect:
        x, y, width, height = (n * self.cell for n in rect.shrunk(self.shrink))
        return Rect(x - self.left, y - self.top, width, height)

    @property
    def visible(self) -> Rect:
        return Rect.spanning(self.cell_at(0, 0), self.cell_at(self.width - 1, self.height - 1))

    def centred_on(self, rect: Rect) -> Viewport:
        x, y, width, height = self.pixels_of(rect)
        return self.panned((self.width - width) // 2 - x, (self.height - height) // 2 - y)

    def fitted(self, rect: Rect, margin: int) -> Viewport:
        room = self.width - 2 * margin, self.height - 2 * margin
        cell, shrink = scale_to_fit(rect, *room, LARGEST_CELL)
        return self._replace(cell=cell, shrink=shrink).centred_on(rect)

    def panned(self, dx: int, dy: int) -> Viewport:
        return self._replace(left=self.left - dx, top=self.top - dy)

    def zoomed(self, closer: bool, x: int, y: int) -> Viewport:
        """One step in or out, keeping still what is at the pixel (x, y)."""
        cell = self.cell
        shrink = self.shrink
        if shrink or (cell == 1 and not closer):
            shrink = min(_MAX_SHRINK, shrink + (-1 if closer else 1))
        else:
            cell = min(LARGEST_CELL, cell + 1 + cell // 4) if closer else cell - 1 - cell // 5
        # A zoom is cell / 2**shrink. Multiplying across gives the ratio of two in whole numbers.
        new = cell << self.shrink
        old = self.cell << shrink
        left = (self.left + x) * new // old - x
        top = (self.top + y) * new // old - y
        return Viewport(self.width, self.height, cell, shrink, left, top)

"""Changes to the whole board, or to the selected part of it. Each is one undo."""

from __future__ import annotations

import os
from typing import Callable

from jeuvie.controller.session import Session
from jeuvie.controller.toolbox import Toolbox
from jeuvie.errors import JeuvieError
from jeuvie.formats import rle
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rule import Rule
from jeuvie.model.life.surface import new_board, read_size, size_for, transferred
from jeuvie.text import percentage


class Editor:
    def __init__(self, session: Session, toolbox: Toolbox) -> None:
        self._session, self._toolbox = session, toolbox
        self.selection: Patch | None = None
        self.ghost: Patch | None = None  # Follows the pointer until it is put down.

    def select(self, patch: Patch | None) -> None:
        bounds = self._session.board.bounds
        if patch and bounds:
            inside = bounds.overlap(patch.rect)
            patch = patch.within(inside).trimmed() if inside else None
        self.selection = patch
        self._session.changed()

    def select_all(self) -> None:
        self.select(Patch.solid(self._session.board.extent))

    def hold(self, ghost: Patch | None) -> None:
        self.ghost = ghost
        self._session.changed()

    def set_rule(self, rule: Rule) -> None:
        self._session.edit(self._session.board.with_rule(rule))

    def resize(self, width: str, height: str) -> None:
        self._move_to(self._session.board.edges, read_size(width, height))

    def set_edges(self, edges: Edges) -> None:
        board = self._session.board
        if board.bounds:
            self._toolbox.last_size = board.bounds.width, board.bounds.height
        # Back from the plane, the board gets its old size again if the pattern still fits.
        size, (_, _, width, height) = self._toolbox.last_size, board.box or Rect(0, 0, 1, 1)
        fits = size and width <= size[0] and height <= size[1]
        self._move_to(edges, size if size and fits else size_for(board))

    def _move_to(self, edges: Edges, size: tuple[int, int]) -> None:
        board = self._session.board
        moved = transferred(board, new_board(*size, edges, board.rule))
        self._session.edit(moved)
        self._report_loss(board.population - moved.population)

    def _report_loss(self, lost: int) -> None:
        if lost:
            self._session.say(
                Message(
                    "{n:,} {n:cell does|cells do} not fit on the board. You can undo this.", n=lost
                )
            )

    def clear(self) -> None:
        self._session.restart(self._session.board.cleared())

    def fill_at_random(self, visible: Rect) -> None:
        """The selection; or else the board; or on the plane, what is in view."""
        board = self._session.board
        area = self.selection or Patch.solid(board.bounds or visible)
        seed = self._toolbox.seed.strip() or os.urandom(16).hex()
        cells = Patch.random(area.rect, percentage(self._toolbox.density), seed) & area
        change = self._session.edit if self.selection else self._session.restart
        change(board.painted(area.strips(), alive=False).painted(cells.strips()))

    def fill_selection(self, alive: bool) -> None:
        if self.selection:
            self._session.edit(self._session.board.painted(self.selection.strips(), alive))

    def selected_cells(self) -> Patch | None:
        return self.selection and self._session.board.patch(self.selection.rect) & self.selection

    def copy(self) -> str:
        """The selection, or else the whole board, as RLE."""
        board, cells = self._session.board, self.selected_cells()
        if cells:
            rule = board.rule if 0 not in board.rule.birth else "Life"
            board = new_board(edges=Edges.INFINITE, rule=rule).painted(cells.strips())
        return rle.write(Run.of(board))

    def pick_up(self, pattern: Board, at: Cell) -> None:
        if pattern.box is None:
            raise JeuvieError("This pattern has no live cell.")
        self.selection = None
        self.hold(pattern.patch(pattern.box).centred_on(*at))
        if pattern.rule != self._session.board.rule:
            notice = Message(
                "This pattern is made for the rule {rule}, which is not this board's.",
                rule=pattern.rule.name,
            )
            self._session.say(notice)

    def put_down(self) -> None:
        ghost, self.ghost = self.ghost, None
        if ghost:
            self._stamp(self._session.board, ghost)

    def _stamp(self, board: Board, cells: Patch) -> None:
        self._session.edit(board.painted(cells.strips()))
        self._session.changed()
        self._report_loss(cells.population - board.cleared().painted(cells.strips()).population)

    def transform(self, change: Callable[[Patch], Patch]) -> None:
        """Move, turn or flip the ghost; or else the selection, with its cells."""
        cells = self.selected_cells()
        if self.ghost:
            self.hold(change(self.ghost))
        elif cells and self.selection:
            lifted = self._session.board.painted(cells.strips(), alive=False)
            self.select(change(self.selection))
            self._stamp(lifted, change(cells))

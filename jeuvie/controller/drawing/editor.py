"""Changes to the whole board, or to the selected part of it. Each is one undo."""

from __future__ import annotations

import os
from typing import Callable

from jeuvie.controller.drawing.toolbox import Toolbox
from jeuvie.controller.session import Session
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import (
    filled,
    has_own_start,
    needs_dead_edges,
    starts_from_one_cell,
    usual_density,
    usual_size,
)
from jeuvie.model.life.boards.surface import (
    DEFAULT_SIZE,
    margins_remark,
    new_board,
    read_size,
    size_for,
    transferred,
    with_margins,
)
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.text import percentage


def _fresh_seed() -> str:
    return os.urandom(16).hex()


class Editor:
    """Carries out the user's changes to the board, and holds the selection and the ghost."""

    def __init__(self, session: Session, toolbox: Toolbox) -> None:
        self.session = session
        self.toolbox = toolbox
        self.selection: Patch | None = None
        self.ghost: Patch | None = None  # Follows the pointer until it is put down.

    def select(self, patch: Patch | None) -> None:
        bounds = self.session.board.bounds
        if patch and bounds:
            inside = bounds.overlap(patch.rect)
            patch = patch.within(inside).trimmed() if inside else None
        self.selection = patch
        self.session.changed()

    def select_all(self) -> None:
        self.select(Patch.solid(self.session.board.extent))

    def hold(self, ghost: Patch | None) -> None:
        self.ghost = ghost
        self.session.changed()

    def set_rule(self, rule: Rule) -> None:
        self._apply_rule(rule, self.session.board, self.session.edit)

    def rerun_with(self, rule: Rule) -> None:
        """Apply a rule from the last board that was drawn: a fire that is over shows nothing."""
        self._apply_rule(rule, self.last_drawn, self._replace_last_drawn)

    def _apply_rule(self, rule: Rule, board: Board, commit: Callable[[Board], None]) -> None:
        if board.bounds or not rule.has_states:
            commit(board.with_rule(rule))
            return
        bounded = transferred(board, with_margins(board.extent, rule), centred=True)
        commit(bounded)
        self.session.say(margins_remark(bounded))

    def choose_rule(self, rule: Rule) -> None:
        """Apply a rule that the user picked, and give it its own start if it has one."""
        board = self.session.board
        toolbox = self.toolbox
        if rule == board.rule:
            return
        if toolbox.density == str(usual_density(board.rule)):
            toolbox.density = str(usual_density(rule))
        if (
            rule.has_digits
            and board.rule.has_digits
            and not (rule.has_mines or board.rule.has_mines)
        ):
            self.rerun_with(rule)  # The same table, gone through in another order.
            return
        is_drawn = board.population and self.last_drawn is not toolbox.given_start
        width, height = size_for(board)
        leaves_a_row = board.is_one_row and board.rule.is_of_one_row and not rule.is_of_one_row
        size = usual_size(rule, (width, DEFAULT_SIZE[1] if leaves_a_row else height))
        if not has_own_start(rule):
            if leaves_a_row:
                self.session.restart(transferred(board, new_board(*size, board.edges, rule), True))
            else:
                self.set_rule(rule)
            return
        are_alike = (board.rule.sentences and rule.sentences) or (
            board.is_one_row and rule.is_of_one_row
        )
        if is_drawn and are_alike and size == (width, height):
            self.rerun_with(rule)
            self.session.say(
                Message("Your drawing is kept. “Fill at random” gives this rule's own start.")
            )
            return
        edges = board.edges if board.bounds and not needs_dead_edges(rule) else Edges.DEAD
        empty = new_board(*size, edges, rule)
        if not starts_from_one_cell(rule):
            self.session.restart(self._filled(empty, empty.extent))
        else:
            self.session.restart(filled(empty, empty.extent, 0, ""))
        toolbox.given_start = self.session.board
        if is_drawn:
            self.session.say(Message("This rule has a start of its own. Undo gives yours back."))

    def draw_new_luck(self) -> None:
        """Go back to the last board that was drawn, with a new seed so that it fares otherwise."""
        board = self.last_drawn
        self._replace_last_drawn(board.with_luck(board.luck._replace(seed=_fresh_seed())))

    @property
    def last_drawn(self) -> Board:
        return self.session.run.boards[self.session.run.origin(self.session.frame)]

    def _replace_last_drawn(self, board: Board) -> None:
        self.session.replace_board_at(self.session.run.origin(self.session.frame), board)

    def _filled(self, empty: Board, area: Rect) -> Board:
        seed = self.toolbox.seed.strip() or _fresh_seed()
        return filled(empty, area, percentage(self.toolbox.density), seed)

    def resize(self, width: str, height: str) -> None:
        self._move_to(self.session.board.edges, read_size(width, height))

    def set_edges(self, edges: Edges) -> None:
        board = self.session.board
        if board.bounds:
            self.toolbox.last_size = board.bounds.width, board.bounds.height
        # Back from the plane, the board gets its old size again if the pattern still fits.
        size = self.toolbox.last_size
        width, height = (board.box or Rect(0, 0, 1, 1)).size
        if size and width <= size[0] and height <= size[1]:
            self._move_to(edges, size)
        else:
            self._move_to(edges, size_for(board))

    def _move_to(self, edges: Edges, size: tuple[int, int]) -> None:
        board = self.session.board
        moved = transferred(board, new_board(*size, edges, board.rule))
        self.session.edit(moved)
        self._report_loss(board.population - moved.population)

    def _report_loss(self, lost: int) -> None:
        if lost:
            self.session.say(
                Message(
                    "{n:,} {n:cell does|cells do} not fit on the board. You can undo this.", n=lost
                )
            )

    def clear(self) -> None:
        self.session.restart(self.session.board.cleared())

    def fill_at_random(self, visible: Rect) -> None:
        """Fill the selection; or else the board; or on the plane, what is in view."""
        self.toolbox.has_filled = True
        board = self.session.board
        area = self.selection or Patch.solid(board.bounds or visible)
        emptied = board.painted(area.strips(), alive=False)
        if self.selection:
            state = self.toolbox.state_for(board.rule)
            seed = self.toolbox.seed.strip()
            cells = Patch.random(area.rect, percentage(self.toolbox.density), seed or _fresh_seed())
            self.session.edit(emptied.painted((cells & area).strips(), state))
            return
        if board.bounds and needs_dead_edges(board.rule):
            emptied = new_board(*size_for(board), Edges.DEAD, board.rule)
        self.session.restart(self._filled(emptied, area.rect))

    def fill_selection(self, alive: bool) -> None:
        if self.selection:
            board = self.session.board
            state = self.toolbox.state_for(board.rule) if alive else 0
            self.session.edit(board.painted(self.selection.strips(), state))

    def selected_cells(self) -> Patch | None:
        if self.selection is None:
            return None
        return self.session.board.patch(self.selection.rect) & self.selection

    def copy(self) -> str:
        """The selection, or else the whole board, as RLE."""
        from jeuvie.formats.patterns import rle

        board = self.session.board
        cells = self.selected_cells()
        if cells and board.rule.has_states:
            empty = new_board(*cells.rect.size, Edges.DEAD, board.rule)
            board = empty.stamped(cells.moved(-cells.rect.x, -cells.rect.y))
        elif cells:
            rule = board.rule if 0 not in board.rule.birth else "Life"
            board = new_board(edges=Edges.INFINITE, rule=rule).painted(cells.strips())
        return rle.write(Run.of(board))

    def pick_up(self, pattern: Board, at: Cell) -> None:
        if pattern.box is None:
            raise JeuvieError("This pattern has no live cell.")
        self.selection = None
        self.hold(pattern.patch(pattern.box).centred_on(*at))
        if pattern.rule != self.session.board.rule:
            notice = Message(
                "This pattern is made for the rule {rule}, which is not this board's.",
                rule=pattern.rule.name,
            )
            self.session.say(notice)

    def put_down(self) -> None:
        ghost = self.ghost
        self.ghost = None
        if ghost:
            self._stamp(self.session.board, ghost)

    def _stamp(self, board: Board, cells: Patch) -> None:
        self.session.edit(board.stamped(cells))
        self.session.changed()
        self._report_loss(cells.population - board.cleared().painted(cells.strips()).population)

    def transform(self, change: Callable[[Patch], Patch]) -> None:
        """Move, turn or flip the ghost; or else the selection, with its cells."""
        cells = self.selected_cells()
        if self.ghost:
            self.hold(self.ghost.changed(change))
        elif cells and self.selection:
            lifted = self.session.board.painted(cells.strips(), alive=False)
            self.select(change(self.selection))
            self._stamp(lifted, cells.changed(change))

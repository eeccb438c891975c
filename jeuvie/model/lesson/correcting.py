"""Correcting a board in the middle of a run: what was drawn later is drawn again on its future."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from jeuvie.model.lesson.differences import differences_of
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board, size_for, transferred

_MOST_EFFORT = 300  # Reports of progress: it must keep up with the pencil.


class _TooFar(Exception):
    pass


def corrected(run: Run, frame: int, board: Board) -> tuple[Run, int, bool]:
    """The run with `board` for `frame`, and the frame where that now stands.

    Lastly, whether the correction reaches the end: a drawing too far ahead stays as it was.
    """
    run = run.extended(frame)
    shift = 0 if frame in run.boards else 1
    # An edit is a frame of its own. The notes of `frame` go with it, as they are about it.
    boards = {(at + shift if at > frame else at): stored for at, stored in run.boards.items()}
    notes = {(at + shift if at >= frame else at): kept for at, kept in run.notes.items()}
    new = Run({**boards, frame + shift: board}, run.length + shift, notes, run.first_generation)
    effort = count()
    reaches = True

    def spend(*_: int) -> None:
        if next(effort) > _MOST_EFFORT:
            raise _TooFar

    for at in (later for later in run.stored_frames if later > frame):
        try:
            old = run.board_at(at - 1, spend)
            now = new.board_at(at + shift - 1, spend)
            drawn = _drawn_again(old, run.boards[at], now)
        except _TooFar:
            old = run.boards[run.origin(at - 1)]
            now = new.boards[new.origin(at + shift - 1)]
            drawn = transferred(run.boards[at], _surface(old, run.boards[at], now))
            reaches = False
        new = replace(new, boards={**new.boards, at + shift: drawn})
    return new, frame + shift, reaches


def _surface(before: Board, after: Board, now: Board) -> Board:
    """An empty board like `now`, but for the rule, the edges or the size that the edit changed."""
    edges = now.edges if before.edges == after.edges else after.edges
    size = size_for(now if before.bounds == after.bounds else after)
    rule = now.rule if before.rule == after.rule else after.rule
    if rule.has_states and edges is Edges.INFINITE:
        edges = Edges.DEAD
    return new_board(*size, edges, rule)


def _drawn_again(before: Board, after: Board, now: Board) -> Board:
    """The edit that made `after` of `before`, made on `now`."""
    empty = _surface(before, after, now)
    if before.bounds != after.bounds:  # It was a change of size, which may have moved the cells.
        return transferred(now, empty)
    differences = differences_of(after, before)
    erased = differences.missing
    if erased.population > before.population - erased.population:  # A fresh start.
        return transferred(after, empty)
    board = transferred(now, empty).painted(erased.strips(), alive=False)
    if not (after.rule.has_states and after.bounds):
        return board.painted(differences.extra.strips())
    cells = after.patch(after.bounds) & differences.extra.patch(after.bounds)
    return board.stamped(cells).with_luck(now.luck if before.luck == after.luck else after.luck)

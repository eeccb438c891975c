"""Which frames of a run an export shows, and the area that holds them."""

from __future__ import annotations

from dataclasses import dataclass, field
from heapq import merge
from math import gcd
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.chapter import Staging
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.identify import identify
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import Rect


@dataclass(frozen=True)
class Clip:
    run: Run
    first: int
    last: int
    every: int = 1
    title: str = ""
    staging: Staging = field(default_factory=Staging)  # Its view and overlays are used.

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise JeuvieError("The first frame comes after the last.")

    @staticmethod
    def one_period(run: Run, frame: int, title: str = "", progress: Progress = None) -> Clip:
        """The cycle that the board at `frame` is in, or falls into: it loops without a seam."""
        board = run.board_at(frame, progress)
        fate = identify(board, progress)
        if fate is None:
            raise JeuvieError("This board does not repeat soon enough to make a loop of it.")
        turns = 1
        if board.edges is Edges.TORUS:  # A ship must go all the way round.
            across = board.extent.width // gcd(board.extent.width, fate.dx)
            down = board.extent.height // gcd(board.extent.height, fate.dy)
            turns = across * down // gcd(across, down)
        cycle = Run.of(board.step(fate.since), 0, run.generation(frame) + fate.since)
        return Clip(cycle, 0, fate.period * turns - 1, 1, title)

    @property
    def _noted(self) -> list[int]:
        """Frames with a note are never skipped."""
        notes = (at for at in self.run.notes if self.first <= at <= self.last)
        return sorted(at for at in notes if (at - self.first) % self.every)

    @property
    def count(self) -> int:
        return (self.last - self.first) // self.every + 1 + len(self._noted)

    @property
    def notes(self) -> list[str]:
        return [note.text for at, note in self.run.notes.items() if self.first <= at <= self.last]

    def boards(self, progress: Progress = None) -> Iterator[tuple[int, Board]]:
        at, board = 0, self.run.start
        for frame in merge(range(self.first, self.last + 1, self.every), self._noted):
            if self.run.origin(frame) > at:
                board = self.run.board_at(frame, progress)
            elif frame > at:
                board = board.step(frame - at, progress)
            at = frame
            yield frame, board

    def area(self, fitted: bool, progress: Progress = None) -> Rect:
        """The view or the bounds; or if `fitted`, and on the plane, around the live cells."""
        run, view = self.run, self.staging.view
        if view and not fitted:
            return view.overlap(run.start.bounds or view) or view
        origins = range(run.origin(self.first), self.last + 1)
        stored = [board for at, board in run.boards.items() if at in origins]
        boards = (board for _, board in self.boards(progress))
        if not fitted and all(board.bounds for board in stored):
            boards = (board for board in stored)
        area = None
        for done, board in enumerate(boards):
            if progress:
                progress(done, self.count)
            part = board.bounds
            if board.box and (fitted or part is None):
                part = board.box.grown(1).overlap(board.bounds or board.box.grown(1))
            elif fitted:
                part = None
            area = part.union(area) if part else area
        return area or stored[0].bounds or Rect(0, 0, 8, 8)

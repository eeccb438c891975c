"""Which frames of a run an export shows, and the area that holds them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from heapq import merge
from math import gcd
from typing import Iterable, Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.chapter import Pace, Staging
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.identify import identify
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board, Edges
from jeuvie.model.life.boards.bounded import MAX_PAST
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board.steps import PacedStep, Weight, edit_text, unfolded


class Line(NamedTuple):
    """One picture of a clip, and the sentence that goes with it."""

    frame: int
    step: int
    text: str
    weight: Weight


@dataclass(frozen=True)
class Clip:
    """The frames of a run from `first` to `last`, as an export shows them."""

    run: Run
    first: int
    last: int
    every: int = 1
    title: str = ""
    staging: Staging = Staging()
    number: str = ""  # Of the chapter, such as "2/5".
    paced: int = MAX_GENERATIONS  # How many of its first generations keep the chapter's pace,
    most_steps: int | None = None  # and in how many pictures each, if not all.

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise JeuvieError("The first frame comes after the last.")

    def one_period(self, progress: Progress = None) -> Clip:
        """The cycle that the first board is in, or falls into: it loops without a seam."""
        board = self.run.board_at(self.first, progress)
        if board.rule.has_chance:
            raise JeuvieError("A rule with chance has no period, so it makes no loop.")
        fate = identify(board, progress)
        if fate is None:
            raise JeuvieError("This board does not repeat soon enough to make a loop of it.")
        turns = 1
        if board.edges is Edges.TORUS:  # A ship must go all the way round.
            across = board.extent.width // gcd(board.extent.width, fate.dx)
            down = board.extent.height // gcd(board.extent.height, fate.dy)
            turns = across * down // gcd(across, down)
        cycle = Run.of(board.step(fate.since), 0, self.run.generation(self.first) + fate.since)
        return replace(self, run=cycle, first=0, last=fate.period * turns - 1, every=1)

    @property
    def _noted(self) -> list[int]:
        """Frames with a note or a pace are never skipped, nor is the end of a wave."""
        kept = {at for at in self.run.notes if self.first <= at <= self.last}
        if self.every > 1 and self.pace is not Pace.GENERATION:
            kept.update(range(self.first, min(self.last, self.first + self.paced) + 1))
        if self.has_wave:
            kept.add(self.last)
        return sorted(at for at in kept if (at - self.first) % self.every)

    @property
    def pace(self) -> Pace:
        return self.staging.pace

    @property
    def span(self) -> int:
        return self.last - self.first

    @property
    def rules(self) -> set[Rule]:
        """Those of its whole run."""
        return {board.rule for board in self.run.boards.values()}

    @property
    def has_wave(self) -> bool:
        return any(rule.grows_selection for rule in self.rules)

    def is_paced_at(self, frame: int) -> bool:
        """Whether that frame is shown at a slower pace than a generation at a time."""
        is_slow = self.pace is not Pace.GENERATION and not self.has_wave
        return is_slow and frame - self.first <= self.paced

    @property
    def count(self) -> int:
        return self.span // self.every + 1 + len(self._noted)

    @property
    def notes(self) -> list[Note]:
        return [note for at, _, note in self.run.placed_notes() if self.first <= at <= self.last]

    def frames(self) -> Iterable[int]:
        return merge(range(self.first, self.last + 1, self.every), self._noted)

    def boards(
        self, progress: Progress = None, frames: Iterable[int] | None = None
    ) -> Iterator[tuple[int, Board]]:
        """Of the clip's frames, or of those given in order."""
        at = 0
        board = self.run.start
        for frame in self.frames() if frames is None else frames:
            if self.run.origin(frame) > at:
                board = self.run.board_at(frame, progress)
            elif frame > at:
                board = board.step(frame - at, progress)
            at = frame
            yield frame, board

    def steps_at(self, frame: int, board: Board) -> list[PacedStep]:
        """The frame's own picture, and those that follow it in this clip."""
        unpaced = frame - self.first - self.paced
        keeps_pace = unpaced <= 0 or self.pace is Pace.IN_PLACE  # That one has boards of its own.
        pace = self.pace if keeps_pace else Pace.GENERATION
        if unpaced >= 0 or frame == self.last:
            # Its own picture is the same without the visit of each cell.
            return unfolded(self.run, frame, board, Pace.PHASE if pace is Pace.CELL else pace)[:1]
        own, *steps = unfolded(self.run, frame, board, pace)
        weightiest = sorted(range(len(steps)), key=lambda index: -steps[index].weight)
        return [own, *(steps[index] for index in sorted(weightiest[: self.most_steps]))]

    def script(self, progress: Progress = None) -> Iterator[Line]:
        """What each picture says. Boards are only computed if that depends on them."""
        is_plain = self.pace is Pace.GENERATION and not self.has_wave
        boards = self.boards(progress)
        since = self.first
        for done, frame in enumerate(self.frames()):
            said = [("", Weight.QUIET)]
            if not is_plain:
                if progress:
                    progress(done, self.count)
                said = [(step.text, step.weight) for step in self.steps_at(*next(boards))]
            edit = edit_text(self.run, frame, since)
            since = frame
            if edit:
                said[0] = edit, Weight.NOTABLE
            yield from (Line(frame, index, *words) for index, words in enumerate(said))

    def area(self, wanted: Rect | str, progress: Progress = None, marked: bool = True) -> Rect:
        """The chapter's "view", the whole "board", or a "fit" around the live cells.

        If `marked`, it also holds the cells that the notes point at.
        """
        if isinstance(wanted, Rect):
            return wanted
        run = self.run
        last = run.boards[run.origin(self.last)]
        if last.is_one_row and run.boards[run.origin(self.first)].is_one_row:
            return self._diagram(last)
        view = self.staging.view
        seen = view and view.overlap(run.start.bounds or view)
        if seen and wanted == "view":
            return seen
        origins = range(run.origin(self.first), self.last + 1)
        stored = [board for at, board in run.boards.items() if at in origins]
        is_fitted = wanted == "fit"
        has_fixed_size = not is_fitted and all(board.bounds for board in stored)
        area = None
        for done, board in enumerate(stored if has_fixed_size else self._shown_boards(progress)):
            if progress:
                progress(done, self.count)
            area = _union(area, _part_to_show(board, is_fitted))
        if marked:
            area = reduce(_union, self._around_marks(), area)
        return area or stored[0].bounds or Rect(0, 0, 8, 8)

    def _shown_boards(self, progress: Progress) -> Iterator[Board]:
        """The board of each frame, and the wrong one that changing in place gives."""
        for frame, board in self.boards(progress):
            yield board
            if self.pace is Pace.IN_PLACE:
                yield self.steps_at(frame, board)[0].scene.board

    def _around_marks(self) -> Iterator[Rect | None]:
        for note in self.notes:
            for cell in (cell for mark in note.marks for cell in mark.cells):
                ringed = Rect(*cell, 1, 1).grown(1)
                yield ringed.overlap(self.run.start.bounds or ringed)

    def _diagram(self, row: Board) -> Rect:
        """Tall enough for the longest stretch between two edits."""
        ends = [at - 1 for at in self.run.stored_frames if self.first < at <= self.last]
        above = 0
        for end in (*ends, self.last):
            start = self.run.origin(end)
            above = max(above, end - start + len(self.run.boards[start].past))
        above = min(above, MAX_PAST)
        return row.extent._replace(y=-above, height=above + 1)


def _part_to_show(board: Board, is_fitted: bool) -> Rect | None:
    """The whole board, if it has edges and is wanted whole. Else its live cells, with a margin."""
    if board.bounds and not is_fitted:
        return board.bounds
    if not board.box:
        return None
    around = board.box.grown(1)
    return around.overlap(board.bounds or around)


def _union(one: Rect | None, other: Rect | None) -> Rect | None:
    return other.union(one) if other else one

"""Which frames of a run an export shows, and the area that holds them."""

from __future__ import annotations

from dataclasses import dataclass, replace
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
from jeuvie.render.board.steps import PacedStep, Weight, edit_text, unfolded


class Line(NamedTuple):
    frame: int
    step: int
    text: str
    weight: Weight


@dataclass(frozen=True)
class Clip:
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
    def has_wave(self) -> bool:
        return any(board.rule.has_selection for board in self.run.boards.values())

    @property
    def count(self) -> int:
        return (self.last - self.first) // self.every + 1 + len(self._noted)

    @property
    def notes(self) -> list[Note]:
        return [note for at, _, note in self.run.placed_notes() if self.first <= at <= self.last]

    def frames(self) -> Iterable[int]:
        return merge(range(self.first, self.last + 1, self.every), self._noted)

    def boards(
        self, progress: Progress = None, frames: Iterable[int] | None = None
    ) -> Iterator[tuple[int, Board]]:
        """Of the clip's frames, or of those given in order."""
        at, board = 0, self.run.start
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
        boards, since = self.boards(progress), self.first
        for done, frame in enumerate(self.frames()):
            said = [("", Weight.QUIET)]
            if not is_plain:
                if progress:
                    progress(done, self.count)
                said = [(step.text, step.weight) for step in self.steps_at(*next(boards))]
            edit, since = edit_text(self.run, frame, since), frame
            if edit:
                said[0] = edit, Weight.NOTABLE
            yield from (Line(frame, index, *words) for index, words in enumerate(said))

    def area(self, wanted: Rect | str, progress: Progress = None, marked: bool = True) -> Rect:
        """The chapter's "view", the whole "board", or a "fit" around the live cells."""
        if isinstance(wanted, Rect):
            return wanted
        run, view, fitted = self.run, self.staging.view, wanted == "fit"
        last = run.boards[run.origin(self.last)]
        if last.is_one_row and run.boards[run.origin(self.first)].is_one_row:
            return self._diagram(last)
        seen = view and view.overlap(run.start.bounds or view)
        if seen and wanted == "view":
            return seen
        origins = range(run.origin(self.first), self.last + 1)
        stored = [board for at, board in run.boards.items() if at in origins]
        boards = (board for _, board in self.boards(progress))
        if self.pace is Pace.IN_PLACE:
            wrong = (self.steps_at(*at)[0].scene.board for at in self.boards(progress))
            boards = (board for pair in zip(boards, wrong) for board in pair)
        if not fitted and all(board.bounds for board in stored):
            boards = (board for board in stored)
        area, marks = None, [mark for note in self.notes for mark in note.marks if marked]
        for cell in (cell for mark in marks for cell in mark.cells):
            ringed = Rect(*cell, 1, 1).grown(1)
            part = ringed.overlap(run.start.bounds or ringed)
            area = part.union(area) if part else area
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

    def _diagram(self, row: Board) -> Rect:
        """Tall enough for the longest stretch between two edits."""
        ends = [at - 1 for at in self.run.stored_frames if self.first < at <= self.last]
        starts = {end: self.run.origin(end) for end in (*ends, self.last)}
        above = max(end - start + len(self.run.boards[start].past) for end, start in starts.items())
        above = min(above, MAX_PAST)
        return row.extent._replace(y=-above, height=above + 1)

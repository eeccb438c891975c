"""A run is a start board and what happened to it: generations, edits and notes."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Iterator, Mapping, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.note import Note
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.engine.kernel import Progress


@dataclass(frozen=True)
class Run:
    """The story of one board, as frames 0 to `length`.

    Only the start and the edits are stored, in `boards`. Any other frame is the next generation
    of the frame before it. An edit takes a frame, but no generation passes.
    """

    boards: Mapping[int, Board]
    length: int = 0
    notes: Mapping[int, tuple[Note, ...]] = field(default_factory=dict)
    first_generation: int = 0

    def __post_init__(self) -> None:
        # Twice the limit, so that a board saved at the last generation can still be played.
        if self.first_generation + self.length > 2 * MAX_GENERATIONS:
            raise JeuvieError("A run has at most {most:,} generations.", most=MAX_GENERATIONS)

    @staticmethod
    def of(board: Board, length: int = 0, first_generation: int = 0) -> Run:
        return Run({0: board}, length, {}, first_generation)

    @cached_property
    def stored_frames(self) -> list[int]:
        return sorted(self.boards)

    @property
    def start(self) -> Board:
        return self.boards[0]

    @property
    def generations(self) -> int:
        return self.length - len(self.boards) + 1

    def origin(self, frame: int) -> int:
        """The stored frame from which `frame` is reached by stepping alone."""
        return self.stored_frames[bisect_right(self.stored_frames, frame) - 1]

    def generation(self, frame: int) -> int:
        return self.first_generation + frame - bisect_right(self.stored_frames, frame) + 1

    def frame_of(self, generation: int) -> int:
        """The first frame of that generation, which may lie past the end."""
        frame = generation - self.first_generation
        for stored in self.stored_frames[1:]:
            if stored <= frame:
                frame += 1  # An edit takes a frame, and no generation.
        return frame

    def board_at(self, frame: int, progress: Progress = None) -> Board:
        origin = self.origin(frame)
        board = self.boards[origin]
        return board.step(frame - origin, progress) if frame > origin else board

    def extended(self, length: int) -> Run:
        return self if length <= self.length else replace(self, length=length)

    def until(self, frame: int) -> Run:
        boards = {at: board for at, board in self.boards.items() if at <= frame}
        notes = {at: note for at, note in self.notes.items() if at <= frame}
        return Run(boards, frame, notes, self.first_generation)

    def since(self, frame: int, board: Board) -> Run:
        """The run from `frame` on, whose board the caller already has."""
        boards = {at - frame: stored for at, stored in self.boards.items() if at > frame}
        notes = {at - frame: note for at, note in self.notes.items() if at >= frame}
        return Run({0: board, **boards}, self.length - frame, notes, self.generation(frame))

    def edited(self, frame: int, board: Board) -> Run:
        """The run cut at `frame`, then edited to `board`. Edits in a row share a frame."""
        end = frame if frame in self.boards else frame + 1
        kept = self.until(frame)
        return replace(kept, boards={**kept.boards, end: board}, length=end)

    def without_edit(self, edit: int) -> Run:
        """The run without that stored frame and its notes. Later notes keep their generations."""

        def shifted(frame: int) -> int:
            return frame - 1 if frame > edit else frame

        boards = {shifted(at): board for at, board in self.boards.items() if at != edit}
        notes = {shifted(at): row for at, row in self.notes.items() if at != edit}
        return Run(boards, self.length - 1, notes, self.first_generation)

    def with_notes(self, frame: int, notes: Sequence[Note]) -> Run:
        """The run with those notes at that frame. It grows to reach them."""
        others = {at: kept for at, kept in self.notes.items() if at != frame}
        if not notes:
            return replace(self, notes=others)
        return replace(self.extended(frame), notes={**others, frame: tuple(notes)})

    def recipe(self, frame: int) -> tuple[Board, int]:
        """A stored board, and how many times it is stepped. Equal recipes make equal boards."""
        origin = self.origin(frame)
        return self.boards[origin], frame - origin

    def placed_notes(self) -> Iterator[tuple[int, int, Note]]:
        """Every note in order, with its frame and its rank there."""
        for frame in sorted(self.notes):
            yield from ((frame, rank, note) for rank, note in enumerate(self.notes[frame]))

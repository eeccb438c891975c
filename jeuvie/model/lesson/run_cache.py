"""Quick access to any frame of a run, through a bounded set of throw-away checkpoints."""

from __future__ import annotations

from typing import Callable, Generic, TypeVar

from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board

MAX_CHECKPOINTS = 512
MAX_CHECKPOINT_BYTES = 64 << 20
MAX_CURVE_POINTS = 2048
_Value = TypeVar("_Value")


class Samples(Generic[_Value]):
    """At most one value per stretch of `spacing` frames; the spacing doubles when they are many."""

    def __init__(self, spacing: int) -> None:
        self.spacing = self._first_spacing = spacing
        self.revision = 0  # Changes whenever the values do.
        self._by_stretch: dict[int, tuple[int, _Value]] = {}

    def __len__(self) -> int:
        return len(self._by_stretch)

    def items(self) -> list[tuple[int, _Value]]:
        return sorted(self._by_stretch.values(), key=lambda item: item[0])

    def wants(self, frame: int) -> bool:
        kept = self._by_stretch.get(frame // self.spacing)
        return kept is None or frame < kept[0]

    def add(self, frame: int, value: _Value, most: int) -> None:
        self._by_stretch[frame // self.spacing] = (frame, value)
        self.revision += 1
        while len(self) > most:
            self.widen()

    def widen(self) -> None:
        self.spacing *= 2
        self._keep(self.items())

    def drop_from(self, frame: int) -> None:
        kept = [item for item in self.items() if item[0] < frame]
        self.spacing = self._first_spacing
        self._keep(kept)

    def _keep(self, items: list[tuple[int, _Value]]) -> None:
        self._by_stretch = {item[0] // self.spacing: item for item in reversed(items)}
        self.revision += 1

    def latest(self, least: int, most: int) -> tuple[int, _Value] | None:
        near = self._by_stretch.get(most // self.spacing)
        if near and least <= near[0] <= most:
            return near
        within = [item for item in self._by_stretch.values() if least <= item[0] <= most]
        return max(within, key=lambda item: item[0]) if within else None


class RunCache:
    """Keeps some boards and populations of a run, so that seeking need not start from 0."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.checkpoints: Samples[Board] = Samples(32)
        self.populations: Samples[int] = Samples(1)
        self.state_counts: Samples[tuple[int, ...]] = Samples(1)  # Under a rule with states.
        self._last = self._surveyed = (0, run.start)

    def follow(self, run: Run) -> None:
        """Switch to `run`, keeping what still holds."""
        old = self.run
        self.run = run
        if old.boards is run.boards and old.length <= run.length:
            return
        frames = {*old.boards, *run.boards}
        changed = [at for at in frames if old.boards.get(at) is not run.boards.get(at)]
        first = min(changed + [run.length + 1])
        self.checkpoints.drop_from(first)
        self.populations.drop_from(first)
        self.state_counts.drop_from(first)
        if self._last[0] >= first:
            self._last = (0, run.start)
        if self._surveyed[0] >= first:
            self._surveyed = self.nearest(max(0, first - 1))

    def nearest(self, frame: int) -> tuple[int, Board]:
        """The latest known frame from which `frame` is reached by stepping alone."""
        origin = self.run.origin(frame)
        known = [(origin, self.run.boards[origin])]
        if origin <= self._last[0] <= frame:
            known.append(self._last)
            if frame - self._last[0] <= 1:
                return known[0] if origin == frame else self._last
        known.append(self.checkpoints.latest(origin, frame) or known[0])
        return max(known, key=lambda item: item[0])

    def visit(self, frame: int, board: Board) -> None:
        self._last = (frame, board)
        self.remember(frame, board)

    def remember(self, frame: int, board: Board) -> None:
        if self.checkpoints.wants(frame):
            affordable = max(4, MAX_CHECKPOINT_BYTES // board.weight)
            self.checkpoints.add(frame, board, min(MAX_CHECKPOINTS, affordable))
        if self.populations.wants(frame):
            self.populations.add(frame, board.population, MAX_CURVE_POINTS)
            if board.rule.has_states:
                self.state_counts.add(frame, board.state_counts, MAX_CURVE_POINTS)

    def survey(self, step: Callable[[Board, int], tuple[Board, int]]) -> bool:
        """Go a little further along the run, filling the gaps. False once there are none.

        `step(board, most)` returns a later board, and how many generations it chose to go.
        """
        while self.run.length // self.populations.spacing >= MAX_CURVE_POINTS:
            self.populations.widen()
        spacing = self.populations.spacing
        frames = range(self._surveyed[0] // spacing * spacing, self.run.length + 1, spacing)
        gap = next(
            (f for f in frames if f >= self._surveyed[0] and self.populations.wants(f)), None
        )
        if gap is None:
            return False
        frame, board = max(self.nearest(gap), self._surveyed, key=lambda known: known[0])
        if frame < gap:
            board, gone = step(board, gap - frame)
            frame += gone
        self._surveyed = (frame, board)
        self.remember(frame, board)
        return True

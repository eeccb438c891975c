"""Comparing the board with a copy: what is changed in it, and the frame on show."""

from __future__ import annotations

from pathlib import Path

from jeuvie.classroom.laboratory.services.comparison import Comparison, check_size, compare
from jeuvie.controller.dialogs.side_by_side import Playback
from jeuvie.controller.jobs import Job, Jobs
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.pair import Pair


class Comparing(Playback):
    """Plays the board beside a copy, and computes both again whenever the copy is changed."""

    def __init__(self, jobs: Jobs, board: Board) -> None:
        super().__init__(jobs.timers, board)
        self._jobs = jobs
        self._original = board
        self._empty = board.cleared()
        self._generations = 0
        self._job: Job | None = None
        self.comparison = Comparison([(board, board)], board.extent)

    @property
    def last(self) -> int:
        return len(self.comparison.frames) - 1

    @property
    def pair(self) -> Pair:
        return self.comparison.pair(self.frame)

    def vary(self, rule: Rule, edges: Edges, generations: int) -> None:
        check_size(self.start, self._original)
        extent = self._original.extent
        self._empty = new_board(extent.width, extent.height, edges, rule)
        self._generations = generations
        self._start_from(self.start)

    def _start_from(self, drawn: Board) -> None:
        copy = transferred(drawn, self._empty)
        original = self._original
        self.close()
        self.start = drawn
        generations = self._generations
        self.comparison = self.comparison._replace(frames=[(copy, original)])
        self.go(0)
        self._job = self._jobs.run(
            None, lambda job: compare(copy, original, generations, job), self._computed
        )

    def _computed(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.changed()

    def export(self, path: Path, theme: Theme) -> None:
        comparison = self.comparison
        self._jobs.run(
            Message("Exporting…"),
            lambda job: comparison.write_gif(path, theme, job),
            writes=True,
        )

    def close(self) -> None:
        self._player.cancel()
        if self._job:
            self._job.cancel()

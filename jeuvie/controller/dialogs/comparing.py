"""Comparing the board with a copy: what is changed in it, and the frame on show."""

from __future__ import annotations

from pathlib import Path

from jeuvie.controller.dialogs.form import Field, Form
from jeuvie.controller.dialogs.side_by_side import Playback
from jeuvie.controller.jobs import Job, Jobs
from jeuvie.i18n import Message, tr
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.rules.rule import PRESETS
from jeuvie.model.life.wording import EDGE_NAMES
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.pair import Pair
from jeuvie.services.laboratory.comparison import MAX_COMPARED_GENERATIONS, Comparison, compare

_USUAL_GENERATIONS = 100


class ComparisonForm(Form):
    def __init__(self, board: Board) -> None:
        rules = {rule: rule.name for rule in (board.rule, *PRESETS.values())}
        edges = EDGE_NAMES if board.bounds else {Edges.INFINITE: EDGE_NAMES[Edges.INFINITE]}
        fields = [
            Field("rule", board.rule, choices=rules),
            Field("edges", board.edges, choices=edges),
            Field("generations", _USUAL_GENERATIONS, tr("generations")),
        ]
        super().__init__({"copy": (tr("The copy"), fields)})

    def generations(self) -> int:
        what = Message("The number of generations")
        return self._number("generations", what, 1, MAX_COMPARED_GENERATIONS)


class Comparing(Playback):
    def __init__(self, jobs: Jobs, board: Board) -> None:
        super().__init__(jobs.timers, board)
        self._jobs, self._original, self.form = jobs, board, ComparisonForm(board)
        self._job: Job | None = None
        self.comparison = compare(board, board, 0)

    @property
    def last(self) -> int:
        return len(self.comparison.frames) - 1

    @property
    def pair(self) -> Pair:
        return self.comparison.pair(self.frame)

    def restart(self) -> None:
        """With what the form says now."""
        values, original = self.form.values, self._original
        empty = new_board(*(original.bounds or (0, 0, 1, 1))[2:], values["edges"], values["rule"])
        copy, generations = transferred(self.start, empty), self.form.generations()
        self.close()
        self.comparison = self.comparison._replace(frames=[(copy, original)])
        self.go(0)
        self._job = self._jobs.run(
            None, lambda job: compare(copy, original, generations, job), self._computed
        )

    def _computed(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.changed()

    def _start_from(self, drawn: Board) -> None:
        self.start = drawn
        self.restart()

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

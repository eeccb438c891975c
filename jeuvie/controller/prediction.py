"""A pupil's guess at the next generation, and the verdict. It never touches the run."""

from __future__ import annotations

import os
from itertools import islice
from typing import TYPE_CHECKING

from jeuvie.formats.pattern import read_pattern
from jeuvie.i18n import tr
from jeuvie.model.life.board import Board
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rule import Rule
from jeuvie.model.life.surface import new_board
from jeuvie.model.life.wording import cell_text

if TYPE_CHECKING:
    from jeuvie.checker.report import Example

_MOST_EXPLAINED = 500


def practice_board(rule: Rule) -> Board:
    """Small, with room around, and never a trick question unless the rule leaves no other."""
    for _ in range(50):
        cells = Patch.random(Rect(2, 2, 4, 3), 45, os.urandom(8).hex())
        board = new_board(8, 7, rule=rule).painted(cells.strips())
        if board.population >= 4 and board.step().population and board.step() != board:
            break
    return board


class Prediction:
    def __init__(self, board: Board, prompt: str = "", region: Board | None = None) -> None:
        """What is expected is the next generation, or else the given `region`."""
        self.board, self.prompt = board, prompt
        self._is_generation = region is None
        self.expected = board.step() if region is None else region
        self.guess = self.missed = self.extra = board.cleared()
        self.judged = self.by_program = False
        self.mistakes: list[Cell] = []
        self.shown_mistake = 0
        self.strokes: list[Board] = []  # The guess before each, for undo.

    @staticmethod
    def of_program(example: Example) -> Prediction:
        """What a pupil's program computed, judged as if the pupil had drawn it."""
        size = len(example.start[0]), len(example.start)
        empty = new_board(*size, "torus" if example.torus else "dead", example.rule or "Life")

        def board(rows: list[str]) -> Board:
            return empty.painted(read_pattern("\n".join(rows)).start.strips())

        region = None if example.rule else board(example.expected)
        prediction = Prediction(board(example.start), "", region)
        prediction.guess, prediction.by_program = board(example.obtained), True
        prediction.judge()
        return prediction

    def draw(self, cells: list[Cell], alive: bool) -> None:
        self.guess = self.guess.with_cells(cells, alive)

    def undo(self) -> None:
        if self.strokes:
            self.guess = self.strokes.pop()
            self.retry()

    def judge(self) -> None:
        self.missed = self.expected.painted(self.guess.strips(), alive=False)
        self.extra = self.guess.painted(self.expected.strips(), alive=False)
        wrong = self.missed.painted(self.extra.strips())
        self.mistakes = list(islice(wrong.cells(), _MOST_EXPLAINED))
        self.judged, self.shown_mistake = True, 0

    def retry(self) -> None:
        self.judged, self.mistakes = False, []
        self.missed = self.extra = self.board.cleared()

    def next_mistake(self) -> None:
        self.shown_mistake = (self.shown_mistake + 1) % max(1, len(self.mistakes))

    def verdict(self) -> str:
        missed, extra = self.missed.population, self.extra.population
        right = self.expected.population - missed
        if self.by_program:
            return tr("The dots are the program's result; ○ is missed, and × is extra.")
        if not missed and not extra:
            return tr("Well done, no mistake! Score: {n:,}/{n:,}.", n=max(1, right))
        return tr(
            "Score: {right:,}/{total:,}. Missed (○): {missed:,}. Extra (×): {extra:,}.",
            right=right,
            total=right + missed + extra,
            missed=missed,
            extra=extra,
        )

    def reason(self, cell: Cell) -> str:
        if self._is_generation:
            return cell_text(self.board, *cell)
        if self.expected.alive(*cell):
            return tr("This cell is joined to the start by sides of the same value.")
        return tr("This cell is not joined to the start by sides of the same value.")

"""Predict the board, some generations later."""

from __future__ import annotations

from dataclasses import dataclass

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.fields import Whole, typed
from jeuvie.model.lesson.tasks.task import MAX_STEPS, BoardTask
from jeuvie.model.lesson.verdict import Verdict, compared
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule


@dataclass(frozen=True)
class Predict(BoardTask):
    """The pupil marks the cells that will be alive, and the rule gives the right answer."""

    kind = "predict"
    title = Message("Predict the board")
    is_over_the_board = True

    steps: int = typed(
        Whole(Message("As it will be in"), Message("generation(s)"), least=1, most=MAX_STEPS), 1
    )

    @property
    def is_next_generation(self) -> bool:
        return self.steps == 1

    @property
    def foresees(self) -> int:
        return self.steps

    @property
    def reach(self) -> int:
        return min(self.steps, 6)  # Nobody follows by hand what goes further.

    def instruction(self, rule: Rule = CONWAY) -> str:
        if rule.is_of_one_row and self.steps == 1:
            return tr("Draw the next row, under the last one.")
        if rule.has_states:
            return tr(
                "Draw every cell in the state that it will have {n:,} "
                "{n:generation|generations} later.",
                n=self.steps,
            )
        if self.steps > 1:
            return tr("Mark every cell that will be alive {n:,} generations later.", n=self.steps)
        return tr("Mark every cell that will be alive at the next generation, survivors included.")

    def check(self, board: Board | None = None) -> None:
        if board is not None and not board.rule.follows_neighbours:
            raise JeuvieError("On a table of digits, it is the selection that is predicted.")

    def solution(self, board: Board, progress: Progress = None) -> Board:
        return board.step(self.steps, progress)

    def _verdict(self, board: Board, drawn: Board, progress: Progress) -> Verdict:
        return compared(drawn, self.solution(board, progress))

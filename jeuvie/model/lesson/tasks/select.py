"""Predict the selection, on a table of digits."""

from __future__ import annotations

from dataclasses import dataclass

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.tasks.task import BoardTask
from jeuvie.model.lesson.verdict import ANSWERED, Verdict, compared
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.boards.digits import selection
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule


@dataclass(frozen=True)
class Select(BoardTask):
    """The pupil marks the cells that the selection will spread to."""

    kind = "select"
    title = Message("Predict the selection")
    is_over_the_board = True

    @property
    def foresees(self) -> int:
        return MAX_GENERATIONS  # The whole wave.

    def instruction(self, rule: Rule = CONWAY) -> str:
        if rule.has_mines:
            return tr("Mark every cell that will be open in the end, the first one included.")
        return tr("Mark every cell that will be selected in the end, the start included.")

    def start(self, board: Board) -> Board:
        """The answer has no digits: a cell is marked, or is not."""
        return board.cleared().with_rule(CONWAY)

    def granted(self, board: Board) -> Board | None:
        return selection(board) if board.rule.grows_selection else None

    def check(self, board: Board | None = None) -> None:
        if board is not None and not (board.rule.grows_selection and selection(board).population):
            raise JeuvieError(
                "This question needs a table of digits, with a start chosen by the wand."
            )

    def solution(self, board: Board, progress: Progress = None) -> Board | None:
        return (
            selection(board.step(MAX_GENERATIONS, progress)) if board.rule.grows_selection else None
        )

    def _verdict(self, board: Board, drawn: Board, progress: Progress) -> Verdict:
        solution = self.solution(board, progress)
        return Verdict(ANSWERED) if solution is None else compared(drawn, solution)

"""Give a number: exactly, or within a tolerance."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.fields import Real, typed
from jeuvie.model.lesson.tasks.task import AnswerShape, Task, Value
from jeuvie.model.lesson.verdict import RIGHT, WRONG, Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.text import decimal_number


@dataclass(frozen=True)
class GiveNumber(Task):
    """The pupil types a number, which is compared with the teacher's."""

    kind = "number"
    title = Message("Give a number")
    shape = AnswerShape.NUMBER

    right: float | None = typed(Real(Message("The right answer"), secret=True), None)
    tolerance: float = typed(Real(Message("give or take"), secret=True, least=0), 0)

    @property
    def typed_answer(self) -> float | None:
        return self.right

    def check(self, board: Board | None = None) -> None:
        if self.right is None:
            raise JeuvieError("The right answer is missing.")

    def instruction(self, rule: Rule = CONWAY) -> str:
        return tr("Answer with a number.")

    def solution(self, board: Board, progress: Progress = None) -> float | None:
        return self.right

    def solution_text(self, solution: Value) -> str:
        return " ± ".join(map(self.value_text, [solution, *filter(None, [self.tolerance])]))

    def verdict(self, board: Board, value: Value, progress: Progress = None) -> Verdict:
        from fractions import Fraction  # Late: the window starts without it.

        with suppress(JeuvieError):  # One that was typed and never checked is still a text.
            value = decimal_number(value) if isinstance(value, str) else value
        if self.right is None or not isinstance(value, (int, float)):
            return Verdict(WRONG)
        # In decimals, as they were typed: in floats, 59.4 - 59.3 is more than 0.1.
        given, right, tolerance = (Fraction(repr(n)) for n in (value, self.right, self.tolerance))
        return Verdict(RIGHT if abs(given - right) <= tolerance else WRONG)

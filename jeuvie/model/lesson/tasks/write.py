"""Write a sentence, which the teacher reads."""

from __future__ import annotations

from dataclasses import dataclass

from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.tasks.task import AnswerShape, Task, Value
from jeuvie.model.lesson.verdict import ANSWERED, Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule


@dataclass(frozen=True)
class Write(Task):
    """The pupil answers in their own words, which the program does not judge."""

    kind = "text"
    title = Message("Write a sentence")
    shape = AnswerShape.TEXT
    counts_tries = False

    def instruction(self, rule: Rule = CONWAY) -> str:
        return tr("Write out your answer.")

    def verdict(self, board: Board, value: Value, progress: Progress = None) -> Verdict:
        return Verdict(ANSWERED)

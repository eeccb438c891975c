"""Choose among answers. With none right, it is a poll or a hypothesis."""

from __future__ import annotations

from dataclasses import dataclass

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.fields import MAX_OPTIONS, Options, Ticked, YesNo, typed
from jeuvie.model.lesson.tasks.task import AnswerShape, Task, Value
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT, WRONG, Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule


@dataclass(frozen=True)
class Choose(Task):
    """The pupil ticks one option or several."""

    kind = "choice"
    title = Message("Choose among answers")
    shape = AnswerShape.OPTIONS

    options: tuple[str, ...] = typed(Options())
    right: frozenset[int] = typed(
        Ticked(
            Message("With none ticked, it is a poll: it is not marked."), Message("right"), True
        ),
        frozenset(),
    )
    several: bool = typed(YesNo(after=Message("Several may be ticked, whatever is right")), False)

    def __post_init__(self) -> None:
        if not 2 <= len(self.options) <= MAX_OPTIONS:
            raise JeuvieError("A question has 2 to {most} choices.", most=MAX_OPTIONS)
        if not self.right <= set(range(len(self.options))):
            raise JeuvieError("A choice that is marked as right is missing.")

    @property
    def choices(self) -> tuple[str, ...]:
        return self.options

    @property
    def takes_several(self) -> bool:
        return self.several or len(self.right) > 1

    @property
    def is_marked(self) -> bool:
        return bool(self.right)

    @property
    def typed_answer(self) -> tuple[int, ...] | None:
        return tuple(sorted(self.right)) or None

    def withheld(self) -> Choose:
        return Choose(self.options, several=self.takes_several)

    def instruction(self, rule: Rule = CONWAY) -> str:
        return tr("Tick every right answer.") if self.takes_several else tr("Choose one answer.")

    def solution(self, board: Board, progress: Progress = None) -> tuple[int, ...] | None:
        return self.typed_answer

    def verdict(self, board: Board, value: Value, progress: Progress = None) -> Verdict:
        if not self.right:
            return Verdict(ANSWERED)
        return Verdict(RIGHT if isinstance(value, tuple) and set(value) == self.right else WRONG)

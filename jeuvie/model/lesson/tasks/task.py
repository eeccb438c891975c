"""What every kind of task offers. The window, paper and the web page know only its `shape`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from typing import Callable, ClassVar, Tuple, TypeVar, Union

from jeuvie.i18n import Message, number_text, tr
from jeuvie.model.lesson.fields import without_secrets
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.verdict import ANSWERED, WRONG, Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import transferred
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule

Value = Union[Board, Tuple[int, ...], float, str]
MAX_STEPS = 1000
MAX_JUDGED_CELLS = 20_000
_MAX_EFFORT = 30_000  # Reports of progress, which come at a steady rate: a few seconds.
_ON_THE_PLANE = 5  # There, each report stands for more work.
_HEAVY = 30_000  # The weight past which a board's step is more than one effort.
_Task = TypeVar("_Task", bound="Task")


class AnswerShape(str, Enum):
    """What the pupil gives, which decides the widget or the room on paper for it."""

    BOARD = "board"
    OPTIONS = "options"
    NUMBER = "number"
    TEXT = "text"


class Task(ABC):
    """What a question asks, and how it is judged. Each kind is a dataclass of typed fields."""

    kind: ClassVar[str]  # Its name in a file.
    title: ClassVar[Message]  # What the pupil must do, for the author's list.
    shape: ClassVar[AnswerShape]
    counts_tries: ClassVar[bool] = True  # If not, it is the last answer that is marked.

    @abstractmethod
    def instruction(self, rule: Rule = CONWAY) -> str:
        """What to do, with every condition: the teacher's own words may leave one out."""

    @abstractmethod
    def verdict(self, board: Board, value: Value, progress: Progress = None) -> Verdict:
        """`board` is the lesson's at that task."""

    def solution(self, board: Board, progress: Progress = None) -> Value | None:
        """A right answer, if the task holds or implies one."""
        return None

    @property
    def plain_choices(self) -> list[str]:
        """Its choices without their markup."""
        return [plain(choice) for choice in self.choices]

    def solution_text(self, solution: Value) -> str:
        return self.value_text(solution)

    def value_text(self, value: Value | None) -> str:
        """An answer in words. It is empty for a board."""
        if isinstance(value, tuple):
            return " ; ".join(text for at, text in enumerate(self.plain_choices) if at in value)
        if isinstance(value, (int, float)):
            return number_text(value)
        return value if isinstance(value, str) else ""

    def with_solution(self, value: Value) -> Task:
        """The task with the author's own right answer, if its kind keeps one."""
        return self

    def check(self, board: Board | None = None) -> None:
        """Refuse what only a test copy may lack; and given its board, what could not be solved."""
        return

    def withheld(self: _Task) -> _Task:
        """The task as a test copy holds it, without its secrets."""
        return replace(self, **without_secrets(self))  # type: ignore[type-var]

    @property
    def typed_answer(self) -> Value | None:
        """The right answer, if the teacher typed it. It cannot follow a change of board."""
        return None

    @property
    def has_example(self) -> bool:
        """Whether the teacher drew a solution. It cannot follow a change of rule, edges or size."""
        return False

    @property
    def foresees(self) -> int:
        """How many generations of its board a prediction asks about. 0 for any other task."""
        return 0

    @property
    def choices(self) -> tuple[str, ...]:
        return ()

    @property
    def takes_several(self) -> bool:
        return False

    @property
    def is_marked(self) -> bool:
        return True


class TooLong(Exception):
    """Judging an answer would take more effort than is allowed."""


def counted_effort(board: Board, progress: Progress) -> Callable[[int, int], None]:
    """A report of progress that raises TooLong. It counts, so a slow PC is no harsher."""
    effort = 0

    def spend(done: int, total: int) -> None:
        nonlocal effort
        effort += _ON_THE_PLANE if board.bounds is None else 1 + board.weight // _HEAVY
        if effort > _MAX_EFFORT:
            raise TooLong
        if progress:
            progress(done, total)

    return spend


class BoardTask(Task):
    """A task that is answered by drawing."""

    shape = AnswerShape.BOARD
    # Whether the answer is dots over the lesson's board. If not it is a board, and can be played.
    is_over_the_board: ClassVar[bool] = False

    @abstractmethod
    def _verdict(self, board: Board, drawn: Board, progress: Progress) -> Verdict: ...

    def start(self, board: Board) -> Board:
        """What the pupil begins from."""
        return board.cleared()

    def granted(self, board: Board) -> Board | None:
        """Cells that the question itself shows: leaving them out of an answer is no mistake."""
        return None

    def target(self, board: Board) -> Board | None:
        """A pattern that goes with the instruction."""
        return None

    @property
    def looks_ahead(self) -> bool:
        return True

    @property
    def is_next_generation(self) -> bool:
        """Whether the rule alone explains each cell of the answer."""
        return False

    @property
    def reach(self) -> int:
        """How many cells around the board's pattern an answer over it needs."""
        return 0

    @property
    def allows_catalogue(self) -> bool:
        return False

    def drawn_on(self, board: Board, answer: Board) -> Board:
        """Under the lesson's rule and edges, whatever the answer claims."""
        if self.is_over_the_board or answer.bounds == board.bounds:
            return moved_onto(self.start(board).cleared(), answer)
        return transferred(answer, board.cleared(), centred=True)

    def verdict(self, board: Board, value: Value, progress: Progress = None) -> Verdict:
        if not isinstance(value, Board):
            return Verdict(WRONG, tr("This answer is not a board."))
        if board.rule.has_chance and self.looks_ahead:
            return Verdict(ANSWERED, tr("What happens next depends on luck: it cannot be judged."))
        with suppress(TooLong):
            if value.population <= MAX_JUDGED_CELLS:
                drawn = self.drawn_on(board, value)
                if drawn.population < value.population:
                    return Verdict(WRONG, tr("Some of its cells lie outside the board."))
                granted = self.granted(board)
                drawn = drawn.painted(granted.strips()) if granted else drawn
                return self._verdict(board, drawn, counted_effort(board, progress))
        return Verdict(ANSWERED, tr("This one takes too long to follow: jeuvie cannot tell."))


def moved_onto(empty: Board, board: Board, dx: int = 0, dy: int = 0) -> Board:
    if empty.bounds and board.rule.has_states:
        return empty.stamped(board.patch(empty.bounds._replace(x=-dx, y=-dy)).moved(dx, dy))
    return empty.painted((x + dx, y + dy, row) for x, y, row in board.strips())

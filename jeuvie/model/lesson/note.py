"""What a teacher says at a frame: words, marks on the board, and perhaps a task."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import Enum

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH, Area, OneOf, Real, Words, YesNo, typed
from jeuvie.model.lesson.markup import is_longer, plain
from jeuvie.model.lesson.tasks.task import BoardTask, Task
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.text import well_formed

MAX_MARKS = 50
MAX_RINGED_CELLS = 2500
MAX_LABEL_LENGTH = 60
MAX_EXERCISE_LENGTH = 300_000
_STARTERS = {
    None: Message("none"),
    "life": Message("Game of Life"),
    "propagation": Message("Propagation"),
    "virus": Message("Virus"),
}


def tidy_text(text: str) -> str:
    """Clean what was pasted from another program. Code keeps its indentation."""
    text = "\n".join(well_formed(text + "\n").splitlines())
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text).replace("\t", " ")
    text = re.sub("[\0-\x09\x0b-\x1f\x7f\xad\u200b\ufeff]", "", text)
    if is_longer(text, MAX_TEXT_LENGTH):
        raise JeuvieError("A note has at most {most:,} characters.", most=MAX_TEXT_LENGTH)
    return text


def is_packed_exercise(text: str) -> bool:
    """Whether it has the form of a note's exercise. Only the starter folder looks inside."""
    return len(text) <= MAX_EXERCISE_LENGTH and bool(re.fullmatch("[A-Za-z0-9+/=]*", text))


class Role(str, Enum):
    """What a note is, when it gives answers away. A test is without such a note."""

    SOLUTION = "solution"
    SUMMARY = "summary"


ROLE_NAMES = {
    None: Message("Plain note"),
    Role.SOLUTION: Message("Solution"),
    Role.SUMMARY: Message("Summary"),
}


@dataclass(frozen=True)
class Mark:
    """A ring around its cells; or an arrow from the first to the second."""

    cells: tuple[Cell, ...]
    is_arrow: bool = False
    label: str = ""

    def __post_init__(self) -> None:
        if len(self.cells) > MAX_RINGED_CELLS or is_longer(self.label, MAX_LABEL_LENGTH):
            raise JeuvieError(
                "A mark has at most {cells:,} cells, and a label of {letters} characters.",
                cells=MAX_RINGED_CELLS,
                letters=MAX_LABEL_LENGTH,
            )

    def moved(self, dx: int, dy: int) -> Mark:
        return replace(self, cells=tuple((x + dx, y + dy) for x, y in self.cells))


@dataclass(frozen=True)
class Note:
    """Words about a board: a plain note, a question, a solution or a summary.

    Its texts hold markup (see `markup`). Its typed fields are read, written and shown in a form by
    themselves.
    """

    text: str
    task: Task | None = None
    marks: tuple[Mark, ...] = ()
    id: str = ""  # Of its task. It is unique in the lesson, and answers are known by it.
    hint: str = typed(Words(Message("Hint"), secret=True), "")
    explanation: str = typed(Words(Message("Explanation, or model answer"), secret=True), "")
    points: float = typed(Real(Message("Points"), Message("(0: not marked)"), least=0), 1)
    teacher: str = typed(Words(Message("For the teacher alone")), "")
    board: bool = typed(YesNo(after=Message("Show the board")), True)
    zoom: Rect | None = typed(Area(after=Message("Offer to zoom on what is in view now")), None)
    luck: bool = typed(YesNo(after=Message("Offer other luck")), False)
    curve: bool = typed(YesNo(after=Message("Show the curves against time")), False)
    starter: str | None = typed(OneOf(Message("Starter folder"), names=_STARTERS), None)
    experiment: Plan | None = None  # Run under the rule of its board.
    role: Role | None = None  # None for a plain note, and for every question.
    review: bool = False  # Its board changed, and its right answer or example is not yet confirmed.
    exercise: str = ""  # The teacher's own starter folder, packed. It never holds their solution.

    @property
    def has_starter(self) -> bool:
        return bool(self.starter or self.exercise)

    @property
    def marked_words(self) -> str:
        """Its text, or else what its task asks."""
        if self.text or not self.task:
            return self.text
        return self.task.instruction()

    @property
    def words(self) -> str:
        """The same without markup, for a place that has one style only."""
        return plain(self.marked_words)

    @property
    def text_without_buttons(self) -> str:
        """For paper and the web page, which cannot write a starter folder."""
        asking = tr("Ask your teacher for the starter folder.") if self.has_starter else ""
        return "\n".join(filter(None, (self.text, asking)))

    @property
    def worth(self) -> float:
        return self.points if self.task and self.task.is_marked else 0

    @property
    def is_marked_prediction(self) -> bool:
        return bool(self.task and self.task.foresees and self.worth)

    @property
    def shows_board(self) -> bool:
        """A task that is drawn cannot do without."""
        return self.board or isinstance(self.task, BoardTask)

    def on_another_board(self) -> Note:
        """The note after its board has changed: a typed right answer must then be confirmed."""
        has_typed_answer = self.task is not None and self.task.typed_answer is not None
        is_about_the_board = self.shows_board or self.curve or self.experiment is not None
        return replace(self, review=True) if has_typed_answer and is_about_the_board else self

    def on_another_surface(self) -> Note:
        """The note after its rule, edges or size have changed: an example must be confirmed."""
        return replace(self, review=True) if self.task and self.task.has_example else self

    def __post_init__(self) -> None:
        if is_longer(self.text, MAX_TEXT_LENGTH):
            raise JeuvieError("A note has at most {most:,} characters.", most=MAX_TEXT_LENGTH)
        if len(self.marks) > MAX_MARKS:
            raise JeuvieError("A note has at most {most} marks.", most=MAX_MARKS)
        if self.task and self.role:
            raise JeuvieError("A question cannot be a solution or a summary.")

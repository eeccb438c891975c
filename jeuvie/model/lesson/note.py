"""What a teacher says at a frame: words, marks on the board, and perhaps a task."""

from __future__ import annotations

from dataclasses import dataclass, replace

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.task import Task
from jeuvie.model.life.patch import Cell

MAX_NOTE_LENGTH, MAX_MARKS, MAX_RINGED_CELLS, MAX_LABEL_LENGTH = 2000, 50, 2500, 60


@dataclass(frozen=True)
class Mark:
    """A ring around its cells; or an arrow from the first to the second."""

    cells: tuple[Cell, ...]
    is_arrow: bool = False
    label: str = ""

    def __post_init__(self) -> None:
        if len(self.cells) > MAX_RINGED_CELLS or len(self.label) > MAX_LABEL_LENGTH:
            raise JeuvieError(
                "A mark has at most {cells:,} cells, and a label of {letters} characters.",
                cells=MAX_RINGED_CELLS,
                letters=MAX_LABEL_LENGTH,
            )

    def moved(self, dx: int, dy: int) -> Mark:
        return replace(self, cells=tuple((x + dx, y + dy) for x, y in self.cells))


@dataclass(frozen=True)
class Note:
    text: str
    task: Task | None = None
    marks: tuple[Mark, ...] = ()
    id: str = ""  # Of its task. A prediction of one generation may have none: see Lesson.tasks.

    def __post_init__(self) -> None:
        if len(self.text) > MAX_NOTE_LENGTH:
            raise JeuvieError("A note has at most {most:,} characters.", most=MAX_NOTE_LENGTH)
        if len(self.marks) > MAX_MARKS:
            raise JeuvieError("A note has at most {most} marks.", most=MAX_MARKS)

"""What is asked of an export, and what it gives back."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts.animation import Timing
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import Appearance

UNPLAYED_LENGTH, SHEET_LENGTH = 60, 3  # Generations shown of a board that has no run.
PLAIN = Appearance("board", overlays=frozenset(), captions=frozenset())  # A picture's default.


@dataclass(frozen=True)
class Request:
    """Whatever is None is decided here."""

    lesson: Lesson
    name: str = ""
    chapter: int | None = None  # None: all of them for a whole animation, else the first.
    first: int = 0  # Frames. A picture or a board's file is of the last.
    last: int | None = None
    every: int | None = None
    period: bool = False
    title: str = ""
    appearance: Appearance = field(default_factory=Appearance)
    timing: Timing = field(default_factory=Timing)
    variants: int = 1
    instructions: str = ""

    def clip(self, last: int, index: int | None = None) -> Clip:
        """`last` is for a request that gives none."""
        index, chapters = (self.chapter or 0) if index is None else index, self.lesson.chapters
        chapter, last = chapters[index], last if self.last is None else self.last
        number = f"{index + 1}/{len(chapters)}" if len(chapters) > 1 else ""
        title = self.title or chapter.title
        return Clip(chapter.run, self.first, last, self.every or 1, title, chapter.staging, number)

    @property
    def run(self) -> Run:
        return self.lesson.chapters[self.chapter or 0].run

    @property
    def frame(self) -> int:
        return self.run.length if self.last is None else self.last

    def rest_of_run(self, progress: Progress) -> Run:
        board, left = self.run.board_at(self.frame, progress), self.run.length - self.frame
        return Run.of(board, max(0, left), self.run.generation(self.frame))


class Written(NamedTuple):
    paths: Sequence[Path]
    warnings: Sequence[Message] = ()
    summary: str = ""


class Preview(NamedTuple):
    drawing: Drawing
    summary: str
    details: Callable[[Progress], str] | None = None  # What takes longer to find out.


class Output(NamedTuple):
    label: Message
    extensions: tuple[str, ...]
    write: Callable[[Request, Path, Progress], Written]
    preview: Callable[[Request, Progress], Preview] | None = None


def clips_of(request: Request, progress: Progress = None) -> list[Clip]:
    if request.period:
        return [replace(request, last=None).clip(request.first).one_period(progress)]
    chapters = request.lesson.chapters
    if len(chapters) > 1 and (request.chapter, request.first, request.last) == (None, 0, None):
        return [request.clip(chapter.run.length, index) for index, chapter in enumerate(chapters)]
    return [request.clip(request.run.length or request.first + UNPLAYED_LENGTH)]

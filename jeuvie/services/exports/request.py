"""What an export is, what is asked of it, and what it gives back."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, Callable, Iterator, Mapping, NamedTuple, Sequence, TypeVar

from jeuvie.errors import JeuvieError
from jeuvie.files import wrong_extension
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson, Overlay, Pace
from jeuvie.model.lesson.copies import COPY_NAMES
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.digits import steps_left
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import Appearance
from jeuvie.services.exports.options import (
    AREA,
    CAPTIONS,
    CELL,
    EVERY,
    FIRST,
    IN_PLACE,
    NO_GRID,
    OVERLAYS,
    PACE,
    PERIOD,
    THEME,
    TITLE,
    WIDTH,
)
from jeuvie.services.option import Option

UNPLAYED_LENGTH = 60  # Generations shown of a board that has no run.
_PACED_LENGTHS = {Pace.PHASE: 4, Pace.CELL: 1, Pace.IN_PLACE: 1}
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Request:
    """What the user asks an export for: a lesson, the part of it, and the options' values."""

    lesson: Lesson
    name: str = ""
    chapter: int | None = None  # None: all of them for a whole animation, else the first.
    last: int | None = None  # A frame. A picture or a board's file is of that one.
    values: Mapping[str, Any] = field(default_factory=dict)  # By the name of each option.

    def __getitem__(self, option: Option[_Value]) -> _Value:
        value: _Value = self.values.get(option.name, option.default)
        return value

    def having(self, **values: object) -> Request:
        return replace(self, values={**self.values, **values})

    @property
    def title(self) -> str:
        return self[TITLE] or self.name

    @property
    def run(self) -> Run:
        return self.lesson.chapters[self.chapter or 0].run

    @property
    def frame(self) -> int:
        return self.run.length if self.last is None else self.last

    def appearance(self, usual: Appearance = Appearance()) -> Appearance:  # noqa: B008
        """The look that is asked for. Where nothing is, it is the `usual` one."""
        overlays = self[OVERLAYS]
        captions = self[CAPTIONS]
        return Appearance(
            area=self[AREA] or usual.area,
            cell=self[CELL],
            width=self[WIDTH],
            theme=self[THEME],
            grid=not self[NO_GRID],
            overlays=usual.overlays if overlays is None else frozenset(map(Overlay, overlays)),
            captions=usual.captions if captions is None else captions,
            bare=usual.bare,
        )

    def clip(self, last: int, index: int | None = None) -> Clip:
        """The clip of its own chapter, or of chapter `index`. `last` is used if it gives none."""
        chapters = self.lesson.chapters
        if index is None:
            index = self.chapter or 0
        chapter = chapters[index]
        clip = Clip(
            chapter.run,
            first=self[FIRST],
            last=last if self.last is None else self.last,
            every=self[EVERY] or 1,
            title=self[TITLE] or chapter.title,
            staging=chapter.staging._replace(pace=self._pace or chapter.staging.pace),
            number=f"{index + 1}/{len(chapters)}" if len(chapters) > 1 else "",
        )
        return clip if clip.every == 1 else replace(clip, paced=0)

    @property
    def _pace(self) -> Pace | None:
        """The pace that is asked for. None leaves each chapter its own."""
        pace = Pace(self[PACE]) if self[PACE] else None
        if self[IN_PLACE]:
            if pace in (Pace.GENERATION, Pace.PHASE):
                raise JeuvieError(
                    "Cells change in place one by one: --in-place goes with --pace cell."
                )
            pace = Pace.IN_PLACE
        if pace in (None, Pace.GENERATION):
            return pace
        if (self[EVERY] or 1) > 1:
            raise JeuvieError("This pace shows every generation: none can be skipped.")
        if not self.run.start.rule.follows_neighbours:
            raise JeuvieError(
                "A table of digits takes its pace from its rule: Digits, Breadth or Depth."
            )
        return pace

    def clips(self, progress: Progress = None) -> list[Clip]:
        """What an animation shows: one period, every chapter, or a range of one chapter."""
        chapters = self.lesson.chapters
        first = self[FIRST]
        if self[PERIOD]:
            return [replace(self, last=None).clip(first).one_period(progress)]
        names_no_part = self.chapter is None and first == 0 and self.last is None
        if len(chapters) > 1 and names_no_part:
            return [self.clip(chapter.run.length, index) for index, chapter in enumerate(chapters)]
        if self.run.length or self.lesson.tasks:  # Playing on would answer a question.
            return [self.clip(self.run.length)]
        return [self.clip(first + self._unplayed_length)]

    @property
    def _unplayed_length(self) -> int:
        if self.run.start.rule.grows_selection:
            return max(0, steps_left(self.run.start) - self[FIRST])
        return _PACED_LENGTHS.get(self.clip(self[FIRST]).pace, UNPLAYED_LENGTH)

    def rest_of_run(self, progress: Progress) -> Run:
        """The run from the frame that is asked for, without its edits and its notes."""
        board = self.run.board_at(self.frame, progress)
        left = self.run.length - self.frame
        return Run.of(board, max(0, left), self.run.generation(self.frame))


class Written(NamedTuple):
    """The files that an export wrote, and what the user should be told about them."""

    paths: Sequence[Path]
    warnings: Sequence[Message] = ()
    summary: str = ""
    kept_as: str = ""  # The name under which the library keeps a lesson that was handed out.


class Preview(NamedTuple):
    """What the Export dialog shows of a file before it is written."""

    drawing: Drawing
    summary: str
    details: Callable[[Progress], str] | None = None  # A fuller summary, which takes longer.
    film: Callable[[Progress], Iterator[tuple[Drawing, int]]] | None = None  # With milliseconds.


class Frames(Enum):
    """What an export shows, and so what the dialog asks."""

    ONE = auto()  # The frame on screen.
    RUN = auto()
    SEVERAL = auto()  # A few, from the one on screen.
    RANGE = auto()  # The lesson, a part of the chapter, or a period.
    LESSON = auto()


class HandOut(NamedTuple):
    """One of the things that the Hand out dialog offers."""

    rank: int  # In the dialog's list.
    label: Message
    values: Mapping[str, Any] = {}  # Those of its export's options that it settles.
    practice_formats: Mapping[str, object] = {}  # The choice, if there is one, for a practice copy.


class Length(NamedTuple):
    """How many generations an export of several frames shows."""

    usual: int = 1
    most: int = 1


def for_no_pupil(request: Request) -> str:
    return ""


def copy_name(values: Mapping[str, Any]) -> Message | None:
    return COPY_NAMES.get(values.get("copy", ""))


class Export(NamedTuple):
    """One kind of file that can be written. The dialogs and the terminal are built from it."""

    label: Message
    command: str  # In the terminal. A flag after it picks this one among those of that command.
    formats: Mapping[str, object]  # By the end of a file's name: its name, or None if not offered.
    frames: Frames
    options: Sequence[Option[Any]]
    writer: Callable[[Request, Path, Progress], Written]
    preview: Callable[[Request, Progress], Preview] | None = None
    length: Length = Length()
    hand_outs: Mapping[str, HandOut] = {}  # By the name under which the choice is remembered.
    copy_given: Callable[[Request], str] = for_no_pupil  # PRACTICE or TEST, if it is for pupils.
    name_tag: Callable[[Mapping[str, Any]], Message | None] = copy_name  # Ends the file's name.
    presents_lessons: bool = False  # Whether it is the first choice for a lesson.
    folded: Sequence[Option[Any]] = ()  # The options that few people need. A dialog hides them.

    def write(self, request: Request, path: Path, progress: Progress = None) -> Written:
        extensions = dict.fromkeys(Path("a" + ending).suffix.lower() for ending in self.formats)
        needs_no_extension = not path.suffix and len(extensions) == 1
        if path.suffix.lower() not in extensions and not needs_no_extension:
            raise wrong_extension(path, extensions)
        return self.writer(request, path, progress)

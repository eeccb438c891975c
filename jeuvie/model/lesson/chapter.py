"""A lesson is a list of titled runs. A saved board or run is a lesson of one untitled chapter."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.fields import ShortTexts, Whole, Words, typed
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import Task
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect

MAX_CHAPTERS = 200
MAX_TITLE_LENGTH = 200
MAX_MINUTES = 600  # Of a chapter.
FASTEST = 0  # A speed.


class Overlay(str, Enum):
    """Something drawn over the cells, to help read the board."""

    COUNTS = "counts"
    FATES = "fates"
    AXES_XY = "xy"
    AXES_ROWS = "rows"


class Pace(str, Enum):
    """In how many pictures a generation is shown."""

    GENERATION = "generation"
    PHASE = "phase"
    CELL = "cell"
    IN_PLACE = "in-place"  # Cell by cell, each changing at once: the mistake to avoid.


class Staging(NamedTuple):
    """How a chapter is shown."""

    view: Rect | None = None  # None fits the board.
    speed: float = 2  # Generations a second, or FASTEST.
    overlays: frozenset[Overlay] = frozenset()
    pace: Pace = Pace.GENERATION


@dataclass(frozen=True)
class Chapter:
    """A run, as a lesson shows it."""

    run: Run
    title: str = ""
    staging: Staging = Staging()
    minutes: int | None = None  # The time that the class spends on it.

    def __post_init__(self) -> None:
        if len(self.title) > MAX_TITLE_LENGTH:
            raise JeuvieError("A title has at most {most} characters.", most=MAX_TITLE_LENGTH)

    def with_run(self, run: Run) -> Chapter:
        """The chapter after an edit of its run.

        A question whose board has changed is flagged. On another surface the view means nothing,
        and the marks must follow the cells.
        """
        run = _flagged(self.run, run)
        old, new = self.run.start, run.start
        if new.bounds == old.bounds:
            return replace(self, run=run)
        if old.box and new.box and old.population == new.population:
            dx, dy = new.box.x - old.box.x, new.box.y - old.box.y
            for frame, notes in run.notes.items():
                moved = [replace(n, marks=tuple(m.moved(dx, dy) for m in n.marks)) for n in notes]
                run = run.with_notes(frame, moved)
        return replace(self, run=run, staging=self.staging._replace(view=None))


def _flagged(old: Run, new: Run) -> Run:
    """`new`, with a flag on each answer or example that was not confirmed on its board."""
    if new.boards is old.boards:
        return new
    confirmed_on = {
        note.id: old.recipe(frame) for frame, _, note in old.placed_notes() if not note.review
    }
    for frame, row in new.notes.items():
        recipe = new.recipe(frame)
        notes = [carried(note, confirmed_on.get(note.id), recipe) for note in row]
        new = new.with_notes(frame, notes)
    return new


def carried(note: Note, old: tuple[Board, int] | None, new: tuple[Board, int]) -> Note:
    """A note that goes from the board of one recipe to that of another, flagged if need be."""
    if old == new:
        return note
    if old is None or _surface(old[0]) != _surface(new[0]):
        note = note.on_another_surface()
    return note.on_another_board()


def _surface(board: Board) -> object:
    return board.rule, board.edges, board.bounds


class Place(NamedTuple):
    """A position in a lesson: a chapter, a frame of its run, and a note of that frame."""

    chapter: int = 0
    frame: int = 0
    rank: int = 0  # Among the notes of that frame.


@dataclass(frozen=True)
class About:
    """What the teacher and the gallery are told of a lesson."""

    level: str = typed(Words(Message("Level"), lines=1), "")
    minutes: int | None = typed(Whole(Message("Length"), Message("minutes"), least=1), None)
    goals: tuple[str, ...] = typed(ShortTexts(Message("Goals, one a line")), ())
    programme: str = typed(Words(Message("In the syllabus")), "")
    preparation: str = typed(Words(Message("Preparation"), lines=4), "")


PRACTICE = "practice"
TEST = "test"


@dataclass(frozen=True)
class Lesson:
    """What is saved, played and handed out."""

    chapters: tuple[Chapter, ...]
    about: About = About()
    copy: str = ""  # PRACTICE or TEST for a pupil's copy; empty for the teacher's own.

    def __post_init__(self) -> None:
        if not 1 <= len(self.chapters) <= MAX_CHAPTERS:
            raise JeuvieError("A lesson has 1 to {most} chapters.", most=MAX_CHAPTERS)

    @staticmethod
    def of(run: Run) -> Lesson:
        return Lesson((Chapter(run),))

    @property
    def kind(self) -> str:
        first = self.chapters[0]
        if len(self.chapters) > 1 or first.title or first.run.notes or self.about != About():
            return "lesson"
        return "run" if first.run.length else "board"

    @property
    def generations(self) -> int:
        return sum(chapter.run.generations for chapter in self.chapters)

    @property
    def minutes(self) -> int | None:
        """Its length: that of its chapters if each has one, and else what the teacher typed."""
        timed = [chapter.minutes for chapter in self.chapters if chapter.minutes]
        return sum(timed) if len(timed) == len(self.chapters) else self.about.minutes

    @cached_property
    def notes(self) -> dict[Place, Note]:
        """Every note by its place, in order."""
        return {
            Place(index, frame, rank): note
            for index, chapter in enumerate(self.chapters)
            for frame, rank, note in chapter.run.placed_notes()
        }

    @cached_property
    def tasks(self) -> dict[str, Place]:
        """The place of every question by its id, in order."""
        return {note.id: place for place, note in self.notes.items() if note.task}

    def asked(self, task: str) -> tuple[Note, Task]:
        note = self.notes[self.tasks[task]]
        assert note.task
        return note, note.task

    def board_at(self, place: Place, progress: Progress = None) -> Board:
        return self.chapters[place.chapter].run.board_at(place.frame, progress)

    def title_of(self, index: int) -> str:
        return self.chapters[index].title or tr("Chapter {number}", number=index + 1)

    def heading_of(self, index: int) -> str:
        title = self.title_of(index)
        count = len(self.chapters)
        return f"{index + 1}/{count} · {title}" if count > 1 else title

    def spliced(self, index: int, removed: int, *added: Chapter) -> Lesson:
        chapters = self.chapters[:index] + added + self.chapters[index + removed :]
        return replace(self, chapters=chapters)

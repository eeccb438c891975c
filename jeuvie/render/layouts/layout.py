"""What a figure and a slide share: what may be asked of them, and what a frame shows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Note
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.wording import counted_cells, population_text, time_text
from jeuvie.render.board.legend import Entry, key_of, legend_height
from jeuvie.render.board.scene import Scene, asked_scene
from jeuvie.render.board.steps import PacedStep
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import PRINT
from jeuvie.render.layouts.clips import Clip, Line

MAX_FRAMES = 20_000
MAX_CELL, MIN_WIDTH, MAX_WIDTH = 256, 50, 65_535  # What may be asked for, in pixels.


def spoken(note: Note) -> str:
    """Its words, with the choices that it offers."""
    return "\n".join([note.words, *lettered(note.task.choices if note.task else ())])


def lettered(options: Sequence[str]) -> list[str]:
    return [f"{letter}. {option}" for letter, option in zip(ascii_uppercase, options)]


@dataclass(frozen=True)
class Appearance:
    area: Rect | str = "view"  # As Clip.area takes it.
    cell: int | None = None
    width: int | None = None
    theme: str = "light"
    grid: bool = True
    overlays: frozenset[Overlay] | None = None  # None: each chapter's own.
    captions: frozenset[str] = frozenset({"title", "generation", "notes"})
    bare: bool = False  # The cells alone, in two colours.

    @property
    def is_printed(self) -> bool:
        return self.theme == PRINT


class Shot(NamedTuple):
    """One picture: a frame of a clip, with all or part of a note."""

    clip: int
    frame: int
    note: Note | None = None  # None once the run has gone on, though its lines may stay.
    lines: Sequence[str] = ()
    step: int = 0  # Among those that the frame unfolds into.
    is_told: bool = False  # Whether the lines are that step's sentence.


class FrameLayout(ABC):
    width: int
    height: int
    words: int | None = None  # The row under which there is only the sentence of each step.

    def __init__(self, clips: Sequence[Clip], appearance: Appearance, progress: Progress) -> None:
        if appearance.bare:
            appearance = replace(appearance, grid=False, captions=frozenset(), overlays=frozenset())
        self.clips, self.appearance = clips, appearance
        self.scripts: list[list[Line]] = []
        for clip in clips:
            self.scripts.append(list(islice(clip.script(progress), MAX_FRAMES + 1)))
            if sum(map(len, self.scripts)) > MAX_FRAMES:
                raise JeuvieError(
                    "At this pace there are more than {most:,} frames: shorten the range.",
                    most=MAX_FRAMES,
                )

    def texts(self, clip: int) -> set[str]:
        """All that it says: its notes, and the sentences of its steps."""
        sentences = (line.text for line in self.scripts[clip])
        return {*map(spoken, self.clips[clip].notes), *sentences} - {""}

    @abstractmethod
    def pages(self, clip: int, text: str) -> list[Sequence[str]]:
        """A note's lines, in as many pictures as they need."""

    @abstractmethod
    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing: ...

    def _overlays(self, clip: Clip) -> frozenset[Overlay]:
        asked = self.appearance.overlays
        return clip.staging.overlays if asked is None else asked

    def _key(self, clip: Clip, rule: Rule) -> list[Entry]:
        """A picture with no caption at all has no key either."""
        if not self.appearance.captions:
            return []
        return key_of(rule, self._overlays(clip), clip.pace, self.appearance.is_printed)

    def _key_height(self, clip: Clip, width: int, size: int) -> int:
        rules = {board.rule for board in clip.run.boards.values()}
        return max(legend_height(self._key(clip, rule), width, size) for rule in rules)

    def _scene(self, shot: Shot, board: Board, step: PacedStep) -> Scene:
        overlays, note = self._overlays(self.clips[shot.clip]), shot.note
        if self.appearance.bare:
            return Scene(step.scene.board, grid=False)
        scene = (
            asked_scene(board, note, overlays)
            if note and note.task
            else step.scene.over(overlays, note)
        )
        return scene._replace(grid=self.appearance.grid, printed=self.appearance.is_printed)

    def _counters(self, shot: Shot, board: Board) -> str:
        generation = self.clips[shot.clip].run.generation(shot.frame)
        counters = {
            "generation": time_text(board.rule, generation),
            "population": population_text(counted_cells(board)),
        }
        return " · ".join(t for name, t in counters.items() if name in self.appearance.captions)

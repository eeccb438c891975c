"""What a figure and a slide share: what may be asked of them, and what a frame shows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import NamedTuple, Sequence

from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Note
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import generation_text, population_text
from jeuvie.render.board.legend import legend_height
from jeuvie.render.board.scene import Scene, asked_scene
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts.clips import Clip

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


class Shot(NamedTuple):
    """One picture: a frame of a clip, with all or part of a note."""

    clip: int
    frame: int
    note: Note | None = None  # None once the run has gone on, though its lines may stay.
    lines: Sequence[str] = ()


class Layout(ABC):
    width: int
    height: int

    def __init__(self, clips: Sequence[Clip], appearance: Appearance) -> None:
        if appearance.bare:
            appearance = replace(appearance, grid=False, captions=frozenset(), overlays=frozenset())
        self.clips, self.appearance = clips, appearance

    @abstractmethod
    def pages(self, clip: int, text: str) -> list[Sequence[str]]:
        """A note's lines, in as many pictures as they need."""

    @abstractmethod
    def drawing(self, shot: Shot, board: Board) -> Drawing: ...

    def _overlays(self, clip: Clip) -> frozenset[Overlay]:
        asked = self.appearance.overlays
        return clip.staging.overlays if asked is None else asked

    def _key_height(self, clip: Clip, width: int, size: int) -> int:
        """A picture with no caption at all has no key either."""
        rules = (board.rule for board in clip.run.boards.values())
        return legend_height(rules, width, size) if self.appearance.captions else 0

    def _scene(self, shot: Shot, board: Board) -> Scene:
        overlays, note = self._overlays(self.clips[shot.clip]), shot.note
        if note is None or self.appearance.bare:
            return Scene(board, overlays, self.appearance.grid)
        return replace(asked_scene(board, note, overlays), grid=self.appearance.grid)

    def _counters(self, shot: Shot, board: Board) -> str:
        counters = {
            "generation": generation_text(self.clips[shot.clip].run.generation(shot.frame)),
            "population": population_text(board.population),
        }
        return " · ".join(t for name, t in counters.items() if name in self.appearance.captions)

"""What a figure and a slide share: what may be asked of them, and what a frame shows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Note
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import CONWAY, PRESETS, PRESETS_BEYOND, Rule
from jeuvie.model.life.wording import counted_cells, population_text, time_text
from jeuvie.render.board.legend import Entry, key_of, legend_height
from jeuvie.render.board.scene import Scene, asked_scene
from jeuvie.render.board.steps import PacedStep
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import PRINT
from jeuvie.render.drawing.typesetting import TextRow
from jeuvie.render.layouts.clips import Clip, Line
from jeuvie.render.layouts.speech import Speech, spoken, texts_in, told

MAX_FRAMES = 20_000
USUAL_DELAY = 200  # Milliseconds a frame.
# What may be asked for, in pixels.
MAX_CELL = 256
MIN_WIDTH = 50
MAX_WIDTH = 65_535


@dataclass(frozen=True)
class Appearance:
    """How the user wants the pictures to look."""

    area: Rect | str = "view"  # As Clip.area takes it.
    cell: int | None = None
    width: int | None = None
    theme: str = "light"
    grid: bool = True
    overlays: frozenset[Overlay] | None = None  # None: each chapter's own.
    captions: frozenset[str] = frozenset({"title", "generation", "rule", "notes"})
    bare: bool = False  # The cells alone, in two colours.

    @property
    def is_printed(self) -> bool:
        return self.theme == PRINT


class Passage(NamedTuple):
    """As much of a speech as one picture holds, ready to be drawn."""

    rows: Sequence[TextRow] = ()
    has_board: bool = True
    is_centred: bool = False
    room: Rect | None = None  # Where it goes, if it needs more than the usual place.

    @property
    def words(self) -> str:
        return " ".join("".join(text.text for text in texts_in([row])) for row in self.rows)


class Shot(NamedTuple):
    """One picture: a frame of a clip, with all or part of a note."""

    clip: int
    frame: int
    note: Note | None = None  # None once the run has gone on, though its passage may stay.
    passage: Passage = Passage()
    step: int = 0  # Among those that the frame unfolds into.
    is_told: bool = False  # Whether the passage is that step's sentence.

    @property
    def is_speaking(self) -> bool:
        """False if its passage is only left over from an earlier note."""
        return self.note is not None or self.is_told


class FrameLayout(ABC):
    """Where the board and the words go in the pictures of some clips, all of one size."""

    width: int
    height: int
    words: int | None = None  # The row under which there is only the sentence of each step.

    def __init__(self, clips: Sequence[Clip], appearance: Appearance, progress: Progress) -> None:
        if appearance.bare:
            appearance = replace(appearance, grid=False, captions=frozenset(), overlays=frozenset())
        self.clips = clips
        self.appearance = appearance
        self.scripts: list[list[Line]] = []
        for clip in clips:
            self.scripts.append(list(islice(clip.script(progress), MAX_FRAMES + 1)))
            if sum(map(len, self.scripts)) > MAX_FRAMES:
                raise JeuvieError(
                    "At this pace there are more than {most:,} frames: shorten the range.",
                    most=MAX_FRAMES,
                )

    def speeches(self, clip: int) -> set[Speech]:
        """All that a clip says: its notes, and the sentences of its steps."""
        if "notes" not in self.appearance.captions:
            return set()
        sentences = {line.text for line in self.scripts[clip]}
        speeches = {*map(spoken, self.clips[clip].notes), *map(told, sentences)}
        return {speech for speech in speeches if speech.text}

    def passages(self, clip: int, speech: Speech) -> list[Passage]:
        """A speech, in as many pictures as it needs. There is always one, which may be empty."""
        if "notes" not in self.appearance.captions or not speech.text:
            return [Passage()]
        return self._passages(clip, speech)

    @abstractmethod
    def _passages(self, clip: int, speech: Speech) -> list[Passage]: ...

    @abstractmethod
    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing: ...

    def usual_delay(self, clip: Clip) -> int:
        """The milliseconds for which a picture stays, if there is nothing to read in it."""
        return USUAL_DELAY

    def overlays(self, clip: Clip) -> frozenset[Overlay]:
        asked = self.appearance.overlays
        return clip.staging.overlays if asked is None else asked

    def rule_caption(self, rule: Rule) -> str:
        """Names the rule, unless it is Conway's: a reader takes that one for granted."""
        if rule == CONWAY or "rule" not in self.appearance.captions:
            return ""
        if rule.sentences and rule not in PRESETS_BEYOND:  # Its name says that it is a rule.
            return rule.name
        name = f"{rule.name} ({rule})" if rule in PRESETS.values() else rule.name
        return tr("{label}: {text}", label=tr("Rule"), text=name)

    def _key(self, clip: Clip, rule: Rule) -> list[Entry]:
        """A picture with no caption at all has no key either."""
        if not self.appearance.captions:
            return []
        return key_of(rule, self.overlays(clip), clip.pace, self.appearance.is_printed)

    def _key_height(self, clip: Clip, width: int, size: int) -> int:
        return max(legend_height(self._key(clip, rule), width, size) for rule in clip.rules)

    def _scene(self, shot: Shot, board: Board, step: PacedStep) -> Scene:
        if self.appearance.bare:
            return Scene(step.scene.board, grid=False)
        overlays = self.overlays(self.clips[shot.clip])
        if shot.note and shot.note.task:
            scene = asked_scene(board, shot.note, overlays)
        else:
            scene = step.scene.over(overlays, shot.note)
        return scene._replace(grid=self.appearance.grid, printed=self.appearance.is_printed)

    def _counters(self, shot: Shot, board: Board) -> str:
        counters = []
        if "generation" in self.appearance.captions:
            counters.append(time_text(board.rule, self.clips[shot.clip].run.generation(shot.frame)))
        if "population" in self.appearance.captions:
            counters.append(population_text(counted_cells(board)))
        return " · ".join(counters)

"""Generations that pass on a slide: as a GIF, or as a few stills."""

from __future__ import annotations

from functools import cached_property, partial
from typing import IO, NamedTuple

from jeuvie.classroom.documents.render.document import Illustration, Motion
from jeuvie.classroom.documents.render.panels import Mount, Panel, captioned, moved
from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.wording import time_text
from jeuvie.render.board.steps import Weight, edit_text
from jeuvie.render.drawing.shapes import Drawing, Shape
from jeuvie.render.drawing.theme import DEAD
from jeuvie.render.layouts.animation import PHASE_BEAT, READABLE_DELAY
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.thinning import delay_of
from jeuvie.render.writers.gif import SHORTEST_DELAY, GifWriter
from jeuvie.render.writers.redrawing import pictures_of

# In milliseconds.
_OPENING = 1200
_HOLDS = {Weight.QUIET: 0, Weight.PLAIN: 1200, Weight.NOTABLE: 2500, Weight.KEY: 4000}
_LOOP_PAUSE = 3000
_STILLS = 4
_MANY_CELLS = 500  # A fuller board has fewer pixels, which makes its GIF quick to write and open.
_CAPTION_LINES = 3


def slide_label(rule: Rule, generation: int) -> str:
    """What is written over a board. It names a rule that could be taken for Conway's."""
    time = time_text(rule, generation)
    if rule == CONWAY or rule.has_named_states or rule.has_digits:
        return time
    return f"{time} · {rule.name}"


class _Take(NamedTuple):
    panel: Panel
    caption: str
    milliseconds: int


class SlideFilm:
    """The pictures of a clip. One that leads to a note plays once, and stops on its picture."""

    def __init__(
        self, clip: Clip, area: Rect, ending: Panel | None, mount: Mount, progress: Progress
    ) -> None:
        self._clip = clip
        self._area = area
        self._ending = ending
        self._mount = mount
        self._progress = progress

    def illustration(self, is_beside_its_note: bool) -> Illustration:
        """At rest it shows the note's picture. Alone, it shows its start and spoils nothing."""
        takes = self._takes
        if is_beside_its_note:  # An editor and a printout show a GIF's first picture.
            takes = [takes[-1]._replace(milliseconds=SHORTEST_DELAY), *takes]
        take = takes[0]
        description = take.panel.illustration(self._mount).description
        motion = Motion(partial(self._write_gif, takes), self._stills)
        return Illustration(self._drawing(take, self._mount), description, motion)

    @cached_property
    def _takes(self) -> list[_Take]:
        clip = self._clip
        overlays = clip.staging.overlays
        delay = max(delay_of(clip), READABLE_DELAY if overlays else SHORTEST_DELAY)
        takes = []
        since = clip.first
        frames = sorted({*clip.frames(), clip.last})
        for frame, board in clip.boards(self._progress, frames):
            label = slide_label(board.rule, clip.run.generation(frame))
            edit = edit_text(clip.run, frame, since)
            since = frame
            for step in clip.steps_at(frame, board):
                panel = Panel(step.scene.over(overlays), self._area, label, clip.pace)
                hold = _HOLDS[Weight.NOTABLE if edit else step.weight]
                if clip.pace is Pace.PHASE and clip.is_paced_at(frame):
                    hold = PHASE_BEAT
                takes.append(_Take(panel, edit or step.text, max(delay, hold)))
                edit = ""
        takes[0] = takes[0]._replace(milliseconds=max(_OPENING, takes[0].milliseconds))
        if self._ending:
            takes[-1] = takes[-1]._replace(panel=self._ending._replace(pace=clip.pace))
        takes[-1] = takes[-1]._replace(milliseconds=max(_LOOP_PAUSE, takes[-1].milliseconds))
        return takes

    @cached_property
    def _caption_lines(self) -> int:
        if self._clip.pace is not Pace.GENERATION or self._clip.has_wave:
            return _CAPTION_LINES
        return 1 if any(take.caption for take in self._takes) else 0

    def _drawing(self, take: _Take, mount: Mount) -> Drawing:
        kept = self._caption_lines * mount.text * 7 // 5
        board = take.panel.drawing(mount._replace(height=mount.height - kept))
        return captioned(board, take.caption, mount, self._caption_lines)

    def _write_gif(self, takes: list[_Take], stream: IO[bytes]) -> None:
        mount = self._mount
        if any(take.panel.scene.board.population > _MANY_CELLS for take in takes):
            mount = mount.coarser()
        writer = GifWriter(stream, mount.theme, depth=8, loop=self._ending is None)
        pictures = pictures_of(self._drawing(take, mount) for take in takes)
        for done, (take, picture) in enumerate(zip(takes, pictures)):
            if self._progress:
                self._progress(done, len(takes))
            writer.add(picture, take.milliseconds)
        writer.close()

    def _stills(self) -> Drawing:
        """The first picture, the last and a few between, in two columns."""
        mount = self._mount
        if self._clip.run.start.is_one_row:  # Its last picture holds all the others.
            return self._drawing(self._takes[-1], mount)
        last = len(self._takes) - 1
        chosen = sorted({last * n // (_STILLS - 1) for n in range(_STILLS)})
        rows = (len(chosen) + 1) // 2
        small = mount._replace(
            width=mount.width // 2 - mount.text // 2,
            height=mount.height // rows,
            text=mount.text * 2 // 3,
        )
        shapes: list[Shape] = []
        for rank, index in enumerate(chosen):
            row, column = divmod(rank, 2)
            still = self._drawing(self._takes[index], small)
            shapes += moved(still.shapes, column * mount.width // 2, row * small.height)
        return Drawing(mount.width, mount.height, shapes, mount.theme, DEAD)

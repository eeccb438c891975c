"""A board between its title and its captions, just as large as they need."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, Sequence

from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board import axes, placement
from jeuvie.render.board.legend import legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.steps import PacedStep
from jeuvie.render.board.viewport import LARGEST_CELL, scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import CENTRE, Drawing, Shape
from jeuvie.render.drawing.theme import BACKGROUND, DEAD, DOTS_PER_INCH, INK, THEMES
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import MAX_WIDTH, Appearance, FrameLayout, Shot

_LARGEST_UNSHRUNK = 2048
_LARGEST_TEXT = 60


class _Measures(NamedTuple):
    """The usual sizes of a figure, in the pixels of a screen or the dots of a printer."""

    room: tuple[int, int]  # For the board.
    largest_cell: int
    margin: int
    border: int
    digit_height: int
    smallest_text: int
    narrowest_with_text: int
    dots_per_inch: int


_ON_SCREEN = _Measures(
    room=(840, 600),
    largest_cell=40,
    margin=12,
    border=0,
    digit_height=12,
    smallest_text=15,
    narrowest_with_text=360,
    dots_per_inch=0,
)
# At most 16 cm by 12, with cells of 6 mm and letters of 10 points.
_ON_PAPER = _Measures(
    room=(1890, 1420),
    largest_cell=71,
    margin=4,
    border=3,
    digit_height=30,
    smallest_text=42,
    narrowest_with_text=700,
    dots_per_inch=DOTS_PER_INCH,
)


class Figure(FrameLayout):
    """The layout of a picture or a plain GIF, which takes its size from its board."""

    def __init__(
        self,
        clips: Sequence[Clip],
        appearance: Appearance,
        progress: Progress = None,
        flush: bool = False,
    ) -> None:
        """`flush` leaves nothing around the cells."""
        super().__init__(clips, appearance, progress)
        self._measures = _ON_PAPER if appearance.is_printed else _ON_SCREEN
        self._place_boards(
            [clip.area(appearance.area, progress, not appearance.bare) for clip in clips], flush
        )
        self._text_size = min(_LARGEST_TEXT, max(self._measures.smallest_text, self.width // 36))
        self._top = self._band([clip.title for clip in clips], "title")
        self._counter_height = self._band(["0"], "generation") or self._band(["0"], "population")
        notes = self._band(
            [text for clip in range(len(clips)) for text in self.texts(clip)], "notes"
        )
        self._key_band = max(self._key_height(clip, self.width, self._text_size) for clip in clips)
        self.height = self._top + self._stage_height + self._key_band + self._counter_height + notes
        self._legend = lru_cache(maxsize=1)(self._key_shapes)
        if any(clip.pace in (Pace.CELL, Pace.IN_PLACE) for clip in clips):
            self.words = self.height - notes

    def _place_boards(self, areas: list[Rect], flush: bool) -> None:
        wanted = self.appearance
        around = above = 0 if wanted.bare or flush else 2 * self._measures.margin
        if any(axes.first_number(self._overlays(clip)) is not None for clip in self.clips):
            beside, over = max(axes.margins(area, self._measures.digit_height) for area in areas)
            around, above = around + beside, above + over
        self._framings = [Framing(a, *self._scale(a, around + wanted.grid)) for a in areas]
        width, height = (max(framing.size[axis] for framing in self._framings) for axis in (0, 1))
        # Chapters share one frame: unless a cell size is given, each fills it as well as it can.
        if len(areas) > 1 and not wanted.cell:
            self._framings = [
                Framing(a, *scale_to_fit(a, width, height, LARGEST_CELL)) for a in areas
            ]
        if not flush:  # The last line of the grid is past the cells.
            scene = Scene(self.clips[0].run.start, grid=wanted.grid, printed=wanted.is_printed)
            line = max(scene.line(framing.cell) for framing in self._framings)
            width += line
            height += line
        self.width, self._stage_height = width + around, height + above
        if wanted.width and not wanted.cell:
            self.width = max(self.width, wanted.width)
        elif wanted.captions:
            self.width = max(self.width, self._measures.narrowest_with_text)

    def _scale(self, area: Rect, around: int) -> tuple[int, int]:
        if self.appearance.cell:
            return self.appearance.cell, 0
        if self.appearance.width:
            return scale_to_fit(area, self.appearance.width - around, MAX_WIDTH, 2 * LARGEST_CELL)
        cell, shrink = scale_to_fit(area, *self._measures.room, self._measures.largest_cell)
        if shrink:
            return scale_to_fit(area, _LARGEST_UNSHRUNK, _LARGEST_UNSHRUNK, 1)
        return cell, 0

    def _lines(self, text: str) -> Sequence[str]:
        room = self.width - 2 * self._measures.margin
        return wrapped(text, self._text_size, max(self._text_size, room))

    def _band(self, texts: list[str], caption: str) -> int:
        """The height that the longest of these texts needs."""
        if caption not in self.appearance.captions or not any(texts):
            return 0
        lines = max(len(self._lines(text)) for text in texts)
        return lines * line_height(self._text_size) + self._measures.margin // 2

    def _key_shapes(self, clip: int, rule: Rule) -> list[Shape]:
        key, y = self._key(self.clips[clip], rule), self._top + self._stage_height
        return legend_shapes(key, 0, y, self.width, self._text_size)

    def pages(self, clip: int, text: str) -> list[Sequence[str]]:
        return [self._lines(text) if "notes" in self.appearance.captions else ()]

    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing:
        place = Rect(0, self._top, self.width, self._stage_height)
        scene, framing = self._scene(shot, board, step), self._framings[shot.clip]
        shapes = placement.centred(scene, framing, place, self._measures.digit_height)
        if self._measures.border and not scene.line(framing.cell) and not self.appearance.bare:
            shapes = placement.outlined(shapes, self._measures.border)
        shapes += self._legend(shot.clip, board.rule)
        under = place.bottom + self._key_band
        for lines, y in (
            (
                self._lines(self.clips[shot.clip].title) if self._top else (),
                self._measures.margin // 2,
            ),
            ([self._counters(shot, scene.board)], under),
            (shot.lines if shot.note or shot.is_told else (), under + self._counter_height),
        ):
            shapes += stacked(lines, self.width // 2, y, self._text_size, INK, CENTRE)
        ground = DEAD if self.appearance.bare else BACKGROUND
        theme = THEMES[self.appearance.theme]
        return Drawing(self.width, self.height, shapes, theme, ground, self._measures.dots_per_inch)

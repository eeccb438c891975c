"""A board between its title and its captions, just as large as they need."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, Sequence

from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.lesson.markup import Typeface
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
from jeuvie.render.drawing.lettering import line_height, one_line, stacked, text_width, wrapped
from jeuvie.render.drawing.shapes import CENTRE, Drawing, Shape
from jeuvie.render.drawing.theme import BACKGROUND, DEAD, DOTS_PER_INCH, INK, THEMES
from jeuvie.render.drawing.typesetting import height_of, placed, width_of
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import MAX_WIDTH, Appearance, FrameLayout, Passage, Shot
from jeuvie.render.layouts.speech import Speech

_LARGEST_UNSHRUNK = 2048
_LARGEST_TEXT = 60
_WIDEST_FOR_CODE = 3  # Times the narrowest picture that has words.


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
        areas = [clip.area(appearance.area, progress, not appearance.bare) for clip in clips]
        self._speeches = {each for clip in range(len(clips)) for each in self.speeches(clip)}
        self._place_boards(areas, flush)
        self._text_size = min(_LARGEST_TEXT, max(self._measures.smallest_text, self.width // 36))
        self._text_width = max(self._text_size, self.width - 2 * self._measures.margin)
        self._place_words()
        self._legend = lru_cache(maxsize=1)(self._key_shapes)

    def _place_boards(self, areas: list[Rect], flush: bool) -> None:
        """Find the scale of each clip, the width of the picture, and the height of the boards."""
        wanted = self.appearance
        across, down = self._room_around(areas, flush)
        last_line = 1 if wanted.grid else 0
        self._framings = [Framing(area, *self._scale(area, across + last_line)) for area in areas]
        width = max(framing.size[0] for framing in self._framings)
        height = max(framing.size[1] for framing in self._framings)
        # Chapters share one frame: unless a cell size is given, each fills it as well as it can.
        if len(areas) > 1 and not wanted.cell:
            self._framings = [
                Framing(area, *scale_to_fit(area, width, height, LARGEST_CELL)) for area in areas
            ]
        if not flush:  # The last line of the grid is past the cells.
            scene = Scene(self.clips[0].run.start, grid=wanted.grid, printed=wanted.is_printed)
            line = max(scene.line(framing.cell) for framing in self._framings)
            width += line
            height += line
        self.width = max(width + across, self._narrowest())
        self._stage_height = height + down

    def _room_around(self, areas: list[Rect], flush: bool) -> tuple[int, int]:
        """The pixels that margins and axes take, across and down."""
        margins = 0 if self.appearance.bare or flush else 2 * self._measures.margin
        if all(axes.first_number(self.overlays(clip)) is None for clip in self.clips):
            return margins, margins
        beside, over = max(axes.margins(area, self._measures.digit_height) for area in areas)
        return margins + beside, margins + over

    def _narrowest(self) -> int:
        """The width that was asked for, or else the one in which words and code can be read."""
        wanted = self.appearance
        if wanted.width and not wanted.cell:
            return wanted.width
        if not wanted.captions:
            return 0
        size = self._measures.smallest_text
        lines = (one_line(line) for speech in self._speeches for line in speech.code())
        code = max((text_width(line, size, Typeface.CODE) for line in lines), default=0)
        least = self._measures.narrowest_with_text
        return min(max(least, code + 4 * size), _WIDEST_FOR_CODE * least)

    def _scale(self, area: Rect, around: int) -> tuple[int, int]:
        if self.appearance.cell:
            return self.appearance.cell, 0
        if self.appearance.width:
            return scale_to_fit(area, self.appearance.width - around, MAX_WIDTH, 2 * LARGEST_CELL)
        cell, shrink = scale_to_fit(area, *self._measures.room, self._measures.largest_cell)
        if shrink:
            return scale_to_fit(area, _LARGEST_UNSHRUNK, _LARGEST_UNSHRUNK, 1)
        return cell, 0

    def _place_words(self) -> None:
        """From the top: the title, the board, its key, the counters, the rule and the note."""
        captions = self.appearance.captions
        titles = [clip.title for clip in self.clips] if "title" in captions else []
        counters = ["0"] if captions & {"generation", "population"} else []
        rules = [self.rule_caption(rule) for clip in self.clips for rule in clip.rules]
        key = max(self._key_height(clip, self.width, self._text_size) for clip in self.clips)
        self._stage = Rect(0, self._band(titles), self.width, self._stage_height)
        self._counters_top = self._stage.bottom + key
        self._rule_top = self._counters_top + self._band(counters)
        self._note_top = self._rule_top + self._band(rules)
        self.height = self._note_top + self._note_band()
        if any(clip.pace in (Pace.CELL, Pace.IN_PLACE) for clip in self.clips):
            self.words = self._note_top

    def _lines(self, text: str) -> Sequence[str]:
        return wrapped(text, self._text_size, self._text_width)

    def _band(self, texts: list[str]) -> int:
        """The height that the longest of these captions needs."""
        if not any(texts):
            return 0
        lines = max(len(self._lines(text)) for text in texts)
        return lines * line_height(self._text_size) + self._measures.margin // 2

    def _note_band(self) -> int:
        """The height that the longest note needs. One without a board starts in its place."""
        if not self._speeches:
            return 0
        needed = 0
        for speech in self._speeches:
            height = height_of(speech.rows(self._text_size, self._text_width))
            if not speech.has_board:
                height -= self._note_top - self._stage.y
            needed = max(needed, height)
        return needed + self._measures.margin // 2

    def _key_shapes(self, clip: int, rule: Rule) -> list[Shape]:
        key = self._key(self.clips[clip], rule)
        return legend_shapes(key, 0, self._stage.bottom, self.width, self._text_size)

    def _passages(self, clip: int, speech: Speech) -> list[Passage]:
        rows = speech.rows(self._text_size, self._text_width)
        return [Passage(rows, speech.has_board, is_centred=speech.is_prose)]

    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing:
        passage = shot.passage if shot.is_speaking else Passage()
        shapes = self._board_shapes(shot, board, step) if passage.has_board else []
        if self._stage.y:
            shapes += self._caption(self.clips[shot.clip].title, self._measures.margin // 2)
        shapes += self._passage_shapes(passage)
        ground = DEAD if self.appearance.bare else BACKGROUND
        theme = THEMES[self.appearance.theme]
        return Drawing(self.width, self.height, shapes, theme, ground, self._measures.dots_per_inch)

    def _board_shapes(self, shot: Shot, board: Board, step: PacedStep) -> list[Shape]:
        """The board, over its key, its counters and the name of its rule."""
        scene = self._scene(shot, board, step)
        framing = self._framings[shot.clip]
        shapes = placement.centred(scene, framing, self._stage, self._measures.digit_height)
        if self._measures.border and not scene.line(framing.cell) and not self.appearance.bare:
            shapes = placement.outlined(shapes, self._measures.border)
        shapes += self._legend(shot.clip, board.rule)
        counters = [self._counters(shot, scene.board)]
        shapes += stacked(
            counters, self.width // 2, self._counters_top, self._text_size, INK, CENTRE
        )
        shapes += self._caption(self.rule_caption(board.rule), self._rule_top)
        return shapes

    def _caption(self, text: str, y: int) -> Sequence[Shape]:
        return stacked(self._lines(text), self.width // 2, y, self._text_size, INK, CENTRE)

    def _passage_shapes(self, passage: Passage) -> list[Shape]:
        y = self._note_top
        if not passage.has_board:
            y = (self._stage.y + self.height - height_of(passage.rows)) // 2
        widest = width_of(passage.rows)
        shapes: list[Shape] = []
        for row in passage.rows:
            width = row.width if passage.is_centred else widest
            shapes += placed([row], (self.width - width) // 2, y)
            y += row.height
        return shapes

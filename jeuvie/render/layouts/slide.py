"""1280 × 720, to be read from the back of a room: the chapter, the board and the note."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple, Sequence

from jeuvie.model.lesson.markup import Typeface
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board import axes, placement
from jeuvie.render.board.legend import legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import THICK_LINE
from jeuvie.render.board.steps import PacedStep
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, text_width, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Drawing, Shape
from jeuvie.render.drawing.theme import INK, MUTED, THEMES
from jeuvie.render.drawing.typesetting import TextRow, height_of, placed, unsplittable
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.gallery import fitted_text
from jeuvie.render.layouts.layout import Appearance, FrameLayout, Passage, Shot
from jeuvie.render.layouts.speech import Speech, texts_in
from jeuvie.render.layouts.thinning import delay_of

WIDTH, HEIGHT = 1280, 720
_MARGIN = 40
_TOP = 96
_INNER_WIDTH = WIDTH - 2 * _MARGIN
_NUMBER_WIDTH = 150
_WIDEST_RULE = 400
_LARGEST_CELL = 96
# The sizes of letters.
_NOTE = 38
_SMALLER_NOTES = (34, 30, 26)
_READABLE_CODE = 26
_COUNTER = 30
_KEY = 26
_DIGIT_HEIGHT = 22
_TITLE_SIZES = (48, 40, 32, 26, 20, 14, 10)
_FOOT = line_height(_COUNTER) + 14


class _Split(NamedTuple):
    """One way to share the slide between the board and the words."""

    board: Rect
    words: Rect


_BODY = Rect(_MARGIN, _TOP, _INNER_WIDTH, 614)
_BOARD_ALONE = _Split(_BODY, _BODY)
_BESIDE = _Split(_BODY._replace(width=720), Rect(790, _TOP, 460, 614 - _FOOT))
_UNDER = _Split(_BODY._replace(height=440), Rect(_MARGIN, 545, _INNER_WIDTH, 165))
# A question or some code takes room from the board, rather than be cut in two or made tiny.
_WIDE_BESIDE = _Split(_BODY._replace(width=400), Rect(470, _TOP, 780, 614 - _FOOT))
_TALL_UNDER = _Split(_BODY._replace(height=280), Rect(_MARGIN, 380, _INNER_WIDTH, 330))
_WORDY = {split.words: split for split in (_WIDE_BESIDE, _TALL_UNDER)}


class _Arrangement(NamedTuple):
    framing: Framing
    board: Rect  # Without its key and its counters.
    words: Rect


class Slide(FrameLayout):
    """The layout of a GIF that fills a slide."""

    width, height = WIDTH, HEIGHT

    def __init__(self, clips: Sequence[Clip], appearance: Appearance, progress: Progress) -> None:
        super().__init__(clips, appearance, progress)
        self._areas = [clip.area(appearance.area, progress) for clip in clips]
        self._arranged = lru_cache(maxsize=None)(self._arrangement)
        self._heading = lru_cache(maxsize=1)(self._heading_shapes)
        self._usual = [self._usual_arrangement(clip) for clip in range(len(clips))]

    def usual_delay(self, clip: Clip) -> int:
        return delay_of(clip)

    def _usual_arrangement(self, clip: int) -> _Arrangement:
        """The one that gives the larger cells."""
        splits = (_BESIDE, _UNDER) if self.speeches(clip) else (_BOARD_ALONE,)
        choices = [self._arranged(clip, split) for split in splits]
        return max(choices, key=lambda choice: (choice.framing.cell, -choice.framing.shrink))

    def _arrangement(self, index: int, split: _Split) -> _Arrangement:
        clip = self.clips[index]
        area = self._areas[index]
        beside = over = 0
        if axes.first_number(self.overlays(clip)) is not None:
            beside, over = axes.margins(area, _DIGIT_HEIGHT)
        key = self._key_height(clip, split.board.width, _KEY)
        board = split.board._replace(height=split.board.height - _FOOT - key)
        room = board.width - beside - THICK_LINE, board.height - over - THICK_LINE
        scale = scale_to_fit(area, *room, self.appearance.cell or _LARGEST_CELL)
        return _Arrangement(Framing(area, *scale), board, split.words)

    def _passages(self, clip: int, speech: Speech) -> list[Passage]:
        usual = self._usual[clip].words
        has_code = any(speech.code())
        if not speech.has_board:
            rooms = [_BODY]
        elif has_code or speech.is_question:
            rooms = [usual, *_WORDY]
        else:
            rooms = [usual]
        whole = _in_one_picture(speech, rooms, may_shrink=has_code or speech.is_question)
        if whole:
            room, rows = whole
            parts = [rows]
        else:
            room = max(rooms, key=lambda room: room.width * room.height) if has_code else rooms[0]
            parts = _even_parts(speech.rows(_NOTE, room.width, room.height), room.height)
        own_room = None if room == usual else room
        return [Passage(rows, speech.has_board, room=own_room) for rows in parts]

    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing:
        passage = shot.passage
        if passage.room and not shot.is_speaking:  # The run goes on, and has its room back.
            passage = Passage()
        shapes = [*self._heading(shot.clip, board.rule if passage.has_board else None)]
        arrangement = self._usual[shot.clip]
        if passage.room in _WORDY:
            arrangement = self._arranged(shot.clip, _WORDY[passage.room])
        if passage.has_board:
            shapes += self._board_shapes(shot, board, step, arrangement)
        room = passage.room or arrangement.words
        y = room.y + (room.height - height_of(passage.rows)) // 2
        shapes += placed(passage.rows, room.x, y, INK if shot.is_speaking else MUTED)
        return Drawing(WIDTH, HEIGHT, shapes, THEMES[self.appearance.theme])

    def _board_shapes(
        self, shot: Shot, board: Board, step: PacedStep, arrangement: _Arrangement
    ) -> list[Shape]:
        """The board, over its key and its counters."""
        clip = self.clips[shot.clip]
        framing, place, _ = arrangement
        scene = self._scene(shot, board, step)._replace(projected=True)
        shapes = placement.centred(scene, framing, place, _DIGIT_HEIGHT)
        y = place.bottom + 8
        shapes += legend_shapes(self._key(clip, board.rule), place.x, y, place.width, _KEY)
        y += self._key_height(clip, place.width, _KEY)
        # The counters start at a fixed place: centred, they would shake as their digits change.
        x = place.x + max(0, place.width - max(framing.size[0], 640)) // 2
        return [*shapes, *stacked([self._counters(shot, scene.board)], x, y, _COUNTER)]

    def _heading_shapes(self, index: int, rule: Rule | None) -> list[Shape]:
        """The title on the left. On the right, the chapter's number over the name of the rule."""
        clip = self.clips[index]
        widest_name = max(text_width(self.rule_caption(each), _KEY) for each in clip.rules)
        corner = min(_WIDEST_RULE, widest_name)
        shapes: list[Shape] = []
        if "title" in self.appearance.captions:
            shapes += _title(clip.title, _INNER_WIDTH - max(_NUMBER_WIDTH, corner + _MARGIN))
            y = 2 if corner else 22
            shapes += stacked([clip.number], WIDTH - _MARGIN, y, _NOTE, MUTED, RIGHT)
        if rule and corner:
            y = 50 if clip.number else 34
            place = Rect(WIDTH - _MARGIN - corner, y, corner, line_height(_KEY))
            shapes += fitted_text(self.rule_caption(rule), place, _KEY, RIGHT)
        return shapes


def _title(title: str, width: int) -> Sequence[Shape]:
    """In the largest letters that fit."""
    for size in _TITLE_SIZES:
        lines = wrapped(title, size, width)
        height = len(lines) * line_height(size)
        if height <= _TOP - 16:
            break
    return stacked(lines, _MARGIN, (_TOP - height) // 2, size)


def _in_one_picture(
    speech: Speech, rooms: list[Rect], may_shrink: bool
) -> tuple[Rect, Sequence[TextRow]] | None:
    """The first room that holds all of it with readable code, or else with the largest code."""
    fitting: list[tuple[Rect, Sequence[TextRow]]] = []
    for size in (_NOTE, *_SMALLER_NOTES) if may_shrink else (_NOTE,):
        for room in rooms:
            rows = speech.rows(size, room.width)
            if height_of(rows) > room.height:
                continue
            if _legibility(rows) == _READABLE_CODE:
                return room, rows
            fitting.append((room, rows))
    if not fitting:
        return None
    return max(fitting, key=lambda choice: _legibility(choice[1]))


def _legibility(rows: Sequence[TextRow]) -> int:
    """The size of the smallest code, up to the size from which any is as good."""
    sizes = [text.size for text in texts_in(rows) if text.face is Typeface.CODE]
    return min([_READABLE_CODE, *sizes])


def _even_parts(rows: Sequence[TextRow], height: int) -> list[Sequence[TextRow]]:
    """As few parts of that height as can be, and none much longer than the others."""
    count = len(_filled(rows, height))
    shorter = (_filled(rows, most) for most in range(ceil(height_of(rows) / count), height, 4))
    return next((parts for parts in shorter if len(parts) == count), _filled(rows, height))


def _filled(rows: Sequence[TextRow], height: int) -> list[Sequence[TextRow]]:
    """Parts of at most that height, each as full as it can be. A block of code stays whole."""
    parts: list[list[TextRow]] = []
    for group in unsplittable(rows):
        if parts and height_of(parts[-1]) + height_of(group) <= height:
            parts[-1] += group
        else:
            parts.append(group)
    return [tuple(part) for part in parts]

"""1280 × 720, to be read from the back of a room: the chapter, the board and the note."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import NamedTuple, Sequence

from jeuvie.model.lesson.chapter import FASTEST, Pace
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import axes, placement
from jeuvie.render.board.legend import legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import THICK_LINE
from jeuvie.render.board.steps import PacedStep
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, text_width, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Drawing
from jeuvie.render.drawing.theme import INK, MUTED, THEMES
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import Appearance, FrameLayout, Shot, spoken

WIDTH, HEIGHT = 1280, 720
_MARGIN, _TOP, _NUMBER_WIDTH = 40, 96, 150
_INNER_WIDTH = WIDTH - 2 * _MARGIN
_NOTE, _COUNTER, _KEY, _DIGIT_HEIGHT, _LARGEST_CELL = 38, 30, 26, 22, 96
_TITLE_SIZES = (48, 40, 32, 26, 20, 14, 10)
_FOOT = line_height(_COUNTER) + 14
# Where the board and the note go: under one another, side by side, or the board alone.
_UNDER = Rect(_MARGIN, _TOP, _INNER_WIDTH, 440), Rect(_MARGIN, 545, _INNER_WIDTH, 165)
_BESIDE = Rect(_MARGIN, _TOP, 720, 614), Rect(790, _TOP, 460, 614 - _FOOT)
_ALONE = Rect(_MARGIN, _TOP, _INNER_WIDTH, 614), Rect(0, 0, _INNER_WIDTH, HEIGHT)
# A question too long for its place takes the board's, rather than be cut in two.
_WORDY = Rect(_MARGIN, _TOP, 400, 614), Rect(470, _TOP, 780, 614 - _FOOT)

_PLAYED_FRAMES = 600  # In all. With the notes, a lesson then stays small enough to be sent.
_FRAMES_A_SECOND = 15
_SLOWEST_SKIPPING, _SLOWEST = 500, 60_000  # Milliseconds a frame.


class _Arrangement(NamedTuple):
    framing: Framing
    board: Rect
    note: Rect


class Slide(FrameLayout):
    width, height = WIDTH, HEIGHT

    def __init__(self, clips: Sequence[Clip], appearance: Appearance, progress: Progress) -> None:
        super().__init__(clips, appearance, progress)
        self._arrangements, self._wordy = [], []
        for index, clip in enumerate(clips):
            area = clip.area(appearance.area, progress)
            speaks = "notes" in self.appearance.captions and self.texts(index)
            self._arrangements.append(
                self._arranged(clip, area, *((_BESIDE, _UNDER) if speaks else (_ALONE,)))
            )
            self._wordy.append(self._arranged(clip, area, _WORDY))

    def _arranged(self, clip: Clip, area: Rect, *places: tuple[Rect, Rect]) -> _Arrangement:
        """Whichever gives the larger cells."""
        beside = over = 0
        if axes.first_number(self._overlays(clip)) is not None:
            beside, over = axes.margins(area, _DIGIT_HEIGHT)
        choices = []
        for whole, note in places:
            key = self._key_height(clip, whole.width, _KEY)
            board = whole._replace(height=whole.height - _FOOT - key)
            room = board.width - beside - THICK_LINE, board.height - over - THICK_LINE
            scale = scale_to_fit(area, *room, self.appearance.cell or _LARGEST_CELL)
            choices.append(_Arrangement(Framing(area, *scale), board, note))
        return max(choices, key=lambda choice: (choice.framing.cell, -choice.framing.shrink))

    def pages(self, clip: int, text: str) -> list[Sequence[str]]:
        place = self._arrangements[clip].note
        lines = wrapped(text, _NOTE, place.width) if "notes" in self.appearance.captions else ()
        pages = ceil(len(lines) / (place.height // line_height(_NOTE)))
        if pages <= 1:
            return [lines]
        wide = wrapped(text, _NOTE, _WORDY[1].width)
        is_asked = any(note.task and spoken(note) == text for note in self.clips[clip].notes)
        if is_asked and _fits(wide, _WORDY[1]):
            return [wide]
        return [
            lines[len(lines) * n // pages : len(lines) * (n + 1) // pages] for n in range(pages)
        ]

    def drawing(self, shot: Shot, board: Board, step: PacedStep) -> Drawing:
        clip, (framing, place, note) = self.clips[shot.clip], self._arrangements[shot.clip]
        if not _fits(shot.lines, note):  # A long question.
            if shot.note:
                framing, place, note = self._wordy[shot.clip]
            else:  # The run goes on, and has its room back.
                shot = shot._replace(lines=())
        scene = self._scene(shot, board, step)._replace(projected=True)
        shapes = placement.centred(scene, framing, place, _DIGIT_HEIGHT)
        if "title" in self.appearance.captions:
            for size in _TITLE_SIZES:
                lines = wrapped(clip.title, size, _INNER_WIDTH - _NUMBER_WIDTH)
                if len(lines) * line_height(size) <= _TOP - 16:
                    break
            shapes += stacked(lines, _MARGIN, (_TOP - len(lines) * line_height(size)) // 2, size)
            shapes += stacked([clip.number], WIDTH - _MARGIN, 22, _NOTE, MUTED, RIGHT)
        # It starts at a fixed place: centred, it would shake as its digits change.
        x = place.x + max(0, place.width - max(framing.size[0], 640)) // 2
        key = self._key_height(clip, place.width, _KEY)
        shapes += legend_shapes(
            self._key(clip, board.rule), place.x, place.bottom + 8, place.width, _KEY
        )
        shapes += stacked([self._counters(shot, scene.board)], x, place.bottom + key + 8, _COUNTER)
        y = note.y + (note.height - len(shot.lines) * line_height(_NOTE)) // 2
        shapes += stacked(shot.lines, note.x, y, _NOTE, INK if shot.note or shot.is_told else MUTED)
        return Drawing(WIDTH, HEIGHT, shapes, THEMES[self.appearance.theme])


def _fits(lines: Sequence[str], place: Rect) -> bool:
    widest = max((text_width(line, _NOTE) for line in lines), default=0)
    return widest <= place.width and len(lines) * line_height(_NOTE) <= place.height


def thinned(clips: Sequence[Clip], most: int = _PLAYED_FRAMES) -> list[Clip]:
    """Skipping the frames that are too fast to see, and in long chapters as many as it takes."""
    steps = [_steps_a_generation(clip) for clip in clips]
    spans = sorted(_frames_seen(c) + n * (c.last - c.first) for c, n in zip(clips, steps))
    share = most  # What the short chapters do not use goes to the long ones.
    for index, span in enumerate(spans):
        share = max(1, (most - sum(spans[:index])) // (len(spans) - index))
        if span > share:
            break
    return [_within(clip, share, count) for clip, count in zip(clips, steps)]


def _steps_a_generation(clip: Clip) -> int:
    if clip.pace is Pace.GENERATION:
        return 0
    return len(clip.steps_at(clip.first, clip.run.board_at(clip.first))) - 1 or 1


def _within(clip: Clip, pictures: int, steps: int) -> Clip:
    """A pace is kept for the first generations, without their quietest steps if need be."""
    span = clip.last - clip.first
    if steps:
        room = max(1, pictures - min(span, pictures // 4))
        paced = min(span, max(1, room // (steps + 1)))
        clip = replace(clip, paced=paced, most_steps=max(1, room // max(1, paced) - 1))
        pictures = max(1, pictures - paced * (min(steps, room) + 1))
        if paced == span:
            return clip
    return replace(clip, every=_stride(clip, min(pictures, _frames_seen(clip))))


def _frames_seen(clip: Clip) -> int:
    return max(
        1, -((clip.first - clip.last) // max(1, ceil(clip.staging.speed / _FRAMES_A_SECOND)))
    )


def _stride(clip: Clip, frames: int) -> int:
    """Sharing no factor with the usual periods, or oscillators and guns would look still."""
    stride = max(1, -((clip.first - clip.last) // frames))
    while stride > 1 and not (stride % 2 and (stride == 3 or stride % 3 and stride % 5)):
        stride += 1
    return stride


def delay_of(clip: Clip) -> int:
    """The milliseconds a frame that keep to the chapter's speed, unless that would drag."""
    speed = clip.staging.speed
    if speed == FASTEST:
        return 1000 // _FRAMES_A_SECOND
    return round(min(1000 * clip.every / speed, max(_SLOWEST_SKIPPING, 1000 / speed), _SLOWEST))

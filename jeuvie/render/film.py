"""An animation ready for a slide: its frame size, its captions and its timing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Iterator, NamedTuple, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, replacing
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.board import Board
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import generation_text, population_text
from jeuvie.render import axes, pillow
from jeuvie.render.clips import Clip
from jeuvie.render.gif import SHORTEST_DELAY, GifWriter
from jeuvie.render.picture import Picture
from jeuvie.render.scene import SMALLEST_GRID, Scene, closed, paint
from jeuvie.render.theme import BACKGROUND, DEAD, THEMES
from jeuvie.render.viewport import LARGEST_CELL, scale_to_fit

CAPTIONS = ("title", "generation", "population", "notes")
MAX_FRAMES = 20_000
MAX_SIDE = 65_535
MAX_CELL, MIN_WIDTH, MAX_DELAY = 256, 50, 3_600_000  # What may be asked for, in pixels and ms.
MAX_PIXELS = 20_000_000
MAX_TOTAL_PIXELS = 20_000_000_000
_USUAL_SIZE, _USUAL_LARGEST_CELL, _LARGEST_UNSHRUNK = (840, 600), 40, 2048
_NARROWEST_WITH_TEXT = 360
_MARGIN, _DIGIT_HEIGHT = 12, 12
_READING_TIME, _READING_TIME_PER_LETTER = 1500, 60  # Milliseconds.


@dataclass(frozen=True)
class Look:
    area: Rect | None = None  # None: the board, or the pattern if `fitted`.
    fitted: bool = False
    cell: int | None = None
    width: int | None = None
    delay: int = 200  # Milliseconds.
    end_pause: int = 0
    loop: bool = True
    theme: str = "light"
    grid: bool = True
    overlays: frozenset[Overlay] = frozenset()
    captions: frozenset[str] = frozenset({"title", "generation", "notes"})
    bare: bool = False  # The cells alone, in two colours.


class _Framing(NamedTuple):
    area: Rect
    cell: int
    shrink: int

    @property
    def size(self) -> tuple[int, int]:
        _, _, width, height = self.area.shrunk(self.shrink)
        return width * self.cell, height * self.cell


class Film:
    """Making one checks the limits and settles the size; frames are drawn on demand."""

    def __init__(self, clips: Sequence[Clip], look: Look, progress: Progress = None) -> None:
        if look.bare:
            look = replace(look, grid=False, captions=frozenset())
        self.clips = clips
        self._overlays = [
            frozenset() if look.bare else look.overlays | c.staging.overlays for c in clips
        ]
        self.look = look if pillow.version() else replace(look, captions=frozenset())
        self.count = sum(clip.count for clip in clips)
        if self.count > MAX_FRAMES:
            raise JeuvieError(
                "{count:,} frames are too many (the limit is {most:,}): "
                "shorten the range, or keep one frame in several.",
                count=self.count,
                most=MAX_FRAMES,
            )
        self._lay_out([look.area or clip.area(look.fitted, progress) for clip in clips])
        pixels = self.width * self.height
        too_large = max(self.width, self.height) > MAX_SIDE or pixels > MAX_PIXELS
        if too_large or pixels * self.count > MAX_TOTAL_PIXELS:
            raise JeuvieError(
                "Too large ({summary}): lower the cell size, the area or the number of frames.",
                summary=self.summary,
            )

    @property
    def summary(self) -> str:
        return tr(
            "{count:,} {count:frame|frames} of {width:,} × {height:,} pixels",
            count=self.count,
            width=self.width,
            height=self.height,
        )

    def _lay_out(self, areas: list[Rect]) -> None:
        look = self.look
        self._margin = 0 if look.bare else _MARGIN
        extra_x = extra_y = 0
        if any(axes.first_number(overlays) is not None for overlays in self._overlays):
            extra_x, extra_y = max(axes.margins(area, _DIGIT_HEIGHT) for area in areas)
        around = 2 * self._margin + extra_x
        natural = [_Framing(a, *self._scale(a, around + look.grid)) for a in areas]
        width, height = (max(framing.size[axis] for framing in natural) for axis in (0, 1))
        # Chapters share one frame: unless a cell size is given, each fills it as well as it can.
        self._framings = natural
        if len(areas) > 1 and not look.cell:
            fits = (scale_to_fit(area, width, height, LARGEST_CELL) for area in areas)
            self._framings = [_Framing(area, *fit) for area, fit in zip(areas, fits)]
        line = look.grid and any(framing.cell >= SMALLEST_GRID for framing in self._framings)
        self.width = width + line + around
        if look.width and not look.cell:
            self.width = max(self.width, look.width)
        elif look.captions:
            self.width = max(self.width, _NARROWEST_WITH_TEXT)
        self._stage_height = height + line + extra_y + 2 * self._margin
        self._text_size = min(60, max(15, self.width // 36))
        self._title_height = self._band([clip.title for clip in self.clips], "title")
        self._note_height = self._band([n for clip in self.clips for n in clip.notes], "notes")
        counted = self._band(["0"], "generation") or self._band(["0"], "population")
        self._counter_height = counted
        self.height = self._title_height + self._stage_height + counted + self._note_height

    def _scale(self, area: Rect, around: int) -> tuple[int, int]:
        if self.look.cell:
            return self.look.cell, 0
        if self.look.width:
            return scale_to_fit(area, self.look.width - around, MAX_SIDE, 2 * LARGEST_CELL)
        cell, shrink = scale_to_fit(area, *_USUAL_SIZE, _USUAL_LARGEST_CELL)
        if shrink:
            return scale_to_fit(area, _LARGEST_UNSHRUNK, _LARGEST_UNSHRUNK, 1)
        return cell, 0

    def _lines(self, text: str) -> list[str]:
        from jeuvie.render.lettering import wrapped

        return wrapped(text, self._text_size, max(self._text_size, self.width - 2 * _MARGIN))

    def _band(self, texts: list[str], caption: str) -> int:
        """The height that the longest of these texts needs."""
        if caption not in self.look.captions or not any(texts):
            return 0
        from jeuvie.render.lettering import line_height

        lines = max(len(self._lines(text)) for text in texts)
        return lines * line_height(self._text_size) + _MARGIN // 2

    def _text(self, lines: list[str], height: int, top: int = 0) -> Picture:
        from jeuvie.render.lettering import text_picture

        return text_picture(lines, self._text_size, self.width, height).placed(
            0, top, self.width, height
        )

    def picture(self, index: int, frame: int, board: Board) -> Picture:
        """That frame of the clip numbered `index`."""
        look, clip = self.look, self.clips[index]
        picture = self._stage(self._framings[index], board, self._overlays[index])
        if self._title_height:
            title = self._text(self._lines(clip.title), self._title_height, _MARGIN // 2)
            picture = title.above(picture)
        if self._counter_height:
            counters = {
                "generation": generation_text(clip.run.generation(frame)),
                "population": population_text(board.population),
            }
            line = " · ".join(text for name, text in counters.items() if name in look.captions)
            picture = picture.above(self._text([line], self._counter_height))
        if self._note_height:
            note = clip.run.notes.get(frame)
            picture = picture.above(
                self._text(self._lines(note.text if note else ""), self._note_height)
            )
        return picture

    def _stage(self, framing: _Framing, board: Board, overlays: frozenset[Overlay]) -> Picture:
        area, cell, shrink = framing
        around = DEAD if self.look.bare else BACKGROUND
        shown = area.overlap(board.bounds or area)
        if shown is None:
            return Picture.blank(self.width, self._stage_height, around)
        scene = Scene(board, overlays, self.look.grid)
        picture = paint(scene, shown.shrunk(shrink), cell, shrink)
        first = axes.first_number(overlays)
        picture = closed(picture, scene, cell)
        if first is not None and not shrink:
            left, top = shown.x * cell, shown.y * cell
            picture = axes.with_axes(picture, left, top, cell, first, _DIGIT_HEIGHT)
        return picture.centred(self.width, self._stage_height, around)

    def frames(self, progress: Progress = None) -> Iterator[tuple[Picture, int]]:
        """Each picture, with its time on screen in milliseconds."""
        done = 0
        still_going = (lambda *_: progress(done, self.count)) if progress else None
        for index, clip in enumerate(self.clips):
            for frame, board in clip.boards(still_going):
                if progress:
                    progress(done, self.count)
                done += 1
                delay, note = max(SHORTEST_DELAY, self.look.delay), clip.run.notes.get(frame)
                if note and self._note_height:
                    delay = max(delay, _READING_TIME + _READING_TIME_PER_LETTER * len(note.text))
                if done == self.count:
                    delay += self.look.end_pause
                yield self.picture(index, frame, board), delay

    def write_gif(self, path: Path, progress: Progress = None) -> None:
        check_extension(path, ".gif")
        depth = 2 if self.look.bare else 8 if any(self._overlays) else 4
        with replacing(path) as stream:
            writer = GifWriter(stream, THEMES[self.look.theme], depth, self.look.loop)
            for picture, delay in self.frames(progress):
                writer.add(picture, delay)
            writer.close()

"""The pictures of a layout, one after the other, and how long each stays."""

from __future__ import annotations

import io
from dataclasses import dataclass
from itertools import groupby
from typing import IO, Iterable, Iterator, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.board.steps import Weight
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import MAX_FRAMES, MAX_WIDTH, FrameLayout, Shot, spoken
from jeuvie.render.layouts.slide import Slide, delay_of
from jeuvie.render.writers.gif import SHORTEST_DELAY, GifWriter
from jeuvie.render.writers.pixels import picture_of
from jeuvie.render.writers.redrawing import pictures_of

MAX_PIXELS, MAX_TOTAL_PIXELS = 20_000_000, 20_000_000_000
USUAL_DELAY, MAX_DELAY = 200, 3_600_000  # Milliseconds, as are the next.
_READING_TIME, _READING_TIME_PER_LETTER = 1500, 60
_GLANCES = {Weight.QUIET: 0, Weight.PLAIN: 700, Weight.NOTABLE: 1500}
_SAMPLES = 12


@dataclass(frozen=True)
class Timing:
    delay: int | None = None  # None: the chapter's speed on a slide, else the usual delay.
    end_pause: int = 0
    loop: bool = True


def check_count(clips: Sequence[Clip]) -> None:
    count = sum(clip.count for clip in clips)
    if count > MAX_FRAMES:
        raise JeuvieError(
            "{count:,} frames are too many (the limit is {most:,}): "
            "shorten the range, or keep one frame in several.",
            count=count,
            most=MAX_FRAMES,
        )


class Animation:
    """Making one checks the limits; pictures are drawn on demand."""

    def __init__(self, layout: FrameLayout, timing: Timing = Timing()) -> None:  # noqa: B008
        self.layout, self._timing = layout, timing
        self.shots, self.delays = map(list, zip(*self._timed_shots()))
        self.delays[-1] += timing.end_pause
        pixels = layout.width * layout.height
        too_large = max(layout.width, layout.height) > MAX_WIDTH or pixels > MAX_PIXELS
        if too_large or pixels * len(self.shots) > MAX_TOTAL_PIXELS:
            raise JeuvieError(
                "Too large ({summary}): lower the cell size, the area or the number of frames.",
                summary=self.summary,
            )

    def _timed_shots(self) -> Iterator[tuple[Shot, int]]:
        for index, clip in enumerate(self.layout.clips):
            delay = self._timing.delay
            if delay is None:
                delay = delay_of(clip) if isinstance(self.layout, Slide) else USUAL_DELAY
            delay = max(SHORTEST_DELAY, delay)
            noted: Sequence[str] = ()
            for frame, step, text, weight in self.layout.scripts[index]:
                notes = () if step else clip.run.notes.get(frame, ())
                for note in notes:
                    for noted, reading in self._pages(index, spoken(note)):
                        yield Shot(index, frame, note, noted), max(delay, reading)
                pages = self._pages(index, text)
                if not pages[0][0] and not notes:
                    yield Shot(index, frame, None, noted, step), delay
                for lines, reading in pages if pages[0][0] else ():
                    glance = _GLANCES.get(weight, 0) if self._timing.delay is None else 0
                    hold = reading if weight is Weight.KEY else glance
                    yield Shot(index, frame, None, lines, step, True), max(delay, hold)
                    noted = ()

    def _pages(self, clip: int, text: str) -> list[tuple[Sequence[str], int]]:
        """Each with the time that it takes to read."""
        pages = self.layout.pages(clip, text)
        letters = [len(text if len(pages) == 1 else " ".join(lines)) for lines in pages]
        times = (_READING_TIME + _READING_TIME_PER_LETTER * count for count in letters)
        return [(lines, time if lines else 0) for lines, time in zip(pages, times)]

    @property
    def summary(self) -> str:
        return tr(
            "{count:,} {count:frame|frames} of {width:,} × {height:,} pixels",
            count=len(self.shots),
            width=self.layout.width,
            height=self.layout.height,
        )

    def drawings(self, shots: Sequence[Shot], progress: Progress = None) -> Iterator[Drawing]:
        done = 0
        still_going = (lambda *_: progress(done, len(shots))) if progress else None
        for index, group in groupby(shots, lambda shot: shot.clip):
            clip = self.layout.clips[index]
            by_frame = [list(same) for _, same in groupby(group, lambda shot: shot.frame)]
            boards = clip.boards(still_going, (same[0].frame for same in by_frame))
            for same, (frame, board) in zip(by_frame, boards):
                steps = clip.steps_at(frame, board)
                for shot in same:
                    if progress:
                        progress(done, len(shots))
                    done += 1
                    yield self.layout.drawing(shot, board, steps[shot.step])

    def _writer(self, stream: IO[bytes]) -> GifWriter:
        appearance = self.layout.appearance
        boards = (board for clip in self.layout.clips for board in clip.run.boards.values())
        depth = 2 if appearance.bare and not any(b.rule.has_states for b in boards) else 8
        theme = THEMES[appearance.theme]
        return GifWriter(stream, theme, depth, self._timing.loop, self.layout.words)

    def write_gif(self, stream: IO[bytes], progress: Progress = None) -> None:
        writer = self._writer(stream)
        for picture, delay in zip(pictures_of(self.drawings(self.shots, progress)), self.delays):
            writer.add(picture, delay)
        writer.close()

    def likely_size(self, progress: Progress = None) -> int:
        """In bytes, from a few of the pictures where the words change and a few of the others."""
        pairs = list(zip(self.shots, self.shots[1:]))
        size = self._cost(self.drawings(self.shots[:1], progress), from_nothing=True)
        for words_change in (True, False):
            alike = [(a, b) for a, b in pairs if (_words(a) != _words(b)) == words_change]
            step = len(alike) // _SAMPLES + 1
            tried = alike[step // 2 :: step]
            drawings = self.drawings([shot for pair in tried for shot in pair], progress)
            costs = [self._cost(pair) for pair in zip(drawings, drawings)]
            size += sum(costs) * len(alike) // max(1, len(costs))
        return size

    def _cost(self, drawings: Iterable[Drawing], from_nothing: bool = False) -> int:
        stream = io.BytesIO()
        writer, before = self._writer(stream), 0
        for drawing in drawings:
            writer.add(picture_of(drawing), SHORTEST_DELAY)
            before = stream.tell()  # A picture is only written when the next one differs.
        writer.close()
        if from_nothing:
            return stream.tell()
        return stream.tell() - before if writer.pictures > 1 else 0


def _words(shot: Shot) -> object:
    return shot.clip, shot.note, shot.lines

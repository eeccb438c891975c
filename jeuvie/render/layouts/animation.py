"""The pictures of a layout, one after the other, and how long each stays."""

from __future__ import annotations

import io
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import IO, Iterable, Iterator, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.board.steps import Weight
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.clips import Clip, Line
from jeuvie.render.layouts.layout import MAX_FRAMES, MAX_WIDTH, FrameLayout, Passage, Shot
from jeuvie.render.layouts.speech import Speech, spoken, told
from jeuvie.render.writers.gif import SHORTEST_DELAY, GifWriter
from jeuvie.render.writers.pixels import picture_of
from jeuvie.render.writers.redrawing import pictures_of

MAX_PIXELS = 20_000_000
MAX_TOTAL_PIXELS = 20_000_000_000
# In milliseconds.
MAX_DELAY = 3_600_000
READABLE_DELAY = 800  # For a picture that shows neighbour counts or fates.
PHASE_BEAT = 3000  # For each of the two phases of a generation.
_READING_TIME = 1500
_READING_TIME_PER_LETTER = 60
_GLANCES = {Weight.QUIET: 0, Weight.PLAIN: READABLE_DELAY, Weight.NOTABLE: 1500}

_TO_BE_READ = {Overlay.COUNTS, Overlay.FATES}
_SAMPLES = 12


@dataclass(frozen=True)
class Timing:
    """How the user wants an animation to be played. Times are in milliseconds."""

    delay: int | None = None  # None: as long as each picture needs.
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
    """The shots of a layout, with their delays. Making one checks the limits, and draws nothing."""

    def __init__(self, layout: FrameLayout, timing: Timing = Timing()) -> None:  # noqa: B008
        self.layout = layout
        self._timing = timing
        self._passages = lru_cache(maxsize=256)(self._timed_passages)
        timed = [each for clip in range(len(layout.clips)) for each in self._timed_shots(clip)]
        self.shots = [shot for shot, _ in timed]
        self.delays = [delay for _, delay in timed]
        self.delays[-1] += timing.end_pause
        pixels = layout.width * layout.height
        too_large = max(layout.width, layout.height) > MAX_WIDTH or pixels > MAX_PIXELS
        if too_large or pixels * len(self.shots) > MAX_TOTAL_PIXELS:
            raise JeuvieError(
                "Too large ({summary}): lower the cell size, the area or the number of frames.",
                summary=self.summary,
            )

    def _timed_shots(self, index: int) -> Iterator[tuple[Shot, int]]:
        """For each line of a clip's script: its notes, then its own sentence."""
        clip = self.layout.clips[index]
        last_said = Passage()  # A note may stay while the run goes on.
        for line in self.layout.scripts[index]:
            delay = self._delay(clip, line)
            notes = () if line.step else clip.run.notes.get(line.frame, ())
            for note in notes:
                for last_said, reading in self._passages(index, spoken(note)):
                    yield Shot(index, line.frame, note, last_said), max(delay, reading)
            sentence = [each for each in self._passages(index, told(line.text)) if each[0].rows]
            for passage, reading in sentence:
                shot = Shot(index, line.frame, None, passage, line.step, is_told=True)
                yield shot, max(delay, self._hold(clip, line, reading))
                last_said = Passage()
            if not sentence and not notes:
                yield Shot(index, line.frame, None, last_said, line.step), delay

    def _delay(self, clip: Clip, line: Line) -> int:
        """The least time for which a picture stays, whatever is written under it."""
        if self._timing.delay is not None:
            return max(SHORTEST_DELAY, self._timing.delay)
        usual = max(SHORTEST_DELAY, self.layout.usual_delay(clip))
        is_paced = clip.is_paced_at(line.frame) and not self.layout.appearance.bare
        if is_paced and clip.pace is Pace.PHASE:
            return max(usual, PHASE_BEAT)
        if line.step and line.weight is Weight.QUIET:  # An empty cell, with nothing around it.
            return usual
        if is_paced or self.layout.overlays(clip) & _TO_BE_READ:
            return max(usual, READABLE_DELAY)
        return usual

    def _hold(self, clip: Clip, line: Line, reading: int) -> int:
        """The time that the sentence of a step deserves."""
        if clip.pace is Pace.PHASE and clip.is_paced_at(line.frame):
            return 0  # Its two sentences come round again, and must keep the beat.
        if line.weight is Weight.KEY:
            return reading
        return _GLANCES[line.weight] if self._timing.delay is None else 0

    def _timed_passages(self, clip: int, speech: Speech) -> list[tuple[Passage, int]]:
        """Each passage, with the time that it takes to read."""
        passages = self.layout.passages(clip, speech)
        if len(passages) > 1:
            return [(passage, _reading_time(passage.words)) for passage in passages]
        (whole,) = passages
        return [(whole, _reading_time(speech.words) if whole.rows else 0)]

    @property
    def summary(self) -> str:
        return tr(
            "{count:,} {count:frame|frames} of {width:,} × {height:,} pixels",
            count=len(self.shots),
            width=self.layout.width,
            height=self.layout.height,
        )

    def drawings(self, shots: Sequence[Shot], progress: Progress = None) -> Iterator[Drawing]:
        """The pictures of some of its shots, given in order."""
        done = 0

        def report(*_: int) -> None:
            """Count pictures, even while a board is being computed."""
            if progress:
                progress(done, len(shots))

        for index, of_the_clip in groupby(shots, lambda shot: shot.clip):
            clip = self.layout.clips[index]
            by_frame = {at: list(same) for at, same in groupby(of_the_clip, lambda s: s.frame)}
            for frame, board in clip.boards(report if progress else None, by_frame):
                steps = clip.steps_at(frame, board)
                for shot in by_frame[frame]:
                    report()
                    done += 1
                    yield self.layout.drawing(shot, board, steps[shot.step])

    def _writer(self, stream: IO[bytes]) -> GifWriter:
        appearance = self.layout.appearance
        has_states = any(rule.has_states for clip in self.layout.clips for rule in clip.rules)
        depth = 2 if appearance.bare and not has_states else 8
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
        with_new_words = [pair for pair in pairs if not _say_the_same(*pair)]
        others = [pair for pair in pairs if _say_the_same(*pair)]
        first = self._bytes(self.drawings(self.shots[:1], progress))
        later = self._likely_cost(with_new_words, progress) + self._likely_cost(others, progress)
        return first + later

    def _likely_cost(self, pairs: list[tuple[Shot, Shot]], progress: Progress) -> int:
        """The bytes that go from the first shot of each pair to its second, from a sample."""
        every = len(pairs) // _SAMPLES + 1
        sample = pairs[every // 2 :: every]
        drawings = self.drawings([shot for pair in sample for shot in pair], progress)
        costs = [self._cost(before, next(drawings)) for before in drawings]
        return sum(costs) * len(pairs) // max(1, len(costs))

    def _bytes(self, drawings: Iterable[Drawing]) -> int:
        stream = io.BytesIO()
        writer = self._writer(stream)
        for drawing in drawings:
            writer.add(picture_of(drawing), SHORTEST_DELAY)
        writer.close()
        return stream.tell()

    def _cost(self, before: Drawing, after: Drawing) -> int:
        """The bytes that one picture adds to a GIF, after another."""
        stream = io.BytesIO()
        writer = self._writer(stream)
        writer.add(picture_of(before), SHORTEST_DELAY)
        writer.add(picture_of(after), SHORTEST_DELAY)
        without = stream.tell()  # A picture is only written when the next one differs.
        writer.close()
        return stream.tell() - without if writer.pictures > 1 else 0


def _reading_time(words: str) -> int:
    return _READING_TIME + _READING_TIME_PER_LETTER * len(words)


def _say_the_same(one: Shot, other: Shot) -> bool:
    return (one.clip, one.note, one.passage) == (other.clip, other.note, other.passage)

"""A board and a copy with one thing changed, played together."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, replacing
from jeuvie.i18n import tr
from jeuvie.model.lesson.differences import differences_of
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import EDGE_NAMES, generation_text
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.layout import USUAL_DELAY
from jeuvie.render.layouts.pair import Pair, pair_drawing
from jeuvie.render.writers.gif import GifWriter
from jeuvie.render.writers.pixels import picture_of

MAX_COMPARED_SIDE = 256
MAX_COMPARED_GENERATIONS = 1000
_MARGIN = 4
_FARTHEST = 30  # On the plane, the view does not follow what flies away.
_GIF_SIZE = (1280, 540)
_GIF_TEXT = 22
_END_PAUSE = 2000


class Comparison(NamedTuple):
    """Every frame of the two boards, and the area in which they are shown."""

    frames: list[tuple[Board, Board]]  # The copy, then the original.
    area: Rect

    def differing(self, frame: int) -> int:
        return differences_of(*self.frames[frame]).cells

    def pair(self, frame: int) -> Pair:
        copy, original = boards = self.frames[frame]
        first, second = (f"{board.rule.name} · {EDGE_NAMES[board.edges]}" for board in boards)
        apart = self.differing(frame)
        gap = tr("{n:,} {n:cell differs|cells differ}", n=apart) if apart else tr("no difference")
        titles = f"{first} · {gap}", f"{second} · {tr('Original')}"
        return Pair((Scene(copy), Scene(original)), titles, self.area)

    def write_gif(self, path: Path, theme: Theme, progress: Progress = None) -> None:
        check_extension(path, ".gif")
        with replacing(path) as stream:
            writer = GifWriter(stream, theme, 8, True)
            count = len(self.frames)
            for frame in range(count):
                if progress:
                    progress(frame, count)
                pair = self.pair(frame)
                pair = pair._replace(
                    titles=(pair.titles[0], f"{pair.titles[1]} · {generation_text(frame)}")
                )
                picture = picture_of(pair_drawing(pair, _GIF_SIZE, theme, _GIF_TEXT))
                writer.add(picture, _END_PAUSE if frame == count - 1 else USUAL_DELAY)
            writer.close()


def check_size(copy: Board, original: Board) -> None:
    both = copy.extent.union(original.extent)
    if max(both.width, both.height) > MAX_COMPARED_SIDE:
        raise JeuvieError(
            "Boards are compared up to {most} × {most} cells.", most=MAX_COMPARED_SIDE
        )


def compare(
    copy: Board, original: Board, generations: int, progress: Progress = None
) -> Comparison:
    start = copy.extent.union(original.extent)
    frames = [(copy, original)]
    area = start
    for done in range(generations):
        if progress:
            progress(done, generations)
        copy = copy.step()
        original = original.step()
        frames.append((copy, original))
        area = area.union(copy.box).union(original.box)
    if copy.bounds is None or original.bounds is None:
        area = area.grown(_MARGIN).overlap(start.grown(_FARTHEST)) or start
    return Comparison(frames, area)

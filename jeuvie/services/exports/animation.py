"""An animated GIF: as large as its board, or laid out as a slide."""

from __future__ import annotations

import io
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import replacing
from jeuvie.i18n import Message, decimal_text, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.wording import generation_text, state_counts_text
from jeuvie.render.drawing.font import system_font
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts.animation import Animation, Timing, check_count
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.layout import Appearance
from jeuvie.render.layouts.slide import Slide
from jeuvie.render.layouts.thinning import thinned
from jeuvie.render.writers.files import left_out
from jeuvie.render.writers.gif import add_comment
from jeuvie.services.exports.options import (
    AREA,
    CAPTIONS,
    CELL,
    DELAY,
    EVERY,
    FIRST,
    IN_PLACE,
    NO_GRID,
    ONCE,
    PACE,
    PAUSE,
    PERIOD,
    PICTURED,
    THEME,
    TITLE,
    WIDTH,
)
from jeuvie.services.exports.request import Export, Frames, Preview, Request, Written
from jeuvie.services.option import Option
from jeuvie.services.overwriting import check_companion, companion_mark

_BARE = Option("--bare", Message("the cells alone, in two colours"), False)
BY_CHAPTER = Option(
    "--by-chapter", Message("one slide for each chapter"), False, row=Message("Files")
)
# Slideware holds every frame in memory.
MOST_SLIDE_FRAMES = 200
MOST_SLIDE_BYTES = 10_000_000


def animation_of(
    request: Request, slide: bool = False, progress: Progress = None, most: int = MOST_SLIDE_FRAMES
) -> Animation:
    """Unless told which frames to keep, a slide has `most` of them, or what its notes need."""
    clips = request.clips(progress)
    appearance = request.appearance(Appearance(bare=request[_BARE]))
    if not system_font():  # Nobody should wait for a note that is not there.
        appearance = replace(appearance, captions=frozenset())
    timing = Timing(request[DELAY], request[PAUSE], not request[ONCE])
    if slide:
        clips = [replace(clip, title=clip.title or request.name) for clip in clips]
    if _is_thinned(request, slide):
        return _thinned_slide(clips, appearance, timing, most, progress)
    check_count(clips)
    layout = Slide(clips, appearance, progress) if slide else Figure(clips, appearance, progress)
    return Animation(layout, timing)


def _thinned_slide(
    clips: list[Clip], appearance: Appearance, timing: Timing, most: int, progress: Progress
) -> Animation:
    """Notes take frames of their own, so fewer generations are played until all of it fits."""
    played = most
    while True:
        animation = Animation(Slide(thinned(clips, played), appearance, progress), timing)
        too_many = len(animation.shots) - most
        if too_many <= 0 or played == 1:
            break
        played = max(1, played - max(too_many, played // 20))
    if len(animation.shots) > MOST_SLIDE_FRAMES:
        raise _too_much()
    return animation


def _is_thinned(request: Request, slide: bool) -> bool:
    return slide and not (request[EVERY] or request[PERIOD])


def _too_much() -> JeuvieError:
    return JeuvieError(
        "With all its notes, this slide would be more than slideware can open ({frames} frames, "
        "{size} MB). Write one slide for each chapter, or a part of the chapter.",
        frames=MOST_SLIDE_FRAMES,
        size=MOST_SLIDE_BYTES // 10**6,
    )


def _light_slide(request: Request, progress: Progress) -> tuple[Animation, bytes]:
    """Its weight is only known once it is made: a heavy one is made again, with fewer frames."""
    animation = animation_of(request, True, progress)
    while True:
        stream = io.BytesIO()
        count = len(animation.shots)
        animation.write_gif(stream, progress)
        if stream.tell() <= MOST_SLIDE_BYTES:
            return animation, stream.getvalue()
        share_that_fits = MOST_SLIDE_BYTES / stream.tell()
        fewer = max(1, int(0.9 * share_that_fits * count))
        animation = animation_of(request, True, progress, fewer)
        if len(animation.shots) >= count:
            raise _too_much()


def _parts(request: Request) -> list[Request]:
    """One for each file."""
    if not request[BY_CHAPTER] or request.chapter is not None or len(request.lesson.chapters) == 1:
        return [request]
    lengths = (chapter.run.length for chapter in request.lesson.chapters)
    whole = request.having(first=0)
    return [replace(whole, chapter=n, last=length) for n, length in enumerate(lengths)]


def _write(slide: bool, request: Request, path: Path, progress: Progress) -> Written:
    parts = _parts(request)
    animations = []
    paths = [path, *(path.with_name(f"{path.stem}-{n}.gif") for n in range(2, len(parts) + 1))]
    for other in paths[1:]:
        check_companion(other, companion_mark(other))
    with ExitStack() as files:
        for part, target in zip(parts, paths):
            stream = files.enter_context(replacing(target))
            if _is_thinned(part, slide):
                animation, data = _light_slide(part, progress)
                stream.write(data)
            else:
                animation = animation_of(part, slide, progress)
                animation.write_gif(stream, progress)
            if target != path:
                add_comment(stream, companion_mark(target))
            animations.append(animation)
    warnings = []
    if request.appearance().captions and not request[_BARE]:
        warnings = left_out(words for animation in animations for words in _words(animation))
    summary = animations[0].summary if len(animations) == 1 else ""
    return Written(paths, warnings, summary)


def _words(animation: Animation) -> Iterator[str]:
    """All that its pictures may say."""
    yield generation_text(0)
    for index, clip in enumerate(animation.layout.clips):
        yield clip.title
        yield from (speech.words for speech in animation.layout.speeches(index))
        yield from (mark.label for note in clip.notes for mark in note.marks)
        yield from (state_counts_text(board) for board in clip.run.boards.values())


def _preview(slide: bool, request: Request, progress: Progress) -> Preview:
    first, *others = _parts(request)
    animation = animation_of(first, slide, progress)
    files = tr("The first of {n} slides.", n=1 + len(others)) + " " if others else ""

    def weighed(progress: Progress) -> str:
        if _is_thinned(first, slide):
            final, data = _light_slide(first, progress)
            size = len(data)
        else:
            final = animation
            size = animation.likely_size(progress)
        megabytes = decimal_text(max(0.01, float(f"{size / 10**6:.2g}")))
        return f"{files}{_summary(final)} " + tr("It will weigh about {n} MB.", n=megabytes)

    def film(progress: Progress) -> Iterator[tuple[Drawing, int]]:
        return zip(animation.drawings(animation.shots, progress), animation.delays)

    first_picture, _ = next(film(progress))
    return Preview(first_picture, files + _summary(animation), weighed, film)


def _summary(animation: Animation) -> str:
    minutes, seconds = divmod(max(1, round(sum(animation.delays) / 1000)), 60)
    length = tr("{m:,} min {s} s", m=minutes, s=seconds) if minutes else tr("{s} s", s=seconds)
    return f"{animation.summary}\n" + tr("It lasts {length}.", length=length)


_SHOWN: tuple[Option[Any], ...] = (FIRST, EVERY, PERIOD, PACE, IN_PLACE, *PICTURED, CELL)
SLIDE = Export(
    Message("A GIF that fills a slide (1280 × 720)"),
    "gif --slide",
    {".gif": "GIF"},
    Frames.RANGE,
    (*_SHOWN, DELAY, PAUSE, ONCE, BY_CHAPTER),
    partial(_write, True),
    partial(_preview, True),
    folded=(AREA, THEME, NO_GRID, TITLE, CAPTIONS, CELL, WIDTH, DELAY, PAUSE, ONCE),
)
ANIMATION = SLIDE._replace(
    label=Message("An animation"),
    command="gif",
    options=(*_SHOWN, WIDTH, DELAY, PAUSE, ONCE, _BARE),
    writer=partial(_write, False),
    preview=partial(_preview, False),
)

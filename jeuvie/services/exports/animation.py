"""An animated GIF: as large as its board, or laid out as a slide."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Iterator

from jeuvie.files import replacing
from jeuvie.i18n import Message, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.wording import generation_text, state_counts_text
from jeuvie.render.drawing.font import system_font
from jeuvie.render.layouts.animation import Animation, Timing, check_count
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.layout import Appearance, spoken
from jeuvie.render.layouts.slide import Slide, thinned
from jeuvie.render.writers.files import left_out
from jeuvie.services.exports.options import (
    CELL,
    DELAY,
    EVERY,
    FIRST,
    ONCE,
    PAUSE,
    PERIOD,
    PICTURED,
    WIDTH,
)
from jeuvie.services.exports.request import Export, Frames, Preview, Request, Written
from jeuvie.services.option import Option

_BARE = Option("--bare", Message("the cells alone, in two colours"), False)


def animation_of(request: Request, slide: bool = False, progress: Progress = None) -> Animation:
    clips, appearance = request.clips(progress), request.appearance(Appearance(bare=request[_BARE]))
    if not system_font():  # Nobody should wait for a note that is not there.
        appearance = replace(appearance, captions=frozenset())
    if slide:
        clips = [replace(clip, title=clip.title or request.name) for clip in clips]
        clips = clips if request[EVERY] or request[PERIOD] else thinned(clips)
    check_count(clips)
    layout = Slide(clips, appearance, progress) if slide else Figure(clips, appearance, progress)
    return Animation(layout, Timing(request[DELAY], request[PAUSE], not request[ONCE]))


def _write(slide: bool, request: Request, path: Path, progress: Progress) -> Written:
    animation = animation_of(request, slide, progress)
    with replacing(path) as stream:
        animation.write_gif(stream, progress)
    wordy = request.appearance().captions and not request[_BARE]
    return Written([path], left_out(_words(animation) if wordy else ()), animation.summary)


def _words(animation: Animation) -> Iterator[str]:
    yield generation_text(0)
    for clip in animation.layout.clips:
        yield from (clip.title, *map(spoken, clip.notes))
        yield from (mark.label for note in clip.notes for mark in note.marks)
        yield from (state_counts_text(board) for board in clip.run.boards.values())


def _preview(slide: bool, request: Request, progress: Progress) -> Preview:
    animation = animation_of(request, slide, progress)
    first = next(animation.drawings(animation.shots[:1], progress))
    minutes, seconds = divmod(max(1, round(sum(animation.delays) / 1000)), 60)
    length = tr("{m:,} min {s} s", m=minutes, s=seconds) if minutes else tr("{s} s", s=seconds)

    def weigh(progress: Progress) -> str:
        rounded = int(float(f"{animation.likely_size(progress) / 1000:.2g}"))
        return tr("It will weigh about {n:,} kB.", n=max(1, rounded))

    lasts = tr("It lasts {length}.", length=length)
    return Preview(first, f"{animation.summary}\n{lasts}", weigh)


_OPTIONS: tuple[Option[Any], ...] = (FIRST, EVERY, PERIOD, *PICTURED, CELL, DELAY, PAUSE, ONCE)
SLIDE = Export(
    Message("A slide (1280 × 720)"),
    "gif --slide",
    {".gif": "GIF"},
    Frames.RANGE,
    _OPTIONS,
    partial(_write, True),
    partial(_preview, True),
)
ANIMATION = SLIDE._replace(
    label=Message("An animation"),
    command="gif",
    options=(FIRST, EVERY, PERIOD, *PICTURED, CELL, WIDTH, DELAY, PAUSE, ONCE, _BARE),
    writer=partial(_write, False),
    preview=partial(_preview, False),
)

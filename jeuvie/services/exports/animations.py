"""What plays: GIFs, slides and the web page."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from jeuvie.files import check_extension, replacing, write_text
from jeuvie.i18n import Message, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.font import system_font
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.animation import Animation, check_count
from jeuvie.render.layouts.figure import Figure
from jeuvie.render.layouts.slide import Slide, thinned
from jeuvie.render.writers.files import left_out
from jeuvie.services.exports.request import (
    Output,
    Preview,
    Request,
    Written,
    clips_of,
)


def animation_of(request: Request, slide: bool = False, progress: Progress = None) -> Animation:
    clips, appearance = clips_of(request, progress), request.appearance
    if not system_font():  # Nobody should wait for a note that is not there.
        appearance = replace(appearance, captions=frozenset())
    if slide:
        clips = [replace(clip, title=clip.title or request.name) for clip in clips]
        clips = clips if request.every or request.period else thinned(clips)
    check_count(clips)
    layout = Slide(clips, appearance, progress) if slide else Figure(clips, appearance, progress)
    return Animation(layout, request.timing)


def _write_gif(slide: bool, request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".gif")
    animation = animation_of(request, slide, progress)
    with replacing(path) as stream:
        animation.write_gif(stream, progress)
    wordy = request.appearance.captions and not request.appearance.bare
    return Written([path], left_out(wordy), animation.summary)


def _preview_gif(slide: bool, request: Request, progress: Progress) -> Preview:
    animation = animation_of(request, slide, progress)
    first = next(animation.drawings(animation.shots[:1], progress))
    minutes, seconds = divmod(max(1, round(sum(animation.delays) / 1000)), 60)
    length = tr("{m:,} min {s} s", m=minutes, s=seconds) if minutes else tr("{s} s", s=seconds)

    def weigh(progress: Progress) -> str:
        rounded = int(float(f"{animation.likely_size(progress) / 1000:.2g}"))
        return tr("It will weigh about {n:,} kB.", n=max(1, rounded))

    lasts = tr("It lasts {length}.", length=length)
    return Preview(first, f"{animation.summary}\n{lasts}", weigh)


def animated(label: Message, slide: bool) -> Output:
    return Output(label, (".gif",), partial(_write_gif, slide), partial(_preview_gif, slide))


def write_page(request: Request, path: Path, progress: Progress) -> Written:
    from jeuvie.render.web.page import page_of

    check_extension(path, ".html", ".htm")
    clips, name = thinned(clips_of(replace(request, title=""))), request.title or request.name
    if request.lesson.kind == "lesson" and request.last is None and len(clips) == 1:
        clips = thinned([request.clip(request.run.length)])  # Not the 60 of an unplayed board.
    indices = range(len(clips)) if len(clips) > 1 else [request.chapter or 0]
    theme = THEMES[request.appearance.theme]
    write_text(path, page_of(name, request.lesson, list(zip(indices, clips)), theme, progress))
    return Written([path])

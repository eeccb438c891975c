"""`gif` and `sheet`."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.target import Target, target_of
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Staging
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.render import pillow
from jeuvie.render.clips import Clip
from jeuvie.render.film import Film, Look
from jeuvie.render.sheet import SheetPlan, write_sheet
from jeuvie.services.exports import UNPLAYED_LENGTH, lesson_clips

_SHEET_LENGTH = 3


def _clips(options: Namespace, target: Target, progress: Progress) -> list[Clip]:
    """With their chapters' view and overlays, unless the options say otherwise."""

    def staged(clip: Clip) -> Clip:
        view = clip.staging.view if options.area == "view" else None
        overlays = clip.staging.overlays if options.overlays is None else frozenset()
        return replace(clip, staging=Staging(view, overlays=overlays))

    return [staged(clip) for clip in _frames(options, target, progress)]


def _frames(options: Namespace, target: Target, progress: Progress) -> list[Clip]:
    run, lesson, staging = target.chapter.run, target.source.lesson, target.chapter.staging
    title = options.title or target.chapter.title
    if options.period:
        return [replace(Clip.one_period(run, options.first, title, progress), staging=staging)]
    if options.n is not None:
        return [Clip(run, options.first, options.n, options.every, title, staging)]
    if len(lesson.chapters) > 1 and not options.chapter and not options.first:
        return lesson_clips(lesson, options.every, options.title)
    last = run.length or options.first + UNPLAYED_LENGTH
    return [Clip(run, options.first, last, options.every, title, staging)]


def gif(options: Namespace) -> None:
    target = target_of(options)
    area = options.area
    look = Look(
        area=area if isinstance(area, Rect) else None,
        fitted=area == "fit",
        cell=options.cell,
        width=options.width,
        delay=options.delay,
        end_pause=options.pause,
        loop=not options.once,
        theme=options.theme,
        grid=not options.no_grid,
        overlays=frozenset(map(Overlay, options.overlays or ())),
        captions=Look.captions if options.captions is None else options.captions,
        bare=options.bare,
    )
    if pillow.gif_warning():
        console.warn(pillow.gif_warning())
    with console.progress_bar() as progress:
        film = Film(_clips(options, target, progress), look, progress)
        film.write_gif(Path(options.output), progress)
    console.say(tr("{label}: {text}", label=options.output, text=film.summary))


def sheet(options: Namespace) -> None:
    target = target_of(options)
    worksheet = options.worksheet or options.variants > 1
    last = target.frame
    if options.n is None and (worksheet or not last):
        last = options.first + _SHEET_LENGTH * options.every
    title = options.title or target.chapter.title or ("" if worksheet else target.source.name)
    clip = Clip(target.chapter.run, options.first, last, options.every, title)
    plan = SheetPlan(clip, worksheet, options.variants, options.area == "fit")
    with console.progress_bar() as progress:
        paths = write_sheet(Path(options.output), plan, progress)
    for path in paths:
        console.say(path)

"""`run`, `gif`, `page` and `sheet`."""

from __future__ import annotations

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.arguments import WrongCall
from jeuvie.cli.target import target_of
from jeuvie.formats.pattern_files import WRITERS
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.render.layouts.animation import Timing
from jeuvie.render.layouts.layout import Appearance
from jeuvie.services.exports.outputs import OUTPUTS, write_board
from jeuvie.services.exports.request import PLAIN, Request, Written


def _request(options: Namespace, appearance: Appearance) -> Request:
    source = target_of(options).source
    chapter = options.chapter - 1 if options.chapter else None
    request = Request(source.lesson, source.name, chapter, last=options.n, title=options.title)
    return replace(request, appearance=appearance)


def _appearance(options: Namespace, usual: Appearance) -> Appearance:
    asked = {
        name: getattr(options, name) for name in ("area", "cell", "width", "theme", "captions")
    }
    if options.overlays is not None:
        asked["overlays"] = frozenset(map(Overlay, options.overlays))
    given = {name: value for name, value in asked.items() if value is not None}
    return replace(usual, grid=not options.no_grid, **given)


def _export(kind: str | None, request: Request, file: str) -> Written:
    with console.progress_bar() as progress:
        written = (OUTPUTS[kind].write if kind else write_board)(request, Path(file), progress)
    for warning in written.warnings:
        console.warn(warning)
    return written


def run(options: Namespace) -> None:
    request = _request(options, _appearance(options, PLAIN))
    if options.title and options.captions is None:
        request = replace(
            request, appearance=replace(request.appearance, captions=frozenset({"title"}))
        )
    if options.output not in (None, "-"):
        _export(options.format, request, options.output)
        return
    with console.progress_bar() as progress:
        result = request.rest_of_run(progress)
    sys.stdout.write(WRITERS[options.format or "text"].write(result))
    for loss in WRITERS[options.format].losses(result.start) if options.format else ():
        console.warn(loss)


def gif(options: Namespace) -> None:
    if options.slide and (options.width or options.bare):
        raise WrongCall("--slide sets the size and the captions: leave out --width and --bare.")
    request = replace(
        _request(options, _appearance(options, Appearance(bare=options.bare))),
        first=options.first,
        every=options.every,
        period=options.period,
        timing=Timing(options.delay, options.pause, not options.once),
    )
    written = _export("slide" if options.slide else "gif", request, options.output)
    console.say(tr("{label}: {text}", label=options.output, text=written.summary))


def page(options: Namespace) -> None:
    console.say(
        *_export("page", _request(options, Appearance(theme=options.theme)), options.output).paths
    )


def sheet(options: Namespace) -> None:
    request = replace(
        _request(options, Appearance(options.area)),
        first=options.first,
        every=options.every,
        variants=options.variants,
        instructions=options.instructions,
    )
    worksheet = options.worksheet or options.variants > 1 or options.instructions
    kind = "handout" if options.handout else "worksheet" if worksheet else "strip"
    for path in _export(kind, request, options.output).paths:
        console.say(path)

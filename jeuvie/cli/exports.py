"""`run`, `export`, and the commands that only write an export. Each export brings its options."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, Iterator

from jeuvie.cli import console
from jeuvie.cli.options import ALIVE, NAME, flag, output, source, takes
from jeuvie.cli.target import target_of
from jeuvie.errors import WrongCall
from jeuvie.formats.pattern_files import WRITERS
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message, tr
from jeuvie.services.exports.animation import BY_CHAPTER, SLIDE
from jeuvie.services.exports.handing_out import kept_text, remarks_on_notes, write_and_keep
from jeuvie.services.exports.lesson import LESSON
from jeuvie.services.exports.outputs import EXPORTS
from jeuvie.services.exports.pattern import DIAGRAM, board_run, write_board
from jeuvie.services.exports.request import Export, Request, Written
from jeuvie.services.option import Option
from jeuvie.services.sources import find_source

_TARGET = Message("the file to write")


def _exports(command: str) -> dict[str, Export]:
    """The exports of a command, by the flag that picks each. The usual one has none."""
    named = (export for export in EXPORTS if export.command.split()[:1] == [command])
    return {export.command.partition(" --")[2]: export for export in named}


def _options(command: str) -> Iterator[Option[Any]]:
    for export in EXPORTS:
        name, _, picker = export.command.partition(" ")
        if name == command:
            yield from export.options
            if picker and picker not in (option.flags for option in export.options):
                yield flag(picker, export.label)


def _request(options: Namespace) -> Request:
    found = target_of(options).source
    chapter = options.chapter - 1 if options.chapter else None
    return Request(found.lesson, found.name, chapter, options.n, vars(options))


def _report(written: Written) -> None:
    for warning in written.warnings:
        console.warn(warning)
    if written.kept_as:
        console.warn(kept_text(written))


def _write(chosen: Export, request: Request, path: Path, options: Namespace) -> Written:
    with console.progress_bar() as progress:
        written = write_and_keep(chosen, request, path, options.library, progress)
    for remark in remarks_on_notes(chosen, request):
        console.warn(remark)
    _report(written)
    return written


@takes(*source(), output("-o --output", _TARGET, "required"), _options)
def write(options: Namespace) -> None:
    exports = _exports(options.command)
    flags_given = [name for name in exports if name and getattr(options, name)]
    chosen = exports[flags_given[0] if flags_given else ""]
    if chosen is SLIDE and (options.width or options.bare):
        raise WrongCall("--slide sets the size and the captions: leave out --width and --bare.")
    if getattr(options, BY_CHAPTER.name, False) and chosen is not SLIDE:
        raise WrongCall("--by-chapter goes with --slide.")
    written = _write(chosen, _request(options), Path(options.output), options)
    for path in written.paths:
        if written.summary:
            console.say(tr("{label}: {text}", label=path, text=written.summary))
        else:
            console.say(path)


@takes(*source(), output("-o --output", _TARGET), DIAGRAM, _options)
def run(options: Namespace) -> None:
    request = _request(options)
    with console.progress_bar() as progress:
        if options.output not in (None, "-"):
            _report(write_board(request, Path(options.output), progress))
            return
        result = board_run(request, progress)
    sys.stdout.write(WRITERS[options.format or "text"].write(result))
    if options.format:
        for loss in WRITERS[options.format].losses(result.start):
            console.warn(loss)


@takes(NAME, output("file", _TARGET), ALIVE, _options)
def export(options: Namespace) -> None:
    item = options.library.find(options.name)
    if item:
        name = item.name
        lesson = options.library.load(item)
    else:
        name, lesson, *_ = find_source(options.name, options.library, Shape(alive=options.alive))
    _write(LESSON, Request(lesson, name, values=vars(options)), Path(options.file), options)
    console.say(tr("Written to “{path}”.", path=options.file))

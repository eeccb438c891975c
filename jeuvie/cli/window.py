"""`jeuvie [SOURCE]`: the window, or the reason why it cannot open."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from jeuvie.cli import console
from jeuvie.cli.options import (
    source,
    takes,
)
from jeuvie.cli.parser import choose_language
from jeuvie.cli.target import shape_of, target_of
from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import WhichIsAlive
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.random_fill import usual_density
from jeuvie.services.sources import Source


@takes(*source("?"))
def run(options: Namespace) -> None:
    try:
        _run(options)
    except JeuvieError as error:
        console.alert(error)
        raise


def _run(options: Namespace) -> None:
    source: Source | str | None = None
    if options.source is not None:
        try:
            source = target_of(options).source
        except WhichIsAlive:  # The window shows both readings.
            source = options.source
    elif any(
        getattr(options, name) is not None for name in "rule edges size density seed share".split()
    ):
        density = 0 if options.density is None and options.seed is None else options.density
        if options.rule and options.rule.sentences and options.density is None:
            density = usual_density(options.rule)
        source = Source.of(replace(shape_of(options), density=density).random_board())
    chapter = options.chapter - 1 if options.source and options.chapter else 0
    _open(options.db, source, chapter, options.n or 0)


def show_board(board: Board) -> None:
    choose_language([])
    _open(None, Source.of(board), 0, 0)


def _open(database: str | None, source: Source | str | None, chapter: int, frame: int) -> None:
    try:
        from jeuvie.view.launch import launch
    except ImportError as error:
        if "tk" not in str(error).lower():
            raise
        raise JeuvieError(
            "The window needs tkinter. On Debian or Ubuntu, install the package python3-tk. "
            "Without it you can still use “jeuvie play random” and the other commands."
        ) from None
    launch(database, source, chapter, frame)

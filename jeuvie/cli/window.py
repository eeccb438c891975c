"""`jeuvie [SOURCE]`: the window, on what its options describe."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from jeuvie.cli.opening import open_window
from jeuvie.cli.options import (
    source,
    takes,
)
from jeuvie.cli.target import shape_of, target_of
from jeuvie.formats.lines import WhichIsAlive
from jeuvie.model.life.boards.random_fill import usual_density
from jeuvie.services.source import Source

_SHAPING_OPTIONS = ("rule", "edges", "size", "density", "seed", "share")


@takes(*source("?"))
def run(options: Namespace) -> None:
    source: Source | str | None = None
    if options.source is not None:
        try:
            source = target_of(options).source
        except WhichIsAlive:  # The window shows both readings.
            source = options.source
    elif any(getattr(options, name) is not None for name in _SHAPING_OPTIONS):
        density = 0 if options.density is None and options.seed is None else options.density
        if options.rule and options.rule.sentences and options.density is None:
            density = usual_density(options.rule)
        source = Source.of(replace(shape_of(options), density=density).random_board())
    chapter = options.chapter - 1 if options.source and options.chapter else 0
    open_window(options.db, source, chapter, options.n or 0)

"""From the options that every command shares to a source and a frame."""

from __future__ import annotations

from argparse import Namespace
from typing import NamedTuple

from jeuvie.cli import console
from jeuvie.errors import JeuvieError
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Chapter
from jeuvie.model.life.boards.board import Board
from jeuvie.services.source import Source
from jeuvie.services.sources import find_source


class Target(NamedTuple):
    """The board that a command is about: a source, one of its chapters, and a frame there."""

    source: Source
    chapter: Chapter
    frame: int  # -n, or else the end of the run.

    @property
    def generation(self) -> int:
        return self.chapter.run.generation(self.frame)

    def board(self) -> Board:
        with console.progress_bar() as progress:
            return self.chapter.run.board_at(self.frame, progress)


def shape_of(options: Namespace) -> Shape:
    return Shape(
        options.rule,
        options.edges,
        options.size,
        options.density,
        options.seed,
        options.alive,
        tuple(options.share or ()),
    )


def target_of(options: Namespace, text: str | None = None, shape: Shape | None = None) -> Target:
    text = options.source if text is None else text
    source = find_source(text, options.library, shape or shape_of(options))
    for remark in source.remarks:
        console.warn(remark)
    chapters = source.lesson.chapters
    if (options.chapter or 1) > len(chapters):
        raise JeuvieError("There {n:is|are} only {n} {n:chapter|chapters}.", n=len(chapters))
    chapter = chapters[(options.chapter or 1) - 1]
    return Target(source, chapter, chapter.run.length if options.n is None else options.n)

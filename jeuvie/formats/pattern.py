"""Which format a pattern is in, and which one a file name asks for."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats import gen_init, life, macrocell, rle, tables
from jeuvie.formats.decoding import lines_of
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.rule import CONWAY, VIRUS, Rule

# The first whose `matches` accepts the text reads it; tables take the rest.
_READERS = (
    (macrocell.matches, macrocell.read),
    (life.matches, life.read),
    (rle.matches, rle.read),
    (gen_init.matches, gen_init.read),
)


def read_pattern(text: str) -> Run:
    if not text.strip():
        raise JeuvieError("The file is empty.")
    lines = lines_of(text)
    return next((read for matches, read in _READERS if matches(lines)), tables.read)(lines)


class Writer(NamedTuple):
    label: Message
    extension: str
    write: Callable[[Run], str]
    implied: tuple[Rule, Edges] | None = None  # What a reader assumes, if the format cannot say.

    def losses(self, board: Board) -> list[Message]:
        rule, edges = self.implied or (board.rule, board.edges)
        losses = []
        if board.rule != rule:
            losses.append(
                Message(
                    "This format does not keep the rule ({rule}); RLE does.", rule=str(board.rule)
                )
            )
        if board.edges != edges:
            losses.append(Message("This format does not keep the edges; RLE does."))
        return losses


WRITERS = {
    "rle": Writer(Message("RLE, for Golly"), ".rle", rle.write),
    "cells": Writer(
        Message("Plaintext"), ".cells", tables.write_plaintext, (CONWAY, Edges.INFINITE)
    ),
    "mc": Writer(Message("Macrocell"), ".mc", macrocell.write),
    "text": Writer(Message("Text of X and -"), ".txt", tables.write_text, (CONWAY, Edges.DEAD)),
    "python": Writer(Message("Python list"), ".py", tables.write_list, (CONWAY, Edges.DEAD)),
    "virus": Writer(Message("GEN_INIT.TXT (virus)"), ".txt", gen_init.write, (VIRUS, Edges.DEAD)),
}


def writer_for(path: Path) -> Writer | None:
    name = path.name.lower()
    if name.startswith("gen_init") and name.endswith(".txt"):
        return WRITERS["virus"]
    return next((w for w in WRITERS.values() if w.extension == path.suffix.lower()), None)

"""Which format a pattern is in, and which one a file name asks for."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.grids import digits, gen_init, grid, pairs, settings
from jeuvie.formats.grids.rows import refuse_wide_table
from jeuvie.formats.lines import Reading, WhichIsAlive, lines_of
from jeuvie.formats.patterns import life, macrocell, rle
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.rules.rule import CONWAY, VIRUS, Rule


def read_pattern(text: str, reading: Reading | None = None) -> Run:
    """The run in a text, in whichever format of pattern, grid or list it is."""
    if not text.strip():
        raise JeuvieError("The file is empty.")
    padded = lines_of(text)
    reading = reading or Reading()
    lines = [line.rstrip(" ") for line in padded]
    if macrocell.matches(lines):
        return macrocell.read(lines, reading)
    if life.matches(lines):
        return life.read(lines)
    if rle.matches(lines):
        return rle.read(lines, reading)
    refuse_wide_table(lines)
    settings.refuse_edges_and_rules(lines)
    if reading.rule and reading.rule.states > 2:
        states = digits.read(padded, reading.rule)
        if states:
            return Run.of(states)
    try:
        return _of_two_states(lines, padded, reading)
    except JeuvieError as error:
        table = None if reading.rule or reading.alive else digits.as_last_resort(padded)
        # Two digits and no zero are more likely a board's two symbols.
        if table is None or (isinstance(error, WhichIsAlive) and not table.state_counts[0]):
            raise
        reading.remarks.append(Message("Read as a table of digits."))
        return Run.of(table)


def _of_two_states(lines: list[str], padded: list[str], reading: Reading) -> Run:
    if pairs.has_heading(lines) or not gen_init.matches(lines):
        return Run.of(pairs.read(lines, reading) or grid.read(padded, reading))
    try:
        return gen_init.read(lines)
    except JeuvieError:  # Any other list that starts with its size looks like the virus's.
        board = pairs.read(lines, reading, counted_only=True)
        if board is None:
            raise
        return Run.of(board)


class Writer(NamedTuple):
    """A format that a board can be saved in, and what that format is able to keep."""

    label: Message
    extension: str
    write: Callable[[Run], str]
    implied: tuple[Rule, Edges] | None = None  # What a reader assumes, if the format cannot say.
    holds_states: bool = False

    def losses(self, board: Board) -> list[Message]:
        """A warning for each thing about the board that this format would lose."""
        rule, edges = self.implied or (board.rule, board.edges)
        losses = []
        if board.rule.states > 2 and not self.holds_states:
            losses.append(
                Message(
                    "This format holds two states: every cell that is not empty is written as "
                    "alive. RLE keeps them all."
                )
            )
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
    "rle": Writer(Message("RLE, for Golly"), ".rle", rle.write, holds_states=True),
    "cells": Writer(Message("Plaintext"), ".cells", grid.write_plaintext, (CONWAY, Edges.INFINITE)),
    "mc": Writer(Message("Macrocell"), ".mc", macrocell.write, holds_states=True),
    "text": Writer(
        Message("Text of X and -"), ".txt", grid.write_text, (CONWAY, Edges.DEAD), holds_states=True
    ),
    "python": Writer(Message("Python list"), ".py", grid.write_list, (CONWAY, Edges.DEAD)),
    "virus": Writer(Message("GEN_INIT.TXT (virus)"), ".txt", gen_init.write, (VIRUS, Edges.DEAD)),
}


def writer_for(path: Path) -> Writer | None:
    name = path.name.lower()
    if name.startswith("gen_init") and name.endswith(".txt"):
        return WRITERS["virus"]
    return next((w for w in WRITERS.values() if w.extension == path.suffix.lower()), None)

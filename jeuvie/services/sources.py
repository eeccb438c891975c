"""What a SOURCE names: a file, a saved item, a classic, a built-in lesson, or `random`."""

from __future__ import annotations

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.files import read_bytes, read_limited
from jeuvie.formats.decoding import decode
from jeuvie.formats.foreign import refuse_foreign
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lines import Reading
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.boards import random_fill
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import (
    DEFAULT_SIZE,
    margins_remark,
    new_board,
    size_for,
    transferred,
    with_margins,
)
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.states import state_named
from jeuvie.services.source import Source
from jeuvie.store.database import StoreError
from jeuvie.store.library import Library

RANDOM = ("random", "hasard")


@dataclass(frozen=True)
class Shape:
    """The rule, size and edges that the user asks for a source. None leaves that one as it is."""

    rule: Rule | None = None
    edges: Edges | None = None
    size: tuple[int, int] | None = None
    density: float | None = None
    seed: str | None = None
    alive: str | None = None
    shares: tuple[tuple[str, float], ...] = ()  # Of a random board; a state's number or name.

    @property
    def random_size(self) -> tuple[int, int]:
        """The size of a random board.

        An elementary rule has one row whatever size is asked. Cars have one unless it is given.
        """
        rule = self.rule or CONWAY
        if self.size and rule.elementary_number is None:
            return self.size
        return random_fill.usual_size(rule, self.size or DEFAULT_SIZE)

    def random_board(self) -> Board:
        size = self.random_size
        rule = self.rule or CONWAY
        usual = 0 if random_fill.starts_from_one_cell(rule) else random_fill.DEFAULT_DENSITY
        density = usual if self.density is None else self.density
        seed = os.urandom(16).hex() if self.seed is None else self.seed.strip()
        empty = new_board(*size, self.edges or random_fill.usual_edges(rule), rule)
        shares = tuple((state_named(rule, state), share) for state, share in self.shares)
        return random_fill.filled(empty, Rect(0, 0, *size), density, seed, shares)

    def _board(self, board: Board) -> Board:
        rule = self.rule or board.rule
        size = self.size
        if rule.has_states and not (size or board.bounds):
            size = size_for(with_margins(board.extent, rule))
        edges = self.edges or (Edges.DEAD if size and not board.bounds else board.edges)
        empty = new_board(*(size or size_for(board)), edges, rule)
        shaped = transferred(board, empty, centred=board.bounds is None)
        if shaped.population != board.population:
            width, height = (board.box or board.extent).size
            raise JeuvieError(
                "The pattern measures {width:,} × {height:,} cells and does not fit on that board.",
                width=width,
                height=height,
            )
        if self.seed is None:
            return shaped
        return shaped.with_luck(board.luck._replace(seed=self.seed.strip()))

    def applied(self, lesson: Lesson) -> Lesson:
        boards_with_chance = (
            board.rule.has_chance
            for chapter in lesson.chapters
            for board in chapter.run.boards.values()
        )
        new_luck = self.seed is not None and any(boards_with_chance)
        if not (self.rule or self.edges or self.size or new_luck):
            return lesson
        chapters = []
        for chapter in lesson.chapters:
            boards = {at: self._board(board) for at, board in chapter.run.boards.items()}
            chapters.append(chapter.with_run(replace(chapter.run, boards=boards)))
        return replace(lesson, chapters=tuple(chapters))


def from_text(text: str, name: str = "", reading: Reading | None = None) -> Source:
    reading = reading or Reading()
    if lesson_file.matches(text):
        own_name, lesson, work = lesson_file.read(text, reading.progress)
        return Source(own_name or name, lesson, work=work)
    return Source(name, Lesson.of(read_pattern(text, reading)), None, reading.remarks)


def text_of(path: str) -> str:
    """The text of a file, or of standard input if the path is `-`."""
    if path != "-":
        data = read_bytes(Path(path))
    else:
        data = read_limited(sys.stdin.buffer) if sys.stdin else b""
    refuse_foreign(data)
    return decode(data)


def from_file(path: str, reading: Reading | None = None) -> Source:
    reading = reading or Reading()
    reading.suffix = Path(path).suffix.lower()
    try:
        if path == "-":
            return from_text(text_of(path), "", reading)
        source = from_text(text_of(path), Path(path).stem, reading)
        return source._replace(path=os.path.abspath(path))
    except JeuvieError as error:
        if path != "-" and "path" not in error.message.values:
            error.message = Message("{label}: {text}", label=path, text=error.message)
        raise


def read_rule(text: str) -> Rule:
    """The rule that a user names: a notation, a preset, or the rule of a file's first board."""
    try:
        return Rule.parse(text)
    except JeuvieError:
        if not (os.path.isfile(text) or Path(text).suffix[1:].isalpha()):
            raise
    return from_file(text).lesson.chapters[0].run.start.rule


def find_source(text: str, library: Library, shape: Shape) -> Source:
    """Open what a user names in the terminal, in the shape that they ask for."""
    source = _stored(text, library, Reading(shape.alive, rule=shape.rule))
    if source is None:
        return Source.of(shape.random_board())
    if shape.shares:
        raise JeuvieError("Only a random board has shares.")
    shaped = shape.applied(source.lesson)
    if shaped is source.lesson:
        return source
    old, new = (lesson.chapters[0].run.start for lesson in (source.lesson, shaped))
    remarks = source.remarks
    if new.bounds and not (old.bounds or shape.size or shape.edges):
        remarks = [*remarks, margins_remark(new)]
    return source._replace(lesson=shaped, item=None, remarks=remarks)


def _stored(text: str, library: Library, reading: Reading) -> Source | None:
    """The file, saved item, classic or lesson of that name. None stands for `random`."""
    if text == "-" or (os.path.exists(text) and not os.path.isdir(text)):
        return from_file(text, reading)
    failure: JeuvieError | None = None
    try:
        item = library.find(text)
        if item:
            return Source(item.name, library.load(item), item)
    except StoreError as error:  # The classics need no library.
        failure = error
    from jeuvie.content import lessons, patterns

    entry = patterns.find(text)
    if entry:
        return Source.of(entry.board, str(entry.name))
    built_in = lessons.find(text)
    if built_in:
        return Source(built_in.title, built_in.lesson)
    if text.lower() in RANDOM:
        return None
    if os.path.isdir(text):
        return from_file(text)
    raise failure or JeuvieError(
        "“{name}” is not a file, a saved name, a classic pattern or a lesson.", name=text
    )

"""The options that shape a board, in the terminal and in a lesson written as text."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace

from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.boards import random_fill
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import (
    DEFAULT_SIZE,
    new_board,
    size_for,
    transferred,
    with_margins,
)
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.states import state_named
from jeuvie.text import percentage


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

    def with_seed(self, usual: str) -> Shape:
        """With that seed, unless it has its own."""
        return replace(self, seed=usual) if self.seed is None else self

    def random_board(self) -> Board:
        size = self.random_size
        rule = self.rule or CONWAY
        usual = 0 if random_fill.starts_from_one_cell(rule) else random_fill.DEFAULT_DENSITY
        density = usual if self.density is None else self.density
        seed = os.urandom(16).hex() if self.seed is None else self.seed.strip()
        empty = new_board(*size, self.edges or random_fill.usual_edges(rule), rule)
        shares = tuple((state_named(rule, state), share) for state, share in self.shares)
        return random_fill.filled(empty, Rect(0, 0, *size), density, seed, shares)

    def board(self, board: Board) -> Board:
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
            boards = {at: self.board(board) for at, board in chapter.run.boards.items()}
            chapters.append(chapter.with_run(replace(chapter.run, boards=boards)))
        return replace(lesson, chapters=tuple(chapters))


def read_share(text: str) -> tuple[str, float]:
    state, _, share = text.rpartition("=")
    if not state:
        raise JeuvieError("Write a state and its share, such as immune=80.")
    return state, percentage(share)

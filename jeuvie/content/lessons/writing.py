"""Shorthands for writing the built-in lessons."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.content.patterns import CATALOGUE
from jeuvie.formats.patterns import rle
from jeuvie.i18n import language
from jeuvie.model.lesson.chapter import About, Chapter, Lesson, Staging
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.task import Task
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.patch import Cell, Patch, Rect, cells_of

Either = Callable[[str, str], str]  # Of an English text and its French, the one that is wanted.


class BuiltIn(NamedTuple):
    names: tuple[str, str]  # For the terminal. English, then French.
    titles: tuple[str, str]
    write: Callable[[Either], Lesson]

    @property
    def name(self) -> str:
        return self.names[language() == "fr"]

    @property
    def title(self) -> str:
        return self.titles[language() == "fr"]

    @property
    def lesson(self) -> Lesson:
        return self.in_language(language())

    def in_language(self, code: str) -> Lesson:
        return self.write(lambda english, french: french if code == "fr" else english)


def lesson(*chapters: Chapter, about: About = About()) -> Lesson:  # noqa: B008
    return Lesson(chapters, about)


def classic(name: str) -> Board:
    return next(entry.board for entry in CATALOGUE if entry.name.template == name)


def centred(name: str, width: int, height: int, edges: Edges = Edges.DEAD) -> Board:
    pattern = classic(name)
    return transferred(pattern, new_board(width, height, edges, pattern.rule), centred=True)


def drawn(cells: str, grid: str) -> Board:
    return rle.read([f"x = 0, y = 0, rule = {grid}", cells]).start


def ring(x: int, y: int, label: str = "", width: int = 1, height: int = 1) -> Mark:
    return Mark(tuple(cells_of(Patch.solid(Rect(x, y, width, height)).strips())), False, label)


def arrow(start: Cell, end: Cell, label: str = "") -> Mark:
    return Mark((start, end), True, label)


def say(text: str, *marks: Mark) -> Note:
    return Note(text, None, marks)


def ask(name: str, text: str, task: Task, *marks: Mark) -> Note:
    return Note(text, task, marks, name)


def one_of(right: int, *options: str) -> Choose:
    return Choose(options, frozenset({right}))


def chapter(title: str, board: Board, staging: Staging, *notes: tuple[int, Note]) -> Chapter:
    """It ends on its last note."""
    placed = {frame: tuple(note for at, note in notes if at == frame) for frame, _ in notes}
    return Chapter(Run({0: board}, max(placed), placed), title, staging)

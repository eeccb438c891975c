"""A pupil's program on a board of their choice, beside the real game."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from jeuvie.classroom.programs.checker.boards import CellStates
from jeuvie.classroom.programs.checker.process import source
from jeuvie.classroom.programs.checker.report import (
    RIGHT,
    WRONG,
    Example,
    Order,
    Result,
    WatchedRun,
    place_text,
)
from jeuvie.classroom.programs.services.checking import check_pupil
from jeuvie.classroom.programs.services.pupils import EXERCISE_FILES, is_data, one_pupil
from jeuvie.content.patterns import find
from jeuvie.errors import JeuvieError
from jeuvie.formats.shape import Shape
from jeuvie.i18n import language, tr
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.wording import cell_text

MAX_SIDE = 100
SIZE = (16, 12)
_MOST_FOLDERS = 50


class Viewing(NamedTuple):
    """A program's boards and the real ones, with what there is to say about them."""

    theirs: list[Board]
    real: list[Board]
    area: Rect
    text: str = ""
    differs: Example | None = None  # The last step, if it went wrong.
    agrees: bool = False  # On this board, and on all that were tried.
    example: Example | None = None

    @staticmethod
    def of(board: Board, text: str = "") -> Viewing:
        return Viewing([board], [board], board.extent, text)


def starting_board(board: Board | None = None, rule: Rule | None = None) -> Board:
    """Small enough for a pupil's loops. By default a glider, or the rule's own random board."""
    if board is None and rule and not rule.is_life_like:
        size = (2 * SIZE[0] - 1, 1) if rule.is_of_one_row else SIZE
        board = Shape(rule, size=size, seed="").random_board()
    glider = find("glider")
    board = board or (glider.board if glider else new_board(*SIZE))
    _, _, width, height = board.extent
    if board.bounds and max(width, height) <= MAX_SIDE:
        return transferred(board, new_board(width, height, rule=board.rule))
    _, _, width, height = board.box or Rect(0, 0, 1, 1)
    if max(width, height) > MAX_SIDE:
        raise JeuvieError("A program is watched on {n} × {n} cells at most.", n=MAX_SIDE)
    sides = [min(MAX_SIDE, max(least, side + 8)) for least, side in zip(SIZE, (width, height))]
    return transferred(board, new_board(sides[0], sides[1], rule=board.rule), centred=True)


def stamp(path: str) -> list[tuple[str, int, int]]:
    """Changes whenever the program, or a file that it may use, is saved."""
    is_folder = os.path.isdir(path)
    walk = os.walk(path if is_folder else os.path.dirname(os.path.abspath(path)))
    found = []
    for folder, _, names in islice(walk, _MOST_FOLDERS if is_folder else 1):
        for name in names:
            if source.is_code(name) or is_data(name) or name == os.path.basename(path):
                with suppress(OSError):
                    facts = os.stat(os.path.join(folder, name))
                    found.append((name, facts.st_mtime_ns, facts.st_size))
    return sorted(found)


def view(path: str, start: Board, order: Order, progress: Progress = None) -> Viewing:
    # cellule.py does not import grille.py, but cannot play without it.
    is_ours = source.module_name(os.path.basename(path)) in EXERCISE_FILES
    pupil = one_pupil(path, also=EXERCISE_FILES if is_ours else ())
    report = check_pupil(pupil, order._replace(questions=False, watched=start), progress)
    if report.film is None:
        return Viewing.of(start, report.plays.text)
    return _viewing(report.film, report.plays, order.rule)


def _viewing(film: WatchedRun, plays: Result, rule: Rule | None) -> Viewing:
    is_plane = film.edges == "infinite" and not (rule and (rule.has_states or rule.fills_emptiness))
    edges = film.edges if is_plane or film.edges == "torus" else Edges.DEAD
    width, height = film.size
    got, due = (
        [CellStates((width, height), (((x, y), state) for (x, y), state in cells)) for cells in run]
        for run in (film.theirs, film.real)
    )
    theirs, real = ([c.as_board(rule or film.rule, edges) for c in run] for run in (got, due))
    wrong = got[-1].differing(due[-1])
    last = len(real) - 1
    why = plays.text
    if film.problem:
        text = tr("It stops at generation {n}.", n=last + 1)
        why = film.problem[language()]
    elif wrong:
        text = _difference(real[-2], real[-1], min(wrong, key=lambda cell: cell[::-1]), last)
        why = why if plays.status == WRONG else ""
    elif plays.status == RIGHT:
        text = tr("No difference in {n} {n:generation|generations}.", n=last)
    else:
        text = tr("No difference on this board, but other boards do not go so well.")
    differs = Example.of(due[-2], due[-1], got[-1], rule) if wrong else None
    agrees = plays.status == RIGHT and not wrong and not film.problem
    area = Rect(0, 0, width, height)
    return Viewing(theirs, real, area, f"{text}\n{why}".strip(), differs, agrees, plays.example)


def _difference(before: Board, real: Board, cell: Cell, generation: int) -> str:
    place = tr(
        "At generation {n}, the first cell that differs is in {place}.",
        n=generation,
        place=place_text(cell, real.rule),
    )
    # On a border that does not change, or by luck, the rule explains nothing.
    is_certain = real.contains(*cell) and not real.rule.has_chance
    if is_certain and before.step().state(*cell) == real.state(*cell):
        return f"{place} {cell_text(before, *cell)}"
    return place

"""Run a program on the user's own board, beside the real game, until they differ."""

from __future__ import annotations

import time
from itertools import islice

from jeuvie.classroom.programs.checker.boards import CellStates, Size, every_cell
from jeuvie.classroom.programs.checker.diagnosis.exceptions import fault_of
from jeuvie.classroom.programs.checker.diagnosis.expecting import expected
from jeuvie.classroom.programs.checker.diagnosis.judging import Finding, StepJudge
from jeuvie.classroom.programs.checker.discovery.entry_point import Unreadable
from jeuvie.classroom.programs.checker.process.guard import FAILURES
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.report import WatchedRun, in_every_language
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board

_SECONDS = 2
_GENERATIONS = 100


def _fitted(cells: CellStates, size: Size) -> CellStates:
    """In place if they fit, else in the middle."""
    if cells.keys() <= set(every_cell(size)):
        return cells.resized(size)
    dx, dy = ((side - 1 - min(along) - max(along)) // 2 for side, along in zip(size, zip(*cells)))
    return cells.resized(size, dx, dy).within(every_cell(size))


def film(files: Files, judge: StepJudge, found: Finding, board: Board) -> WatchedRun:
    size = board.extent.width, board.extent.height
    if found.size[1] == 1:
        size = size[0], 1
    elif found.entry.square:
        size = max(size), max(size)
    size = found.entry.size or size
    start = _fitted(CellStates.of(board), size)
    theirs = [start]
    real = [start]
    problem = {}
    deadline = time.process_time() + _SECONDS
    try:
        for before, after in islice(judge.generations(found.entry, start), _GENERATIONS):
            theirs.append(after)
            real.append(expected(before, after, judge.rule, found.edges))
            if after != real[-1] or time.process_time() > deadline:
                break
    except Unreadable:
        problem = in_every_language(Message("What the program gives is not a board of this size."))
    except FAILURES as error:
        problem = in_every_language(fault_of(error, files).what)
    frames = [[list(cells.items()) for cells in run] for run in (theirs, real)]
    return WatchedRun(size, found.edges, str(judge.rule), frames[0], frames[1], problem)

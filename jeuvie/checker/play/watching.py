"""Run a program on the user's own board, beside the real game, until they differ."""

from __future__ import annotations

import time
from itertools import islice

from jeuvie.checker.explaining import explained
from jeuvie.checker.loading import Files
from jeuvie.checker.play.edges import following
from jeuvie.checker.play.judging import Finding, Judge
from jeuvie.checker.play.search import FAILURES
from jeuvie.checker.play.way import Unreadable
from jeuvie.checker.report import Film, in_every_language
from jeuvie.checker.trial import Cells, Size
from jeuvie.i18n import Message

_SECONDS = 2


def _fitted(cells: Cells, size: Size) -> Cells:
    """In place if they fit, else in the middle."""
    room = {(x, y) for x, y in cells if 0 <= x < size[0] and 0 <= y < size[1]}
    if room == cells:
        return cells
    dx, dy = ((side - 1 - min(along) - max(along)) // 2 for side, along in zip(size, zip(*cells)))
    moved = ((x + dx, y + dy) for x, y in cells)
    return frozenset((x, y) for x, y in moved if 0 <= x < size[0] and 0 <= y < size[1])


def film(files: Files, judge: Judge, found: Finding, cells: Cells, size: Size, most: int) -> Film:
    size = found.way.size or ((max(size), max(size)) if found.way.square else size)
    start = _fitted(cells, size)
    theirs, real, problem = [start], [start], {}
    deadline = time.monotonic() + _SECONDS
    try:
        for before, after in islice(judge.generations(found.way, start, size), most):
            theirs.append(after)
            real.append(following(before, size, judge.rule, found.edges))
            if after != real[-1] or time.monotonic() > deadline:
                break
    except Unreadable:
        problem = in_every_language(Message("What the program gives is not a board of this size."))
    except FAILURES as error:
        problem = in_every_language(explained(error, files))
    frames = [list(map(sorted, boards)) for boards in (theirs, real)]
    return Film(size, found.edges, str(judge.rule), frames[0], frames[1], problem)

"""What a whole class made of one question."""

from __future__ import annotations

from collections import Counter, defaultdict

from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.services.judging import MISSING
from jeuvie.classroom.marks.services.outcomes import Standing
from jeuvie.classroom.marks.services.results import Results
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.verdict import RIGHT, WRONG
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell, Patch

_LARGEST_IN_GALLERY = 200


def summary(results: Results, task_id: str) -> str:
    """The share who got it at once, and the commonest wrong answer."""
    task = results.lesson.asked(task_id)[1]
    outcomes = [row.outcomes[task_id] for row in results.rows]
    asked = [outcome for outcome in outcomes if outcome.counted.ruling is Ruling.SAME]
    if not any(outcome.first.verdict.status in (RIGHT, WRONG) for outcome in asked):
        count = sum(outcome.last.verdict.status != MISSING for outcome in outcomes)
        return tr("{n:,} {n:answer|answers}.", n=count)
    at_once = sum(
        outcome.first.verdict.status == RIGHT and outcome.standing is not Standing.REVEALED
        for outcome in asked
    )
    said = tr("{n}% got it at once.", n=round(100 * at_once / len(asked)))
    wrong = Counter(
        task.value_text(first.value) or first.verdict.reason
        for first in (outcome.first for outcome in asked)
        if first.verdict.status == WRONG and first.value is not None
    )
    for text, count in wrong.most_common(1):
        said += " " + tr(
            "Commonest wrong answer ({n:,} {n:pupil|pupils}): {text}",
            n=count,
            text=excerpt(text, 90),
        )
    return said


def mistakes(results: Results, task_id: str) -> Counter[Cell]:
    """How many pupils got each cell wrong."""
    counts: Counter[Cell] = Counter()
    for _, outcome in results.answers_to(task_id):
        for wrong_cells in outcome.counted.judged.verdict.mistakes or ():
            counts.update(wrong_cells.cells())
    return counts


def patterns(results: Results, task_id: str) -> list[tuple[Patch, list[str]]]:
    """The different right ones, whichever way up, with who found each: the commonest first."""
    found = defaultdict(list)
    for row, outcome in results.answers_to(task_id):
        board, verdict, _ = outcome.counted.judged
        if isinstance(board, Board) and board.box and verdict.status == RIGHT:
            if max(board.box.width, board.box.height) <= _LARGEST_IN_GALLERY:
                found[board.patch(board.box).canonical()].append(row.label)
    return sorted(found.items(), key=lambda item: -len(item[1]))

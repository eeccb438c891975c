"""The page that tells a pupil about their answers."""

from __future__ import annotations

import base64
from html import escape
from pathlib import Path
from typing import Iterator

from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.services.feedback_pages import (
    FeedbackPage,
    marked_paragraph,
    tag,
    write_pages,
)
from jeuvie.classroom.marks.services.outcomes import Outcome, Standing, points_text
from jeuvie.classroom.marks.services.results import MarkedPupil, Results
from jeuvie.classroom.marks.services.tables import provisional_text
from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.markup import is_styled
from jeuvie.model.lesson.tasks.task import MAX_JUDGED_CELLS, BoardTask, Task, Value
from jeuvie.model.lesson.verdict import Verdict
from jeuvie.model.lesson.wording import introduced
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Highlight, Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.writers.png import png_of
from jeuvie.services.questions import Question

_PICTURE = Rect(0, 0, 300, 220)


def write_feedback(path: Path, results: Results) -> None:
    pages = (
        FeedbackPage(row.label, row.pupil.named_by.moodle, _body(results, row))
        for row in results.rows
    )
    write_pages(path, pages)


def _body(results: Results, row: MarkedPupil) -> Iterator[str]:
    yield tag("h1", f"{row.pupil.name} · {results.name}")
    yield _line(tr("Mark"), f"{results.mark_text(row)} / {number_text(results.out_of)}")
    if row.is_provisional:
        yield tag("p", provisional_text([row]))
    for question in results.questions:
        if row.outcomes[question.id].was_asked:  # They may yet be asked the others.
            yield from _about_question(question, row.outcomes[question.id])
    for case in row.cases:
        for answer in case.doubt.answers_of(row.pupil):
            yield tag("h2", f"{Standing.LEFT_OUT.sign} {case.doubt.title}")
            yield _line(tr("Your answer"), answer)


def _about_question(question: Question, outcome: Outcome) -> Iterator[str]:
    note = question.note
    task = question.task
    board = question.board
    claim = outcome.counted
    standing = outcome.standing
    value, verdict, _ = claim.judged
    title = f"{standing.sign} {tr('Question {n}', n=question.number)} · {standing.label}"
    if note.worth and outcome.points is not None:
        title += f" · {points_text(outcome.points)} / {number_text(note.worth)}"
    yield tag("h2", title, verdict.status)
    yield marked_paragraph(claim.question.note.marked_words)
    is_by_our_key = claim.ruling is Ruling.SAME
    their_task = task if is_by_our_key else claim.question.task
    their_board = board if is_by_our_key else claim.question.board
    if isinstance(their_task, BoardTask) and isinstance(value, Board) and their_board:
        yield _picture(their_task, their_board, value, verdict)
        yield tag("p", str(verdict.reason))
    else:
        was_mended = standing is Standing.AFTER_TRIES and not claim.share
        label = tr("Your first answer") if was_mended else tr("Your answer")
        yield _answer(label, task, value, f"{task.value_text(value)} {verdict.reason}")
    if is_by_our_key and board:  # Otherwise ours answer another question than theirs.
        solution = None if isinstance(task, BoardTask) else task.solution(board)
        if solution is not None:
            yield _answer(tr("The right answer"), task, solution, task.solution_text(solution))
        yield marked_paragraph(introduced(tr("Explanation"), note.explanation))
    yield _line(tr("Teacher's comment"), claim.given.comment)


def _answer(label: str, task: Task, value: Value | None, words: str) -> str:
    """Chosen options that hold markup each have a line. Any other answer is said in `words`."""
    if isinstance(value, tuple):
        chosen = [option for index, option in enumerate(task.choices) if index in value]
        if any(map(is_styled, chosen)):
            first, *others = chosen
            return "".join(map(marked_paragraph, [introduced(label, first), *others]))
    return _line(label, words.strip())


def _line(label: str, text: str) -> str:
    return tag("p", tr("{label}: {text}", label=label, text=text)) if text else ""


def _picture(task: BoardTask, board: Board, answer: Board, verdict: Verdict) -> str:
    if answer.population > MAX_JUDGED_CELLS:
        return ""
    drawn = task.drawn_on(board, answer)
    area = (drawn.box or board.box or board.extent).union(board.box).grown(2)
    area = area.overlap(board.bounds or area) or area
    framing = Framing(area, *scale_to_fit(area, _PICTURE.width - 2, _PICTURE.height - 2, 24))
    mistakes = None if framing.shrink else verdict.mistakes
    marked = zip((Highlight.MISSED, Highlight.EXTRA), mistakes or ())
    scene = Scene(drawn, highlights=tuple((kind, part.patch(area)) for kind, part in marked))
    drawing = Drawing(
        _PICTURE.width,
        _PICTURE.height,
        placement.centred(scene, framing, _PICTURE, 12),
        THEMES["light"],
    )
    data = base64.b64encode(png_of(drawing)).decode()
    return f'<img alt="{escape(tr("Your answer"))}" src="data:image/png;base64,{data}">'

"""The page that tells a pupil about their answers."""

from __future__ import annotations

import base64
from html import escape
from pathlib import Path
from typing import Iterator

from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.tasks.task import MAX_JUDGED_CELLS, BoardTask
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Highlight, Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.writers.png import png_of
from jeuvie.services.feedback import Page, tag, write_pages
from jeuvie.services.marking.outcomes import Outcome, points_text
from jeuvie.services.marking.results import Results, Row, waiting_text

_PICTURE = Rect(0, 0, 300, 220)


def write_feedback(path: Path, results: Results) -> None:
    write_pages(path, (Page(r.label, r.latest.moodle, _body(results, r)) for r in results.rows))


def _body(results: Results, row: Row) -> Iterator[str]:
    yield tag("h1", f"{row.latest.pupil} · {results.name}")
    mark = f"{results.mark_text(row)} / {number_text(results.out_of)}"
    yield tag("p", tr("{label}: {text}", label=tr("Mark"), text=mark))
    if row.waiting:
        yield tag("p", waiting_text([row]))
    for number, (name, outcome) in enumerate(row.outcomes.items(), 1):
        note, task = results.lesson.asked(name)
        title = f"{outcome.standing.sign} {tr('Question {n}', n=number)} · {outcome.standing.label}"
        if note.worth and outcome.points is not None:
            title += f" · {points_text(outcome.points)} / {number_text(note.worth)}"
        yield tag("h2", title, outcome.verdict.status)
        yield tag("p", note.words)
        board = results.boards[name]
        if isinstance(task, BoardTask) and isinstance(outcome.counted, Board):
            yield _picture(task, board, outcome.counted, outcome)
        solution = None if isinstance(task, BoardTask) else task.solution(board)
        given = f"{task.value_text(outcome.counted)} {outcome.verdict.reason}".strip()
        for label, text in (
            (tr("Your answer"), given),
            (tr("The right answer"), "" if solution is None else task.solution_text(solution)),
            (tr("Explanation"), note.explanation),
            (tr("Teacher's comment"), outcome.comment),
        ):
            if text:
                yield tag("p", tr("{label}: {text}", label=label, text=text))


def _picture(task: BoardTask, board: Board, answer: Board, outcome: Outcome) -> str:
    if answer.population > MAX_JUDGED_CELLS:
        return ""
    drawn, mistakes = task.drawn_on(board, answer), outcome.verdict.mistakes
    area = (drawn.box or board.box or board.extent).union(board.box).grown(2)
    area = area.overlap(board.bounds or area) or area
    framing = Framing(area, *scale_to_fit(area, _PICTURE.width - 2, _PICTURE.height - 2, 24))
    marked = zip((Highlight.MISSED, Highlight.EXTRA), () if framing.shrink else mistakes or ())
    scene = Scene(drawn, highlights=tuple((kind, part.patch(area)) for kind, part in marked))
    drawing = Drawing(
        *_PICTURE[2:], placement.centred(scene, framing, _PICTURE, 12), THEMES["light"]
    )
    data = base64.b64encode(png_of(drawing)).decode()
    return f'<img alt="{escape(tr("Your answer"))}" src="data:image/png;base64,{data}">'

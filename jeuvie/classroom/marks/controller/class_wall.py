"""The wall: what a whole class made of one question, as a picture to project."""

from __future__ import annotations

from jeuvie.classroom.marks.services import statistics
from jeuvie.classroom.marks.services.results import Results
from jeuvie.i18n import tr
from jeuvie.model.lesson.tasks.task import BoardTask
from jeuvie.model.lesson.verdict import RIGHT
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.shapes import Shape
from jeuvie.render.layouts import gallery


def wall(results: Results, task_id: str, area: Rect, size: int, with_names: bool) -> list[Shape]:
    """`size` is that of its letters."""
    note, task = results.lesson.asked(task_id)
    top = Rect(size, size // 2, area.width - 2 * size, line_height(size) * 4)
    room = Rect(size, top.bottom, top.width, max(8, area.height - top.bottom - size // 2))
    said = [note.words, statistics.summary(results, task_id)]

    def who(pupils: list[str]) -> str:
        return ", ".join(pupils) if with_names else tr("{n:,} {n:pupil|pupils}", n=len(pupils))

    if isinstance(task, BoardTask) and task.is_over_the_board:
        said.append(tr("How many pupils got each cell wrong."))
        mistakes = statistics.mistakes(results, task_id)
        shapes = gallery.heat_map(results.boards[task_id], mistakes, room)
    elif isinstance(task, BoardTask):
        found = statistics.patterns(results, task_id)
        said.append(tr("{n:,} different {n:pattern|patterns} found.", n=len(found)))
        labelled = [(pattern, who(pupils)) for pattern, pupils in found]
        shapes = gallery.of_patterns(labelled, room, size)
    else:
        answers = _pupils_by_answer(results, task_id)
        bars = [(f"{text} ({who(pupils)})", len(pupils)) for text, pupils in answers]
        shapes = gallery.bars(bars, room, size * 5 // 4)
    return shapes + gallery.fitted_text("\n".join(said), top, size)


def _pupils_by_answer(results: Results, task_id: str) -> list[tuple[str, list[str]]]:
    """Every option in its order; or else the answers given, the commonest first."""
    task = results.lesson.asked(task_id)[1]
    solution = task.solution(results.boards[task_id]) if task.choices else None
    right = solution if isinstance(solution, tuple) else ()
    options = [_label(text, index in right) for index, text in enumerate(task.plain_choices)]
    pupils: dict[str, list[str]] = {option: [] for option in options}
    for row, outcome in results.answers_to(task_id):
        value, verdict, _ = outcome.counted.judged
        if isinstance(value, tuple):
            labels = [option for index, option in enumerate(options) if index in value]
        else:
            labels = [_label(" ".join(task.value_text(value).split()), verdict.status == RIGHT)]
        for label in labels:
            pupils.setdefault(label, []).append(row.label)
    if options:
        return list(pupils.items())
    return sorted(pupils.items(), key=lambda item: -len(item[1]))


def _label(answer: str, is_right: bool) -> str:
    return f"{answer} – {tr('right')}" if is_right else answer

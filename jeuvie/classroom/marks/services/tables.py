"""A class's results as people and programs read them: on screen, in a spreadsheet, as JSON."""

from __future__ import annotations

from typing import Iterator, Sequence

from jeuvie.classroom.marks.services.outcomes import Outcome, Standing, points_text
from jeuvie.classroom.marks.services.results import MarkedPupil, Results
from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.tasks.task import Task, Value
from jeuvie.model.life.rules.rule import CONWAY
from jeuvie.services.questions import Question

_OF_DOUBTS = (Standing.CHANGED, Standing.NOT_ASKED, Standing.LEFT_OUT)


def screen_cells(results: Results, row: MarkedPupil) -> list[str]:
    """As the window and the terminal show a pupil: mark, points, each question, kind of copy."""
    points = f"{points_text(row.points)}/{number_text(row.total)}"
    signs = [outcome.sign for outcome in row.outcomes.values()]
    return [results.mark_text(row), points, *signs, row.copies]


def legend(results: Results) -> str:
    """The signs of doubts are only explained to a class that has some."""
    shown = [each for each in Standing if results.cases or each not in _OF_DOUBTS]
    return "   ".join(f"{standing.sign}\N{NO-BREAK SPACE}{standing.label}" for standing in shown)


def provisional_text(rows: Sequence[MarkedPupil]) -> str:
    """What the star after their marks means; empty if none has it."""
    if any(row.is_in_doubt for row in rows):
        return tr("* Provisional mark: the teacher has something to settle first.")
    unread = sum(row.unread for row in rows)
    if unread:
        return tr(
            "* Provisional mark: {n:,} {n:answer is|answers are} still to be marked, "
            "and left out of the total until then.",
            n=unread,
        )
    return ""


def question_text(question: Question) -> str:
    """All that a pupil read of it, on several lines."""
    instruction = question.task.instruction(question.board.rule if question.board else CONWAY)
    options = [f"– {option}" for option in question.task.plain_choices]
    return "\n".join(filter(None, [plain(question.note.text), instruction, *options]))


def json_lines(results: Results) -> Iterator[dict[str, object]]:
    for row in results.rows:
        latest = row.pupil.files[-1]
        yield {
            "pupil": row.pupil.name,
            "file": latest.file,
            "participant": row.pupil.named_by.participant,
            "copy": latest.copy or None,
            "tasks": {task: each.last.verdict.status for task, each in row.outcomes.items()},
            "first": {task: each.first.verdict.status for task, each in row.outcomes.items()},
            "points": row.points,
            "total": row.total,
            "mark": results.mark(row),
            "provisional": row.is_provisional,
        }
    for file in results.refused:
        assert file.error
        yield {"pupil": file.pupil, "file": file.file, "error": file.error.render("en")}


def spreadsheet(results: Results) -> Iterator[list[object]]:
    kinds = tr("verdict"), tr("points"), tr("tries"), tr("answer"), tr("comment")
    titles = [f"{question.number}. {kind}" for question in results.questions for kind in kinds]
    mark = tr("Mark out of {n}", n=number_text(results.out_of))
    firsts = [tr("Pupil"), mark, tr("Points"), tr("Total"), tr("To be marked")]
    yield [*firsts, *titles, tr("Copy handed out"), tr("File"), tr("Problem")]
    for row in results.rows:
        # A column of marks gets copied out: one that is in doubt must not stand there.
        sure_mark = None if row.is_in_doubt else results.mark(row)
        line: list[object] = [row.label, sure_mark, row.points, row.total, row.unread]
        for question in results.questions:
            line += _spreadsheet_cells(question.task, row.outcomes[question.id])
        files = " ; ".join(file.file for file in row.pupil.files)
        yield [*line, row.copies, files, " ".join(_problems(row))]
    for file in results.refused:
        yield [file.pupil, *[""] * (len(titles) + len(firsts)), file.file, str(file.error)]


def _spreadsheet_cells(task: Task, outcome: Outcome) -> list[object]:
    value: Value | None = outcome.counted.judged.value
    answer = value if isinstance(value, (int, float)) else task.value_text(value)
    comment = outcome.counted.given.comment
    return [str(outcome.standing.label), outcome.points, outcome.tries, answer, comment]


def _problems(row: MarkedPupil) -> Iterator[str]:
    for case in row.cases:
        answers = case.doubt.answers_of(row.pupil)
        if case.ruling is None or answers:
            yield case.doubt.title
        for answer in answers:
            yield tr("{label}: {text}", label=tr("Their answer"), text=answer)

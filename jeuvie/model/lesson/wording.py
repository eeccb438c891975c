"""Lessons in the user's words."""

from __future__ import annotations

from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.judge import span_text
from jeuvie.model.lesson.task import Build, Choose, GiveNumber, Predict, Task

FATE_NAMES = {
    None: Message("a pattern"),
    "still": Message("a still life"),
    "oscillator": Message("an oscillator"),
    "spaceship": Message("a spaceship"),
    "extinct": Message("a pattern that dies out"),
}


def title_of(lesson: Lesson, index: int) -> str:
    return lesson.chapters[index].title or tr("Chapter {number}", number=index + 1)


def heading_of(lesson: Lesson, index: int) -> str:
    title, count = title_of(lesson, index), len(lesson.chapters)
    return f"{index + 1}/{count} · {title}" if count > 1 else title


def instruction(task: Task) -> str:
    """What to do, with every condition: the teacher's own words may leave one out."""
    if isinstance(task, Predict) and task.steps == 1:
        return tr("Mark every cell that will be alive at the next generation, survivors included.")
    if isinstance(task, Predict):
        return tr("Mark every cell that will be alive {n:,} generations later.", n=task.steps)
    if isinstance(task, Choose):
        return tr("Tick every right answer.") if len(task.right) > 1 else tr("Choose one answer.")
    if isinstance(task, Build):
        return _conditions(task)
    return (
        tr("Answer with a number.") if isinstance(task, GiveNumber) else tr("Answer in a sentence.")
    )


def _conditions(task: Build) -> str:
    parts = []
    if task.period:
        parts.append(tr("of period {n:,}", n=task.period))
    if task.cells:
        parts.append(tr("with {span} {n:cell|cells}", span=span_text(task.cells), n=task.cells[1]))
    if task.lifetime:
        span, most = span_text(task.lifetime), task.lifetime[1]
        parts.append(tr("that changes for {span} {n:generation|generations}", span=span, n=most))
    if task.becomes is not None:
        parts.append(
            tr("that becomes the pattern shown in {n:,} {n:generation|generations}", n=task.steps)
        )
    what = f"{FATE_NAMES[task.fate]} {', '.join(parts)}".strip()
    return tr("Draw {what}.", what=what)

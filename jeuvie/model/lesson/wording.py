"""Lessons in the user's words."""

from __future__ import annotations

from string import ascii_uppercase
from typing import Sequence

from jeuvie.errors import excerpt
from jeuvie.i18n import language, number_text, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import after_words, is_styled, plain
from jeuvie.model.lesson.note import ROLE_NAMES, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask, Task, Value
from jeuvie.model.life.boards.board import Board

_MOST_COUNTED_BY_EYE = 50


def points_text(points: float) -> str:
    # French turns to the plural at 2, and English after 1.
    is_singular = points < 2 if language() == "fr" else points == 1
    return tr("{points} {n:point|points}", points=number_text(round(points, 2)), n=2 - is_singular)


def role_text(note: Note) -> str:
    """The name of its role. Empty for a plain note, or if its text opens with that name."""
    name = str(ROLE_NAMES[note.role])
    return name if note.role and not note.words.startswith(name) else ""


def hides_the_count(run: Run, board: Board) -> bool:
    """Whether the number of live cells could answer a question of that chapter.

    Nobody is asked to count a large pattern: there, that number is meant to be read.
    """
    tasks = (note.task for _, _, note in run.placed_notes() if note.task)
    has_a_typed_answer = any(not isinstance(task, BoardTask) for task in tasks)
    return has_a_typed_answer and board.population <= _MOST_COUNTED_BY_EYE


def title_for_pupils(note: Note) -> str:
    """What a screen writes over a note. A summary says that it is one, and a solution need not."""
    return role_text(note) if note.role is Role.SUMMARY else ""


def option_label(index: int) -> str:
    """What comes before an option, in every medium: “A. ” for the first."""
    return f"{ascii_uppercase[index]}. "


def lettered(options: Sequence[str]) -> list[str]:
    return [option_label(index) + option for index, option in enumerate(options)]


def solution_in_brief(task: Task, solution: Value) -> str:
    """The right answer, for a screen that also shows the options.

    One with code is named by its letter alone: a sentence would wrap it, and lose its spaces.
    """
    if not isinstance(solution, tuple):
        return task.solution_text(solution)
    if any(is_styled(task.choices[index]) for index in solution):
        return ", ".join(ascii_uppercase[index] for index in solution)
    options = lettered(task.plain_choices)
    return " ; ".join(options[index] for index in solution)


def introduced(label: str, text: str) -> str:
    """A marked-up text after a label and a colon. Empty if the text is."""
    return tr("{label}: {text}", label=label, text=after_words(text)) if text else ""


def hint_text(note: Note) -> str:
    return introduced(tr("Hint"), note.hint)


def explanation_text(note: Note) -> str:
    """The explanation of a question. For a sentence, it is a model answer."""
    if note.task and note.task.shape is AnswerShape.TEXT:
        return introduced(tr("Model answer"), note.explanation)
    return note.explanation


def typed_answer_text(note: Note) -> str:
    """The right answer that the teacher typed, if there is one."""
    if note.task is None or note.task.typed_answer is None:
        return ""
    return note.task.solution_text(note.task.typed_answer)


def doubt_text(note: Note) -> str:
    """What the teacher is asked about a question whose board has changed."""
    if note.task and note.task.has_example:
        return tr("Is the example still a solution?")
    answer = excerpt(plain(typed_answer_text(note)))
    return tr("Is the right answer still “{answer}”?", answer=answer)


def about_text(lesson: Lesson) -> str:
    return facts_text(lesson.about.level, lesson.minutes, len(lesson.tasks))


def facts_text(level: str, minutes: int | None, questions: int) -> str:
    """A lesson's level, length and number of questions."""
    facts = [plain(level)] if level else []
    if minutes:
        facts.append(tr("{n} min", n=minutes))
    if questions:
        facts.append(tr("{n} {n:question|questions}", n=questions))
    return " · ".join(facts)


def timing_text(lesson: Lesson) -> str:
    """A line for each chapter that has minutes. The clock stops at the first that has none."""
    lines = []
    clock: int | None = 0
    for index, chapter in enumerate(lesson.chapters):
        if chapter.minutes is None:
            clock = None
            continue
        when = str(chapter.minutes)
        if clock is not None:
            when = f"{clock}–{clock + chapter.minutes}"
            clock += chapter.minutes
        lines.append(f"{tr('{n} min', n=when)} · {index + 1}. {lesson.title_of(index)}")
    return "\n".join(lines)

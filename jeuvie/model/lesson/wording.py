"""Lessons in the user's words."""

from __future__ import annotations

from jeuvie.i18n import language, number_text, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import ROLE_NAMES, Note


def points_text(points: float) -> str:
    # French turns to the plural at 2, and English after 1.
    is_singular = points < 2 if language() == "fr" else points == 1
    return tr("{points} {n:point|points}", points=number_text(round(points, 2)), n=2 - is_singular)


def role_text(note: Note) -> str:
    """The name of its role. Empty for a plain note, or if its text opens with that name."""
    name = str(ROLE_NAMES[note.role])
    return name if note.role and not note.text.startswith(name) else ""


def typed_answer_text(note: Note) -> str:
    """The right answer that the teacher typed, if there is one."""
    if note.task is None or note.task.typed_answer is None:
        return ""
    return note.task.solution_text(note.task.typed_answer)


def about_text(lesson: Lesson) -> str:
    """Its level, its length and its number of questions."""
    minutes, count = lesson.about.minutes, len(lesson.tasks)
    facts = (
        lesson.about.level,
        minutes and tr("{n} min", n=minutes),
        count and tr("{n} {n:question|questions}", n=count),
    )
    return " · ".join(fact for fact in facts if fact)

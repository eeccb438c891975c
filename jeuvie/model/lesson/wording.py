"""Lessons in the user's words."""

from __future__ import annotations

from jeuvie.i18n import language, number_text, tr
from jeuvie.model.lesson.chapter import Lesson


def points_text(points: float) -> str:
    # French turns to the plural at 2, and English after 1.
    is_singular = points < 2 if language() == "fr" else points == 1
    return tr("{points} {n:point|points}", points=number_text(round(points, 2)), n=2 - is_singular)


def about_text(lesson: Lesson) -> str:
    """Its level, its length and its number of questions."""
    minutes, count = lesson.about.minutes, len(lesson.tasks)
    facts = (
        lesson.about.level,
        minutes and tr("{n} min", n=minutes),
        count and tr("{n} {n:question|questions}", n=count),
    )
    return " · ".join(fact for fact in facts if fact)

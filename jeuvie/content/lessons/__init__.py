"""The built-in lessons: one module each, in both languages. The tests check every number stated."""

from __future__ import annotations

from jeuvie.content.lessons import (
    challenges,
    chaos,
    edges,
    epidemic,
    families,
    fire,
    laboratory,
    rules,
    viruses,
)
from jeuvie.content.lessons.writing import BuiltIn
from jeuvie.content.patterns import plain

LESSONS = tuple(
    module.LESSON
    for module in (rules, families, edges, viruses, chaos, challenges, laboratory, fire, epidemic)
)


def find(text: str) -> BuiltIn | None:
    return next((b for b in LESSONS if plain(text) in map(plain, b.names + b.titles)), None)

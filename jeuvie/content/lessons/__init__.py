"""The course: one module a lesson, in both languages. The tests check every number stated."""

from __future__ import annotations

from jeuvie.content.lessons import (
    cellule,
    challenges,
    chaos,
    edges,
    epidemic,
    families,
    fire,
    laboratory,
    moving,
    propagation,
    rules,
    viruses,
    wolfram,
)
from jeuvie.content.lessons.writing import BuiltIn
from jeuvie.content.patterns import plain

_FOR_ANYONE = rules, families, edges, chaos, challenges
_COMPUTING = cellule, propagation, viruses, wolfram
_SCIENCE = laboratory, fire, epidemic, moving
LESSONS = tuple(module.LESSON for module in (*_FOR_ANYONE, *_COMPUTING, *_SCIENCE))


def find(text: str) -> BuiltIn | None:
    return next((b for b in LESSONS if plain(text) in map(plain, b.names + b.titles)), None)

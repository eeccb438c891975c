"""What a rule allows a program to give. With chance, only what is certain is held against it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Callable

from jeuvie.classroom.programs.checker.boards import CellStates, Steps, changes, every_cell, samples
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import CERTAIN


@lru_cache(maxsize=4)
def _without_chance(rule: Rule) -> list[Rule]:
    """With no uncertain sentence and no move; then with each uncertain change in turn."""
    told = rule.sentences
    if not (told and rule.has_chance):
        return [rule]
    never = [s._replace(chance=0) if s.chance < CERTAIN or s.move else s for s in told.sentences]
    versions = [
        [*never[:at], sentence._replace(chance=CERTAIN), *never[at + 1 :]]
        for at, sentence in enumerate(told.sentences)
        if 0 < sentence.chance < CERTAIN and not sentence.move
    ]
    return [Rule.of(replace(told, sentences=tuple(each))) for each in (never, *versions)]


def expected(before: CellStates, after: CellStates, rule: Rule, edges: str = "dead") -> CellStates:
    """Of the boards that may follow `before`, the one nearest to `after`."""
    size = before.size
    results = [before.following(each, edges) for each in _without_chance(rule)]
    if not (rule.sentences and rule.has_chance):
        return results[0]
    allowed = {cell: {result[cell] for result in results} for cell in every_cell(size)}
    sentences = [sentence for sentence in rule.sentences.sentences if sentence.chance]
    movers = [(cell, s) for s in sentences if s.move for cell in allowed if before[cell] == s.state]
    for cell, sentence in movers:
        allowed[cell] |= {sentence.state, sentence.becomes}
    for (x, y), sentence in movers:
        for dx, dy in rule.around:
            target = allowed[(x + dx) % size[0], (y + dy) % size[1]]
            if sentence.move and sentence.move.onto in target:
                target.add(sentence.state)
    keeps_everyone = all(
        bool(s.move.onto if s.move else s.state) == bool(s.becomes) for s in sentences
    )
    if movers and keeps_everyone and len(after) != len(before):
        return results[0]
    return CellStates.made(size, lambda c: after[c] if after[c] in allowed[c] else results[0][c])


def shows_every_sentence(steps: Steps, rule: Rule) -> bool:
    """Under chance, doing nothing is allowed: it would pass for the whole model."""
    sentences = rule.sentences.sentences if rule.sentences and rule.has_chance else ()
    due = {(s.state, s.becomes) for s in sentences if s.chance and s.becomes != s.state}
    return due <= changes(steps)


def is_symmetric(rule: Rule, turn: Callable[[CellStates], CellStates]) -> bool:
    """Whether the rule is the same on a 9 × 9 board that is turned so."""
    return all(
        turn(cells).following(version) == turn(cells.following(version))
        for version in _without_chance(rule)
        for cells in samples((9, 9), states=rule.states)
    )

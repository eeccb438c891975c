"""What a rule allows a program to give. With chance, only what is certain is held against it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Callable

from jeuvie.checker.boards import (
    Cells,
    Size,
    Steps,
    as_table,
    changes,
    every_cell,
    following,
    samples,
    states_in,
    with_states,
    within,
)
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


def expected(before: Cells, after: Cells, size: Size, rule: Rule, edges: str = "dead") -> Cells:
    """Of the boards that may follow `before`, the one nearest to `after`."""
    results = [following(before, size, version, edges) for version in _without_chance(rule)]
    if not (rule.sentences and rule.has_chance):
        return results[0]
    outcomes, taken = list(map(states_in, results)), states_in(after)
    allowed = {cell: {each.get(cell, 0) for each in outcomes} for cell in every_cell(size)}
    sentences = [sentence for sentence in rule.sentences.sentences if sentence.chance]
    movers = [
        (cell, s)
        for s in sentences
        if s.move
        for cell, state in zip(allowed, chain(*as_table(before, size)))
        if state == s.state
    ]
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
    unallowed = {c: outcomes[0].get(c, 0) for c in allowed if taken.get(c, 0) not in allowed[c]}
    return within(with_states({**taken, **unallowed}), allowed)


def shows_every_sentence(steps: Steps, rule: Rule) -> bool:
    """Under chance, doing nothing is allowed: it would pass for the whole model."""
    sentences = rule.sentences.sentences if rule.sentences and rule.has_chance else ()
    return {
        (s.state, s.becomes) for s in sentences if s.chance and s.becomes != s.state
    } <= changes(steps)


def is_symmetric(rule: Rule, turn: Callable[[Cells], Cells]) -> bool:
    """Whether the rule is the same on a 9 × 9 board that is turned so."""
    size = (9, 9)
    return all(
        following(turn(cells), size, version) == turn(following(cells, size, version))
        for version in _without_chance(rule)
        for cells in samples(size, states=rule.states)
    )

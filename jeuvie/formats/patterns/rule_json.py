"""What Golly's notation cannot say, kept in comments: a rule's sentences, and a board's luck."""

from __future__ import annotations

import json
from typing import Iterable, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.json_fields import Json, field, invalid, number
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.rules.rule import CUSTOM, Rule
from jeuvie.model.life.rules.sentences import CERTAIN, Condition, Sentence, Sentences, Start, State

_PREFIX = "#C jeuvie "


class Extras(NamedTuple):
    rule: Rule | None = None  # What `Custom` stands for.
    luck: Luck = Luck()


def comments(board: Board) -> list[str]:
    entries: list[Json] = []
    if board.rule.sentences and str(board.rule) == CUSTOM:
        entries += _rule_entries(board.rule.sentences)
    if board.rule.has_chance:
        entries.append({"luck": board.luck.seed, "generation": board.luck.generation})
    return [_PREFIX + json.dumps(entry) for entry in entries]


def _rule_entries(rule: Sentences) -> list[Json]:
    entries: list[Json] = [{"neighbours": rule.neighbours}]
    if rule.start:
        entries[0]["start"] = rule.start._asdict()
    entries += [state._asdict() for state in rule.states]
    for state, becomes, condition, chance in rule.sentences:
        entries.append({"state": state, "becomes": becomes, "chance": chance})
        if condition:
            entries[-1]["with"] = condition._asdict()
    return entries


def read(lines: Iterable[str]) -> Extras:
    texts = [
        line[len(_PREFIX) :] for line in map(str.strip, lines) if line.startswith(_PREFIX + "{")
    ]
    try:
        entries = list(map(json.loads, texts))  # Each starts with a brace, so it is an object.
    except (ValueError, RecursionError):
        raise JeuvieError("The comments that hold this file's rule are damaged.") from None
    lucks = [
        Luck(field(entry, "luck", str), number(entry, "generation", 0, 4 * MAX_GENERATIONS))
        for entry in entries
        if "luck" in entry
    ]
    return Extras(_rule(entries), *lucks[:1])


def _rule(entries: list[Json]) -> Rule | None:
    head = next((entry for entry in entries if "neighbours" in entry), None)
    if head is None:
        return None
    states = tuple(
        State(*(field(entry, key, str) for key in State._fields))
        for entry in entries
        if "name" in entry
    )
    sentences = tuple(_sentence(entry) for entry in entries if "becomes" in entry)
    start = None
    if "start" in head:
        given = field(head, "start", dict)
        ground, spark = field(given, "ground", int), field(given, "spark", int)
        start = Start(ground, spark, field(given, "from_left", bool, False))
    return Rule.of(Sentences(states, sentences, field(head, "neighbours", int), start))


def _sentence(entry: Json) -> Sentence:
    condition, chance = None, entry.get("chance", CERTAIN)
    if "with" in entry:
        given = field(entry, "with", dict)
        condition = Condition(*(field(given, key, int) for key in Condition._fields))
    if type(chance) not in (int, float):
        raise invalid("chance")
    return Sentence(field(entry, "state", int), field(entry, "becomes", int), condition, chance)

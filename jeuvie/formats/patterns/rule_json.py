"""What Golly's notation cannot say, kept in comments: a rule's sentences, and a board's luck."""

from __future__ import annotations

import json
import re
from typing import Iterable

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.json_fields import Json, field, invalid, number, require
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.rules.rule import CUSTOM, MOVING, Rule
from jeuvie.model.life.rules.sentences import (
    CERTAIN,
    Condition,
    Move,
    Sentence,
    Sentences,
    Start,
    State,
)

_PREFIX = "#C jeuvie "


def comments(board: Board) -> list[str]:
    entries: list[Json] = []
    if board.rule.sentences and str(board.rule) in (CUSTOM, MOVING):
        entries += _rule_entries(board.rule.sentences)
    if board.rule.has_chance:
        entries.append({"luck": board.luck.seed, "generation": board.luck.generation})
    return [_PREFIX + json.dumps(entry) for entry in entries]


def _rule_entries(rule: Sentences) -> list[Json]:
    head: Json = {"neighbours": rule.neighbours}
    if rule.start:
        ground, spark, from_left, shares = rule.start
        head["start"] = {
            "ground": ground,
            **({"spark": spark, "from_left": from_left} if spark else {}),
            **({"shares": dict(shares)} if shares else {}),
        }
    return [head, *(state._asdict() for state in rule.states), *map(_entry, rule.sentences)]


def _entry(sentence: Sentence) -> Json:
    state, becomes, when, chance, move = sentence
    action = (
        {"moves": move.way, "onto": move.onto, "leaving": becomes} if move else {"becomes": becomes}
    )
    entry = {"state": state, **action, "chance": chance}
    if when:
        counted: Json = (
            {"side": when.side} if when.side else {"least": when.least, "most": when.most}
        )
        entry["with"] = {"state": when.state, **counted}
    return entry


def read(lines: Iterable[str]) -> tuple[Rule | None, Luck]:
    """The rule that `Custom` or `Moving` stands for, and the luck, from a file's comments."""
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
    return _rule([entry for entry in entries if "luck" not in entry]), next(iter(lucks), Luck())


def _known(entry: Json, keys: str) -> None:
    """Refuse any other key: one that is not understood could change the rule."""
    for key in entry:
        if key not in keys.split():
            raise JeuvieError("The rule has a key that is unknown here: “{key}”.", key=excerpt(key))


def _rule(entries: list[Json]) -> Rule | None:
    head = next((entry for entry in entries if "neighbours" in entry), None)
    if head is None:
        return None
    states = []
    sentences = []
    for entry in entries:
        if "name" in entry:
            _known(entry, "name colour sign")
            states.append(State(*(field(entry, key, str) for key in State._fields)))
        elif entry is not head:
            try:
                sentences.append(_sentence(entry))
            except JeuvieError as error:
                at = len(sentences) + 1
                raise JeuvieError(
                    "Sentence {number}: {problem}", number=at, problem=error.message
                ) from None
    _known(head, "neighbours start")
    start = _start(field(head, "start", dict)) if "start" in head else None
    return Rule.of(
        Sentences(tuple(states), tuple(sentences), field(head, "neighbours", int), start)
    )


def _start(given: Json) -> Start:
    _known(given, "ground spark from_left shares")
    shares = field(given, "shares", dict, {})
    require("shares", all(re.fullmatch("[0-9]", state) for state in shares))
    spark = field(given, "spark", int, 0)
    return Start(
        field(given, "ground", int),
        spark,
        field(given, "from_left", bool, False) and bool(spark),
        tuple((int(state), _percent(shares[state], "shares")) for state in sorted(shares)),
    )


def _sentence(entry: Json) -> Sentence:
    _known(entry, "state chance with " + ("moves onto leaving" if "moves" in entry else "becomes"))
    state = field(entry, "state", int)
    chance = _percent(entry.get("chance", CERTAIN), "chance")
    when = _condition(field(entry, "with", dict)) if "with" in entry else None
    if "moves" not in entry:
        return Sentence(state, field(entry, "becomes", int), when, chance)
    move = Move(field(entry, "moves", str), field(entry, "onto", int, 0))
    return Sentence(state, field(entry, "leaving", int, 0), when, chance, move)


def _condition(given: Json) -> Condition:
    _known(given, "state side" if "side" in given else "state least most")
    state = field(given, "state", int)
    if "side" in given:
        return Condition(state, side=field(given, "side", str))
    return Condition(state, field(given, "least", int), field(given, "most", int))


def _percent(value: object, key: str) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise invalid(key)
    return value

"""The states of any rule by name, and a counting rule told as sentences."""

from __future__ import annotations

from itertools import groupby

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import LANGUAGES, alternatives, tr
from jeuvie.model.life.rules.rule import SELECTED, START, Rule
from jeuvie.model.life.rules.sentences import (
    EMPTY,
    MAX_NAMED_STATES,
    STATE_NAMES,
    Condition,
    Sentence,
    Sentences,
    State,
)
from jeuvie.model.life.rules.table import FOUR
from jeuvie.text import folded

_ALIVE = State("alive", "ink", "none")
_DYING_LOOKS = (
    ("blue", "ring"),
    ("purple", "diamond"),
    ("red", "square"),
    ("yellow", "triangle"),
    ("sky", "dot"),
    ("grey", "dash"),
)


def look_of(rule: Rule, state: int) -> int:
    """The number of the look that a state is drawn with, which is under MAX_NAMED_STATES.

    When there are more dying states than looks, neighbouring ones look alike.
    """
    if state < 2 or rule.states <= MAX_NAMED_STATES:
        return state
    return 2 + (state - 2) * len(_DYING_LOOKS) // (rule.states - 2)


def state_of(rule: Rule, state: int) -> State:
    if rule.sentences:
        return rule.sentences.states[state]
    if rule.has_digits and state < SELECTED:
        return State(str(state), "blank", "none")
    if rule.has_digits:
        role = tr("start") if state >= START else tr("selected")
        return State(f"{state % SELECTED} ({role})", "ink", "none")
    if state == 0:
        return EMPTY
    if state == 1:
        return _ALIVE
    name = "dying" if rule.states == 3 else tr("dying {n}", n=state - 1)
    return State(name, *_DYING_LOOKS[look_of(rule, state) - 2])


def state_named(rule: Rule, text: str) -> int:
    """The state that a user typed, by its number or by its name in either language."""
    wanted = folded(text.strip())
    if wanted in map(str, range(rule.states)):
        return int(wanted)
    states = [state_of(rule, number) for number in range(rule.states)]
    for number, state in enumerate(states):
        word = STATE_NAMES.get(state.name)
        names = [word.render(language) for language in LANGUAGES] if word else [state.name]
        if wanted in map(folded, names):
            return number
    raise JeuvieError(
        "The rule {rule} has no state “{state}”: choose {states}, by name or by number from 0.",
        rule=rule.name,
        state=excerpt(text),
        states=alternatives(state.label for state in states[:MAX_NAMED_STATES]),
    )


def as_sentences(rule: Rule) -> Sentences | None:
    """The rule told as sentences. None if it does more than count, or has too many states."""
    if rule.sentences:
        return rule.sentences
    if rule.states > MAX_NAMED_STATES or (rule.table and rule.around != FOUR):
        return None
    counts = range(len(rule.around) + 1)

    def when(state: int, becomes: int, wanted: set[int]) -> list[Sentence]:
        if wanted == set(counts):
            return [Sentence(state, becomes)]
        runs = [list(run) for kept, run in groupby(counts, wanted.__contains__) if kept]
        return [Sentence(state, becomes, Condition(1, run[0], run[-1])) for run in runs]

    sentences = when(0, 1, set(rule.birth)) + when(1, 2 % rule.states, set(counts) - rule.survival)
    sentences += [Sentence(state, (state + 1) % rule.states) for state in range(2, rule.states)]
    states = tuple(state_of(rule, state) for state in range(rule.states))
    return Sentences(states, tuple(sentences), len(rule.around))

"""A rule with several states, as a list of sentences. The first that fires decides."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message

MAX_NAMED_STATES, MAX_SENTENCES, MAX_NAME_LENGTH = 8, 24, 24
CERTAIN = 100
COLOURS = {
    "blank": Message("background"),
    "ink": Message("ink"),
    "green": Message("green"),
    "red": Message("red"),
    "yellow": Message("yellow"),
    "blue": Message("blue"),
    "sky": Message("light blue"),
    "purple": Message("purple"),
    "brown": Message("brown"),
    "grey": Message("grey"),
}
SIGNS = {
    "none": Message("no sign"),
    "triangle": Message("triangle"),
    "star": Message("star"),
    "dash": Message("dash"),
    "ring": Message("circle"),
    "dot": Message("dot"),
    "square": Message("square"),
    "diamond": Message("diamond"),
}
# The states of the presets keep their English names in files, and follow the reader's language.
STATE_NAMES = {
    name.template: name
    for name in (
        Message("empty"),
        Message("alive"),
        Message("dying"),
        Message("tree"),
        Message("burning"),
        Message("ash"),
        Message("healthy"),
        Message("ill"),
        Message("immune"),
        Message("head"),
        Message("tail"),
        Message("wire"),
    )
}


class State(NamedTuple):
    name: str
    colour: str
    sign: str

    @property
    def label(self) -> str:
        return str(STATE_NAMES.get(self.name, self.name))


class Condition(NamedTuple):
    """From `least` to `most` neighbours are in that state."""

    state: int
    least: int
    most: int


class Sentence(NamedTuple):
    state: int
    becomes: int
    condition: Condition | None = None
    chance: float = CERTAIN  # Per cent.


class Start(NamedTuple):
    """A random board: `ground` at the density, and `spark` in a few cells or the left column."""

    ground: int
    spark: int
    from_left: bool = False


@dataclass(frozen=True)
class Sentences:
    states: tuple[State, ...]
    sentences: tuple[Sentence, ...]
    neighbours: int = 8
    start: Start | None = None

    def __post_init__(self) -> None:
        count = len(self.states)
        if not 2 <= count <= MAX_NAMED_STATES or len(self.sentences) > MAX_SENTENCES:
            raise JeuvieError(
                "A rule has 2 to {states} named states, and at most {sentences} sentences.",
                states=MAX_NAMED_STATES,
                sentences=MAX_SENTENCES,
            )
        if self.neighbours not in (4, 8):
            raise JeuvieError("A cell has 4 or 8 neighbours.")
        if self.start and not (0 < self.start.ground < count and 0 < self.start.spark < count):
            raise JeuvieError("The random board uses a state that the rule does not have.")
        for number in range(count):
            problem = state_problem(self.states, number)
            if problem:
                raise JeuvieError("State {number}: {problem}", number=number, problem=problem)
        for number, sentence in enumerate(self.sentences, 1):
            problem = sentence_problem(sentence, count, self.neighbours)
            if problem:
                raise JeuvieError("Sentence {number}: {problem}", number=number, problem=problem)

    @property
    def has_chance(self) -> bool:
        return any(0 < sentence.chance < CERTAIN for sentence in self.sentences)

    def with_chance(self, percent: float) -> Sentences:
        """For the first sentence that is not certain; or else for the first of all."""
        chances = enumerate(sentence.chance for sentence in self.sentences)
        at = next((index for index, chance in chances if chance < CERTAIN), 0)
        changed = self.sentences[at]._replace(chance=percent)
        return replace(self, sentences=(*self.sentences[:at], changed, *self.sentences[at + 1 :]))


def state_problem(states: tuple[State, ...], number: int) -> Message | None:
    state, earlier = states[number], states[:number]
    if not 0 < len(state.name.strip()) <= MAX_NAME_LENGTH or not state.name.isprintable():
        return Message("A name has 1 to {most} characters.", most=MAX_NAME_LENGTH)
    if state.colour not in COLOURS or state.sign not in SIGNS:
        return Message("This colour or this sign is unknown.")
    if any(other.name == state.name for other in earlier):
        return Message("Another state has this name.")
    # With no sign, only the background and the ink are told apart without their colours.
    plain = {"blank", "ink"}
    if any(
        other.sign == state.sign and (state.sign != "none" or {other.colour, state.colour} != plain)
        for other in earlier
    ):
        return Message("Another state has this sign: without colour they would look alike.")
    return None


def sentence_problem(sentence: Sentence, states: int, neighbours: int) -> Message | None:
    condition = sentence.condition or Condition(0, 0, neighbours)
    if not all(0 <= n < states for n in (sentence.state, sentence.becomes, condition.state)):
        return Message("It speaks of a state that the rule does not have.")
    if not (0 <= condition.least <= neighbours and 0 <= condition.most <= neighbours):
        return Message("A cell has 0 to {n} neighbours.", n=neighbours)
    if condition.least > condition.most:
        return Message("A range must go from the smaller number to the larger.")
    if not 0 <= sentence.chance <= CERTAIN:
        return Message("A chance is a percentage from 0 to 100.")
    return None


def is_forestalled(sentences: tuple[Sentence, ...], index: int, neighbours: int) -> bool:
    """Whether earlier, certain sentences leave no cell to this one."""
    sentence = sentences[index]
    counted, least, most = sentence.condition or Condition(0, 0, neighbours)
    left = set(range(least, most + 1))
    for earlier in sentences[:index]:
        if earlier.state == sentence.state and earlier.chance == CERTAIN:
            condition = earlier.condition or Condition(counted, 0, neighbours)
            if condition.state == counted:
                left -= set(range(condition.least, condition.most + 1))
    return not left


EMPTY = State("empty", "blank", "none")
FIRE = Sentences(
    (
        EMPTY,
        State("tree", "green", "triangle"),
        State("burning", "red", "star"),
        State("ash", "grey", "dash"),
    ),
    (Sentence(1, 2, Condition(2, 1, 4)), Sentence(2, 3)),
    neighbours=4,
    start=Start(1, 2, from_left=True),
)
EPIDEMIC = Sentences(
    (
        EMPTY,
        State("healthy", "green", "ring"),
        State("ill", "red", "star"),
        State("immune", "sky", "square"),
    ),
    (Sentence(1, 2, Condition(2, 1, 8), 30), Sentence(2, 3, None, 20)),
    start=Start(1, 2),
)
WIREWORLD = Sentences(
    (
        EMPTY,
        State("head", "blue", "star"),
        State("tail", "red", "dash"),
        State("wire", "yellow", "dot"),
    ),
    (Sentence(1, 2), Sentence(2, 3), Sentence(3, 1, Condition(1, 1, 2))),
    start=Start(3, 1),
)

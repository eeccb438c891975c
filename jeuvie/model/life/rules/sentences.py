"""A rule with several states, as a list of sentences. The first that fires decides."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Sequence, Tuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, decimal_text
from jeuvie.model.life.rules.table import EIGHT, FOUR, Offsets

MAX_NAMED_STATES = 8
MAX_SENTENCES = 24
MAX_NAME_LENGTH = 24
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
SIDES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ANY_WAY = "any"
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
        Message("vaccinated"),
        Message("head"),
        Message("tail"),
        Message("wire"),
        Message("prey"),
        Message("predator"),
        Message("car"),
        Message("red"),
        Message("blue"),
    )
}


class State(NamedTuple):
    """One thing that a cell can be, such as a tree or ash, and how it is drawn."""

    name: str
    colour: str
    sign: str

    @property
    def label(self) -> str:
        return str(STATE_NAMES.get(self.name, self.name))


class Condition(NamedTuple):
    """What a sentence asks of a cell's neighbours: from `least` to `most` are in that state.

    With a `side`, only the neighbour on that side counts.
    """

    state: int
    least: int = 1
    most: int = 1
    side: str | None = None


class Move(NamedTuple):
    """Where a sentence sends a cell: in which direction, and onto a neighbour of which state."""

    way: str = ANY_WAY  # Or a side.
    onto: int = 0


class Sentence(NamedTuple):
    """One line of a rule, such as “a tree with a burning neighbour becomes burning”."""

    state: int
    becomes: int  # With a move, it is what the mover leaves behind.
    condition: Condition | None = None
    chance: float = CERTAIN  # Per cent.
    move: Move | None = None


Shares = Tuple[Tuple[int, float], ...]  # (state, per cent of the ground), by state.


class Start(NamedTuple):
    """How a rule's random board is made.

    First comes `ground` at the density, less the `shares` that other states take of it.
    Then `spark`, unless it is 0, in a few cells or in the left column.
    """

    ground: int = 1
    spark: int = 0
    from_left: bool = False
    shares: Shares = ()

    def check(self, states: int) -> None:
        named = (self.spark, *(state for state, _ in self.shares))
        if not (0 < self.ground < states and all(0 <= state < states for state in named)):
            raise JeuvieError("The random board uses a state that the rule does not have.")
        if not all(0 <= share <= CERTAIN for _, share in self.shares):
            raise JeuvieError("A share is a percentage from 0 to 100.")
        total = round(sum(share for _, share in self.shares), 9)
        if total > CERTAIN:
            raise JeuvieError("The shares add up to {n}%: more than 100%.", n=decimal_text(total))
        if total < CERTAIN and self.ground in dict(self.shares):
            raise JeuvieError(
                "State {n} takes what the others leave of the random board: give their shares.",
                n=self.ground,
            )


@dataclass(frozen=True)
class Sentences:
    """A whole rule, written with named states. One that makes no sense is refused."""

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
        if self.start:
            self.start.check(count)
        for number in range(count):
            problem = state_problem(self.states, number)
            if problem:
                raise JeuvieError("State {number}: {problem}", number=number, problem=problem)
        for number, sentence in enumerate(self.sentences, 1):
            problem = sentence_problem(sentence, count, self.neighbours)
            if problem:
                raise JeuvieError("Sentence {number}: {problem}", number=number, problem=problem)

    @property
    def around(self) -> Offsets:
        return FOUR if self.neighbours == 4 else EIGHT

    def count_in_emptiness(self, condition: Condition) -> int:
        """How many neighbours that condition counts when every cell is empty."""
        if condition.state != 0:
            return 0
        return 1 if condition.side else self.neighbours

    def ways_of(self, move: Move) -> Offsets:
        return self.around if move.way == ANY_WAY else (SIDES[move.way],)

    @cached_property
    def ways(self) -> frozenset[tuple[int, int]]:
        """Every direction in which something can move."""
        moves = (sentence.move for sentence in self.sentences if sentence.chance)
        return frozenset(way for move in moves if move for way in self.ways_of(move))

    @cached_property
    def throws(self) -> list[list[int]]:
        """The index of each state's first sentence; then of each one's second, and so on."""
        subjects = [sentence.state for sentence in self.sentences]
        ranks = [subjects[:index].count(state) for index, state in enumerate(subjects)]
        return [[n for n, own in enumerate(ranks) if own == rank] for rank in sorted(set(ranks))]

    def can_change(self, counts: Sequence[int]) -> bool:
        """Whether a board with that many cells in each state could ever have other numbers."""
        for state, becomes, when, chance, move in self.sentences:
            # Beyond dead edges there are always empty cells to count.
            lacks_neighbours = when and when.least and when.state and not counts[when.state]
            replaced = move.onto if move else state
            if counts[state] and chance and not lacks_neighbours and becomes != replaced:
                return True
        return False

    @cached_property
    def has_chance(self) -> bool:
        """Whether luck plays a part: in a sentence's chance, or in choosing between directions."""
        return len(self.ways) > 1 or any(0 < each.chance < CERTAIN for each in self.sentences)

    @property
    def has_moves(self) -> bool:
        return any(sentence.move for sentence in self.sentences)

    @property
    def keeps_to_a_row(self) -> bool:
        """Whether things move, and nothing looks or goes above or below."""
        sides = {each.condition.side for each in self.sentences if each.condition}
        sides |= {each.move.way for each in self.sentences if each.move}
        return self.has_moves and sides <= {"left", "right"}

    @property
    def first_uncertain(self) -> int:
        """The index of the first sentence that is not certain; or else 0."""
        return next((at for at, each in enumerate(self.sentences) if each.chance < CERTAIN), 0)

    def with_chance(self, percent: float, at: int) -> Sentences:
        changed = self.sentences[at]._replace(chance=percent)
        return replace(self, sentences=(*self.sentences[:at], changed, *self.sentences[at + 1 :]))


def state_problem(states: tuple[State, ...], number: int) -> Message | None:
    state = states[number]
    earlier = states[:number]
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
    move = sentence.move or Move()
    named = sentence.state, sentence.becomes, condition.state, move.onto
    if not all(0 <= state < states for state in named):
        return Message("It speaks of a state that the rule does not have.")
    if move.way not in (ANY_WAY, *SIDES) or condition.side not in (None, *SIDES):
        return Message("A direction is up, down, left or right; or any, for a move.")
    if sentence.move and move.onto == sentence.state:
        return Message("A cell cannot move onto its own state.")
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
    counted, least, most, side = sentence.condition or Condition(0, 0, neighbours)
    left = set(range(least, most + 1))
    for earlier in sentences[:index]:
        if earlier.state == sentence.state and earlier.chance == CERTAIN:
            condition = earlier.condition or Condition(counted, 0, neighbours, side)
            if (condition.state, condition.side) == (counted, side):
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
WALKERS = replace(
    EPIDEMIC,
    sentences=(
        Sentence(1, 2, Condition(2, 1, 8), 30),
        Sentence(2, 3, None, 10),
        *(Sentence(state, 0, None, 80, Move()) for state in (1, 2, 3)),
    ),
)
PREDATORS = Sentences(
    (EMPTY, State("prey", "green", "ring"), State("predator", "red", "triangle")),
    (
        Sentence(2, 0, None, 15),
        Sentence(2, 2, Condition(1, 1, 4), CERTAIN, Move(onto=1)),
        Sentence(2, 0, None, CERTAIN, Move()),
        Sentence(1, 1, None, 40, Move()),
    ),
    neighbours=4,
    start=Start(shares=((2, 20),)),
)
TRAFFIC = Sentences(
    (EMPTY, State("car", "blue", "square")),
    (Sentence(1, 0, None, CERTAIN, Move("right")),),
    start=Start(),
)
SEGREGATION = Sentences(
    (EMPTY, State("red", "red", "triangle"), State("blue", "blue", "ring")),
    (
        Sentence(1, 0, Condition(2, 3, 8), CERTAIN, Move()),
        Sentence(2, 0, Condition(1, 3, 8), CERTAIN, Move()),
    ),
    start=Start(shares=((2, 50),)),
)

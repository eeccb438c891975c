"""Rules and their notations: Life-like, a truth table, either with dying states, or sentences."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, tr
from jeuvie.model.life.rules import table as tables
from jeuvie.model.life.rules.sentences import (
    EPIDEMIC,
    FIRE,
    PREDATORS,
    SEGREGATION,
    TRAFFIC,
    WALKERS,
    WIREWORLD,
    Sentences,
)
from jeuvie.model.life.rules.table import ABOVE, BESIDE, EIGHT, HALF, Offsets, Table
from jeuvie.text import folded

MAX_STATES = 256
# What stands for sentences that are no preset, where a notation is needed.
CUSTOM = "Custom"
MOVING = "Moving"
_ENDING = r"(?:/[cg]?(?P<states>\d{1,9}))?(?P<four>v?)"
_NOTATIONS = (
    rf"b(?P<birth>{HALF})[/_]?s(?P<survival>{HALF}){_ENDING}",
    rf"s(?P<survival>{HALF})[/_]?b(?P<birth>{HALF}){_ENDING}",
    rf"(?P<survival>{HALF})/(?P<birth>{HALF}){_ENDING}",
    rf"b(?=\d)(?P<birth>{HALF})/?(?P<survival>)(?P<states>)(?P<four>v?)",
)


# In a table of digits, a cell's state is its digit plus these.
SELECTED = 16
START = 32


class Spread(Enum):
    """How a selection spreads over a table of digits."""

    WAVE = "wave"
    BREADTH = "breadth"
    DEPTH = "depth"
    MINES = "mines"

    @property
    def is_cell_by_cell(self) -> bool:
        return self in (Spread.BREADTH, Spread.DEPTH)


@dataclass(frozen=True)
class Rule:
    """Says what each cell becomes at the next generation, from its state and its neighbours.

    `birth` and `survival` are numbers of live neighbours. With a table, they are the numbers that
    give a live cell however the neighbours are arranged.
    """

    birth: frozenset[int]
    survival: frozenset[int]
    table: Table | None = None
    states: int = 2  # Without sentences, those after state 1 are dying: Golly's Generations.
    sentences: Sentences | None = None
    spread: Spread | None = None  # For a table of digits.

    @staticmethod
    def parse(text: str) -> Rule:
        """Read `B3/S23`, `B2-a/S12`, `B2/S013V`, `E30`, `W30`, `/2/3`, a MAP, or a preset."""
        compact = _compact(text)
        if compact in _NAMES:
            return _NAMES[compact]
        mapped = re.fullmatch(r"(?i:MAP)([A-Za-z0-9+/]{86})(?:==)?(?:/([0-9]{1,9}))?", text.strip())
        if mapped:
            return _with_states(_of_table(tables.mapped(mapped[1])), mapped[2])
        if re.fullmatch(r"w[0-9]{1,9}", compact):
            return Rule.wolfram(int(compact[1:]))
        if re.fullmatch(r"e[0-9]{1,9}", compact):
            return Rule.elementary(int(compact[1:]))
        for notation in _NOTATIONS:
            match = re.fullmatch(notation, compact, re.ASCII)
            if match:
                rule = _two_states(match["birth"], match["survival"], bool(match["four"]), text)
                return _with_states(rule, match["states"])
        raise JeuvieError(
            "“{rule}” is not a Life-like rule, nor another that jeuvie runs: B3/S23, B2-a/S12, "
            "B2/S013V, E30, 345/2/4, Fire, Epidemic, WireWorld…",
            rule=excerpt(text),
        )

    @staticmethod
    def wolfram(number: int) -> Rule:
        if number % 2 or not 0 <= number <= 254:
            raise JeuvieError(
                "The rule W{number} is impossible: its number must be even, from 0 to 254. "
                "For a row that changes in place, write E0 to E255, such as E{other}.",
                other=number % 256,
                number=number,
            )
        return _of_table(tables.wolfram(number))

    @staticmethod
    def elementary(number: int) -> Rule:
        if not 0 <= number <= 255:
            raise JeuvieError(
                "The rule E{number} is impossible: they go from E0 to E255.", number=number
            )
        return _of_table(tables.elementary(number))

    @staticmethod
    def of(sentences: Sentences) -> Rule:
        return Rule(frozenset(), frozenset(), None, len(sentences.states), sentences)

    @staticmethod
    def of_digits(spread: Spread = Spread.WAVE) -> Rule:
        return Rule(frozenset(), frozenset(), None, 2 * START, None, spread)

    def lives(self, alive: bool, neighbours: int) -> bool:
        """Whether a cell is alive at the next generation, under a Life-like rule."""
        return neighbours in (self.survival if alive else self.birth)

    @property
    def is_life_like(self) -> bool:
        return self.table is None and not self.has_states

    @property
    def has_states(self) -> bool:
        """Whether its cells are more than dead or alive. It then needs a bounded board."""
        return self.states > 2 or self.sentences is not None

    @property
    def has_digits(self) -> bool:
        """Whether its cells hold digits to type and to read. Its states are then only a code."""
        return self.spread is not None

    @property
    def has_named_states(self) -> bool:
        """Whether each of its several states is a thing to name, to colour and to count."""
        return self.has_states and not self.has_digits

    @property
    def grows_selection(self) -> bool:
        """Whether a step makes a selection grow, from a start, until it can grow no more."""
        return self.spread is not None

    @property
    def has_mines(self) -> bool:
        """Whether its cells are closed until the selection opens them, as in Minesweeper."""
        return self.spread is Spread.MINES

    @property
    def follows_neighbours(self) -> bool:
        """Whether each cell's future comes from its neighbours, generation after generation.

        Only then can it be predicted, explained cell by cell, or written in sentences.
        """
        return not self.grows_selection

    @property
    def has_chance(self) -> bool:
        return self.sentences is not None and self.sentences.has_chance

    @property
    def fills_emptiness(self) -> bool:
        """Whether something can come of nothing."""
        if self.sentences is None:
            return 0 in self.birth
        for state, becomes, when, chance, move in self.sentences.sentences:
            if not state and becomes and chance and not move:
                if when is None:
                    return True
                if when.least <= self.sentences.count_in_emptiness(when) <= when.most:
                    return True
        return False

    @property
    def around(self) -> Offsets:
        """Where a cell's neighbours are."""
        if self.sentences:
            return self.sentences.around
        return self.table.around if self.table else EIGHT

    @property
    def counted_state(self) -> int:
        """The state that neighbour counts are about: the first, 0 apart, that a sentence counts."""
        sentences = self.sentences.sentences if self.sentences else ()
        return next((s.condition.state for s in sentences if s.condition and s.condition.state), 1)

    @property
    def wolfram_number(self) -> int | None:
        return int(self.table.notation[1:]) if self.table and self.around == ABOVE else None

    @property
    def elementary_number(self) -> int | None:
        return int(self.table.notation[1:]) if self.table and self.around == BESIDE else None

    @property
    def is_of_one_row(self) -> bool:
        """Whether its usual board is a single row."""
        return self.sentences.keeps_to_a_row if self.sentences else self.around == BESIDE

    def with_chance(self, percent: float, number: int | None = None) -> Rule:
        """The rule with another chance for one sentence.

        `number` counts from 1. By default, it is the first sentence that is not certain.
        """
        told = self.sentences
        if not (told and told.sentences):
            raise JeuvieError(
                "The rule {rule} has no chance to vary. Fire and Epidemic have.", rule=self.name
            )
        if number is not None and not 0 < number <= len(told.sentences):
            raise JeuvieError("The rule {rule} has no sentence {n}.", rule=self.name, n=number)
        return Rule.of(told.with_chance(percent, number - 1 if number else told.first_uncertain))

    @property
    def name(self) -> str:
        if self in PRESETS_BEYOND:
            return str(PRESETS_BEYOND[self])
        if self.sentences:
            return tr("Custom rule")
        return next((name for name, rule in PRESETS.items() if rule == self), str(self))

    def __str__(self) -> str:
        if self.spread or self.sentences:
            if self in _FILE_NAMES:
                return _FILE_NAMES[self]
            return MOVING if self.sentences and self.sentences.has_moves else CUSTOM
        birth, survival = ("".join(map(str, sorted(c))) for c in (self.birth, self.survival))
        notation = self.table.notation if self.table else f"B{birth}/S{survival}"
        if self.states == 2:
            return notation
        halves = re.fullmatch(r"B(.*)/S(.*?)(V?)", notation)
        if halves is None:
            return f"{notation}/{self.states}"
        return f"{halves[2]}/{halves[1]}/{self.states}{halves[3]}"


def _rule(birth: str, survival: str) -> Rule:
    return Rule(frozenset(map(int, birth)), frozenset(map(int, survival)))


@lru_cache(maxsize=64)  # A lesson names its rule again at every edited board.
def _of_table(table: Table) -> Rule:
    """The rule of a table. One that only counts its eight neighbours comes out Life-like."""
    counts = range(len(table.around) + 1)
    dead, live = ([table.outcomes(alive, n) for n in counts] for alive in (False, True))
    birth, survival = (frozenset(n for n in counts if row[n] == {True}) for row in (dead, live))
    only_counts = table.around == EIGHT and all(len(outcomes) == 1 for outcomes in dead + live)
    return Rule(birth, survival, None if only_counts else table)


def _two_states(birth: str, survival: str, four: bool, text: str) -> Rule:
    most = 4 if four else 8
    marks = birth + survival
    if any(mark.isdigit() and int(mark) > most for mark in marks):
        raise JeuvieError(
            "The rule “{rule}” is impossible: a cell has at most {most} neighbours.",
            rule=excerpt(text),
            most=most,
        )
    if not marks or marks.isdigit():
        return _of_table(tables.orthogonal(birth, survival)) if four else _rule(birth, survival)
    if four:
        raise JeuvieError(
            "The rule “{rule}” is impossible: letters are for eight neighbours, and V for four.",
            rule=excerpt(text),
        )
    try:
        return _of_table(tables.isotropic(birth, survival))
    except KeyError as unknown:
        raise JeuvieError(
            "The rule “{rule}” is impossible: no arrangement of neighbours is called {name}.",
            rule=excerpt(text),
            name=unknown.args[0],
        ) from None


def _with_states(rule: Rule, states: str | None) -> Rule:
    if states and not 2 <= int(states) <= MAX_STATES:
        raise JeuvieError("A rule has 2 to {most} states, not {n}.", most=MAX_STATES, n=int(states))
    return replace(rule, states=int(states)) if states else rule


def _compact(text: str) -> str:
    """A typed rule without its case, accents, spaces and decoration.

    A hyphen after a count is kept, because it leaves arrangements out.
    """
    return re.sub(r"(?<!\d)-", "", re.sub(r"[\s&']", "", folded(text)))


CONWAY = _rule("3", "23")
VIRUS = _rule("3", "34")
PRESETS = {
    "Conway": CONWAY,
    "Virus": VIRUS,
    "HighLife": _rule("36", "23"),
    "Seeds": _rule("2", ""),
    "Day & Night": _rule("3678", "34678"),
}
_BRIANS_BRAIN = replace(_rule("2", ""), states=3)
# Each with its name in the window, its name in files, and other names that are understood.
_MODELS: list[tuple[Rule, Message | str, str, str]] = [
    (Rule.of(FIRE), Message("Forest fire"), "Fire", "forestfire feu feudeforet"),
    (Rule.of(EPIDEMIC), Message("Epidemic"), "Epidemic", "epidemie"),
    (
        Rule.of(WALKERS),
        Message("Walking epidemic"),
        "Walkers",
        "walkingepidemic marcheurs epidemieenmouvement",
    ),
    (
        Rule.of(PREDATORS),
        Message("Predators and prey"),
        "Predators",
        "predatorsandprey predateurs proiesetpredateurs",
    ),
    (Rule.of(TRAFFIC), Message("Traffic"), "Traffic", "trafic circulation"),
    (Rule.of(SEGREGATION), Message("Segregation"), "Segregation", "schelling"),
    (_BRIANS_BRAIN, "Brian's Brain", "/2/3", "briansbrain"),
    (Rule.of(WIREWORLD), "WireWorld", "WireWorld", ""),
    (Rule.of_digits(), Message("Digits: a wave"), "Digits", "chiffres propagation"),
    (Rule.of_digits(Spread.BREADTH), Message("Digits: breadth first"), "Breadth", "largeur"),
    (Rule.of_digits(Spread.DEPTH), Message("Digits: depth first"), "Depth", "profondeur"),
    (Rule.of_digits(Spread.MINES), Message("Minesweeper"), "Minesweeper", "demineur"),
]
PRESETS_BEYOND = {rule: label for rule, label, _, _ in _MODELS}
_FILE_NAMES = {rule: name for rule, _, name, _ in _MODELS}
_NAMES = {
    **{_compact(name): rule for name, rule in PRESETS.items()},
    **{word: rule for rule, _, name, others in _MODELS for word in (name.lower(), *others.split())},
    "life": CONWAY,
    "dayandnight": PRESETS["Day & Night"],
}

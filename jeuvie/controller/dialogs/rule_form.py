"""Writing a rule: its states, then sentences with blanks. Each fault is told at its own row."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import (
    CERTAIN,
    COLOURS,
    EMPTY,
    MAX_NAMED_STATES,
    MAX_SENTENCES,
    SIDES,
    SIGNS,
    STATE_NAMES,
    Condition,
    Move,
    Sentence,
    Sentences,
    Start,
    State,
    is_forestalled,
    sentence_problem,
    state_problem,
)
from jeuvie.model.life.rules.states import as_sentences
from jeuvie.model.life.wording import MOVE_NAMES, percent_text
from jeuvie.text import decimal_number, percentage, whole_number

AMOUNTS = {
    "any": Message("in every case"),
    "least": Message("with at least"),
    "most": Message("with at most"),
    "exactly": Message("with exactly"),
    "between": Message("with between"),
    "up": Message("with above it"),
    "down": Message("with below it"),
    "left": Message("with on its left"),
    "right": Message("with on its right"),
}
VERBS = {"becomes": Message("becomes"), **MOVE_NAMES}
SPARKS = {
    "none": Message("and nothing else"),
    "few": Message("and a few cells"),
    "left": Message("and a left column"),
}
_BLANK = Sentences((EMPTY, State("alive", "ink", "none")), ())


@dataclass
class StateRow:
    name: str
    colour: str
    sign: str
    share: str = ""  # Of the random board, as typed.

    def state(self) -> State:
        """A preset's word keeps its English name, so that it follows the reader's language."""
        typed = " ".join(self.name.split())
        name = next((name for name, word in STATE_NAMES.items() if str(word) == typed), typed)
        return State(name, self.colour, self.sign)


@dataclass
class StartRow:
    ground: int
    sparks: str
    spark: int


@dataclass
class SentenceRow:
    """The numbers are as typed."""

    state: int = 0
    becomes: int = 1
    amount: str = "least"  # Or a side.
    number: str = "1"
    second: str = "2"
    counted: int = 1
    chance: str = str(CERTAIN)
    verb: str = "becomes"  # Or the way of a move.
    onto: int = 0
    leaving: int = 0

    @staticmethod
    def of(sentence: Sentence, neighbours: int) -> SentenceRow:
        row = SentenceRow(*sentence[:2], "any", chance=percent_text(sentence.chance))
        if sentence.move:
            (row.verb, row.onto), row.leaving = sentence.move, sentence.becomes
        if sentence.condition:
            row.counted, least, most, side = sentence.condition
            row.number, row.second = str(least), str(most)
            if side:
                row.amount = side
            elif least == most:
                row.amount = "exactly"
            elif most == neighbours:
                row.amount = "least"
            elif least:
                row.amount = "between"
            else:
                row.amount, row.number = "most", str(most)
        return row

    def sentence(self, neighbours: int) -> Sentence:
        def count(text: str) -> int:
            return whole_number(text, Message("The number of neighbours"), 0, neighbours)

        condition = None
        if self.amount in SIDES:
            condition = Condition(self.counted, side=self.amount)
        elif self.amount != "any":
            least = most = count(self.number)
            if self.amount == "between":
                most = count(self.second)
            condition = Condition(
                self.counted,
                0 if self.amount == "most" else least,
                neighbours if self.amount == "least" else most,
            )
        chance = decimal_number(self.chance.strip().rstrip("%"))
        if self.verb == "becomes":
            return Sentence(self.state, self.becomes, condition, chance)
        return Sentence(self.state, self.leaving, condition, chance, Move(self.verb, self.onto))


class RuleForm:
    def __init__(self, rule: Rule) -> None:
        """A rule that sentences cannot tell gives a blank form."""
        told = as_sentences(rule)
        self._original, self._told, told = rule, told, told or _BLANK
        self.neighbours, self._had_start, start = (
            told.neighbours,
            bool(told.start),
            told.start or Start(),
        )
        sparks = "none" if not start.spark else "left" if start.from_left else "few"
        self.start = StartRow(start.ground, sparks, start.spark or 1)
        self.states = [StateRow(state.label, state.colour, state.sign) for state in told.states]
        for state, share in start.shares:
            self.states[state].share = percent_text(share)
        self.sentences = [SentenceRow.of(s, told.neighbours) for s in told.sentences]
        self._at_first = self._entered()

    def _entered(self) -> object:
        return (
            self.neighbours,
            astuple(self.start),
            [*map(astuple, self.states), *map(astuple, self.sentences)],
        )

    @property
    def is_changed(self) -> bool:
        return self._entered() != self._at_first

    @property
    def starts_blank(self) -> bool:
        return self._told is None

    @property
    def can_add_state(self) -> bool:
        return len(self.states) < MAX_NAMED_STATES

    @property
    def can_add_sentence(self) -> bool:
        return len(self.sentences) < MAX_SENTENCES

    def can_remove_state(self, number: int) -> bool:
        """Only the last: the board knows its cells' states by their numbers."""
        return 2 <= number == len(self.states) - 1

    def add_state(self) -> None:
        colours, signs = {row.colour for row in self.states}, {row.sign for row in self.states}
        colour = next(name for name in list(COLOURS)[2:] if name not in colours)
        sign = next((name for name in list(SIGNS)[1:] if name not in signs), "none")
        self.states.append(StateRow(tr("state {n}", n=len(self.states)), colour, sign))

    def remove_state(self) -> None:
        self.states.pop()
        if self.start.ground == len(self.states):
            self.start.ground = 1
        if self.start.spark == len(self.states):
            self.start.sparks, self.start.spark = "none", 1

    def add_sentence(self) -> None:
        self.sentences.append(SentenceRow())

    def remove_sentence(self, index: int) -> None:
        del self.sentences[index]

    def raise_sentence(self, index: int) -> None:
        self.sentences.insert(index - 1, self.sentences.pop(index))

    def _states(self) -> tuple[State, ...]:
        return tuple(row.state() for row in self.states)

    def state_problem(self, number: int) -> Message | None:
        return state_problem(self._states(), number)

    def sentence_problem(self, index: int) -> Message | None:
        try:
            sentence = self.sentences[index].sentence(self.neighbours)
        except JeuvieError as error:
            return error.message
        return sentence_problem(sentence, len(self.states), self.neighbours)

    def sentence_remark(self, index: int) -> Message | None:
        """What does not stop the rule from running, but is surely not meant."""
        if any(map(self.sentence_problem, range(index + 1))):
            return None
        sentences = tuple(row.sentence(self.neighbours) for row in self.sentences[: index + 1])
        if is_forestalled(sentences, index, self.neighbours):
            return Message("This sentence never fires: those above it always decide first.")
        return None

    def _start(self) -> Start | None:
        ground, sparks, spark = self.start.ground, self.start.sparks, self.start.spark
        typed = [
            (n, row.share) for n, row in enumerate(self.states) if n != ground and row.share.strip()
        ]
        shares = tuple((state, percentage(share)) for state, share in typed)
        start = Start(ground, 0 if sparks == "none" else spark, sparks == "left", shares)
        start.check(len(self.states))
        return start if self._had_start or start != Start() else None

    def start_problem(self) -> Message | None:
        try:
            self._start()
        except JeuvieError as error:
            return error.message
        return None

    def rule(self) -> Rule:
        for index in range(len(self.sentences)):
            problem = self.sentence_problem(index)
            if problem:
                raise JeuvieError("Sentence {number}: {problem}", number=index + 1, problem=problem)
        sentences = tuple(row.sentence(self.neighbours) for row in self.sentences)
        start = self._start()
        written = Sentences(self._states(), sentences, self.neighbours, start)
        return self._original if written == self._told else Rule.of(written)

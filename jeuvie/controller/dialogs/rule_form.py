"""Writing a rule: sentences with blanks, about its states. Each fault is told at its own row."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Callable, Iterator

from jeuvie.controller.dialogs.form import ERROR, FLAT, Field, Form, Row, remark
from jeuvie.controller.dialogs.states_form import StatesForm
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import (
    CERTAIN,
    EMPTY,
    MAX_SENTENCES,
    SIDES,
    Condition,
    Move,
    Sentence,
    Sentences,
    State,
    is_forestalled,
    sentence_problem,
)
from jeuvie.model.life.rules.states import as_sentences
from jeuvie.model.life.wording import MOVE_NAMES, percent_text
from jeuvie.text import decimal_number, whole_number

_AMOUNTS = {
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
_VERBS = {"becomes": Message("becomes"), **MOVE_NAMES}
_BLANK = Sentences((EMPTY, State("alive", "ink", "none")), ())


@dataclass
class _Draft:
    """A sentence being written. The numbers are as typed."""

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
    def of(sentence: Sentence, neighbours: int) -> _Draft:
        draft = _Draft(
            sentence.state, sentence.becomes, "any", chance=percent_text(sentence.chance)
        )
        if sentence.move:
            draft.verb = sentence.move.way
            draft.onto = sentence.move.onto
            draft.leaving = sentence.becomes
        if sentence.condition:
            draft.counted, least, most, side = sentence.condition
            draft.number = str(least)
            draft.second = str(most)
            if side:
                draft.amount = side
            elif least == most:
                draft.amount = "exactly"
            elif most == neighbours:
                draft.amount = "least"
            elif least:
                draft.amount = "between"
            else:
                draft.amount = "most"
                draft.number = str(most)
        return draft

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


class RuleForm(Form):
    """The form in which a rule's sentences are written.

    The drafts hold the values: a field is named by an attribute, then a draft's index.
    """

    def __init__(self, rule: Rule) -> None:
        """Start from that rule, or from a blank form if sentences cannot tell it."""
        self._original = rule
        self.told = as_sentences(rule)
        told = self.told or _BLANK
        self.states = StatesForm(told)
        self._drafts = [_Draft.of(sentence, told.neighbours) for sentence in told.sentences]
        super().__init__()

    def set(self, name: str, value: object) -> None:
        attribute, index = name.split()
        setattr(self._drafts[int(index)], attribute, value)
        self.arrange()

    def _rows(self) -> Iterator[Row]:
        for index, draft in enumerate(self._drafts):
            yield from self._rows_of(index, draft)
            yield remark(f"problem {index}", self._problem(index) or self._doubt(index), ERROR)
        adder = Field("add", None, tr("Add a sentence"), action=self._add)
        yield Row("", [adder], shown=len(self._drafts) < MAX_SENTENCES)

    def _rows_of(self, index: int, draft: _Draft) -> Iterator[Row]:
        """The two rows of a sentence: which cells it is about, then what they do."""

        def state(name: str, after: str = "") -> Field:
            return self.states.choice(f"{name} {index}", getattr(draft, name), after)

        def number(name: str, after: str, width: int = 2) -> Field:
            return Field(f"{name} {index}", getattr(draft, name), after, width=width)

        def button(sign: str, action: Callable[[int], str]) -> Field:
            return Field(f"{sign} {index}", None, sign, action=partial(action, index), look=FLAT)

        when = [state("state"), Field(f"amount {index}", draft.amount, choices=_AMOUNTS)]
        if draft.amount == "between":
            when += [number("number", tr("and")), number("second", tr("neighbour(s)"))]
        elif draft.amount not in ("any", *SIDES):
            when.append(number("number", tr("neighbour(s)")))
        if draft.amount != "any":
            when.append(state("counted"))
        yield Row(tr("{n}. Any cell", n=index + 1), when)
        moves = draft.verb != "becomes"
        chance = tr("with chance")
        verb = Field(f"verb {index}", draft.verb, tr("onto") if moves else "", _VERBS)
        if moves:
            then = [state("onto", tr("leaving")), state("leaving", chance)]
        else:
            then = [state("becomes", chance)]
        up = [button("↑", self._raise)] if index else []
        yield Row("", [verb, *then, number("chance", "%", 5), *up, button("×", self._remove)])

    def _add(self) -> str:
        self._drafts.append(_Draft())
        return f"state {len(self._drafts) - 1}"

    def _remove(self, index: int) -> str:
        del self._drafts[index]
        return f"state {max(0, index - 1)}" if self._drafts else "add"

    def _raise(self, index: int) -> str:
        self._drafts.insert(index - 1, self._drafts.pop(index))
        return f"state {index - 1}"

    @property
    def _neighbours(self) -> int:
        return int(self.states.values["neighbours"])

    def _sentences(self, count: int | None = None) -> tuple[Sentence, ...]:
        return tuple(draft.sentence(self._neighbours) for draft in self._drafts[:count])

    def _problem(self, index: int) -> Message | None:
        try:
            sentence = self._drafts[index].sentence(self._neighbours)
        except JeuvieError as error:
            return error.message
        return sentence_problem(sentence, len(self.states.states()), self._neighbours)

    def _doubt(self, index: int) -> Message | None:
        """A warning about a sentence that can run, but is surely not what was meant."""
        is_sound = not any(map(self._problem, range(index)))
        if is_sound and is_forestalled(self._sentences(index + 1), index, self._neighbours):
            return Message("This sentence never fires: those above it always decide first.")
        return None

    def rule(self) -> Rule:
        for index in range(len(self._drafts)):
            if problem := self._problem(index):
                raise JeuvieError("Sentence {number}: {problem}", number=index + 1, problem=problem)
        start = self.states.start()
        written = Sentences(self.states.states(), self._sentences(), self._neighbours, start)
        return self._original if written == self.told else Rule.of(written)

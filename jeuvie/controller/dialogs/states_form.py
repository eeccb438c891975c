"""Writing a rule's states, its neighbours and its random board. Each fault is told at its row."""

from __future__ import annotations

from typing import Iterator

from jeuvie.controller.dialogs.form import ERROR, FLAT, Field, Form, Row, remark
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.life.rules.sentences import (
    COLOURS,
    MAX_NAMED_STATES,
    SIGNS,
    STATE_NAMES,
    Sentences,
    Start,
    State,
    state_problem,
)
from jeuvie.model.life.wording import percent_text
from jeuvie.text import percentage

_SPARKS = {
    "none": Message("and nothing else"),
    "few": Message("and a few cells"),
    "left": Message("and a left column"),
}


def _spark_choice(start: Start) -> str:
    """Which of `_SPARKS` a start has."""
    if not start.spark:
        return "none"
    return "left" if start.from_left else "few"


class StatesForm(Form):
    """The form in which a rule's states are named and coloured, and its random board set."""

    def __init__(self, told: Sentences) -> None:
        self._told = told
        self._start = told.start or Start()
        self._usual = list(told.states)  # Each as it was before anything was entered.
        super().__init__()

    def _rows(self) -> Iterator[Row]:
        start = self._start
        count = len(self._usual)
        shares = {state: percent_text(share) for state, share in start.shares}
        ground = self.entered.get("ground", start.ground)
        for n, state in enumerate(self._usual):
            fields = [
                Field(f"swatch {n}"),
                Field(f"name {n}", state.label, width=16),
                Field(f"colour {n}", state.colour, choices=COLOURS),
                Field(f"sign {n}", state.sign, choices=SIGNS),
            ]
            if n != ground and (n or n in shares):
                fields.append(Field(f"share {n}", shares.get(n, ""), tr("% at the start"), width=4))
            if n >= 2 and n == count - 1:  # Only the last: a board knows states by their numbers.
                fields.append(Field("remove", None, tr("Delete"), action=self._remove, look=FLAT))
            yield Row("", fields)
            yield remark(f"problem {n}", state_problem(self.states(n + 1), n), ERROR)
        adder = Field("add", None, tr("Add a state"), action=self._add)
        yield Row("", [adder], shown=count < MAX_NAMED_STATES)
        arounds = {4: tr("4, by the sides"), 8: tr("8, corners too")}
        around = Field("neighbours", self._told.neighbours, choices=arounds)
        yield Row("", [Field("around", text=tr("Neighbours")), around])
        usual = _spark_choice(start)
        fields = [
            Field("random", text=tr("Random board")),
            self.choice("ground", start.ground),
            Field("sparks", usual, choices=_SPARKS),
        ]
        if self.entered.get("sparks", usual) != "none":
            fields.append(self.choice("spark", start.spark or 1))
        yield Row("", fields)
        try:
            self.start()
        except JeuvieError as error:
            yield remark("problem", error, ERROR)

    def choice(self, name: str, state: int, after: str = "") -> Field:
        """A field that lists the states by name. Two that are alike also get their numbers."""
        typed = [self.values[f"name {n}"] for n in range(len(self._usual))]
        names = {n: f"{s} ({n})" if typed.count(s) > 1 else s for n, s in enumerate(typed)}
        return Field(name, state, after, names, width=9)

    def states(self, count: int | None = None) -> tuple[State, ...]:
        """All the states as entered, or the first `count`.

        A preset's word is stored in English, so that it follows the reader's language.
        """
        english = {str(word): name for name, word in STATE_NAMES.items()}
        states = []
        for n in range(count or len(self._usual)):
            typed = " ".join(self.values[f"name {n}"].split())
            colour = self.values[f"colour {n}"]
            sign = self.values[f"sign {n}"]
            states.append(State(english.get(typed, typed), colour, sign))
        return tuple(states)

    def start(self) -> Start | None:
        values = self.values
        typed = [(n, values.get(f"share {n}", "")) for n in range(len(self._usual))]
        shares = tuple((state, percentage(share)) for state, share in typed if share.strip())
        start = Start(values["ground"], values.get("spark", 0), values["sparks"] == "left", shares)
        start.check(len(self._usual))
        return start if self._told.start or start != Start() else None

    def _add(self) -> str:
        _, colours, signs = zip(*self.states())
        colour = next(name for name in COLOURS if name not in ("blank", "ink", *colours))
        sign = next((name for name in SIGNS if name not in ("none", *signs)), "none")
        number = len(self._usual)
        self._usual.append(State(tr("state {n}", n=number), colour, sign))
        return f"name {number}"

    def _remove(self) -> str:
        """Delete the last state, leaving nothing of it for the next one that is added."""
        self._usual.pop()
        gone = len(self._usual)
        self.entered = {k: v for k, v in self.entered.items() if not k.endswith(f" {gone}")}
        self.entered[f"share {gone}"] = ""
        if self.values["ground"] == gone:
            self.entered["ground"] = 1
        if self.values.get("spark") == gone:
            self.entered.update(sparks="none", spark=1)
        return f"name {gone - 1}"

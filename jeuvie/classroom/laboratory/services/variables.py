"""What an experiment varies and what it measures, as they are typed and in words."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any, Callable, NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message, language, tr
from jeuvie.model.life.boards.options import read_dimensions, read_edges
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.sentences import MAX_SENTENCES
from jeuvie.model.life.rules.states import state_named, state_of
from jeuvie.model.life.wording import EDGE_NAMES, action_text
from jeuvie.text import one_of, percentage, whole_number

MAX_VALUES = 200


class _Kind(NamedTuple):
    title: Message
    read: Callable[[str], Any]
    json: Callable[[Any], object]  # A number, if the values lie along an axis.
    words: Callable[[Any], object] | None = None


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _size_json(size: tuple[int, int]) -> object:
    return size[0] if size[0] == size[1] else "{}x{}".format(*size)


_KINDS = {
    "density": _Kind(Message("Starting density (%)"), percentage, _plain),
    "size": _Kind(Message("Size of the board"), read_dimensions, _size_json),
    "rule": _Kind(Message("Rule"), Rule.parse, str, lambda rule: rule.name),
    "edges": _Kind(Message("Edges"), read_edges, lambda edges: edges.value, EDGE_NAMES.get),
    "chance": _Kind(Message("Chance (%)"), percentage, _plain),
    "share": _Kind(Message("Share (%)"), percentage, _plain),
}


class Variable(NamedTuple):
    """One thing that changes from trial to trial, with the values that it takes."""

    kind: str
    which: str = ""  # The state of a share, or the sentence of a chance.
    values: tuple[Any, ...] = ()

    @staticmethod
    def named(name: str) -> Variable:
        kind, _, which = map(str.strip, name.partition(":"))
        kind = one_of(kind, _KINDS)
        if kind != "chance" and (kind == "share") != bool(which):
            raise JeuvieError(
                "Write share:STATE, chance:SENTENCE, or another name alone, not “{text}”.",
                text=excerpt(name),
            )
        return Variable(kind, which)

    @staticmethod
    def read(text: str) -> Variable:
        """Such as `density=10,35,60`, `chance:2=59,5;60,5` or `share:immune=5..95:5`."""
        name, _, given = text.partition("=")
        kind, which, _ = Variable.named(name)
        words = _range_of(given) or _list_of(given)
        if not 1 <= len(words) <= MAX_VALUES:
            raise JeuvieError(
                "Give 1 to {most} values, such as 10,35,60 or 5..95:5.", most=MAX_VALUES
            )
        return Variable(kind, which, tuple(dict.fromkeys(map(_KINDS[kind].read, words))))

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.which}" if self.which else self.kind

    def number(self, rule: Rule) -> int:
        """Of the state, or of the sentence from 1. A plain `chance` is the first uncertain one."""
        if self.kind == "share":
            return state_named(rule, self.which)
        if self.which:
            return whole_number(self.which, Message("The number of the sentence"), 1, MAX_SENTENCES)
        return rule.sentences.first_uncertain + 1 if rule.sentences else 1

    def applied(self, shape: Shape, value: Any) -> Shape:
        rule = shape.rule or CONWAY
        if self.kind == "share":
            return replace(shape, shares=(*shape.shares, (self.which, value)))
        if self.kind == "chance":
            return replace(shape, rule=rule.with_chance(value, self.number(rule)))
        return replace(shape, **{self.kind: value})

    def title(self, rule: Rule) -> str:
        if self.kind == "share":
            state = state_of(rule, self.number(rule)).label
            return tr("Share of “{state}” at the start (%)", state=state)
        if self.kind == "chance" and rule.sentences:
            sentence = rule.sentences.sentences[self.number(rule) - 1]
            return tr(
                "Chance (%) of sentence {n}: “{state}” {action}",
                n=self.number(rule),
                state=state_of(rule, sentence.state).label,
                action=action_text(rule.sentences, sentence),
            )
        return str(_KINDS[self.kind].title)

    def json(self, value: Any) -> object:
        return _KINDS[self.kind].json(value)

    def shown(self, value: Any) -> object:
        """A number, or words."""
        return (_KINDS[self.kind].words or self.json)(value)


def in_any_language(text: str) -> str:
    """`NAME=VALUES` with semicolons, so that a reader in another language has the same values."""
    name, _, given = text.partition("=")
    return text if _range_of(given) else f"{name}={';'.join(_list_of(given))}"


def _range_of(text: str) -> list[str]:
    number = r"\s*(\d{1,9}(?:\.\d{1,9})?)\s*"
    span = re.fullmatch(rf"{number}\.\.{number}(?::{number})?", text.replace(",", "."))
    if not span or not Decimal(span[3] or 1):
        return []
    first, last, step = (Decimal(word or 1) for word in span.groups())
    values = (first + n * step for n in range(MAX_VALUES + 1))
    return [format(value, "f") for value in values if value <= last]


def _list_of(text: str) -> list[str]:
    """Between semicolons, a comma is a decimal mark."""
    is_mixed = re.search(r"\d,\d", text) and ", " in text
    may_be_one = language() == "fr" and re.fullmatch(r"\s*\d+,\d\s*", text)
    if ";" not in text and (is_mixed or may_be_one):
        raise JeuvieError(
            "In “{text}”, a comma could be a decimal mark. Put a semicolon after each value.",
            text=excerpt(text),
        )
    return [word.strip() for word in text.split(";" if ";" in text else ",") if word.strip()]


MOMENTS = ("end", "peak", "change")


class Measure(NamedTuple):
    """What is counted in each trial: the cells of one state, at one moment."""

    moment: str
    state: str  # Its number, or its name.

    @staticmethod
    def read(text: str) -> Measure:
        moment, _, state = map(str.strip, text.partition(":"))
        if moment.lower() not in MOMENTS or not state:
            raise JeuvieError(
                "Write end:STATE, peak:STATE or change:STATE, not “{text}”.", text=excerpt(text)
            )
        return Measure(moment.lower(), state)

    def title(self, rule: Rule, generations: int | None = None) -> str:
        state = state_of(rule, state_named(rule, self.state)).label
        if self.moment == "peak":
            return tr("“{state}” cells at their peak", state=state)
        if self.moment == "change":
            return tr("Change in “{state}” cells since the start", state=state)
        if generations is None:
            return tr("“{state}” cells at the end", state=state)
        return tr("“{state}” cells at generation {n:,}", state=state, n=generations)

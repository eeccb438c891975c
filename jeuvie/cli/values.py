"""Readers for the values of options. Each refuses with a sentence that names the cause."""

from __future__ import annotations

import re
from typing import Callable, Iterable

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, alternatives
from jeuvie.model.life.board import MAX_GENERATIONS, Edges
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.surface import read_size
from jeuvie.text import whole_number


def number(least: int, most: int = MAX_GENERATIONS) -> Callable[[str], int]:
    return lambda text: whole_number(text, Message("The value"), least, most)


def size(text: str) -> tuple[int, int]:
    width, times, height = re.sub("[X×*]", "x", text).partition("x")
    return read_size(width, height if times else width)


def edges(text: str) -> Edges:
    french = {"morts": "dead", "tore": "torus", "infini": "infinite"}
    return Edges(one_of([kind.value for kind in Edges])(french.get(text.lower(), text)))


def area(text: str) -> str | Rect:
    if text in ("board", "fit", "view"):
        return text
    match = re.fullmatch(r"(-?\d{1,18}),(-?\d{1,18}),([1-9]\d{0,17})[x,]([1-9]\d{0,17})", text)
    if not match:
        raise _not_one_of(text, ["board", "fit", "view", "X,Y,WxH"])
    return Rect(*map(int, match.groups()))


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise _not_one_of(text, choices)
        return text.lower()

    return read


def some_of(choices: Iterable[str]) -> Callable[[str], frozenset[str]]:
    read = one_of([*choices, "none"])
    return lambda text: frozenset(read(word.strip()) for word in text.split(",")) - {"none"}


def _not_one_of(text: str, choices: Iterable[str]) -> JeuvieError:
    return JeuvieError(
        "Expected {choices}, not “{text}”.", choices=alternatives(choices), text=excerpt(text)
    )

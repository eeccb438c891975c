"""Readers for the values of options. Each refuses with a sentence that names the cause."""

from __future__ import annotations

import re
from functools import partial
from typing import Callable, Iterable

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.model.life.patch import Rect
from jeuvie.text import one_of as checked_choice
from jeuvie.text import whole_number


def number(least: int, most: int = MAX_GENERATIONS) -> Callable[[str], int]:
    return lambda text: whole_number(text, Message("The value"), least, most)


def area(text: str) -> str | Rect:
    match = re.fullmatch(r"(-?\d{1,18}),(-?\d{1,18}),([1-9]\d{0,17})[x,]([1-9]\d{0,17})", text)
    if not match:
        return checked_choice(text, ["board", "fit", "view", "X,Y,WxH"])
    return Rect(*map(int, match.groups()))


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    return partial(checked_choice, choices=choices)


def some_of(choices: Iterable[str]) -> Callable[[str], frozenset[str]]:
    read = one_of([*choices, "none"])
    return lambda text: frozenset(read(word.strip()) for word in text.split(",")) - {"none"}

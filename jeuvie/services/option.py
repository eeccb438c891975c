"""An option, declared once. The terminal's parser and the Export dialog both read it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable, Generic, Mapping, TypeVar

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.text import one_of, whole_number

_Value = TypeVar("_Value")


@dataclass(frozen=True, eq=False)
class Option(Generic[_Value]):
    """One setting of a command: how it is named, explained and read from a text.

    It is a flag if its default is False; else one of its `choices`; else a text to `read`.
    """

    flags: str  # Such as "-o --output"; or with no dash, the name of a positional argument.
    help: Message
    default: _Value
    read: Callable[[str], _Value] | None = None
    shown: Message | str = ""  # What stands for its value in the help.
    choices: Mapping[str, object] | None = None  # Each with its name in a dialog.
    several: bool = False  # Whether it is a set of its choices.
    as_flags: bool = False  # Whether each choice but the default is a flag of its own.
    row: Message | None = None  # Its label in a dialog, shared with its neighbours of that row.
    after: Message | str = ""  # The words that follow it there.
    lines: int = 0  # For text that is more than a number.
    times: str = ""  # "?", "*" or "+" for a positional argument; "append" or "required" otherwise.
    file: str = ""  # "read" or "written", if it names one.

    @property
    def name(self) -> str:
        return self.flags.split()[-1].lstrip("-").replace("-", "_")

    def value_of(self, text: str) -> Any:
        if self.read:
            return self.read(text)
        if not self.choices:
            return text
        if not self.several:
            return one_of(text, self.choices)
        words = (one_of(word.strip(), [*self.choices, "none"]) for word in text.split(","))
        return frozenset(words) - {"none"}


def number(least: int, most: int = MAX_GENERATIONS) -> Callable[[str], int]:
    """A reader of whole numbers in that range, for an option's `read`."""
    return lambda text: whole_number(text, Message("The value"), least, most)

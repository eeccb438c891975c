"""The typed fields of what a teacher writes. One reader, one writer and one form work from them.

A field's name is its key in a lesson file, and one that is left at its default is not written.
"""

from __future__ import annotations

from dataclasses import MISSING, field, fields
from typing import Any, Mapping, NamedTuple

from jeuvie.i18n import Message

NO_LIMIT = 10**9  # The top of a range that only says "at least".
MAX_LINE_LENGTH = 200
MAX_TEXT_LENGTH = 2000
MAX_OPTIONS = 12


class Type(NamedTuple):
    """What a field may hold, and how a form presents it. Each kind of field is a subclass."""

    label: Message | str = ""  # The words before it in a form, and those after it.
    after: Message | str = ""
    secret: bool = False  # Whether a test copy is without it.
    least: int | None = None
    most: int = NO_LIMIT
    lines: int = 2
    names: Mapping[Any, Message] = {}


class Whole(Type):
    """A whole number, from `least` to `most`."""


class Real(Type):
    """A decimal number, from `least` if there is one."""


class Words(Type):
    """A text, typed on that many `lines`."""


class OneOf(Type):
    """A key of `names`."""


class YesNo(Type):
    """A box to tick."""


class Span(Type):
    """The least and the most, both included."""


class ShortTexts(Type):
    """Short texts, typed one a line."""


class Options(Type):
    """Short texts, each in a row of its own."""


class Ticked(Type):
    """Some of the `Options` before it, by their indices."""


class Pattern(Type):
    """A board, taken from the one on screen."""


class Drawn(Pattern):
    """A board that the author draws by trying the task."""


class Area(Type):
    """A rectangle, taken from what is selected or in view."""


def typed(kind: Type, default: Any = MISSING) -> Any:
    return field(default=default, metadata={"type": kind})


def fields_of(owner: Any) -> list[tuple[str, Type, Any]]:
    """Of a class or an instance: each name, its type, and its default or else MISSING."""
    return [(f.name, f.metadata["type"], f.default) for f in fields(owner) if f.metadata]


def without_secrets(owner: Any) -> dict[str, Any]:
    """The default of each field that a test copy is without, ready for `replace`."""
    return {name: default for name, kind, default in fields_of(owner) if kind.secret}

"""How a command declares its options, and those that several commands share."""

from __future__ import annotations

from typing import Any, Callable, Iterable, TypeVar

from jeuvie.formats.shape import read_share
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import MAX_CHAPTERS
from jeuvie.model.life.boards.options import read_dimensions, read_edges
from jeuvie.services.option import Option, number
from jeuvie.services.sources import read_rule
from jeuvie.text import percentage

_Handler = TypeVar("_Handler")


def takes(
    *options: Option[Any] | Callable[[str], Iterable[Option[Any]]],
) -> Callable[[_Handler], _Handler]:
    """A decorator that declares a command's options.

    A function among the options gives more of them, from the command's name.
    """

    def declare(handler: _Handler) -> _Handler:
        vars(handler)["options"] = options
        return handler

    return declare


def options_of(handler: object, command: str) -> list[Option[Any]]:
    found: list[Option[Any]] = []
    for declared in getattr(handler, "options", ()):
        if isinstance(declared, Option):
            found.append(declared)
        else:
            found.extend(declared(command))
    return list(dict.fromkeys(found))


def flag(name: str, meaning: Message) -> Option[bool]:
    return Option(name, meaning, False)


def value(
    name: str,
    shown: Message | str,
    meaning: Message,
    read: Any = None,
    default: Any = None,
    **more: Any,
) -> Option[Any]:
    return Option(name, meaning, default, read, shown, **more)


def output(name: str, meaning: Message, times: str = "") -> Option[Any]:
    return value(name, FILE, meaning, times=times, file="written")


def source(times: str = "") -> list[Option[Any]]:
    meaning = Message("a file (- for standard input), a saved name, a classic, a lesson, or random")
    return [
        value("source", "SOURCE", meaning, times=times, file="read"),
        value("-n", "N", Message("how many generations (default: a run's length)"), number(0)),
        value("--chapter", "K", Message("which chapter of a lesson"), number(1, MAX_CHAPTERS)),
        RULE,
        value("--edges", "dead|torus|infinite", Message("the edges"), read_edges),
        SIZE,
        DENSITY,
        _SHARE,
        SEED,
        ALIVE,
    ]


FILE = Message("FILE")
RULE = value(
    "--rule", "B3/S23", Message("a rule, the name of a preset, or a file that has one"), read_rule
)
SIZE = value("--size", "WxH", Message("the board's width and height"), read_dimensions)
DENSITY = value("--density", "PERCENT", Message("how full a random board is"), percentage)
_SHARE = value(
    "--share",
    Message("STATE=PERCENT"),
    Message("how much of a random board's ground starts in that state"),
    read_share,
    times="append",
)
SEED = value("--seed", "SEED", Message("any word: the same one gives the same random board"))
ALIVE = value("--alive", Message("SYMBOL"), Message("which symbol of a grid is the live one"))
NAME = value("name", Message("NAME"), Message("its name in the library"), file="read")
FOLDER = value("folder", Message("FOLDER"), Message("the folder to write"))
JSON = flag("--json", Message("one JSON object a line, never translated"))
CSV = output("--csv", Message("write the class's table for a spreadsheet"))
FEEDBACK = output("--feedback", Message("write a zip of one page for each pupil"))
ADAPTER = value("--adapter", FILE, Message("a few lines that advance a program by a step"))

"""argparse in the user's language, and the options that several commands share."""

from __future__ import annotations

import argparse
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NoReturn, Optional

from jeuvie.cli import values
from jeuvie.errors import JeuvieError
from jeuvie.i18n import LANGUAGES, Message, set_language, system_language, tr
from jeuvie.model.lesson.chapter import MAX_CHAPTERS, Overlay
from jeuvie.model.life.boards.options import read_dimensions, read_edges
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.drawing.theme import THEMES
from jeuvie.store.location import database_path
from jeuvie.store.settings import read_settings
from jeuvie.text import percentage

_ARGPARSE_TEXTS = (
    Message("usage: "),
    Message("positional arguments"),
    Message("optional arguments"),
    Message("options"),
    Message("show this help message and exit"),
    Message("the following arguments are required: %s"),
    Message("unrecognized arguments: %s"),
    Message("expected one argument"),
    Message("ignored explicit argument %r"),
)


_LITERAL = "\0"  # Marks what follows `--`, which parse_intermixed_args would take for options.


Handler = Callable[[argparse.Namespace], Optional[int]]


class WrongCall(JeuvieError):
    pass


class Parser(argparse.ArgumentParser):
    declare: Callable[[Parser], Handler] | None = None  # Of a command, until it is the one chosen.

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        declare, self.declare = self.declare, None
        if declare is None:
            return super().parse_known_args(args, namespace)
        self.set_defaults(handler=declare(self))
        self.common()
        # Left to itself, parse_intermixed_args cuts this as if it began with "usage: ".
        self.usage = self.format_usage()[len(tr("usage: ")) :].replace("%", "%%")
        end = args.index("--") if "--" in args else len(args)
        marked = [*args[:end], *(_LITERAL + text for text in args[end + 1 :])]
        options, extras = self.parse_known_intermixed_args(marked, namespace)
        return options, [text.lstrip(_LITERAL) for text in extras]

    def error(self, message: str) -> NoReturn:
        raise WrongCall("{problem} (see “{command} --help”)", problem=message, command=self.prog)

    def flag(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def value(
        self, name: str, shown: str, read: Callable[[str], object], help: str, **more: Any
    ) -> None:
        def checked(text: str) -> object:
            try:
                return read(text.lstrip(_LITERAL))
            except JeuvieError as error:
                label = name if name.startswith("-") else shown
                raise WrongCall("{label}: {text}", label=label, text=error.message) from None

        self.add_argument(*name.split(), metavar=shown, type=checked, help=help, **more)

    def common(self) -> None:
        self.value(
            "--lang",
            "fr|en",
            values.one_of(LANGUAGES),
            tr("the language"),
            default=argparse.SUPPRESS,
        )
        self.value(
            "--db",
            tr("FILE"),
            str,
            tr("the library's file (or set JEUVIE_DB)"),
            default=argparse.SUPPRESS,
        )

    def source(self, count: str | None = None) -> None:
        meaning = tr("a file (- for standard input), a saved name, a classic, a lesson, or random")
        self.value("source", "SOURCE", str, meaning, nargs=count)
        self.value(
            "-n", "N", values.number(0), tr("how many generations (default: a run's length)")
        )
        self.value(
            "--chapter", "K", values.number(1, MAX_CHAPTERS), tr("which chapter of a lesson")
        )
        self.value("--rule", "B3/S23", Rule.parse, tr("a rule, or the name of a preset"))
        self.value("--edges", "dead|torus|infinite", read_edges, tr("the edges"))
        self.value("--size", "WxH", read_dimensions, tr("the board's width and height"))
        self.value("--density", "PERCENT", percentage, tr("how full a random board is"))
        self.value("--seed", "SEED", str, tr("any word: the same one gives the same random board"))
        self.alive()

    def alive(self) -> None:
        self.value("--alive", tr("SYMBOL"), str, tr("which symbol of a grid is the live one"))

    def output(self, required: bool) -> None:
        self.add_argument(
            "-o", "--output", metavar=tr("FILE"), required=required, help=tr("the file to write")
        )
        self.value("--title", tr("TEXT"), str, tr("the title"), default="")

    def frames(self) -> None:
        self.value("--first", "N", values.number(0), tr("the first frame"), default=0)
        self.value("--every", "K", values.number(1), tr("keep one frame in K"))

    def appearance(self) -> None:
        from jeuvie.render.layouts.layout import CAPTIONS, MAX_CELL, MAX_WIDTH, MIN_WIDTH

        self.value("--area", "board|fit|view|X,Y,WxH", values.area, tr("the part shown"))
        self.value("--cell", "PX", values.number(1, MAX_CELL), tr("pixels a cell"))
        width = values.number(MIN_WIDTH, MAX_WIDTH)
        self.value("--width", "PX", width, tr("the total width, in pixels"))
        self.value("--theme", "|".join(THEMES), values.one_of(THEMES), tr("the colours"))
        self.flag("--no-grid", tr("no grid lines"))
        overlays = [overlay.value for overlay in Overlay]
        for option, words in (("--overlays", overlays), ("--captions", list(CAPTIONS))):
            meaning = tr("any of {words}, or none", words=", ".join(words))
            self.value(option, "A,B", values.some_of(words), meaning)

    def json(self) -> None:
        self.flag("--json", tr("one JSON object a line, never translated"))


def choose_language(arguments: list[str]) -> list[str]:
    """It is needed before any help can be written. Returns the other arguments."""
    early = Parser(add_help=False, allow_abbrev=False)
    for option in ("--lang", "--db"):
        early.add_argument(option, nargs="?")
    known, others = early.parse_known_args(arguments)
    chosen = (known.lang or "").lower()
    if chosen not in LANGUAGES:
        chosen = read_settings(database_path(known.db)).get("language", "")
    set_language(chosen or system_language())
    return list(others)


@contextmanager
def translated() -> Iterator[None]:
    """argparse passes its own sentences through `_`, which would need compiled catalogues."""
    texts = {message.template: str(message) for message in _ARGPARSE_TEXTS}
    original = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: texts.get(text, text)
    try:
        yield
    finally:
        vars(argparse)["_"] = original

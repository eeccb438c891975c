"""The commands and their options, with help in the user's language."""

from __future__ import annotations

import argparse
import re
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NoReturn

from jeuvie import __version__
from jeuvie.cli import values
from jeuvie.errors import JeuvieError
from jeuvie.formats.pattern import WRITERS
from jeuvie.i18n import LANGUAGES, Message, set_language, system_language, tr
from jeuvie.model.lesson.chapter import MAX_CHAPTERS, Overlay
from jeuvie.model.life.rule import Rule
from jeuvie.render.theme import THEMES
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


class WrongCall(JeuvieError):
    pass


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall("{problem} (see “{command} --help”)", problem=message, command=self.prog)

    def flag(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def value(
        self, name: str, shown: str, read: Callable[[str], object], help: str, **more: Any
    ) -> None:
        def checked(text: str) -> object:
            try:
                return read(text)
            except JeuvieError as error:
                label = name if name.startswith("-") else shown
                raise WrongCall("{label}: {text}", label=label, text=error.message) from None

        self.add_argument(*name.split(), metavar=shown, type=checked, help=help, **more)

    def common(self) -> None:
        self.value("--lang", "fr|en", values.one_of(LANGUAGES), tr("the language"))
        self.value("--db", tr("FILE"), str, tr("the library's file (or set JEUVIE_DB)"))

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
        self.value("--edges", "dead|torus|infinite", values.edges, tr("the edges"))
        self.value("--size", "WxH", values.size, tr("the board's width and height"))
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
        from jeuvie.render.layout import CAPTIONS, MAX_CELL, MAX_WIDTH, MIN_WIDTH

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


def _window(parser: Parser) -> None:
    parser.source("?")
    version = f"jeuvie {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    lines = [f"  {name:12} {summary}" for name, (_, summary, _) in COMMANDS.items() if name]
    parser.epilog = "\n".join([tr("commands (each has its own --help):"), *lines])


def _info(parser: Parser) -> None:
    parser.source("+")
    parser.flag("--identify", tr("say whether it dies, stays still, oscillates or travels"))
    parser.json()


def _run(parser: Parser) -> None:
    parser.source()
    parser.output(required=False)
    formats = values.one_of(WRITERS)
    parser.value("--format", "|".join(WRITERS), formats, tr("the format, whatever the extension"))
    parser.appearance()


def _play(parser: Parser) -> None:
    parser.source()
    parser.value("--delay", "MS", values.number(0, 60_000), tr("milliseconds a frame"), default=150)


def _gif(parser: Parser) -> None:
    from jeuvie.render.animation import MAX_DELAY

    parser.source()
    parser.output(required=True)
    parser.frames()
    parser.flag("--slide", tr("1280 × 720, laid out for a projector, at each chapter's speed"))
    parser.flag("--period", tr("exactly one period, for a seamless loop"))
    parser.appearance()
    parser.flag("--bare", tr("the cells alone, in two colours"))
    time = values.number(0, MAX_DELAY)
    parser.value("--delay", "MS", time, tr("milliseconds a frame"))
    parser.value("--pause", "MS", time, tr("extra time on the last frame"), default=0)
    parser.flag("--once", tr("do not loop"))


def _sheet(parser: Parser) -> None:
    from jeuvie.render.sheet import MAX_VARIANTS

    parser.source()
    parser.output(required=True)
    parser.frames()
    parser.flag("--worksheet", tr("blank grids to fill in, then the answers"))
    variants = values.number(1, MAX_VARIANTS)
    parser.value("--variants", "K", variants, tr("K different worksheets"), default=1)
    parser.value("--instructions", tr("TEXT"), str, tr("what the worksheet asks"), default="")
    area = values.one_of(["board", "fit"])
    parser.value("--area", "board|fit", area, tr("the part shown"), default="board")


def _name(parser: Parser) -> None:
    parser.value("name", tr("NAME"), str, tr("its name in the library"))


def _save(parser: Parser) -> None:
    parser.source()
    _name(parser)
    parser.flag("--replace", tr("if the name is taken, move the old item to the bin"))


def _list(parser: Parser) -> None:
    parser.json()
    parser.flag("--bin", tr("list the bin"))
    parser.flag("--built-in", tr("list the classic patterns and the built-in lessons"))


def _rename(parser: Parser) -> None:
    _name(parser)
    parser.value("new_name", tr("NEW_NAME"), str, tr("its new name"))


def _export(parser: Parser) -> None:
    _name(parser)
    parser.value("file", tr("FILE"), str, tr("the file to write"))
    parser.alive()


def _recover(parser: Parser) -> None:
    parser.flag("--dismiss", tr("leave the library as it is, and say no more of it"))


def _import(parser: Parser) -> None:
    parser.value("files", tr("FILE"), str, tr("lesson or pattern files"), nargs="+")
    parser.alive()


def _virus(parser: Parser) -> None:
    from jeuvie.formats.gen_init import read_steps

    parser.value("input", "IN", str, tr("GEN_INIT.TXT; without it, you are asked"), nargs="?")
    parser.value("output", "OUT", str, tr("the file to write"), nargs="?")
    parser.value("-m", "M", read_steps, tr("how many generations"))
    parser.flag("--in-place", tr("update row by row, as the exercise's C program does"))


def _propagation(parser: Parser) -> None:
    parser.value("--size", "WxH", values.size, tr("the board's width and height"), default=(24, 12))
    parser.value("--density", "PERCENT", percentage, tr("how full a random board is"), default=38)
    parser.value("--seed", "SEED", str, tr("any word: the same one gives the same random board"))
    for option in ("--row", "--column"):
        parser.value(option, "N", values.number(0), tr("the start cell, from 0"))


def _folder(parser: Parser) -> None:
    parser.value("folder", tr("FOLDER"), str, tr("the folder to write"))


def _exercise(parser: Parser) -> None:
    names = ["life", "propagation", "virus"]
    parser.value("exercise", "|".join(names), values.one_of(names), tr("which exercise"))
    _folder(parser)
    parser.flag("--solution", tr("the working code, in place of empty functions"))


def _check(parser: Parser) -> None:
    from jeuvie.checker.report import NOT_A_SANDBOX

    parser.epilog = str(NOT_A_SANDBOX)
    parser.value("folders", tr("FOLDER"), str, tr("one folder for each pupil"), nargs="+")
    parser.json()
    parser.value("--csv", tr("FILE"), str, tr("write the class's table for a spreadsheet"))


# Name -> (module.function in this package, summary, what declares its arguments).
COMMANDS: dict[str, tuple[str, Message, Callable[[Parser], None]]] = {
    "": ("window.run", Message("The Game of Life for the classroom. Opens the window."), _window),
    "info": ("boards.info", Message("facts about a board after N generations"), _info),
    "run": ("exports.run", Message("print or write the board after N generations"), _run),
    "play": ("boards.play", Message("animate in the terminal"), _play),
    "gif": ("exports.gif", Message("make an animated GIF"), _gif),
    "sheet": ("exports.sheet", Message("make a sheet to print (.pdf or .png)"), _sheet),
    "save": ("library.save", Message("save a board, or with -n a run"), _save),
    "list": ("library.list_items", Message("list what is saved"), _list),
    "rename": ("library.rename", Message("rename a saved item"), _rename),
    "delete": ("library.delete", Message("move a saved item to the bin"), _name),
    "restore": ("library.restore", Message("bring an item back from the bin"), _name),
    "empty-bin": (
        "library.empty_bin",
        Message("remove for good what is in the bin"),
        lambda _: None,
    ),
    "recover": (
        "library.recover",
        Message("bring back from a backup what the library has lost"),
        _recover,
    ),
    "export": ("library.export", Message("write a saved item as a .jeuvie file"), _export),
    "import": ("library.import_files", Message("add files to the library"), _import),
    "virus": ("exercises.virus", Message("the virus exercise"), _virus),
    "propagation": ("exercises.propagation", Message("the propagation exercise"), _propagation),
    "exercise": ("exercises.hand_out", Message("write a starter folder for pupils"), _exercise),
    "check": ("check.check", Message("check pupils' code"), _check),
    "portable": ("portable.write_copy", Message("make a copy for a USB key"), _folder),
}


def _early_value(arguments: list[str], option: str) -> str | None:
    """The language is needed before the parser can be built."""
    found = None
    for argument, following in zip(arguments, [*arguments[1:], None]):
        if argument == option or argument.startswith(option + "="):
            found = argument.partition("=")[2] or following
    return found


def choose_language(arguments: list[str]) -> None:
    chosen = (_early_value(arguments, "--lang") or "").lower()
    if chosen not in LANGUAGES:
        chosen = read_settings(database_path(_early_value(arguments, "--db"))).get("language", "")
    set_language(chosen or system_language())


@contextmanager
def _argparse_translated() -> Iterator[None]:
    """argparse passes its own sentences through `_`, which would need compiled catalogues."""
    texts = {message.template: str(message) for message in _ARGPARSE_TEXTS}
    original = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: texts.get(text, text)
    try:
        yield
    finally:
        vars(argparse)["_"] = original


def parse(arguments: list[str]) -> argparse.Namespace:
    start = 0  # --lang and --db may come before the command.
    while re.match(r"--(lang|db)(=|$)", "".join(arguments[start : start + 1])):
        start += 1 if "=" in arguments[start] else 2
    name = "".join(arguments[start : start + 1])
    name = name if name in COMMANDS else ""
    if not name and arguments[start + 1 :] and re.match(r"\w+ \w", " ".join(arguments[start:])):
        raise WrongCall("“{name}” is not a command (see “jeuvie --help”).", name=arguments[start])
    handler, summary, declare = COMMANDS[name]
    with _argparse_translated():
        parser = Parser(f"jeuvie {name}".strip(), description=str(summary), allow_abbrev=False)
        declare(parser)
        parser.common()
        parser.set_defaults(handler=handler)
        # Left to itself, parse_intermixed_args cuts this as if it began with "usage: ".
        parser.usage = parser.format_usage()[len(tr("usage: ")) :].replace("%", "%%")
        return parser.parse_intermixed_args(arguments[:start] + arguments[start + bool(name) :])

"""The commands. Each declares its arguments and imports its code only when it is the one called."""

from __future__ import annotations

import argparse
from typing import Callable

from jeuvie import __version__
from jeuvie.cli import check_arguments, values
from jeuvie.cli.arguments import Handler, Parser, WrongCall, choose_language, translated
from jeuvie.i18n import Message, tr
from jeuvie.model.life.boards.options import read_dimensions
from jeuvie.render.drawing.theme import THEMES
from jeuvie.text import percentage

WINDOW = ""  # The command when none is given.


def _window(parser: Parser) -> Handler:
    from jeuvie.cli.window import run

    parser.source("?")
    version = f"jeuvie {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    lines = [f"  {name:12} {summary}" for name, (summary, _) in COMMANDS.items() if name]
    parser.epilog = "\n".join([tr("commands (each has its own --help):"), *lines])
    return run


def _info(parser: Parser) -> Handler:
    from jeuvie.cli.boards import info

    parser.source("+")
    parser.flag("--identify", tr("say whether it dies, stays still, oscillates or travels"))
    parser.flag("--census", tr("say how long it lives, and what it leaves"))
    parser.json()
    return info


def _run(parser: Parser) -> Handler:
    from jeuvie.cli.exports import run
    from jeuvie.formats.pattern_files import WRITERS

    parser.source()
    parser.output(required=False)
    formats = values.one_of(WRITERS)
    parser.value("--format", "|".join(WRITERS), formats, tr("the format, whatever the extension"))
    parser.appearance()
    return run


def _play(parser: Parser) -> Handler:
    from jeuvie.cli.boards import play

    parser.source()
    parser.value("--delay", "MS", values.number(0, 60_000), tr("milliseconds a frame"), default=150)
    return play


def _gif(parser: Parser) -> Handler:
    from jeuvie.cli.exports import gif
    from jeuvie.render.layouts.animation import MAX_DELAY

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
    return gif


def _page(parser: Parser) -> Handler:
    from jeuvie.cli.exports import page

    parser.source()
    parser.output(required=True)
    parser.value(
        "--theme", "|".join(THEMES), values.one_of(THEMES), tr("the colours"), default="light"
    )
    return page


def _experiment(parser: Parser) -> Handler:
    from jeuvie.cli.experiment import experiment
    from jeuvie.services.laboratory.experiment import (
        MAX_SHAPE_CELLS,
        MAX_TRIALS,
        USUAL_TRIALS,
        read_values,
    )

    def varied(text: str) -> object:
        name, _, given = text.lower().partition("=")
        return name, read_values(name, given)

    parser.source("?")
    parser.value("--vary", tr("NAME=VALUES"), varied, tr("what changes, such as density=5..95:5"))
    trials = values.number(1, MAX_TRIALS)
    parser.value("--trials", "K", trials, tr("how many for each value"), default=USUAL_TRIALS)
    parser.value(
        "--shapes", "N", values.number(1, MAX_SHAPE_CELLS), tr("try every shape of N cells")
    )
    parser.value("-o --output", tr("FILE"), str, tr("a table (.csv) or a chart (.png, .svg, .pdf)"))
    parser.json()
    return experiment


def _sheet(parser: Parser) -> Handler:
    from jeuvie.cli.exports import sheet
    from jeuvie.render.layouts.sheet import MAX_VARIANTS

    parser.source()
    parser.output(required=True)
    parser.frames()
    parser.flag("--handout", tr("the whole lesson, with room to answer, then the answers"))
    parser.flag("--worksheet", tr("blank grids to fill in, then the answers"))
    variants = values.number(1, MAX_VARIANTS)
    parser.value("--variants", "K", variants, tr("K different worksheets"), default=1)
    parser.value("--instructions", tr("TEXT"), str, tr("what the worksheet asks"), default="")
    area = values.one_of(["board", "fit"])
    parser.value("--area", "board|fit", area, tr("the part shown"), default="board")
    return sheet


def _name(parser: Parser) -> None:
    parser.value("name", tr("NAME"), str, tr("its name in the library"))


def _save(parser: Parser) -> Handler:
    from jeuvie.cli.library import save

    parser.source()
    _name(parser)
    parser.flag("--replace", tr("if the name is taken, move the old item to the bin"))
    return save


def _list(parser: Parser) -> Handler:
    from jeuvie.cli.library import list_items

    parser.json()
    parser.flag("--bin", tr("list the bin"))
    parser.flag("--built-in", tr("list the classic patterns and the built-in lessons"))
    return list_items


def _rename(parser: Parser) -> Handler:
    from jeuvie.cli.library import rename

    _name(parser)
    parser.value("new_name", tr("NEW_NAME"), str, tr("its new name"))
    return rename


def _export(parser: Parser) -> Handler:
    from jeuvie.cli.library import export

    _name(parser)
    parser.value("file", tr("FILE"), str, tr("the file to write"))
    parser.alive()
    return export


def _recover(parser: Parser) -> Handler:
    from jeuvie.cli.library import recover

    parser.flag("--dismiss", tr("leave the library as it is, and say no more of it"))
    return recover


def _import(parser: Parser) -> Handler:
    from jeuvie.cli.library import import_files

    parser.value("files", tr("FILE"), str, tr("lesson or pattern files"), nargs="+")
    parser.alive()
    return import_files


def _virus(parser: Parser) -> Handler:
    from jeuvie.cli.exercises import virus
    from jeuvie.formats.grids.gen_init import read_steps

    parser.value("input", "IN", str, tr("GEN_INIT.TXT; without it, you are asked"), nargs="?")
    parser.value("output", "OUT", str, tr("the file to write"), nargs="?")
    parser.value("-m", "M", read_steps, tr("how many generations"))
    parser.flag("--in-place", tr("update row by row, as the exercise's C program does"))
    return virus


def _propagation(parser: Parser) -> Handler:
    from jeuvie.cli.exercises import propagation

    parser.value(
        "--size", "WxH", read_dimensions, tr("the board's width and height"), default=(24, 12)
    )
    parser.value("--density", "PERCENT", percentage, tr("how full a random board is"), default=38)
    parser.value("--seed", "SEED", str, tr("any word: the same one gives the same random board"))
    for option in ("--row", "--column"):
        parser.value(option, "N", values.number(0), tr("the start cell, from 0"))
    return propagation


def _folder(parser: Parser) -> None:
    parser.value("folder", tr("FOLDER"), str, tr("the folder to write"))


def _exercise(parser: Parser) -> Handler:
    from jeuvie.cli.exercises import hand_out

    names = ["life", "propagation", "virus"]
    parser.value("exercise", "|".join(names), values.one_of(names), tr("which exercise"))
    _folder(parser)
    parser.flag("--solution", tr("the working code, in place of empty functions"))
    return hand_out


def _results(parser: Parser) -> Handler:
    from jeuvie.cli.results import results

    parser.value(
        "lesson", tr("LESSON"), str, tr("a lesson file, a saved name or a built-in lesson")
    )
    # One is needed, but only the handler can tell which of the two arguments was left out.
    parser.value(
        "paths", tr("PATH"), str, tr("the pupils' files, or a folder or a zip of them"), nargs="*"
    )
    parser.json()
    parser.value("--csv", tr("FILE"), str, tr("write the class's table for a spreadsheet"))
    return results


def _delete(parser: Parser) -> Handler:
    from jeuvie.cli.library import delete

    _name(parser)
    return delete


def _restore(parser: Parser) -> Handler:
    from jeuvie.cli.library import restore

    _name(parser)
    return restore


def _empty_bin(parser: Parser) -> Handler:
    from jeuvie.cli.library import empty_bin

    return empty_bin


def _portable(parser: Parser) -> Handler:
    from jeuvie.cli.portable import write_copy

    _folder(parser)
    return write_copy


COMMANDS: dict[str, tuple[Message, Callable[[Parser], Handler]]] = {
    WINDOW: (Message("The Game of Life for the classroom. Opens the window."), _window),
    "info": (Message("facts about a board after N generations"), _info),
    "run": (Message("print or write the board after N generations"), _run),
    "play": (Message("animate in the terminal"), _play),
    "gif": (Message("make an animated GIF"), _gif),
    "page": (Message("make one web page that plays it"), _page),
    "sheet": (Message("make a sheet to print (.pdf or .png)"), _sheet),
    "experiment": (Message("run many boards, and see what became of them"), _experiment),
    "save": (Message("save a board, or with -n a run"), _save),
    "list": (Message("list what is saved"), _list),
    "rename": (Message("rename a saved item"), _rename),
    "delete": (Message("move a saved item to the bin"), _delete),
    "restore": (Message("bring an item back from the bin"), _restore),
    "empty-bin": (Message("remove for good what is in the bin"), _empty_bin),
    "recover": (Message("bring back from a backup what the library has lost"), _recover),
    "export": (Message("write a saved item as a .jeuvie file"), _export),
    "import": (Message("add files to the library"), _import),
    "virus": (Message("the virus exercise"), _virus),
    "propagation": (Message("the propagation exercise"), _propagation),
    "exercise": (Message("write a starter folder for pupils"), _exercise),
    "check": (Message("check pupils' code"), check_arguments.check),
    "watch": (Message("run a pupil's program beside the real game"), check_arguments.watch),
    "results": (Message("read what a class answered"), _results),
    "portable": (Message("make a copy for a USB key"), _portable),
}


def parse(arguments: list[str]) -> argparse.Namespace:
    first = "".join(choose_language(arguments)[:1])
    # What follows `--` is never a command, and some versions of argparse drop that mark.
    is_command = (
        first in COMMANDS and first and first in arguments[: (*arguments, "--").index("--")]
    )
    with translated():
        parser = Parser("jeuvie", add_help=False, allow_abbrev=False)
        parser.common()
        parser.set_defaults(db=None)
        commands = parser.add_subparsers(dest="command")
        for name, (summary, declare) in COMMANDS.items():
            title = f"jeuvie {name}".strip()
            commands.add_parser(
                name, prog=title, description=str(summary), allow_abbrev=False
            ).declare = declare
        options, extras = parser.parse_known_args(arguments if is_command else [WINDOW, *arguments])
        if extras and not is_command and options.source and not extras[0].startswith("-"):
            raise WrongCall("“{name}” is not a command (see “jeuvie --help”).", name=options.source)
        if extras:
            commands.choices[options.command].error(
                tr("unrecognized arguments: %s") % " ".join(extras)
            )
    found: argparse.Namespace = options
    return found

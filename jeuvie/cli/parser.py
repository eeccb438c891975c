"""From the arguments to a command and its options, by argparse, in the user's language."""

from __future__ import annotations

import argparse
from functools import partial
from typing import Any, NoReturn, Sequence

from jeuvie import __version__
from jeuvie.cli.commands import COMMANDS, WINDOW
from jeuvie.cli.opening import use_language
from jeuvie.cli.options import options_of
from jeuvie.errors import JeuvieError, WrongCall
from jeuvie.feature import imported
from jeuvie.i18n import LANGUAGES, Message, tr
from jeuvie.services.option import Option

_COMMON = (
    Option("--lang", Message("the language"), None, choices=LANGUAGES),
    Option("--db", Message("the library's file (or set JEUVIE_DB)"), None, shown=Message("FILE")),
)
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
    Message("not allowed with argument %s"),
)
_LITERAL = "\0"  # Marks what follows `--`, which parse_intermixed_args would take for options.


class _Parser(argparse.ArgumentParser):
    """An argparse parser that takes our Options, and raises its errors instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise WrongCall("{problem} (see “{command} --help”)", problem=message, command=self.prog)

    def add(self, option: Option[Any]) -> None:
        flags = option.flags.split()
        meaning = str(option.help).replace("%", "%%")
        if option.as_flags and option.choices:
            group = self.add_mutually_exclusive_group()
            for word in (word for word in option.choices if word != option.default):
                meaning = str(option.choices[word])
                group.add_argument(
                    f"--{word}", action="store_const", const=word, help=meaning, dest=option.name
                )
            self.set_defaults(**{option.name: option.default})
        elif option.default is False:
            self.add_argument(*flags, action="store_true", help=meaning)
        else:
            separator = "," if option.several else "|"
            shown = str(option.shown) or separator.join(option.choices or ())
            label = option.flags if option.flags.startswith("-") else shown
            times: Any = {"append": {"action": "append"}, "required": {"required": True}, "": {}}
            self.add_argument(
                *flags,
                metavar=shown,
                type=partial(_value, option, label),
                default=option.default,
                help=meaning,
                **times.get(option.times, {"nargs": option.times}),
            )


def _value(option: Option[Any], label: str, text: str) -> object:
    try:
        return option.value_of(text.lstrip(_LITERAL))
    except JeuvieError as error:
        raise WrongCall("{label}: {text}", label=label, text=error.message) from None


def choose_language(arguments: Sequence[str]) -> list[str]:
    """Set the language, which any help needs first, and return the other arguments."""
    early = _Parser(add_help=False, allow_abbrev=False)
    for option in _COMMON:
        early.add_argument(option.flags, nargs="?")
    known, others = early.parse_known_args(arguments)
    use_language(known.db, (known.lang or "").lower())
    return others


def parse(arguments: list[str]) -> argparse.Namespace:
    end = arguments.index("--") if "--" in arguments else len(arguments)
    arguments = [*arguments[:end], *(_LITERAL + text for text in arguments[end + 1 :])]
    others = choose_language(arguments)
    command = others[0] if others and others[0] in COMMANDS else WINDOW
    if command:
        at = [n for n, text in enumerate(arguments) if text == command]
        del arguments[next(n for n in at if not n or arguments[n - 1] not in ("--lang", "--db"))]
    handler = imported(COMMANDS[command].handler)
    # argparse passes its own sentences through `_`, which would need compiled catalogues.
    texts = {text.template: str(text) for text in _ARGPARSE_TEXTS}
    usual = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: texts.get(text, text)
    try:
        declared = options_of(handler, command)
        parser = _parser_of(command, [*declared, *_COMMON])
        options, extras = parser.parse_known_intermixed_args(arguments)
    finally:
        vars(argparse)["_"] = usual
    if extras and not command and options.source and not extras[0].startswith("-"):
        raise WrongCall("“{name}” is not a command (see “jeuvie --help”).", name=options.source)
    if extras:
        parser.error(tr("unrecognized arguments: %s") % " ".join(extras).replace(_LITERAL, ""))
    typed = _Parser(add_help=False, allow_abbrev=False)
    typed.add_argument("--rule")  # As a rule it has lost the name of its file, if it came from one.
    rule_file = typed.parse_known_args(arguments)[0].rule
    vars(options).update(command=command, handler=handler, declared=declared, rule_file=rule_file)
    return options


def _parser_of(command: str, options: Sequence[Option[Any]]) -> _Parser:
    parser = _Parser(
        f"jeuvie {command}".strip(), description=str(COMMANDS[command].summary), allow_abbrev=False
    )
    for option in options:
        parser.add(option)
    if command == WINDOW:
        version = f"jeuvie {__version__}"
        parser.add_argument(
            "--version", action="version", version=version, help=tr("show the version")
        )
        lines = [f"  {name:12} {summary}" for name, (_, summary) in COMMANDS.items() if name]
        parser.epilog = "\n".join([tr("commands (each has its own --help):"), *lines])
        parser.formatter_class = argparse.RawDescriptionHelpFormatter
    # Left to itself, parse_intermixed_args cuts this as if it began with "usage: ".
    parser.usage = parser.format_usage()[len(tr("usage: ")) :].replace("%", "%%")
    return parser

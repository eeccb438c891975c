"""How a classroom feature tells the core what it adds.

It gives names such as "package.module:function", not the functions themselves. Each is imported
when it is first needed, so that a feature costs the window's start almost nothing.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any, Mapping, NamedTuple, Sequence

from jeuvie.i18n import Message


class TerminalCommand(NamedTuple):
    """A command of the terminal, as `jeuvie --help` lists it."""

    handler: str  # The name of a function that `takes` its options.
    summary: Message


class Feature(NamedTuple):
    """All that one feature adds to the terminal and to the window."""

    commands: Mapping[str, TerminalCommand] = {}
    dialogs: Sequence[str] = ()  # The names of functions that give commands for the window.
    exports: Sequence[str] = ()  # The name of each `Export`.


def imported(name: str) -> Any:
    """What a name such as "jeuvie.cli.boards:info" stands for."""
    module, attribute = name.split(":")
    return getattr(import_module(module), attribute)

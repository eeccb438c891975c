"""Propagation's class, seen as the functions that it was made from, whatever its own names."""

from __future__ import annotations

import inspect
import re
from contextlib import suppress
from typing import Any

from jeuvie.classroom.programs.checker.exercises.names import Names, closest
from jeuvie.classroom.programs.checker.exercises.question import NotWritten, Wrong
from jeuvie.classroom.programs.checker.process.functions import is_empty, required
from jeuvie.classroom.programs.checker.process.guard import FAILURES
from jeuvie.classroom.programs.checker.process.outline import CHANCE
from jeuvie.i18n import Message

_IS_THE_HEIGHT = re.compile(r"(?i)h|(nb?_?)?(haut|height|lig|row).*")
_IS_THE_TABLE = re.compile(r"(?i)t|g|tab.*|grille|grid|matri.*")


def _table_of(grid: object) -> Any:
    tables = (value for value in vars(grid).values() if isinstance(value, list) and value)
    return next((table for table in tables if isinstance(table[0], list)), None)


def _arguments(method: Any) -> list[str]:
    """Without `self`, nor the table that it took when it was a function."""
    return [name for name in required(method)[1:] if not _IS_THE_TABLE.fullmatch(name)]


class Methods:
    """A pupil's class Grille, whose methods are called like the exercise's functions."""

    def __init__(self, made: Any, names: Names) -> None:
        self.made = made
        self._names = names
        self._methods = {n: f for n, f in vars(made).items() if inspect.isfunction(f)}
        self._roles: dict[str, str | None] = {}

    def method(self, role: str) -> str | None:
        """By its name, or else by what it takes and does."""
        if role == "construire_grille":
            return "__init__"
        if role not in self._roles:
            named = closest(role, self._methods, self._names.official)
            free = [n for n in self._methods if n == "__str__" or not self._names.is_official(n)]
            fitting = [n for n in free if n not in self._roles.values() and self._fits(role, n)]
            fitting.sort(key=lambda name: name.startswith("_"))
            self._roles[role] = named or next(iter(fitting), None)
        return self._roles[role]

    def _fits(self, role: str, name: str) -> bool:
        method = self._methods[name]
        count = len(_arguments(method))
        used = set(method.__code__.co_names)
        if role == "peupler_grille":
            return count == 2 and bool(used & CHANCE)
        if role == "afficher_grille":
            return count == 0 and ("print" in used or name == "__str__")
        return role == "propager" and count in (1, 2) and self._spread(name) > 9

    def _spread(self, name: str) -> int:
        """How many cells this method gives from one of an empty table: more than its neighbours?"""
        with suppress(*FAILURES):
            cells = self._call(name, [[0] * 5 for _ in range(5)], (2, 2))
            return len({(row, column) for row, column in cells})
        return 0

    def _build(self, width: int, height: int) -> Any:
        def sides(names: list[str]) -> tuple[int, ...]:
            is_turned = names and _IS_THE_HEIGHT.fullmatch(names[0])
            return ((height, width) if is_turned else (width, height))[: len(names)]

        grid = self.made(*sides(required(self.made)))
        builder = closest("construire_grille", self._methods, self._names.official)
        others = [n for n, f in self._methods.items() if not _arguments(f) and n[0] != "_"]
        candidates = [builder] if builder else others
        for name in candidates:
            if _table_of(grid) is None:
                returned = getattr(grid, name)(*sides(_arguments(self._methods[name])))
                if isinstance(returned, list) and _table_of(grid) is None:
                    vars(grid)["tableau"] = returned
        if _table_of(grid) is None:
            raise Wrong(Message("A Grille must keep its table in an attribute."))
        return grid

    def _call(self, name: str, table: Any, *arguments: Any) -> Any:
        grid = self._build(len(table[0]), len(table))
        wanted = _arguments(self._methods[name])
        own = _table_of(grid)
        own[:] = table  # The same row lists, so that changes show in `table`.
        if len(wanted) == 2 and len(arguments) == 1:
            arguments = arguments[0]  # The row and the column, apart.
        takes_the_table = len(required(self._methods[name])) - 1 > len(wanted)
        if takes_the_table:
            arguments = (own, *arguments)
        returned = getattr(grid, name)(*arguments)
        table[:] = _table_of(grid)
        if isinstance(returned, str):
            print(returned)
        return returned

    def play(self, role: str, *arguments: Any) -> Any:
        """As the function of that name would."""
        if role == "construire_grille":
            return _table_of(self._build(*arguments))
        name = self.method(role)
        if name is None or is_empty(self._methods[name]):
            raise NotWritten
        if name not in (role, "__str__"):
            self._names.respell(name, role)
        return self._call(name, *arguments)

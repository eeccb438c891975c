"""Every entry point that a program may have, likeliest first."""

from __future__ import annotations

import inspect
import re
from contextlib import suppress
from enum import Enum
from functools import cached_property, partial
from itertools import chain, permutations
from pathlib import Path
from types import ModuleType
from typing import Any, Iterator, Sequence

from jeuvie.classroom.programs.checker.boards import CellStates, Size
from jeuvie.classroom.programs.checker.discovery import stepping
from jeuvie.classroom.programs.checker.discovery.calling import flat_entries, function_entries
from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.classroom.programs.checker.discovery.forms import (
    BoardForm,
    object_form,
    plain_forms,
    row_form,
    shape_of,
)
from jeuvie.classroom.programs.checker.discovery.stepping import Builder, Move
from jeuvie.classroom.programs.checker.discovery.stored_board import StoredBoard, boards_in
from jeuvie.classroom.programs.checker.process.functions import is_empty, required
from jeuvie.classroom.programs.checker.process.guard import FAILURES, TooSlow
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.user import WantsUser
from jeuvie.model.life.rules.rule import Rule

_FAKED = re.compile(
    r"(?i)_|e|evt?|even.*|frame|.*can(v.*|evas)?|ecran|screen|fen.*|win.*|root|surf.*"
)
_PRIVATE = re.compile(r"^_[A-Za-z]\w*?(?=__)")  # What Python adds to a name with two underscores.
_SIDES = range(4, 201)
_MOST_SIDES = 4
_ASKED = (11, 13)  # A size that no pupil has written in their program.
_RIMS = (2, 1)  # A border all round, or one spare row and column.
_MARK = {(2, 0): 1}


def _holds(keeper: object, stored: StoredBoard, size: Size) -> bool:
    """Whether the board that it was built from went there."""
    with suppress(Unreadable):
        return len(stored.names) == 1 and stored.held_by(keeper, size) == _MARK
    return False


class StepSearch:
    """Offers the calls that may make a generation: of functions, of objects and of modules."""

    def __init__(self, files: Files, rule: Rule) -> None:
        self._files = files
        self._outline = files.outline
        self._rule = rule
        written = [path for path in files.sources if files.written[path]]
        paths = sorted(written, key=files.preference, reverse=True)
        self._modules = [files.module(path) for path in paths]
        self._builders = {module: stepping.module_builder(module) for module in self._modules}
        self._classes = [
            value
            for module in self._modules
            for value in vars(module).values()
            if isinstance(value, type) and value.__module__ == module.__name__
        ]

    def entries(self) -> Iterator[EntryPoint]:
        plain = self._plain_steps()
        for module, name in plain:
            yield from self._function_entries(module, name)
        for module in self._modules:
            for name in self._rulers(list(self._functions(module))):
                if (module, name) not in plain:
                    yield from self._function_entries(module, name)
            for made in self._classes:
                if made.__module__ == module.__name__:
                    methods = self._functions(made)
                    builders = stepping.class_builders(made, self._forms([*methods, "__init__"]))
                    yield from self._stored_entries(module, made, list(builders))
            yield from self._stored_entries(module, module, [self._builders[module]])

    def _plain_steps(self) -> list[tuple[ModuleType, str]]:
        """The functions that decide of a birth, in any file. Those that do least else come first.

        Functions that draw are slow, and could use up the time before these are tried.
        """
        outline = self._outline
        found = [
            (module, name)
            for module in self._modules
            for name, function in self._functions(module).items()
            if function.__module__ == module.__name__
            and outline.share_of_the_rule([name])
            and not outline.draws_lots(name)
        ]
        return sorted(found, key=lambda step: len(outline.functions_under([step[1]])))

    def _function_entries(self, module: ModuleType, name: str) -> Iterator[EntryPoint]:
        for_squares = self._makes_only_squares
        self._builders[module].make(CellStates(_ASKED))
        function = getattr(module, name)
        file = Path(inspect.unwrap(function).__code__.co_filename)
        forms = self._forms([name])
        sizes = self._sizes(module, name)
        entries = function_entries(name, function, forms, sizes, self._rule.elementary_number)
        for entry in chain(entries, flat_entries(name, function, forms, sizes)):
            yield entry._replace(file=file, for_squares=for_squares)

    @cached_property
    def _makes_only_squares(self) -> bool:
        """Whether the program has boards of its own, kept or built from numbers, all square."""
        tables: list[object] = []
        for module in self._modules:
            tables += vars(module).values()
            for name, function in self._functions(module).items():
                sides = _ASKED[: len(required(function))]
                if sides and not self._outline.share_of_the_rule([name]):
                    with suppress(*FAILURES), self._files.guard.limited(0.1):
                        tables.append(function(*sides))
        shapes = [shape for shape in map(shape_of, tables) if shape and min(shape) in _SIDES]
        return bool(shapes) and all(width == height for width, height in shapes)

    def _functions(self, owner: object) -> dict[str, Any]:
        found = {}
        for name in dir(owner):
            value = getattr(owner, name, None)
            if inspect.isfunction(value) and not name.startswith("__"):
                code = inspect.unwrap(value).__code__
                if self._files.owns(code) and not is_empty(value):
                    found[name] = value
        return found

    def _rulers(self, names: list[str]) -> list[str]:
        rulers = list(filter(self._outline.holds_a_rule, names)) or names
        # Another rule need not name any count.
        return sorted(rulers if self._rule.is_life_like else names, key=self._outline.draws_lots)

    def _values(self, names: list[str]) -> list[object]:
        """What may stand for a state in those functions."""
        members = [member for made in self._classes if issubclass(made, Enum) for member in made]
        outline = self._outline
        return [*(outline.words if self._rule.has_states else outline.constants(names)), *members]

    def _forms(self, names: list[str]) -> list[BoardForm]:
        forms = list(plain_forms(self._values(names), self._rule.states))
        if self._rule.is_of_one_row:
            return [row_form(form) for form in forms if form.has_edges]
        if self._rule.has_states:
            return forms
        for made in self._classes:
            with suppress(*FAILURES), self._files.guard.limited(0.3):
                make = partial(made, *(0 for _ in required(made)))
                states = [name for name, value in vars(make()).items() if value in (0, 1)]
                forms += [object_form(make, name) for name in states]
        return forms

    def _sizes(self, module: ModuleType, name: str) -> list[Size | None]:
        """Any size, then those that the function may take for granted."""
        used = [vars(module).get(other) for other in sorted(self._outline.reach([name]))]
        numbers = [n for n in (*used, *self._outline.constants([name])) if type(n) is int]
        numbers += [a // b for a, b in permutations(numbers, 2) if a >= 200 and b > 1]
        sides = [n for n in dict.fromkeys(numbers) if n in _SIDES][:_MOST_SIDES]
        if self._rule.is_of_one_row:
            return [None, *((side, 1) for side in sides)]
        tables = [shape for value in vars(module).values() if (shape := shape_of(value))]
        sizes = [*tables, *permutations(sides, 2), *((n, n) for n in sides)] if sides else []
        sizes += [(width + rim, height + rim) for rim in _RIMS for width, height in sizes]
        return [None, *(size for size in dict.fromkeys(sizes) if min(size) in _SIDES)]

    def _stored_entries(
        self, module: ModuleType, owner: Any, builders: list[Builder]
    ) -> Iterator[EntryPoint]:
        skipped = 0 if owner is module else 1  # self
        moves = [
            name
            for name, function in self._functions(owner).items()
            if all(self._can_be_faked(name, given) for given in required(function)[skipped:])
        ]
        acting = list(filter(self._outline.acts, moves))
        helpers = [name for name in acting if not self._outline.draws_lots(name)]
        outsiders = {} if owner is module else self._outsiders(module, owner)
        rulers = self._rulers([*moves, *outsiders])
        found = self._places(builders, [*moves, *outsiders, "__init__"]) if rulers else []
        # What keeps a board that it was given for a width is not ready for all that.
        is_ready = any(not builder.holds_the_board for builder, _, _ in found)
        if rulers and not is_ready:
            for setup in acting:
                prepared = [b._replace(setup=setup) for b in builders if not b.holds_the_board]
                found += self._places(prepared, moves)
        title = owner.__name__
        prefix = "" if owner is module else f"{title}."
        for once, each in stepping.every_move(rulers, helpers):
            used = self._outline.reach([*each, "__getitem__"])
            shown = tuple(f"{n}({title})" if n in outsiders else f"{prefix}{n}()" for n in each)
            calls = [outsiders.get(name, partial(stepping.call, name)) for name in each]
            for builder, stored, size in found:
                if _PRIVATE.sub("", stored.names[0]) not in used:
                    continue
                run = partial(stepping.generations, builder, stored, once, calls)
                is_a_set = stored.states is None
                guesses = self._sizes(module, each[0]) if is_a_set and not size else [size]
                for guess in guesses:
                    entry = EntryPoint(shown, once + each, run, guess, builder.square, is_a_set)
                    yield entry._replace(
                        file=Path(module.__file__ or ""),
                        states=() if stored.fields else stored.states or (),
                        variables=stored.names,
                    )

    def _can_be_faked(self, function: str, argument: str) -> bool:
        """Whether this argument is an event or a view, which a step does not depend on."""
        return bool(_FAKED.fullmatch(argument)) or self._outline.only_orders(function, argument)

    def _outsiders(self, module: ModuleType, owner: type) -> dict[str, Move]:
        """Functions, and methods of other classes, that may step an object which they are given."""
        found = {name: f for name, f in self._functions(module).items() if len(required(f)) == 1}
        for other in self._classes:
            for name, method in self._functions(other).items():
                if other is not owner and len(required(method)) + len(required(other)) == 2:
                    found[name] = partial(stepping.by_another, other, name)
        rulers = filter(self._outline.holds_a_rule, found)
        return {name: found[name] for name in rulers if not hasattr(owner, name)}

    def _places(
        self, builders: Sequence[Builder], names: list[str]
    ) -> list[tuple[Builder, StoredBoard, Size | None]]:
        """Where each builder keeps a board, and its size unless that follows what was asked."""
        found: list[tuple[Builder, StoredBoard, Size | None]] = []
        constants = self._values(names)
        for builder in builders:
            # A board given for a title would be kept too: what is built from a size wins.
            is_sized = any(stored.states for by, stored, _ in found if not by.holds_the_board)
            if builder.holds_the_board and is_sized:
                break
            asked = (_ASKED[0], _ASKED[0]) if builder.square else _ASKED
            asked = (asked[0], 1) if self._rule.is_of_one_row else asked
            try:
                with self._files.guard.limited(1):
                    keeper = builder.keeper(CellStates(asked, _MARK.items()))
                    boards = list(boards_in(keeper, constants, self._rule))
            except (TooSlow, WantsUser):
                break
            except FAILURES:
                continue
            for stored in boards:
                if builder.holds_the_board and not _holds(keeper, stored, asked):
                    continue
                shape = stored.shape(keeper) or asked
                rim = min(shape) - min(asked)
                if stored.width and shape != asked and sorted(shape) == sorted(asked):
                    found.append((builder._replace(height_first=True), stored, None))
                elif rim in _RIMS and max(shape) == max(asked) + rim:
                    found.append((builder._replace(rim=rim), stored, None))
                elif shape == (asked[0], asked[0]):
                    found.append((builder._replace(square=True), stored, None))
                else:
                    follows = sorted(shape) == sorted(asked)
                    found.append((builder, stored, None if follows else shape))
        return found

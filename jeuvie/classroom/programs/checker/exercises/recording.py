"""The calls that the teacher's own solution receives become the questions."""

from __future__ import annotations

import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from functools import partial, wraps
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from jeuvie.classroom.programs.checker.boards import samples
from jeuvie.classroom.programs.checker.diagnosis.judging import Finding, StepJudge
from jeuvie.classroom.programs.checker.discovery.forms import shape_of
from jeuvie.classroom.programs.checker.exercises.names import closest, count_defined
from jeuvie.classroom.programs.checker.exercises.question import ExerciseQuestion, Wrong, expect
from jeuvie.classroom.programs.checker.process.guard import FAILURES
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

_CALLS_OF_THE_MAIN_PROGRAM = 5
_CALLS_IN_PLAY = 400


class Call(NamedTuple):
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    outcome: tuple[Any, Any]  # What it returned, and its arguments afterwards.


def _plain(value: Any) -> Any:
    """Equal for what a teacher would call the same answer."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, (list, tuple)):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return set(value) if isinstance(value, frozenset) else deepcopy(value)


def _replayed(function: Any, call: Call) -> tuple[Any, Any]:
    arguments, keywords = deepcopy((call.arguments, call.keywords))
    return _plain(function(*arguments, **keywords)), _plain(arguments)


class CallRecorder:
    def __init__(self, model: Files) -> None:
        """Runs the model's main program."""
        self._guard = model.guard
        model.wrap = self._wrap
        self._functions: dict[str, Any] = {}  # In the order of the model's file.
        self._calls: dict[str, list[Call]] = {}  # A helper comes before its caller.
        self._taken: Counter[str] = Counter()
        self._most = _CALLS_OF_THE_MAIN_PROGRAM
        for path in model.sources:
            model.module(path)
        self._most = 0  # While a way in is looked for, most calls make no sense.
        self.numbers = {name: str(number) for number, name in enumerate(self._functions, 1)}

    def _wrap(self, function: Any) -> Any:
        name = function.__name__
        self._functions[name] = function

        @wraps(function)
        def recorded(*arguments: Any, **keywords: Any) -> Any:
            if self._taken[name] >= self._most:
                return function(*arguments, **keywords)
            self._taken[name] += 1
            given = deepcopy((arguments, keywords))
            returned = function(*arguments, **keywords)
            call = Call(*given, (_plain(returned), _plain(arguments)))
            self._calls.setdefault(name, []).append(call)
            return returned

        return recorded

    def play(self, judge: StepJudge, found: Finding) -> None:
        entry = found.entry
        sizes = [(5, 5)] if entry.square else [(5, 4), (4, 6)]
        sizes = [found.size] if entry.size or found.size[1] == 1 else sizes
        self._most = _CALLS_IN_PLAY
        for size in sizes:
            for cells in samples(size, 6, judge.rule.states):
                judge.steps(entry, cells)
        self._most = 0

    def keep_repeatable(self) -> None:
        """What depends on chance or on a global variable, or only prints, cannot be compared."""
        for name, calls in list(self._calls.items()):
            random.seed(1)
            repeats = False
            with suppress(*FAILURES), self._guard.limited(2):
                repeats = all(_replayed(self._functions[name], c) == c.outcome for c in calls)
            if not repeats or all(c.outcome == (None, _plain(c.arguments)) for c in calls):
                del self._calls[name]

    def questions(self, files: Files) -> Iterator[ExerciseQuestion]:
        def likelihood(path: Path) -> tuple[object, ...]:
            defined = count_defined(self._calls, files.names_in(path), self._functions)
            return defined, files.preference(path)

        ranked = sorted(files.sources, key=likelihood, reverse=True)
        for name, calls in self._calls.items():
            holders = [p for p in ranked if closest(name, files.names_in(p), self._functions)]
            module = next(map(files.module, holders or ranked), None)
            yield ExerciseQuestion(name, module, name, partial(_ask, module, name, calls))


def _same_items(obtained: Any, expected: Any) -> bool:
    """Neighbours may be listed in any order; the rows of a board may not."""
    if not isinstance(obtained, (list, set)) or not isinstance(expected, (list, set)):
        return False
    shape = shape_of(expected)
    if shape and shape[0] != 2 or isinstance(expected, list) and len(expected) == 2 and not shape:
        return False
    return sorted(repr(_plain(v)) for v in obtained) == sorted(repr(_plain(v)) for v in expected)


def _ask(module: Any, name: str, calls: list[Call]) -> None:
    for call in sorted(calls, key=lambda call: len(repr(call.arguments))):
        obtained, after = _replayed(getattr(module, name), call)
        expected, expected_after = call.outcome
        shown = f"{name}({excerpt(', '.join(map(repr, call.arguments)), 160)})"
        if expected is None and after != expected_after:
            what = Message(
                "After {call}, the arguments should be {expected}, not {obtained}.",
                call=shown,
                expected=excerpt(expected_after, 160),
                obtained=excerpt(after, 160),
            )
            raise Wrong(what)
        if expected is not None and not _same_items(obtained, expected):
            expect(shown, obtained, expected)

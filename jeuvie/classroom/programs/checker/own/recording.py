"""Writes down, as lines of Python, the calls that a solution's functions receive."""

from __future__ import annotations

import inspect
import keyword
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count, groupby
from typing import Any, Collection, NamedTuple

from jeuvie.classroom.programs.checker.own import values
from jeuvie.classroom.programs.checker.own.calls import hooked, member_of
from jeuvie.classroom.programs.checker.own_questions import Case
from jeuvie.classroom.programs.checker.process.functions import parameters

_CALLS_A_STATEMENT = 200  # For each function.
_MOST_LINES = 200
_LONGEST_CASE = 20_000
_BUILTINS = {"__str__": "str", "__repr__": "repr", "__len__": "len"}


class Call(NamedTuple):
    """A case that has not been run yet."""

    case: Case
    arguments: dict[str, str] = {}  # Its variables, with the class of those that are objects.
    may_raise: bool = False
    is_an_example: bool = False  # The teacher wrote it in a docstring.


class _Step(NamedTuple):
    serial: int
    line: str
    is_a_change: bool = False


class _Known:
    """An object of the solution, and the lines that make it again as it is now."""

    def __init__(self, value: Any, variable: str, steps: list[_Step]) -> None:
        self.value = value  # Kept alive, so that no other object gets its id.
        self.variable = variable
        self.steps = steps
        self.state = ""  # As those steps leave it.


class CallRecorder:
    """Pupils may keep an object's state as they like, so an object is written as its history."""

    def __init__(self, questions: Collection[str]) -> None:
        self._questions = questions
        self.calls: dict[str, dict[str, Call]] = defaultdict(dict)
        self.changing: set[str] = set()  # The methods that were seen to change an object.
        self.asked: list[str] = []  # Since `begin`, by the statement itself.
        self._classes: dict[str, type] = {}
        self._objects: dict[int, _Known] = {}
        self._busy: list[int] = []  # The objects whose methods are running.
        self._serials = count()
        self._taken: Counter[str] = Counter()
        self._depth = 0
        self._is_on = False

    def begin(self) -> None:
        """Record the calls of one more statement."""
        self._taken.clear()
        self.asked = []
        self._is_on = True

    def pause(self) -> None:
        self._is_on = False

    def wrap(self, definition: Any) -> Any:
        """The same function or class, with its calls recorded."""
        name = getattr(definition, "__name__", "")
        if not isinstance(definition, type):
            return hooked(name, definition, self._call) if name in self._questions else definition
        if not name.startswith("_"):
            self._classes[name] = definition
            for method, member in list(vars(definition).items()):
                question = f"{name}.{method}"
                if question in self._questions or method == "__init__":
                    setattr(definition, method, hooked(question, member, self._call))
        return definition

    def add(self, question: str, call: Call) -> None:
        lines = "\n".join([*call.case.setup, call.case.call])
        if len(lines) <= _LONGEST_CASE and len(call.case.setup) <= _MOST_LINES:
            self.calls[question].setdefault(lines, call)

    def _call(self, name: str, function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
        if not self._depth:
            self.asked.append(name)
        self._taken[name] += 1
        written = None
        if self._is_on and self._taken[name] <= _CALLS_A_STATEMENT:
            with suppress(values.Unwritable):
                written = self._written(name, function, given, named)
        busy = len(self._busy)
        if "." in name and given:
            self._busy.append(id(given[0]))
        self._depth += 1
        try:
            if written is None:
                return function(*given, **named)
            call, used = written
            before = _states_of(used)
            history = _history_of(used)  # The methods that this one calls will add to it.
            for known, state in zip(used, before):
                known.state = state
            try:
                returned = function(*given, **named)
            except Exception:
                self.add(name, call._replace(may_raise=self._depth == 1))
                raise
            self.add(name, call)
            if name.endswith(".__init__"):
                self._note_birth(given[0], call, history)
            elif _states_of(used) != before:
                self._note_change(name, call, used, history)
            return returned
        finally:
            self._depth -= 1
            del self._busy[busy:]

    def _written(
        self, name: str, function: Any, given: tuple[Any, ...], named: dict[str, Any]
    ) -> tuple[Call, list[_Known]]:
        """Write a call as lines of Python that make it again. Also returns the objects it uses."""
        used: list[_Known] = []
        tables: dict[str, str] = {}

        def variable_of(value: Any) -> str:
            known = self._known(value)
            is_halfway = id(value) in self._busy and _state_of(value) != known.state
            if is_halfway:  # One of its methods has begun to change it: no lines lead there.
                raise values.Unwritable
            used.append(known)
            return known.variable

        def argument(parameter: str, value: Any) -> str:
            text = values.source_of(value, variable_of)
            if not hasattr(value, "copy") or type(value) is frozenset:
                return text
            variable = self._free_name(parameter, {*tables, *map(str.lower, self._classes)})
            tables[variable] = text  # In a variable, it can be looked at after the call.
            return variable

        owner, _, method = name.rpartition(".")
        member = member_of(self._classes[owner], method) if owner else None
        spare_names = ["argument"] * len(given)  # For those that `*args` takes.
        names = [*parameters(function), *spare_names]
        takes_self = owner and not isinstance(member, staticmethod)
        first = 1 if takes_self else 0
        texts = list(map(argument, names[first:], given[first:]))
        texts += [f"{key}={argument(key, value)}" for key, value in named.items()]
        brackets = f"({', '.join(texts)})"
        if not owner or isinstance(member, (staticmethod, classmethod)):
            line = name + brackets
        elif method == "__init__":
            if id(given[0]) in self._busy:  # Its subclass is making it.
                raise values.Unwritable
            line = type(given[0]).__name__ + brackets
        elif method in _BUILTINS:
            line = f"{_BUILTINS[method]}({variable_of(given[0])})"
        else:
            line = f"{variable_of(given[0])}.{method}"
            if not isinstance(member, property):
                line += brackets
        steps = _history_of(used)
        assignments = [f"{variable} = {text}" for variable, text in tables.items()]
        case = Case(
            line, [*_lines_of(steps), *assignments], age=sum(step.is_a_change for step in steps)
        )
        classes = {known.variable: type(known.value).__name__ for known in used}
        return Call(case, {**dict.fromkeys(tables, ""), **classes}), used

    def _free_name(self, wanted: str, taken: Collection[str]) -> str:
        names = (f"{wanted}{n}" if n > 1 else wanted for n in count(1))
        reserved = {*self._questions, *self._classes, *keyword.kwlist, *taken}
        return next(name for name in names if name not in reserved)

    def _known(self, value: Any) -> _Known:
        made = type(value)
        if id(value) not in self._objects:
            if made.__name__ not in self._classes or member_of(made, "__init__"):
                raise values.Unwritable
            self._note_birth(value, Call(Case(f"{made.__name__}()")), [])
        return self._objects[id(value)]

    def _note_birth(self, value: Any, call: Call, history: list[_Step]) -> None:
        taken = {known.variable for known in self._objects.values()}
        variable = self._free_name(type(value).__name__.lower(), taken)
        steps = self._steps_to(call, history, f"{variable} = {call.case.call}", is_a_change=False)
        self._objects[id(value)] = _Known(value, variable, steps)

    def _note_change(self, name: str, call: Call, used: list[_Known], history: list[_Step]) -> None:
        self.changing.add(name)
        steps = self._steps_to(call, history, call.case.call, is_a_change=True)
        for known in used:
            known.steps = steps
            known.state = _state_of(known.value)

    def _steps_to(
        self, call: Call, history: list[_Step], line: str, is_a_change: bool
    ) -> list[_Step]:
        """The history, then the lines that make the call's tables, then `line`."""
        tables = call.case.setup[len(_lines_of(history)) :]
        steps = history + [_Step(next(self._serials), table) for table in tables]
        return [*steps, _Step(next(self._serials), line, is_a_change)]


def _history_of(objects: list[_Known]) -> list[_Step]:
    return sorted({step for known in objects for step in known.steps})


def _lines_of(steps: list[_Step]) -> list[str]:
    """A line that comes several times in a row is written as a loop."""
    lines = []
    for line, same in groupby(step.line for step in steps):
        times = len(list(same))
        lines.append(line if times == 1 else f"for _ in range({times}): {line}")
    return lines


def _states_of(objects: list[_Known]) -> list[str]:
    return [_state_of(known.value) for known in objects]


def _state_of(first: Any) -> str:
    """A text that changes when this object does, or when an object that it holds does."""
    waiting = [first]
    seen = set(map(id, waiting))

    def name_of(value: Any) -> str:
        if not hasattr(value, "__dict__") or inspect.ismodule(value) or callable(value):
            return repr(value)
        if id(value) not in seen:
            seen.add(id(value))
            waiting.append(value)
        return str(id(value))

    texts = []
    for value in waiting:
        with suppress(values.Unwritable):
            texts.append(values.source_of(getattr(value, "__dict__", {}), name_of))
    return "".join(texts)

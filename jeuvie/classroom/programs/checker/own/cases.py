"""Turns recorded calls into cases, by making each one again on the solution."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import Any, Collection, Mapping, Sequence

from jeuvie.classroom.programs.checker.own import values
from jeuvie.classroom.programs.checker.own.recording import Call, CallRecorder
from jeuvie.classroom.programs.checker.own.trying import behaviour_of, prepared
from jeuvie.classroom.programs.checker.own_questions import ANYTHING, Behaviour, Case
from jeuvie.classroom.programs.checker.process.guard import FAILURES, Guard

_SECONDS_A_CASE = 0.5  # A pupil's code is given several times that.
_MOST_CASES = 80  # For each question.
_MOST_LETTERS = 100_000
_MOST_GETTERS = 12  # For each class.


class CaseMaker:
    """Keeps the calls that do the same thing each time, with what they do."""

    def __init__(
        self,
        guard: Guard,
        recorder: CallRecorder,
        versions: Sequence[Mapping[str, Any]],
        attributes: Collection[str],
    ) -> None:
        """`versions` are the solution's names, without its main program and after it.

        `attributes` are those that pupils are told of.
        """
        self._guard = guard
        self._recorder = recorder
        self._versions = versions
        self._attributes = attributes
        self._getters: dict[str, list[str]] = {}
        self._drew_lots = False

    def cases(self, question: str) -> tuple[list[Case], bool]:
        """Its cases, and whether some of its calls depend on chance or on a global variable."""
        steady: list[tuple[Call, Case]] = []
        varies = False
        for call in _some_of(list(self._recorder.calls[question].values())):
            self._drew_lots = False
            first = self._run(question, call, seed=0)
            second = self._run(question, call, seed=1)
            if first and first == second and not self._drew_lots:
                steady.append((call, first))
            elif first or second:
                varies = True
        if varies:  # Its other calls may have agreed by luck.
            steady = [(call, case) for call, case in steady if call.is_an_example]
        cases = [case for _, case in steady]
        results = {case.expected.returned for call, case in steady if not call.is_an_example}
        if results <= {"None"}:  # It is called for what it does, and not for a result.
            cases = list(map(_with_any_result, cases))
        return cases, varies

    def _run(self, question: str, call: Call, seed: int) -> Case | None:
        try:
            with self._guard.limited(_SECONDS_A_CASE):
                variables = prepared(call.case, self._versions[seed], seed)
                luck = random.getstate()
                case = self._observed(question, call, variables)
        except FAILURES:
            return None
        # An example may draw lots and still give one answer, such as the length of a table.
        if random.getstate() != luck and not call.is_an_example:
            self._drew_lots = True
        return case

    def _observed(self, question: str, call: Call, variables: dict[str, Any]) -> Case:
        try:
            expected = behaviour_of(call.case.call, variables)
        except Exception as error:
            if not call.may_raise:
                raise
            return replace(call.case, expected=Behaviour(raised=type(error).__name__))
        result = variables["_"]
        lines = []
        for variable, made in call.arguments.items():
            if made and question in self._recorder.changing:
                lines += self._looks_at(variable, variables[variable], with_getters=True)
            elif not made and variables[variable] is not result:
                lines.append(variable)
        if type(result).__name__ in self._versions[0] and not call.is_an_example:
            is_new = question.endswith(".__init__")  # Its getters have cases of their own.
            lines += self._looks_at("_", result, with_getters=not is_new)
        afterwards = {}
        for line in lines:
            try:
                seen = behaviour_of(line, {**variables, "_": result})
            except Exception:  # A getter's arguments may be those of a larger object.
                continue
            if seen.printed or values.shows_something(seen.returned):
                afterwards[line] = replace(seen, returned=ANYTHING) if seen.printed else seen
        return replace(call.case, expected=expected, afterwards=afterwards)

    def _looks_at(self, variable: str, value: Any, with_getters: bool) -> list[str]:
        """Lines that show an object's state, with nothing that pupils were not told of."""
        held = getattr(value, "__dict__", {})
        told = [name for name in held if name in self._attributes]
        lines = [f"{variable}.{name}" for name in told]
        shown = [name for name in told if values.shows_something(values.written(held[name]))]
        if with_getters and len(shown) < len(held):
            getters = self._getters_of(type(value).__name__)
            lines += [getter.replace("@", variable, 1) for getter in getters]
        return lines

    def _getters_of(self, made: str) -> list[str]:
        """The calls that were seen to change nothing, with @ in place of the object."""
        if made not in self._getters:
            found = set()
            for question, calls in self._recorder.calls.items():
                if question in self._recorder.changing or not question.startswith(f"{made}."):
                    continue
                for call in calls.values():
                    if list(call.arguments.values()) == [made]:
                        (variable,) = call.arguments
                        line = call.case.call.replace(f"({variable})", "(@)")
                        found.add(line if "(@)" in line else line.replace(variable, "@", 1))
            self._getters[made] = sorted(sorted(found), key=len)[:_MOST_GETTERS]
        return self._getters[made]


def _with_any_result(case: Case) -> Case:
    if case.expected.returned != "None":
        return case
    return replace(case, expected=replace(case.expected, returned=ANYTHING))


def _some_of(calls: list[Call]) -> list[Call]:
    """The teacher's examples, the smallest calls, and a fair share of the others."""
    calls.sort(key=lambda call: (not call.is_an_example, call.case.size))
    smallest = calls[: _MOST_CASES // 2]
    others = calls[_MOST_CASES // 2 :]
    random.Random(0).shuffle(others)
    kept = []
    letters = 0
    for call in (smallest + others)[:_MOST_CASES]:
        letters += call.case.size[1]
        if letters <= _MOST_LETTERS:
            kept.append(call)
    return kept


def shows_its_work(case: Case) -> bool:
    """Whether a function that does nothing would fail this case."""
    expected = case.expected
    if case.is_test or expected.printed or expected.raised:
        return True
    if expected.returned != ANYTHING and values.shows_something(expected.returned):
        return True
    return any(
        f"{line} = {seen.returned}" not in case.setup for line, seen in case.afterwards.items()
    )

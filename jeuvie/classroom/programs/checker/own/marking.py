"""Tries a pupil's code on the cases of a teacher's exercise, and blames each mistake once."""

from __future__ import annotations

import inspect
import re
import traceback
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Sequence

from jeuvie.classroom.programs.checker.causes import CAUSES
from jeuvie.classroom.programs.checker.diagnosis.exceptions import fault_of, place_of
from jeuvie.classroom.programs.checker.exercises.names import Names, closest, count_defined
from jeuvie.classroom.programs.checker.own.calls import function_in, hooked, member_of
from jeuvie.classroom.programs.checker.own.figures import figure
from jeuvie.classroom.programs.checker.own.trying import (
    CASE_FILE,
    behaviour_of,
    difference,
    namespace_of,
    prepared,
)
from jeuvie.classroom.programs.checker.own_questions import (
    Behaviour,
    Case,
    OwnExercise,
    OwnQuestion,
)
from jeuvie.classroom.programs.checker.process.functions import is_empty
from jeuvie.classroom.programs.checker.process.guard import is_out_of_room, leave_for_lack_of_room
from jeuvie.classroom.programs.checker.process.loading import Files, unreadable
from jeuvie.classroom.programs.checker.report import (
    CODE,
    MISSING,
    NEEDS,
    ORDER,
    RIGHT,
    RIGHT_SO_FAR,
    UNTRIED,
    WAITING,
    WRONG,
    Result,
    in_every_language,
)
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

_SECONDS_A_CASE = 2
_SAID = {
    "result": Message("It does not give the expected result."),
    "printed": Message("It does not print the expected text."),
    "shared-rows": CAUSES["shared-rows"],
    "afterwards": Message("After this call, the last line below gives a wrong result."),
    "changes-argument": Message("It changes its argument, which must stay as it was."),
    "keeps-argument": Message("It must change its argument, and does not."),
    ORDER: Message("The items are right, but in another order. The teacher says if that matters."),
}


class _Failure(NamedTuple):
    result: Result
    age: int
    went_through: set[str]  # The other questions whose functions ran.
    is_the_first_case: bool


class OwnMarking:
    """A question that fails through another's mistake is tried again with the teacher's helper."""

    def __init__(self, files: Files, exercise: OwnExercise, solution: Sequence[str]) -> None:
        """`solution` is empty on a pupil's PC: such a question then waits for the other."""
        self._files = files
        self._solution = solution
        self._questions = {question.name: question for question in exercise.questions}
        self._spelling = Names(part for name in self._questions for part in name.split("."))
        self._functions: dict[str, Any] = {}  # The pupil's, for each question.
        self._stand_ins: dict[str, Any] = {}
        self._distrusted: set[str] = set()  # Faulty methods, which cannot show an object's state.
        self._went_through: set[str] = set()
        self._is_unreadable = False
        for name, text in exercise.data.items():
            Path(Path(name).name).write_text(text, "utf-8")
        with files.guard.limited(_SECONDS_A_CASE):
            self._names = namespace_of(exercise.constants)
        for name in exercise.classes:  # One with no method, such as an Enum, is no question.
            module = self._module_with(name)
            if hasattr(module, name):
                self._names[name] = getattr(module, name)
        for name in self._questions:
            self._find(name)

    @property
    def remarks(self) -> list[Message]:
        return self._spelling.remarks

    def _module_with(self, wanted: str) -> Any:
        """Of the files that define this name, the one that answers most questions."""
        files = self._files
        official = self._spelling.official

        def promise(path: Path) -> tuple[object, ...]:
            defined = count_defined(official, files.names_in(path), official)
            return files.written[path] > 0, defined, files.preference(path)

        def defines_it(path: Path) -> bool:
            by_assignment = re.search(rf"(?m)^{re.escape(wanted)} *=", files.sources[path])
            return bool(by_assignment or closest(wanted, files.names_in(path), official))

        holders = list(filter(defines_it, files.sources))
        return files.module(max(holders, key=promise)) if holders else None

    def _find(self, question: str) -> None:
        """Look for the pupil's function, and have its calls go through `_call`."""
        outer, _, method = question.partition(".")
        module = self._module_with(outer)
        spelled = module and self._spelling.find(module, outer)
        value = getattr(module, spelled) if spelled else None
        if value is unreadable:
            self._is_unreadable = True
        elif not method:
            self._hook_function(question, value)
        elif isinstance(value, type):
            self._names[outer] = value
            self._hook_method(question, value, method)

    def _hook_function(self, question: str, function: Any) -> None:
        self._names[question] = self._hooked(question, function)
        if function is None:
            return
        for module in self._files.loaded:  # Each file that imported it has its own name for it.
            for name in [name for name, own in vars(module).items() if own is function]:
                setattr(module, name, self._names[question])

    def _hook_method(self, question: str, made: type, method: str) -> None:
        member = member_of(made, method)
        spellings = [method]
        if member is None and method == "__str__":  # Python then prints with __repr__.
            member = member_of(made, "__repr__")
        elif member is None and not method.startswith("__"):
            spellings.append(self._spelling.find(made, method) or method)
            member = member_of(made, spellings[-1])
        member = self._hooked(question, member)
        for spelled in spellings:
            setattr(made, spelled, member)

    def _hooked(self, question: str, member: Any) -> Any:
        if member is None:
            return hooked(question, lambda *_, **__: None, self._call)
        function = inspect.unwrap(function_in(member))
        if not is_empty(function):
            self._functions[question] = function
        return hooked(question, member, self._call)

    def _call(self, name: str, function: Any, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
        self._went_through.add(name)
        return self._stand_ins.get(name, function)(*given, **named)

    def results(self) -> list[Result]:
        files = self._files
        names = list(self._questions)
        if self._is_unreadable and files.errors:
            broken = Result(CODE, WRONG).due_to(fault_of(files.errors[0], files))
            return [*(Result(name, WAITING) for name in names), broken]
        results = {name: Result(name, MISSING) for name in names if name not in self._functions}
        faulty = set(results)
        failures: dict[str, _Failure] = {}
        for name in self._functions:
            failure = self._first_failure(self._questions[name])
            if failure:
                failures[name] = failure
            else:
                results[name] = self._passed(name)
        while failures:
            name = _first_to_blame(failures)
            results[name] = self._blamed(name, failures.pop(name), faulty)
            if results[name].status != RIGHT:
                faulty.add(name)
        return [results[name] for name in names]

    def _passed(self, name: str) -> Result:
        if self._questions[name].cases:
            return Result(name, RIGHT)
        said = Message("Nothing tries this function: the teacher will read it.")
        return Result(name, WAITING, UNTRIED, in_every_language(said))

    def _blamed(self, name: str, failure: _Failure, faulty: set[str]) -> Result:
        """The verdict on a question that failed, once the `faulty` ones are known."""
        needed = [other for other in self._questions if other in failure.went_through & faulty]
        if not needed:
            return failure.result
        said = Message("It needs “{question}” to work first.", question=needed[0])
        waiting = Result(name, WAITING, NEEDS, in_every_language(said))
        if not self._solution:
            return failure.result if failure.result.cause == ORDER else waiting
        self._stand_ins = {other: self._teachers(other) for other in faulty}
        again = self._first_failure(self._questions[name])
        self._stand_ins = {}
        if again is None:
            said = Message("It is right once “{question}” is.", question=needed[0])
            return Result(name, RIGHT, NEEDS, in_every_language(said))
        if not any("." in other for other in needed):
            return again.result
        # The teacher's method may not suit the way in which the pupil's objects keep their state.
        self._distrusted = faulty
        alone = self._first_failure(self._questions[name])
        self._distrusted = set()
        if alone and (alone.is_the_first_case or alone.went_through.isdisjoint(faulty)):
            return waiting
        said = Message(
            "It is right as far as it can be tried without “{question}”.", question=needed[0]
        )
        return Result(name, WAITING, RIGHT_SO_FAR, in_every_language(said))

    @cached_property
    def _teachers_names(self) -> dict[str, Any]:
        with self._files.guard.limited(_SECONDS_A_CASE):
            return namespace_of(self._solution)

    def _teachers(self, question: str) -> Any:
        outer, _, method = question.partition(".")
        value: Any = self._teachers_names.get(outer)
        return function_in(member_of(value, method)) if method else value

    def _first_failure(self, question: OwnQuestion) -> _Failure | None:
        """On the smallest case that fails. A plain fault comes before a doubt about order."""
        doubt = None
        for case in question.cases:
            result = self._tried(question.name, case)
            if result is None:
                continue
            code = getattr(self._functions[question.name], "__code__", None)
            if not result.listing and code and self._files.owns(code):
                listing = self._files.listing(Path(code.co_filename), code.co_firstlineno)
                result = replace(result, listing=listing)
            others = self._went_through - {question.name}
            failure = _Failure(result, case.age, others, case is question.cases[0])
            if result.cause != ORDER:
                return failure
            doubt = doubt or failure
        return doubt

    def _tried(self, name: str, case: Case) -> Result | None:
        """None if the case passes."""
        self._went_through = set()
        try:
            with self._files.guard.limited(_SECONDS_A_CASE):
                return self._compared(name, case, prepared(case, self._names))
        except BaseException as error:
            if is_out_of_room(error):
                leave_for_lack_of_room()
            if case.expected.raised in [kind.__name__ for kind in type(error).__mro__]:
                return None
            return replace(self._crashed(name, case, error), figure=figure(case))

    def _crashed(self, name: str, case: Case, error: BaseException) -> Result:
        if case.is_test and not place_of(error, self._files):
            frames = traceback.extract_tb(error.__traceback__)
            numbers = [frame.lineno or 1 for frame in frames if frame.filename == CASE_FILE]
            line = case.setup[0].split("\n")[numbers[-1] - 1].strip()
            said = Message("It fails this line of a test: {line}", line=excerpt(line, 160))
            return Result(name, WRONG, "test", in_every_language(said))
        return Result(name, WRONG).due_to(fault_of(error, self._files))

    def _compared(self, name: str, case: Case, variables: dict[str, Any]) -> Result | None:
        obtained = behaviour_of(case.call, variables)
        if case.is_test:
            return None
        if case.expected.raised:
            said = Message("It should raise {error} here.", error=case.expected.raised)
            return Result(name, WRONG, "result", in_every_language(said), figure=figure(case))
        found = None
        if cause := difference(obtained, case.expected):
            found = _differing(name, cause, figure(case, "", cause, (obtained, case.expected)))
        returned = variables["_"]
        for look, expected in case.afterwards.items():
            if found and found.cause != ORDER:
                break
            variables["_"] = returned
            seen = self._seen_by(look, variables)
            if seen and (cause := difference(seen, expected)):
                drawing = figure(case, look, cause, (seen, expected))
                found = _differing(name, _cause_of(case, look, seen, cause), drawing)
        return found

    def _seen_by(self, look: str, variables: dict[str, Any]) -> Behaviour | None:
        """What a line shows after the call. None if it goes through a distrusted method."""
        before = self._went_through
        self._went_through = set()
        seen = None
        try:
            seen = behaviour_of(look, variables)
        except Exception:
            if self._went_through.isdisjoint(self._distrusted):
                raise
        finally:
            is_trusted = self._went_through.isdisjoint(self._distrusted)
            self._went_through = before | self._went_through if is_trusted else before
        return seen if is_trusted else None


def _differing(name: str, cause: str, drawing: dict[str, str]) -> Result:
    status = WAITING if cause == ORDER else WRONG
    return Result(name, status, cause, in_every_language(_SAID[cause]), figure=drawing)


def _cause_of(case: Case, look: str, seen: Behaviour, cause: str) -> str:
    """Why something is not as it should be after the call."""
    if f"{look} = {case.afterwards[look].returned}" in case.setup:
        return "changes-argument"
    if f"{look} = {seen.returned}" in case.setup:
        return "keeps-argument"
    return cause if cause in (ORDER, "shared-rows") else "afterwards"


def _first_to_blame(failures: dict[str, _Failure]) -> str:
    """The question whose failure owes least to the others.

    A helper comes before its caller. The methods of an object may each run before the other:
    then it is the one that fails soonest in the object's life.
    """

    def rank(name: str) -> tuple[bool, bool, int, int]:
        failure = failures[name]
        others = failure.went_through.intersection(failures)
        has_a_failing_helper = any(name not in failures[other].went_through for other in others)
        return has_a_failing_helper, bool(others), failure.age, len(failure.went_through)

    return min(failures, key=rank)

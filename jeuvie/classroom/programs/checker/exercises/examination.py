"""Ask each question of a pupil's code, so that one mistake is reported once."""

from __future__ import annotations

import inspect
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, Callable

from jeuvie.classroom.programs.checker.causes import CAUSES
from jeuvie.classroom.programs.checker.diagnosis.exceptions import fault_of
from jeuvie.classroom.programs.checker.diagnosis.source_mistakes import SHALLOW_COPY, mistakes_under
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.exercises.question import (
    ExerciseQuestion,
    NotWritten,
    Wrong,
    waiting_for,
)
from jeuvie.classroom.programs.checker.process.functions import is_empty
from jeuvie.classroom.programs.checker.process.guard import (
    TooSlow,
    Waiting,
    is_out_of_room,
    leave_for_lack_of_room,
)
from jeuvie.classroom.programs.checker.process.loading import Files, unreadable
from jeuvie.classroom.programs.checker.report import (
    CODE,
    MISSING,
    RIGHT,
    WAITING,
    WRONG,
    Result,
    in_every_language,
)
from jeuvie.i18n import Message

SECONDS_PER_QUESTION = 4
_SECONDS_PER_GUESS = 1


class Examination:
    """Asks the questions in turn. One that needs a faulty function is not tried."""

    def __init__(self, files: Files, names: Names) -> None:
        self._files = files
        self._names = names
        self._first_with_cause: dict[tuple[str, str], str] = {}
        self._needs_broken_file = False
        self._claimed: set[object] = set()  # Functions that answer a question, or never end.
        self._told: list[object] = []  # The lines that have been blamed.

    def answer(self, question: ExerciseQuestion) -> Result:
        name, owner, function, ask = question
        if owner is unreadable:
            return self._waiting(name, CODE)
        remarked = len(self._names.remarks)
        spelled = None
        if owner is not None:
            spelled = self._names.find(owner, function) or self._renamed(question)
        if spelled is None or is_empty(inspect.unwrap(getattr(owner, spelled))):
            result = Result(name, MISSING)
        elif spelled != function and function.startswith("__"):
            said = Message(
                "Python only calls “{wanted}”, not “{found}”.", wanted=function, found=spelled
            )
            result = Result(name, WRONG, "name", in_every_language(said))
        else:
            if spelled != function:
                setattr(owner, function, self._alias(owner, spelled, function))
            result = self._with_source_mistake(self._tried(name, ask), spelled)
        code = getattr(inspect.unwrap(getattr(owner, spelled or "", len)), "__code__", None)
        if result.status == WRONG and not result.listing and code and self._files.owns(code):
            listing = self._files.listing(Path(code.co_filename), code.co_firstlineno)
            result = replace(result, listing=listing)
        if result.status in (WRONG, MISSING) and owner is not None:
            # Whatever calls it later is "not tried": one mistake is reported once.
            for spelling in {function, spelled or function}:
                setattr(owner, spelling, waiting_for(name, getattr(owner, spelling, None)))
        if result.status == RIGHT and self._names.remarks[remarked:]:
            return replace(result, said=in_every_language(*self._names.remarks[remarked:]))
        return result

    def _renamed(self, question: ExerciseQuestion) -> str | None:
        """A function that no question names, and that answers this one."""
        _, owner, wanted, ask = question
        if wanted.startswith("__"):
            return None
        for name, value in list(vars(owner).items()):
            code = getattr(getattr(value, "__func__", value), "__code__", None)
            is_theirs = code is not None and self._files.owns(code)
            if not is_theirs or code in self._claimed or self._names.is_official(name):
                continue
            setattr(owner, wanted, value)
            try:
                with self._files.guard.limited(_SECONDS_PER_GUESS):
                    ask()
            except TooSlow:
                self._claimed.add(code)
            except BaseException:
                continue
            else:
                self._claimed.add(code)
                self._names.respell(name, wanted)
                return str(name)
            finally:
                delattr(owner, wanted)
        return None

    def _with_source_mistake(self, result: Result, function: str) -> Result:
        if result.status != WRONG:
            return result
        for mistake in mistakes_under(self._files, [function]):
            fits = mistake.cause != SHALLOW_COPY or result.cause == "in-place"
            if fits and mistake.listing not in self._told:
                self._told.append(mistake.listing)
                return result.due_to(mistake)
        return result

    def _alias(self, owner: object, spelled: str, official: str) -> object:
        """A misspelt function under its official name. The pupil's own calls to it still fail."""
        target = getattr(owner, spelled)

        def alias(*arguments: object) -> Any:
            if self._files.owns(sys._getframe(1).f_code):
                raise NameError(f"name '{official}' is not defined")
            return target(*arguments)

        is_static = isinstance(inspect.getattr_static(owner, spelled), staticmethod)
        return staticmethod(alias) if is_static else alias

    def _tried(self, name: str, ask: Callable[[], None]) -> Result:
        random.seed(0)
        try:
            with self._files.guard.limited(SECONDS_PER_QUESTION):
                ask()
        except NotWritten:
            return Result(name, MISSING)
        except Waiting as waiting:
            return self._waiting(name, waiting.question)
        except Wrong as wrong:
            exercise = getattr(ask, "func", ask).__module__
            first = self._first_with_cause.setdefault((exercise, wrong.cause), name)
            if first != name and wrong.cause in CAUSES:
                return self._waiting(name, first)
            crash = fault_of(wrong.__cause__, self._files).what if wrong.__cause__ else None
            said = in_every_language(*filter(None, (wrong.what, CAUSES.get(wrong.cause), crash)))
            return Result(name, WRONG, wrong.cause or "result", said, wrong.example)
        except BaseException as error:
            if is_out_of_room(error):
                leave_for_lack_of_room()
            return Result(name, WRONG).due_to(fault_of(error, self._files))
        return Result(name, RIGHT)

    def _waiting(self, name: str, other: str) -> Result:
        if other == CODE:
            self._needs_broken_file = True
        said = Message("It needs “{question}” to work first.", question=other)
        return Result(name, WAITING, "", in_every_language(said))

    def about_the_files(self, asked: bool) -> Result | None:
        """A fault of the files themselves. A draft that no question needs is none."""
        files = self._files
        if files.errors and (self._needs_broken_file or not asked):
            return Result(CODE, WRONG).due_to(fault_of(files.errors[0], files))
        if files.early_annotations:
            said = Message(
                "{what}. Add “from __future__ import annotations” at the top of the file.",
                what=fault_of(files.early_annotations[0], files).what,
            )
            return Result(CODE, WRONG, "annotations", in_every_language(said))
        said = Message("No code for any of the three exercises was found in this folder.")
        return None if asked else Result(CODE, MISSING, "no-code", in_every_language(said))

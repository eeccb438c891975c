"""The child's side: ask each question of the code in the current folder, and report as it goes."""

from __future__ import annotations

import inspect
import json
import random
import sys
import traceback
from dataclasses import asdict
from pathlib import Path
from typing import Any, Callable

from jeuvie.checker.finding import OFFICIAL_NAMES, Finder
from jeuvie.checker.guard import Guard, TooSlow, WantsUser
from jeuvie.checker.loading import Files, unreadable
from jeuvie.checker.report import CODE, MISSING, RIGHT, WAITING, WRONG, Result, in_every_language
from jeuvie.checker.trial import CAUSES, Names, Question, Waiting, Wrong, is_empty, waiting_for
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

SECONDS_PER_QUESTION = 4


class Examination:
    def __init__(self, folder: Path) -> None:
        self._guard, self._names = Guard(), Names(OFFICIAL_NAMES)
        self._files = Files(folder, self._guard)
        self.finder = Finder(self._files, self._names)
        self._first_with_cause: dict[tuple[str, str], str] = {}
        self._needs_broken_file = False

    def answer(self, question: Question) -> Result:
        name, owner, function, ask = question
        if owner is unreadable:
            return self._waiting(name, CODE)
        spelled = None if owner is None else self._names.find(owner, function)
        if spelled is None or is_empty(getattr(owner, spelled)):
            result = Result(name, MISSING)
        elif spelled != function and function.startswith("__"):
            said = Message(
                "Python only calls “{wanted}”, not “{found}”.", wanted=function, found=spelled
            )
            result = Result(name, WRONG, "name", in_every_language(said))
        else:
            if spelled != function:
                setattr(owner, function, self._alias(owner, spelled, function))
            result = self._tried(name, ask)
        if result.status in (WRONG, MISSING) and owner is not None:
            # Whatever calls it later is "not tried": one mistake is reported once.
            for spelling in {function, spelled or function}:
                setattr(owner, spelling, waiting_for(name))
        return result

    def _alias(self, owner: object, spelled: str, official: str) -> object:
        """For our calls only: the pupil's own would fail under that name, and must here too."""
        target = getattr(owner, spelled)

        def alias(*arguments: object) -> Any:
            if Path(sys._getframe(1).f_code.co_filename) in self._files.sources:
                raise NameError(f"name '{official}' is not defined")
            return target(*arguments)

        is_static = isinstance(inspect.getattr_static(owner, spelled), staticmethod)
        return staticmethod(alias) if is_static else alias

    def _tried(self, name: str, ask: Callable[[], None]) -> Result:
        random.seed(0)
        try:
            with self._guard.limited(SECONDS_PER_QUESTION):
                ask()
        except Waiting as waiting:
            return self._waiting(name, waiting.question)
        except Wrong as wrong:
            exercise = getattr(ask, "func", ask).__module__
            first = self._first_with_cause.setdefault((exercise, wrong.cause), name)
            if first != name and wrong.cause in CAUSES:
                return self._waiting(name, first)
            crash = self._explained(wrong.__cause__) if wrong.__cause__ else None
            parts = (wrong.what, CAUSES.get(wrong.cause), crash)
            said = [in_every_language(part) for part in parts if part]
            joined = {code: " ".join(part[code] for part in said) for code in said[0]}
            return Result(name, WRONG, wrong.cause or "result", joined, wrong.example)
        except BaseException as error:
            if isinstance(error, NameError) and self._files.failed_imports:
                return self._failure(name, self._files.failed_imports[0])
            return self._failure(name, error)
        return Result(name, RIGHT)

    def _waiting(self, name: str, other: str) -> Result:
        self._needs_broken_file |= other == CODE
        said = Message("It needs “{question}” to work first.", question=other)
        return Result(name, WAITING, "", in_every_language(said))

    def about_the_files(self, asked: bool) -> Result | None:
        """A draft that does not load is no fault, unless a question needed it."""
        files = self._files
        if files.errors and (self._needs_broken_file or not asked):
            return self._failure(CODE, files.errors[0])
        if files.early_annotations:
            said = Message(
                "{what}. Add “from __future__ import annotations” at the top of the file.",
                what=self._explained(files.early_annotations[0]),
            )
            return Result(CODE, WRONG, "annotations", in_every_language(said))
        said = Message("No code for any of the three exercises was found in this folder.")
        return None if asked else Result(CODE, MISSING, "no-code", in_every_language(said))

    def _failure(self, name: str, error: BaseException) -> Result:
        kinds = {TooSlow: "endless", WantsUser: "input", SyntaxError: "syntax"}
        cause = next((word for kind, word in kinds.items() if isinstance(error, kind)), "exception")
        return Result(name, WRONG, cause, in_every_language(self._explained(error)))

    def _explained(self, error: BaseException) -> Message:
        # A jump back to the top of a loop may have no line: take the function's.
        places = [
            (frame.f_code.co_filename, line or frame.f_code.co_firstlineno)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        what: object = f"{type(error).__name__}: {excerpt(error, 160)}"
        if isinstance(error, SyntaxError):
            places = [(error.filename or "", error.lineno or 1)]
            what = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, TooSlow):
            what = Message("this never ends, or is far too slow.")
        elif isinstance(error, WantsUser):
            what = Message("this waits for the user; only the main program should.")
        for file, line in reversed(places):
            if Path(file) in self._files.sources:
                file = self._files.name_of(Path(file))
                return Message("{file}, line {line}: {what}", file=file, line=line, what=what)
        return Message("Calling it fails: {what}", what=what)


def main() -> None:
    with open(sys.argv.pop(), "w", encoding="ascii", buffering=1) as report:
        del sys.argv[1:]

        def send(kind: str, data: object) -> None:
            report.write(json.dumps([kind, data]) + "\n")

        examination = Examination(Path.cwd())
        questions = list(examination.finder.questions())
        send("plan", [question.name for question in questions])
        for question in questions:
            send("result", asdict(examination.answer(question)))
        problem = examination.about_the_files(asked=bool(questions))
        if problem:
            send("result", asdict(problem))
        for remark in examination.finder.remarks():
            send("remark", in_every_language(remark))

"""The child's side: find the pupil's code in the current folder, and ask each question in turn."""

from __future__ import annotations

import json
import random
import sys
import traceback
from dataclasses import asdict
from pathlib import Path
from types import ModuleType
from typing import Any

from jeuvie.checker import life, propagation, virus
from jeuvie.checker.guard import Guard, TooSlow, WantsUser
from jeuvie.checker.loading import Files, unreadable
from jeuvie.checker.report import MISSING, RIGHT, WAITING, WRONG, Result, in_every_language
from jeuvie.checker.trial import (
    CAUSES,
    Names,
    Question,
    Waiting,
    Wrong,
    closest,
    is_empty,
    waiting_for,
)
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

SECONDS_PER_QUESTION = 4
_OFFICIAL = [
    *life.CELL_METHODS,
    *life.GRID_METHODS,
    *propagation.FUNCTIONS,
    *virus.FUNCTIONS,
    "set_matrix",
]


class Examination:
    def __init__(self, folder: Path) -> None:
        self.folder, self.guard, self.names = folder, Guard(), Names(_OFFICIAL)
        self.files = Files(folder, self.guard)

    def _best_file(self, title: str, wanted: list[str], least: int = 1) -> ModuleType | None:
        """The file that defines the most of these names. Files with none are never run."""

        def score(path: Path) -> tuple[int, bool]:
            defined = self.files.names_in(path)
            found = sum(bool(closest(name, defined, _OFFICIAL)) for name in wanted)
            return found, path.stem.lower() == title.lower()

        best = max(self.files.sources, key=score, default=None)
        return self.files.module(best) if best and score(best)[0] >= least else None

    def _class(self, title: str, methods: list[str], foreign: str = "") -> Any:
        """Two exercises have a class Grille: `foreign` is a method of the other one."""
        holders = [p for p in self.files.sources if closest(title, self.files.names_in(p), ())]
        found = []
        for path in sorted(holders, key=lambda path: path.stem.lower() != title.lower()):
            module = self.files.module(path)
            classes = [n for n, v in vars(module).items() if isinstance(v, type) or v is unreadable]
            name = closest(title, classes, ())
            value = getattr(module, name or "", None)
            defined = self.files.names_in(path) if value is unreadable else dir(value)
            if name and not (foreign and closest(foreign, defined, _OFFICIAL)):
                score = sum(bool(closest(method, defined, _OFFICIAL)) for method in methods)
                found.append((score, name, value))
        score, name, value = max(found, key=lambda item: item[0], default=(0, title, None))
        if name and name != title:
            self.names.respelled[name] = title
        return value if score else None

    def questions(self) -> list[Question]:
        questions: list[Question] = []
        grid = self._class("Grille", life.GRID_METHODS, foreign="propager")
        cell = self._class("Cellule", life.CELL_METHODS)
        table = self._class("Grille", propagation.FUNCTIONS[1:], foreign="dans_grille")
        if cell or (grid and grid is not table):
            # Of several files with a Cellule, the one that counts is the one Grille uses.
            used = getattr(getattr(grid, "__init__", None), "__globals__", {}).get("Cellule")
            questions += life.questions(used or cell, grid, self.names)
        module = self._best_file("propagation", propagation.FUNCTIONS, 1 + bool(cell))
        if table or module and self.names.find(module, "construire_grille"):
            questions += propagation.questions(module, table, self.names)
        module = self._best_file("virus", virus.FUNCTIONS, 2)
        if module:
            questions += virus.questions(module)
        return questions

    def answer(self, question: Question) -> Result:
        name, owner, function, ask = question
        if owner is unreadable:
            return _waiting(name, "code")
        spelled = None if owner is None else self.names.find(owner, function)
        if spelled is None or is_empty(getattr(owner, spelled)):
            result = Result(name, MISSING)
        else:
            if spelled != function:
                setattr(owner, function, vars(owner).get(spelled, getattr(owner, spelled)))
            result = self._tried(name, ask)
        if result.status in (WRONG, MISSING) and owner is not None:
            # Whatever calls it later is "not tried": one mistake is reported once.
            for spelling in {function, spelled or function}:
                setattr(owner, spelling, waiting_for(name))
        return result

    def _tried(self, name: str, ask: Any) -> Result:
        random.seed(0)
        try:
            with self.guard.limited(SECONDS_PER_QUESTION):
                ask()
        except Waiting as waiting:
            return _waiting(name, waiting.question)
        except Wrong as wrong:
            crash = self._explained(wrong.__cause__) if wrong.__cause__ else None
            parts = (wrong.what, crash, CAUSES.get(wrong.cause))
            said = [in_every_language(part) for part in parts if part]
            joined = {code: " ".join(part[code] for part in said) for code in said[0]}
            return Result(name, WRONG, wrong.cause or "result", joined, wrong.example)
        except BaseException as error:
            return self.failure(name, error)
        return Result(name, RIGHT)

    def failure(self, name: str, error: BaseException) -> Result:
        kinds = {TooSlow: "endless", WantsUser: "input", SyntaxError: "syntax"}
        cause = next((word for kind, word in kinds.items() if isinstance(error, kind)), "exception")
        return Result(name, WRONG, cause, in_every_language(self._explained(error)))

    def _explained(self, error: BaseException) -> Message:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        what: object = f"{type(error).__name__}: {excerpt(error, 160)}"
        if isinstance(error, SyntaxError):
            places = [(error.filename or "", error.lineno)]
            what = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, TooSlow):
            what = Message("this never ends, or is far too slow.")
        elif isinstance(error, WantsUser):
            what = Message("this waits for the user; only the main program should.")
        for file, line in reversed(places):
            if Path(file) in self.files.sources:
                file = Path(file).relative_to(self.folder).as_posix()
                return Message("{file}, line {line}: {what}", file=file, line=line, what=what)
        return Message("Calling it fails: {what}", what=what)


def _waiting(name: str, other: str) -> Result:
    said = Message("It needs “{question}” to work first.", question=other)
    return Result(name, WAITING, "", in_every_language(said))


def main() -> None:
    with open(sys.argv.pop(), "w", encoding="ascii", buffering=1) as report:
        del sys.argv[1:]

        def send(kind: str, data: object) -> None:
            report.write(json.dumps([kind, data]) + "\n")

        examination = Examination(Path.cwd())
        questions = examination.questions()
        first = [examination.failure("code", error) for error in examination.files.errors[:1]]
        if not questions and not first:
            said = Message("No code for any of the three exercises was found in this folder.")
            first = [Result("code", MISSING, "no-code", in_every_language(said))]
        send("plan", [result.question for result in first] + [q.name for q in questions])
        for result in first:
            send("result", asdict(result))
        for question in questions:
            send("result", asdict(examination.answer(question)))
        for found, wanted in examination.names.respelled.items():
            remark = Message("“{found}” should be called “{wanted}”.", found=found, wanted=wanted)
            send("remark", in_every_language(remark))

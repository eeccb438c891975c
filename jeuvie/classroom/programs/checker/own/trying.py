"""Runs the lines of a case, on the solution or on a pupil's code, and compares what they do."""

from __future__ import annotations

import random
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import Any, Iterable, Mapping

from jeuvie.classroom.programs.checker.own import values
from jeuvie.classroom.programs.checker.own_questions import ANYTHING, Behaviour, Case
from jeuvie.classroom.programs.checker.process.guard import printed_by

CASE_FILE = "<case>"  # In a traceback.


@lru_cache(maxsize=4096)  # The cases of an object share their first lines.
def _compiled(text: str, mode: str) -> CodeType:
    return compile(text, CASE_FILE, mode, dont_inherit=True)


def namespace_of(statements: Iterable[str]) -> dict[str, Any]:
    """What these statements define. One that fails is left out: a module may be missing here."""
    namespace: dict[str, Any] = {"__name__": "exercise"}
    for statement in statements:
        with suppress(Exception):
            exec(_compiled(statement, "exec"), namespace)
    return namespace


def prepared(case: Case, names: Mapping[str, Any], seed: int = 0) -> dict[str, Any]:
    """The variables that the case's call needs."""
    random.seed(seed)
    variables = dict(names)
    for line in case.setup:
        exec(_compiled(line, "exec"), variables)
    return variables


def behaviour_of(line: str, variables: dict[str, Any]) -> Behaviour:
    """Run one expression. Its value is kept as `_`, as in Python's shell."""

    def run() -> None:
        variables["_"] = eval(_compiled(line, "eval"), variables)
        returned.append(values.written(variables["_"]))

    returned: list[str] = []
    printed = printed_by(run)
    lines = [printed_line.rstrip() for printed_line in printed.split("\n")]
    return Behaviour(returned[0], "\n".join(lines).rstrip(), "", values.shares_rows(variables["_"]))


def difference(obtained: Behaviour, expected: Behaviour) -> str:
    """The cause of a fault: "result", "shared-rows", "printed" or "order". Empty if none."""
    cause = ""
    if expected.returned not in (ANYTHING, obtained.returned):
        theirs = values.read(obtained.returned)
        right = values.read(expected.returned)
        if not values.is_same(theirs, right):
            if not values.has_same_items(theirs, right):
                return "result"
            cause = "order"
    if obtained.shares_rows and not expected.shares_rows:
        return "shared-rows"
    return "printed" if obtained.printed != expected.printed else cause

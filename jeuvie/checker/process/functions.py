"""What a pupil's function takes, and whether it does anything."""

from __future__ import annotations

import dis
import inspect
from functools import lru_cache
from types import CodeType
from typing import Any


def required(function: Any) -> list[str]:
    """The names of the arguments that a call cannot leave out."""
    if inspect.ismethod(function):  # A new one is made for each object.
        return required(function.__func__)[1:]
    return _required(function)


@lru_cache(maxsize=None)
def _required(function: Any) -> list[str]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p.name for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]


def is_empty(function: object) -> bool:
    """Only a docstring, `pass`, `...` or `raise NotImplementedError`."""
    code = getattr(function, "__code__", None)
    if code is None:
        return False
    # Compared with a function that does nothing, as each Python compiles that its own way.
    nothing = (lambda: None).__code__
    return code.co_names == ("NotImplementedError",) or _steps(code) == _steps(nothing)


def _steps(code: CodeType) -> list[tuple[str, object]]:
    return [(s.opname, s.argval) for s in dis.get_instructions(code) if s.opname != "NOP"]

"""What a pupil's function takes, and whether it does anything."""

from __future__ import annotations

import dis
import inspect
import sys
from functools import lru_cache
from types import CodeType
from typing import Any, Mapping

# Python 3.14 evaluates annotations when asked for them, and they may name what was never imported.
_UNEVALUATED: dict[str, Any] = {"annotation_format": 4} if sys.version_info >= (3, 14) else {}


def required(function: Any) -> list[str]:
    """The names of the arguments that a call cannot leave out."""
    if inspect.ismethod(function):  # A new one is made for each object.
        return required(function.__func__)[1:]
    every = parameters(function).values()
    return [p.name for p in every if p.default is p.empty and p.kind < p.VAR_POSITIONAL]


@lru_cache(maxsize=None)
def parameters(function: Any) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function, **_UNEVALUATED).parameters
    except (TypeError, ValueError):
        return {}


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

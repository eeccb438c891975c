"""Stands between a program's functions and their callers, to see or to redirect each call."""

from __future__ import annotations

import inspect
import sys
from functools import wraps
from types import FunctionType
from typing import Any, Callable, Dict, Tuple

# It is given the question's name, its function, and the arguments of a call. It makes the call.
Hook = Callable[[str, Any, Tuple[Any, ...], Dict[str, Any]], Any]


def make_room_for_hooks() -> None:
    """A hooked call takes three frames, and a recursive function must go as deep as without."""
    sys.setrecursionlimit(3000)


def member_of(made: type, name: str) -> Any:
    """As it is written in the class or in one of its parents. None if it is only `object`'s."""
    member = inspect.getattr_static(made, name, None)
    return None if member is inspect.getattr_static(object, name, None) else member


def function_in(member: Any) -> Any:
    """The function behind a static method, a class method or a property."""
    if isinstance(member, property):
        return member.fget
    return getattr(member, "__func__", member)


def hooked(question: str, member: Any, hook: Hook) -> Any:
    """A function, a method or a property that goes through `hook`."""
    function = function_in(member)
    if not isinstance(inspect.unwrap(function), FunctionType):
        return member

    @wraps(function)
    def through_the_hook(*arguments: Any, **keywords: Any) -> Any:
        return hook(question, function, arguments, keywords)

    if isinstance(member, property):
        return member.getter(through_the_hook)
    if isinstance(member, (staticmethod, classmethod)):
        return type(member)(through_the_hook)
    return through_the_hook

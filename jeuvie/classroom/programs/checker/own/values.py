"""Values as Python would write them, and when two of them are the same answer."""

from __future__ import annotations

import math
from collections import Counter, deque
from enum import Enum
from itertools import islice
from numbers import Integral, Real
from typing import Any, Callable, Iterator

_MOST_ITEMS = 100_000  # Of a generator, which may have no end.
_ROUNDING = 1e-9
_DEEPEST = 8
_OBJECT = "<object>"  # Stands for any object: what it holds is looked at in another way.


class Unwritable(Exception):
    """A value that no short line of Python makes again, such as a function or an open file."""


def source_of(value: Any, name_of: Callable[[Any], str], depth: int = 0) -> str:
    """Python that makes this value again. `name_of` is asked for what is not plain data."""
    if depth > _DEEPEST:
        raise Unwritable

    def listed(items: Any) -> list[str]:
        return [source_of(item, name_of, depth + 1) for item in items]

    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if value is None or kind in (bool, int, float, complex, str, bytes, range):
        return repr(value)
    if kind is list:
        return f"[{', '.join(listed(value))}]"
    if kind is tuple:
        comma = "," if len(value) == 1 else ""
        return f"({', '.join(listed(value))}{comma})"
    if kind in (set, frozenset):
        items = "set()"
        if value:
            items = "{" + ", ".join(sorted(listed(value))) + "}"
        return items if kind is set else f"frozenset({items})"
    if kind is dict:
        pairs = zip(listed(value), listed(value.values()))
        return "{" + ", ".join(f"{key}: {item}" for key, item in pairs) + "}"
    if kind is deque and value.maxlen is None:
        return f"__import__('collections').deque([{', '.join(listed(value))}])"
    if kind is Counter:
        return f"__import__('collections').Counter({source_of(dict(value), name_of, depth)})"
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return f"{kind.__name__}({', '.join(listed(value))})"
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        (inner,) = listed([value.tolist()])
        return f"__import__('numpy').array({inner})" if value.ndim else inner
    return name_of(value)


def plain(value: Any, depth: int = 0) -> Any:
    """The value in lists, tuples, sets, dictionaries, numbers and texts alone."""
    if value is None or type(value) in (bool, int, str, bytes, complex):
        return value
    if depth > _DEEPEST:
        return _OBJECT
    if isinstance(value, Enum):
        return value.name
    if hasattr(value, "tolist"):
        return plain(value.tolist(), depth + 1)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else str(value)
    if isinstance(value, tuple):
        return tuple(plain(item, depth + 1) for item in value)
    if isinstance(value, (list, range, deque, Iterator)):
        return [plain(item, depth + 1) for item in islice(value, _MOST_ITEMS)]
    if isinstance(value, (set, frozenset)):
        return set(map(_plain_key, value))
    if isinstance(value, dict):
        return {_plain_key(key): plain(item, depth + 1) for key, item in value.items()}
    return _OBJECT


def _plain_key(key: Any) -> Any:
    if isinstance(key, frozenset):
        return tuple(sorted(map(_plain_key, key), key=repr))
    return tuple(map(_plain_key, key)) if isinstance(key, tuple) else plain(key)


def written(value: Any) -> str:
    return source_of(plain(value), repr, depth=-_DEEPEST)


def read(text: str) -> Any:
    """The value that `written` wrote."""
    return eval(text, {"__builtins__": {"set": set}})  # literal_eval takes no set() before 3.9.


def shows_something(text: str) -> bool:
    """Whether a written value can be compared: it is not None, nor made of objects."""
    return text != "None" and _OBJECT not in text


def is_same(obtained: Any, expected: Any) -> bool:
    """Floats are equal within rounding, and a list is as good as a tuple."""
    both = obtained, expected
    if all(isinstance(each, (list, tuple)) for each in both):
        return len(obtained) == len(expected) and all(map(is_same, obtained, expected))
    if all(isinstance(each, dict) for each in both):
        has_the_keys = obtained.keys() == expected.keys()
        return has_the_keys and all(is_same(obtained[key], expected[key]) for key in expected)
    if float in map(type, both) and all(isinstance(each, (int, float)) for each in both):
        return math.isclose(obtained, expected, rel_tol=_ROUNDING, abs_tol=_ROUNDING)
    return bool(obtained == expected)


def has_same_items(obtained: Any, expected: Any) -> bool:
    """Whatever their order. A tuple is no collection: each of its places has a meaning."""
    if not (isinstance(expected, (list, set)) and isinstance(obtained, (list, tuple, set))):
        return False
    left = list(expected)
    for item in obtained:
        place = next((at for at, other in enumerate(left) if is_same(item, other)), None)
        if place is None:
            return False
        del left[place]
    return not left


def shares_rows(value: Any) -> bool:
    if not isinstance(value, list):
        return False
    rows = [id(row) for row in value if isinstance(row, list)]
    return len(set(rows)) < len(rows)

"""The fields of a lesson's JSON, each checked as it is taken."""

from __future__ import annotations

from typing import Any, Dict, TypeVar

from jeuvie.errors import JeuvieError

Json = Dict[str, Any]
_T = TypeVar("_T")


def invalid(key: str) -> JeuvieError:
    return JeuvieError("The lesson's field “{key}” is missing or invalid.", key=key)


def require(key: str, is_valid: bool) -> None:
    if not is_valid:
        raise invalid(key)


def field(source: Json, key: str, kind: type[_T], default: _T | None = None) -> _T:
    value = source.get(key, default)
    if type(value) is not kind:
        raise invalid(key)
    return value


def number(source: Json, key: str, least: int, most: int, default: int | None = None) -> int:
    value = field(source, key, int, default)
    require(key, least <= value <= most)
    return value


def items(source: Json, key: str, kind: type[_T]) -> list[_T]:
    values = field(source, key, list, [])
    require(key, all(type(value) is kind for value in values))
    return values

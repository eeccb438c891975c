"""The typed fields of a task, a note or a lesson's `about`, as JSON."""

from __future__ import annotations

from dataclasses import MISSING
from math import inf
from typing import Any

from jeuvie.formats.json_fields import Json, field, items, number, require
from jeuvie.formats.lesson import board_json
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.markup import is_longer
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect

_FARTHEST = 1 << 180


def write_fields(owner: object) -> Json:
    values = ((name, getattr(owner, name), usual) for name, _, usual in fields.fields_of(owner))
    return {name: _written(value) for name, value, usual in values if value != usual}


def _written(value: object) -> object:
    if isinstance(value, Board):
        return board_json.rle_lines(value)
    return sorted(value) if isinstance(value, frozenset) else value


def read_fields(owner: type, source: Json) -> dict[str, Any]:
    return {
        key: _read(kind, source, key)
        for key, kind, usual in fields.fields_of(owner)
        if source.get(key) is not None or usual is MISSING
    }


def _read(kind: fields.Type, source: Json, key: str) -> object:
    value: Any = source.get(key)
    if isinstance(kind, fields.Whole):
        return number(source, key, kind.least or 0, kind.most)
    if isinstance(kind, fields.Pattern):
        return board_json.from_rle(source, key)
    if isinstance(kind, fields.Area):
        return rect(source, key)
    if isinstance(kind, fields.Ticked):
        return frozenset(items(source, key, int))
    if isinstance(kind, fields.YesNo):
        return field(source, key, bool)
    if isinstance(kind, fields.Real):
        is_valid = finite(source, key) >= (-inf if kind.least is None else kind.least)
    elif isinstance(kind, fields.Words):
        is_valid = not is_longer(field(source, key, str), fields.MAX_TEXT_LENGTH)
    elif isinstance(kind, fields.OneOf):
        is_valid = field(source, key, str) in kind.names
    elif isinstance(kind, fields.Span):
        value = tuple(fields.NO_LIMIT if end is None else end for end in field(source, key, list))
        is_valid = len(value) == 2 and all(type(n) is int and 0 <= n <= 10**18 for n in value)
    else:
        value = tuple(items(source, key, str))
        is_valid = not any(is_longer(line, fields.MAX_LINE_LENGTH) for line in value)
    require(key, is_valid)
    return value


def finite(source: Json, key: str) -> float:
    value: float = source.get(key, None)
    require(key, type(value) in (int, float) and abs(value) <= 1e300)  # Which NaN is not.
    return value


def rect(source: Json, key: str) -> Rect:
    numbers = items(source, key, int)
    require(key, len(numbers) == 4 and min(numbers[2:]) > 0 and max(map(abs, numbers)) < _FARTHEST)
    return Rect(*numbers)

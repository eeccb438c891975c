"""Notes, their marks and tasks, and pupils' answers, within a lesson's JSON."""

from __future__ import annotations

from math import isfinite
from typing import Any

from jeuvie.formats.json_fields import Json, field, invalid, items, number
from jeuvie.formats.lesson import board_json
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.task import (
    FATES,
    MAX_STEPS,
    MAX_TEXT_LENGTH,
    NO_LIMIT,
    Answer,
    Build,
    Choose,
    GiveNumber,
    Predict,
    Task,
    Value,
    Write,
)
from jeuvie.model.life.boards.board import Board

_FARTHEST_BITS = 160


def fits_version_1(note: Note) -> bool:
    return not note.marks and not note.id and note.task in (None, Predict())


def write_note(note: Note) -> Json:
    written: Json = {"id": note.id, "text": note.text} if note.id else {"text": note.text}
    if note.marks:
        written["marks"] = list(map(_write_mark, note.marks))
    if note.task and note.id:
        return {**written, "task": write_task(note.task)}
    return {**written, "prediction": note.task is not None}


def _write_mark(mark: Mark) -> Json:
    written: Json = {"arrow" if mark.is_arrow else "cells": mark.cells}
    return {**written, "label": mark.label} if mark.label else written


def write_task(task: Task) -> Json:
    if isinstance(task, Predict):
        return {"kind": "predict", "steps": task.steps}
    if isinstance(task, Choose):
        return {"kind": "choice", "options": task.options, "right": sorted(task.right)}
    if isinstance(task, GiveNumber):
        return {"kind": "number", "right": task.right}
    if isinstance(task, Write):
        return {"kind": "text"}
    written = {key: getattr(task, key) for key in ("fate", "period", "cells", "lifetime")}
    if task.becomes is not None:
        written.update(becomes=board_json.rle_lines(task.becomes), steps=task.steps)
    return {"kind": "build", **{key: value for key, value in written.items() if value is not None}}


def read_note(source: Json, version: int) -> Note:
    text = field(source, "text", str, None if version == 1 else "")
    task: Task | None = Predict() if field(source, "prediction", bool, False) else None
    if version == 1:
        return Note(text, task)
    name = field(source, "id", str, "")
    if source.get("task") is not None:
        task = _read_task(field(source, "task", dict))
    if len(name) > MAX_TITLE_LENGTH or (not name and task not in (None, Predict())):
        raise invalid("id")
    return Note(text, task, tuple(map(_read_mark, items(source, "marks", dict))), name)


def _read_mark(source: Json) -> Mark:
    key = "arrow" if "arrow" in source else "cells"
    cells = items(source, key, list)
    if not cells or (key == "arrow" and len(cells) != 2):
        raise invalid(key)
    for cell in cells:
        if len(cell) != 2 or any(type(n) is not int or abs(n) >> _FARTHEST_BITS for n in cell):
            raise invalid(key)
    return Mark(tuple((x, y) for x, y in cells), key == "arrow", field(source, "label", str, ""))


def _finite(value: Any, key: str) -> float:
    if type(value) not in (int, float) or abs(value) > 1e300 or not isfinite(value):
        raise invalid(key)
    found: float = value
    return found


def _span(source: Json, key: str) -> tuple[int, int] | None:
    if source.get(key) is None:
        return None
    ends = [NO_LIMIT if end is None else end for end in field(source, key, list)]
    if len(ends) != 2 or any(type(end) is not int or not 0 <= end <= 10**18 for end in ends):
        raise invalid(key)
    return ends[0], ends[1]


def _read_task(source: Json) -> Task:
    kind, steps = field(source, "kind", str), number(source, "steps", 1, MAX_STEPS, 1)
    if kind == "predict":
        return Predict(steps)
    if kind == "choice":
        options = items(source, "options", str)
        if any(len(option) > MAX_TITLE_LENGTH for option in options):
            raise invalid("options")
        return Choose(tuple(options), frozenset(items(source, "right", int)))
    if kind == "number":
        return GiveNumber(_finite(source.get("right"), "right"))
    if kind == "text":
        return Write()
    if kind != "build":
        raise invalid("kind")
    if source.get("fate") not in (None, *FATES):
        raise invalid("fate")
    period = None if source.get("period") is None else number(source, "period", 1, NO_LIMIT)
    becomes = None if source.get("becomes") is None else board_json.from_rle(source, "becomes")
    spans = _span(source, "cells"), _span(source, "lifetime")
    return Build(source.get("fate"), period, *spans, becomes, steps)


def write_answer(task: str, answer: Answer) -> Json:
    value = answer.value
    given = board_json.write(value) if isinstance(value, Board) else {"value": value}
    return {"task": task, "tries": answer.tries, **given}


def read_answer(source: Json) -> tuple[str, Answer]:
    value: Value
    if "value" not in source:
        value = board_json.read(source)
    elif isinstance(source["value"], list):
        value = tuple(items(source, "value", int))
    elif isinstance(source["value"], str):
        value = source["value"][:MAX_TEXT_LENGTH]
    else:
        value = _finite(source["value"], "value")
    return field(source, "task", str), Answer(value, number(source, "tries", 0, NO_LIMIT, 1))

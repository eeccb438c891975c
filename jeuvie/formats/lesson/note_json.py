"""Notes, their marks and tasks, and pupils' answers, within a lesson's JSON."""

from __future__ import annotations

from jeuvie.formats.json_fields import Json, field, invalid, items, number, require
from jeuvie.formats.lesson import board_json
from jeuvie.formats.lesson.typed_json import finite, read_fields, write_fields
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH, NO_LIMIT
from jeuvie.model.lesson.note import Mark, Note, Role, is_packed_exercise
from jeuvie.model.lesson.tasks.kinds import KINDS
from jeuvie.model.lesson.tasks.task import Value
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.analysis.plan import CHART_WORDS, MAX_GENERATIONS, MAX_TRIALS, Plan
from jeuvie.model.life.boards.board import Board

_FARTHEST = 1 << 160


def write_note(note: Note) -> Json:
    written: Json = {"text": note.text}
    if note.role:
        written["role"] = note.role.value
    if note.review:
        written["review"] = True
    if note.exercise:
        written["exercise"] = note.exercise
    if note.marks:
        written["marks"] = list(map(_write_mark, note.marks))
    if note.experiment:
        plan = note.experiment._asdict()
        written["experiment"] = {
            key: value for key, value in plan.items() if value not in (None, "")
        }
    if note.task:
        written.update(id=note.id, task={"kind": note.task.kind, **write_fields(note.task)})
    return {**written, **write_fields(note)}


def _write_mark(mark: Mark) -> Json:
    written: Json = {"arrow" if mark.is_arrow else "cells": mark.cells}
    return {**written, "label": mark.label} if mark.label else written


def _read_plan(source: Json) -> Plan:
    vary = tuple(items(source, "vary", str))
    measure = field(source, "measure", str, "")
    require("experiment", len(vary) <= 2 and max(map(len, (*vary, measure))) <= MAX_TEXT_LENGTH)
    density = None if source.get("density") is None else finite(source, "density")
    require("density", 0 <= (density or 0) <= 100)
    trials = number(source, "trials", 1, MAX_TRIALS, Plan().trials)
    generations = number(source, "generations", 1, MAX_GENERATIONS, Plan().generations)
    words = [field(source, name, str, "") for name in CHART_WORDS]
    require("experiment", max(map(len, words)) <= MAX_TEXT_LENGTH)
    return Plan(vary, measure, trials, generations, density, *words)


def read_note(source: Json) -> Note:
    text = field(source, "text", str, "")
    marks = tuple(map(_read_mark, items(source, "marks", dict)))
    others = read_fields(Note, source)
    if source.get("experiment") is not None:
        others["experiment"] = _read_plan(field(source, "experiment", dict))
    others["exercise"] = field(source, "exercise", str, "")
    require("exercise", is_packed_exercise(others["exercise"]))
    if source.get("role") is not None:
        require("role", field(source, "role", str) in list(Role))
        others["role"] = Role(source["role"])
    if source.get("task") is None:
        return Note(text, None, marks, **others)
    name = field(source, "id", str)
    task = field(source, "task", dict)
    require("id", 0 < len(name) <= MAX_TITLE_LENGTH)
    others["review"] = field(source, "review", bool, False)
    for kind in KINDS:
        if kind.kind == task.get("kind"):
            return Note(text, kind(**read_fields(kind, task)), marks, name, **others)
    raise invalid("kind")


def _read_mark(source: Json) -> Mark:
    key = "arrow" if "arrow" in source else "cells"
    cells = items(source, key, list)
    require(key, len(cells) == 2 if key == "arrow" else bool(cells))
    for cell in cells:
        require(key, len(cell) == 2 and all(type(n) is int and abs(n) < _FARTHEST for n in cell))
    return Mark(tuple((x, y) for x, y in cells), key == "arrow", field(source, "label", str, ""))


def write_answer(task: str, answer: Answer) -> Json:
    written: Json = {"task": task, "tries": answer.tries}
    if answer.value is not None:
        written.update(write_value(answer.value))
    if answer.first is not None:
        written["first"] = write_value(answer.first)
    return {**written, "revealed": True} if answer.revealed else written


def write_value(value: Value) -> Json:
    return board_json.write(value) if isinstance(value, Board) else {"value": value}


def read_answer(source: Json) -> tuple[str, Answer]:
    revealed = field(source, "revealed", bool, False)
    is_blank = revealed and not source.keys() & {"value", "rle", "macrocell", "packed"}
    first = None if source.get("first") is None else _read_value(field(source, "first", dict))
    if first is not None and source["first"] == _value_part(source):
        value: Value | None = first  # As it mostly is. A board is slow to read.
    else:
        value = None if is_blank else _read_value(source)
    tries = number(source, "tries", 0, NO_LIMIT, 1)
    return field(source, "task", str), Answer(value, tries, first, revealed)


def _value_part(source: Json) -> Json:
    others = "task", "tries", "first", "revealed"
    return {key: value for key, value in source.items() if key not in others}


def _read_value(source: Json) -> Value:
    if "value" not in source:
        return board_json.read(source)
    if isinstance(source["value"], list):
        return tuple(sorted(set(items(source, "value", int))))
    if isinstance(source["value"], str):
        return source["value"][:MAX_TEXT_LENGTH]
    return finite(source, "value")

"""Older versions of the lesson file, rewritten as the current one before they are read.

Each ignored the keys that it did not know, so those are dropped: they may mean something now.
"""

from __future__ import annotations

from typing import Any, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.json_fields import Json, field, items
from jeuvie.formats.lesson.note_json import read_answer
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH
from jeuvie.model.lesson.markup import escaped

_LESSON = "format version name chapters pupil answers"
_NOTE = {1: "frame text prediction", 2: "frame text prediction id marks task"}
_TASK = "kind steps options right fate period cells lifetime becomes"
_ANSWER = "task tries value rle macrocell rule packed comments"
_TEXTS = "text hint explanation teacher options label level goals programme preparation".split()


def upgrade(content: Json) -> None:
    if content["version"] < 3:
        _to_version_3(content)
    _to_version_4(content)
    _escape_texts(content)


def _to_version_4(content: Json) -> None:
    """Version 3 took as a solution each note that follows a question in its chapter."""
    for chapter in items(content, "chapters", dict):
        chapter.pop("minutes", None)
        follows_a_question = False
        for note in sorted(items(chapter, "notes", dict), key=_frame):
            note.pop("role", None)
            note.pop("review", None)
            if note.get("task") is not None:
                follows_a_question = True
            elif follows_a_question:
                note["role"] = "solution"


def _escape_texts(content: Json) -> None:
    """Before version 4 there was no markup, so what looks like it must show as it was typed."""
    for owner in _owners_of_texts(content):
        for key in owner.keys() & _TEXTS:
            if isinstance(owner[key], list):
                owner[key] = [_escaped(value) for value in owner[key]]
            else:
                owner[key] = _escaped(owner[key])


def _escaped(value: object) -> object:
    """What is no text, or is too long, is left for the reader to refuse."""
    if isinstance(value, str) and len(value) <= MAX_TEXT_LENGTH:
        return escaped(value)
    return value


def _owners_of_texts(content: Json) -> Iterator[Json]:
    yield from _objects(content.get("about"))
    for chapter in _objects(content.get("chapters")):
        for note in _objects(chapter.get("notes")):
            yield note
            yield from _objects(note.get("task"))
            yield from _objects(note.get("marks"))


def _objects(value: Any) -> list[Json]:
    """The JSON objects in a list, or the one that `value` is."""
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, dict)]


def _frame(note: Json) -> int:
    """A bad one is refused later, by the reader, which names its chapter."""
    frame = note.get("frame")
    return frame if isinstance(frame, int) else 0


def _to_version_3(content: Json) -> None:
    _keep(content, _LESSON)
    try:
        for answer in items(content, "answers", dict):
            _keep(answer, _ANSWER)
            if content["version"] == 1:
                read_answer(answer)
        field(content, "pupil", str, "")
    except JeuvieError:
        if content["version"] > 1:
            raise
        _keep(content, "format version name chapters")  # They only count if they make sense.
    for number, chapter in enumerate(items(content, "chapters", dict), 1):
        for note in items(chapter, "notes", dict):
            _keep(note, _NOTE[content["version"]])
            if isinstance(note.get("task"), dict):
                _keep(note["task"], _TASK)
            elif note.get("task") is None and field(note, "prediction", bool, False):
                note["task"] = {"kind": "predict"}
            if note.get("task") and not note.get("id"):
                note["id"] = f"{number}.{note.get('frame')}"  # As it was known then.


def _keep(source: Json, keys: str) -> None:
    for key in source.keys() - keys.split():
        del source[key]

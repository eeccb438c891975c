"""What a SOURCE names: a file, a saved item, a classic, a built-in lesson, or `random`."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from jeuvie.errors import JeuvieError
from jeuvie.files import read_bytes, read_limited, stamp_of
from jeuvie.formats.decoding import decode
from jeuvie.formats.foreign import refuse_foreign
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lesson.text import recognising
from jeuvie.formats.lines import Reading
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.boards.surface import (
    margins_remark,
)
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.source import Source
from jeuvie.store.database import StoreError
from jeuvie.store.library import Library

RANDOM = ("random", "hasard")


def from_text(text: str, name: str = "", reading: Reading | None = None) -> Source:
    reading = reading or Reading()
    if lesson_file.matches(text):
        own_name, lesson, work = lesson_file.read(text, reading.progress)
        return Source(own_name or name, lesson, work=work)
    if recognising.matches(text):
        from jeuvie.content.patterns import classic_board
        from jeuvie.formats.lesson.text import reader

        own_name, lesson, _ = reader.read(text, classic_board, reading)
        return Source(own_name or name, lesson, None, reading.remarks)
    return Source(name, Lesson.of(read_pattern(text, reading)), None, reading.remarks)


def text_of(path: str) -> str:
    """The text of a file, or of standard input if the path is `-`."""
    if path != "-":
        data = read_bytes(Path(path))
    else:
        data = read_limited(sys.stdin.buffer) if sys.stdin else b""
    refuse_foreign(data)
    return decode(data)


def from_file(path: str, reading: Reading | None = None) -> Source:
    reading = reading or Reading()
    reading.suffix = Path(path).suffix.lower()
    if path == "-":
        return from_text(text_of(path), "", reading)
    stamp = stamp_of(path)  # First, so that a change during the reading is not missed.
    try:
        text = text_of(path)
        source = from_text(text, Path(path).stem, reading)
    except JeuvieError as error:
        if "path" not in error.message.values:
            error.message = _in_file(path, error)
        raise
    is_followed = recognising.matches(text) and not source.lesson.copy
    return source._replace(path=os.path.abspath(path), stamp=stamp if is_followed else None)


def _in_file(path: str, error: JeuvieError) -> Message:
    if "\n" in str(error):  # Several mistakes, one a line.
        return Message("{label}:\n{text}", label=path, text=error.message)
    return Message("{label}: {text}", label=path, text=error.message)


def read_rule(text: str) -> Rule:
    """The rule that a user names: a notation, a preset, or the rule of a file's first board."""
    try:
        return Rule.parse(text)
    except JeuvieError:
        if not (os.path.isfile(text) or Path(text).suffix[1:].isalpha()):
            raise
    return from_file(text).lesson.chapters[0].run.start.rule


def find_source(text: str, library: Library, shape: Shape) -> Source:
    """Open what a user names in the terminal, in the shape that they ask for."""
    source = _stored(text, library, Reading(shape.alive, rule=shape.rule))
    if source is None:
        return Source.of(shape.random_board())
    if shape.shares:
        raise JeuvieError("Only a random board has shares.")
    shaped = shape.applied(source.lesson)
    if shaped is source.lesson:
        return source
    old, new = (lesson.chapters[0].run.start for lesson in (source.lesson, shaped))
    remarks = source.remarks
    if new.bounds and not (old.bounds or shape.size or shape.edges):
        remarks = [*remarks, margins_remark(new)]
    return source._replace(lesson=shaped, item=None, remarks=remarks, stamp=None)


def _stored(text: str, library: Library, reading: Reading) -> Source | None:
    """The file, saved item, classic or lesson of that name. None stands for `random`."""
    if text == "-" or (os.path.exists(text) and not os.path.isdir(text)):
        return from_file(text, reading)
    failure: JeuvieError | None = None
    try:
        item = library.find(text)
        if item:
            return Source(item.name, library.load(item), item)
    except StoreError as error:  # The classics need no library.
        failure = error
    from jeuvie.content import lessons, patterns

    entry = patterns.find(text)
    if entry:
        return Source.of(entry.board, str(entry.name))
    built_in = lessons.find(text)
    if built_in:
        return Source(built_in.title, built_in.lesson)
    if text.lower() in RANDOM:
        return None
    if os.path.isdir(text):
        return from_file(text)
    raise failure or JeuvieError(
        "“{name}” is not a file, a saved name, a classic pattern or a lesson.", name=text
    )

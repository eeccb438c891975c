"""Every version, and every key, has a frozen sample: what was once saved must open for ever."""

import ast
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from jeuvie import formats
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import About
from jeuvie.model.lesson.fields import fields_of
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.kinds import KINDS
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.rules.sentences import Condition, Start, State
from jeuvie.store.schema import MIGRATIONS

FROZEN = Path(__file__).parents[1] / "frozen"
COMMENT = "#C jeuvie "
TAKING_A_KEY = ("field", "number", "items", "from_rle", "_span", "_by_frame")
# What version 2 may hold, under the key that leads to it.
KEYS = {
    "": "format version name chapters pupil answers",
    "answers": "task tries value rle",
    "chapters": "title first_generation length view speed overlays boards notes",
    "boards": "frame rle macrocell rule packed comments",
    "notes": "frame text prediction id marks task",
    "marks": "cells arrow label",
    "task": "kind steps options right fate period cells lifetime becomes",
    COMMENT: "neighbours start name colour sign state becomes chance with luck generation",
    "start": "ground spark from_left",
    "with": "state least most",
}


SINCE_VERSION_3 = {
    "": "copy about work saved_at",
    "about": "level minutes goals programme preparation",
    "notes": "hint explanation teacher points board zoom luck starter experiment",
    "chapters": "pace",
    "experiment": "vary measure trials generations density",
    COMMENT: "moves onto leaving",
    "start": "shares",
    "shares": "3",
    "with": "side",
    "task": "tolerance example catalogue several",
    "answers": "first revealed",
    "first": "value rle",
}

SINCE_VERSION_4 = {"notes": "role review curve exercise", "chapters": "minutes"}


def keys_in(value, parent=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield parent, key
            yield from keys_in(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from keys_in(inner, parent)
    elif isinstance(value, str) and value.startswith(COMMENT):
        yield from keys_in(json.loads(value[len(COMMENT) :]), COMMENT)


def keys_in_the_source():
    """Those that are written in a dictionary, or asked of one."""
    yield from (*State._fields, *Start._fields, *Condition._fields)
    for name in ("lesson_file", "note_json", "board_json", "rule_json"):
        source = next(Path(formats.__file__).parent.rglob(name + ".py")).read_bytes()
        for node in ast.walk(ast.parse(source)):
            named = node.keys if isinstance(node, ast.Dict) else []
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "get":
                named = node.args[:1]
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in TAKING_A_KEY:
                named = node.args[1:2]
            yield from (key.value for key in named if isinstance(key, ast.Constant))


def keys_used(pattern):
    return set(keys_in([json.loads(path.read_bytes()) for path in FROZEN.glob(pattern)]))


def pairs(keys):
    return {(parent, key) for parent, names in keys.items() for key in names.split()}


def test_the_samples_use_every_key():
    assert keys_used("version-2*.jeuvie") == pairs(KEYS)
    assert keys_used("version-3*.jeuvie") - pairs(KEYS) == pairs(SINCE_VERSION_3)
    added = keys_used("version-4*.jeuvie") - keys_used("version-[23]*.jeuvie")
    assert added == pairs(SINCE_VERSION_4)
    typed = {name for owner in (*KINDS, Note, About) for name, _, _ in fields_of(owner)}
    assert {*keys_in_the_source(), *typed} - {key for _, key in keys_used("*.jeuvie")} == set()


@pytest.mark.parametrize("name", ["version-3.jeuvie", "version-3-handed-in.jeuvie"])
def test_version_3_gains_its_roles_and_loses_nothing(name):
    text = (FROZEN / name).read_text("utf-8")
    written = json.loads(lesson_file.write(*lesson_file.read(text)))
    for chapter in written["chapters"]:
        for rank, note in enumerate(chapter["notes"]):
            follows = any("task" in earlier for earlier in chapter["notes"][:rank])
            is_solution = follows and "task" not in note
            assert note.pop("role", None) == ("solution" if is_solution else None)
    assert written == {**json.loads(text), "version": 4}


def test_version_3_may_hold_anything_under_a_newer_key():
    content = json.loads((FROZEN / "version-3.jeuvie").read_bytes())
    clean = lesson_file.read(json.dumps(content))
    for chapter in content["chapters"]:
        chapter["minutes"] = "dix"
        for note in chapter["notes"]:
            note.update(role="summary", review=7)
    assert lesson_file.read(json.dumps(content)) == clean


def test_a_text_that_looks_like_markup_stays_as_it_was_typed():
    typed = "- `a` **b** [0]*n \\* __init__\n~~~"
    content = json.loads((FROZEN / "version-3.jeuvie").read_bytes())
    content["chapters"][0]["notes"][0]["text"] = typed
    old = lesson_file.read(json.dumps(content))
    new = lesson_file.read((FROZEN / "version-4.jeuvie").read_text("utf-8"))
    assert plain(old.lesson.notes[0, 0, 0].text) == typed
    assert plain(new.lesson.notes[0, 0, 0].text) == typed
    assert lesson_file.read(lesson_file.write(*old)) == old


def test_old_texts_at_their_limits_still_open_and_show_as_they_were_typed():
    long_text = "`a` " * 500
    short_text = "**b** " * 33 + "ab"
    content = json.loads((FROZEN / "version-3.jeuvie").read_bytes())
    task = {"kind": "choice", "options": [short_text, "- non"], "right": [0]}
    content["chapters"][0]["notes"] = [
        {"frame": 0, "text": long_text, "hint": long_text, "id": "q", "task": task}
    ]
    old = lesson_file.read(json.dumps(content))
    note = lesson_file.read(lesson_file.write(*old)).lesson.notes[0, 0, 0]
    assert note.words == long_text
    assert plain(note.hint) == long_text
    assert note.task.plain_choices == [short_text, "- non"]


def test_version_4_is_written_as_it_was_read():
    text = (FROZEN / "version-4.jeuvie").read_text("utf-8")
    assert json.loads(lesson_file.write(*lesson_file.read(text))) == json.loads(text)


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_may_hold_anything_under_a_newer_key(version):
    content = json.loads((FROZEN / f"version-{version}.jeuvie").read_bytes())
    clean = lesson_file.read(json.dumps(content))
    content.update(about="moi", copy="test", work=7)
    content["chapters"][0]["notes"][0].update(hint=[], points="deux", board=0)
    assert lesson_file.read(json.dumps(content)) == clean


def test_every_version_of_the_lesson_file_has_a_sample():
    for version in range(1, lesson_file.VERSION + 1):
        text = (FROZEN / f"version-{version}.jeuvie").read_text("utf-8")
        assert json.loads(text)["version"] == version
        assert lesson_file.read(text).lesson.notes


def test_every_version_of_the_database_has_a_sample():
    for version in range(1, len(MIGRATIONS) + 1):
        uri = (FROZEN / f"version-{version}.db").as_uri() + "?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            assert connection.execute("PRAGMA user_version").fetchall() == [(version,)]


def test_crowded_boards_keep_their_rule_and_their_luck():
    lesson = lesson_file.read((FROZEN / "version-2-crowded.jeuvie").read_text("utf-8")).lesson
    town, plane = (chapter.run.start for chapter in lesson.chapters)
    assert (str(town.rule), town.edges, town.luck) == ("Epidemic", "torus", Luck("été", 2))
    assert (town.state(5, 7), town.state(160, 127), town.population) == (2, 3, 160 * 128 + 1)
    assert town.step(6).state_counts == (127, 20436, 29, 16)
    assert (str(plane.rule), plane.box, plane.population) == ("B2-a/S12", (0, 0, 160, 128), 20_480)

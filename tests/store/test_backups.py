"""Saved work outlives a pulled key, an emptied file and a full bin."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from jeuvie.classroom.marks.store import Given, Settled, read_marks, write_settled
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.store import backups
from jeuvie.store.database import Database, StoreError
from jeuvie.store.library import Library


def lesson(length=0):
    return Lesson.of(Run.of(new_board(), length))


def names(path):
    library = Library(Database(path))
    return [[item.name for item in library.items(deleted)] for deleted in (False, True)]


def backup_of(database):
    (today,) = database.with_name("jeuvie.db-backups").glob("2*.db")
    return today


@pytest.mark.parametrize("saved_before", [True, False])
def test_a_pulled_key_is_not_replaced_by_a_new_library(database, tmp_path, saved_before):
    database.parent.mkdir()
    library = Library(Database(database))
    if saved_before:
        library.save("a", lesson())
    shutil.move(database.parent, tmp_path / "pocket")
    with pytest.raises(StoreError, match="no longer there"):
        library.save("b", lesson())
    assert not database.parent.exists()
    shutil.move(tmp_path / "pocket", database.parent)
    library.save("b", lesson())
    assert names(database)[0] == (["a", "b"] if saved_before else ["b"])


def test_the_backup_follows_every_change_without_a_whole_copy(library, database, monkeypatch):
    first = library.save("a", lesson())
    monkeypatch.setattr(Database, "copy", None)
    library.delete(library.save("b", lesson()))
    library.rename(library.save("a", lesson(1), first), "c")
    assert names(backup_of(database)) == names(database) == [["c"], ["b", "c"]]


def delete_rows(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("DELETE FROM item")


@pytest.mark.parametrize(
    "spoil, still_saves",
    [
        (lambda path: path.write_bytes(b""), True),
        (os.remove, True),
        (delete_rows, True),
        (lambda path: os.truncate(path, 50), False),
        (lambda path: os.truncate(path, 5000), False),
    ],
)
def test_a_spoilt_library_is_noticed_and_recovered(jeuvie, database, spoil, still_saves):
    jeuvie("save", "glider", "a")
    jeuvie("save", "block", "b")
    spoil(database)
    for name in "bc":
        said = jeuvie("save", "glider", name, status=int(not still_saves)).err
        assert "2 saved items are missing" in said
    assert "2 items were brought back" in jeuvie("recover").out
    assert names(database)[0] == (["a", "b", "b (2)", "c"] if still_saves else ["a", "b"])
    assert not jeuvie("list").err
    assert names(backup_of(database)) == names(database)


def test_a_loss_can_be_dismissed_and_its_backup_stays(jeuvie, database):
    jeuvie("save", "glider", "a")
    database.unlink()
    jeuvie("recover", "--dismiss")
    assert not jeuvie("save", "glider", "b").err
    assert [names(path)[0] for path in database.parent.glob("*/kept-*")] == [["a"]]


def test_a_save_made_while_looking_for_a_loss_is_no_loss(library, database, monkeypatch):
    library.save("a", lesson())
    inventory, others = backups._inventory, [Library(Database(database))]

    def then_another_window_saves(connection):
        found = inventory(connection)
        if others:
            others.pop().save("b", lesson(1))
        return found

    monkeypatch.setattr(backups, "_inventory", then_another_window_saves)
    assert library.backups.loss() is None
    assert sorted(names(database)[0]) == ["a", "b"]


def test_identical_versions_are_kept_once(library):
    for length in (1, 1, 2, 1, 2, 1, 1):
        library.save("a", lesson(length), replace=True)
    assert sorted(item.generations for item in library.items(deleted=True)) == [1, 2]
    assert library.backups.loss() is None


def test_emptying_the_bin_gives_the_space_back(jeuvie, database):
    for seed in "abcdef":
        jeuvie("save", "random", "a", "--size", 999, "--seed", seed, "--replace")
    full = database.stat().st_size
    assert "5 items were removed" in jeuvie("empty-bin").out
    assert max(path.stat().st_size for path in (database, backup_of(database))) < full / 4
    assert names(database) == [["a"], []]
    assert not jeuvie("list").err


@pytest.mark.parametrize("wrong_days", [1, 6])
def test_a_backup_from_the_future_hides_nothing(jeuvie, database, monkeypatch, wrong_days):
    for day in range(wrong_days):
        with monkeypatch.context() as clock:
            clock.setattr(backups, "now", lambda day=day: f"2099-01-0{day + 1}T08:00:00")
            jeuvie("save", "block", f"old {day}")
    for name in "abcd":
        jeuvie("save", "glider", name)
    before = names(database)
    database.unlink()
    jeuvie("save", "block", "since")
    jeuvie("recover")
    assert names(database)[0] == [*before[0], "since"]
    assert len(before[0]) == wrong_days + 4


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_backups_follow_in_a_folder_whose_name_is_not_utf8(tmp_path):
    path = tmp_path / os.fsdecode(b"\xe9l\xe8ve") / "jeuvie.db"
    for name in "ab":
        Library(Database(path)).save(name, lesson())
    assert names(backup_of(path))[0] == ["a", "b"]


def test_a_backup_that_fails_is_told(jeuvie, database):
    database.parent.mkdir()
    database.with_name("jeuvie.db-backups").touch()
    assert "no backup could be made" in jeuvie("save", "block", "a").err


def test_a_lesson_that_was_handed_out_is_recovered_as_one(jeuvie, library, database):
    library.save("own", lesson())
    library.keep("handed out", lesson(1))
    database.unlink()
    jeuvie("save", "glider", "since")  # The recovered items get other ids.
    jeuvie("recover")
    recovered = Library(Database(database))
    kept = recovered.handed_out()
    assert [item.name for item in recovered.items() if item.id in kept] == ["handed out"]


def test_the_teachers_marks_are_recovered(jeuvie, library, database):
    write_settled(library, Settled({"a": Given(1, "")}))
    write_settled(library, Settled({"a": Given(0.5, "Presque"), "b": Given(0, "")}))
    database.unlink()
    assert "2 saved items are missing" in jeuvie("list").err
    jeuvie("recover")
    assert read_marks(Library(Database(database))) == {"a": (0.5, "Presque"), "b": (0, "")}


def test_drafts_that_a_kill_left_among_the_backups_are_swept(library):
    write_settled(library, Settled({"a": Given(1, "")}))
    folder = library.database.beside("backups")
    for name in ("0123456789ab.tmp", "0123456789ab.tmp-journal", "mine.tmp"):
        (folder / name).touch()
        os.utime(folder / name, (1e9, 1e9))
    (folder / "ba9876543210.tmp").touch()  # Another window may be writing it.
    write_settled(library, Settled({"b": Given(1, "")}))
    assert sorted(path.name for path in folder.glob("*.tmp*")) == ["ba9876543210.tmp", "mine.tmp"]

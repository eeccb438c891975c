"""Marks and comments given by hand: whose they are, and that they last."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from a_class import (
    EARLY,
    as_version_3,
    decide,
    give,
    hand_in,
    handed_in,
    lesson,
    results,
    write,
)

from jeuvie.classroom.marks.controller.hand_marks import HandMarks
from jeuvie.classroom.marks.store import Given, read_marks, read_settled
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.store.database import Database
from jeuvie.store.library import Library

FROZEN = Path(__file__).parents[2] / "frozen"
REORDERED = lesson(c=Choose(("two", "three", "one"), frozenset({0})))
NEXT_YEAR = "2999-01-01T08:00:00+00:00"
# As jeuvie 2.0 stored them: half the points for anyone's « Je ne sais pas », and an overruling of
# the choice "one" for Ali.
OLD_MARKS = [
    ("ae11d7c0b6a8b68d21528dbb", 0.5, "Viens me voir."),
    ("c29295b8188fc190a044093d", 1.0, ""),
]


def test_a_mark_follows_the_answer_and_reaches_nobody_else(marked, library):
    hand_in("class/a.jeuvie", "Ali", t="Je ne sais pas", c=(0,))
    outcomes = results(library).rows[0].outcomes
    give(library, outcomes["t"], Given(0.5, "Viens me voir."))
    give(library, outcomes["c"], Given(1))
    hand_in("class/a.jeuvie", "Ali B", "Ali", t="je ne  sais pas.", c=(0,))
    hand_in("class/z.jeuvie", "Ali B", "next year", t="Je ne sais pas", c=(0,))
    assert [(row["points"], row["total"]) for row in marked("--csv", "t.csv")] == [(2.5, 8), (0, 5)]
    assert Path("t.csv").read_text("utf-8").count("Viens me voir.") == 1
    hand_in("class/a.jeuvie", "Ali", t="It is crowded.", c=(0,))
    assert [(row["points"], row["total"]) for row in marked()] == [(1, 5), (0, 5)]


def test_an_overruled_verdict_survives_reordered_options(marked, library):
    hand_in("class/a.jeuvie", c=(0,))
    give(library, results(library).rows[0].outcomes["c"], Given(0.5))
    assert marked(teachers=REORDERED)[0]["points"] == 0.5


def test_two_windows_keep_each_others_corrections(open_app, library):
    first, second = (HandMarks(open_app().jobs, library) for _ in range(2))
    for window, key, share in ((first, "a", 0.5), (second, "a", 1.0), (first, "b", 0.0)):
        window.give(key, Given(share))
        for job in window._jobs.running:
            job.thread.join()
    assert read_marks(library) == first.settled.marks == {"a": (1, ""), "b": (0, "")}


@pytest.fixture
def library_of_2_0(database):
    database.parent.mkdir()
    shutil.copy(FROZEN / "version-2.db", database)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany("INSERT INTO mark VALUES (?, ?, ?)", OLD_MARKS)
    return Library(Database(database))


def test_old_marks_hold_for_what_was_handed_in_before_the_upgrade(marked, library_of_2_0):
    answers = {"t": "Je ne sais pas", "c": (0,)}
    write("class/1.jeuvie", as_version_3(handed_in("Ali", at=EARLY, **answers)))
    write("class/2.jeuvie", as_version_3(handed_in("Bob", at="", **answers)))
    write("class/3.jeuvie", as_version_3(handed_in("Later", at=NEXT_YEAR, **answers)))
    write("class/4.jeuvie", handed_in("On a slow clock", at=EARLY, **answers))
    expected = [(2.5, 8), (1.5, 8), (0, 5), (0, 5)]
    for teachers in (lesson(), REORDERED):
        assert [(row["points"], row["total"]) for row in marked(teachers=teachers)] == expected
    give(library_of_2_0, results(library_of_2_0).rows[0].outcomes["t"], Given())
    assert [row["points"] for row in marked()[:2]] == [1, 1.5]


def test_the_upgrade_is_dated_once_and_keeps_a_copy(library_of_2_0, database):
    before = read_marks(library_of_2_0)
    with closing(sqlite3.connect(database)) as connection:
        assert read_settled(library_of_2_0).marks == before
        connection.execute("UPDATE decision SET value = ?", (EARLY,))
        connection.commit()
    decide(library_of_2_0, {"a": "same"})
    assert sorted(read_settled(library_of_2_0).decisions.values()) == [EARLY, "same"]
    assert read_marks(Library(Database(database.parent / "jeuvie.db-backups/before-version-3.db")))


def test_decisions_are_recovered_from_a_backup(jeuvie, library, database):
    decide(library, {"a": "same"})
    decide(library, {"a": "zero", "b": "same"})
    database.unlink()
    assert "2 saved items are missing" in jeuvie("list").err
    jeuvie("recover")
    assert read_settled(Library(Database(database))).decisions == {"a": "zero", "b": "same"}


def test_a_version_3_library_keeps_its_marks_and_its_ruling(jeuvie):
    shutil.copy(FROZEN / "version-3.db", "old.db")
    files = "Ce qui revient, relu", FROZEN / "version-3-handed-in.jeuvie"
    (row,) = jeuvie("results", *files, "--json", "--db", "old.db").json
    # 0.5 given in 2.0, 2 given since, and 1.5 for the question that was ruled to be the same.
    assert (row["points"], row["total"], row["provisional"]) == (4, 6.5, False)

"""What the terminal says of a pupils' copy, and what the library keeps of it."""

import shutil
from pathlib import Path

import pytest

from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.life.boards.surface import new_board
from jeuvie.store.database import StoreError

FOR_PUPILS = [
    "export l.jeuvie t.jeuvie --test",
    "export l.jeuvie t.jeuvie --practice",
    "page l.jeuvie -o t.html",
    "sheet l.jeuvie --pupil -o t.pdf",
]


def saved(right=3, review=False):
    question = Note("How many?", GiveNumber(right), id="n", review=review)
    notes = (question, Note("Three.", role=Role.SOLUTION), Note("Count again."))
    lesson = Lesson.of(Run({0: new_board(5, 5).with_cells([(1, 1)])}, 0, {0: notes}))
    lesson_file.save(Path("l.jeuvie"), "Quiz", lesson)
    return lesson


@pytest.mark.parametrize("command", FOR_PUPILS)
def test_what_was_handed_out_is_kept_once_with_its_key(jeuvie, library, command):
    first = saved()
    jeuvie(*command.split())
    said = jeuvie(*command.split()).err
    (item,) = library.items()
    assert item.name.startswith("Quiz (handed out 2")
    assert item.name in said
    second = saved(right=4)
    jeuvie(*command.split())
    assert [library.load(each) for each in library.items()] == [first, second]


def test_the_teachers_own_files_are_not_kept(jeuvie, library):
    saved()
    jeuvie("export", "l.jeuvie", "colleague.jeuvie")
    jeuvie("sheet", "l.jeuvie", "--teacher", "-o", "t.pdf")
    assert library.items() == []


def test_a_library_that_fails_is_told_and_the_copy_is_written(jeuvie, library, monkeypatch):
    def refuse(*_):
        raise StoreError("This is not a jeuvie lesson.")

    saved()
    monkeypatch.setattr(type(library), "keep", refuse)
    assert "could not keep this lesson" in jeuvie(*FOR_PUPILS[0].split()).err
    assert Path("t.jeuvie").exists()


def test_the_terminal_names_the_notes(jeuvie):
    saved()
    said = jeuvie(*FOR_PUPILS[0].split()).err
    assert "Left out of chapter 1: “Three.”" in said
    assert "Kept after a question in chapter 1: “Count again.”" in said


@pytest.mark.parametrize("command", [*FOR_PUPILS, "sheet l.jeuvie --teacher -o t.pdf"])
def test_an_answer_in_doubt_stops_a_hand_out(jeuvie, command):
    saved(review=True)
    assert "the board of “How many?” has changed" in jeuvie(*command.split(), status=1).err
    assert not list(Path().glob("t.*"))


def test_a_copy_never_replaces_a_teachers_lesson(jeuvie):
    lesson = saved()
    shutil.copy("l.jeuvie", "t.jeuvie")
    assert "whole lesson" in jeuvie(*FOR_PUPILS[0].split(), status=1).err
    assert lesson_file.read(Path("t.jeuvie").read_text("utf-8")).lesson == lesson

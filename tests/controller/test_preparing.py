"""Writing a lesson out of order: nothing changes behind the teacher's back."""

import pytest

from jeuvie.controller.dialogs.task_form import TaskForm
from jeuvie.controller.lesson.proofreading import proofs_of
from jeuvie.controller.session import Mode
from jeuvie.model.lesson.chapter import Chapter, Lesson, Place
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source

ROW = new_board(9, 7).with_cells([(3, 3), (4, 3), (5, 3)])
NOTES = {
    0: (
        Note("How many?", GiveNumber(3), id="number"),
        Note("Guess.", Choose(("a", "b")), id="poll"),
        Note("Next?", Predict(), id="prediction"),
    ),
    1: (Note("Upright."),),
    2: (Note("Which?", Choose(("a", "b"), frozenset({0})), id="choice"),),
}
LESSON = Lesson((Chapter(Run({0: ROW}, 2, NOTES), "Blinker"),))


@pytest.fixture
def app(open_app):
    app = open_app()
    app.documents.show(Source("L", LESSON), mode=Mode.PREPARE)
    return app


def flagged(app):
    return [note.id for note in app.session.lesson.notes.values() if note.review]


def texts(chapter):
    return [note.text for _, _, note in chapter.run.placed_notes()]


def test_play_only_looks_past_the_end(app):
    app.run("seek", 2)
    app.run("play")
    app.wait(20)
    app.run("play")
    frame = app.session.frame
    assert frame > 30
    assert not app.session.modified
    app.run("write_note", "Still blinking.")
    assert app.session.run.length == frame
    assert flagged(app) == []


def test_an_edit_or_the_teacher_moves_the_end(app):
    app.run("seek", 6)
    app.run("end_here")
    assert app.session.run.length == 6
    app.run("seek", 9)
    app.click((0, 0))
    assert app.session.run.generations == 9
    assert app.session.run.board_at(app.session.run.length) == ROW.step(9).with_cells([(0, 0)])


@pytest.mark.parametrize(("command", "kept"), [("start_here", 3), ("end_here", 4)])
def test_cutting_a_chapter_loses_no_note(app, command, kept):
    app.run("go_to_place", Place(0, 1))
    app.run(command)
    first, second = app.session.lesson.chapters
    assert len(texts(first)) == kept
    assert texts(first) + texts(second) == texts(LESSON.chapters[0])
    assert second.run.start == ROW.step()
    assert second.run.first_generation == 1
    assert flagged(app) == []


def test_a_changed_board_flags_the_typed_answers_that_come_from_it(app):
    app.run("seek", 1)
    app.click((0, 0))
    assert flagged(app) == ["choice"]
    app.run("undo")
    assert flagged(app) == []
    app.run("seek", 0)
    app.click((0, 0))
    assert flagged(app) == ["number", "choice"]
    assert "Is the right answer still “3”?" in app.activities.current.banner().detail
    app.run("confirm_answer")
    assert flagged(app) == ["choice"]
    app.run("move_note", "1")
    assert flagged(app) == ["number", "choice"]


@pytest.mark.parametrize(
    ("field", "value", "stays"),
    [("text", "Count.", True), ("GiveNumber right", "4", False), ("confirmed", True, False)],
)
def test_only_the_answer_or_the_tick_lifts_the_flag(field, value, stays):
    form = TaskForm(Note("How many?", GiveNumber(3), id="n", review=True), ROW, None)
    form.set(field, value)
    assert form.note().review == stays


def test_each_of_the_three_cures_lets_the_test_out():
    (fault,) = proofs_of(LESSON, withholds=True).faults
    assert len(fault.cures) == 3
    for cure in fault.cures:
        assert proofs_of(cure.revised(), withholds=True).faults == []
        assert sorted(texts(cure.revised().chapters[0])) == sorted(texts(LESSON.chapters[0]))

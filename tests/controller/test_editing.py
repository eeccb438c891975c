"""Editing neither loses nor undoes work."""

import pytest
from oracle import GLIDER, evolve

from jeuvie.content import patterns
from jeuvie.controller.dialogs.task_form import TaskForm
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note, tidy_text
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.source import Source

START = new_board(20, 20, "torus").with_cells(GLIDER)


def test_a_click_in_a_saved_run_keeps_the_rest(open_app):
    app = open_app()
    app.documents.show(Source("Saved", Lesson.of(Run.of(START, 40))), frame=10)
    app.click((15, 3))
    assert app.session.run.generations == 40
    assert set(app.session.run.board_at(41).cells()) == evolve(START, 40)


def test_free_play_says_when_a_later_drawing_goes(open_app):
    app = open_app()
    app.run("step")
    app.click((1, 1))
    app.run("to_start")
    app.click((2, 2))
    assert "drawn later in this run is gone" in str(app.session.notice)


@pytest.mark.parametrize("drawn", [True, False])
def test_from_fire_to_epidemic_a_drawing_is_kept(open_app, drawn):
    app = open_app()
    app.run("choose_rule", Rule.parse("Fire"))
    app.click(*[(5, 5)] * drawn)
    before = app.session.board
    app.run("choose_rule", Rule.parse("Epidemic"))
    assert (app.session.board.values(before.extent) == before.values(before.extent)) == drawn


def test_a_gun_is_offered_the_plane(open_app):
    app = open_app()
    app.run("clear")
    app.prompts.answers = {"Use the infinite plane"}
    app.run("pick_classic", patterns.find("glider gun"))
    app.click((20, 15))
    assert "needs room" in app.prompts.said[0]
    assert app.session.board.step(3000).population == 536


@pytest.mark.parametrize(
    "task",
    [
        Build("still", 2),
        Build(period=3, lifetime=(1, 9)),
        Build(becomes=START, steps=2),
        GiveNumber(0.00001, 0.5),
        Choose(tuple("abcdefghijkl"), frozenset({11})),
    ],
)
def test_a_form_gives_back_the_note_that_it_was_given(task):
    note = Note("?", task, id="a", hint="h", points=0.5, zoom=Rect(1, 2, 3, 4), board=False)
    assert TaskForm(note, START.step(), None).note() == note


def test_a_note_keeps_its_generation_and_a_ring_is_a_rectangle(open_app):
    app = open_app()
    app.run("prepare")
    app.run("write_note", "Un\r\ndeux\ttrois\x0bquatre\u200b")
    app.run("note_down")
    app.run("ring")
    app.pointer.press((1, 1))
    app.pointer.move((3, 2))
    ((place, note),) = app.session.lesson.notes.items()
    assert place == (0, 0, 0)
    assert note.text == "Un\ndeux trois\nquatre"
    assert tidy_text("if x:\n\tif y:\n\t\tz") == "if x:\n    if y:\n        z"
    assert set(note.marks[0].cells) == {(x, y) for x in (1, 2, 3) for y in (1, 2)}

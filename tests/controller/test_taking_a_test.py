"""A test has no gates and no forfeits, gives nothing away, and holds its window."""

from dataclasses import replace
from functools import partial

import pytest
from a_pupil import (
    GATE,
    LESSON,
    NUMBER,
    PREDICT,
    ROW,
    answer,
    begin,
    hand_in,
    place,
    said,
    summary,
)
from oracle import GLIDER

from jeuvie.controller.lesson.shelf import all_cards, opened_copies
from jeuvie.controller.session import Mode
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import set_language
from jeuvie.model.lesson.chapter import Lesson, Overlay, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.services.source import Source
from jeuvie.store.works import keep_work


@pytest.fixture
def sit(open_app):
    return partial(begin, open_app, "test")


def answers_in(path):
    return lesson_file.read(path.read_text("utf-8")).work.answers


def test_every_answer_changes_until_it_is_handed_in(sit):
    app = sit()
    assert app.activities.current.banner().heading.startswith("Test · 1/3")
    assert "This is a test" in said(app)
    app.click((0, 0))
    app.run("next")
    app.run("enter", "4")
    app.run("next")
    app.run("next")
    assert summary(app) == [("✎ answered", ""), ("✎ answered", ""), ("○ no answer", "")]
    app.run("go_to_place", GATE)
    app.click((1, 1))
    app.run("next")
    app.run("enter", "3")
    path = hand_in(app, "Zoé")
    assert app.prompts.said[-1].startswith("1 question has no answer.")
    drawing = ROW.cleared().with_cells([(0, 0), (1, 1)])
    assert answers_in(path) == {"p": Answer(drawing), "n": Answer(3)}
    text = path.read_text("utf-8")
    assert not any(words in text for words in ("Count.", "It turns", "Wait.", "So.", '"right"'))
    app.run("go_to_place", Place(1))
    app.run("enter", "5")
    assert answer(app, "n") == Answer(3)
    assert "This test is handed in" in said(app)


@pytest.mark.parametrize(
    ("language", "typed", "written"),
    [("fr", "1,103", 1.103), ("en", "1,103", 1103), ("fr", "3 arbres", 3), ("en", "few", "few")],
)
@pytest.mark.parametrize("copy", ["test", "practice"])
def test_a_typed_number_is_handed_in_as_it_was_meant(open_app, copy, language, typed, written):
    app = begin(open_app, copy, at=Place(1))
    set_language(language)
    app.run("enter", typed)
    set_language("en")
    assert answers_in(hand_in(app, "Zoé"))["n"] == Answer(written)


def test_no_cell_alive_is_an_answer_that_stays(sit):
    app = sit()
    app.run("check_empty")
    app.run("next")
    app.run("back")
    assert "no cell is alive" in said(app)
    assert answer(app, "p") == Answer(ROW.cleared())
    app.click((0, 0), (0, 0))
    assert answer(app, "p") == Answer(None)


@pytest.mark.parametrize("is_handed_in", [False, True])
def test_no_command_tries_a_board_or_plays_past_a_prediction(sit, is_handed_in):
    glider = ROW.cleared().with_cells(GLIDER)
    notes = {0: (Note("Look."),), 2: (PREDICT,), 6: (Note("Later."),), 8: (NUMBER,)}
    app = sit(at=None, lesson=Lesson.of(Run({0: glider}, 9, notes)))
    if is_handed_in:
        hand_in(app, "Zoé")
    frames = set()
    app.session.on_move.append(lambda: frames.add(place(app).frame))
    moves = [(name,) for name in "play step step_back to_end remote next back".split()]
    moves += [("seek", frame) for frame in range(10)] + [("seek_generation", "3")]
    tries = [(name,) for name in "other_luck two_phases fates why census predict random".split()]
    for frame in notes:
        for command in moves + tries:
            app.run("go_to_place", Place(0, frame))
            assert app.commands.enabled("play") == (frame == 0)
            app.run(*command)
            app.wait(2)
            app.click((8, 6))
            activity = app.activities.current
            assert not activity.is_aside, command
            assert Overlay.FATES not in activity.scene().overlays, command
            assert not app.player.substep, command
            assert app.player.last_open_frame <= 2
    assert frames == {0, 1, 2, 6, 8}


@pytest.mark.parametrize("frame", [0, 2, 5], ids=["before", "beside", "after"])
@pytest.mark.parametrize("points", [0, 1])
def test_a_board_to_build_on_does_not_play_a_marked_prediction(sit, frame, points):
    notes = {2: (replace(PREDICT, points=points),)}
    notes[frame] = (*notes.get(frame, ()), Note("Build.", Build("still"), id="b"))
    lesson = Lesson.of(Run({0: ROW.cleared().with_cells(GLIDER)}, 5, notes))
    app = sit(at=lesson.tasks["b"], lesson=lesson)
    app.click((8, 6))
    drawn = app.session.board
    for command in ("play", "step", "to_end", "why", "two_phases"):
        app.run(command)
        app.wait(1)
    assert (app.session.board == drawn) == bool(points)
    assert answer(app, "b") == Answer(drawn)


def test_the_window_does_nothing_else_until_the_test_is_left(sit):
    app = sit()
    elsewhere = "explore gallery prepare new open_file project edit_lesson counts reveal skip check"
    assert not any(map(app.commands.enabled, elsewhere.split()))
    app.run("leave_test")
    assert app.activities.attempt.is_open_test
    app.prompts.answers = {"Leave without handing in"}
    app.run("leave_test")
    (card,), _ = all_cards(app.library, [], opened_copies(app.attempt_keeper), None)
    assert (card.title, card.facts) == ("L", "Test · 3 questions")
    app.run("explore")
    assert app.session.mode is Mode.EXPLORE


def test_a_lost_file_is_written_again_by_its_pupil_alone(sit):
    first = sit(at=Place(1))
    first.run("enter", "3")
    path = hand_in(first, "Zoé")
    written = path.read_text("utf-8")
    first.wait(3.1)
    path.unlink()
    other = sit(pupil="Léo")
    assert (other.prompts.said, other.activities.attempt.work.answers) == ([], {})
    again = sit("Yes, go on", pupil="zoe", at=None)
    assert again.activities.current.banner().text.startswith("Your work was written to a file")
    assert hand_in(again, "Zoé").read_text("utf-8") == written


def test_after_a_test_nothing_is_said_of_its_namesake(open_app):
    app = begin(open_app, at=Place(1))
    app.run("enter", "4")
    app.documents.show(Source("L", pupils_copy(LESSON, "test")))
    app.click((0, 0))
    hand_in(app, "Zoé")
    app.prompts.said.clear()
    app.documents.leave_all(lambda: app.prompts.tell("closed"))
    assert app.prompts.said == ["closed"]


def test_a_test_begun_with_final_answers_reopens_with_free_ones(sit, library):
    old = Work("", {"p": Answer(None, revealed=True), "n": Answer("2,5", 1, "2,5")}, "old")
    keep_work(library.database, "L", pupils_copy(LESSON, "test"), old, Place(1))
    app = sit("Yes, go on", at=None)
    assert place(app) == Place(1)
    assert app.commands.enabled("enter")
    assert answers_in(hand_in(app, "Zoé")) == {"n": Answer(2.5)}

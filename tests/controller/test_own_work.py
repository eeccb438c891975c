"""A pupil has one work, which keeps its owner; and what is projected is nobody's work."""

from functools import partial

import pytest
from a_pupil import GATE, LESSON, ROW, answer, begin, hand_in, place, said
from oracle import evolve

from jeuvie.controller.activities.summary import Summary
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.work import Answer
from jeuvie.services.source import Source
from jeuvie.store.works import kept_works


@pytest.fixture
def play(open_app):
    return partial(begin, open_app, "practice")


@pytest.fixture
def zoe(play):
    """Zoé has got the number wrong, and has given her name."""
    app = play(at=Place(1))
    app.run("enter", "4")
    app.run("check")
    app.run("name")
    app.wait(3.1)
    return app


def kept_pupils(app):
    app.wait(3.1)
    return sorted(kept.pupil for kept in kept_works(app.database))


def test_another_name_opens_another_work(zoe, play):
    app = play("Yes, go on", "It is mine: correct the name", pupil="Léo", at=Place(1))
    app.run("name")
    assert app.prompts.said[-1] == "This is the work of Zoé."
    assert app.activities.attempt.work.pupil == "Zoé"
    app.prompts.answers = {"I am Léo: open my own work"}
    app.run("name")
    assert answer(app, "n") == Answer(None)
    app.run("go_to_place", Place(1))
    app.run("enter", "3")
    assert kept_pupils(app) == ["Léo", "Zoé"]


def test_a_name_just_typed_can_be_corrected(zoe):
    zoe.prompts.typed = "Zoé Martin"
    zoe.prompts.answers = {"It is mine: correct the name"}
    zoe.run("name")
    assert kept_pupils(zoe) == ["Zoé Martin"]


@pytest.mark.parametrize(
    ("choice", "first", "pupils"),
    [("Yes, go on", 4, ["ZOE"]), ("No, that is someone else", 3, ["ZOE", "Zoé"])],
)
def test_a_name_that_is_already_kept_asks_whether_it_is_that_work(zoe, play, choice, first, pupils):
    app = play("No, I am starting")
    app.click(*evolve(ROW))
    app.run("check")
    app.run("go_to_place", Place(1))
    app.run("enter", "3")
    app.run("check")
    app.wait(3.1)
    app.prompts.answers = {choice}
    answers = lesson_file.read(hand_in(app, "ZOE").read_text("utf-8")).work.answers
    assert (answers["p"].value, answers["n"].value, answers["n"].first) == (ROW.step(), 3, first)
    assert kept_pupils(app) == pupils


def test_two_windows_on_one_work_lose_nothing(zoe, play):
    other = play("Yes, go on", at=Place(2))
    other.click((1, 1))
    other.wait(3.1)
    zoe.run("go_to_place", GATE)
    zoe.click((0, 0))
    zoe.wait(3.1)
    assert set(lesson_file.read(hand_in(other, "Zoé").read_text("utf-8")).work.answers) == {*"pnb"}
    assert kept_pupils(other) == ["Zoé"]


def test_opening_an_older_hand_in_does_not_undo_later_work(zoe, play, open_app):
    path = hand_in(zoe, "Zoé")
    zoe.run("go_to_place", Place(2))
    zoe.click((1, 1))
    zoe.wait(3.1)
    reader = open_app()
    reader.run("open_file", str(path))
    reader.wait(3.1)
    assert answer(play("Yes, go on"), "b").value.population == 1


def test_work_left_at_its_summary_reopens_there(zoe, play):
    zoe.run("go_to_place", Place(2))
    zoe.run("skip")
    zoe.wait(3.1)
    assert isinstance(play("Yes, go on", at=None).activities.current, Summary)


def test_projecting_asks_then_counts_the_chapters_that_it_shows_as_seen(play):
    app = play()
    own = app.activities.attempt
    app.run("project")
    assert not app.display.projecting
    assert not own.work.answers
    app.prompts.answers = {"Project the lesson"}
    app.run("project")
    assert place(app) == GATE
    assert own.work.answers == {"p": Answer(None, revealed=True)}
    assert "solution" not in said(app)
    app.run("cancel")
    assert "solution" not in said(app)


@pytest.mark.parametrize("route", ["present", "project", "from the gallery"])
def test_two_buttons_show_each_solution_and_nothing_is_at_stake(open_app, route):
    app = open_app()
    app.prompts.answers.add("Project the lesson")
    if route == "from the gallery":
        app.run("project")
    app.documents.show(Source("L", LESSON))
    if route == "present":
        app.run("edit_lesson")
    app.run(route if route in app.commands.table else "fit")
    assert app.display.projecting
    shown = []
    while not isinstance(app.activities.current, Summary):
        shown.append(str(app.activities.current.banner()))
        if place(app) == Place(2):
            app.click((1, 1))
        app.run("next")
        app.wait(3)
        assert len(shown) < 20
    shown += [str(app.activities.current.banner()), str(app.activities.current.lines)]
    assert all(words in str(shown) for words in ("It turns.", "Three.", "Question 3"))
    assert not any(words in str(shown) for words in ("its points", "hand_in", "0/1", "seen"))
    assert not app.commands.enabled("save")
    assert not app.attempt_keeper.unsent
    assert kept_pupils(app) == []

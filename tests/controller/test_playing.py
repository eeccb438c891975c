"""How a practice copy plays: gates, hints, solutions and the summary."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from a_pupil import (
    GATE,
    LESSON,
    NUMBER,
    ROW,
    SOLUTION,
    answer,
    begin,
    hand_in,
    lesson_of,
    place,
    said,
    summary,
)
from oracle import evolve

from jeuvie.content import patterns
from jeuvie.controller.activities.present import Present
from jeuvie.controller.session import Mode
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Lesson, Overlay, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.boards.digits import started_at
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board.scene import Highlight
from jeuvie.services.source import Source


@pytest.fixture
def play(open_app):
    return partial(begin, open_app)


def marked(app):
    highlights = app.activities.current.scene().highlights
    return sum(
        p.population for kind, p in highlights if kind in (Highlight.MISSED, Highlight.EXTRA)
    )


@pytest.mark.parametrize(
    "command",
    [("play",), ("step",), ("to_end",), ("seek", 6), ("remote",), ("seek_generation", "5")],
)
@pytest.mark.parametrize("two_phases", [False, True])
def test_nothing_runs_past_a_question(play, command, two_phases):
    app = play(at=None)
    app.player.two_phases = two_phases
    for _ in range(9):
        app.run(*command)
        app.wait(3)
    assert place(app) == GATE
    assert not answer(app, "p").revealed
    assert Overlay.FATES not in app.activities.current.scene().overlays


def test_coming_back_from_a_later_chapter_stops_at_the_question(play):
    app = play(at=Place(1))
    app.run("back")
    assert place(app) == GATE


def test_the_board_cannot_be_run_aside_before_its_question(play):
    app = play(at=Place(0, 2))
    app.click((0, 0))
    assert type(app.activities.current) is Present
    assert not any(map(app.commands.enabled, ["why", "fates", "census", "predict", "copy"]))


def test_checking_nothing_is_not_a_try(play):
    app = play()
    app.run("check")
    assert answer(app, "p").tries == 0
    assert not marked(app)
    assert not app.commands.enabled("reveal")
    app.run("check_empty")
    assert answer(app, "p").tries == 1
    assert "3 cells are wrong" in said(app)
    app.run("go_to_place", Place(1))
    app.run("enter", "three or so")
    app.run("check")
    assert answer(app, "n").tries == 0
    assert "Answer with a number" in said(app)


def test_a_wrong_answer_gets_one_cell_and_the_hint_then_the_solution_if_asked(play):
    app = play()
    app.click((0, 0))
    app.run("check")
    assert said(app).startswith("✗ Not yet. 4 cells are wrong. The framed cell: Dead, 0 neighbour")
    assert said(app).endswith("| Hint: Count.")
    assert marked(app) == 1
    app.pointer.move((4, 2))
    app.click((1, 1))  # A stray touch.
    assert "born" not in said(app)
    assert answer(app, "p").value.population == 1
    app.run("reveal")
    assert said(app).endswith("| It turns.")
    assert marked(app) == 4
    app.run("retry")
    app.click((0, 0), *evolve(ROW))
    app.run("check")
    kept = answer(app, "p")
    assert (kept.tries, kept.revealed, kept.first.population, kept.value) == (
        2,
        True,
        1,
        ROW.step(),
    )


def test_a_right_answer_opens_the_gate_with_its_explanation(play):
    app = play()
    app.click(*evolve(ROW))
    app.run("next")
    assert said(app) == "✓ Well done! | It turns."
    assert not app.commands.enabled("retry")
    app.run("play")
    app.wait(5)
    assert place(app) == (0, 6, 0)
    assert not answer(app, "p").revealed


def test_passing_takes_a_second_press_then_shows_the_promised_solution(play):
    app = play()
    assert dict(app.activities.current.banner().labels)["skip"] == "Pass, without its points"
    app.run("next")
    assert "You will then see its solution" in said(app)
    assert not answer(app, "p").revealed
    app.run("next")
    app.wait(5)
    assert place(app) == GATE
    assert said(app).startswith("The circles are the solution.")
    assert answer(app, "p").revealed
    app.run("next")
    app.wait(5)
    assert place(app) == (0, 6, 0)


def test_passing_is_free_unless_the_chapter_goes_on_to_the_answer(play):
    plain, solved = (lesson_of(NUMBER, last) for last in (Note("Go on."), SOLUTION))
    app = play(at=None, lesson=plain)
    app.run("skip")
    assert place(app) == (0, 0, 1)
    assert answer(app, "n") == Answer(None)
    assert not app.commands.enabled("why")
    app = play(at=Place(0, 0, 1), lesson=solved)
    assert place(app) == (0, 0, 0)
    app.run("skip")
    assert said(app) == "The right answer: 3 | Three."
    app.run("next")
    assert app.activities.current.banner().text == "So."


def test_a_passed_poll_promises_no_solution_and_has_seen_none(play):
    app = play(at=None, lesson=lesson_of(Note("Like it?", Choose(("a", "b")), id="c"), SOLUTION))
    app.run("next")
    assert "solution" not in said(app)
    app.run("next")
    assert place(app) == (0, 0, 1)
    assert summary(app) == [("– passed", "")]


def test_a_judged_answer_says_why_it_does_not_change(play):
    app = play()
    app.click(*evolve(ROW))
    app.run("check")
    app.click((0, 0))
    assert "This answer is confirmed" in said(app)
    assert answer(app, "p").value == ROW.step()


def test_only_a_prediction_can_be_answered_with_no_cell(play):
    table = started_at(new_board(5, 5, rule="Digits"), (2, 2))
    app = play(at=None, lesson=Lesson.of(Run({0: table}, 0, {0: (Note("", Select(), id="s"),)})))
    assert not app.commands.enabled("check_empty")
    assert play().commands.enabled("check_empty")


def test_a_build_is_cleared_and_the_clearing_undone(play):
    app = play(at=Place(2))
    app.click((1, 1), (2, 2))
    assert "clear" in app.activities.current.banner().tools
    app.run("clear")
    assert answer(app, "b").value is None
    app.run("undo")
    assert answer(app, "b").value.population == 2


def test_the_summary_explains_the_mark_that_the_teacher_will_find(play, jeuvie):
    app = play()
    app.click(*evolve(ROW))
    app.run("check")
    app.run("go_to_place", Place(1))
    for command in (("enter", "4"), ("check",), ("retry",), ("enter", "3"), ("check",)):
        app.run(*command)
    app.run("go_to_place", Place(2))
    app.click((1, 1))
    assert summary(app)[2] == ("○ not confirmed", "?/1")
    assert "Confirm every answer" in said(app)
    app.run("back")
    app.run("check")
    app.run("retry")
    app.click((1, 2), (2, 1), (2, 2))
    app.run("check")
    assert summary(app) == [
        ("✓ right at once", "1/1"),
        ("↻ right after tries: only the first counts", "0/1"),
        ("✓ right", "1/1"),
    ]
    banner = app.activities.current.banner()
    assert (banner.text, banner.commands[-1]) == ("Your work is not handed in yet.", "hand_in")
    assert banner.detail == "Mark: 13.3/20 (2 of 3 points)."
    hand_in(app, "Zoé")
    lesson_file.save(Path("key.jeuvie"), "L", LESSON)
    assert jeuvie("results", "key.jeuvie", "Zoé.jeuvie", "--json").json[0]["mark"] == 13.3


def test_before_the_end_the_summary_gives_points_and_no_mark(play):
    app = play(at=Place(1))
    app.run("enter", "4")
    app.run("check")
    assert summary(app)[1] == ("✗ wrong at the first try, which is the one that counts", "0/1")
    assert said(app).startswith("Points so far: 0 of 3.")
    hand_in(app, "Zoé")
    app.activities.attempt.reveal("p")
    assert not app.attempt_keeper.unsent


def test_a_sentence_is_not_said_to_be_sent(play):
    app = play(at=None, lesson=lesson_of(Note("Why?", Write(), id="w")))
    app.run("enter", "Because.")
    app.run("confirm")
    assert "once you hand in your work" in said(app)
    assert summary(app) == [("✎ to be marked", "?/1")]


@pytest.mark.parametrize("cells", [{(1, 1), (2, 2)}, {(0, 0), (59, 39)}])
def test_zooming_in_keeps_live_cells_in_view(open_app, cells):
    app = open_app()
    app.documents.show(Source.of(new_board(60, 40).with_cells(cells)))
    for _ in range(8):
        app.run("zoom_in")
        assert any(app.display.camera.view.visible.contains(*cell) for cell in cells)


def test_a_practice_copy_cannot_be_edited(play):
    app = play()
    assert not app.commands.enabled("edit_lesson")
    app.run("prepare")
    assert not app.session.lesson.notes
    app.documents.open_source(Source("L", pupils_copy(LESSON, "practice")))
    app.wait()
    assert app.session.mode is Mode.LESSONS
    assert not app.commands.enabled("write_note")


@pytest.mark.parametrize("allowed", [False, True])
def test_a_known_pattern_is_stamped_only_if_the_author_allows_it(play, allowed):
    task = Note("Still?", Build("still", catalogue=allowed), id="b")
    app = play(at=None, lesson=Lesson.of(Run({0: ROW.cleared()}, 0, {0: (task,)})))
    app.run("pick_classic", patterns.find("block"))
    app.click((3, 3))
    assert app.session.board.population == (4 if allowed else 1)
    assert app.commands.enabled("paste") == allowed


def test_earlier_work_is_only_shown_to_whoever_claims_it(play):
    first = play(at=Place(1))
    first.run("enter", "4")
    first.run("check")
    first.wait(3.1)
    assert not answer(play("practice", "No, I am starting"), "n").tries
    corrected = LESSON.spliced(0, 1, replace(LESSON.chapters[0], title="New"))
    asked = play(at=None, lesson=corrected)
    assert "Was it you?" in asked.prompts.said[0]
    assert asked.session.mode is Mode.EXPLORE
    asked.prompts.choose = lambda _, options: options[1].action()
    asked.documents.show(Source("L", corrected))
    asked.wait()
    assert place(asked) == (1, 0, 0)
    assert said(asked).startswith("✗")
    assert answer(asked, "n").first == 4


def test_a_note_offers_a_zoom_and_other_luck(play):
    town = Shape(Rule.parse("Epidemic"), None, (30, 30), 90, "a").random_board()
    note = Note("There.", zoom=Rect(2, 2, 5, 5), luck=True)
    app = play(at=Place(0, 8), lesson=Lesson.of(Run({0: town}, 8, {8: (note,)})))
    assert app.activities.current.banner().tools[:2] == ("zoom_there", "other_luck")
    app.run("zoom_there")
    assert app.display.camera.area == note.zoom
    app.run("other_luck")
    start = app.session.run.start
    assert app.player.playing
    assert start.luck != town.luck
    assert start.with_luck(town.luck) == town


def test_a_pupil_who_opens_the_editor_has_seen_the_solutions(open_app):
    app = open_app()
    app.documents.show(Source("L", LESSON), chapter=1)
    app.run("enter", "3")
    app.run("check")
    attempt = app.activities.find(Present).attempt
    app.prompts.answers = set()
    app.run("edit_lesson")
    assert "no points" in app.prompts.said[-1]
    assert attempt.done == 1
    app.prompts.answers = {"Edit or print"}
    app.run("edit_lesson")
    assert [attempt.answer(task).revealed for task in "pnb"] == [True, False, True]


def test_a_teacher_who_goes_to_and_fro_forfeits_nothing(open_app):
    app, source = open_app(), Source("L", LESSON)
    app.documents.show(source)
    app.run("edit_lesson")
    app.prompts.answers = {"Start again, with nothing to hand in"}
    app.documents.show(source, chapter=1, mode=Mode.LESSONS)
    app.run("enter", "3")
    app.run("check")
    attempt = app.activities.find(Present).attempt
    app.run("edit_lesson")
    assert app.session.mode is Mode.PREPARE
    assert attempt.done == 1


@pytest.mark.parametrize("route", ["edit_lesson", "prepare"])
def test_solutions_seen_before_a_first_answer_count_too(open_app, route):
    app = open_app()
    app.documents.show(Source("L", LESSON))
    attempt = app.activities.attempt
    app.run(route)
    if route == "prepare":
        app.documents.open_source(Source("Renamed", LESSON))
    assert "no points" in app.prompts.said[-1]
    assert all(attempt.answer(task).revealed for task in "pnb")
    assert not app.attempt_keeper.unsent
    assert not app.attempt_keeper.unkept()


@pytest.mark.parametrize(
    ("choice", "done", "counts"),
    [
        ("Go back to it", 3, True),
        ("Start again, with nothing to hand in", 0, False),
        ("That was another pupil", 0, True),
    ],
)
def test_starting_a_finished_lesson_again_buys_no_new_mark(open_app, choice, done, counts):
    app = open_app()
    app.documents.show(Source("L", LESSON))
    for task in "pnb":
        app.activities.attempt.reveal(task)
    app.run("gallery")
    app.prompts.answers = {choice}
    app.documents.show(Source("L", LESSON))
    assert app.activities.attempt.done == done
    assert app.commands.enabled("hand_in") == counts


def test_the_summary_does_not_quote_a_question_that_is_not_reached(play):
    app = play()
    app.run("summary")
    quoted = [line.question for line in app.activities.current.lines]
    assert "Next?" in quoted[0]
    assert "How many?" not in quoted[1]
    assert "Still?" not in quoted[2]

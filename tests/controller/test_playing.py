"""How a lesson plays: gates, hints and solutions, a test, and whose work it is."""

from dataclasses import replace
from pathlib import Path

import pytest
from oracle import evolve

from jeuvie.content import patterns
from jeuvie.controller.activities.present import Present
from jeuvie.controller.lesson.shelf import all_cards, built_in_cards
from jeuvie.controller.session import Mode
from jeuvie.model.lesson.chapter import Chapter, Lesson, Overlay, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board.scene import Highlight
from jeuvie.services.source import Source
from jeuvie.services.sources import Shape

ROW = new_board(9, 7).with_cells([(3, 3), (4, 3), (5, 3)])
PREDICT = Note("Next?", Predict(), id="p", hint="Count.", explanation="It turns.", teacher="Wait.")
NUMBER = Note("How many?", GiveNumber(3), id="n", explanation="Three.")
SOLUTION = Note("So.", role=Role.SOLUTION)
LESSON = Lesson(
    (
        Chapter(
            Run({0: ROW}, 6, {0: (Note("Look."),), 2: (Note("Now."), PREDICT), 6: (SOLUTION,)})
        ),
        Chapter(Run({0: ROW}, 0, {0: (NUMBER,)})),
        Chapter(Run({0: ROW.cleared()}, 0, {0: (Note("Still?", Build("still"), id="b"),)})),
    )
)
GATE = Place(0, 2, 1)


@pytest.fixture
def play(open_app):
    def begin(copy="practice", *answers, at=GATE, lesson=LESSON):
        app = open_app()
        app.prompts.answers = set(answers)
        app.documents.show(Source("L", pupils_copy(lesson, copy)))
        app.wait()
        if at:
            app.run("go_to_place", at)
        return app

    return begin


def place(app):
    return app.session.document.state.place


def said(app):
    banner = app.activities.current.banner()
    return f"{banner.detail} | {banner.more}"


def answer(app, task):
    return app.activities.find(Present).attempt.answer(task)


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
    assert place(app) == GATE and not answer(app, "p").revealed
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
    assert answer(app, "p").tries == 0 and not marked(app) and not app.commands.enabled("reveal")
    app.run("check_empty")
    assert answer(app, "p").tries == 1 and "3 cells are wrong" in said(app)
    app.run("go_to_place", Place(1))
    app.run("enter", "three or so")
    app.run("check")
    assert answer(app, "n").tries == 0 and "Answer with a number" in said(app)


def test_a_wrong_answer_gets_one_cell_and_the_hint_then_the_solution_if_asked(play):
    app = play()
    app.click((0, 0))
    app.run("check")
    assert said(app).startswith("✗ Not yet. 4 cells are wrong. The framed cell: Dead, 0 neighbour")
    assert said(app).endswith("| Hint: Count.") and marked(app) == 1
    app.pointer.move((4, 2))
    app.click((1, 1))  # A stray touch.
    assert "born" not in said(app) and answer(app, "p").value.population == 1
    app.run("reveal")
    assert said(app).endswith("| It turns.") and marked(app) == 4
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
    assert said(app) == "✓ Well done! | It turns." and not app.commands.enabled("retry")
    app.run("play")
    app.wait(5)
    assert place(app) == (0, 6, 0) and not answer(app, "p").revealed


def test_passing_takes_a_second_press_and_says_what_it_costs(play):
    app = play()
    assert dict(app.activities.current.banner().labels)["skip"] == "Pass, without its points"
    app.run("next")
    assert place(app) == GATE and "same key again" in said(app)
    app.run("next")
    app.wait(5)
    assert place(app) == (0, 6, 0) and answer(app, "p").revealed
    app.run("next")
    app.run("skip")  # Nothing follows this one in its chapter, so it stays open.
    assert place(app) == (2, 0, 0) and answer(app, "n") == Answer(None)


def test_a_test_gives_no_verdict_and_its_answers_are_final(play):
    app = play("test")
    app.click((0, 0))
    app.run("next")
    assert place(app) == (1, 0, 0)
    app.run("enter", "4")
    app.run("go_to_place", Place(2))
    for at in (GATE, Place(1)):
        app.run("go_to_place", at)
        app.click((1, 1))
        app.run("enter", "3")
        assert said(app) == "Your answer is kept for the teacher. | " and not marked(app)
    assert (answer(app, "p").value.population, answer(app, "n")[:2]) == (1, ("4", 1))
    app.prompts.typed, app.prompts.target = "Zoé", Path("z.jeuvie")
    app.run("hand_in")
    text = Path("z.jeuvie").read_text("utf-8")
    assert not any(words in text for words in ("Count.", "It turns", "Wait.", "So.", '"right"'))
    assert '"first"' in text and '"saved_at": "20' in text


@pytest.mark.parametrize("copy", ["practice", "test"])
def test_a_copy_cannot_be_edited(play, copy):
    app = play(copy)
    assert not app.commands.enabled("edit_lesson")
    app.run("prepare")
    assert not app.session.lesson.notes
    app.documents.open_source(Source("L", pupils_copy(LESSON, copy)))
    app.wait()
    assert app.session.mode is Mode.LESSONS and not app.commands.enabled("write_note")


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
    assert "Was it you?" in asked.prompts.said[0] and asked.session.mode is Mode.EXPLORE
    asked.prompts.choose = lambda _, options: options[1].action()
    asked.documents.show(Source("L", corrected))
    asked.wait()
    assert (
        place(asked) == (1, 0, 0) and said(asked).startswith("✗") and answer(asked, "n").first == 4
    )


def test_a_note_offers_a_zoom_and_other_luck(play):
    town = Shape(Rule.parse("Epidemic"), None, (30, 30), 90, "a").random_board()
    note = Note("There.", zoom=Rect(2, 2, 5, 5), luck=True)
    app = play(at=Place(0, 8), lesson=Lesson.of(Run({0: town}, 8, {8: (note,)})))
    assert app.activities.current.banner().tools[:2] == ("zoom_there", "other_luck")
    app.run("zoom_there")
    assert app.display.camera.area == note.zoom
    app.run("other_luck")
    start = app.session.run.start
    assert app.player.playing and start.luck != town.luck and start.with_luck(town.luck) == town


@pytest.mark.parametrize("copy, is_offered", [("practice", True), ("test", False)])
def test_handing_in_is_remembered_and_a_test_is_then_over(play, copy, is_offered):
    app = play(copy, at=Place(1))
    app.run("enter", "3")
    app.prompts.typed, app.prompts.target = "Zoé", Path("z.jeuvie")
    app.run("hand_in")
    app.wait(3.1)
    later = play(copy, at=None)
    (card,), _ = all_cards(later.library, built_in_cards(), None)
    assert bool(later.prompts.said) == is_offered and card.kept.is_handed_in


def test_a_pupil_who_opens_the_editor_has_seen_the_solutions(open_app):
    app = open_app()
    app.documents.show(Source("L", LESSON), chapter=1)
    app.run("enter", "3")
    app.run("check")
    attempt = app.activities.find(Present).attempt
    app.run("edit_lesson")
    assert "no points" in app.prompts.said[-1] and attempt.done == 1
    app.prompts.answers = {"Edit or print"}
    app.run("edit_lesson")
    assert [attempt.answer(task).revealed for task in "pnb"] == [True, False, True]


def test_a_teacher_who_goes_to_and_fro_forfeits_nothing(open_app):
    app, source = open_app(), Source("L", LESSON)
    app.documents.show(source)
    app.run("edit_lesson")
    app.documents.show(source, chapter=1, mode=Mode.LESSONS)
    app.run("enter", "3")
    app.run("check")
    attempt = app.activities.find(Present).attempt
    app.run("edit_lesson")
    assert app.session.mode is Mode.PREPARE and attempt.done == 1


@pytest.mark.parametrize(("choice", "done"), [("Go back to it", 3), ("Start again", 0)])
def test_a_finished_lesson_can_be_started_again(open_app, choice, done):
    app = open_app()
    app.documents.show(Source("L", LESSON))
    for task in "pnb":
        app.activities.find(Present).attempt.reveal(task)
    app.run("gallery")
    app.prompts.answers = {choice}
    app.documents.show(Source("L", LESSON))
    assert app.activities.find(Present).attempt.done == done


def test_the_summary_does_not_quote_a_question_that_is_not_reached(play):
    app = play()
    app.run("summary")
    quoted = [text for _, text in app.activities.current.rows]
    assert "Next?" in quoted[0] and "How many?" not in quoted[1] and "Still?" not in quoted[2]

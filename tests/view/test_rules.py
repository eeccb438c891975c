"""Rules beyond Conway's in the real window."""

import pytest
from oracle import drawn, states_of

from jeuvie import Rule
from jeuvie.controller.dialogs.rule_form import RuleForm
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import PRESETS_BEYOND
from jeuvie.model.life.rules.sentences import Condition, Move, Sentence, Start
from jeuvie.services.source import Source


def board_tab(ui):
    return ui.window.tabs.built["board"]


def test_the_palette_draws_states_and_the_selection_keeps_them(ui):
    palette = ui.window.palette
    assert not palette.winfo_ismapped()
    ui.pick(board_tab(ui).rule, "Forest fire")
    assert ui.session.board.edges == "dead"
    assert ui.session.board.state_counts[2] == 30
    ui.press("clear")
    ui.drag((3, 3), (5, 3))
    ui.click(palette.buttons[2])
    ui.drag((3, 3))
    assert "#ff6238" in ui.colours((3, 3))
    assert palette.buttons[1]["text"].strip() == "tree: 2"
    ui.press("select")
    ui.drag((3, 3), (5, 3))
    ui.key("m", "Control-c", "Escape", "Control-v")
    ui.drag((10, 10))
    assert [ui.session.board.state(x, 3) for x in (3, 4, 5)] == [1, 1, 2]
    assert [ui.session.board.state(x, 10) for x in (9, 10, 11)] == [1, 1, 2]
    ui.press("why")
    ui.hover((4, 3))
    assert "at least 1 “burning” neighbour" in ui.banner
    ui.key("Right", "Right", "Right")
    assert ui.session.board.state_counts[3] == 6
    timeline = ui.window.transport.timeline
    assert [timeline.type(item) for item in timeline.find_withtag("state")].count("line") == 6
    ui.pick(board_tab(ui).rule, "Conway")
    assert not palette.winfo_ismapped()
    assert len(ui.cells) == 6


def test_a_pupil_changes_a_sentence(ui):
    ui.pick(board_tab(ui).rule, "Forest fire")
    ui.key("Right", "Right")
    ui.press("write_rule")
    dialog = ui.dialog
    controls = dialog.sentences.controls
    ui.type("5", controls["number 0"], enter=False)
    assert "from 0 to 4" in controls["problem 0"]["text"]
    ui.press("OK")
    assert ui.dialog is dialog
    assert "Sentence 1" in dialog.problem["text"]
    ui.type("1", controls["number 0"], enter=False)
    ui.type("62,5", controls["chance 0"], enter=False)
    assert dialog.preview.board.rule == Rule.parse("Fire").with_chance(62.5)
    ui.press("Add a sentence")
    ui.pick(controls["state 2"], "burning")
    assert "never fires" in controls["problem 2"]["text"]
    ui.pick(controls["state 2"], "ash")
    ui.press("OK")
    assert ui.dialog is None
    assert ui.app.player.playing
    assert len(ui.session.run.boards) == 1
    assert ui.session.board.rule.sentences.sentences[2] == Sentence(3, 1, Condition(1, 1, 4))


def test_luck_replays_until_it_is_drawn_again(ui):
    board_tab(ui).seed.insert(0, "a")
    ui.pick(board_tab(ui).rule, "Epidemic")
    start = ui.session.board
    ui.key(*["Right"] * 8)
    first = ui.session.board
    ui.key("Left", "Home", "End")
    assert ui.session.board == first
    assert not ui.window.controls.commands.enabled("predict")
    ui.press("new_luck")
    assert states_of(ui.session.board) == states_of(start)
    assert ui.session.board != start
    ui.key("Control-z")
    assert ui.session.board == first


def test_new_luck_in_a_lesson_is_a_try_from_its_start(open_app):
    app = open_app()
    town = Shape(Rule.parse("Epidemic"), seed="a").random_board()
    app.documents.show(Source("L", Lesson((Chapter(Run.of(town, 30), "A town"),))))
    app.wait()
    lesson, start = app.session.lesson, app.session.board
    app.run("seek", 20)
    app.wait()
    app.run("new_luck")
    assert states_of(app.session.board) == states_of(start)
    assert app.session.board != start
    assert app.session.lesson is lesson
    assert app.activities.current.is_aside


def test_a_one_dimensional_rule_is_edited_by_its_cases(ui):
    ui.pick(board_tab(ui).rule, "One dimension")
    assert ui.cells == {(20, 0)}
    for case in (6, 2):
        ui.click(board_tab(ui).details.cases[case])
    assert str(ui.session.board.rule) == "E90"
    assert ui.session.board.bounds == (0, 0, 40, 1)
    ui.key("Right", "Right")
    dark = {
        (x - 18, y + 2)
        for x in range(18, 23)
        for y in (-2, -1, 0)
        if "#1e2a44" in ui.colours((x, y))
    }
    assert dark == drawn("--X-- -X-X- X---X")
    assert ui.cells == {(18, 0), (22, 0)}
    ui.click(board_tab(ui).details.cases[0])
    assert str(ui.session.board.rule) == "E91"
    ui.pick(board_tab(ui).rule, "Conway")
    assert ui.session.board.bounds == (0, 0, 40, 30)


def test_a_prediction_asks_for_the_next_row(ui):
    ui.pick(board_tab(ui).rule, "One dimension")
    ui.key("Right", "Control-d")
    assert "#1e2a44" in ui.colours((19, -1))
    assert ui.colours((19, 0)) == {"#ffffff"}
    ui.draw([(18, 0), (19, 0), (22, 0)])
    ui.press("check")
    assert ui.app.activities.current.question.verdict.status == "right"


def test_a_rule_that_replaces_the_drawing_says_so(ui):
    ui.draw([(1, 1)])
    ui.pick(board_tab(ui).rule, "Forest fire")
    assert "Undo gives yours back" in ui.notice
    assert "cell" not in ui.status
    ui.key("Control-z")
    assert ui.cells == {(1, 1)}
    assert ui.session.board.edges == "torus"


def test_escape_does_not_lose_written_sentences(ui):
    ui.pick(board_tab(ui).rule, "One dimension")
    ui.press("write_rule")
    dialog = ui.dialog
    assert "cannot tell the rule" in ui.texts()
    ui.press("Add a sentence")
    assert ui.root.focus_get() is dialog.sentences.controls["state 0"]
    ui.key("Escape", "Escape")
    assert ui.dialog is dialog
    assert len(dialog.form.rule().sentences.sentences) == 1
    ui.key("Escape")
    ui.press("Discard it")
    assert ui.dialog is None
    assert str(ui.session.board.rule) == "E30"


def test_a_move_a_side_and_a_share_are_written(ui):
    ui.pick(board_tab(ui).rule, "Epidemic")
    ui.press("write_rule", "Add a sentence")
    states, controls = ui.dialog.states.controls, ui.dialog.sentences.controls
    for name, text in (("amount", "with on its left"), ("counted", "ill"), ("verb", "moves up")):
        ui.pick(controls[f"{name} 2"], text)
    assert "its own state" in controls["problem 2"]["text"]
    assert "number 2" not in controls
    ui.pick(controls["state 2"], "healthy")
    ui.type("60", states["share 2"], enter=False)
    ui.type("50", states["share 3"], enter=False)
    assert "add up to 110%" in states["problem"]["text"]
    ui.type("", states["share 2"], enter=False)
    ui.press("OK")
    written = ui.session.board.rule.sentences
    assert written.sentences[2] == Sentence(1, 0, Condition(2, side="left"), 100, Move("up"))
    assert written.start == Start(1, 2, shares=((3, 50),))


def test_states_and_sentences_come_go_and_move(ui):
    ui.pick(board_tab(ui).rule, "Forest fire")
    fire = ui.session.board.rule.sentences
    ui.press("write_rule", "Add a state")
    states, controls = ui.dialog.states.controls, ui.dialog.sentences.controls
    assert ui.root.focus_get() is states["name 4"]
    ui.type("rock", states["name 4"], enter=False)
    ui.type("10", states["share 4"], enter=False)
    ui.pick(states["spark"], "rock")
    ui.press("Add a sentence")
    ui.pick(controls["state 2"], "rock")
    ui.press("Delete")
    assert controls["state 2"].get() == "?"
    assert controls["problem 2"].winfo_viewable()
    ui.click(controls["× 2"])
    ui.type("40", controls["chance 1"], enter=False)
    ui.click(controls["↑ 1"])
    assert ui.root.focus_get() is controls["state 0"]
    assert controls["chance 0"].get() == "40"
    ui.press("Add a state", "OK")
    written = ui.session.board.rule.sentences
    assert written.sentences == (fire.sentences[1]._replace(chance=40), fire.sentences[0])
    assert written.states[:4] == fire.states
    assert written.states[4].name == "state 4"
    assert written.start == Start()


@pytest.mark.parametrize("rule", [rule for rule in PRESETS_BEYOND if not rule.spread], ids=str)
def test_the_form_gives_back_each_preset(rule):
    assert RuleForm(rule).rule() is rule


def test_a_wave_has_no_sentences_to_edit(ui):
    commands = ui.window.controls.commands
    assert commands.enabled("write_rule")
    ui.app.documents.show(Source.of(new_board(5, 5, "dead", "Digits")))
    assert not commands.enabled("write_rule")

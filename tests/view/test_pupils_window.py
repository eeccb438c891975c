"""Answering in the real window: held keys and double clicks, letters, and a test."""

import pytest
from a_pupil import LESSON, NUMBER, SOLUTION, lesson_of

from jeuvie.controller.commands import IN_A_TEST
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source

START = 10**6  # Later than any event of the driver's.


def show(ui, lesson):
    ui.app.documents.show(Source("L", lesson))
    ui.settle()


def send(ui, sequence, time):
    (ui.root.focus_get() or ui.root).event_generate(sequence, time=START + time)
    ui.settle()


@pytest.mark.parametrize("repeats_release", [True, False], ids=["X11", "Windows"])
def test_a_held_key_passes_no_question(ui, repeats_release):
    show(ui, lesson_of(NUMBER, SOLUTION))
    send(ui, "<Key-Next>", 0)
    for time in range(660, 1000, 30):
        if repeats_release:
            send(ui, "<KeyRelease-Next>", time)
        send(ui, "<Key-Next>", time)
    send(ui, "<KeyRelease-Next>", 1010)
    send(ui, "<Key-Next>", 1100)  # A double tap.
    send(ui, "<KeyRelease-Next>", 1150)
    assert not ui.app.activities.attempt.answer("n").revealed
    send(ui, "<Key-Next>", 1700)
    assert "The right answer: 3" in ui.banner


def test_a_held_enter_checks_once_and_leaves_the_verdict_on_screen(ui):
    show(ui, lesson_of(NUMBER, SOLUTION))
    ui.type("4", ui.fields.entry, enter=False)
    for time in (0, *range(500, 700, 30)):
        send(ui, "<Key-Return>", time)
    assert ui.app.activities.attempt.answer("n").tries == 1
    assert "Not yet" in ui.banner


def test_a_double_click_does_not_hide_the_verdict(ui):
    show(ui, lesson_of(NUMBER, SOLUTION))
    ui.type("3", ui.fields.entry, enter=False)
    for name, time in (("check", 0), ("next", 150)):
        button = ui.button(name)
        for sequence in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            button.event_generate(sequence, x=5, y=5, rootx=900, rooty=600, time=START + time)
        ui.settle()
    assert "Well done" in ui.banner


def test_a_projected_question_has_the_number_and_letters_of_the_sheet(ui):
    choice = Note("Which?", Choose(("Stays", "Turns"), frozenset({1})), id="c")
    show(ui, lesson_of(NUMBER, choice))
    ui.key("F5")
    ui.press("Project the lesson")
    ui.key("Next", "Next", "Next")
    assert [tick["text"] for tick in ui.fields.ticks] == ["A. Stays", "B. Turns"]
    assert "Question 2" in ui.texts()
    assert "The right answer: B. Turns" in ui.banner


def test_the_keyboards_help_is_in_the_status_bar_and_not_in_the_question(ui):
    show(ui, lesson_of(Note("Which?", Choose(("Stays", "Turns"), frozenset({1})), id="c")))
    assert ui.fields.how["text"] == "Choose one answer."
    assert "Keys: arrows and Space" in ui.texts()
    assert "Keys" not in ui.banner


def test_the_curve_has_a_scale_once_there_is_a_curve(ui):
    timeline = ui.window.transport.timeline

    def written():
        items = (item for item in timeline.find_all() if timeline.type(item) == "text")
        return "".join(timeline.itemcget(item, "text") for item in items)

    ui.draw({(3, 3), (4, 3), (5, 3), (4, 4)})  # It has 7 cells one generation later.
    assert written() == ""
    ui.key("Right")
    ui.wait_until(lambda: written() == "scale: 7")
    (label,) = (item for item in timeline.find_all() if timeline.type(item) == "text")
    assert timeline.find_overlapping(*timeline.bbox(label)) == (label,)


def test_a_test_shows_its_pupil_and_holds_the_window(ui):
    show(ui, pupils_copy(LESSON, "test"))
    ui.type("Zoé")
    assert IN_A_TEST <= set(ui.window.controls.commands.table)
    ui.key("F6", "F7", "F8", "F5", "F1", "Control-o", "Control-l", "Control-e")
    assert not ui.dialog
    assert (ui.heading, ui.button("name")["text"]) == ("Test · 1/3 · Chapter 1", "Zoé")
    ui.window.controls.run("go_to_place", Place(1))
    ui.settle()
    ui.type("3", ui.fields.entry)
    ui.key("Control-s", "Return")  # Enter goes on with the test.
    ui.press("Leave the test…", "Leave without handing in")
    ui.open_lesson("L\nTest · 3 questions\n1 done out of 3")
    ui.type("Zoé")
    ui.key("Return", "Prior")
    assert ui.fields.entry.get() == "3"


@pytest.mark.parametrize("side, is_told", [(7, False), (8, True)])
def test_the_status_only_counts_a_pattern_too_large_to_be_asked_about(ui, side, is_told):
    full = new_board(9, 9).with_cells([(x, y) for x in range(side) for y in range(side)])
    show(ui, Lesson.of(Run({0: full}, 0, {0: (Note("Look."), NUMBER)})))
    assert (f"{side * side} cells" in ui.status) == is_told
    ui.press("next")
    assert "How many?" in ui.banner
    assert (f"{side * side} cells" in ui.status) == is_told

"""The window with no mouse."""

import sys
import tkinter as tk
from tkinter import ttk

import pytest
from driver import descendants

from jeuvie.controller.commands.command import MENUS
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source

DIALOGS = "open export laboratory write_rule check_code starter help about go_to".split()
MOUSE = ("<Button-1>", "<ButtonRelease-1>", "<Double-Button-1>")


def tab_ring(ui, key="Tab"):
    stops = []
    while ui.root.focus_get() not in stops:
        stops.append(ui.root.focus_get())
        ui.key(key)
    return stops


def tab_to(ui, widget):
    for _ in range(60):
        ui.key("Tab")
        if ui.root.focus_get() is widget:
            return
    raise AssertionError(f"Tab never reaches {widget}")


def clickable(window):
    for widget in descendants(window):
        is_control = isinstance(
            widget, (ttk.Button, ttk.Checkbutton, ttk.Entry, ttk.Scale, ttk.Treeview, tk.Text)
        )
        is_off = isinstance(widget, ttk.Widget) and widget.instate(["disabled"])
        is_off = is_off or getattr(widget, "dots", None) == {}  # A chart with nothing to click.
        if (is_control or any(map(widget.bind, MOUSE))) and widget.winfo_viewable() and not is_off:
            yield widget


@pytest.mark.parametrize("command", DIALOGS)
def test_tab_reaches_whatever_a_dialog_lets_one_click(ui, command):
    ui.window.controls.run(command)
    ui.settle()
    assert set(clickable(ui.dialog)) <= set(tab_ring(ui))
    ui.key("Escape")
    assert ui.dialog is None
    assert ui.root.focus_get() is ui.window.canvas


def test_ctrl_tab_enters_each_tab_and_tab_goes_round_both_ways(ui):
    tabs = ui.window.tabs
    ui.key("F8", "Control-t", "Control-Tab")
    for name in ("board", "patterns", "outline"):
        assert tabs.shown == name
        assert ui.root.focus_get() in set(descendants(tabs.built[name]))
        forwards = tab_ring(ui)
        # The curve's clicks are those of the arrows, Home, End and Ctrl+G.
        assert set(clickable(ui.root)) - set(forwards) == {ui.window.transport.timeline}
        assert tab_ring(ui, "Shift-Tab")[:0:-1] == forwards[1:]
        ui.key("Control-Tab")


def test_a_pattern_is_stamped_by_keyboard(ui):
    ui.key("Control-Tab", "Down", "Return", "Shift-Left", "Return")
    assert len(ui.cells) == 4


def test_tab_scrolls_to_a_control_that_is_out_of_sight(ui):
    ui.root.geometry("900x480")
    ui.press("Details")
    tabs, last = ui.window.tabs, ui.button("clear")

    def bottom(widget):
        return widget.winfo_rooty() + widget.winfo_height()

    ui.wait_until(lambda: bottom(last) > bottom(tabs))
    tab_to(ui, last)
    assert tabs.winfo_rooty() < last.winfo_rooty() < bottom(last) <= bottom(tabs)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_menu_has_a_letter_of_its_own(ui, language):
    if language == "fr":
        ui.prefer("language", "Français")
    bar = ui.root.nametowidget(ui.root["menu"])
    entries = range(len(MENUS))
    letters = {bar.entrycget(n, "label")[int(bar.entrycget(n, "underline"))] for n in entries}
    assert len({letter.lower() for letter in letters if letter.isascii()}) == len(MENUS)


def test_two_boards_are_drawn_on_and_stepped(ui):
    ui.key("Control-l")
    ui.pick(ui.dialog.controls["question"], "What does one change to my board do?")
    pair, comparing = ui.dialog.pair, ui.dialog.comparing
    tab_to(ui, pair.canvas)
    keypad = "Return" if sys.platform == "win32" else "KP_Enter"  # One key to Windows.
    ui.key("Return", "Shift-Right", "Return", "Shift-Right", keypad)
    assert set(comparing.start.cells()) == {(20, 15), (21, 15), (22, 15)}
    ui.wait_until(lambda: comparing.last == 100)
    ui.key("Right")
    assert set(comparing.pair.scenes[0].board.cells()) == {(21, 14), (21, 15), (21, 16)}
    ui.key("End", "Left")
    assert comparing.frame == 99
    assert not ui.cells


def test_the_arrows_reach_each_dot_of_the_laboratory(ui):
    ui.key("Control-l")
    dialog = ui.dialog
    ui.type("10,35,60", dialog.controls["density"], enter=False)
    ui.type("1", dialog.controls["trials"])
    ui.wait_until(lambda: len(dialog.chart.dots) == 6)
    tab_to(ui, dialog.chart)
    ui.key("Right", "Right", "Left", "Return")
    assert ui.dialog is None
    assert "35" in ui.banner


def test_the_focus_comes_back_to_where_it_was_in_a_dialog(ui):
    ui.key("Control-l", "Tab")
    field = ui.root.focus_get()
    ui.window.prompts.tell("Something")
    ui.settle()
    ui.key("Return")
    assert ui.root.focus_get() is field is ui.dialog.controls["density"]


def test_tab_goes_through_a_dialogs_buttons_from_left_to_right(ui):
    ui.draw([(1, 1)])
    ui.key("Control-q", "Tab")
    places = [button.winfo_rootx() for button in tab_ring(ui)]
    assert len(places) == 3
    assert places == sorted(places)


def test_a_ring_of_several_cells_then_its_label(ui):
    ui.key("F8", "Control-t")
    ui.press("ring")
    ui.key("Shift-Left", "Return", "Shift-Right", "Shift-Down", "Return", "a")
    (mark,) = ui.session.state.note.marks
    assert (mark.cells, mark.label) == (((20, 15), (21, 15), (20, 16), (21, 16)), "a")


def follow(ui, *notes):
    ui.app.documents.show(Source("L", Lesson.of(Run({0: new_board()}, 0, {0: notes}))))
    ui.settle()


def test_a_choice_is_made_with_the_arrows_and_checked_with_enter(ui):
    follow(ui, Note("?", Choose(("a", "b"), frozenset({1})), id="q"))
    ui.key("Down")
    ui.wait_until(lambda: ui.app.activities.current.value == (1,))
    ui.key("space", "Return")
    assert "Well done" in ui.banner


def test_after_a_wrong_choice_the_arrows_leave_the_speed_alone(ui):
    follow(ui, Note("?", Choose(("a", "b"), frozenset({1})), id="q"))
    ui.key("space", "Return")
    staging = ui.app.display.staging
    ui.key("Down")
    assert ui.app.display.staging.speed == staging.speed


def test_a_drawing_is_checked_with_ctrl_enter(ui):
    follow(ui, Note("Et après ?", Predict(), id="q"))
    ui.key("Shift-Left", "Return", "Control-Return")
    assert ui.banner.startswith("Et après\xa0?\n✗ Not yet.")


def test_enter_keeps_what_is_written_in_a_dialog_and_ctrl_enter_accepts_it(ui):
    ui.key("F8", "Control-Shift-T")
    ui.type("Why?", next(w for w in descendants(ui.dialog) if isinstance(w, tk.Text)), enter=False)
    ui.key("Escape", "Return", "Control-Return")
    assert ui.dialog is None
    assert ui.session.state.note.text == "Why?"


def test_the_arrows_go_through_the_gallery_by_rows_and_columns(ui):
    ui.app.library.save("Mine", Lesson.of(Run({0: new_board()}, 0, {0: (Note("A note."),)})))
    ui.key("F7")
    gallery = ui.window.panes["gallery"]
    ui.wait_until(lambda: gallery.cards and gallery.cards[0]["text"].startswith("Mine"))
    for key, card in (("Down", 1), ("Right", 2), ("Up", 0), ("Up", 0)):
        ui.key(key)
        assert ui.root.focus_get() is gallery.cards[card]


def test_among_several_choices_the_arrows_tick_none(ui):
    follow(ui, Note("?", Choose(("a", "b", "c"), frozenset({0, 2})), id="q"))
    ui.key("space", "Down", "Down", "space", "Return")
    assert "Well done" in ui.banner


@pytest.mark.parametrize("task", [Choose(("a", "b"), frozenset({1})), GiveNumber(3)])
def test_enter_never_passes_a_question(ui, task):
    follow(ui, Note("?", task, id="q"), Note("The answer."))
    ui.key(*["Return"] * 4)
    assert ui.banner == "?\nGive your answer first."


def test_a_second_try_is_typed_over_the_first(ui):
    follow(ui, Note("?", GiveNumber(3), id="q"))
    ui.key("2", "Return")
    ui.click(ui.fields.entry)
    assert "Not yet" in ui.banner
    assert "Press “Try again”" in ui.banner
    ui.key("Return", "3", "Return")
    assert "Well done" in ui.banner


def test_enter_starts_a_line_in_a_sentence(ui):
    follow(ui, Note("?", Write(), id="q"))
    ui.key("a", "Return", "b")
    assert not ui.app.activities.current.is_locked
    ui.key("Control-Return")
    assert ui.app.activities.current.is_locked
    assert ui.app.activities.current.value == "a\nb"


def test_enter_goes_on_from_a_page_of_text_and_presses_the_button_that_has_the_focus(ui):
    follow(ui, Note("One.", board=False), Note("Two.", board=False))
    ui.key("Return")
    assert ui.banner == "Two."
    tab_to(ui, ui.button("back"))
    ui.key("Return")
    assert ui.banner == "One."


def test_tab_goes_down_a_lessons_buttons(ui):
    follow(ui, Note("First."), Note("?", Predict(), id="q"))
    ui.key("Return")
    ring = [getattr(stop, "name", "") for stop in tab_ring(ui)]
    assert ring.index("pencil") < ring.index("skip") < ring.index("back") < ring.index("check")


def test_a_dialog_too_tall_for_the_screen_scrolls_by_the_page(ui):
    ui.window.prompts.tell("line\n" * 300)
    ui.settle()
    top = ui.dialog.body.winfo_rooty()
    ui.key("Next")
    assert ui.dialog.body.winfo_rooty() < top
    ui.key("Prior")
    assert ui.dialog.body.winfo_rooty() == top


def test_an_untitled_lesson_is_named_before_it_is_handed_out(ui):
    ui.key("F8", "Control-Shift-T")
    ui.press("OK", "Hand out…")
    ui.type("Cours")
    ui.wait_until(lambda: ui.dialog and ui.dialog.title() == "Hand out")
    assert ui.session.document.item.name == "Cours"
    assert ui.dialog._form.file_name[0].startswith("Cours")

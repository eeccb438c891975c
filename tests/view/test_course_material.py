"""The slides of a class on each exercise, made from the window alone."""

from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from jeuvie.controller.dialogs.export_form import ExportForm
from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.life.boards.digits import selection, steps_left
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule

BLINKER = {(1, 2), (2, 2), (3, 2)}


@pytest.fixture
def ui(open_window):
    driver = open_window()
    driver.press("Prepare")
    return driver


def run(ui, *command):
    ui.window.controls.run(*command)
    ui.settle()


def write_note(ui, text):
    ui.press("+ Note")
    ui.type(text, ui.window.tabs.built["outline"].editor.text, enter=False)
    ui.window.canvas.focus_force()


def frames_of_the_slide(ui, name):
    ui.key("Control-e")
    ui.pick(ui.dialog.controls["kind"], "A GIF that fills a slide (1280 × 720)")
    ui.wait_until(lambda: "MB" in ui.dialog.summary["text"])
    announced = ui.dialog.summary["text"]
    ui.choose_file(name)
    ui.press("Export…")
    with Image.open(name) as image:
        assert announced.startswith(f"{image.n_frames} frames of 1,280 × 720 pixels")
        return image.n_frames


def paste(ui, text):
    ui.root.clipboard_clear()
    ui.root.clipboard_append(text)
    ui.key("Control-v")


def test_life_cell_by_cell(ui):
    ui.menu("Simulation", "Cell by cell")
    assert "20 × 20 would do" in ui.banner
    run(ui, "resize", "5", "5")
    ui.draw(BLINKER)
    write_note(ui, "Watch")
    ui.key(*["Right"] * 9, "Left")
    assert "Dead, 3 neighbours: it is born." in ui.texts()
    assert ui.cells == BLINKER
    ui.key(*["Right"] * 19)
    assert "actualise()" in ui.texts()
    assert ui.cells == {(2, 1), (2, 2), (2, 3)}
    assert frames_of_the_slide(ui, "life.gif") == 28


def test_each_chapter_remembers_its_pace(ui):
    run(ui, "resize", "5", "5")
    ui.draw(BLINKER)
    ui.menu("Simulation", "Cell by cell, in place (the mistake)")
    ui.key(*["Right"] * 9)
    assert "First mistake!" in ui.texts()
    assert ui.app.activities.current.board.alive(2, 1)
    ui.press("+ Chapter")
    ui.type("Right")
    ui.menu("Simulation", "Step in two phases: jeu(), actualise()")
    assert [c.staging.pace for c in ui.session.lesson.chapters] == [Pace.IN_PLACE, Pace.PHASE]
    ui.press("back")
    assert ui.app.player.pace is Pace.IN_PLACE


def test_a_table_is_pasted_typed_in_spread_over_and_asked_about(ui):
    run(ui, "choose_rule", Rule.parse("Digits"))
    paste(ui, "    2  \n3     4\n  5   4\n")
    ui.hover((2, 1))
    ui.key("7")
    assert ui.session.board.values(ui.session.board.extent) == bytes(map(int, "002030740504"))
    ui.press("Wand")
    ui.drag((0, 0))
    ui.wait_until(lambda: ui.session.frame and not ui.app.player.playing)
    assert set(selection(ui.session.board).cells()) == {(0, 0), (1, 0), (1, 1)}
    assert ui.session.frame == 2
    assert "complete: 3 cells" in ui.texts()
    run(ui, "end_here")
    ui.press("to_start")
    write_note(ui, "Which?")
    ui.press("Question…")
    ui.pick(next(iter(ui.dialog.controls.values())), "Predict the selection")
    ui.press("OK")
    assert frames_of_the_slide(ui, "wave.gif") == 4
    run(ui, "present")
    ui.draw({(0, 0), (1, 0), (1, 1)})
    ui.press("check")
    assert "Well done" in ui.texts()


def test_the_export_window_moves_and_remembers(ui):
    ui.press("Explore")
    ui.key("Control-e")
    dialog, seen = ui.dialog, set()
    ui.press("▸ More options")
    ui.type("5", dialog.controls["cell"], enter=False)
    assert not dialog.controls["width"].winfo_viewable()
    ui.wait_until(lambda: "MB" in dialog.summary["text"])
    ui.wait_until(lambda: seen.add(str(ui.root.tk.call(dialog.photo, "data"))) or len(seen) > 3)
    ui.pick(dialog.controls["kind"], "A picture")
    ui.choose_file("a.png")
    ui.press("Export…")
    assert Path("a.png").exists()
    ui.key("Control-e")
    assert [ui.dialog.controls[name].get() for name in ("kind", "cell")] == ["A picture", "5"]
    assert ui.dialog.controls["cell"].winfo_viewable(), "what is remembered is never hidden"
    assert not ui.dialog.controls["title"].winfo_viewable()


def test_the_export_window_folds_away_what_few_people_need(ui):
    def in_sight():
        controls = ui.dialog.controls.items()
        return {name.split()[0] for name, control in controls if control.winfo_viewable()}

    ui.key("Control-e")
    usual = {"kind", "span", "first", "last", "every", "pace", "overlays", "more"}
    assert in_sight() == usual
    ui.press("▸ More options")
    assert {"area", "theme", "title", "captions", "cell", "width", "delay", "once"} < in_sight()
    ui.press("Do not loop", "▾ Fewer options")
    assert in_sight() == usual | {"once"}
    ui.pick(ui.dialog.controls["kind"], "A picture")
    assert in_sight() == {"kind", "ending", "theme", "no_grid", "overlays", "more"}


def test_the_window_says_that_hebrew_comes_out_backwards(ui):
    ui.key("Control-e")
    ui.pick(ui.dialog.controls["kind"], "A picture")
    ui.press("▸ More options")
    ui.type("שלום", ui.dialog.controls["title"], enter=False)
    ui.choose_file("a.png")
    ui.press("Export…")
    assert "backwards" in ui.texts()


def test_the_usual_length_of_an_export_follows_its_pace(ui):
    run(ui, "resize", "5", "5")
    ui.draw(BLINKER)
    ui.key("Control-e")
    whole = int(ui.dialog.controls["last"].get())
    ui.pick(ui.dialog.controls["pace"], "Cell by cell, in place (the mistake)")
    assert int(ui.dialog.controls["last"].get()) == 1 < whole
    ui.wait_until(lambda: " frames of " in ui.dialog.summary["text"])


def test_typing_in_the_export_form_does_not_play_the_wave_again(ui, monkeypatch):
    played = Mock(wraps=steps_left)
    monkeypatch.setattr("jeuvie.services.exports.request.steps_left", played)
    run(ui, "choose_rule", Rule.parse("Digits"))
    ExportForm(ui.app).set("title", "A wave")
    assert played.call_count == 1


def test_the_sheet_offered_first_has_no_answers_and_each_has_its_own_name(ui):
    write_note(ui, "Watch")
    ui.key("Control-e")
    ui.pick(ui.dialog.controls["kind"], "The whole lesson on paper")
    assert ui.dialog._form.file_name[0].endswith("(pupil)")
    ui.pick(ui.dialog.controls["for"], "The teacher's sheet: goals, notes and answers")
    assert ui.dialog._form.file_name[0].endswith("(teacher)")


def test_every_kind_of_export_fits_a_small_screen(ui, monkeypatch):
    monkeypatch.setattr("jeuvie.view.dialogs.export.screen_of", lambda _: Rect(0, 0, 900, 600))
    ui.prefer("language", "Français")
    ui.key("Control-e")
    ui.press("▸ Plus d’options")
    for kind in ui.dialog.controls["kind"]["values"]:
        ui.pick(ui.dialog.controls["kind"], kind)
        assert ui.dialog.winfo_reqwidth() <= 900, kind

"""Drawing, playing, saving and opening, through the real window."""

import os
import shutil
import sqlite3
from pathlib import Path

import pytest
from oracle import GLIDER, evolve

from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.theme import THEMES
from jeuvie.store.database import Database
from jeuvie.store.drafts import Drafts

MAIN_JOB = Path(__file__).parents[1] / "main_job.py"
LIGHT = THEMES["light"]


def test_main_job(screen, python, tmp_path):
    assert "done" in python(MAIN_JOB, tmp_path).out


def test_main_job_on_a_bare_python(screen, python, tmp_path):
    assert "done" in python("-S", MAIN_JOB, tmp_path).out


def test_a_fast_stroke_has_no_gaps_and_is_one_undo(ui):
    ui.drag((2, 2), (30, 2), (30, 20))
    assert ui.cells == {(x, 2) for x in range(2, 31)} | {(30, y) for y in range(2, 21)}
    assert (ui.colours((9, 2)), ui.colours((9, 3))) == ({LIGHT.alive}, {LIGHT.dead})
    ui.press("Eraser")
    ui.drag((0, 2), (39, 2))
    assert len(ui.cells) == 18
    ui.press("Undo", "Undo")
    assert ui.cells == set()
    assert ui.colours((9, 2)) == {LIGHT.dead}
    ui.key("Control-y")
    assert ui.status.startswith("Generation 0 · 47 cells")


def test_drawing_while_playing(ui):
    ui.key(*["Up"] * 8, "space")
    ui.wait_until(lambda: ui.session.generation > 10)
    ui.drag((5, 5), (6, 5), (6, 6), (5, 6))
    drawn_at = ui.session.generation
    ui.wait_until(lambda: ui.session.generation > drawn_at + 10)
    assert ui.cells == {(5, 5), (6, 5), (6, 6), (5, 6)}


def test_board_controls(ui):
    panel = ui.window.tabs.built["board"]
    ui.type("12", panel.width, enter=False)
    ui.type("9", panel.height)
    ui.pick(panel.edges, "Dead edges")
    ui.pick(panel.rule, "HighLife")
    ui.press("Fill at random")  # The seed then appears.
    ui.type("classe", panel.seed)
    board = ui.session.board
    assert (board.bounds, board.edges, str(board.rule)) == (Rect(0, 0, 12, 9), "dead", "B36/S23")
    ui.press("Clear the board", "Fill at random")
    assert ui.session.board == board
    assert 20 < board.population < 60
    ui.key(*["Control-z"] * 7)
    assert ui.session.board == new_board(edges="torus")
    assert panel.width.get() == "40"


@pytest.mark.parametrize("field, text", [("width", "0"), ("height", "abc"), ("density", "101")])
def test_bad_input_is_named_and_loses_nothing(ui, field, text):
    ui.draw(GLIDER)
    ui.type(text, getattr(ui.window.tabs.built["board"], field))
    assert f"“{text}”" in ui.texts()
    ui.press("OK")
    assert ui.cells == GLIDER


def test_the_scrub_bar_and_the_status_line(ui):
    ui.draw(GLIDER)
    start, timeline = ui.session.board, ui.window.transport.timeline
    ui.key("Control-g")
    ui.type("100")
    ui.click(timeline, timeline.x_of(37), 5)
    assert ui.cells == evolve(start, 37)
    ui.wait_until(lambda: "spaceship" in ui.status)
    assert ui.status == (
        "Generation 37 · 5 cells · spaceship of period 4, moving down and to the right"
    )
    ui.press("to_end")
    assert ui.session.generation == 100
    ui.press("to_start")
    assert ui.cells == GLIDER


def test_canvas_items_stay_level(ui):
    ui.press("Fill at random")
    canvases = ui.window.canvas, ui.window.transport.timeline
    counts = [len(canvas.find_all()) for canvas in canvases], len(ui.root.image_names())
    ui.key(*["Up"] * 8, "space")
    ui.wait_until(lambda: ui.session.generation > 5000)
    assert [len(canvas.find_all()) for canvas in canvases] == counts[0]
    assert len(ui.root.image_names()) <= counts[1] + 1  # The pause icon.


def test_unsaved_work_is_asked_about(ui, library):
    ui.draw(GLIDER)
    ui.key("Control-q")
    ui.press("Cancel")
    assert not ui.closed
    assert ui.cells == GLIDER
    ui.key("Control-n")
    ui.press("Save")
    ui.type("  ")
    assert "A name has 1 to" in ui.texts()
    ui.type("{Été} $x [y]")
    assert ui.cells == set()
    assert set(library.load(library.named("{été} $X [y]")).chapters[0].run.start.cells()) == GLIDER


def test_a_taken_name_is_never_replaced_silently(ui, library):
    library.save("Été", Lesson.of(Run.of(new_board(3, 3))))
    ui.key("Control-s")
    ui.type("été")
    assert "already taken" in ui.texts()
    ui.press("Replace")
    assert [item.size for item in library.items() + library.items(True)] == [(40, 30), (3, 3)]
    library.save("été", Lesson.of(Run.of(new_board(5, 5))), replace=True)
    ui.key("Control-s")
    assert "another window" in ui.texts()
    assert library.named("été").size == (5, 5)


def test_a_locked_store_keeps_the_window_alive_and_offers_a_file(ui, library, database, jeuvie):
    library.save("x", Lesson.of(Run.of(new_board())))
    ui.app.library.database.patience = 0.6
    ui.draw(GLIDER)
    holder = sqlite3.connect(database, isolation_level=None)
    holder.execute("BEGIN EXCLUSIVE")
    ui.key("Control-s")
    ui.type("y", enter=False)
    ui.click(ui.button("OK"), settle=False)
    ui.wait_until(lambda: "Saving…" in ui.texts())
    ui.settle()
    assert "another program is holding it" in ui.texts()
    ui.choose_file("y.jeuvie")
    ui.press("Save as a file…")
    holder.close()
    assert jeuvie("info", "y.jeuvie", "--json").json[0]["population"] == 5
    assert not ui.session.modified


def test_the_library(ui, library):
    for name in ("zèbre", "Étoile", "leçon 10", "leçon 2"):
        library.save(name, Lesson.of(Run.of(new_board().with_cells(GLIDER))))
    ui.key("Control-o")
    dialog = ui.dialog

    def names():
        return [dialog.list.item(row, "text").strip() for row in dialog.list.get_children()]

    assert names() == ["Étoile", "leçon 2", "leçon 10", "zèbre"]
    assert dialog.list.item("0", "image")
    ui.type("ETOI", dialog.search, enter=False)
    ui.press("Rename…")
    ui.type("étoile a/b")
    ui.press("Delete", "Bin")
    assert names() == ["étoile a/b"]
    ui.press("Restore", "Bin", "Open")
    assert ui.session.name == "étoile a/b"
    assert ui.cells == GLIDER
    ui.draw({(9, 9)})
    ui.key("Control-s", "Control-s", "Control-o")
    dialog = ui.dialog
    ui.press("Earlier versions")
    assert names()[:3] == ["étoile a/b", "↳ earlier version", "leçon 2"]
    ui.press("Empty the bin…")
    assert "0 deleted items and 1 earlier version?" in ui.texts()
    ui.press("Empty the bin")
    assert len(names()) == 4
    assert library.items(deleted=True) == []


def test_a_pulled_key_keeps_the_work_and_offers_to_retry(library, open_window, database):
    library.save("a", Lesson.of(Run.of(new_board())))
    ui = open_window()
    shutil.move(database.parent, "pocket")
    ui.key("Control-s")
    ui.type("b")
    assert "no longer there" in ui.texts()
    assert ui.button("Save as a file…")
    shutil.move("pocket", database.parent)
    ui.press("Try again")
    assert [item.name for item in library.items()] == ["a", "b"]


def test_an_emptied_library_is_restored_in_one_click(library, open_window, database):
    library.save("a", Lesson.of(Run.of(new_board())))
    database.write_bytes(b"")
    ui = open_window()
    ui.app.documents.saving.check_library()
    ui.wait_until(lambda: "1 saved item is missing" in ui.texts())
    ui.press("Bring them back")
    assert [item.name for item in library.items()] == ["a"]


def test_an_ambiguous_grid_is_shown_both_ways(ui):
    Path("a.csv").write_text("X;O;X\nX;X;O\nO;O;O")
    Path("b.txt").write_text("1 0\n2 1\n0 2")
    ui.choose_file("a.csv")
    ui.press("Open", "A file…")
    assert ui.button("“X” is alive")["image"]
    ui.press("“O” is alive")
    assert ui.cells == GLIDER
    ui.choose_file("b.txt")
    ui.press("Open", "A file…")
    assert "list of live cells" in ui.notice


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_a_stopped_window_writes_its_draft_first(screen, python, database):
    script = """
import os, threading, jeuvie
from jeuvie.view.window import Window
refresh = Window.refresh
def draw_then_stop(self):
    refresh(self)
    if not self.app.session.modified:
        self.app.jobs.timers.close()
        self.app.session.edit(self.app.session.board.with_cells([(2, 3)]))
        self.app.jobs.timers.close()
        threading.Timer(0.8, os.system, [f"kill {os.getpid()}"]).start()
Window.refresh = draw_then_stop
import sys; usual = sys.getswitchinterval()
jeuvie.show(jeuvie.new_board())
assert sys.getswitchinterval() == usual
"""
    python("-c", script)
    (draft,) = Drafts(Database(database)).abandoned()
    assert list(draft.state.current.run.start.cells()) == [(2, 3)]


def test_changing_the_theme_leaves_no_images_behind(ui):
    ui.press("Patterns")
    counts = set()
    for theme in ("Dark", "High contrast", "Light", "Dark"):
        ui.prefer("theme", theme)
        counts.add(len(ui.root.image_names()))
    assert len(counts) == 1


def test_a_long_jump_can_be_cancelled(ui):
    ui.window.controls.run("resize", "2000", "2000")
    ui.press("Fill at random")
    ui.key("Control-g")
    ui.type("10^9", enter=False)
    ui.click(ui.button("OK"), settle=False)
    ui.wait_until(lambda: "Computing" in ui.texts())
    ui.press("Cancel")
    assert ui.dialog is None
    assert ui.session.run.length == 0


def test_an_unexpected_error_is_logged_and_loses_nothing(ui, database, monkeypatch):
    ui.draw(GLIDER)
    monkeypatch.setattr(type(ui.session.board), "cleared", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ui.press("Clear the board")
    ui.settle()
    assert "Your work is still here" in ui.texts()
    assert ui.cells == GLIDER
    assert "ZeroDivisionError" in database.with_name("jeuvie.log").read_text("utf-8")


def test_work_is_recovered_after_a_kill(screen, open_window, python, database):
    script = f"""
import os, pathlib, driver, oracle
ui = driver.Driver(pathlib.Path({str(database)!r}))
ui.press("Clear the board")
ui.draw(oracle.GLIDER)
ui.key("Right", "Right", "Left")
written = ui.app.autosave.written
ui.wait_until(lambda: [d.state.lesson for d in written.values()] == [ui.session.lesson])
os._exit(9)
"""
    python("-c", script, status=9)
    ui = open_window()
    ui.app.autosave.offer_recovery()
    ui.wait_until(lambda: "interrupted" in ui.texts())
    ui.press("Recover it")
    assert set(ui.session.run.start.cells()) == GLIDER
    assert (ui.session.frame, ui.session.run.length, ui.session.modified) == (1, 2, True)
    ui.key("Control-q")
    ui.press("Do not save")
    assert ui.closed
    assert not ui.app.library.database.query("SELECT * FROM draft")


def test_choices_apply_at_once_and_are_remembered(open_window, jeuvie):
    ui = open_window()
    ui.prefer("theme", "Dark")
    ui.prefer("text", "125%")
    ui.prefer("language", "Français")
    assert ui.button("Lecture")
    assert ui.colours((0, 0)) == {THEMES["dark"].dead}
    ui.root.geometry("1100x640")
    ui.wait_until(lambda: ui.root.winfo_width() == 1100 and not ui.app.jobs.running)
    ui.key("Control-q")
    assert ui.closed
    assert "Génération 0" in jeuvie("info", "bloc").out
    ui = open_window()
    assert (ui.root.winfo_width(), ui.window.theme_name, ui.window.text_size) == (
        1100,
        "dark",
        "125",
    )


def test_the_library_sorts_and_a_second_delete_bins_nothing(ui, library):
    for name in "bca":
        library.save(name, ui.session.lesson)
    ui.press("Open")

    def names():
        return "".join(
            ui.dialog.list.item(row, "text").strip() for row in ui.dialog.list.get_children()
        )

    ui.key("Down", "Right")
    assert names() == "acb"
    ui.key("Left")
    assert names() == "abc"
    ui.press("Delete", "Delete")
    assert names() == "bc"

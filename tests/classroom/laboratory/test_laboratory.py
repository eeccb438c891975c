"""The laboratory and the census, through the real window."""

import threading
from pathlib import Path

from oracle import GLIDER
from PIL import Image

from jeuvie import Rule, new_board
from jeuvie.classroom.laboratory.services.experiment import shape_trials
from jeuvie.content import patterns
from jeuvie.controller.session import Mode
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.services.source import Source
from jeuvie.services.sources import from_text


def test_a_point_opens_its_trial_and_the_results_stay(ui):
    ui.menu("Simulation", "Laboratory…")
    dialog = ui.dialog
    ui.type("30", dialog.controls["density"], enter=False)
    ui.type("1", dialog.controls["trials"], enter=False)
    ui.press("Run the experiment")
    ui.wait_until(lambda: "Click a trial" in ui.texts())
    x, y = min(dialog.chart.dots)
    ui.send(dialog.chart, "<Button-1>", x=x, y=y)
    ui.settle()
    assert ui.session.board == Shape(density=30, seed="1").random_board()
    ui.choose_file("a.csv")
    ui.press("Close", "Export…")
    ui.press("Close")
    ui.window.controls.run("resize", "50", "50")
    ui.key("Control-l")
    assert "Shown: Conway · Torus · 40 × 30. Next: Conway · Torus · 50 × 50." in ui.texts()
    assert Path("a.csv").read_text("utf-8").splitlines()[1].startswith("1,30,")
    ui.press("Close")
    ui.prefer("language", "Français")
    ui.key("Control-l")
    assert "Résultats affichés\u00a0: Conway · Tore · 40 × 30." in ui.texts()


def test_the_gallery_sorts_and_a_stop_keeps_what_was_done(ui):
    ui.key("Control-l")
    dialog = ui.dialog
    ui.pick(dialog.controls["question"], "What becomes of every shape of a few cells?")
    ui.type("8", dialog.controls["shapes"])
    ui.wait_until(lambda: len(dialog.gallery.get_children()) > 3)
    ui.press("Stop")
    dialog._sort(1)
    lifetimes = [int(dialog.gallery.set(row, 1)) for row in dialog.gallery.get_children()]
    assert 3 < len(lifetimes) < 369
    assert lifetimes == sorted(lifetimes, reverse=True)


def test_the_status_line_and_the_census_of_the_r_pentomino(ui):
    ui.window.controls.run("open_pattern", patterns.find("r-pentomino").board, "R")
    ui.key("Control-g")
    ui.type("1200")
    ui.wait_until(lambda: ui.status.endswith("settled from generation 1,103"))
    ui.menu("Simulation", "What will be left?")
    rows = ui.window.tabs.built["census"].list
    assert rows.item("xs4_33", "text").strip() == "8 × block"
    rows.selection_set("xq4_153")
    ui.settle()
    assert len(ui.app.activities.current.scene().marks) == 6
    ui.key("Escape")
    assert ui.session.generation == 1200
    assert ui.window.tabs.shown == "board"


def test_two_boards_part_after_one_cell_is_changed(ui):
    ui.draw({(x + 10, y + 10) for x, y in GLIDER})
    original = ui.session.board
    ui.key("Control-l")
    dialog, comparing = ui.dialog, ui.dialog.comparing
    ui.pick(dialog.controls["question"], "What does one change to my board do?")
    ui.type("6", dialog.controls["compared"], enter=False)
    ui.pick(dialog.controls["copy_rule"], "HighLife")
    ui.click(dialog.pair.canvas, dialog.pair.canvas.winfo_width() // 4, 200)
    ui.wait_until(lambda: comparing.last == 6)
    copy = comparing.comparison.frames[0][0]
    assert copy.rule.name == "HighLife"
    assert len(set(copy.cells()) ^ ui.cells) == 1
    for frame in range(7):
        apart = set(copy.step(frame).cells()) ^ set(original.step(frame).cells())
        assert comparing.comparison.differing(frame) == len(apart)
    ui.choose_file("both.gif")
    ui.press("Export…", "Close")
    with Image.open("both.gif") as film:
        assert film.n_frames == 7
        assert film.size == (1280, 540)
    assert ui.session.board == original


def test_the_boards_own_rule_is_varied_and_measured(ui):
    ui.pick(ui.window.tabs.built["board"].rule, "Walking epidemic")
    ui.key("Control-l")
    dialog = ui.dialog
    ui.pick(dialog.controls["question"], "What does the share of “immune” at the start change?")
    ui.pick(dialog.controls["second"], "Chance (%) of sentence 1: “healthy” becomes “ill”")
    ui.pick(dialog.controls["measure"], "“ill” cells at their peak")
    for name, text in {
        "share:3": "0;90",
        "curves": "0;60",
        "trials": "1",
        "generations": "30",
    }.items():
        ui.type(text, dialog.controls[name], enter=False)
    ui.press("Run the experiment")
    ui.wait_until(lambda: len(dialog.chart.dots) == 4)
    x, y = min(dialog.chart.dots, key=lambda dot: dot[1])
    ui.send(dialog.chart, "<Button-1>", x=x, y=y)
    ui.settle()
    board = ui.session.board
    assert board.rule == Rule.parse("Walkers").with_chance(60, 1)
    assert not board.state_counts[3]


def test_a_teacher_offers_an_experiment_and_a_pupil_runs_it(ui):
    lesson = Lesson.of(Run({0: new_board(rule="Walkers")}, 0, {0: (Note("Find the threshold."),)}))
    ui.app.documents.show(Source("Cover", lesson), mode=Mode.PREPARE)
    ui.key("Control-l")
    ui.pick(ui.dialog.controls["question"], "What does the share of “immune” at the start change?")
    for name, text in {"share:3": "0,90", "trials": "2", "generations": "9"}.items():
        ui.type(text, ui.dialog.controls[name], enter=False)
    ui.press("Offer it in the note", "Close")
    assert ui.session.state.note.experiment == Plan(("share:3=0;90",), "", 2, 9, 35)
    written = lesson_file.write("Cover", pupils_copy(ui.session.lesson, "test"))
    ui.app.documents.show(from_text(written), mode=Mode.LESSONS)
    ui.settle()
    ui.press("run_experiment")
    dialog = ui.dialog
    ui.wait_until(lambda: len(dialog._lab.trials) == 4)
    assert [bool(trial.start[3]) for trial in dialog._lab.trials] == [False, False, True, True]
    assert not (dialog.controls["question"].winfo_viewable() or dialog.offered.winfo_manager())
    assert "Find the threshold." in ui.texts()
    dialog._open(dialog._lab.trials[0])
    ui.press("close")
    ui.wait_until(lambda: ui.dialog and len(ui.dialog._lab.trials) == 4)
    assert not ui.dialog.controls["question"].winfo_viewable()


def test_a_failure_is_told_while_a_trial_is_being_watched(ui, monkeypatch):
    watched = threading.Event()

    def failing(cells, rule, progress):
        yield from shape_trials(1, rule)
        watched.wait(10)
        raise JeuvieError("Its period is too long for its objects to be named.")

    monkeypatch.setattr("jeuvie.classroom.laboratory.controller.laboratory.shape_trials", failing)
    ui.key("Control-l")
    dialog = ui.dialog
    ui.pick(dialog.controls["question"], "What becomes of every shape of a few cells?")
    ui.press("Run the experiment")
    ui.wait_until(dialog.gallery.get_children)
    dialog._open_row("0")
    watched.set()
    ui.wait_until(lambda: "Its period is too long" in ui.texts(), 5)

"""What the dialogs share: how they are opened, and how their forms follow what is entered."""

from pathlib import Path

import pytest

from jeuvie.classroom.web.exports import WEB_PAGE
from jeuvie.content import lessons
from jeuvie.controller.session import Mode
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source


def prepare(ui, lesson):
    ui.app.documents.show(Source("L", lesson), mode=Mode.PREPARE)
    ui.settle()


def test_the_window_starts_without_its_dialogs(python):
    script = "import sys, jeuvie.view.window; print(*sys.modules)"
    loaded = {n.split(".")[-1] for n in python("-c", script).out.split() if ".dialogs." in n}
    assert loaded == {"dialog", "host", "openers", "prompts"}


def test_the_first_screen_needs_no_feature_and_no_lesson(python, screen):
    script = """import sys
from jeuvie.view.launch import new_root
from jeuvie.view.window import Window
root = new_root()
Window(root, None)
root.update()
print(*sys.modules)"""
    loaded = python("-c", script).out.split()
    assert "jeuvie.view.panes.board" in loaded
    assert [name for name in loaded if "classroom" in name or "controller.lesson" in name] == []


def test_each_dialog_bears_the_name_of_its_command(ui):
    prepare(ui, lessons.find("rules").lesson)
    names = "open export hand_out task about_lesson write_rule results check_code laboratory"
    for name in (*names.split(), "help", "about"):
        ui.window.controls.run(name)
        ui.settle()
        assert ui.dialog.title() == ui.window.controls.commands.table[name].label.rstrip("…")
        ui.key("Escape")
        assert ui.dialog is None


def test_a_format_that_is_a_flag_is_explained(ui, monkeypatch):
    (scorm,) = (option for option in WEB_PAGE.options if option.name == "scorm")
    monkeypatch.setitem(vars(scorm), "after", "Moodle takes the mark.")
    ui.key("Control-e")
    ui.pick(ui.dialog.controls["kind"], "A web page")
    assert "Moodle takes the mark." not in ui.texts()
    ui.pick(ui.dialog.controls["ending"], "A SCORM package, for Moodle")
    assert "Moodle takes the mark." in ui.texts()


def test_choices_are_pasted_and_outlast_another_kind(ui):
    prepare(ui, Lesson.of(Run.of(new_board(5, 5))))
    ui.press("+ Question")
    controls = ui.dialog.controls
    kinds = controls["kind"]["values"]
    choose = next(kind for kind in kinds if kind.startswith("Choose"))
    ui.pick(controls["kind"], choose)
    ui.type("a\nb\nc\nd\ne", controls["Choose options 0"], enter=False)
    assert [controls[f"Choose options {n}"].get() for n in range(6)] == [*"abcde", ""]
    ui.click(controls["Choose right 4"])
    ui.pick(controls["kind"], kinds[0])
    ui.pick(controls["kind"], choose)
    ui.press("OK")
    task = ui.session.state.note.task
    assert (task.choices, task.right) == (tuple("abcde"), {4})


@pytest.mark.parametrize("count, shown", [(16, range(16)), (60, [59])])
def test_the_last_question_is_in_view(ui, count, shown):
    notes = tuple(Note(f"Why {n}?", Write(), id=f"q{n}") for n in range(count))
    lesson = Lesson.of(Run({0: new_board(5, 5)}, 0, {0: notes}))
    lesson_file.save(Path("a.jeuvie"), "L", lesson, Work("Zoé", {"q0": Answer("So.", 1)}))
    prepare(ui, lesson)
    ui.choose_file("a.jeuvie")
    ui.press("The class's answers…", "A zip or a file…")
    ui.key(*["Right"] * count)
    for _ in range(2):  # Opened again, it is where it was left.
        table = ui.dialog.table
        for x, _, width, _ in (table.bbox("0", 2 + task) for task in shown):
            assert 0 <= x <= x + width <= table.winfo_width()
        assert count > 16 or table.xview()[0] == 0
        ui.press("Close", "The class's answers…")

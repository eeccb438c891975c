"""Prepare as a place to write, and the first screen of Explore, in the real window."""

from jeuvie.content.lessons import LESSONS
from jeuvie.controller.lesson.shelf import all_cards
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.wording import timing_text
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.services.source import Source


def prepare(ui, lesson=None):
    ui.press("Prepare")
    if lesson:
        ui.app.documents.show(Source("Mine", lesson))
        ui.settle()
    return ui.window.tabs.built["outline"]


def rows(tab):
    return [tab.list.item(row, "text").strip() for row in tab.list.get_children()]


def test_python_keeps_its_indentation_and_tab_still_leaves(ui):
    box = prepare(ui).editor.text
    ui.press("+ Note", "Code")
    for line in ("def f(x):", "if x:", "x -= 1"):
        box.insert("insert", line)
        ui.key("Return")
    ui.key("BackSpace", "Shift-Tab", "Tab")
    box.insert("insert", "return x")
    ui.key("Tab")
    code = "def f(x):\n    if x:\n        x -= 1\n    return x"
    assert ui.session.state.note.text == f"```python\n{code}\n```\n"
    assert box.get(*box.tag_ranges("code")) == code + "\n"
    assert ui.root.focus_get() is not box
    box.focus_force()
    box.mark_set("insert", "2.0")
    ui.key("Shift-Tab")
    assert ui.root.focus_get() is not box


def test_the_solution_of_a_prediction_goes_to_its_generation(ui):
    box = prepare(ui).editor.text
    ui.draw({(3, 3), (4, 3), (5, 3)})
    ui.press("+ Question", "OK", "+ Solution")
    assert ui.session.state.note.role
    assert ui.cells == {(4, 2), (4, 3), (4, 4)}
    assert ui.root.focus_get() is box


def test_choices_of_code_are_kept_as_typed(ui):
    prepare(ui)
    ui.press("+ Question")
    ui.pick(ui.dialog.controls["kind"], "Choose among answers")
    ui.type("s = 'a  b'\nf(**k, x=`1`)", ui.dialog.controls["Choose options 0"], enter=False)
    ui.press("Each choice is a line of code", "OK")
    options = ("`s = 'a  b'`", "`` f(**k, x=`1`) ``")
    assert ui.session.state.note.task.options == options
    ui.press("Question…")
    assert ui.dialog.controls["Choose options 0"].get() == "s = 'a  b'"
    ui.press("OK")
    assert ui.session.state.note.task.options == options


def test_a_question_is_duplicated_then_sent_to_another_chapter(ui):
    tab = prepare(ui)
    ui.press("+ Chapter")
    ui.type("Two")
    ui.press("+ Question")
    ui.type("**Why** " + "so " * 80, ui.dialog.controls["text"], enter=False)
    ui.press("OK")
    ui.menu("Duplicate the note", within=tab.more)
    ui.menu("Move the note to another chapter…", within=tab.more)
    ui.press("OK")
    assert [row[:9] for row in rows(tab)] == ["1. Chapte", "Q1 Why so", "2. Two", "Q2 Why so"]
    assert rows(tab)[1].endswith("…")
    assert len(rows(tab)[1]) < 80
    assert ui.session.state.chapter == 0


def test_a_chapter_is_brought_in_twice_with_questions_of_its_own(ui):
    tab = prepare(ui)
    lesson = LESSONS[0].lesson
    index = next(iter(lesson.tasks.values())).chapter
    for _ in range(2):
        ui.menu("Bring in a chapter of another lesson…", within=tab.more)
        ui.pick(ui.dialog.controls["chapter"], f"{index + 1}. {lesson.title_of(index)}")
        ui.press("OK")
    asked = sum(place.chapter == index for place in lesson.tasks.values())
    assert len(ui.session.lesson.tasks) == 2 * asked
    assert ui.session.run.start == lesson.chapters[index].run.start


def test_a_lesson_cut_to_30_minutes_has_a_true_timing(ui):
    tab = prepare(ui, LESSONS[0].lesson)
    while len(ui.session.lesson.chapters) > 2:
        ui.window.controls.run("delete_chapter")
    for row, minutes in ((0, "18"), (1, "12")):
        tab.list.selection_set(tab.list.tag_has("chapter")[row])
        ui.settle()
        ui.type(minutes, tab.minutes)
    assert ui.session.lesson.minutes == 30
    lines = timing_text(ui.session.lesson).splitlines()
    assert [line.split()[0] for line in lines] == ["0–18", "18–30"]
    ui.press("+ Note", "+ Note")
    ui.menu("Split the chapter here", within=tab.more)
    assert len(ui.session.lesson.chapters) == 3
    assert ui.session.lesson.minutes == 30
    ui.type("x", tab.minutes)
    assert ui.dialog is None
    assert ui.notice


def test_an_example_must_be_confirmed_under_another_rule(ui):
    board = new_board(8, 8)
    block = board.with_cells([(2, 2), (2, 3), (3, 2), (3, 3)])
    note = Note("Still.", Build("still", example=block), id="still")
    prepare(ui, Lesson((Chapter(Run({0: board}, 0, {0: (note,)})),)))
    ui.draw({(0, 0)})
    assert not ui.session.state.note.review
    ui.window.controls.run("set_rule", Rule.parse("B2/S"))
    ui.press("Yes, it is still right")
    assert "The example is not a solution" in ui.texts()
    ui.key("Escape")
    assert ui.session.state.note.review
    ui.window.controls.run("set_rule", CONWAY)
    ui.press("Yes, it is still right")
    assert not ui.session.state.note.review


def test_a_handed_out_lesson_is_in_the_library_and_has_no_card(library):
    lesson = LESSONS[0].lesson
    library.save("Mine", lesson)
    library.keep("Mine (handed out)", lesson)
    own, _ = all_cards(library, [], [], None)
    assert [card.title for card in own] == ["Mine"]
    assert [item.name for item in library.items()] == ["Mine", "Mine (handed out)"]


def test_the_first_screen_has_zoom_and_keeps_the_rest_for_later(ui):
    seed = ui.window.tabs.built["board"].seed
    wand = next(button for button in ui.window.controls.buttons if button.name == "wand")
    assert not seed.winfo_viewable()
    assert not wand.winfo_viewable()
    cell = ui.app.display.camera.view.cell
    ui.press("−")
    assert ui.app.display.camera.view.cell < cell
    ui.press("Fill at random", "Select")
    assert seed.winfo_viewable()
    assert wand.winfo_viewable()
    ui.drag((1, 1), (4, 4))
    ui.press("Fill")
    ui.press("Copy")
    assert "x = 4, y = 4" in ui.root.clipboard_get()
    ui.key("Escape", "Shift-Left")
    assert "Shift + arrows" not in ui.banner
    assert "Shift + arrows" in ui.texts()

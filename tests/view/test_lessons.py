"""A lesson is written, taught, answered and read back, through the real window."""

from pathlib import Path

from oracle import GLIDER

from jeuvie.model.lesson.note import Mark
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.theme import THEMES
from jeuvie.view.widgets import screen

BLOCK = {(4, 4), (5, 4), (4, 5), (5, 5)}
TUB = {(5, 4), (4, 5), (6, 5), (5, 6)}


def arrive(ui):
    ui.wait_until(lambda: not ui.app.player.playing)
    ui.settle()


def test_the_first_lesson_on_the_projector(open_window):
    ui = open_window()
    ui.press("First lesson")
    assert ui.window.tabs.shown == "lesson" and ui.heading == "1/5 · Loneliness"
    ui.key("F11")
    assert not ui.window.tabs.winfo_ismapped() and "8 neighbours" in ui.banner
    ui.press("Why?")
    ui.hover((6, 2))
    assert "8 neighbours around it" in ui.banner and ui.banner.endswith("dies of loneliness.")
    ui.press("Pencil")
    ui.key("Next")
    arrive(ui)
    assert ui.window.heading.counter["text"] == "Generation 1 · 0 cells" and "All gone" in ui.banner
    ui.key("Next", "Prior")
    ui.draw({(0, 0)})
    assert ui.heading.startswith("A try") and ui.cells == {(0, 0)} and not ui.notice
    ui.key("Escape")
    assert ui.session.state.place == (0, 1, 0) and not ui.session.modified
    ui.key("Escape", "F1")
    assert ui.window.tabs.winfo_ismapped() and "born if it has 3" in ui.texts()


def test_preparing_a_lesson(ui, library):
    ui.press("Lesson")
    tab = ui.window.tabs.built["lesson"]
    ui.key("F2")
    ui.type("Planeur")
    ui.draw(GLIDER)
    ui.key(*["Right"] * 6, "Left", "Left")
    for text in ("Réponse", "Où est-il ?"):
        ui.press("+ Note")
        ui.type(text, tab.editor.text, enter=False)
    ui.press("↑", "Ring")
    ui.drag((1, 1), (3, 1))
    ui.type("ici", tab.editor.label, enter=False)
    ui.press("Arrow")
    ui.drag((9, 9), (7, 7), (4, 4))
    assert THEMES["light"].dying in ui.colours((6, 6))
    ui.press("Question…", "OK", "Pencil", "to_start")
    ui.draw({(20, 20)})
    ui.menu("Lesson", "This chapter", "Duplicate")
    ui.press("↑", "✕", "+ Chapter")
    ui.type("Vide")
    assert [tab.list.item(row, "text").strip() for row in tab.list.get_children()] == [
        "1. Planeur", "4 ? Où est-il ?", "4 · Réponse", "2. Vide",
    ]  # fmt: skip
    ui.key("Control-s")
    ui.type("Cours")
    lesson = library.load(library.named("cours"))
    asked, _ = lesson.chapters[0].run.notes[4]
    assert asked.marks == (
        Mark(((1, 1), (2, 1), (3, 1)), False, "ici"),
        Mark(((9, 9), (4, 4)), True),
    )
    assert (lesson.chapters[0].run.length, list(lesson.tasks)) == (6, ["1.4"])
    tab.list.selection_set("2")
    ui.settle()
    ui.type("6", tab.editor.generation)
    assert list(ui.session.lesson.notes) == [(0, 4, 0), (0, 6, 0)] and ui.banner.startswith(
        "Réponse"
    )


def test_a_class_answers_and_the_teacher_reads(ui):
    ui.press("Lesson", "Question…")
    fields = ui.dialog.controls
    ui.pick(fields["kind"], "Build a pattern")
    for name in ("least cells", "most cells"):
        ui.type("4", fields[name], enter=False)
    ui.press("Try it as a pupil")
    assert ui.banner == "Draw a still life with 4 cells."
    ui.press("Close", "+ Note", "Question…")
    assert ui.session.lesson.notes[0, 0, 0].task == Build("still", cells=(4, 4))
    ui.pick(ui.dialog.controls["kind"], "Give a number")
    ui.press("OK")
    assert "Type a number." in ui.texts()
    ui.type("2,5", ui.dialog.controls["number"])
    ui.key("Control-s")
    ui.type("Cours")
    Path("class").mkdir()
    for pupil, cells, number in (("Zoé", BLOCK, "2.5"), ("Ali", TUB, "3"), ("Léo", GLIDER, "")):
        ui.press("Open", "Open")
        assert not ui.cells and not ui.app.answers.work.answers
        ui.draw(cells)
        ui.key("Next")
        assert ("Well done" if cells != GLIDER else "It has 5 cells") in ui.banner
        ui.key("Next")
        ui.type(number, ui.window.banner.fields.entry)
        ui.choose_file("class/Zoé.jeuvie")
        ui.press("Hand in my work…")
        ui.type(pupil)
        if pupil != "Zoé":
            assert "someone else's file" in ui.texts()
            ui.choose_file(f"class/{pupil}.jeuvie")
            ui.press("OK")
    ui.choose_file("class")
    ui.menu("Lesson", "The class's answers…")
    ui.press("Choose a folder…")
    table = ui.dialog.table
    rows = table.get_children()
    assert [(table.item(row, "text"), *table.item(row, "values")) for row in rows] == [
        ("Ali", "1", "✓", "✗"), ("Léo", "0", "✗", "–"), ("Zoé", "2", "✓", "✓"),
    ]  # fmt: skip
    ui.press("Projector", "Names", "Projector", "Show on the board")
    assert ui.cells == TUB and ui.heading == "✓ Ali"
    ui.press("Close", "Close")
    ui.choose_file("class/Ali.jeuvie")
    ui.press("Open", "A file…")
    assert ui.cells == TUB and "Well done" in ui.banner


def test_what_is_typed_after_a_ring_is_its_label(ui):
    ui.press("Lesson", "+ Note")
    editor = ui.window.tabs.built["lesson"].editor
    place = ui.button("Arrow").winfo_rooty()
    ui.press("Ring")
    ui.drag((1, 1), (3, 1))
    assert ui.root.focus_get() is editor.label and ui.button("Arrow").winfo_rooty() == place
    ui.press("✕", "✕")
    assert not ui.session.lesson.notes
    ui.press("+ Chapter")
    ui.type("Suite")
    ui.draw({(2, 2)})
    assert ui.cells == {(2, 2)}


def test_deleting_a_note_twice_spares_its_chapter(ui):
    ui.press("Lesson", "+ Chapter")
    ui.type("Suite")
    ui.press("+ Note", "✕", "✕")
    assert len(ui.session.lesson.chapters) == 2 and not ui.session.lesson.notes


def test_a_pupil_is_led_to_try_again_and_not_to_the_answers(ui):
    ui.press("Lesson", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Build a pattern")
    ui.press("OK", "Present")
    way_in = ui.button("Edit the lesson")
    ui.key("Control-s")
    ui.type("Cours")
    ui.press("Open", "Open")
    assert not way_in.winfo_ismapped()
    ui.key("Control-a", "Delete")
    ui.draw(GLIDER)
    ui.press("Check")
    assert "try again" in ui.banner and ui.button("Skip")


def test_a_remote_can_leave_a_try(open_window):
    ui = open_window()
    ui.press("First lesson")
    ui.draw({(0, 0)})
    ui.key("Next", "Prior")
    assert ui.heading.startswith("A try")
    ui.key("Prior")
    assert ui.heading == "1/5 · Loneliness"


def test_cancelling_the_choice_of_a_folder_chooses_none(ui):
    ui.root.tk.eval("proc tk_chooseDirectory args {return [encoding convertto [list]]}")
    assert ui.window.prompts.ask_folder() is None
    ui.root.tk.eval("proc tk_chooseDirectory args {return [file normalize {}]}")
    assert ui.window.prompts.ask_folder() is None


def test_projecting_fills_a_second_screen_and_comes_back(ui, monkeypatch):
    def place():
        root = ui.root
        return root.winfo_rootx(), root.winfo_rooty(), root.winfo_width(), root.winfo_height()

    usual = place()
    monkeypatch.setattr(screen, "screen_of", lambda _: Rect(200, 50, 1024, 600))
    ui.key("F11")
    ui.wait_until(lambda: place() == (200, 50, 1024, 600))
    ui.key("Escape")
    ui.wait_until(lambda: place()[2:] == usual[2:])
    assert not ui.root.overrideredirect()


def test_the_keyboard_stays_in_the_answer(ui):
    ui.press("Lesson", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Write a sentence")
    ui.press("OK", "Present")
    ui.key("Next")
    assert ui.root.focus_get() is ui.window.banner.fields.entry

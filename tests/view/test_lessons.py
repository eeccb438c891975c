"""A lesson is written, taught, answered and read back, through the real window."""

from pathlib import Path
from tkinter import ttk

from driver import descendants
from oracle import GLIDER

from jeuvie.controller.activities.summary import Summary
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Lesson, Staging
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.theme import THEMES
from jeuvie.services.source import Source
from jeuvie.view.widgets import screen

BLOCK = {(4, 4), (5, 4), (4, 5), (5, 5)}
TUB = {(5, 4), (4, 5), (6, 5), (5, 6)}


def arrive(ui):
    ui.wait_until(lambda: not ui.app.player.playing)
    ui.settle()


SAMPLE = Path(__file__).parents[1] / "frozen" / "version-3.jeuvie"
SHORT = Lesson(
    (
        Chapter(
            Run(
                {0: new_board(9, 5).with_cells([(6, 2)])},
                1,
                {0: (Note("Alone."),), 1: (Note("Gone."),)},
            ),
            "Loneliness",
            Staging(None, 8),
        ),
        Chapter(Run.of(new_board(9, 5))),
    )
)


def accented(ui):
    buttons = (w for w in descendants(ui.root) if isinstance(w, ttk.Button) and w.winfo_viewable())
    return [button["text"] for button in buttons if str(button["style"]) == "Accent.TButton"]


def test_a_lesson_on_the_projector(open_window):
    ui = open_window()
    assert "each cell lives or dies" in ui.texts()
    ui.app.documents.show(Source("Cours", SHORT))
    ui.key("F11")
    assert ui.heading == "1/2 · Loneliness"
    assert not ui.window.modes.winfo_ismapped()
    ui.press("Why?")
    ui.hover((6, 2))
    assert ui.banner.startswith("Alone.")
    assert ui.banner.endswith("dies of loneliness.")
    ui.press("Pencil")
    ui.key("Next")
    arrive(ui)
    assert ui.window.heading.counter["text"] == "Generation 1 · 0 cells"
    assert "Gone." in ui.banner
    ui.key("Next", "Prior")
    ui.draw({(0, 0)})
    assert ui.heading.startswith("A try")
    assert ui.cells == {(0, 0)}
    assert not ui.notice
    ui.key("Escape")
    assert ui.session.state.place == (0, 1, 0)
    assert not ui.session.modified
    ui.key("Escape", "F1")
    assert ui.window.modes.winfo_ismapped()
    assert "born if it has exactly 3" in ui.texts()


def test_a_remote_runs_a_whole_lesson_and_the_teachers_notes_never_show(ui):
    ui.choose_file(SAMPLE)
    ui.press("Prepare", "Open", "A file…")
    ui.key("F5")
    seen = []
    while not ui.app.activities.find(Summary):
        assert len(accented(ui)) == 1
        assert len(seen) < 40
        if ui.fields:
            ui.key("period")
        seen.append(ui.texts())
        ui.key("Next")
        if ui.app.player.playing:
            ui.key("Next")
    assert "Les bouts meurent" in str(seen)
    assert "deux minutes" not in str(seen)


def test_the_gallery_shows_progress_and_a_lesson_ends_on_handing_in(ui, library):
    library.save("Mine", lesson_file.read(SAMPLE.read_text("utf-8")).lesson)
    ui.draw(GLIDER)
    ui.open_lesson("Mine\nSeconde · 45 min · 7 questions")
    assert not ui.window.canvas.winfo_ismapped()  # A page of text.
    ui.press("Next", "B. Elle tourne", "Confirm")
    ui.open_lesson("Mine\nSeconde · 45 min · 7 questions\n1 done out of 7")
    ui.press("Where am I?")
    assert "6 questions are left" in ui.banner
    assert accented(ui) == ["Hand in my work…"]
    ui.choose_file("z.jeuvie")
    ui.press("Hand in my work…")
    ui.type("Zoé")
    assert "Give that file to your teacher" in ui.banner
    ui.press("Edit or print")
    ui.press(ui.window.controls.commands.table["edit_lesson"].label)  # It asks first.
    assert ui.session.state.note.teacher
    assert ui.window.tabs.shown == "outline"
    ui.press("Explore")
    assert ui.cells == GLIDER


def test_shortcuts_work_from_a_note(ui):
    ui.press("Prepare", "+ Note")
    text = ui.window.tabs.built["outline"].editor.text
    ui.type("Bonjour", text, enter=False)
    ui.key("Control-z")
    assert text.get("1.0", "end-1c") == ""
    ui.type("Bonjour", text, enter=False)
    ui.root.clipboard_clear()
    ui.root.clipboard_append("Un\r\ndeux")
    ui.key("Control-a", "Control-v", "Control-o")
    assert ui.dialog.title() == "Open"
    assert ui.session.state.note.text == "Un\ndeux"
    ui.key("Escape")
    text.focus_force()
    ui.key("Control-s")
    assert ui.dialog.title() == "Save"


def test_the_outline_is_refreshed_while_a_list_is_open(ui):
    ui.press("Prepare", "+ Note")
    tab = ui.window.tabs.built["outline"]
    tab.list.selection_set("0")
    ui.settle()
    ui.root.tk.eval("toplevel .popdown; update; focus -force .popdown")  # Tkinter does not know it.
    tab._chosen = tab._lines[0]
    tab.refresh()
    assert tab.list.selection() == ("0",)


def test_an_example_is_drawn_by_trying_the_task(ui):
    ui.press("Prepare", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Build a pattern")
    ui.pick(ui.dialog.controls["Build fate"], "a still life")
    ui.press("More: hint, explanation, points…")
    ui.type("Try four cells.", ui.dialog.controls["Note hint"], enter=False)
    ui.press("Try it as a pupil")
    ui.draw(BLOCK)
    ui.press("Check", "Keep as the example")
    note = ui.session.state.note
    assert set(note.task.example.cells()) == BLOCK
    assert note.hint == "Try four cells."
    assert not ui.cells


def test_choices_are_pasted_a_line_each(ui):
    ui.press("Prepare", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Choose among answers")
    ui.type("a\nb\nc\nd\ne", ui.dialog.controls["Choose options 0"], enter=False)
    assert [ui.dialog.controls[f"Choose options {n}"].get() for n in range(6)] == [*"abcde", ""]
    ui.click(ui.dialog.controls["Choose right 4"])
    ui.press("OK")
    assert ui.session.state.note.task == Choose(tuple("abcde"), frozenset({4}))


def test_preparing_a_lesson(ui, library):
    ui.press("Prepare")
    tab = ui.window.tabs.built["outline"]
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
    ui.menu("Duplicate the chapter", within=tab.more)
    ui.press("↑", "✕", "+ Chapter")
    ui.type("Vide")
    assert [tab.list.item(row, "text").strip() for row in tab.list.get_children()] == [
        "1. Planeur", "Q1 Où est-il ?", "· Réponse", "2. Vide",
    ]  # fmt: skip
    ui.key("Control-s")
    ui.type("Cours")
    lesson = library.load(library.named("cours"))
    asked, _ = lesson.chapters[0].run.notes[4]
    assert asked.marks == (
        Mark(((1, 1), (2, 1), (3, 1)), False, "ici"),
        Mark(((9, 9), (4, 4)), True),
    )
    assert (lesson.chapters[0].run.length, list(lesson.tasks.values())) == (4, [(0, 4, 0)])
    tab.list.selection_set("2")
    ui.settle()
    ui.type("6", tab.editor.generation)
    assert list(ui.session.lesson.notes) == [(0, 4, 0), (0, 6, 0)]
    assert ui.banner.startswith("Réponse")


def test_a_class_answers_and_the_teacher_marks(ui):
    ui.press("Prepare", "Question…")
    fields = ui.dialog.controls
    ui.pick(fields["kind"], "Build a pattern")
    ui.pick(fields["Build fate"], "a still life")
    for name in ("Build cells", "Build cells most"):
        ui.type("4", fields[name], enter=False)
    ui.press("Try it as a pupil")
    assert "With 4 cells, draw a still life." in ui.texts()
    ui.press("Close", "+ Note", "Question…")
    assert ui.session.lesson.notes[0, 0, 0].task == Build("still", cells=(4, 4))
    ui.pick(ui.dialog.controls["kind"], "Give a number")
    ui.press("OK")
    assert "The right answer is missing." in ui.texts()
    ui.type("2,5", ui.dialog.controls["GiveNumber right"])
    ui.press("+ Note", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Write a sentence")
    ui.press("OK", "Save")
    ui.type("Cours")
    ui.choose_file("test.jeuvie")
    ui.press("Hand out…")
    ui.pick(ui.dialog.controls["copy"], "Test copy: no answer in it, no verdict")
    ui.press("Hand out…")
    Path("class").mkdir()
    pupils = ("Zoé", BLOCK, "2.5", "Oui"), ("zoé", TUB, "3", "oui."), ("Léo", GLIDER, "1", "Non")
    for index, (pupil, cells, number, sentence) in enumerate(pupils):
        ui.choose_file("test.jeuvie")
        ui.press("Lessons", "Open the file that my teacher gave me…")
        ui.type(pupil)
        if pupil == "zoé":
            ui.press("No, that is someone else")
        assert not ui.cells
        ui.draw(cells)
        ui.press("Next")
        ui.type(number, ui.fields.entry)
        ui.type(sentence, ui.fields.entry, enter=False)
        ui.key("Control-Return")
        ui.choose_file("class/0.jeuvie")
        ui.press("Hand in my work…", "Hand in the test")
        if index:
            assert "someone else's file" in ui.texts()
            ui.choose_file(f"class/{index}.jeuvie")
            ui.press("OK", "Hand in my work…", "Hand in the test")
    ui.choose_file("class")
    ui.press("Prepare", "The class's answers…", "Choose a folder…")

    def table():
        rows = (ui.dialog.table.item(row) for row in ui.dialog.table.get_children())
        return [" ".join(map(str, (row["text"], *row["values"]))) for row in rows]

    assert table() == [
        "Léo 0* 0/2 ✗ ✗ ? test copy",
        "Zoé (0.jeuvie) 20* 2/2 ✓ ✓ ? test copy",
        "zoé (1.jeuvie) 10* 1/2 ✓ ✗ ? test copy",
    ]
    assert "3 answers are still to be marked, and left out of the total" in ui.texts()
    ui.press("Mark by hand… (2)")
    assert "another version" not in ui.texts()
    ui.key("0", "h")
    ui.press("Change these points…")
    ui.key("1")
    marked = table()
    assert [line.split()[-7] for line in marked] == ["6.7", "16.7", "10"]
    assert "*" not in ui.texts()
    ui.wait_until(lambda: not ui.app.jobs.running)
    ui.press("Choose a folder…")
    assert table() == marked
    ui.press("Send the marks…", "A column to paste into Pronote…")
    ui.type("Absent\nLÉO", ui.dialog.names, enter=False)
    ui.press("Copy the column", "Close", "Close")
    assert ui.root.clipboard_get() == "\n6.7\n"
    ui.press("Projector", "Names", "Projector", "Show on the board")
    assert ui.cells == GLIDER
    assert ui.heading == "✎ Léo"
    ui.press("Close", "Close")
    ui.choose_file("class/1.jeuvie")
    ui.press("Open", "A file…")
    assert ui.cells == TUB
    assert "This test is handed in" in ui.banner


def test_what_is_typed_after_a_ring_is_its_label(ui):
    ui.press("Prepare", "+ Note")
    editor = ui.window.tabs.built["outline"].editor
    place = ui.button("Arrow").winfo_rooty()
    ui.press("Ring")
    ui.drag((1, 1), (3, 1))
    assert ui.root.focus_get() is editor.label
    assert ui.button("Arrow").winfo_rooty() == place
    ui.press("✕", "✕")
    assert not ui.session.lesson.notes
    ui.press("+ Chapter")
    ui.type("Suite")
    ui.draw({(2, 2)})
    assert ui.cells == {(2, 2)}


def test_deleting_a_note_twice_spares_its_chapter(ui):
    ui.press("Prepare", "+ Chapter")
    ui.type("Suite")
    ui.press("+ Note", "✕", "✕")
    assert len(ui.session.lesson.chapters) == 2
    assert not ui.session.lesson.notes


def test_a_remote_can_leave_a_try(open_window):
    ui = open_window()
    ui.app.documents.show(Source("Cours", SHORT))
    ui.settle()
    ui.draw({(0, 0)})
    ui.key("Next", "Prior")
    assert ui.heading.startswith("A try")
    ui.key("Prior")
    assert ui.heading == "1/2 · Loneliness"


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
    ui.press("Prepare", "Question…")
    ui.pick(ui.dialog.controls["kind"], "Write a sentence")
    ui.press("OK", "Present")
    ui.key("Escape", "Next")
    assert ui.root.focus_get() is ui.fields.entry


def test_saving_on_the_way_out(ui, library):
    ui.press("Prepare", "+ Question", "OK")
    ui.key("Control-q")
    ui.press("Save")
    ui.type("Cours")
    ui.wait_until(lambda: ui.closed)
    assert len(library.load(library.named("Cours")).tasks) == 1


def test_a_note_leads_to_its_starter_folder(ui, tmp_path):
    run = Run({0: new_board(5, 5)}, 0, {0: (Note("To work.", starter="virus"),)})
    ui.app.documents.show(Source("Virus", Lesson.of(run)))
    ui.choose_file(tmp_path)
    ui.press("get_starter")
    assert "virus" in ui.texts()
    assert "À compléter" in (tmp_path / "virus/virus.py").read_text("utf-8")

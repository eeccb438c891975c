"""Roles and handing out, through the real window."""

from pathlib import Path

from jeuvie.formats.lesson import lesson_file

TEST_COPY = "Test copy: no answer in it, no verdict"


def test_a_lesson_is_cured_then_handed_out_and_kept(ui, library):
    ui.press("Prepare")
    tab = ui.window.tabs.built["outline"]
    ui.draw({(3, 3), (4, 3), (5, 3)})
    ui.press("+ Question", "OK", "+ Solution")
    ui.type("It turns.", tab.editor.text, enter=False)
    ui.pick(tab.editor.role, "Summary")
    assert tab.list.item("2", "text").strip() == "[Summary] It turns."
    ui.press("+ Note")
    ui.type("Upright.", tab.editor.text, enter=False)
    ui.press("Hand out…")
    ui.type("Quiz")
    assert len(ui.dialog.controls["way"]["values"]) == 5
    ui.pick(ui.dialog.controls["copy"], TEST_COPY)
    assert "The board of “Upright.” shows the solution" in ui.texts()
    assert "It turns." in ui.texts()
    assert ui.button("Hand out…").instate(["disabled"])
    ui.choose_file("t.jeuvie")
    ui.press("Bring it to generation 0", "Hand out…")
    copy = lesson_file.read(Path("t.jeuvie").read_text("utf-8")).lesson
    assert [note.text for note in copy.notes.values()] == ["", "Upright."]
    _, kept = library.items()
    assert library.load(kept) == ui.session.lesson
    ui.press("Hand out…")
    assert ui.dialog.controls["copy"].get() == TEST_COPY
    ui.pick(ui.dialog.controls["way"], "A web page")
    ui.pick(ui.dialog.controls["copy"], "Practice copy: hints, verdicts and solutions")
    ui.pick(ui.dialog.controls["ending"], "A SCORM package, for Moodle")
    assert "In Moodle, add this zip" in ui.texts()


def test_a_choice_with_no_right_answer_is_pointed_out(ui):
    Path("a.md").write_text("---\njeuvie: 1\n---\n# A\n### Question\nWhich?\n- [ ] B\n- [ ] C\n")
    ui.press("Prepare")
    ui.window.controls.run("open_file", "a.md")
    ui.settle()
    ui.press("Hand out…")
    assert "These choices have no right answer" in ui.texts()

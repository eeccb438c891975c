"""Code, bold and lists in the real window, at a desk and on the projector."""

from pathlib import Path
from tkinter.font import Font

import pytest
from a_coded_lesson import (
    FUNCTION,
    HOSTILE,
    OLD_OPTIONS,
    OLD_TEXT,
    OPTIONS,
    TEXT,
    coded_file,
    old_file,
    summary_file,
)


def open_file(ui, path):
    ui.window.controls.run("open_file", path)
    ui.settle()
    return ui.window.panes["lesson"]


def spaced(text):
    return text.replace("\xa0", " ")


def option_at(box, words, option):
    """As Tk resolves it: the last tag that sets it wins."""
    tags = box.tag_names(box.search(words, "1.0"))
    values = [box[option], *(box.tag_cget(tag, option) for tag in tags)]
    return [str(value) for value in values if str(value)][-1]


def font_at(box, words):
    return Font(box, font=option_at(box, words, "font"))


def drag_over(ui, box, start, end):
    x, y, _, _ = box.bbox(start)
    ui.send(box, "<Button-1>", x=x, y=y + 2)
    x, y, _, _ = box.bbox(end)
    ui.send(box, "<B1-Motion>", x=x + 1, y=y + 2)
    ui.send(box, "<ButtonRelease-1>", x=x + 1, y=y + 2)
    ui.settle()


@pytest.mark.parametrize("is_projected", [False, True])
def test_a_note_shows_its_code_its_bold_and_its_list(ui, is_projected):
    pane = open_file(ui, coded_file())
    if is_projected:
        ui.key("F11")
    box = pane.text.words
    shown = f"Read this and g[0]:\n\n{FUNCTION}\n\n– first point\n– second point"
    assert pane.text.text == shown
    assert font_at(box, "this").actual("weight") == "bold"
    assert font_at(box, "Read").actual("weight") == "normal"
    assert not font_at(box, "Read").metrics("fixed")
    assert font_at(box, "g[0]").metrics("fixed")
    assert font_at(box, "sign").metrics("fixed")
    inks = {option_at(box, words, "foreground") for words in ("def", "# Below", '"a', "x <")}
    assert len(inks) == 4
    assert box.bbox("end-2c"), "its last letter is not cut off"


def test_a_pupil_copies_code_with_its_spaces(ui):
    pane = open_file(ui, coded_file())
    box = pane.text.words
    drag_over(ui, box, box.search("def", "1.0"), box.search("return 1", "1.0") + " lineend")
    ui.key("Control-c")
    assert ui.root.clipboard_get() == FUNCTION
    ui.press("next")
    box = ui.fields.marked_options[1].words
    drag_over(ui, box, "1.0", "1.end")
    ui.key("Control-c")
    assert ui.root.clipboard_get() == OPTIONS[1]
    assert not any(tick.on for tick in ui.fields.ticks)


def test_a_click_on_its_code_ticks_an_option_and_the_help_is_marked_up(ui):
    pane = open_file(ui, coded_file())
    ui.press("next")
    options = ui.fields.marked_options
    assert tuple(spaced(option.text) for option in options.values()) == OPTIONS
    ui.click(options[0].words)
    ui.press("check")
    assert pane.more.text == "Hint: Think of id(g)."
    assert font_at(pane.more.words, "id(g)").metrics("fixed")
    ui.press("retry")
    ui.click(options[1].words)
    ui.press("check")
    assert "Well done" in ui.banner
    assert font_at(pane.more.words, "shares").actual("weight") == "bold"


def test_a_lesson_presented_from_prepare_takes_the_whole_pane(ui):
    ui.press("Prepare")
    ui.window.controls.run("open_file", coded_file())
    ui.settle()
    ui.press("Present")
    pane = ui.window.panes["lesson"]
    assert pane.text.winfo_width() > 0.8 * pane.winfo_width()
    ui.press("next")
    for option in ui.fields.marked_options.values():
        assert option.words.bbox("1.0")[1] == option.words.bbox("end-2c")[1], "it is not wrapped"
    ui.press("reveal")
    assert "The right answer: B\n" in ui.banner


def test_a_long_line_of_code_widens_the_pane_until_the_next_note(ui):
    line = "total = " + " + ".join(["cell"] * 10)
    Path("long.md").write_text(TEXT.replace(FUNCTION, line), "utf-8")
    pane = open_file(ui, "long.md")
    box = pane.text.words
    assert box.xview() == (0, 1), "nothing is scrolled out of sight"
    wide = pane.winfo_width()
    ui.press("next")
    assert pane.winfo_width() < wide


def test_a_text_never_becomes_tcl(ui):
    pane = open_file(ui, coded_file())
    ui.press("next")
    ui.click(ui.fields.marked_options[1].words)
    ui.press("check", "next")
    assert spaced(pane.text.text) == f"{HOSTILE} {HOSTILE} {HOSTILE}\n\n{HOSTILE}"
    assert spaced(ui.fields.marked_options[0].text) == HOSTILE
    assert ui.fields.ticks[1]["text"] == f"B. {HOSTILE}"


def test_what_version_2_stored_shows_as_it_was_typed(ui):
    pane = open_file(ui, old_file())
    assert pane.text.text == OLD_TEXT
    assert [tick["text"][3:] for tick in ui.fields.ticks] == OLD_OPTIONS
    ui.click(ui.fields.ticks[0])
    ui.press("check")
    assert pane.more.text == OLD_TEXT


def test_the_first_note_of_a_lesson_is_not_cut_off(ui):
    ui.open_lesson("The rules of the game")
    text = ui.window.panes["lesson"].text
    assert text.winfo_width() >= text.words.winfo_width()


def test_a_summary_says_that_it_is_one(ui):
    open_file(ui, summary_file())
    assert ui.window.panes["lesson"].title["text"] == "Summary"

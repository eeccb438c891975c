"""Code, bold and lists as a browser shows them, in the lesson's page and in a pupil's feedback."""

import zipfile
from pathlib import Path

from a_class import hand_in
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
from web_pupil import PAGE, begin, choose

from jeuvie.formats.shape import Shape
from jeuvie.services.sources import find_source

_OURS = {"span", "code", "strong", "label", "input"}


def start(jeuvie, browser, path, **size):
    jeuvie("page", path, "-o", PAGE)
    browser.open(PAGE, **size)
    begin(browser)


def texts(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText)"
    return browser.run(script, selector)


def style(browser, selector, name):
    script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
    return browser.run(script, selector, name)


def tags_in(browser, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.localName)"
    return set(browser.run(script, f"{selector} *"))


def drag_over(browser, selector):
    """From before its first letter to after its last, with the mouse. Returns what is selected."""
    left, top, right, bottom = browser.run(
        """const range = document.createRange();
        range.selectNodeContents(document.querySelector(arguments[0]));
        const boxes = [...range.getClientRects()];
        const [first, last] = [boxes[0], boxes.at(-1)];
        return [first.left, first.top + 5, last.right, last.bottom - 5];""",
        selector,
    )
    browser.point((left + 1, top), "down", (right - 9, bottom), (right - 1, bottom), "up")
    return browser.run("return getSelection().toString()")


def test_the_page_shows_code_bold_and_lists_on_a_phone(jeuvie, browser):
    start(jeuvie, browser, coded_file())
    assert texts(browser, "#note code") == ["g[0]", FUNCTION]
    assert texts(browser, "#note strong") == ["this"]
    assert texts(browser, "#note .item") == ["– first point", "– second point"]
    assert "monospace" in style(browser, "#note .listing code", "fontFamily")
    assert style(browser, "#note .keyword", "color") != style(browser, "#note", "color")
    assert browser.run("return document.documentElement.scrollWidth") == 390
    browser.click("#main")
    assert tuple(texts(browser, "#fields code")) == OPTIONS
    choose(browser, 0)
    browser.click("#main")
    assert texts(browser, "#more code") == ["id(g)"]
    browser.click("#main")  # Try again.
    choose(browser, 1)
    browser.click("#main")
    assert texts(browser, "#more strong") == ["shares"]


def test_a_pupil_selects_code_with_its_spaces(jeuvie, browser):
    start(jeuvie, browser, coded_file(), width=1200, height=700)
    assert drag_over(browser, "#note .listing code") == FUNCTION
    browser.click("#main")
    assert drag_over(browser, "#fields label:nth-child(2) code") == OPTIONS[1]
    assert texts(browser, "#fields :checked") == []


def test_a_long_line_of_code_takes_room_from_the_board(jeuvie, browser):
    line = "total = " + " + ".join(["cell"] * 10)
    Path("long.md").write_text(TEXT.replace(FUNCTION, line), "utf-8")
    start(jeuvie, browser, "long.md", width=1200, height=700)
    script = (
        "const e = document.querySelector('.listing code'); return e.scrollWidth - e.clientWidth"
    )
    assert browser.run(script) == 0
    assert float(style(browser, ".listing code", "fontSize")[:-2]) >= 14


def test_a_text_never_becomes_html_in_the_page(jeuvie, browser):
    start(jeuvie, browser, coded_file())
    browser.click("#main")
    choose(browser, 1)
    browser.click("#main", "#main")
    assert browser.text("#note").count(HOSTILE) == 4
    assert browser.text("#fields").count(HOSTILE) == 2
    assert tags_in(browser, ":is(#note, #fields)") <= _OURS


def test_what_version_2_stored_shows_in_the_page_as_it_was_typed(jeuvie, browser):
    start(jeuvie, browser, old_file())
    assert browser.text("#note") == OLD_TEXT
    assert [option[3:] for option in texts(browser, ".option")] == OLD_OPTIONS
    assert tags_in(browser, "#note") == set()


def open_feedback(jeuvie, browser, library, path, **answers):
    hand_in("class/a.jeuvie", given=find_source(path, library, Shape()).lesson, **answers)
    jeuvie("results", path, "class", "--feedback", "f.zip")
    with zipfile.ZipFile("f.zip") as archive:
        (name,) = archive.namelist()
        Path("f.html").write_bytes(archive.read(name))
    browser.open(Path("f.html"))


def test_feedback_shows_code_and_never_runs_it(jeuvie, browser, library):
    open_feedback(jeuvie, browser, library, coded_file(), slice=(1,), hostile=(1,))
    assert texts(browser, "code") == [
        "g",
        OPTIONS[1],
        OPTIONS[1],
        "rows",
        HOSTILE,
        HOSTILE,
        HOSTILE,
    ]
    assert texts(browser, "strong") == ["shares", HOSTILE]
    assert browser.text("body").count(HOSTILE) == 6
    assert tags_in(browser, "p") <= _OURS


def test_what_version_2_stored_shows_in_feedback_as_it_was_typed(jeuvie, browser, library):
    open_feedback(jeuvie, browser, library, old_file(), old=(1,))
    said = texts(browser, "p")
    assert OLD_TEXT in said
    assert f"Explanation: {OLD_TEXT}" in said
    assert f"The right answer: {OLD_OPTIONS[0]}" in said
    assert tags_in(browser, "p") == set()


def test_a_summary_says_that_it_is_one(jeuvie, browser):
    jeuvie("page", summary_file(), "-o", PAGE)
    browser.open(PAGE)
    assert texts(browser, "#number") == ["Summary"]

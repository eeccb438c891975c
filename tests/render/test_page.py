"""The web page, in real Chromium."""

import base64
import io
import os
import shutil
from pathlib import Path

import pytest
from browser import Browser
from oracle import GLIDER, evolve, plane
from PIL import Image

from jeuvie.content import lessons
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.services.sources import Shape
from jeuvie.text import decimal_number

PAGE = Path("a.html")
PAGE_DOWN, RIGHT, ENTER = "\ue00f", "\ue014", "\ue007"


@pytest.fixture(scope="module")
def chromium():
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        assert not os.environ.get("JEUVIE_ALL_TESTS"), "chromium is missing"
        pytest.skip("the web page is not tried: chromium and chromium-driver are not installed")
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.errors() == []
    chromium.run("localStorage.clear()")


def middles(browser):
    """Of each cell on screen, by its column and row."""
    box, left, top, side, columns, rows = browser.run(
        "const stage = stages[frames[position].stage], p = placement(stage);"
        "return [p.box, p.left, p.top, p.side, stage.columns, stage.rows]"
    )
    return {
        (x, y): (box["x"] + left + (x + 0.5) * side, box["y"] + top + (y + 0.5) * side)
        for x in range(columns)
        for y in range(rows)
    }


def dark_cells(browser):
    screen = Image.open(io.BytesIO(base64.b64decode(browser.send("/screenshot", "GET")))).convert(
        "L"
    )
    return {
        cell for cell, (x, y) in middles(browser).items() if screen.getpixel((int(x), int(y))) < 80
    }


def test_the_frames_on_screen_are_the_engines(jeuvie, browser):
    jeuvie(*"page random --seed a --rule HighLife -n 9 -o a.html".split())
    board = Shape(seed="a").random_board().with_rule(plane([], "HighLife").rule)
    browser.open(PAGE, 390, 780)
    assert browser.run("return document.documentElement.scrollWidth") == 390
    assert dark_cells(browser) == evolve(board, 0)
    browser.type("body", RIGHT * 2)
    assert dark_cells(browser) == evolve(board, 2)
    browser.click("#play")
    browser.wait_until(lambda: browser.text("#status").startswith("Generation 9"))
    browser.click("#step-back")
    assert dark_cells(browser) == evolve(board, 8)


def test_answers_are_judged_kept_and_handed_in(jeuvie, browser):
    board, hostile = (
        plane({(x - 7, y + 5) for x, y in GLIDER}),
        "</script><img src=x onerror=a()>$x",
    )
    notes = (
        Note(hostile, Predict(2), (Mark(((-7, 5),), False, hostile),), "p"),
        Note("", Choose((hostile, "b", "c"), frozenset({0, 2})), id="__proto__"),
        Note("", GiveNumber(1.5), id="n"),
        Note("", Write(), id="t"),
    )
    lesson_file.save(Path("a.jeuvie"), hostile, Lesson((Chapter(Run({0: board}, 0, {0: notes})),)))
    jeuvie("page", "a.jeuvie", "-o", PAGE)
    browser.open(PAGE)
    assert browser.text("h1") == browser.text("#note") == hostile
    left, top = (min(axis) - 1 for axis in zip(*(evolve(board, 0) | evolve(board, 2))))
    cells, places = [(x - left, y - top) for x, y in sorted(evolve(board, 2))], middles(browser)
    for cell in cells[1:]:
        browser.click_at(*places[cell])
    browser.type("body", PAGE_DOWN)
    assert "Not yet" in browser.text("#verdict")
    browser.click_at(*places[cells[0]])
    browser.click("#check")
    assert "Well done" in browser.text("#verdict")
    browser.click("#next", "#options label", "#next", "#next")
    browser.type("#typed", "1,5" + ENTER)
    assert "Well done" in browser.text("#verdict")
    browser.click("#next")
    browser.type("#typed", "Parce que")
    browser.open(PAGE)
    browser.click("summary")
    browser.type("#pupil", "Zoé" + ENTER)
    browser.wait_until(lambda: list(Path().glob("Zo*.jeuvie")))
    (row,) = jeuvie("results", "a.jeuvie", *Path().glob("Zo*.jeuvie"), "--json").json
    assert (row["pupil"], row["tasks"]) == (
        "Zoé",
        {"p": "right", "__proto__": "wrong", "n": "right", "t": "answered"},
    )


@pytest.mark.parametrize("language, grouped", [("en", 1103), ("fr", 1.103)])
def test_numbers_are_read_as_in_the_window(jeuvie, browser, language, grouped):
    jeuvie("page", "rules", "--lang", language, "-o", PAGE)
    browser.open(PAGE)
    known = {"3 arbres": 3, "1 103": 1103, "1,103": grouped, "−0,5 %": -0.5, "2 îles ": 2}
    for typed, number in known.items():
        assert browser.run("return asNumber(arguments[0])", typed) == number, typed
        assert decimal_number(typed) == number
    for typed in ("3 millions", "3 ou 4", "trois", ""):
        assert browser.run("return Number.isNaN(asNumber(arguments[0]))", typed), typed


def test_a_build_task_offers_the_lesson(jeuvie, browser):
    jeuvie("page", "families", "--chapter", 5, "-o", PAGE)
    browser.open(PAGE)
    assert "Draw a still life with 7 to 8 cells" in browser.text("#how")
    browser.click("#download")
    browser.wait_until(lambda: list(Path().glob("*.jeuvie")))
    (path,) = Path().glob("*.jeuvie")
    assert lesson_file.read(path.read_text("utf-8")).lesson == lessons.find("families").lesson


@pytest.mark.parametrize("built_in", lessons.LESSONS, ids=lambda lesson: lesson.name)
def test_the_built_in_lessons_are_light(jeuvie, built_in):
    jeuvie("page", built_in.short_name, "-o", PAGE)
    lesson = built_in.lesson
    small = all(max((c.staging.view or c.run.start.extent)[2:]) <= 30 for c in lesson.chapters)
    assert PAGE.stat().st_size < (300_000 if small else 4 << 20)
    assert PAGE.read_text("utf-8").count('"note":') == len(lesson.notes)


def test_a_page_too_large_is_refused(jeuvie):
    said = jeuvie(*"page random --size 500 -n 5000 -o a.html".split(), status=1).err
    assert "Shorten the run" in said and not PAGE.exists()


def test_a_handout_keeps_its_answers_for_the_last_pages(jeuvie, tool):
    jeuvie("sheet", "families", "--handout", "-o", "a.pdf")
    tool("qpdf", "--check", "a.pdf")
    pages = [" ".join(page.split()) for page in tool("pdftotext", "a.pdf", "-").split("\f")]
    first = next(number for number, page in enumerate(pages) if page.startswith("Answers:"))
    asked, answers = " ".join(pages[:first]), " ".join(pages[first:])
    assert "Name:" in pages[0] and "its period is 3" not in asked and "Question 2: 3" in answers
    assert all(
        note.text in asked + answers for note in lessons.find("families").lesson.notes.values()
    )

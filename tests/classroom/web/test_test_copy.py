"""A test in the page: it gives nothing away, so it has no gate, no forfeit and no final answer."""

import json

import pytest
from browser import PAGE_DOWN, RIGHT
from web_pupil import (
    BLINKER,
    COLOURS,
    PAGE,
    QUESTION,
    SECRET_SOLUTION,
    UPRIGHT,
    begin,
    chapter,
    choose,
    do_lesson,
    every_kind,
    export,
    marked,
    rows,
    start,
    ticks,
    touch,
)

from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Pace, Staging
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.work import Answer
from jeuvie.model.life.boards.surface import new_board

AS_TEST = ["--test"]


def handed_in(browser):
    return browser.run("return handIn(data.handIn.whole)")


def frames_of(browser):
    return browser.run("return data.chapters.flatMap((chapter) => chapter.frames)")


def test_it_holds_no_answer_and_gives_no_verdict(jeuvie, browser):
    lesson = start(jeuvie, browser, *every_kind(), flags=AS_TEST)
    do_lesson(browser, lesson, lambda number: number != 3)
    assert not browser.text("#mark")
    assert rows(browser) == ["✎ answered"] * 6
    assert marked(jeuvie, browser)["mark"] == 16
    for text in (PAGE.read_text("utf-8"), handed_in(browser)):
        assert not any(secret in text for secret in ("SECRET", "PRIVATE", "7759", "2o$b2o"))
    frames = frames_of(browser)
    assert {frame["time"] for frame in frames} == {0}
    for task in (frame["task"] for frame in frames if "task" in frame):
        assert task["solution"] is None
        assert "why" not in task
        assert not task["fields"].get("right")


def test_it_says_that_it_is_a_test(jeuvie, browser):
    export(jeuvie, QUESTION, flags=AS_TEST)
    browser.open(PAGE)
    assert "This is a test" in browser.text("#start")
    begin(browser)
    assert browser.text("#copy-kind") == "Test"


def test_the_pupil_moves_freely_and_the_last_answer_counts(jeuvie, browser):
    notes = Note("Colour?", COLOURS, id="c"), Note("Next?", Predict(), id="p"), Note("Bye")
    start(jeuvie, browser, chapter(*notes), flags=AS_TEST)
    choose(browser, 0)
    browser.type("body", PAGE_DOWN * 3)
    assert rows(browser) == ["✎ answered", "○ no answer"]
    browser.click("#hand-in", "#rows button:nth-child(2)")
    touch(browser, UPRIGHT)
    browser.click("#back")
    assert ticks(browser) == ["A. red"]
    assert not browser.text("#skip")
    choose(browser, 1)
    browser.click("#where")
    answers = lesson_file.read(handed_in(browser)).work.answers
    assert answers["c"] == Answer((1,), tries=0, first=None, revealed=False)
    assert marked(jeuvie, browser)["mark"] == 20


def test_an_empty_board_can_be_predicted(jeuvie, browser):
    lonely = new_board(5, 5).with_cells([(2, 2)])
    start(jeuvie, browser, chapter(Note("", Predict(), id="p"), board=lonely), flags=AS_TEST)
    browser.click("#empty")
    assert browser.text("#verdict") == "Your answer: No cell is alive"
    browser.click("#main")
    assert marked(jeuvie, browser)["mark"] == 20


@pytest.mark.parametrize(
    "language, typed, written",
    [("fr", "1,103", 1.103), ("en", "1,103", 1103), ("fr", "12 cases", 12), ("fr", "dix", "dix")],
)
def test_a_number_is_handed_in_as_the_page_reads_it(jeuvie, browser, language, typed, written):
    question = chapter(Note("", GiveNumber(3), id="n"))
    start(jeuvie, browser, question, flags=[*AS_TEST, "--lang", language])
    browser.type("#typed", typed)
    assert bool(browser.text("#verdict")) == (written == "dix")
    (answer,) = json.loads(handed_in(browser))["answers"]
    assert answer == {"task": "n", "tries": 0, "revealed": False, "value": written}


@pytest.mark.parametrize("pace", [Pace.GENERATION, Pace.CELL])
def test_the_notes_after_a_prediction_are_stills(jeuvie, browser, pace):
    five = new_board(13, 13).with_cells([(x, 6) for x in range(4, 9)])
    asked = chapter(
        Note("Next?", Predict(), id="p"), board=five, length=9, staging=Staging(pace=pace)
    )
    later = asked.with_run(asked.run.with_notes(6, [Note("Later.")]))
    start(jeuvie, browser, later, flags=[*AS_TEST, "-n", 9])
    assert [frame["time"] for frame in frames_of(browser)] == [0, 6]
    assert browser.run("return byId('play').disabled")
    browser.click("#main")
    assert browser.text("#note") == "Later."


def test_a_board_to_build_on_does_not_play_the_prediction_beside_it(jeuvie, browser):
    notes = Note("Next?", Predict(), id="p"), Note("Build.", Build("still"), id="b")
    start(jeuvie, browser, chapter(*notes), flags=AS_TEST)
    browser.click("#main", "#play", "#step")
    browser.type("body", RIGHT + " ")
    assert browser.text("#status").startswith("Generation 0")
    assert browser.text("#play") == "Play"


def test_nor_does_it_play_on_to_a_later_prediction(jeuvie, browser):
    notes = {0: (Note("Build.", Build("still"), id="b"),), 2: (Note("Next?", Predict(), id="p"),)}
    start(jeuvie, browser, Chapter(Run({0: BLINKER}, 2, notes)), flags=AS_TEST)
    browser.click("#play", "#step")
    browser.type("body", RIGHT + " ")
    assert browser.text("#status").startswith("Generation 0")
    browser.click("#main")
    browser.wait_until(lambda: browser.text("#note") == "Next?")


def test_a_chapter_is_found_when_the_one_before_is_left_out(jeuvie, browser):
    chapters = chapter(SECRET_SOLUTION), QUESTION, chapter(Note("Bye"), board=BLINKER)
    start(jeuvie, browser, *chapters, flags=[*AS_TEST, "--chapter", 2])
    assert browser.text("#note") == "Colour?"
    said = jeuvie("page", "a.jeuvie", "--test", "--chapter", 1, "-o", "b.html", status=1).err
    assert "would be empty" in said


def test_the_page_does_not_count_the_cells_and_says_which_file_counts(jeuvie, browser):
    asked = chapter(Note("Look."), Note("How many?", GiveNumber(3), id="n"))
    start(jeuvie, browser, asked, flags=["--test"])
    for _ in range(2):
        assert browser.text("#status") == "Generation 0"
        browser.click("#main")
    browser.click("#copy")
    assert "a second file does not replace the first" in browser.text("#handed")

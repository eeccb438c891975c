"""Whose work it is: one work for each pupil, in any number of tabs and visits."""

import json
from contextlib import contextmanager

import pytest
from browser import ENTER
from web_pupil import (
    COLOURS,
    PAGE,
    QUESTION,
    begin,
    chapter,
    choose,
    export,
    mark_shown,
    marked,
    rows,
    start,
    ticks,
)

from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.give_number import GiveNumber

NUMBER = chapter(Note("", GiveNumber(3), id="n"))


@contextmanager
def second_tab(browser):
    first = browser.send("/window", "GET")
    browser.send("/window", handle=browser.send("/window/new")["handle"])
    try:
        browser.open(PAGE)
        yield
    finally:
        browser.send("/window", "DELETE")
        browser.send("/window", handle=first)


def come_back(browser):
    browser.visit("about:blank")
    browser.open(PAGE)


def kept(browser):
    return [json.loads(text) for text in browser.run("return Object.values(localStorage)")]


def test_a_second_pupil_is_asked_and_a_reload_is_not(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("Hello"), Note("Colour?", COLOURS, id="c")))
    browser.click("#main")
    choose(browser, 2)
    browser.send("/refresh")
    assert ticks(browser) == ["C. blue"]
    come_back(browser)
    assert "Was it you?" in browser.text("body")
    assert "blue" not in browser.text("body")
    begin(browser, "Léo")
    browser.click("#main")
    assert ticks(browser) == []
    browser.click("#where")
    browser.send("/refresh")
    assert marked(jeuvie, browser)["pupil"] == "Léo"
    browser.click("#leave", "#earlier button:last-child")
    assert ticks(browser) == ["C. blue"]


def test_a_second_tab_before_the_first_answer_is_the_same_work(jeuvie, browser):
    start(jeuvie, browser, QUESTION, NUMBER)
    with second_tab(browser):
        browser.click("#earlier button", "#skip")
        browser.type("#typed", "3" + ENTER)
    choose(browser, 1)
    browser.click("#main", "#where")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20
    assert len(kept(browser)) == 1


def test_a_name_that_is_typed_again_asks_whether_it_is_that_work(jeuvie, browser):
    export(jeuvie, QUESTION)
    browser.open(PAGE)
    begin(browser, "")
    assert browser.text("#name-needed") == "Type your name first."
    begin(browser, "Zoé Martin")
    choose(browser, 2)
    come_back(browser)
    browser.type("#name", "martin  zoe" + ENTER)
    assert "already kept under the name Zoé Martin" in browser.text("#welcome")
    browser.press("Enter")
    assert ticks(browser) == ["C. blue"]
    come_back(browser)
    begin(browser, "Zoé Martin")
    browser.click("#begin")
    assert ticks(browser) == []
    assert len(kept(browser)) == 2


def test_every_tab_follows_the_one_work(jeuvie, browser):
    start(jeuvie, browser, QUESTION, NUMBER)
    browser.click("#where")
    with second_tab(browser):
        browser.click("#earlier button")
        choose(browser, 1)
        browser.click("#main")
    browser.wait_until(lambda: browser.text("#mark") == "Points so far: 1 of 2.")
    with second_tab(browser):
        browser.click("#earlier button", "#where", "#erase", "#erase-all")
    browser.wait_until(lambda: browser.text("#begin") == "Begin")
    assert [(work["pupil"], work["answers"]) for work in kept(browser)] == [("", {})]


def test_forward_asks_whose_work_it_is(jeuvie, browser, site):
    export(jeuvie, QUESTION)
    export(jeuvie, chapter(Note("Elsewhere")), name="Other", to="b.html")
    browser.open(site + "b.html")
    browser.open(site + PAGE.name)
    begin(browser)
    choose(browser, 2)
    browser.run("window.isFromTheCache = true")
    browser.send("/back")
    browser.send("/forward")
    assert browser.run("return window.isFromTheCache")
    assert "Was it you?" in browser.text("body")
    assert "blue" not in browser.text("body")


def test_a_work_keeps_its_owner_whose_name_is_on_screen(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    come_back(browser)
    browser.type("#name", "Léo")
    browser.click("#earlier button")
    assert browser.text("#owner") == "Zoé"
    browser.click("#where")
    assert browser.text("#owner") == "Zoé"
    assert browser.names("textbox") == []
    browser.click("#leave")
    begin(browser, "Léo")
    assert sorted(work["pupil"] for work in kept(browser)) == ["Léo", "Zoé"]


def test_a_double_click_erases_nothing(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    choose(browser, 2)
    browser.click("#where")
    place = browser.middle_of("#erase")
    for count in (1, 2, 1):
        browser.click_at(*place, count)
    assert marked(jeuvie, browser)["tasks"] == {"c": "wrong"}
    browser.click("#erase-all")
    assert browser.text("#begin") == "Begin"


def test_another_lesson_has_its_own_works(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    export(jeuvie, QUESTION, name="Other")
    come_back(browser)
    assert not browser.text("#earlier")


def test_work_on_screen_outlives_a_storage_that_is_emptied(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    choose(browser, 1)
    browser.run("localStorage.clear()")
    browser.click("#main", "#main")
    assert mark_shown(browser) == 20


@pytest.mark.parametrize(
    "is_test, row",
    [(False, "↻ right after tries: only the first counts 0/1"), (True, "✎ answered")],
)
def test_what_a_page_of_version_2_kept_is_taken_up(jeuvie, browser, is_test, row):
    export(jeuvie, QUESTION, flags=["--test"] if is_test else [])
    browser.open(PAGE)
    answer = {"value": [1], "tries": 2, "first": [2], "judged": True, "edits": 5}
    work = {"id": "1a2b", "pupil": "", "place": [0, 0], "answers": {"622e67b2": answer}, "date": 1}
    key = f'jeuvie ["Lesson",{json.dumps(is_test)}] 1a2b'
    browser.run("localStorage.setItem(...arguments)", key, json.dumps(work))
    come_back(browser)
    browser.click("#earlier button")
    begin(browser, "Léo")
    browser.click("#where")
    assert rows(browser) == [row]
    assert marked(jeuvie, browser)["pupil"] == "Léo"

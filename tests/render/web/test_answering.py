"""How a lesson plays in the page, whose work it is, and what is handed in."""

import json
from pathlib import Path

import pytest
from browser import ENTER, PAGE_DOWN, RIGHT
from web_pupil import (
    ACORN,
    BLINKER,
    BLOCK,
    COLOURS,
    PAGE,
    UPRIGHT,
    begin,
    chapter,
    choose,
    copied,
    dark_cells,
    do_lesson,
    draw,
    draw_unseen,
    every_kind,
    export,
    mark_shown,
    middles,
    touch,
)

from jeuvie.content.lessons import LESSONS
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import SELECTED, START

QUESTION = chapter(Note("Colour?", COLOURS, id="c"))


def start(jeuvie, browser, *chapters, **options):
    lesson = export(jeuvie, *chapters, **options)
    browser.open(PAGE)
    begin(browser)
    return lesson


def marked(jeuvie, browser, source="a.jeuvie"):
    (row,) = jeuvie("results", source, copied(browser), "--json").json
    return row


def ticks(browser):
    return browser.run(
        "return [...document.querySelectorAll('#fields :checked')]"
        ".map((box) => box.parentNode.innerText)"
    )


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.name)
def test_each_built_in_lesson_on_a_phone_gets_the_mark_that_it_showed(jeuvie, browser, built_in):
    said = jeuvie("page", built_in.name, "--lang", "fr", "-o", PAGE)
    assert not said.err
    lesson = built_in.in_language("fr")
    browser.open(PAGE)
    begin(browser)
    do_lesson(browser, lesson, lambda number: number % 3 != 1)
    row = marked(jeuvie, browser, built_in.name)
    assert (row["pupil"], row["mark"]) == ("Zoé", mark_shown(browser))
    assert "missing" not in row["tasks"].values()


def test_a_whole_lesson_in_webkit(jeuvie, webkit, site):
    lesson = export(jeuvie, *every_kind())
    webkit.visit(site + PAGE.name)
    begin(webkit)
    do_lesson(webkit, lesson, lambda number: number != 3)
    assert marked(jeuvie, webkit)["mark"] == mark_shown(webkit) == 16


def test_a_finger_draws_and_only_moves_a_board_that_is_zoomed(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", Predict(), id="p")))

    def finger(*places):
        kinds = ["touchStart", *["touchMove"] * (len(places) - 1)]
        for kind, (x, y) in zip(kinds, places):
            browser.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
        browser.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    finger(middles(browser)[1, 1])
    browser.wait_until(lambda: "Row 2, column 2, empty, marked" in browser.text("#grid"))
    browser.click("#zoom-in")
    x, y = middles(browser)[3, 2]
    finger((x, y), (x + 30, y), (x + 60, y))
    browser.wait_until(lambda: middles(browser)[3, 2] == pytest.approx((x + 60, y), abs=1))
    assert browser.text("#grid").count("marked") == 1


def test_a_whole_lesson_in_a_small_sandboxed_frame(jeuvie, browser):
    lesson = export(jeuvie, *every_kind())
    frame = '<iframe sandbox="allow-scripts" width=600 height=400 frameborder=0 src="a.html">'
    Path("frame.html").write_text(f'<body style="margin: 0">{frame}</iframe>')
    browser.open(Path("frame.html"), 800, 600)
    browser.send("/frame", id=0)
    begin(browser)
    assert "does not keep your work" in browser.text("#notice")
    do_lesson(browser, lesson)
    browser.click("#hand-in")
    assert "If it is not there" in browser.text("#handed")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20
    assert not list(Path().glob("Zo*")) and all("ownload" in e["message"] for e in browser.errors())


def test_a_question_is_a_gate(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("Colour?", COLOURS, id="c"), Note("Green."), length=5))
    browser.click("#play", "#step")
    browser.click_at(*browser.middle_of("#scrubber"))
    browser.type("body", RIGHT + PAGE_DOWN)
    assert browser.text("#note") == "Colour?" and "The same key" in browser.text("#verdict")
    assert browser.text("#skip") == "Pass, without its points" and not browser.text("#reveal")
    browser.type("body", PAGE_DOWN)
    assert browser.text("#note") == "Green."
    browser.click("#where")
    assert "solution seen" in browser.text("#rows")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 0


def test_a_prediction_corrected_keeps_its_first_answer(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", Predict(), id="p", hint="Count.", explanation="So.")))
    browser.click("#main")
    assert browser.text("#verdict") == "Give your answer first." and not browser.text("#reveal")
    browser.click_at(*middles(browser)[3, 2])
    browser.click_at(*browser.middle_of("#main"))
    browser.click_at(*browser.middle_of("#main"), count=2)
    assert browser.text("#verdict") == (
        "✗ Not yet. 2 cells are wrong. The framed cell: Dead, 3 neighbours: it is born."
    )
    assert browser.text("#more") == "Hint: Count." and browser.text("#grid").count("missing") == 1
    touch(browser, [(0, 0)])
    assert browser.text("#grid").count("marked") == 1
    browser.click("#main")
    touch(browser, [(3, 1), (3, 3)])
    browser.click("#main")
    assert (browser.text("#verdict"), browser.text("#more")) == ("✓ Well done!", "So.")
    browser.click("#main")
    browser.click_at(*browser.middle_of("#hand-in"))
    browser.wait_until(Path("Zoé - Lesson.jeuvie").exists)
    text = Path("Zoé - Lesson.jeuvie").read_text("utf-8")
    _, lesson, work = lesson_file.read(text)
    value, tries, first, revealed = work.answers["p"]
    assert (list(value.cells()), tries, list(first.cells())) == (UPRIGHT, 2, [(3, 2)])
    assert not revealed and work.id and work.saved_at.endswith("+00:00")
    assert (json.loads(text)["version"], lesson.copy) == (4, "practice")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 0


def test_a_sentence_has_its_hint_at_once_and_then_its_model_answer(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", Write(), id="t", hint="Count.", explanation="Two.")))
    assert browser.text("#more") == "Hint: Count."
    browser.type("#typed", "So.")
    browser.click("#main")
    assert browser.text("#more") == "Model answer: Two."


def test_an_empty_board_is_predicted_on_purpose(jeuvie, browser):
    lonely = new_board(5, 5).with_cells([(2, 2)])
    start(jeuvie, browser, chapter(Note("", Predict(), id="p"), board=lonely))
    browser.click("#main", "#empty", "#main")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_a_very_wide_board_is_drawn_cell_by_cell(jeuvie, browser):
    wide = new_board(1500, 6).with_cells([(x + 700, y) for x, y in BLOCK])
    start(jeuvie, browser, chapter(Note("", Predict(), id="p"), board=wide))
    browser.click(*["#zoom-in"] * 9)
    draw(browser, wide.cleared(), wide)
    browser.click("#main", "#main")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_a_prediction_with_many_states(jeuvie, browser):
    forest = new_board(4, 3, rule="Fire").with_cells([(1, 1), (2, 1)]).with_cells([(0, 1)], 2)
    start(jeuvie, browser, chapter(Note("", Predict(), id="p"), board=forest))
    draw(browser, forest.cleared(), forest.step())
    browser.click("#main", "#main")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_a_row_is_predicted_under_its_diagram(jeuvie, browser):
    row = chapter(board=new_board(9, 1, "torus", "E90").with_cells([(4, 0)]), length=4)
    start(jeuvie, browser, row.with_run(row.run.with_notes(2, [Note("", Predict(), id="p")])))
    assert dark_cells(browser) == {(4, -3), (3, -2), (5, -2), (2, -1), (6, -1)}
    touch(browser, [(0, -1), (1, 0), (3, 0), (5, 0), (7, 0)])
    browser.click("#main", "#step")
    assert {x for x, y in dark_cells(browser) if not y} == {1, 3, 5, 7}
    browser.click("#where")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_the_selection_is_predicted_on_a_table_of_digits(jeuvie, browser):
    table = new_board(4, 3, rule="Digits").with_cells([(0, 0), (1, 0), (1, 1), (2, 2)], 7)
    table = table.with_cells([(0, 0)], 7 + SELECTED + START)
    start(jeuvie, browser, chapter(Note("", Select(), id="s"), board=table, length=2))
    assert "Row 1, column 1, 7, selected" in browser.text("#grid")
    touch(browser, [(1, 0), (1, 1)])  # The start already looks selected.
    browser.click("#main")
    assert "missing" not in browser.text("#grid")
    browser.click("#step", "#step")
    assert browser.text("#said") == "The selection is complete: 3 cells."
    browser.click("#where")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_a_drawing_is_run_and_its_example_shown_on_request(jeuvie, browser):
    empty = BLINKER.cleared()
    task = Build("still", example=empty.with_cells(BLOCK))
    start(jeuvie, browser, chapter(Note("", task, id="b"), board=empty))
    touch(browser, BLINKER.cells())
    browser.click("#step")
    assert dark_cells(browser) == set(UPRIGHT)
    browser.click("#main")
    assert "This cell (×) dies at generation 1: it has 1 neighbour." in browser.text("#verdict")
    assert "marked" not in browser.text("#grid")
    browser.click("#reveal")
    assert browser.text("#grid").count("marked") == 4
    browser.click("#skip")
    touch(browser, set(BLINKER.cells()) ^ set(BLOCK))
    browser.click("#skip", "#main")
    row = marked(jeuvie, browser)
    assert row["tasks"] == {"b": "right"} and row["mark"] == mark_shown(browser) == 0


def test_an_answer_that_is_not_confirmed_shows_in_no_mark(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", GiveNumber(3), id="n")))
    browser.type("#typed", "three" + ENTER)
    assert browser.text("#verdict") == "Answer with a number."
    browser.click("#where")
    assert mark_shown(browser) is None and "not confirmed" in browser.text("#rows")


@pytest.mark.parametrize(
    "flags", [["--chapter", 1], ["--chapter", 1, "--title", "Part"], ["-n", 1]]
)
def test_a_page_of_part_of_a_lesson_is_marked_on_its_own_questions(jeuvie, browser, flags):
    later = chapter(Note("SECRET", GiveNumber(3), id="n"))
    start(jeuvie, browser, QUESTION, later, flags=flags)
    choose(browser, 1)
    browser.click("#main", "#where")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20
    assert "SECRET" not in PAGE.read_text("utf-8")


@pytest.mark.parametrize(
    "board, task, cells",
    [
        (new_board(5, 3, "torus", "Traffic"), Build("still"), [(1, 1)]),
        (new_board(400, 400), Build(lifetime=(5, 9)), [(x + 200, y + 200) for x, y in ACORN]),
    ],
    ids=["moves", "too long"],
)
def test_no_mark_is_shown_where_only_the_program_can_judge(jeuvie, browser, board, task, cells):
    start(jeuvie, browser, QUESTION, chapter(Note("", task, id="b"), board=board))
    choose(browser, 1)
    browser.click("#main", "#main")
    draw_unseen(browser, cells)
    browser.click("#main", "#main")
    assert mark_shown(browser) is None and "hand in your work" in browser.text("#mark")
    assert marked(jeuvie, browser)["mark"] == 10


def test_a_test_holds_no_answer_gives_no_verdict_and_is_final(jeuvie, browser):
    lesson = start(jeuvie, browser, *every_kind(), flags=["--test"])
    do_lesson(browser, lesson, lambda number: number != 3)
    assert not browser.text("#mark") and "✓" not in browser.text("#rows")
    browser.click("#rows button:nth-child(2)")
    choose(browser, 0)
    assert ticks(browser) == ["green"] and not browser.text("#skip")
    assert browser.text("#verdict") == "Your answer is kept for the teacher."
    browser.click("#where")
    assert marked(jeuvie, browser)["mark"] == 16
    page = browser.run("return byId('data').textContent")
    for text in (PAGE.read_text("utf-8"), browser.run("return handIn()")):
        assert not any(secret in text for secret in ("SECRET", "PRIVATE", "7759", "2o$b2o"))
    frames = [frame for c in json.loads(page)["chapters"] for frame in c["frames"]]
    assert {frame["status"].split(" · ")[0] for frame in frames} == {"Generation 0"}
    for task in (frame["task"] for frame in frames if "task" in frame):
        assert task["solution"] is None and "why" not in task and not task["fields"].get("right")


def test_in_a_test_leaving_a_chapter_closes_its_answer(jeuvie, browser):
    start(jeuvie, browser, QUESTION, chapter(Note("End")), flags=["--test"])
    choose(browser, 0)
    browser.type("#chapter", "2")
    browser.click("#back")
    choose(browser, 1)
    assert ticks(browser) == ["red"]


def test_a_practice_copy_has_nothing_for_the_teacher(jeuvie):
    export(jeuvie, *every_kind())
    assert "PRIVATE" not in PAGE.read_text("utf-8") and "SECRET" in PAGE.read_text("utf-8")


def test_a_second_pupil_is_asked_and_a_reload_is_not(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("Hello"), Note("Colour?", COLOURS, id="c")))
    browser.click("#main")
    choose(browser, 2)
    browser.send("/refresh")
    assert ticks(browser) == ["blue"]
    browser.visit("about:blank")
    browser.open(PAGE)
    assert "Was it you?" in browser.text("body") and "blue" not in browser.text("body")
    begin(browser, "Léo")
    browser.click("#main")
    assert ticks(browser) == []
    browser.click("#where")
    assert marked(jeuvie, browser)["pupil"] == "Léo"
    browser.click("#leave", "#earlier button")
    assert ticks(browser) == ["blue"]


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


def test_two_lessons_and_two_tabs_keep_their_work(jeuvie, browser):
    start(jeuvie, browser, QUESTION, chapter(Note("", GiveNumber(3), id="n")))
    choose(browser, 0)
    first, second = browser.send("/window", "GET"), browser.send("/window/new")["handle"]
    browser.send("/window", handle=second)
    export(jeuvie, chapter(Note("Another colour?", COLOURS, id="c")), to="b.html")
    browser.open(Path("b.html"))
    assert not browser.text("#earlier")
    browser.open(PAGE)
    browser.click("#earlier button", "#main", "#skip")
    browser.type("#typed", "3" + ENTER)
    browser.send("/window", "DELETE")
    browser.send("/window", handle=first)
    browser.wait_until(lambda: "Not yet" in browser.text("#verdict"))
    browser.click("#where")
    assert mark_shown(browser) == 10


def test_ticks_stay_on_options_that_were_moved(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    choose(browser, 1)
    moved = Choose(("green", "blue", "red"), frozenset({0}))
    export(jeuvie, chapter(Note("Colour?", moved, id="c")))
    browser.send("/refresh")
    assert ticks(browser) == ["green"]
    browser.click("#main", "#main")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 20


def test_copied_work_is_read_from_moodles_online_text(jeuvie, browser):
    do_lesson(browser, start(jeuvie, browser, QUESTION))
    lines = Path(copied(browser)).read_text().splitlines()
    folder = Path("class/Léa Roy_12_assignsubmission_onlinetext")
    folder.mkdir(parents=True)
    pasted = "&nbsp;<br>\r\n".join(lines).replace("+", "&#43;")
    online = (
        f'<!DOCTYPE html><html><body><p dir="ltr">Voilà : {pasted}</p><p>Merci</p></body></html>'
    )
    (folder / "onlinetext.html").write_text(online, "utf-8")
    Path("class/notepad.txt").write_text("\r\n".join(lines), "utf-16")
    Path("class/cut.txt").write_text("\n".join(lines[:-3]))
    rows = jeuvie("results", "a.jeuvie", "class", "--json").json
    assert [(row["pupil"], row.get("mark")) for row in rows[:2]] == [("Léa Roy", 20), ("Zoé", 20)]
    assert rows[0]["participant"] == 12 and "incomplete" in rows[2]["error"]


def test_the_summary_does_not_quote_a_question_that_is_not_reached(jeuvie, browser):
    first, second = Note("Guess.", GiveNumber(3), id="a"), Note("Why 3?", GiveNumber(1), id="b")
    start(jeuvie, browser, chapter(first, second))
    browser.click("#where")
    assert "Guess." in browser.text("#rows") and "Why 3?" not in browser.text("#rows")

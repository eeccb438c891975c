"""How a practice copy plays in the page, and what is handed in."""

import base64
import json
import time
from pathlib import Path

import pytest
from browser import ENTER, PAGE_DOWN, RIGHT
from web_pupil import (
    ACORN,
    BLINKER,
    BLOCK,
    COLOURS,
    PAGE,
    QUESTION,
    SECRET_SOLUTION,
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
    marked,
    middles,
    rows,
    start,
    ticks,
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

PRESS = "document.body.dispatchEvent(new KeyboardEvent('keydown', arguments[0]));"
HELD = {"key": "PageDown", "repeat": True, "bubbles": True}


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.name)
def test_each_built_in_lesson_on_a_phone_gets_the_mark_that_it_showed(jeuvie, browser, built_in):
    said = jeuvie("page", built_in.name, "--lang", "fr", "-o", PAGE)
    assert all("bibliothèque" in line for line in said.err.splitlines())  # No other warning.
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


def test_a_whole_lesson_in_firefox(jeuvie, firefox):
    jeuvie("page", "rules", "--lang", "fr", "-o", PAGE)
    lesson = LESSONS[0].in_language("fr")
    firefox.visit(PAGE)
    begin(firefox)
    do_lesson(firefox, lesson, lambda number: number != 1)
    firefox.click("#hand-in")
    handed = Path("Zoé - Les règles du jeu.jeuvie")
    firefox.wait_until(lambda: handed.exists() and handed.stat().st_size)
    (row,) = jeuvie("results", "rules", handed, "--json").json
    assert 10 < mark_shown(firefox) < 20
    assert row["mark"] == marked(jeuvie, firefox, "rules")["mark"] == mark_shown(firefox)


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
    assert not list(Path().glob("Zo*"))
    assert all("ownload" in e["message"] for e in browser.errors())


def test_a_question_is_a_gate(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("Colour?", COLOURS, id="c"), Note("Green."), length=5))
    browser.click("#play", "#step")
    browser.click_at(*browser.middle_of("#scrubber"))
    browser.type("body", RIGHT + PAGE_DOWN)
    assert browser.text("#note") == "Colour?"
    assert "The same key" in browser.text("#verdict")
    assert browser.text("#skip") == "Pass, without its points"
    assert not browser.text("#reveal")
    time.sleep(0.7)
    browser.type("body", PAGE_DOWN)
    assert browser.text("#verdict") == "The right answer: B. green"
    browser.type("body", PAGE_DOWN)
    assert browser.text("#note") == "Green."
    browser.click("#where")
    assert "solution seen" in browser.text("#rows")
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 0


def test_a_prediction_corrected_keeps_its_first_answer(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", Predict(), id="p", hint="Count.", explanation="So.")))
    browser.click("#main")
    assert browser.text("#verdict") == "Give your answer first."
    assert not browser.text("#reveal")
    browser.click_at(*middles(browser)[3, 2])
    browser.click_at(*browser.middle_of("#main"))
    browser.click_at(*browser.middle_of("#main"), count=2)
    assert browser.text("#verdict") == (
        "✗ Not yet. 2 cells are wrong. The framed cell: Dead, 3 neighbours: it is born."
    )
    assert browser.text("#more") == "Hint: Count."
    assert browser.text("#grid").count("missing") == 1
    touch(browser, [(0, 0)])
    assert browser.text("#grid").count("marked") == 1
    assert browser.text("#verdict").endswith("Press “Try again” to change your answer.")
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
    assert not revealed
    assert work.id
    assert work.saved_at.endswith("+00:00")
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
    assert "Row 0, column 0, 7, selected, ringed" in browser.text("#grid")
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
    assert row["tasks"] == {"b": "right"}
    assert row["mark"] == mark_shown(browser) == 0


def test_an_answer_that_is_not_confirmed_shows_in_no_mark(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", GiveNumber(3), id="n")))
    browser.type("#typed", "three" + ENTER)
    assert browser.text("#verdict") == "Answer with a number."
    browser.click("#where")
    assert mark_shown(browser) is None
    assert "not confirmed" in browser.text("#rows")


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
    assert mark_shown(browser) is None
    assert "hand in your work" in browser.text("#mark")
    assert marked(jeuvie, browser)["mark"] == 10


def test_a_practice_copy_has_nothing_for_the_teacher(jeuvie):
    export(jeuvie, *every_kind())
    assert "PRIVATE" not in PAGE.read_text("utf-8")
    assert "SECRET" in PAGE.read_text("utf-8")


def test_ticks_stay_on_options_that_were_moved(jeuvie, browser):
    start(jeuvie, browser, QUESTION)
    choose(browser, 1)
    moved = Choose(("green", "blue", "red"), frozenset({0}))
    export(jeuvie, chapter(Note("Colour?", moved, id="c")))
    browser.send("/refresh")
    assert ticks(browser) == ["A. green"]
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
    (row,) = jeuvie("results", "a.jeuvie", "class", "--json").json
    assert (row["pupil"], row["participant"], row["mark"]) == ("Léa Roy", 12, 20)
    Path("notepad.txt").write_text("\r\n".join(lines), "utf-16")
    (row,) = jeuvie("results", "a.jeuvie", "notepad.txt", "--json").json
    assert (row["pupil"], row["mark"]) == ("Zoé", 20)
    Path("class/cut.txt").write_text("\n".join(lines[:-3]))
    assert "incomplete" in jeuvie("results", "a.jeuvie", "class", "--json").out


def test_the_summary_does_not_quote_a_question_that_is_not_reached(jeuvie, browser):
    first, second = Note("Guess.", GiveNumber(3), id="a"), Note("Why 3?", GiveNumber(1), id="b")
    start(jeuvie, browser, chapter(first, second))
    browser.click("#where")
    assert "Guess." in browser.text("#rows")
    assert "Why 3?" not in browser.text("#rows")


def test_each_row_of_the_summary_has_its_points_and_their_reason(jeuvie, browser):
    notes = [Note("", COLOURS, id=name, points=2) for name in "ab"]
    poll = Note("", Choose(("yes", "no")), id="poll")
    sentence = Note("", Write(), id="t")
    start(jeuvie, browser, chapter(*notes, poll, SECRET_SOLUTION), chapter(sentence))
    choose(browser, 0)
    browser.click("#main", "#main")
    for _ in notes:
        choose(browser, 1)
        browser.click("#main", "#main")
    browser.click("#skip", "#main")
    browser.type("#typed", "So.")
    browser.click("#main", "#main")
    assert rows(browser) == [
        "↻ right after tries: only the first counts 0/2",
        "✓ right at once 2/2",
        "– passed no points",
        "✎ to be marked ?/1",
    ]
    assert marked(jeuvie, browser)["mark"] == mark_shown(browser) == 10


def test_handing_in_comes_first_and_nothing_is_said_to_be_sent(jeuvie, browser):
    notes = [Note("Why?", Write(), id=str(number)) for number in range(12)]
    start(jeuvie, browser, chapter(*notes))
    browser.type("#typed", "So.")
    browser.click("#main")
    assert "once you hand in your work" in browser.text("#verdict")
    browser.click("#main", *["#skip"] * 11)
    assert "only when you hand it in" in browser.text("#end")
    box = browser.run("return byId('hand-in').getBoundingClientRect()")
    assert 0 < box["top"] < box["bottom"] < 330


@pytest.mark.parametrize("given", [False, True])
def test_a_held_key_or_a_double_tap_passes_nothing(jeuvie, browser, given):
    notes = [Note(name, COLOURS, id=name) for name in "abc"]
    start(jeuvie, browser, chapter(*notes, length=1))
    if given:
        choose(browser, 0)
    browser.press("PageDown")
    time.sleep(0.7)
    browser.run(PRESS, HELD)
    assert not browser.run("return answerTo(tasks[0]).revealed")
    browser.run("warning = ''")
    browser.run(PRESS * 9, {**HELD, "repeat": False})
    browser.click_at(*browser.middle_of("#skip"), count=2)
    assert browser.text("#note") == "a"
    assert not browser.run("return tasks.some((task) => answerTo(task).revealed)")


def test_a_held_enter_presses_a_button_once(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("a"), Note("b"), Note("c")), QUESTION)
    browser.run("byId('main').focus()")
    browser.press("Enter", repeats=9)
    browser.press("PageDown", repeats=9)
    assert browser.text("#note") == "c"


def test_a_solution_waits_for_its_questions_and_a_plain_note_does_not(jeuvie, browser):
    question = Note("Colour?", COLOURS, id="c")
    later = Note("Again?", COLOURS, id="d")
    start(jeuvie, browser, chapter(question, Note("Plain.")), chapter(later, SECRET_SOLUTION))
    assert browser.text("#skip") == "Skip"
    browser.click("#skip")
    assert browser.text("#note") == "Plain."
    browser.click("#main")
    browser.run("seek(1)")
    assert browser.text("#note") == "Again?"
    browser.click("#skip")
    assert browser.text("#verdict") == "The right answer: B. green"
    browser.click("#main")
    assert browser.text("#note") == "SECRET note"
    browser.click("#main")
    assert rows(browser) == ["○ still to do 0/1", "◎ solution seen 0/1"]


def test_the_focus_goes_to_what_comes_next(jeuvie, browser):
    def focused():
        return browser.run("return document.activeElement.id || document.activeElement.name")

    start(jeuvie, browser, QUESTION, chapter(Note("", GiveNumber(3), id="n")))
    browser.type("#fields input", ENTER)
    assert browser.text("#verdict") == "Give your answer first."
    browser.type("#fields input", " " + ENTER)
    assert (browser.text("#verdict"), focused()) == ("✗ Not yet.", "main")
    assert browser.text("#fields .chosen") == "A. red"
    browser.press("Enter")
    assert focused() == "option"
    browser.type("#fields label:nth-child(2) input", " " + ENTER)
    browser.press("Enter")
    assert focused() == "typed"
    browser.type("#typed", "3" + ENTER)
    assert focused() == "main"
    browser.press("Enter")
    assert focused() == "ending"


def test_a_drawing_is_cleared_and_brought_back(jeuvie, browser):
    start(jeuvie, browser, chapter(Note("", Build("still"), id="b"), board=BLINKER.cleared()))
    touch(browser, BLOCK)
    browser.click("#clear")
    assert dark_cells(browser) == set()
    browser.click("#clear")
    assert dark_cells(browser) == set(BLOCK)
    browser.click("#main")
    touch(browser, [(0, 0)])
    assert browser.text("#verdict").endswith("it no longer changes.")
    assert not browser.text("#clear")


def test_a_selection_is_never_empty(jeuvie, browser):
    table = new_board(4, 3, rule="Digits").with_cells([(0, 0)], 7 + SELECTED + START)
    start(jeuvie, browser, chapter(Note("", Select(), id="s"), board=table))
    browser.click("#main")
    assert browser.text("#verdict") == "Give your answer first."
    assert not browser.text("#empty")


def test_the_pages_of_two_chapters_hand_in_two_files_of_one_work(jeuvie, browser):
    chapters = QUESTION, chapter(Note("Number?", GiveNumber(3), id="n"))
    start(jeuvie, browser, *chapters, flags=["--chapter", 1])
    browser.click("#where", "#hand-in")
    export(jeuvie, *chapters, to="b.html", flags=["--chapter", 2])
    browser.open(Path("b.html"))
    browser.click("#earlier button")
    assert browser.text("#number") == "Question 2"
    browser.click("#where", "#hand-in")
    files = [Path(f"Zoé - Lesson - chapter {number}.jeuvie") for number in (1, 2)]
    browser.wait_until(lambda: all(map(Path.exists, files)))
    assert len({lesson_file.read(file.read_text("utf-8")).work.id for file in files}) == 1


def test_the_copied_text_holds_the_questions_alone_after_the_pupils_name(jeuvie, browser):
    jeuvie("page", "rules", "--lang", "fr", "-o", PAGE)
    browser.open(PAGE)
    begin(browser)
    browser.click("#where")
    lines = Path(copied(browser)).read_text().splitlines()
    assert len("".join(lines)) < 6000
    assert '"pupil":"Zoé"'.encode() in base64.b64decode("".join(lines[1:4]))

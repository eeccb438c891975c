"""What the page shows: frames, keys, actions, and all of it within reach."""

from pathlib import Path

import pytest
from browser import LEFT, RIGHT
from oracle import GLIDER, evolve, plane
from web_pupil import (
    BLINKER,
    COLOURS,
    PAGE,
    begin,
    chapter,
    choose,
    dark_cells,
    export,
    middles,
    screenshot,
)

from jeuvie.classroom.laboratory.services.findings import charting
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Overlay, Pace, Staging
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.random_fill import filled
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect


def test_the_frames_on_screen_are_the_engines(jeuvie, browser):
    jeuvie(*"page random --seed a --rule HighLife -n 4 -o a.html".split())
    board = Shape(seed="a").random_board().with_rule(plane([], "HighLife").rule)
    browser.open(PAGE)
    assert dark_cells(browser) == evolve(board, 0)
    browser.type("body", RIGHT * 2)
    assert dark_cells(browser) == evolve(board, 2)
    browser.click("#play")
    browser.wait_until(lambda: browser.text("#status").startswith("Generation 4"))
    browser.click("#step-back")
    assert dark_cells(browser) == evolve(board, 3)


def test_a_step_is_one_generation_in_a_long_run(jeuvie, browser):
    export(jeuvie, chapter(length=1500, staging=Staging(None, 200)))
    browser.open(PAGE)
    browser.click("#step")
    assert browser.text("#status").startswith("Generation 1 ")
    assert dark_cells(browser) == evolve(BLINKER, 1)


def test_next_plays_the_way_to_the_next_note(jeuvie, browser):
    first = chapter(Note("Before"), length=9, staging=Staging(None, 30))
    export(jeuvie, first.with_run(first.run.with_notes(5, [Note("After")])))
    browser.open(PAGE, motion="no-preference")
    browser.click("#main")
    browser.wait_until(lambda: browser.text("#note") == "After")
    assert browser.text("#status").startswith("Generation 5")
    assert browser.text("#play") == "Play"


def test_a_large_board_is_zoomed_and_moved(jeuvie, browser):
    board = new_board(200, 150).with_cells(GLIDER)
    export(jeuvie, chapter(Note("Look", zoom=Rect(0, 0, 6, 6)), board=board))
    browser.open(PAGE, 1280, 720)

    def view():
        return browser.run("const p = placement(); return [p.left, p.side]")

    whole = view()
    browser.click("#zoom-in", "#zoom-in")
    left, side = view()
    assert side > 2 * whole[1]
    browser.point((300, 300), "down", (250, 300), (200, 300), "up")
    assert view() == pytest.approx([left - 100, side])
    browser.click("#zoom")
    places, screen = middles(browser), screenshot(browser).convert("L")
    near = [(x, y) for x in range(6) for y in range(6)]
    assert {c for c in near if screen.getpixel(tuple(map(int, places[c]))) < 80} == set(GLIDER)
    assert view()[1] > 50
    browser.click("#zoom")
    assert view() == whole


def test_states_have_a_key_counts_a_curve_and_other_luck(jeuvie, browser):
    empty = new_board(20, 20, rule="Epidemic")
    board = filled(empty, empty.bounds, 80, "a")
    export(jeuvie, chapter(Note("Again?", luck=True), board=board, length=12))
    browser.open(PAGE)
    browser.run("seek(12)")
    _, healthy, ill, immune = board.step(12).state_counts
    ends = [browser.text("#key")]
    assert ends[0].split("\n")[1:] == [f"healthy: {healthy}", f"ill: {ill}", f"immune: {immune}"]
    points = "return [...byId('lines').children].map((line) => line.lastChild.points.length)"
    assert browser.run(points) == [13] * 3
    most_ill = max(board.step(n).state_counts[2] for n in range(13))
    (spoken,) = browser.names("image")
    assert f"ill: {board.state_counts[2]} at first, {most_ill} at most" in spoken
    peak = max(max(board.step(n).state_counts[1:]) for n in range(13))
    assert browser.text("#curve").split() == [str(peak), "Generation", "0", "12"]
    browser.click("#back")
    for _ in range(2):
        browser.click("#luck", "#play")
        browser.run("seek(12)")
        ends.append(browser.text("#key"))
    assert len(set(ends)) == 3
    browser.click("#main")
    assert browser.text("#note") == "Again?"
    assert browser.text("#status").startswith("Generation 0")


def test_a_chapter_keeps_its_pace(jeuvie, browser):
    export(jeuvie, chapter(length=1, staging=Staging(pace=Pace.CELL)))
    browser.open(PAGE)
    browser.click(*["#step"] * 11)
    assert browser.text("#said") == "Dead, 3 neighbours: it is born."
    assert "will be born" in browser.text("#key")
    browser.click(*["#step"] * 26)
    assert "actualise()" in browser.text("#said")
    assert dark_cells(browser) == evolve(BLINKER, 1)


def test_an_experiment_shows_its_chart(jeuvie, browser):
    plan = Plan(("density=20..80:30",), trials=2, generations=5)
    export(
        jeuvie,
        chapter(Note("See", experiment=plan), Note("So"), board=new_board(9, 9, rule="Fire")),
    )
    browser.open(PAGE)
    assert "Starting density" in browser.text("#chart .across")
    browser.click("#chart summary")
    heights = charting()(plan, new_board(9, 9, rule="Fire"))[0].points
    last = [height for density, height in heights if density == 80]
    density, lowest, mean, highest = map(float, browser.names("cell")[-4:])
    assert (density, lowest, mean, highest) == (80, min(last), sum(last) / 2, max(last))
    browser.click("#main")
    assert not browser.run("return byId('chart').children.length")


def test_a_label_hides_no_count(jeuvie, browser):
    counts, ring = Staging(overlays=frozenset({Overlay.COUNTS})), ((3, 2),)
    notes = Note("a", marks=(Mark(ring),)), Note("b", marks=(Mark(ring, label="A long label"),))
    export(jeuvie, chapter(*notes, staging=counts))
    browser.open(PAGE)

    def digits():
        places, screen = middles(browser), screenshot(browser)
        return [screen.crop((x - 9, y - 13, x + 9, y + 13)).tobytes() for x, y in places.values()]

    bare = digits()
    browser.click("#main")
    assert browser.text("#labels") == "1 A long label"
    assert digits() == bare


def test_a_page_of_text_has_no_board(jeuvie, browser):
    export(
        jeuvie,
        chapter(Note("Words", None, (Mark(((1, 1),), label="Here"),), board=False), Note("Cells")),
    )
    browser.open(PAGE)
    assert browser.text("#note") == browser.text("#lesson").splitlines()[0] == "Words"
    assert "Here" not in browser.text("#lesson")
    assert not browser.text("#status")
    browser.click("#main")
    assert dark_cells(browser) == set(BLINKER.cells())


def test_a_starter_folder_is_asked_of_the_teacher(jeuvie, browser):
    export(jeuvie, chapter(Note("Now write it.", starter="virus")))
    browser.open(PAGE)
    assert browser.text("#note").endswith("Ask your teacher for the starter folder.")


@pytest.mark.parametrize("size", [(390, 664), (375, 553), (683, 330), (320, 280)])
def test_board_question_and_verdict_can_all_be_reached(jeuvie, browser, size):
    options = Choose(tuple(f"Option {n}, " + "wordy " * 12 for n in range(8)), frozenset({0}))
    export(jeuvie, chapter(Note("A long question. " * 20, options, id="c", hint="Think.")))
    browser.open(PAGE, *size)
    begin(browser)
    browser.middle_of("#board")
    choose(browser, *range(8))
    browser.click("#main")
    box = browser.run("return byId('verdict').getBoundingClientRect()")
    assert "Not yet" in browser.text("#verdict")
    assert 0 <= box["top"] < box["bottom"] <= size[1]
    assert browser.run("return document.documentElement.scrollWidth") <= size[0]


def test_cells_are_read_and_set_without_sight(jeuvie, browser):
    export(jeuvie, chapter(Note("", Predict(), id="p")))
    browser.open(PAGE)
    begin(browser)

    def tree(role):
        nodes = browser.devtools("Accessibility.getFullAXTree")["nodes"]
        return [n for n in nodes if not n["ignored"] and n["role"]["value"] == role]

    cells = [node["name"]["value"] for node in tree("gridcell")]
    assert len(cells) == 35
    assert [name for name in cells if "alive" in name] == [
        f"Row 3, column {column}, alive" for column in (3, 4, 5)
    ]
    up, down = "\ue013", "\ue015"
    browser.type("#grid", f" {up} {down}{down} {LEFT}")
    assert browser.text("#spoken") == "Row 4, column 4, empty, marked “alive”"
    active = "return byId(byId('grid').getAttribute('aria-activedescendant')).textContent"
    assert browser.run(active) == "Row 4, column 3, empty"
    browser.type("#main", " ")
    (status,) = tree("status")
    (said,) = (n for n in tree("StaticText") if n["parentId"] == status["nodeId"])
    assert "Well done" in said["name"]["value"]
    assert all(
        node["name"]["value"] for role in ("button", "slider", "grid") for node in tree(role)
    )


def test_a_lessons_words_stay_words(jeuvie, browser):
    hostile = "</script><img src=x onerror=a()>$x{n}"
    task, mark = Choose((hostile, "b"), frozenset({0})), Mark(((1, 1),), False, hostile)
    note = Note(hostile, task, (mark,), "__proto__", hint=hostile)
    export(jeuvie, chapter(note), name=hostile)
    browser.open(PAGE)
    begin(browser, hostile)
    choose(browser, 1)
    browser.click("#main", "#reveal")
    for part in ("h1", "#note", "#labels", "#fields", "#verdict"):
        assert hostile in browser.text(part)
    assert not browser.run("return document.images.length")


def test_where_no_script_runs_the_page_says_so(jeuvie, browser):
    export(jeuvie, chapter(Note("", COLOURS, id="c")))
    Path("frame.html").write_text('<iframe sandbox src="a.html"></iframe>')
    browser.open(Path("frame.html"))
    browser.send("/frame", id=0)
    assert "iPad" in browser.text("body")
    assert "red" not in browser.text("body")
    browser.errors()  # The script was blocked.


def test_a_run_too_long_is_thinned_and_a_page_too_large_refused(jeuvie):
    assert "every generation" in jeuvie(*"page random -n 50000 -o b.html".split()).err
    said = jeuvie(*"page random --size 500 -n 5000 -o a.html".split(), status=1).err
    assert "Shorten the run" in said
    assert not PAGE.exists()


@pytest.mark.parametrize("size", [20, 100, 300])
def test_a_ring_is_seen_and_hides_nothing_that_it_points_at(jeuvie, browser, size):
    glider = [(x + 10, y + 10) for x, y in GLIDER]
    ring = Mark(tuple((x, y) for x in range(10, 13) for y in range(10, 13)))
    board = new_board(size, size).with_cells([*glider, *((x, 14) for x in range(5, 18))])
    export(jeuvie, chapter(Note("a", marks=(ring,)), board=board))
    browser.open(PAGE)
    orange = (0xC2, 0x41, 0x0C)
    assert list(screenshot(browser).convert("RGB").getdata()).count(orange) >= 20
    covers = """return arguments[0].map((cell) => {
      const box = cellPixels(placement(), cellAt(...cell));
      const pixels = byId("pointers").getContext("2d").getImageData(...box);
      return Math.max(...pixels.data.filter((_, index) => index % 4 === 3));
    })"""
    assert set(browser.run(covers, ring.cells)) == {0}
    assert max(browser.run(covers, list(board.cells()))) < 128


def test_zooming_in_keeps_a_pattern_in_a_corner_in_view(jeuvie, browser):
    export(jeuvie, chapter(Note("Look"), board=new_board(80, 60).with_cells(GLIDER)))
    browser.open(PAGE)
    browser.click(*["#zoom-in"] * 5)
    box = browser.run("return byId('board').getBoundingClientRect()")
    places = middles(browser)
    assert places[1, 0][0] - places[0, 0][0] > 40
    for x, y in (places[cell] for cell in GLIDER):
        assert box["left"] < x < box["right"]
        assert box["top"] < y < box["bottom"]


@pytest.mark.parametrize("axes, first", [(Overlay.AXES_XY, 0), (Overlay.AXES_ROWS, 1)])
def test_rings_counts_and_fates_are_read_with_the_numbers_of_the_axes(jeuvie, browser, axes, first):
    staging = Staging(Rect(1, 1, 5, 3), overlays=frozenset({axes, Overlay.COUNTS, Overlay.FATES}))
    marks = Mark(((2, 2),), label="this"), Mark(((5, 3), (3, 1)), is_arrow=True)
    export(jeuvie, chapter(Note("", marks=marks), staging=staging))
    browser.open(PAGE)
    ringed = f"Row {2 + first}, column {2 + first}, alive, 1 neighbour, will die, ringed: this"
    born = (
        f"Row {1 + first}, column {3 + first}, empty, 3 neighbours, will be born, tip of an arrow"
    )
    assert {ringed, born} <= set(browser.names("gridcell"))
    assert any(text.startswith(ringed) and born in text for text in browser.names("StaticText"))


def test_the_visited_cell_and_its_neighbours_are_read(jeuvie, browser):
    export(jeuvie, chapter(length=1, staging=Staging(pace=Pace.CELL)))
    browser.open(PAGE)
    browser.click(*["#step"] * 11)
    cells = browser.names("gridcell")
    assert "Row 2, column 4, empty, 3 neighbours, will be born, ringed, ringed" in cells
    assert sum("neighbour of the visited cell" in cell for cell in cells) == 8


def test_next_is_in_the_part_of_moodles_frame_that_is_on_screen(jeuvie, browser):
    options = Choose(tuple("wordy " * 12 + str(n) for n in range(5)), frozenset({0}))
    question = Note("A long question. " * 20, options, id="c")
    export(jeuvie, chapter(Note("Words. " * 200, board=False), question))
    Path("frame.html").write_text('<iframe width=714 height=666 src="a.html"></iframe>')
    browser.open(Path("frame.html"), 1366, 768)
    browser.send("/frame", id=0)
    begin(browser)
    bottom = "return byId(arguments[0]).getBoundingClientRect().bottom"
    seen = 650 - 255  # A browser's own bars take the rest of 768 pixels.
    assert 0 < browser.run(bottom, "main") < seen
    browser.click("#main")
    for control in ("main", "play"):
        assert 0 < browser.run(bottom, control) < seen
    assert browser.run("return byId('scrubber').offsetHeight") >= 44

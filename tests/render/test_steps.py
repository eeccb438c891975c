"""Paces, held against neighbour counting and the virus exercise, in every medium."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from gif_reader import live_cells, read_gif
from on_paper import printed_pages
from oracle import GLIDER, counts, evolve, plane, random_board

from jeuvie.classroom.documents.render.handout import pupils_sheet
from jeuvie.errors import JeuvieError
from jeuvie.exercices import virus
from jeuvie.model.lesson.chapter import Chapter, Lesson, Overlay, Pace, Staging
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.digits import started_at
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import cells_of
from jeuvie.render.board.scene import cells_in
from jeuvie.render.board.steps import Weight, unfolded
from jeuvie.render.drawing.shapes import Text
from jeuvie.services.exports.animation import animation_of
from jeuvie.services.exports.chart import CHART
from jeuvie.services.exports.request import Request

BLINKER = new_board(5, 5).with_cells([(1, 2), (2, 2), (3, 2)])


def steps_of(board, pace, frame=0):
    return unfolded(Run.of(board, 9), frame, board.step(frame), pace)


def words(drawing):
    return " ".join(shape.text for shape in drawing.shapes if isinstance(shape, Text))


def film(lesson, slide=False, **values):
    animation = animation_of(Request(lesson, values=values), slide)
    return list(map(words, animation.drawings(animation.shots)))


def paced(run, pace):
    return Lesson((Chapter(run, "", Staging(pace=pace)),))


def signed(scene):
    """The cells that bear a sign or a digit."""
    area = scene.board.extent
    cells = cells_in(scene, area, 30, 0, 0, 0)
    marked = (at for at, code in enumerate(cells.codes) if cells.sprites.by_code[code].signs)
    return {divmod(at, area.width)[::-1] for at in marked}


def test_cells_are_visited_in_order_and_none_changes_until_all_are():
    rng = random.Random(1)
    for _ in range(12):
        board = random_board(rng, rng.choice(["dead", "torus"]), 7, "B3/S23")
        (_, _, width, height), now = board.bounds, set(board.cells())
        around = counts(now, (width, height), board.edges == "torus")
        order, changing = [(x, y) for y in range(height) for x in range(width)], now ^ evolve(board)
        _, *visits, whole = steps_of(board, Pace.CELL)
        assert len(visits) == len(order)
        assert signed(whole.scene) == changing
        for done, (cell, step) in enumerate(zip(order, visits), 1):
            assert step.scene.board == board
            assert step.scene.marks[-1].cells == (cell,)
            assert step.text.startswith(f"{'Alive' if cell in now else 'Dead'}, {around[cell]} n")
            counted = {cell} if around[cell] or cell in now else set()
            assert signed(step.scene) == changing & set(order[:done]) | counted


def test_in_place_is_the_exercises_mistake_and_its_first_wrong_cell_is_told():
    rng, told = random.Random(2), 0
    for _ in range(15):
        cells = {(rng.randrange(7), rng.randrange(7)) for _ in range(18)}
        board = new_board(7, 7, rule="Virus").with_cells(cells)
        table = virus.construire_tableau(7, [(y + 1, x + 1) for x, y in cells])
        for frame in (1, 2, 3):
            table = virus.evolution_sur_place(table)
            theirs = {(x, y) for y, row in enumerate(table) for x, value in enumerate(row) if value}
            scene, right = steps_of(board, Pace.IN_PLACE, frame)[0].scene, evolve(board, frame)
            assert set(scene.board.cells()) == theirs
            marked = [set(cells_of(patch.strips())) for _, patch in scene.highlights]
            assert marked == [right - theirs, theirs - right]
            if frame == 1:
                first = sorted(theirs ^ right, key=lambda cell: cell[::-1])[:1]
                keys = [
                    step for step in steps_of(board, Pace.IN_PLACE) if step.weight is Weight.KEY
                ]
                assert [step.scene.marks[-1].cells[0] for step in keys] == first
                told += all("First mistake" in step.text for step in keys) and bool(keys)
    assert told > 10


def test_the_command_line_takes_a_pace(jeuvie):
    board = "blinker --size 5x5 --edges dead -o a.gif".split()
    assert "9 frames" in jeuvie("gif", *board, "--pace", "phase").out
    assert "28 frames" in jeuvie("gif", *board, "--pace", "cell").out
    jeuvie("gif", *board, "--pace", "cell", "--in-place", "--bare", "--cell", 2)
    gif = read_gif(Path("a.gif"))
    # (2, 1) is born, so (3, 1) is too, and the first of the row has two neighbours left.
    assert live_cells(gif, gif.frames[-1], (5, 5), 2) == {(2, 1), (3, 1), (1, 2), (3, 2)}
    assert "20 × 20" in jeuvie("gif", "random", "--pace", "cell", "-o", "b.gif", status=1).err
    assert "--pace cell" in jeuvie("gif", *board, "--pace", "phase", "--in-place", status=1).err


@pytest.mark.parametrize("slide", [False, True])
def test_a_chapters_pace_reaches_its_animation_with_a_key(slide):
    said = film(paced(Run.of(BLINKER, 2), Pace.PHASE), slide)
    assert ["jeu()" in text for text in said] == [False, True, False, True, False]
    assert ["actualise()" in text for text in said] == [False, False, True, False, True]
    assert all("will be born" in text and "will die" in text for text in said)


def test_signs_have_a_key_only_where_they_are_drawn():
    lesson = Lesson.of(Run.of(BLINKER, 1))
    assert "will die" in film(lesson, overlays=frozenset({Overlay.FATES}))[0]
    assert "will die" not in film(lesson)[0]
    assert "is missing" in film(lesson, pace="in-place")[-1]


@pytest.mark.parametrize("every, announced", [(1, 3), (2, 2)])
def test_an_edit_is_announced_even_when_its_frame_is_skipped(every, announced):
    run = Run.of(plane(GLIDER), 2).edited(2, plane(GLIDER)).extended(6)
    said = film(Lesson.of(run), every=every)
    assert [index for index, text in enumerate(said) if "by hand" in text] == [announced]


def test_a_paced_slide_stays_short_and_keeps_what_matters():
    rng = random.Random(3)
    cells = [(rng.randrange(19), rng.randrange(19)) for _ in range(120)]
    run = Run.of(new_board(19, 19, rule="Virus").with_cells(cells), 6)
    slide = animation_of(Request(paced(run.with_notes(6, [Note("End")]), Pace.IN_PLACE)), True)
    said = [shot.passage.words for shot in slide.shots]
    assert 150 < len(said) <= 200
    assert "End" in said
    assert sum("First mistake" in text for text in said) == 1


def test_paper_follows_the_pace_up_to_the_first_question():
    def printed(run):
        return " ".join(map(words, printed_pages(pupils_sheet, paced(run, Pace.CELL))))

    run, question = Run.of(BLINKER, 2), Note("", Predict(), id="q")
    assert all(word in printed(run) for word in ("it is born", "jeu()", "actualise()", "will die"))
    asked = run.with_notes(0, [question]).with_notes(2, [replace(question, id="r")])
    assert "it is born" not in printed(asked)
    assert "jeu()" not in printed(asked)


def test_paper_does_not_print_the_queue_that_it_asks_about():
    table = started_at(new_board(3, 3, rule="Breadth"), (0, 0))
    run = Run.of(table, 2).with_notes(2, [Note("How many wait?", GiveNumber(3), id="q")])
    printed = " ".join(map(words, printed_pages(pupils_sheet, Lesson.of(run))))
    assert "Row 1, column 0" in printed
    assert "Row 0, column 1" not in printed


def test_in_place_is_refused_for_a_rule_with_states():
    with pytest.raises(JeuvieError, match="two states"):
        steps_of(new_board(5, 5, rule="Fire"), Pace.IN_PLACE)


def test_a_chart_has_a_title_beside_the_names_of_its_axes():
    chart = CHART.preview(Request(Lesson.of(Run.of(BLINKER, 4)), "My blinker"), None)
    assert all(word in words(chart.drawing) for word in ("My blinker", "Live cells", "Generation"))


def test_a_question_and_its_choices_are_on_one_slide():
    options = tuple(f"A rather long choice, which is number {n} of four" for n in range(4))
    note = Note("Which of these, if any, would you say is the best?", Choose(options), id="q")
    lesson = Lesson.of(Run({0: new_board(30, 6)}, 0, {0: (note,)}))
    (shot,) = animation_of(Request(lesson), True).shots
    assert shot.passage.words.startswith("Which")
    assert "number 3" in shot.passage.words

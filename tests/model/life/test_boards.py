import gc
import random

import pytest
from oracle import GLIDER, counts, drawn, evolve, plane, random_board, random_rule

from jeuvie.content.patterns import find
from jeuvie.errors import JeuvieError
from jeuvie.model.life.analysis.neighbours import live_neighbours, neighbour_counts
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.engine import hashlife, kernel, quadtree
from jeuvie.model.life.patch import Patch, Rect, cells_of, line
from jeuvie.model.life.rules.rule import CONWAY, PRESETS, Rule

R_PENTOMINO = drawn("-XX XX- -X-")
ACORN = drawn("-X----- ---X--- XX--XXX")
GUN = drawn("""
    ------------------------X-----------
    ----------------------X-X-----------
    ------------XX------XX------------XX
    -----------X---X----XX------------XX
    XX--------X-----X---XX--------------
    XX--------X---X-XX----X-X-----------
    ----------X-----X-------X-----------
    -----------X---X--------------------
    ------------XX----------------------""")


@pytest.mark.parametrize("text", ["B3/S23", "b3s23", "S23/B3", "Life", "23/3", " conway "])
def test_spellings_of_conway(text):
    assert Rule.parse(text) == Rule(frozenset({3}), frozenset({2, 3}))


def test_presets():
    expected = ["B3/S23", "B3/S34", "B36/S23", "B2/S", "B3678/S34678"]
    assert [str(Rule.parse(name)) for name in PRESETS] == expected
    assert Rule.parse("/2") == Rule.parse("B2/S")


@pytest.mark.parametrize(
    "text", ["B9", "B3/S29", "", "2/234/257", "B1k/S", "B2/S25V", "Codd", "B3-/S2", "B3/S23/1"]
)
def test_other_rules_are_refused(text):
    with pytest.raises(JeuvieError):
        Rule.parse(text)


@pytest.mark.parametrize("size", [(0, 5), (5, -1), (4097, 1)])
def test_sizes_out_of_range_are_refused(size):
    with pytest.raises(JeuvieError, match="4,096"):
        new_board(*size)


@pytest.mark.parametrize("edges", ["dead", "torus", "infinite"])
def test_steps_match_neighbour_counting(edges):
    rng = random.Random(edges)
    for _ in range(150):
        board, steps = random_board(rng, edges, rng.choice([2, 4, 17])), rng.choice([1, 1, 2, 7])
        assert set(board.step(steps).cells()) == evolve(board, steps), board


@pytest.mark.parametrize("edges", ["dead", "torus"])
def test_lanes_match_neighbour_counting(edges, monkeypatch):
    monkeypatch.setattr(kernel, "_STEPS_TO_REPAY_DEALING", 1)
    rng = random.Random(edges)
    for _ in range(120):
        monkeypatch.setattr(kernel, "_CELLS_PER_LANE", rng.choice([2, 10, 40]))
        board = random_board(rng, edges, 20)
        assert set(board.step(3).cells()) == evolve(board, 3), board


@pytest.mark.parametrize("edges", ["dead", "torus", "infinite"])
def test_a_leap_equals_its_single_steps(edges):
    rng = random.Random(edges)
    soup = Patch.random(Rect(0, 0, 300, 210), 35, "leap").strips()
    boards = [new_board(300, 210, edges).painted(soup)]
    boards += [random_board(rng, edges, rule=CONWAY) for _ in range(8)]
    boards += [random_board(rng, edges, 6) for _ in range(4)]
    for board in boards:
        steps, slow = rng.randint(50, 90) if board.bounds is None else 1500, board
        for _ in range(steps):
            slow = slow.step()
        assert board.step(steps) == slow


@pytest.mark.parametrize("name", ["blinker", "pulsar", "pentadecathlon", "glider"])
def test_blocks_that_have_settled_keep_their_phase(name):
    board = find(name).board
    for steps in range(1, 36):
        assert set(board.step(steps).cells()) == evolve(board, steps), steps


def test_light_speed_growth_is_not_clipped():
    board = plane({(31, 31), (-32, -32)}, "B1/S012345678")
    assert set(board.step(37).cells()) == evolve(board, 37)


def test_glider_comes_home_on_a_torus():
    board = new_board(8, 6, "torus").with_cells(GLIDER)
    assert [n for n in range(1, 97) if board.step(n) == board] == [96]
    assert board.step(96 * 10**15 + 5) == board.step(5)


def test_birth_in_the_corner():
    assert new_board(5, 4).with_cells([(0, 1), (1, 0), (1, 1)]).step().alive(0, 0)


@pytest.mark.parametrize(
    "cells, generation, population",
    [(R_PENTOMINO, 1103, 116), (ACORN, 5206, 633), (GUN, 10**9, 166_666_713)],
)
def test_known_populations(cells, generation, population):
    assert plane(cells).step(generation).population == population


def test_caches_stay_bounded_and_results_exact(monkeypatch):
    expected = plane(ACORN).step(1500)
    quadtree.forget()
    monkeypatch.setattr(quadtree, "MAX_NODES", 1000)
    sizes = []
    board = plane(ACORN).step(1500, lambda *_: sizes.append(len(quadtree.shared)))
    assert board == expected
    assert board.root is not expected.root
    assert max(sizes) <= 1000
    assert sorted(sizes) != sizes


def test_distance_costs_nothing():
    far = 10**15
    board = plane(GLIDER | {(x - far, y + far) for x, y in GLIDER}).step(4 * far)
    assert board.box == Rect(0, far, far + 3, far + 3)
    assert board.weight < 200_000


def test_b0_is_refused_on_the_plane():
    with pytest.raises(JeuvieError, match="B0"):
        plane([], "B03/S23")


def test_rows_at_every_scale():
    rng = random.Random(4)
    for _ in range(200):
        board, shrink = random_board(rng, most=70), rng.choice([0, 0, 1, 2, 5, 7, 40])
        rect = Rect(rng.randint(-40, 5), rng.randint(-40, 5), *rng.sample(range(1, 90), 2))
        squares = {(x >> shrink, y >> shrink) for x, y in board.cells()}
        shown = Patch(rect, tuple(board.rows(rect, shrink)))
        assert set(cells_of(shown.strips())) == {cell for cell in squares if rect.contains(*cell)}


def test_box_population_and_erasing():
    rng = random.Random(5)
    for _ in range(100):
        board = random_board(rng, most=40)
        cells = list(board.cells())
        assert cells == sorted(cells, key=lambda cell: cell[::-1])
        kept = cells[::2]
        board = board.with_cells(cells[1::2], alive=False)
        assert list(board.cells()) == kept
        assert board.population == len(kept)
        if kept:
            xs, ys = zip(*kept)
            assert board.box == Rect.spanning((min(xs), min(ys)), (max(xs), max(ys)))


def test_neighbour_counts():
    rng = random.Random(6)
    for _ in range(100):
        board = random_board(rng, most=7)
        whole = board.extent
        rect = Rect.spanning(
            (rng.randrange(whole.x, whole.right), rng.randrange(whole.y, whole.bottom)),
            (rng.randrange(whole.x, whole.right), rng.randrange(whole.y, whole.bottom)),
        )
        expected = counts(set(board.cells()), whole[2:], board.edges == "torus")
        cells = list(cells_of(Patch.solid(rect).strips()))
        assert list(neighbour_counts(board, rect)) == [expected[cell] for cell in cells]
        assert live_neighbours(board, *cells[0]) == expected[cells[0]]


def test_random_fill_is_fair_and_the_same_everywhere():
    area = Rect(0, 0, 300, 300)
    assert [Patch.random(area, p, "").population for p in (0, 100)] == [0, 90_000]
    assert abs(Patch.random(area, 35, "a").population - 31_500) < 500
    assert Patch.random(Rect(0, 0, 8, 4), 35, "2de B").rows == (0, 0, 59, 65)


def test_turning_and_flipping():
    ell = plane(drawn("X- X- XX")).patch(Rect(0, 0, 2, 3))

    def shape(patch):
        return set(cells_of(patch.moved(-patch.rect.x, -patch.rect.y).strips()))

    assert shape(ell.turned()) == drawn("XXX X--")
    assert shape(ell.mirrored()) == drawn("-X -X XX")
    assert shape(ell.flipped()) == drawn("XX X- X-")
    assert ell.turned().turned().turned().turned() == ell


def test_lines_have_no_gaps():
    rng = random.Random(7)
    for _ in range(100):
        start, end = [(rng.randint(-30, 30), rng.randint(-30, 30)) for _ in range(2)]
        cells = line(start, end)
        assert (cells[0], cells[-1]) == (start, end)
        assert all(abs(a - c) <= 1 >= abs(b - d) for (a, b), (c, d) in zip(cells, cells[1:]))


def test_changing_surface_keeps_the_cells():
    board = new_board(9, 9).with_cells(GLIDER)
    rule = random_rule(random.Random(1), b0=False)
    assert transferred(board, plane([], rule)) == plane(GLIDER, rule)
    assert set(transferred(board, new_board(3, 3, "torus")).cells()) == GLIDER
    far = plane(GLIDER).step(4000)
    assert set(transferred(far, new_board(5, 5)).cells()) == {(x + 1, y + 1) for x, y in GLIDER}


def test_the_collector_comes_back_whichever_thread_ends_last():
    first, second = (hashlife._collector_pause.held() for _ in range(2))
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    paused = not gc.isenabled()
    second.__exit__(None, None, None)
    assert paused
    assert gc.isenabled()

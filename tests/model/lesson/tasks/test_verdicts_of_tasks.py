import random
from collections import Counter

import pytest
from oracle import GLIDER, drawn, evolve, plane

from jeuvie.content import patterns
from jeuvie.errors import JeuvieError
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.boards.surface import new_board

BOARD = new_board(12, 12)


def judge(task, board, value):
    return task.verdict(board, value)


def at(picture, x=4, y=4):
    return BOARD.with_cells((cx + x, cy + y) for cx, cy in drawn(picture))


@pytest.mark.parametrize(
    "task, answer, reason",
    [
        (Build("still", cells=(6, 6)), at("XX- X-X -X-"), "It has 5 cells, and should have 6."),
        (Build("still"), at("XXX XX-"), "This cell (×) dies at generation 1: it has 4 neighbours."),
        (
            Build("still"),
            at("XX X-"),
            "This cell (○) is born at generation 1: it has 3 neighbours.",
        ),
        (Build("still"), BOARD, "The board is empty."),
        (Build("oscillator", 3), at("XXX"), "Its period is 2, and should be 3."),
        (Build("oscillator"), at("XX XX"), "It is something else: still life."),
        (Build("oscillator"), at("XXX -X-"), "It never comes back as you drew it: oscillator"),
        (Build("extinct"), at("XX X-"), "It never dies out: still life from generation 1."),
        (Build("spaceship"), at("-X- --X XXX"), "It never comes back as you drew it: still life"),
        (Build(lifetime=(9, NO_LIMIT)), at("XX"), "after 1 generation, and should take at least 9"),
        (Build(becomes=at("XX XX")), at("XX X-", 5), "not the board asked for"),
        (Build("still"), new_board(12, 12, rule="B/S0").with_cells([(1, 1)]), "dies"),
        (Build("still"), plane({(0, 0), (99, 0)}), "outside the board"),
        (Predict(), "X", "not a board"),
    ],
)
def test_a_wrong_answer_is_told_why(task, answer, reason):
    verdict = judge(task, BOARD, answer)
    assert verdict.status == "wrong"
    assert reason in verdict.reason


def test_a_pattern_from_the_plane_may_stand_anywhere():
    assert judge(Build("oscillator"), BOARD, plane(drawn("XXX"))).status == "right"
    assert judge(Build(becomes=plane(drawn("XX XX"))), BOARD, at("XX X-")).status == "right"


def test_values_of_the_wrong_kind_are_wrong():
    assert judge(GiveNumber(1), BOARD, (1,)).status == "wrong"
    choose = Choose(("a", "b", "c"), frozenset({0, 2}))
    assert [judge(choose, BOARD, v).status for v in ((2, 0), (0,), "a")] == [
        "right",
        "wrong",
        "wrong",
    ]


def test_it_says_when_it_cannot_tell():
    verdict = judge(Build("extinct"), plane([]), patterns.find("glider gun").board)
    assert verdict.status == "answered"
    assert "cannot tell" in verdict.reason


@pytest.mark.parametrize(
    "name, lifetime", [("R-pentomino", 1103), ("acorn", 5206), ("diehard", 130)]
)
def test_known_lifetimes(name, lifetime):
    assert ending_of(patterns.find(name).board).lifetime == lifetime


@pytest.mark.parametrize("distance, meets", [(300, True), (-300, False)])
def test_a_ship_has_not_escaped_while_something_lies_in_its_way(distance, meets):
    block = {(x + distance, y + distance) for x, y in drawn("XX XX")}
    assert (ending_of(plane(GLIDER | block)).lifetime > 1100) == meets


def test_lifetimes_match_plain_counting():
    rng, kinds = random.Random(1), Counter()
    for _ in range(40):
        board, seen = plane({(rng.randrange(4), rng.randrange(4)) for _ in range(7)}), []
        cells = set(board.cells())
        while len(seen) < 150 and cells not in seen:
            seen.append(cells)
            cells = evolve(plane(cells))
        if cells in seen:
            ending = ending_of(board)
            assert ending.lifetime == seen.index(cells)
            kinds[ending.fate.kind] += 1
    assert len(kinds) == 3


@pytest.mark.parametrize(
    "task, right, wrong",
    [
        (GiveNumber(59.3, 0.1), [59.2, 59.4, "59,3 %"], [59.19, 59.41]),
        (GiveNumber(10**10), [10**10, 1e10], [10**10 + 9]),
        (
            GiveNumber(3),
            ["3 cellules", "3,0"],
            ["3 et demi", "3 ou 4", "3 ou quatre", "3 4", "3 fois"],
        ),
    ],
)
def test_a_number_is_exact_or_within_its_tolerance(task, right, wrong):
    assert {judge(task, BOARD, value).status for value in right} == {"right"}
    assert {judge(task, BOARD, value).status for value in wrong} == {"wrong"}


def test_every_wrong_cell_is_counted_under_a_rule_with_states():
    forest = (
        new_board(6, 1, rule="Fire").with_cells([(0, 0), (1, 0), (4, 0)]).with_cells([(2, 0)], 2)
    )
    guess = forest.cleared().with_cells(
        [(0, 0), (1, 0), (2, 0)]
    )  # Nothing burns, one tree is lost.
    verdict = judge(Predict(), forest, guess)
    assert [set(part.cells()) for part in verdict.mistakes] == [{(4, 0)}, {(1, 0), (2, 0)}]
    assert verdict.reason == "1 cell is missing (○). 2 cells are in the wrong state (×)."


def test_an_example_must_be_a_solution():
    Build("still", example=at("XX XX")).check(BOARD)
    with pytest.raises(JeuvieError, match="not a solution. This cell"):
        Build("still", example=at("XXX")).check(BOARD)

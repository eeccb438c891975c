"""Trials against plain counting, and censuses against the boards they came from."""

import random

import pytest
from oracle import drawn, evolve, next_cells, plane, random_board, random_rule

from jeuvie.content import patterns
from jeuvie.content.objects import NAMES
from jeuvie.formats.shape import Shape
from jeuvie.model.life.analysis.batch import outcomes
from jeuvie.model.life.analysis.census import objects_on, remains_of, tally
from jeuvie.model.life.analysis.shapes import polyominoes
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch
from jeuvie.model.life.rules.rule import CONWAY


def plain_life(board, generations, ahead):
    """The cells at that generation, and the lifetime if it is no later."""
    rule, size, wraps = board.rule, board.bounds[2:], board.edges == "torus"
    story, seen = [frozenset(board.cells())], {}
    while (
        len(story) <= generations + ahead
        and seen.setdefault(story[-1], len(story) - 1) == len(story) - 1
    ):
        story.append(frozenset(next_cells(story[-1], rule.birth, rule.survival, size, wraps)))
    first = seen.get(story[-1], len(story))
    if first >= len(story) - 1:
        return story[generations], None
    period = len(story) - 1 - first
    last = story[min(generations, first + (generations - first) % period)]
    return last, first if first <= generations else None


def test_batches_match_plain_counting():
    rng, lifetimes = random.Random(1), set()
    for number in range(40):
        rule = random_rule(rng) if number % 3 == 0 else CONWAY
        empty = random_board(
            rng, rng.choice(["dead", "torus"]), 4 if rule != CONWAY else 8, rule
        ).cleared()
        seeds = range(rng.choice([1, 9]))
        boards = [
            empty.painted(Patch.random(empty.extent, 40, f"{number} {s}").strips()) for s in seeds
        ]
        generations = rng.randrange(60)
        for board, (last, lifetime, _) in zip(boards, outcomes(boards, generations)):
            assert (set(last.cells()), lifetime) == plain_life(board, generations, 120)
            lifetimes.add(lifetime)
    assert None in lifetimes
    assert len(lifetimes) > 10


def test_a_glider_that_goes_round_a_torus_has_settled():
    board = new_board(40, 30, "torus").with_cells(drawn("-X- --X XXX") | {(20, 20)})
    assert [found.lifetime for found in outcomes([board, board.cleared()], 10)] == [1, 0]


def test_the_number_of_shapes():
    assert [len(polyominoes(size)) for size in range(4, 9)] == [5, 12, 35, 108, 369]


def test_each_classic_is_one_object_with_its_name_in_every_phase():
    codes = {name.template: code for code, name in NAMES.items()}
    for entry in patterns.CATALOGUE:
        if entry.name.template in codes:
            for phase in range(entry.period):
                assert tally(objects_on(entry.board.step(phase))) == {codes[entry.name.template]: 1}


def cells_of_code(code):
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    cells, x, top, text = set(), 0, 0, iter(code.partition("_")[2])
    for letter in text:
        if letter == "z":
            x, top = 0, top + 5
        elif letter in "wxy":
            x += {"w": 2, "x": 3}.get(letter) or 4 + digits.index(next(text))
        else:
            cells |= {(x, top + bit) for bit in range(5) if digits.index(letter) >> bit & 1}
            x += 1
    return cells


@pytest.mark.parametrize("code", NAMES)
def test_each_name_is_a_real_objects_code(code):
    assert tally(objects_on(plane(cells_of_code(code)))) == {code: 1}


def test_two_fleets_keep_their_sparks():
    ship = drawn("-X--X X---- X---X XXXX-")
    west = {(x + 12 * i, y + 9 * j) for x, y in ship for i in range(8) for j in range(8)}
    remains = remains_of(plane(west | {(200 - x, y) for x, y in west}))
    assert (remains.lifetime, remains.census) == (0, {"xq4_6frc": 128})


def test_neighbours_that_do_not_need_each_other_count_apart():
    assert tally(objects_on(plane(drawn("XX-XX XX-XX")))) == {"xs4_33": 2}
    across_the_corner = new_board(9, 9, "torus").with_cells([(0, 0), (8, 0), (0, 8), (8, 8)])
    assert tally(objects_on(across_the_corner)) == {"xs4_33": 1}


@pytest.mark.parametrize("edges", ["dead", "torus", "infinite"])
def test_a_board_is_rebuilt_from_its_objects(edges):
    for seed in "abc":
        remains = remains_of(
            Shape(
                edges=edges, size=(12, 12) if edges == "infinite" else (24, 20), seed=seed
            ).random_board()
        )
        alone = [remains.board.cleared().with_cells(found.cells) for found in remains.objects]
        for generations in (0, 7):
            parts = [evolve(board, generations) for board in alone]
            assert set().union(*parts) == evolve(remains.board, generations)
            assert sum(map(len, parts)) == len(set().union(*parts))

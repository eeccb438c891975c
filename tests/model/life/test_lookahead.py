"""The plane a few generations at a time, against neighbour counting and against HashLife."""

import gc
import random
import tracemalloc

import pytest
from oracle import GLIDER, drawn, evolve, plane, random_rule

from jeuvie.model.life.engine import lookahead

ACORN = drawn("-X----- ---X--- XX--XXX")


@pytest.mark.parametrize("seed", range(12))
def test_short_steps_agree_with_neighbour_counting(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(lookahead, "MAX_TILES", chance.choice([2, 4, 2000]))
    left, top = (chance.choice([-40, -8, 20, 10**12]) for _ in range(2))
    cells = {(left + chance.randrange(20), top + chance.randrange(20)) for _ in range(150)}
    board = plane(cells, str(random_rule(chance, b0=False)) if seed % 2 else "B3/S23")
    for generations in chance.choices([0, 1, 1, 2, 7, 15], k=8):
        expected = evolve(board, generations)
        board = board.step(generations)
        assert board.population == len(expected)
        assert set(board.cells()) == expected


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", "B1/S", "W30"])
def test_single_steps_agree_with_one_leap(rule):
    start = board = plane(ACORN, rule)
    for _ in range(100):
        board = board.step()
    assert board == start.step(100)
    assert hash(board) == hash(start.step(100))


def test_a_pattern_dies_out_and_stays_so():
    board = plane({(31, 31), (32, 32)})
    for _ in range(40):
        board = board.step()
    assert (board.population, board.box) == (0, None)


def test_a_board_that_is_kept_does_not_keep_its_next_generations():
    tracemalloc.start()
    board, kept = plane(ACORN).step(1000), []
    for _ in range(30):
        board = board.step(15).step(1)
        kept.append(board)
    for _ in range(10):
        plane(GLIDER).step()
    lookahead.forget()
    gc.collect()
    with_them = tracemalloc.get_traced_memory()[0]
    weight = sum(each.weight for each in kept)
    assert kept[3].step(16) == kept[4]
    del kept, board
    held = with_them - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 0 < held < 2 * weight

"""Rings and arrows on cells of a few pixels, in the window and in every picture."""

import pytest
from oracle import GLIDER

from jeuvie.model.lesson.note import Mark
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.render.board import placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.theme import ALIVE, BACKGROUND, DYING
from jeuvie.render.writers.pixels import rows_of

AROUND_THE_GLIDER = Mark(tuple((x, y) for x in range(20, 23) for y in range(20, 23)))
SHIP = [(x + 20, y + 20) for x, y in GLIDER]


def pixels(board, cell, *marks):
    place = Rect(0, 0, 40 * cell, 40 * cell)
    shapes = placement.centred(Scene(board, marks=marks), Framing(board.bounds, cell), place, 10)
    return b"".join(rows_of(shapes, place, BACKGROUND))


@pytest.mark.parametrize("cell", [1, 2, 3, 5, 8, 11])
def test_a_ring_is_seen_and_hides_no_cell(cell):
    board = new_board(40, 40).with_cells([*SHIP, *((x, 23) for x in range(22, 30))])
    ringed = pixels(board, cell, AROUND_THE_GLIDER)
    assert ringed.count(ALIVE) == pixels(board, cell).count(ALIVE)
    assert ringed.count(DYING) > 18 * cell


def test_in_a_crowd_a_ring_is_still_seen():
    full = new_board(40, 40).with_cells([(x, y) for x in range(40) for y in range(40)])
    side = 3 * 2
    ring = (side + 8) ** 2 - (side + 4) ** 2
    assert pixels(full, 2, AROUND_THE_GLIDER).count(DYING) == ring


@pytest.mark.parametrize("cell", [1, 3, 8])
def test_an_arrow_stops_before_the_cell_that_it_points_at(cell):
    board = new_board(40, 40).with_cells([(30, 20)])
    pointed = pixels(board, cell, Mark(((5, 20), (30, 20)), is_arrow=True))
    assert pointed.count(ALIVE) == pixels(board, cell).count(ALIVE)
    assert DYING in pointed


@pytest.mark.parametrize("ringed", [(20, 0), (20, 20), (20, 21), (0, 20), (39, 39)])
def test_a_label_hides_no_cell_if_a_side_is_free(ringed):
    x, y = ringed
    board = new_board(40, 40).with_cells([(x, y + dy) for dy in range(-3, 4)])
    labelled = pixels(board, 24, Mark((ringed,), label="here"))
    plain = pixels(board, 24, Mark((ringed,)))
    assert labelled != plain
    assert labelled.count(ALIVE) == plain.count(ALIVE)

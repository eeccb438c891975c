"""Every number that the catalogue and the built-in lessons state, checked by running them."""

import pytest
from oracle import evolve

from jeuvie.content import lessons, patterns
from jeuvie.model.life.analysis.identify import identify
from jeuvie.model.life.analysis.neighbours import live_neighbours, neighbours
from jeuvie.model.life.patch import Rect


def named(*families):
    entries = [entry for entry in patterns.CATALOGUE if entry.family in families]
    return pytest.mark.parametrize("entry", entries, ids=[entry.name.template for entry in entries])


def test_both_names_find_each_entry():
    for entry in patterns.CATALOGUE:
        assert all(patterns.find(entry.name.render(code).upper()) is entry for code in ("fr", "en"))


@named(patterns.STILL_LIFES, patterns.OSCILLATORS, patterns.SPACESHIPS, patterns.OTHER_RULES)
def test_periods(entry):
    if entry.name.template == "Replicator":
        copies = {(x + d, y + d) for x, y in entry.board.cells() for d in (-2, 2)}
        assert evolve(entry.board, entry.period) == copies
        return
    fate = identify(entry.board)
    travels = entry.family is patterns.SPACESHIPS or entry.name.template == "Bomber"
    assert (fate.since, fate.period, fate.kind == "spaceship") == (0, entry.period, travels)


@named(patterns.GUNS)
def test_guns(entry):
    gun = entry.board
    returns = [
        n for n in range(1, entry.period + 1) if set(gun.cells()) <= set(gun.step(n).cells())
    ]
    assert (
        returns == [entry.period] and gun.step(9 * entry.period).population == gun.population + 45
    )


@named(patterns.METHUSELAHS)
def test_lifespans(entry):
    """From then on, and not before, the population repeats with the ash's period of 2."""
    counts = [entry.board.step(entry.lifespan + n).population for n in range(-1, 12)]
    assert counts[1:-2] == counts[3:] and counts[0] != counts[2]


def runs(name):
    return [chapter.run for chapter in lessons.find(name).lesson.chapters]


@pytest.mark.parametrize(
    "name, populations",
    [
        ("rules", [{0: 3, 1: 0}, {0: 8, 1: 8}, {0: 3, 1: 4}, {0: 5, 1: 8}, {0: 3, 2: 3}]),
        ("families", [{0: 15, 1: 15}, {0: 6, 2: 6}, {0: 48, 6: 48}, {0: 5, 4: 5, 20: 5}, {0: 0}]),
        ("edges", [{0: 35, 1: 4}, {0: 5, 23: 4}, {0: 5, 24: 5, 96: 5}]),
        ("virus", [{0: 3, 1: 2, 2: 0}, {0: 9, 1: 8, 3: 0}, {0: 5, 16: 5}, {0: 0}]),
        ("chaos", [{0: 5, 69: 52, 821: 319, 1103: 116}, {0: 36, 30: 41, 150: 61, 3000: 536}]),
    ],
)
def test_the_population_at_each_note(name, populations):
    assert [
        {at: run.board_at(at).population for at in run.notes} for run in runs(name)
    ] == populations


def cycle(run):
    fate = identify(run.start)
    return fate.since, fate.period, fate.dx, fate.dy


def test_what_the_notes_say_of_shapes():
    _, survival, _, crowded, blinker = runs("rules")
    assert [cycle(survival), cycle(blinker)] == [(0, 1, 0, 0), (0, 2, 0, 0)]
    assert live_neighbours(crowded.start, 4, 3) == 4 and not crowded.board_at(1).alive(4, 3)
    assert [cycle(run) for run in runs("families")[:3]] == [
        (0, 1, 0, 0),
        (0, 2, 0, 0),
        (0, 3, 0, 0),
    ]
    _, _, pulsar, glider, _ = runs("families")
    assert [pulsar.board_at(n).population for n in (1, 2)] == [56, 72]
    for frame, distance in ((4, 1), (20, 5)):
        assert evolve(glider.start, frame) == {
            (x + distance, y + distance) for x, y in glider.start.cells()
        }
    full, wall, torus = runs("edges")
    assert [len(neighbours(full.start, *at)) for at in ((3, 2), (3, 0), (0, 0))] == [8, 5, 3]
    assert evolve(full.start) == {(0, 0), (6, 0), (0, 4), (6, 4)} and cycle(wall) == (23, 1, 0, 0)
    assert torus.board_at(24).box == Rect(0, 0, 8, 3) and torus.board_at(96) == torus.start
    row, square, wheel, _ = runs("virus")
    assert [{(y + 1, x + 1) for x, y in evolve(row.start, n)} for n in (0, 1)] == [
        {(2, 2), (2, 3), (2, 4)},
        {(1, 3), (3, 3)},
    ]
    assert evolve(square.start) & set(square.start.cells()) == {(2, 2), (4, 2), (2, 4), (4, 4)}
    assert cycle(wheel) == (0, 16, 0, 0)


def test_the_r_pentominos_story():
    board = runs("chaos")[0].start
    boards = [board.step(n) for n in range(1104)]
    assert max(range(1104), key=lambda n: boards[n].population) == 821
    assert sum(max(map(abs, cell)) > 200 for cell in board.step(3000).cells()) == 6 * 5

    # Five cells of generation 69 are found again 400 generations later, 100 squares away.
    moves = [(dx, dy) for dx in (-100, 100) for dy in (-100, 100)]
    now, later = (set(boards[n].cells()) for n in (69, 469))
    found = [len(now & {(x + dx, y + dy) for x, y in later}) for dx, dy in moves]
    assert max(found) == 5

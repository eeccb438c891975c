"""Rules beyond B/S, against bgolly and NumPy."""

import random
from functools import partial
from pathlib import Path

import numpy
from driver import Driver
from engine import time_bgolly
from measuring import best, race, row, soup

from jeuvie import Rule
from jeuvie.formats.shape import Shape
from jeuvie.model.life.boards.random_fill import usual_density
from jeuvie.model.life.rules.rule import PRESETS_BEYOND
from jeuvie.services.sources import Source

RULES = {
    "B3/S2-i34q": ("B3/S2-i34q", "QuickLife"),
    "A long isotropic rule": (
        "B2ce3-kqry4-nqt5-aceq6-ae7c/S2cek3acijr4cnqtwz5aj6an78",
        "QuickLife",
    ),
    "Brian's Brain": ("/2/3", "Generations"),
}
STEPS, DAYS = 1000, 100


def numpy_epidemic(cells, steps):
    """Bytes and slices, with one number of 16 bits for each cell and day."""
    cells, generator = cells.copy(), numpy.random.default_rng(1)
    ill = numpy.zeros([side + 2 for side in cells.shape], bool)
    for _ in range(steps):
        numpy.equal(cells, 2, out=ill[1:-1, 1:-1])
        ill[0], ill[-1] = ill[-2], ill[1]
        ill[:, 0], ill[:, -1] = ill[:, -2], ill[:, 1]
        columns = ill[:-2] | ill[1:-1] | ill[2:]
        near = columns[:, :-2] | columns[:, 1:-1] | columns[:, 2:]
        dice = generator.integers(0, 1 << 16, cells.shape, numpy.uint16)
        caught = (cells == 1) & near & (dice < int(0.3 * 65536))
        cells += caught | ill[1:-1, 1:-1] & (dice < int(0.2 * 65536))
    return cells


WAYS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def numpy_walkers(cells, steps):
    """All who go one way do so in one pass, whatever their state."""
    generator = numpy.random.default_rng(1)
    for _ in range(steps):
        ill = cells == 2
        columns = ill | numpy.roll(ill, 1, 0) | numpy.roll(ill, -1, 0)
        near = columns | numpy.roll(columns, 1, 1) | numpy.roll(columns, -1, 1)
        first, second = generator.integers(0, 1 << 16, (2, *cells.shape), numpy.uint16)
        changing = (cells == 1) & near & (first < int(0.3 * 65536)) | ill & (
            first < int(0.1 * 65536)
        )
        walking = (cells > 0) & ~changing & (second < int(0.8 * 65536))
        cells, ways = cells + changing, generator.integers(0, 8, cells.shape, numpy.uint8)
        for way in generator.permutation(8):
            dy, dx = WAYS[way]
            going = cells * (walking & (ways == way) & numpy.roll(cells == 0, (-dy, -dx), (0, 1)))
            cells += numpy.roll(going, (dy, dx), (0, 1)) - going
    return cells


def looping_walkers(cells, steps):
    """One agent after another, as a pupil would write it."""
    rng, side = random.Random(1), len(cells)
    people = {
        (y, x): state
        for y, line in enumerate(cells.tolist())
        for x, state in enumerate(line)
        if state
    }
    for _ in range(steps):
        old = dict(people)
        for (y, x), state in old.items():
            exposed = state == 1 and any(
                old.get(((y + dy) % side, (x + dx) % side)) == 2 for dy, dx in WAYS
            )
            if exposed and rng.random() < 0.3 or state == 2 and rng.random() < 0.1:
                people[y, x] += 1
            elif rng.random() < 0.8:
                dy, dx = rng.choice(WAYS)
                target = (y + dy) % side, (x + dx) % side
                if target not in people:
                    people[target] = people.pop((y, x))
    return list(people.values())


def walkers():
    town = Shape(Rule.parse("Walkers"), None, (256, 256), 35, "town").random_board()
    cells = numpy.frombuffer(town.values(town.bounds), numpy.uint8).reshape(256, 256)
    work, ours = f"Walkers, 256 torus, {DAYS} generations", town.step(DAYS).state_counts
    slow, people = best(partial(looping_walkers, cells, DAYS), 1)
    for theirs in (numpy.bincount(people), numpy.bincount(numpy_walkers(cells, DAYS).ravel())):
        assert sum(theirs[1:]) == town.population
        assert 0.6 < ours[3] / theirs[3] < 1.6
    times = race(partial(town.step, DAYS), partial(numpy_walkers, cells, DAYS), 5)
    row(work, times[0], "NumPy", times[1], 3)
    row(work, times[0], "a loop over agents", slow, 0.05)


def presets():
    """Each generation is stepped and drawn, in the real window."""
    ui, times = Driver(Path("presets.db").resolve()), {}

    def step():
        for _ in range(60):
            ui.window.controls.run("step")
            ui.pump()

    for rule in (*PRESETS_BEYOND, Rule.parse("E30")):
        ui.app.documents.show(Source.of(Shape(rule, density=usual_density(rule)).random_board()))
        ui.settle()
        times[rule] = best(step, 1)[0] / 60
        assert ui.session.generation == 60
    ui.close()
    slowest = max(times, key=times.get)
    row(
        f"A generation on screen, slowest preset ({slowest})",
        times[slowest],
        "30 a second",
        1 / 30,
        1,
    )


def measure():
    for name, (rule, algorithm) in RULES.items():
        board = soup(256, rule=rule)
        ours, _ = best(partial(board.step, STEPS), 3)
        theirs = time_bgolly(board, STEPS, "-a", algorithm)[1]
        row(f"{name}, 256 torus, {STEPS:,} generations", ours, "bgolly", theirs, 1)
    town = Shape(Rule.parse("Epidemic"), None, (256, 256), 80, "town").random_board()
    cells = numpy.frombuffer(town.values(town.bounds), numpy.uint8).reshape(256, 256)
    ours, theirs = town.step(DAYS).state_counts, numpy.bincount(numpy_epidemic(cells, DAYS).ravel())
    assert ours[2] > 500
    assert 0.7 < ours[3] / theirs[3] < 1.4  # Other dice, a like epidemic.
    times = race(partial(town.step, DAYS), partial(numpy_epidemic, cells, DAYS), 5)
    row(f"Epidemic, 256 torus, {DAYS} generations", times[0], "NumPy", times[1], 2)
    walkers()
    presets()

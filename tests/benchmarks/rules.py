"""Rules beyond B/S, against bgolly and NumPy."""

from functools import partial

import numpy
from engine import time_bgolly
from measuring import best, race, row, soup

from jeuvie import Rule
from jeuvie.services.sources import Shape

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


def measure():
    for name, (rule, algorithm) in RULES.items():
        board = soup(256, rule=rule)
        ours, _ = best(partial(board.step, STEPS), 3)
        theirs = time_bgolly(board, STEPS, "-a", algorithm)[1]
        row(f"{name}, 256 torus, {STEPS:,} generations", ours, "bgolly", theirs, 1)
    town = Shape(Rule.parse("Epidemic"), None, (256, 256), 80, "town").random_board()
    cells = numpy.frombuffer(town.values(town.bounds), numpy.uint8).reshape(256, 256)
    ours, theirs = town.step(DAYS).state_counts, numpy.bincount(numpy_epidemic(cells, DAYS).ravel())
    assert ours[2] > 500 and 0.7 < ours[3] / theirs[3] < 1.4  # Other dice, a like epidemic.
    times = race(partial(town.step, DAYS), partial(numpy_epidemic, cells, DAYS), 5)
    row(f"Epidemic, 256 torus, {DAYS} generations", times[0], "NumPy", times[1], 2.5)

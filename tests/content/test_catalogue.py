"""Every number that the catalogue states, checked by running them."""

import pytest
from oracle import evolve

from jeuvie.content import patterns
from jeuvie.model.life.analysis.identify import identify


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
    assert returns == [entry.period]
    assert gun.step(9 * entry.period).population == gun.population + 45


@named(patterns.METHUSELAHS)
def test_lifespans(entry):
    """From then on, and not before, the population repeats with the ash's period of 2."""
    counts = [entry.board.step(entry.lifespan + n).population for n in range(-1, 12)]
    assert counts[1:-2] == counts[3:]
    assert counts[0] != counts[2]

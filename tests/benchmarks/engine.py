"""Stepping, against bgolly and NumPy."""

import json
import re
import sys
from functools import partial
from pathlib import Path
from unittest import mock

import numpy
from measuring import best, output, race, row, soup

from jeuvie import read_board, write_board
from jeuvie.content.patterns import find
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.run_cache import RunCache
from jeuvie.model.life.engine import lookahead, quadtree
from jeuvie.model.life.rules.rule import PRESETS


def numpy_steps(cells, steps):
    """Bytes, slices, separable sums, in place."""
    padded = numpy.pad(cells, 1)
    inner = padded[1:-1, 1:-1]
    for _ in range(steps):
        padded[0], padded[-1] = padded[-2], padded[1]
        padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
        columns = padded[:-2] + padded[1:-1]
        columns += padded[2:]
        total = columns[:, :-2] + columns[:, 2:]
        total += columns[:, 1:-1]
        total -= inner
        total |= inner
        numpy.equal(total, 3, out=inner.view(bool))
    return inner


def as_array(board):
    cells = numpy.zeros(board.bounds[:1:-1], numpy.uint8)
    cells[tuple(zip(*board.cells()))[::-1]] = 1
    return cells


def shape(board):
    """bgolly's output drops the position."""
    return [(x - board.box.x, y - board.box.y) for x, y in board.cells()]


def against_numpy(board, repeats):
    start = as_array(board)
    assert (numpy_steps(start, 1000) == as_array(board.step(1000))).all()
    return race(partial(board.step, 1000), partial(numpy_steps, start, 1000), repeats)


def bgolly(steps, *options):
    output("bgolly", "-m", steps, "-q", "-q", *options, "in.rle")


def check_bgolly(board, steps, *options):
    """Its result must equal ours. The board stays in `in.rle`, for the runs that are timed."""
    write_board(board, "in.rle")
    bgolly(steps, "-o", "out.rle", *options)
    assert shape(read_board("out.rle")) == shape(board.step(steps))
    Path("out.rle").unlink()


def time_bgolly(board, steps, *options):
    """(whole process, the same less starting and reading)."""
    check_bgolly(board, steps, *options)
    whole, _ = best(partial(bgolly, steps, *options), 3)
    idle, _ = best(partial(bgolly, 0, *options), 3)
    return whole, whole - idle


def bounded():
    for side in (64, 256, 1024):
        board = soup(side)
        ours, theirs = against_numpy(board, 40 if side < 1024 else 20)
        work = f"Torus of {side}, 1,000 generations"
        row(work, ours, "bgolly", time_bgolly(board, 1000)[1], 1 / 3)
        row(work, ours, "NumPy", theirs, 2 / 3)
    whole, _ = time_bgolly(board, 2000)
    command = sys.executable, "-m", "jeuvie", "info", "in.rle", "-n", 2000, "--json"
    process, facts = best(lambda: output(*command), 3)
    assert json.loads(facts)["population"] == board.step(2000).population
    row("`jeuvie info -n 2000` on that file", process, "bgolly", whole, 0.4)
    times = {name: best(lambda n=name: soup(1024, rule=n).step(1000), 2)[0] for name in PRESETS}
    slowest = max(times, key=times.get)
    row(f"Slowest preset ({slowest})", times[slowest], "Conway", times["Conway"], 2)
    large = soup(4096)
    row(
        "Torus of 4096, per 1024² cells",
        best(lambda: large.step(1000), 1)[0] / 16,
        "1024",
        ours,
        1.5,
    )
    for side, kind in ((512, ""), (1021, " (a prime)")):
        ours, theirs = against_numpy(soup(side), 5)
        row(f"Torus of {side}{kind}, 1,000 generations", ours, "NumPy", theirs, None)


def plane():
    lidka = read_pattern("bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!").start
    times = {}
    for name, board, steps, target in (
        ("Acorn", find("acorn").board, 8192, 5),
        ("Lidka", lidka, 32768, 3),
    ):
        options = "-a", "HashLife", "-i", steps
        check_bgolly(board, steps, *options)
        golly = partial(bgolly, steps, *options)
        repeats = 25 if name == "Acorn" else 12
        times[name], theirs = race(partial(board.step, steps), golly, repeats, quadtree.forget)
        row(f"{name} to {steps:,}", times[name], "bgolly HashLife", theirs, target)
    row(
        "Lidka to 32,768",
        times["Lidka"],
        "bgolly QuickLife",
        time_bgolly(lidka, 32768, "-i", 32768)[0],
        None,
    )
    gun, population = best(
        lambda: find("glider gun").board.step(10**9).population, before=quadtree.forget
    )
    assert population == 166_666_713
    row("Gosper gun to 10^9", gun, "our acorn", times["Acorn"], 1)


def curve(board, generations):
    populations = [board.population]
    for _ in range(generations):
        board = board.step()
        populations.append(board.population)
    return populations


def forget():
    quadtree.forget()
    lookahead.forget()


def single_steps():
    """As the window and a curve go. Without the lookahead, each step goes through the tree."""
    acorn = find("acorn").board
    golly = partial(output, "bgolly", "-m", 5206, "-i", 1, "in.rle")
    write_board(acorn, "in.rle")
    printed = re.findall(r"^[\d,]+: ([\d,]+)$", golly(), re.MULTILINE)
    assert [int(count.replace(",", "")) for count in printed] == curve(acorn, 5206)
    ours, theirs = race(partial(curve, acorn, 5206), golly, 5, forget)
    row("The acorn's 5,206 populations, one by one", ours, "bgolly -i 1", theirs, None)
    loose_soup = acorn.cleared().painted(soup(256).strips())
    for name, board, generations in (("acorn", acorn, 5206), ("soup of 256", loose_soup, 1000)):
        ours, expected = best(partial(curve, board, generations), 3, forget)
        with mock.patch.object(lookahead, "MAX_TILES", 0):
            by_tree, found = best(partial(curve, board, generations), 2, forget)
        assert found == expected
        row(f"The {name} on the plane, one by one", ours, "through the tree", by_tree, 1 / 4)


def seeking():
    board = soup(256)
    run_cache = RunCache(Run.of(board, 10_000))
    while run_cache.survey(lambda board, most: (board.step(most), most)):
        pass

    def seek(frame):
        start, known = run_cache.nearest(frame)
        return known.step(frame - start)

    assert seek(9999) == board.step(9999)
    worst = max(best(lambda f=frame: seek(f), 3)[0] for frame in range(0, 10_000, 37))
    row(
        "Worst seek in 10,000 generations of a 256 torus",
        worst,
        "100 steps",
        best(lambda: board.step(100))[0],
        1,
    )


def measure():
    bounded()
    plane()
    single_steps()
    seeking()

"""One's own rule, shares, digits and diagrams, in the terminal."""

from dataclasses import replace
from pathlib import Path

import pytest

from jeuvie import Rule, new_board, write_board
from jeuvie.model.life.rules.sentences import FIRE, Condition, Sentence

WALKERS = "random --rule Walkers --size 30x20 --density 100 --seed a".split()


def test_a_diagram(jeuvie):
    rows = ["---X---", "--XXX--", "-XX--X-", "XX-XXXX"]
    call = "run random --rule E30 --size 7 -n 3".split()
    assert jeuvie(*call).out.split() == rows[-1:]
    assert jeuvie(*call, "--diagram").out.split() == rows
    jeuvie(*call, "--diagram", "-o", "a.txt")
    assert Path("a.txt").read_text().split() == rows
    Path("road.txt").write_text("XX-X-")
    said = jeuvie(*"run road.txt --rule Traffic --edges torus -n 2 --diagram".split()).out
    assert said.split() == ["AA.A.", "A.A.A", ".A.AA"]


@pytest.mark.parametrize("state", ["3", "immune", "Immunisée"])
def test_a_share_by_any_name(jeuvie, state):
    (said,) = jeuvie("info", *WALKERS, "--share", f"{state}=100", "--json").json
    assert (said["rule"], said["states"]) == ("Walkers", [0, 0, 3, 597])


@pytest.mark.parametrize("name", ["own.rle", "own.jeuvie"])
def test_a_files_rule_runs_on_a_grid_of_digits(jeuvie, name):
    rule = Rule.of(replace(FIRE, sentences=(Sentence(1, 2, Condition(2, side="left")),)))
    write_board(new_board(rule=rule), name)
    Path("wood.csv").write_text("1;2;1;1\n0;3;0;1\n")
    assert jeuvie("run", "wood.csv", "--rule", name, "-n", 1).out.split() == ["ABBA", ".C.A"]
    (trial,) = jeuvie("experiment", "wood.csv", "--rule", name, "--json").json
    assert (trial["start"], trial["states"]) == ([2, 4, 1, 1], [2, 2, 3, 1])


def test_the_lesson_that_gives_the_rule_is_not_replaced(jeuvie):
    jeuvie("export", "fire", "a.jeuvie")
    before = Path("a.jeuvie").read_bytes()
    jeuvie("run", "random", "--rule=a.jeuvie", "-o", "a.jeuvie", status=1)
    assert Path("a.jeuvie").read_bytes() == before


def test_a_cells_file_stays_on_the_plane(jeuvie):
    for name in ("a.cells", "a.txt"):
        Path(name).write_text("....\n.OO.\n.OO.\n")
    said = jeuvie("info", "a.cells", "a.txt", "--json").json
    assert [facts["edges"] for facts in said] == ["infinite", "dead"]


@pytest.mark.parametrize(
    "call, status, said",
    [
        ("glider --diagram", 1, "one row"),
        ("random --rule E30 -n 10^9 --diagram", 1, "4,095 generations"),
        ("glider --share 1=100", 1, "Only a random board"),
        ("random --rule Fire --share 40", 2, "immune=80"),
        ("random --rule Fire --share ash=60 --share 2=60", 1, "add up to 120%"),
        ("random --rule absent.rle", 2, "absent.rle"),
    ],
)
def test_refusals(jeuvie, call, status, said):
    assert said in jeuvie("run", *call.split(), status=status).err

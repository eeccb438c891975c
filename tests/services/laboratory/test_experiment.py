"""Trials against plain counting, and censuses against the boards they came from."""

import random
from pathlib import Path
from statistics import mean

import pytest
from oracle import drawn, evolve, next_cells, plane, random_board, random_rule

from jeuvie.content import lessons, patterns
from jeuvie.content.objects import NAMES
from jeuvie.model.life.analysis.batch import outcomes
from jeuvie.model.life.analysis.census import objects_on, tally
from jeuvie.model.life.analysis.shapes import polyominoes
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch
from jeuvie.model.life.rules.rule import CONWAY
from jeuvie.services.laboratory.census import remains_of
from jeuvie.services.laboratory.comparison import compare
from jeuvie.services.sources import Shape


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
        for board, (last, lifetime) in zip(boards, outcomes(boards, generations)):
            assert (set(last.cells()), lifetime) == plain_life(board, generations, 120)
            lifetimes.add(lifetime)
    assert None in lifetimes and len(lifetimes) > 10


def test_a_glider_that_goes_round_a_torus_has_settled():
    board = new_board(40, 30, "torus").with_cells(drawn("-X- --X XXX") | {(20, 20)})
    assert [found.lifetime for found in outcomes([board, board.cleared()], 10)] == [1, 0]


def test_a_trial_is_the_random_board_of_its_seed(jeuvie):
    call = "experiment random --vary density=10..50:20 --trials 3 --size 12x9 -n 60 --json".split()
    rows = jeuvie(*call).json
    assert rows == jeuvie(*call).json and [row["density"] for row in rows[::3]] == [10, 30, 50]
    for row in rows:
        options = "--seed", row["seed"], "--density", row["density"], "--size", "12x9", "-n", 60
        (alone,) = jeuvie("info", "random", *options, "--census", "--json").json
        assert row["population"] == alone["population"]
        assert row["lifetime"] == (alone["lifetime"] if alone["lifetime"] <= 60 else None)


def test_a_given_board_on_other_surfaces(jeuvie):
    rows = jeuvie(*"experiment r-pentomino --vary edges=infinite,dead -n 1200 --json".split()).json
    assert rows[0] == {"seed": None, "edges": "infinite", "population": 116, "lifetime": 1103}
    assert len(rows) == 2 and rows[1]["lifetime"] < 1103


@pytest.mark.parametrize(
    "options, said",
    [
        ("random --trials 100000 --size 999", "too large"),
        ("random -n 10^12", "too large"),
        ("random --vary colour=1", "density, size"),
        ("random --vary density=0..100:0.001", "1 to 200 values"),
        ("glider --vary density=5", "Only a random board"),
        ("random -o a.doc", "must end in"),
        ("", "Give a SOURCE"),
    ],
)
def test_refusals(jeuvie, options, said):
    status = 2 if "--vary" in options and "random" in options or not options else 1
    assert said in jeuvie("experiment", *options.split(), status=status).err


def test_tables_and_charts(jeuvie, tool):
    for name in ("a.csv", "a.pdf"):
        jeuvie(
            *"experiment random --vary density=12.5,40 --trials 2 -n 9 --lang fr -o".split(), name
        )
    assert Path("a.csv").read_text("utf-8").splitlines()[1].startswith("1;12,5;")
    tool("qpdf", "--check", "a.pdf")
    assert "Densité de départ" in tool("pdftotext", "a.pdf", "-")


def test_the_number_of_shapes():
    assert [len(polyominoes(size)) for size in range(4, 9)] == [5, 12, 35, 108, 369]


def test_what_the_laboratory_lesson_says(jeuvie):
    rows = jeuvie("experiment", "--shapes", 5, "--json").json
    *others, longest = sorted(rows, key=lambda row: row["lifetime"])
    assert (longest["lifetime"], longest["population"], others[-1]["lifetime"]) == (1103, 116, 10)
    assert longest["census"] == {
        "xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4,
        "xs5_253": 1, "xs7_2596": 1, "xs6_356": 1,
    }  # fmt: skip
    assert sum(not row["census"] for row in rows) == 5
    assert not evolve(lessons.find("laboratory").lesson.chapters[0].run.start, 2)
    trials = jeuvie("experiment", "random", "--vary", "density=5,35,80", "--json").json
    sparse, middling, full = (
        mean(row["population"] for row in trials[n : n + 20]) for n in (0, 20, 40)
    )
    assert middling > 2 * max(sparse, full)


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


@pytest.mark.parametrize("rule", ["Fire", "Epidemic", "B2-a/S12", "/2/3"])
def test_a_trial_under_any_rule_is_its_random_board(jeuvie, rule):
    options = f"--rule {rule} --size 14x9 --density 60 -n 25 --json".split()
    rows = jeuvie("experiment", "random", "--trials", 3, *options).json
    for row in rows:
        alone = jeuvie("info", "random", "--seed", row["seed"], *options).json
        alone = alone[0] if isinstance(alone, list) else alone
        assert (row["population"], row.get("states")) == (alone["population"], alone.get("states"))
    assert len(rows) == 3 and (rule != "Epidemic" or {row["lifetime"] for row in rows} == {None})


def test_chance_is_varied_and_a_given_board_gets_new_luck(jeuvie):
    jeuvie(*"run random --rule Epidemic --density 90 --size 20x20 --seed a -o ill.jeuvie".split())
    call = "experiment ill.jeuvie --vary chance=0,30 --trials 4 -n 8".split()
    healthy = [row["states"][1] for row in jeuvie(*call, "--json").json]
    assert (
        len(set(healthy[:4])) == 1 and len(set(healthy[4:])) > 1 and max(healthy[4:]) < healthy[0]
    )
    jeuvie(*call, "-o", "a.svg")
    assert "“immune” cells at generation 8" in Path("a.svg").read_text("utf-8")
    assert "no chance to vary" in jeuvie("experiment", "random", "--vary", "chance=5", status=1).err
    assert "other states" in jeuvie("info", "ill.jeuvie", "--census", status=1).err


def test_two_forests_differ_by_the_state_of_a_cell():
    forest = new_board(6, 4, "dead", "Fire").with_cells([(1, 1), (2, 1), (3, 1)])
    assert compare(forest.with_cells([(1, 1)], 2), forest, 2).differing(2) == 3

"""Truth tables and Generations, against bgolly and a look-up of each cell."""

import base64
import random
import re
from pathlib import Path

import pytest
from oracle import drawn, plane, random_board, random_states

from jeuvie import JeuvieError, Rule, new_board, read_board, write_board
from jeuvie.formats.shape import Shape
from jeuvie.model.life.analysis.identify import identify
from jeuvie.model.life.patch import Patch
from jeuvie.model.life.wording import cell_text

LETTERS = ["", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce", ""]


def half(rng, least):
    def some(count):
        letters = "".join(letter for letter in LETTERS[count] if rng.random() < 0.4)
        return f"{count}{rng.choice(['', '-']) if letters else ''}{letters}"

    return "".join(some(count) for count in range(least, 9) if rng.random() < 0.5)


def counts(rng, least, most):
    return "".join(str(count) for count in range(least, most + 1) if rng.random() < 0.5)


def shape(board):
    """bgolly's output drops the position."""
    return board.box and (board.box.width, board.values(board.box))


def by_golly(tool, board, steps, *options, name="in.rle", rule=None):
    write_board(board, name)
    if rule:  # As it was typed, not as we spell it.
        Path(name).write_text(Path(name).read_text().replace(f"= {board.rule}", f"= {rule}"))
    Path("out.rle").unlink(missing_ok=True)
    tool("bgolly", "-m", steps, "-q", "-q", "-o", "out.rle", *options, name)
    return read_board("out.rle") if board.step(steps).population else board.cleared()


@pytest.mark.parametrize("seed", range(12))
def test_two_states_agree_with_bgolly(tool, seed):
    rng = random.Random(seed)
    for text in (
        f"B{half(rng, 1)}/S{half(rng, 0)}",
        f"B{counts(rng, 1, 4)}/S{counts(rng, 0, 4)}V",
        f"W{2 * rng.randrange(128)}",
    ):
        edges = "infinite" if text[0] == "W" else ["dead", "torus", "infinite"][seed % 3]
        board = new_board(22, 18, edges, text)
        board = board.painted(Patch.random(new_board(22, 18).bounds, 40, str(seed)).strips())
        assert shape(by_golly(tool, board, 37, rule=text)) == shape(board.step(37)), text
        assert Rule.parse(str(board.rule)) == board.rule


@pytest.mark.parametrize("states", [3, 4, 5, 8, 9, 26, 255, 256])
def test_generations_agree_with_bgolly(tool, states):
    rng = random.Random(states)
    for text, name in (
        (f"{counts(rng, 0, 8)}/2{counts(rng, 3, 8)}/{states}", "in.rle"),
        (f"{half(rng, 0)}/{half(rng, 1)}/{states}", "in.mc"),
        (f"{counts(rng, 0, 4)}/1{counts(rng, 2, 4)}/{states}V", "in.rle"),
    ):
        board = random_states(rng, text, size=(20, 15))
        theirs = by_golly(tool, board, 9, "-a", "Generations", name=name)
        assert shape(theirs) == shape(board.step(9)), text


def test_wireworld_agrees_with_bgolly(tool):
    board = random_states(random.Random(1), "WireWorld", "torus", (30, 20))
    theirs = by_golly(tool, board, 9, "-a", "RuleLoader", "-s", "/usr/share/golly/Rules/")
    assert shape(theirs) == shape(board.step(9))
    assert theirs.population


@pytest.mark.parametrize("seed", range(6))
def test_any_table_is_followed_cell_by_cell(seed):
    rng = random.Random(seed)
    table = [rng.random() < 0.5 for _ in range(512)]
    data = int("".join("01"[bit] for bit in table), 2).to_bytes(64, "big")
    rule = Rule.parse("MAP" + base64.b64encode(data).decode())
    for edges in ("dead", "torus") * 3:
        board = random_board(rng, edges, rule=rule)
        cells, (_, _, width, height), expected = set(board.cells()), board.bounds, set()
        for x, y in ((x, y) for x in range(width) for y in range(height)):
            square = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
            square = [(i % width, j % height) for i, j in square] if edges == "torus" else square
            if table[int("".join("01"[cell in cells] for cell in square), 2)]:
                expected.add((x, y))
        assert set(board.step().cells()) == expected


@pytest.mark.parametrize("edges", ["dead", "torus"])
def test_a_long_run_in_lanes_is_the_same(edges):
    board = new_board(400, 300, edges, "B3/S2-i34q")
    board = board.painted(Patch.random(board.bounds, 35, "lanes").strips())
    assert board.step(60) == board.step(30).step(30)


def test_rule_30_starts_from_one_cell_at_the_top():
    board = Shape(Rule.parse("W30"), size=(7, 4)).random_board()
    assert set(board.step(3).cells()) == drawn("---X--- --XXX-- -XX--X- XX-XXXX")


@pytest.mark.parametrize(
    "text, spelled",
    [
        ("b2-A/s12", "B2-a/S12"),
        ("B3/S2ceaikn3", "B3/S23"),
        ("B2ceikn/S", "B2-a/S"),
        ("B2/S/C3", "/2/3"),
        ("Brian's Brain", "/2/3"),
        ("345/2/4", "345/2/4"),
        ("23/3/2", "B3/S23"),
        ("013/2v", "B2/S013V"),
        ("Feu de forêt", "Fire"),
    ],
)
def test_spellings(text, spelled):
    assert str(Rule.parse(text)) == spelled
    assert Rule.parse(spelled) == Rule.parse(text)


@pytest.mark.parametrize(
    "text, said",
    [
        ("W31", "even"),
        ("W256", "even"),
        ("B2/S34H", "B2/S34H"),
        ("R2,C0,S1,B2", "R2,C0"),
        ("B2z/S", "called 2z"),
        ("B2a/SV", "letters"),
        ("B5/SV", "at most 4"),
        ("/2/300", "2 to 256"),
    ],
)
def test_refusals_name_their_cause(text, said):
    with pytest.raises(JeuvieError, match=re.escape(said)):
        Rule.parse(text)


def test_why_knows_the_neighbourhood():
    corners = plane({(0, 0), (2, 0)}, "B2c/S")
    assert cell_text(corners, 1, 1) == "Dead, 2 neighbours in this arrangement: it is born."
    assert cell_text(corners, 1, 0) == "Dead, 2 neighbours in this arrangement: it stays dead."
    sides = corners.with_rule(Rule.parse("B2/SV"))
    assert cell_text(sides, 1, 1) == "Dead, 0 neighbours: it stays dead."


def test_a_ship_is_known_by_its_states():
    ship = new_board(12, 12, "torus", "/2/3").with_cells([(5, 5), (5, 6)])
    fate = identify(ship.with_cells([(4, 5), (4, 6)], 2))
    assert (fate.kind, fate.since, fate.period, fate.dx) == ("spaceship", 0, 1, 1)
    # The same cells are occupied at every generation, in other states.
    loop = new_board(9, 3, "torus", "WireWorld").with_cells([(x, 1) for x in range(9)], 3)
    assert identify(loop.with_cells([(1, 1)], 1).with_cells([(0, 1)], 2)).period == 9

"""What each model is known to do, and rows against Wolfram's own definition."""

import random
from dataclasses import replace

import pytest
from oracle import states_of, with_states

from jeuvie import JeuvieError, Rule, new_board
from jeuvie.model.life.boards.bounded import stacked
from jeuvie.model.life.boards.random_fill import filled, usual_density
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.rules.sentences import FIRE, TRAFFIC, Condition, Move, Sentence
from jeuvie.model.life.wording import cell_text, rule_text


def start(name, density=None, size=(40, 30), edges="torus", shares=(), seed="a"):
    empty = new_board(*size, edges, name)
    return filled(empty, empty.extent, density or usual_density(empty.rule), seed, shares)


def story(board, generations):
    boards = [board]
    for _ in range(generations):
        boards.append(boards[-1].step())
    return boards


@pytest.mark.parametrize("edges", ["dead", "torus"])
def test_walkers_are_never_lost_and_spread_what_the_still_cannot(edges):
    town = start("Walkers", 25, edges=edges)
    assert {board.population for board in story(town, 100)} == {town.population}
    still = town.with_rule(Rule.parse("Epidemic"))
    assert (
        town.step(300).state_counts[3] > town.population / 2 > 5 * still.step(300).state_counts[3]
    )


def test_the_immune_protect_the_others():
    def spared(cover):
        towns = [start("Walkers", shares=((3, cover),), seed=seed) for seed in "abc"]
        return sum(t.step(200).state_counts[1] for t in towns) / sum(
            t.state_counts[1] for t in towns
        )

    assert spared(0) < 0.1
    assert spared(80) > 0.8


def test_predators_follow_their_prey_and_both_last():
    _, prey, predators = zip(*(board.state_counts for board in story(start("Predators"), 500)))
    assert min(prey)
    assert min(predators)
    assert max(prey[100:]) > 2 * min(prey[100:])
    usual = sum(prey) / len(prey)
    growth = [(many > usual, b - a) for many, a, b in zip(prey, predators, predators[5:])]
    assert (
        sum(gain for plenty, gain in growth if plenty)
        > 0
        > sum(gain for plenty, gain in growth if not plenty)
    )


@pytest.mark.parametrize("density", [20, 45, 70])
def test_traffic_is_rule_184_and_jams_past_half(density):
    road = start("Traffic", density, (100, 1))
    row = road.with_rule(Rule.parse("E184"))
    assert not road.rule.has_chance
    assert states_of(road.step(77)) == states_of(row.step(77))
    moving = set(road.step(100).cells()) - set(road.step(101).cells())
    assert len(moving) == min(road.population, 100 - road.population)


def test_a_mild_preference_segregates():
    def alike(board):
        cells = states_of(board)
        pairs = [(state, cells[(x + 1) % 40, y]) for (x, y), state in cells.items() if state]
        return sum(a == b for a, b in pairs) / sum(b > 0 for _, b in pairs)

    town = start("Schelling")
    later = town.step(200)
    assert later.state_counts == town.state_counts
    assert alike(town) < 0.55
    assert alike(later) > 0.8


def test_two_directions_are_a_matter_of_luck():
    left = Sentence(1, 0, Condition(0, side="left"), move=Move("left"))
    both = Rule.of(replace(TRAFFIC, sentences=(left, *TRAFFIC.sentences)))
    road = new_board(3, 1, rule=both).with_cells([(0, 0)])
    assert both.has_chance
    assert str(both) == "Moving"
    assert road.step(9) == road.step(4).step(5)
    crowd = start("Walkers", 100, (9, 9)).with_rule(both).with_luck(Luck("a"))
    assert crowd.step(10**15).population == 81


def test_a_wind_blows_one_way():
    windy = Rule.of(
        replace(FIRE, sentences=(Sentence(1, 2, Condition(2, side="left")), Sentence(2, 3)))
    )
    wood = with_states(new_board(5, 1, rule=windy), {(x, 0): 1 + (x == 2) for x in range(5)})
    assert list(wood.step(9).values(wood.extent)) == [1, 1, 3, 3, 3]
    assert "whose neighbour on the left is “burning” becomes “burning”." in rule_text(windy)


def test_why_says_who_moves():
    road = new_board(4, 1, rule="Traffic").with_cells([(0, 0), (1, 0)])
    sentence = "Any “car” cell moves to the cell on its right, if that is “empty”."
    assert [cell_text(road, x, 0) for x in range(3)] == [
        f"{sentence} It tries, but cannot go.",
        f"{sentence} It goes.",
        "A neighbour moves onto this cell.",
    ]


def test_shares_are_of_the_ground_and_grow_without_reshuffling():
    mixed = start("Epidemic", 50, (200, 200), shares=((2, 10), (3, 60)))
    assert mixed.state_counts == pytest.approx((20_000, 6000, 2000, 12_000), abs=400)
    few, many = (states_of(start("Epidemic", shares=((3, share),))) for share in (20, 50))
    assert {(few[cell], many[cell]) for cell in few} == {(0, 0), (1, 1), (2, 2), (3, 3), (1, 3)}


@pytest.mark.parametrize(
    "shares, said",
    [
        (((2, 50), (3, 51)), "add up to 101%"),
        (((1, 30),), "what the others leave"),
        (((4, 1),), "does not have"),
    ],
)
def test_impossible_shares(shares, said):
    with pytest.raises(JeuvieError, match=said):
        start("Epidemic", shares=shares)


def test_every_elementary_rule_on_a_ring_and_between_dead_ends():
    rng = random.Random(1)
    for number in range(256):
        edges, width = rng.choice(["dead", "torus"]), rng.randint(1, 20)
        row = [rng.randrange(2) for _ in range(width)]
        board = new_board(width, 1, edges, f"E{number}").with_cells(
            (x, 0) for x in range(width) if row[x]
        )
        for _ in range(4):
            wide = [row[-1], *row, row[0]] if edges == "torus" else [0, *row, 0]
            row = [number >> 4 * a + 2 * b + c & 1 for a, b, c in zip(wide, wide[1:], wide[2:])]
        assert list(board.step(4).values(board.extent)) == row
        assert str(board.rule) == f"E{number}"


@pytest.mark.parametrize("text, said", [("W185", "such as E185"), ("E256", "E0 to E255")])
def test_an_impossible_row_rule_says_what_to_write(text, said):
    with pytest.raises(JeuvieError, match=said):
        Rule.parse(text)


@pytest.mark.parametrize("rule", ["E30", "Traffic", "Walkers"])
def test_a_row_has_the_same_past_however_it_was_reached(rule):
    row = start(rule, 40, (21, 1))
    rows = story(row, 1010)
    for later in (row.step(1010), row.step(700).step(310), rows[-1]):
        assert later == rows[-1]
        assert list(later.past) == rows[10:-1]
    assert not rows[5].with_cells([(0, 0)]).past
    assert not any(old.past for old in rows[5].past)
    diagram = stacked(rows[:9])
    assert diagram.values(diagram.extent) == b"".join(old.values(old.extent) for old in rows[:9])

"""Rules with several states, against a plain reading of their sentences."""

import hashlib
import random
from dataclasses import replace
from functools import lru_cache

import pytest
from oracle import SIDES, next_states, random_sentences, random_states, states_of, with_states

from jeuvie import JeuvieError, Rule, new_board
from jeuvie.exercices.propagation import propager
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.formats.patterns import rle
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.variants import variants_of
from jeuvie.model.life.analysis.identify import identify
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.rules.sentences import FIRE, Condition, Move, Sentence
from jeuvie.model.life.rules.states import as_sentences
from jeuvie.model.life.wording import cell_text


def filled(rule, density=70, seed="a", size=(30, 20)):
    return Shape(Rule.parse(rule), None, size, density, seed).random_board()


class Dice:
    """As docs/rules.md defines them."""

    def __init__(self, board):
        self.row_bytes, self.height = (board.bounds.width + 7) // 8, board.bounds.height
        self.seed, self.generation = board.luck

    def number(self, cell, throw, digits):
        at, bit, number = cell[1] * self.row_bytes + cell[0] // 8, cell[0] % 8, 0
        for place in range(digits):
            key = f"luck:{self.generation}:{throw}:{place}:{self.seed}"
            number = 2 * number + (shake(key, self.row_bytes * self.height)[at] >> bit & 1)
        return number

    def lucky(self, cell, throw, chance):
        return self.number(cell, throw, 32) < round(chance / 100 * 2**32)

    def way(self, cell, ways):
        return self.number(cell, "way", {4: 2, 8: 3}[ways])

    def rank(self, way):
        return shake(f"order:{self.generation}:{way[0]}:{way[1]}:{self.seed}", 8)[::-1]


@lru_cache(None)
def shake(key, size):
    return hashlib.shake_128(key.encode()).digest(size)


@pytest.mark.parametrize("ways", [(), ("left",), ("any", "any", *SIDES)])
@pytest.mark.parametrize("seed", range(40))
def test_random_sentences_are_followed(seed, ways):
    rng = random.Random(seed)
    rule = random_sentences(rng, (100, 100, 50, 12.3, 0) if seed % 2 else (100,), ways)
    start = board = random_states(rng, rule).with_luck(Luck(str(seed)))
    for _ in range(3):
        expected, board = next_states(board, Dice(board)), board.step()
        assert states_of(board) == expected
    assert board.state_counts == tuple(map(list(expected.values()).count, range(rule.states)))
    assert read_pattern(rle.write(Run.of(board))).start == board
    counts = [start.step(n).state_counts for n in range(4)]
    for _ in range(37):
        board = board.step()
        counts.append(board.state_counts)
    assert start.step(40) == board
    assert start.with_peaks(40) == (board, tuple(map(max, *counts)))
    last, peaks = start.with_peaks(40, counts_only=True)
    assert (last.state_counts, peaks) == (board.state_counts, tuple(map(max, *counts)))


@pytest.mark.parametrize("density", [40, 59, 65, 80])
def test_a_fire_burns_what_propager_reaches(density):
    forest = filled("Fire", density)
    cells = states_of(forest)
    assert forest.edges == "dead"
    assert {cell for cell in cells if cells[cell] == 2} == {(0, y) for y in range(20)}
    table = [[min(1, cells[x, y]) for x in range(30)] for y in range(20)]
    end = states_of(forest.step(10**12))
    assert {(y, x) for x, y in end if end[x, y] == 3} == set(propager(table, (0, 0)))


@pytest.mark.parametrize("text", ["B3/S23", "B0246/S", "B2/S013V", "/2/3", "345/2/4", "1/13/8V"])
def test_counting_rules_can_be_told_as_sentences(text):
    board = random_states(random.Random(1), text, "torus", (14, 9))
    told = board.with_rule(Rule.of(as_sentences(board.rule)))
    assert states_of(told.step(4)) == states_of(board.step(4))


def test_a_chance_is_as_likely_as_it_says():
    forest = new_board(200, 200, rule=Rule.parse("Fire").with_chance(25))
    stripes = with_states(forest, {(x, y): 1 + x % 2 for x in range(200) for y in range(200)})
    assert abs(stripes.step().state_counts[2] - 5000) < 250  # Four standard deviations.
    with pytest.raises(JeuvieError, match="no chance"):
        Rule.parse("Conway").with_chance(25)


def test_luck_is_the_same_everywhere_and_follows_the_seed():
    town = filled("Epidemic")
    assert town.state_counts[2] == 3
    assert town.step(20).state_counts == (186, 120, 79, 215)
    assert states_of(town.with_luck(Luck("b")).step(20)) != states_of(town.step(20))
    assert town.step(10**15).state_counts[2] == 0


def test_nothing_is_claimed_or_judged_against_luck():
    town = filled("Epidemic")
    assert identify(town) is None
    assert identify(town.step(1000)) is None
    assert Predict().verdict(town, town.step()).status == "answered"
    assert Build("still").verdict(town, town).status == "answered"
    assert Build(cells=(1, 2)).verdict(town, town).status == "wrong"
    with pytest.raises(JeuvieError, match="cannot be predicted"):
        variants_of(town, town.bounds, 1, 1)


def test_a_prediction_must_have_the_right_states():
    forest = filled("Fire")
    assert Predict().verdict(forest, forest.step()).status == "right"
    verdict = Predict().verdict(forest, forest.step().with_cells([(0, 4)], 1))
    assert verdict.status == "wrong"
    assert list(verdict.mistakes.extra.cells()) == [(0, 4)]
    assert "changes at generation 1" in Build("still").verdict(forest, forest).reason


def test_why_gives_the_sentence():
    row = with_states(new_board(3, 1, rule="Fire"), {(0, 0): 2, (1, 0): 1, (2, 0): 1})
    assert [cell_text(row, x, 0) for x in range(3)] == [
        "Any “burning” cell becomes “ash”.",
        "Any “tree” cell with at least 1 “burning” neighbour becomes “burning”.",
        "No sentence applies: the cell stays “tree”.",
    ]
    damp = row.with_rule(row.rule.with_chance(50))
    tries = [damp.with_luck(Luck(seed)) for seed in "abcdefgh"]
    said = {("it happens" in cell_text(board, 1, 0), board.step().state(1, 0)) for board in tries}
    assert said == {(True, 2), (False, 1)}


@pytest.mark.parametrize(
    "sentence, said",
    [
        (Sentence(1, 4), "does not have"),
        (Sentence(1, 2, Condition(2, 5, 5)), "0 to 4"),
        (Sentence(1, 2, Condition(2, 3, 2)), "smaller"),
        (Sentence(1, 0, move=Move("left", 1)), "its own state"),
        (Sentence(1, 0, move=Move("north")), "direction"),
        (Sentence(1, 2, Condition(2, side="any")), "direction"),
        (Sentence(1, 2, None, 101), "percentage"),
        (Sentence(1, 2, None, float("nan")), "percentage"),
    ],
)
def test_an_impossible_sentence_is_named(sentence, said):
    with pytest.raises(JeuvieError, match=f"Sentence 3: .*{said}"):
        replace(FIRE, sentences=(*FIRE.sentences, sentence))


def test_a_change_of_rule_loses_no_cell():
    forest = filled("Fire").step(3)
    _, trees, burning, ash = forest.state_counts
    assert forest.with_rule(Rule.parse("/2/3")).state_counts[1:] == (trees + ash, burning)
    assert forest.with_rule(Rule.parse("Life")).state_counts[1:] == (trees + burning + ash,)
    with pytest.raises(JeuvieError, match="dead edges or a torus"):
        new_board(edges="infinite", rule="Fire")

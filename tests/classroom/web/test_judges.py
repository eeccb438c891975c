"""The page's judges and the program's, given the same answers."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from web_pupil import PAGE, begin, chapter, corner_of, export

from jeuvie.errors import JeuvieError
from jeuvie.formats.patterns import rle
from jeuvie.i18n import set_language
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import FIRE, Condition, Sentence
from jeuvie.text import decimal_number

WIND = Rule.of(replace(FIRE, sentences=(Sentence(1, 2, Condition(2, side="left")), Sentence(2, 0))))
SHAPES = "2o$2o 3o bo$2bo$3o b3o$3o 2o$obo$bo b2o$2o$bo bo2bo$o$o3bo$4o 4o 2o$o obo$3o".split()
# The page judges each drawing, and gives it back as it would hand it in.
JUDGE = """return arguments[0].map(([number, cells]) => {
  const task = tasks[number], runs = runsOf(boardOf(cells), task.letters);
  const { status, reason } = judge(task, runs);
  return [status, reason || "", fileValue(task, runs).rle];
})"""


def ask(jeuvie, browser, board, tasks, flags=()):
    notes = (Note("", task, id=str(number)) for number, task in enumerate(tasks))
    export(jeuvie, chapter(*notes, board=board), flags=flags)
    browser.open(PAGE)
    begin(browser)


def drawing(chance, states):
    if chance.random() < 0.4:
        cells = rle.read(["x = 0, y = 0", chance.choice(SHAPES)]).start.cells()
    else:
        cells = {(chance.randrange(3), chance.randrange(3)) for _ in range(chance.randrange(1, 7))}
    dx, dy = chance.randrange(3), chance.randrange(3)
    return [(x + dx, y + dy, chance.choice([1, 1, *range(1, states)])) for x, y in cells]


@pytest.mark.parametrize(
    "rule, edges, count",
    [
        ("Conway", "dead", 700),
        ("Conway", "torus", 700),
        ("Conway", "infinite", 120),
        ("B2-a/S12", "torus", 200),
        ("B01/S12V", "dead", 200),
        ("345/2/4", "torus", 200),
        ("WireWorld", "torus", 200),
        ("Fire", "dead", 200),
        pytest.param(WIND, "torus", 200, id="wind"),
    ],
)
def test_both_judges_agree_on_drawings(jeuvie, browser, rule, edges, count):
    empty, chance = new_board(8, 7, edges, rule), random.Random(f"{rule}{edges}")
    block = [(1, 1), (2, 1), (1, 2), (2, 2)]
    tasks = [
        *(Build(fate) for fate in ("still", "oscillator", "spaceship", "extinct")),
        Build("oscillator", 2, (3, 6)),
        Build(period=4),
        Build("extinct", lifetime=(3, NO_LIMIT)),
        Build(lifetime=(2, 9)),
        Build(lifetime=(0, 0), cells=(0, 5)),
        Build(becomes=empty.with_cells(block)),
        Build(becomes=new_board(edges="infinite").with_cells(block), steps=2),
    ]
    ask(jeuvie, browser, empty, tasks)
    asked = [
        (chance.randrange(len(tasks)), drawing(chance, empty.rule.states)) for _ in range(count)
    ]
    seen, (left, top) = Counter(), corner_of(browser, empty)
    for (number, cells), (status, reason, lines) in zip(asked, browser.run(JUDGE, asked)):
        drawn = rle.read(lines).start
        assert {(x - left, y - top, drawn.state(x, y)) for x, y in drawn.cells()} == set(cells)
        verdict = tasks[number].verdict(empty, drawn)
        assert status == verdict.status, (tasks[number], lines)
        if not tasks[number].becomes and "spaceship" not in reason:  # Those are told more briefly.
            assert reason == verdict.reason, (tasks[number], lines)
        seen[status] += 1
    assert seen["right"] > 3
    assert seen["wrong"] > 3


def test_a_prediction_is_judged_in_every_state(jeuvie, browser):
    chance, empty = random.Random(1), new_board(8, 7, "torus", "WireWorld")
    board = empty.with_cells([(x, 2) for x in range(8)], 3).with_cells([(7, 2)])
    ask(jeuvie, browser, board, [Predict(2)])
    right = [(x, y, board.step(2).state(x, y)) for x, y in board.cells()]
    asked = [
        (0, [(x, y, chance.randint(1, 3) if chance.random() < 0.1 else s) for x, y, s in right])
        for _ in range(200)
    ]
    statuses = [status for status, _, _ in browser.run(JUDGE, asked)]
    assert statuses == ["right" if cells == right else "wrong" for _, cells in asked]
    assert len(set(statuses)) == 2


def test_a_rule_that_moves_is_predicted_but_never_guessed_at(jeuvie, browser):
    road = new_board(5, 3, "torus", "Traffic").with_cells([(1, 1)])
    ask(jeuvie, browser, road, [Predict(), Build("still")])
    verdicts = browser.run(JUDGE, [(0, [(2, 1, 1)]), (0, [(1, 1, 1)]), (1, [(1, 1, 1)])])
    assert [status for status, _, _ in verdicts] == ["right", "wrong", "answered"]


def test_what_luck_decides_is_kept_for_the_teacher(jeuvie, browser):
    board = new_board(5, 5, rule="Epidemic").with_cells([(1, 1)], 2)
    ask(jeuvie, browser, board, [Predict(), Build("extinct"), Build(cells=(1, 1))])
    verdicts = browser.run(JUDGE, [(number, [(1, 1, 2)]) for number in range(3)])
    assert [status for status, _, _ in verdicts] == ["answered", "answered", "right"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_both_judges_agree_on_numbers_and_options(jeuvie, browser, language):
    tasks = [
        GiveNumber(59.3, 0.1),
        GiveNumber(1103),
        GiveNumber(-0.5, 1e-7),
        GiveNumber(10**17 + 1),
    ]
    choice = Choose(("b", "é", "a", "b"), frozenset({0, 2}))
    ask(jeuvie, browser, new_board(3, 3), [*tasks, choice], ["--lang", language])
    set_language(language)
    numbers = (
        "59.4 59,2 59.41 1103 1,103 1\xa0103 −0,5 -.5 -0.5000001 -0.50000011 +1103. 3e2 1_1".split(
            " "
        )
    )
    numbers += [str(10**17), str(10**17 + 1), "11 03", "", "trois"]
    endings = [
        "",
        " ",
        "%",
        " %",
        " arbres",
        " Îles",
        " millions",
        " ou 4",
        " et demi",
        " carré",
        "x",
        " ²",
    ]
    typed = [number + ending for number in numbers for ending in endings]
    script = """return arguments[0].map((text) =>
      [readNumber(text), tasks.slice(0, 4).map((task) => judge(task, text).status)])"""
    for text, (number, statuses) in zip(typed, browser.run(script, typed)):
        try:
            expected = decimal_number(text)
        except JeuvieError:
            expected = None
        assert (int(number) if isinstance(number, str) else number) == expected, text
        assert statuses == [task.verdict(None, text).status for task in tasks], text
    subsets = [[n for n in range(4) if bits >> n & 1] for bits in range(1, 16)]
    script = """return arguments[0].map((ranks) =>
      [ticked(tasks[4], ranks), judge(tasks[4], ranks).status])"""
    judged = {tuple(chosen): status for chosen, status in browser.run(script, subsets)}
    assert judged == {tuple(each): choice.verdict(None, tuple(each)).status for each in subsets}

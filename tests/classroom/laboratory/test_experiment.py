"""Experiments, against the boards that their seeds give."""

import re
from pathlib import Path
from statistics import mean

import pytest
from oracle import evolve

from jeuvie import Rule
from jeuvie.classroom.laboratory.controller.laboratory import LabForm
from jeuvie.classroom.laboratory.services.comparison import compare
from jeuvie.classroom.laboratory.services.experiment import Experiment
from jeuvie.classroom.laboratory.services.findings import TrialCharts, charting
from jeuvie.content import lessons, patterns
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.questions import questions_of


def test_a_trial_is_the_random_board_of_its_seed(jeuvie):
    call = "experiment random --vary density=10..50:20 --trials 3 --size 12x9 -n 60 --json".split()
    rows = jeuvie(*call).json
    assert rows == jeuvie(*call).json
    assert [row["density"] for row in rows[::3]] == [10, 30, 50]
    for row in rows:
        options = "--seed", row["seed"], "--density", row["density"], "--size", "12x9", "-n", 60
        (alone,) = jeuvie("info", "random", *options, "--census", "--json").json
        assert row["population"] == alone["population"]
        assert row["lifetime"] == (alone["lifetime"] if alone["lifetime"] <= 60 else None)


def test_a_given_board_on_other_surfaces(jeuvie):
    rows = jeuvie(*"experiment r-pentomino --vary edges=infinite,dead -n 1200 --json".split()).json
    assert rows[0] == {"seed": None, "edges": "infinite", "population": 116, "lifetime": 1103}
    assert len(rows) == 2
    assert rows[1]["lifetime"] < 1103


@pytest.mark.parametrize(
    "options, status, said",
    [
        ("random --trials 100000 --size 999", 1, "too large"),
        ("random -n 10^12", 1, "too large"),
        ("random --rule Seeds --edges infinite -n 5000", 1, "too large"),
        ("random --vary colour=1", 2, "density, size"),
        ("random --vary density=0..100:0.001", 2, "1 to 200 values"),
        ("random --vary density=59,5 --lang fr", 2, "point-virgule"),
        ("random --vary density=5 --vary size=9 --vary edges=dead", 1, "one thing or two"),
        ("random --vary density=5 --vary size=1..9", 1, "at most 8 values"),
        ("random --rule Fire --vary share:ash=5 --vary share:3=9", 1, "varied twice"),
        ("random --rule Fire --vary share:ill=5", 1, "no state “ill”"),
        ("random --rule Fire --vary share:2=60 --vary share:3=9,50", 1, "add up to 110%"),
        ("random --rule Fire --vary chance:3=5", 1, "no sentence 3"),
        ("random --vary share=5", 2, "share:STATE"),
        ("random --measure top:1", 2, "peak:STATE"),
        ("random --measure peak:2", 1, "no state “2”"),
        ("glider --vary density=5", 1, "Only a random board"),
        ("random -o a.doc", 1, "must end in"),
        ("", 2, "Give a SOURCE"),
    ],
)
def test_refusals(jeuvie, options, status, said):
    assert said in jeuvie("experiment", *options.split(), status=status).err


def test_a_pattern_that_does_not_fill_the_plane_is_not_refused():
    for start in (None, patterns.find("r-pentomino").board):
        assert Experiment(Shape(edges=Edges.INFINITE), start, generations=5000).count


@pytest.mark.parametrize("text", ["59,5;60,5", "59.5,60.5", "59,5..60,5", "59,5..61:1,0"])
def test_a_decimal_comma_makes_one_value(jeuvie, text):
    rows = jeuvie(*f"experiment random --vary density={text} --trials 1 -n 1 --json".split()).json
    assert [row["density"] for row in rows] == [59.5, 60.5]


def test_a_varied_rule_keeps_its_capitals(jeuvie):
    rule = "MAP" + "AB" * 42 + "AA"
    (row,) = jeuvie(*f"experiment random --vary rule={rule} --trials 1 -n 1 --json".split()).json
    assert row["rule"] == rule


def test_tables_and_charts(jeuvie, tool):
    for name in ("a.csv", "a.pdf"):
        jeuvie(
            *"experiment random --vary density=12.5,40 --trials 2 -n 9 --lang fr -o".split(), name
        )
    assert Path("a.csv").read_text("utf-8").splitlines()[1].startswith("1;12,5;")
    tool("qpdf", "--check", "a.pdf")
    assert "Densité de départ" in tool("pdftotext", "a.pdf", "-")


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


@pytest.mark.parametrize("rule", ["Fire", "Epidemic", "B2-a/S12", "/2/3"])
def test_a_trial_under_any_rule_is_its_random_board(jeuvie, rule):
    options = f"--rule {rule} --size 14x9 --density 60 -n 25 --json".split()
    rows = jeuvie("experiment", "random", "--trials", 3, *options).json
    for row in rows:
        alone = jeuvie("info", "random", "--seed", row["seed"], *options).json
        alone = alone[0] if isinstance(alone, list) else alone
        assert (row["population"], row.get("states")) == (alone["population"], alone.get("states"))
    assert len(rows) == 3
    assert rule != "Epidemic" or {row["lifetime"] for row in rows} == {None}


def test_chance_is_varied_and_a_given_board_gets_new_luck(jeuvie):
    jeuvie(*"run random --rule Epidemic --density 90 --size 20x20 --seed a -o ill.jeuvie".split())
    call = "experiment ill.jeuvie --vary chance=0,30 --trials 4 -n 8".split()
    healthy = [row["states"][1] for row in jeuvie(*call, "--json").json]
    assert len(set(healthy[:4])) == 1
    assert len(set(healthy[4:])) > 1
    assert max(healthy[4:]) < healthy[0]
    jeuvie(*call, "-o", "a.svg")
    assert "“immune” cells at generation 8" in Path("a.svg").read_text("utf-8")
    assert "no chance to vary" in jeuvie("experiment", "random", "--vary", "chance=5", status=1).err
    assert "other states" in jeuvie("info", "ill.jeuvie", "--census", status=1).err


def test_two_forests_differ_by_the_state_of_a_cell():
    forest = new_board(6, 4, "dead", "Fire").with_cells([(1, 1), (2, 1), (3, 1)])
    assert compare(forest.with_cells([(1, 1)], 2), forest, 2).differing(2) == 3


def test_two_things_are_varied_and_each_trial_is_its_own_run(jeuvie):
    options = "--rule Walkers --size 12x9 --density 50 --trials 2 -n 15".split()
    varied = "--vary share:Immunisee=0,50 --vary chance:2=5,40 --measure change:healthy".split()
    rows = jeuvie("experiment", "random", *options, *varied, "--json", "-o", "a.csv").json
    assert [(row["share:Immunisee"], row["chance:2"]) for row in rows[::2]] == [
        (0, 5),
        (0, 40),
        (50, 5),
        (50, 40),
    ]
    table = Path("a.csv").read_text("utf-8").splitlines()
    for row, line in zip(rows, table[1:]):
        rule = Rule.parse("Walkers").with_chance(row["chance:2"], 2)
        shares = (("3", row["share:Immunisee"]),)
        board = Shape(rule, None, (12, 9), 50, row["seed"], shares=shares).random_board()
        counts = [
            [list(board.step(n).values(board.extent)).count(state) for state in range(4)]
            for n in range(16)
        ]
        assert [row["start"], row["states"], row["peak"]] == [
            counts[0],
            counts[-1],
            list(map(max, *counts)),
        ]
        assert int(re.split("[;,]", line)[-1]) == counts[-1][1] - counts[0][1]
    jeuvie("experiment", "random", *options, *varied, "-o", "a.svg")
    chart = Path("a.svg").read_text("utf-8")
    assert "Share of “immune” at the start" in chart
    assert "Change in “healthy” cells" in chart
    assert "sentence 2: “ill” becomes “immune”" in chart
    assert re.search(r">-\d+</text>", chart)


def test_the_peak_of_a_rule_with_two_states(jeuvie):
    (row,) = jeuvie(*"experiment r-pentomino --measure peak:alive -n 1200 --json".split()).json
    assert (row["start"][1], row["peak"][1], row["states"][1]) == (5, 319, 116)


def test_a_dot_stands_at_its_trials_height():
    plan = Plan(("density=20;60", "size=8;12"), "change:1", 2, 5)
    experiment = Experiment.planned(plan, new_board())
    trials = list(experiment.run())
    dots = TrialCharts(experiment, trials, (900, 2000), 20).dots()
    downwards = [
        dots[dot].end[1] - dots[dot].start[1] for dot in sorted(dots, key=lambda dot: dot[1])
    ]
    assert downwards == sorted(downwards, reverse=True)
    assert downwards[-1] < 0
    across = [dots[dot].case for dot in sorted(dots)]
    assert across == sorted(across)
    assert len({x for x, _ in dots}) == 4
    (chart,) = charting()(plan, new_board())
    assert chart.y_title == "Change in “alive” cells since the start"


def test_shapes_are_written_as_a_table_and_as_a_picture(jeuvie):
    for name in ("a.csv", "a.svg"):
        jeuvie("experiment", "--shapes", 3, "-o", name)
    rows = Path("a.csv").read_text("utf-8-sig").splitlines()
    assert [row.split(",", 1)[1] for row in rows[1:]] == ["0,3,1 × blinker", "1,4,1 × block"]
    assert "Under each shape" in Path("a.svg").read_text("utf-8")


def test_spaces_around_a_name_do_not_count(jeuvie):
    def trials(varied, measure):
        command = "experiment random --size 8x8 --seed a --trials 2 -n 3 --json".split()
        return jeuvie(*command, "--vary", varied, "--measure", measure).json

    spaced = trials(" density = 10, 20", "peak : 1")
    assert len(spaced) == 4
    assert spaced == trials("density=10,20", "peak:1")


@pytest.mark.parametrize("rule", ["Life", "Fire", "Epidemic"])
def test_charts_that_share_their_trials_have_the_values_of_a_full_run(rule):
    board = new_board(20, 20, rule=rule)
    charts_of = charting()
    for measure in ("end:0", "change:1", "peak:1", "peak:0"):
        plan = Plan(("density=40,70",), measure, trials=3, generations=15)
        experiment = Experiment.planned(plan, board)
        (chart,) = charts_of(plan, board)
        expected = [trial.measured(experiment.measure) for trial in experiment.run()]
        assert [height for _, height in chart.points] == expected


def test_a_lesson_gives_its_own_words_to_a_chart():
    board = new_board(20, 20, rule="Epidemic")
    plan = Plan(("share:3=0,50", "chance:1=30;90"), "change:3", 1, 5, 80, "Cover", "Cases", "Risk")
    (chart,) = charting()(plan, board)
    assert (chart.x_title, chart.y_title, chart.legend_title) == ("Cover", "Cases", "Risk")
    form = LabForm(board)
    form.fill(plan)
    assert form.plan() == plan._replace(vary=("share:3=0;50", "chance:1=30;90"))
    form.entered["measure"] = "peak:2"
    form.arrange()
    assert (form.plan().horizontal, form.plan().vertical) == ("Cover", "")


def test_the_words_of_a_chart_do_not_make_another_question():
    def fingerprint(plan):
        note = Note("Read it.", GiveNumber(1), id="a", experiment=plan)
        (question,) = questions_of(Lesson.of(Run({0: new_board()}, 0, {0: (note,)})), None)
        return question.fingerprint

    plan = Plan(("density=10,50",), "end:1")
    assert fingerprint(plan) == fingerprint(plan._replace(vertical="Survivors"))
    assert fingerprint(plan) != fingerprint(plan._replace(trials=3))

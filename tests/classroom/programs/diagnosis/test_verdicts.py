"""Whether a program plays, whatever its statement; and a teacher's model or adapter."""

import csv
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from classroom.programs import programs
from classroom.programs.checking import checked

from jeuvie.model.life.boards.surface import new_board

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_samples(jeuvie):
    found = {r["pupil"]: r for r in jeuvie("check", SAMPLES, "--json", status=1).json}
    rows = csv.DictReader((SAMPLES / "expected.tsv").read_text().splitlines(), delimiter="\t")
    expected = {row["folder"]: row["plays"] for row in rows}
    if not find_spec("numpy"):
        expected.update({name: "unknown" for name in expected if re.match("animation|pause", name)})
    assert {name: report["plays"] for name, report in found.items()} == expected
    assert all(found[name]["passed"] == (plays == "right") for name, plays in expected.items())
    judged = {name: r["failures"] for name, r in found.items() if expected[name] != "unknown"}
    assert {name: [f["cause"] for f in failed] for name, failed in judged.items() if failed} == {
        "or-three": ["or-constant"],
        "no-call": ["not-called"],
        "no-self": ["missing-self"],
        "shallow-copy": ["shallow-copy"],
        "square-only": ["square-only"],
        "asked-size": ["square-only"],
        "main-loop-in-place": ["in-place"],
        "turtle-key": ["counts-itself"],
        "same-table-twice": ["in-place"],
        "labels-and-records": ["neighbours"],
        "no-births": ["result"],
        "half-swapped-axes": ["result"],
    }
    remarked = {name for name, report in found.items() if report["remarks"]}
    assert remarked == {"renamed", "height-first", "more-arguments", "named-random"}
    assert found["renamed"]["numbers"]["Grille.get_voisins"] == "7"


def cells(rows):
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "X"}


def test_a_wrong_program_gets_its_cause_and_a_small_true_board(jeuvie):
    for cause, report in checked(jeuvie, programs.WRONG).items():
        assert (report["plays"], report["play"]["cause"]) == ("wrong", cause)
        start, expected, obtained, *_ = report["play"]["example"].values()
        board = new_board(len(start[0]), len(start)).with_cells(cells(start))
        assert board.population <= 4, cause
        assert expected != obtained, cause
        assert set(board.step().cells()) == cells(expected), cause


def test_what_cannot_be_played_is_unknown_and_says_why(jeuvie):
    found = checked(jeuvie, programs.UNKNOWN)
    assert {n: (r["plays"], r["play"]["cause"]) for n, r in found.items()} == {
        cause: ("unknown", cause) for cause in programs.UNKNOWN
    }
    said = jeuvie("check", "class/syntax.py", "--lang", "fr", status=1).out
    assert "ligne 6" in said
    assert "il manque les deux-points" in said


def test_what_cannot_be_seen_in_a_file_is_named(jeuvie):
    Path("pasted.py").write_text(programs.FUNCTION.replace("n = 0", "n\xa0= 0"), "utf-8")
    Path("empty.py").touch()
    Path("cut.ipynb").write_bytes((SAMPLES / "notebook/tp.ipynb").read_bytes()[:-20])
    found = jeuvie("check", "pasted.py", "empty.py", "cut.ipynb", "--json", status=1).json
    pasted, *others = (report["play"]["message"] for report in found)
    assert "line 3: syntax error: a no-break space" in pasted
    assert [text.endswith("empty, or damaged.") for text in others] == [True, True]


def test_another_rule(jeuvie):
    texts = {
        "life": programs.FUNCTION,
        "high": programs.FUNCTION.replace("n == 3", "n == 3 or n == 6 > 6 * g[i][j]"),
    }
    found = checked(jeuvie, texts, "--rule", "HighLife")
    assert (found["life"]["play"]["cause"], found["high"]["plays"]) == ("other-rule", "right")


def test_a_model_gives_the_questions(jeuvie):
    empty = "def vide(n):\n    return [[0] * n for _ in range(n)]\n"
    Path("model.py").write_text(empty + programs.FUNCTION + "vide(4)\n")
    texts = {
        "good": empty + programs.FUNCTION,
        "count": empty + programs.WRONG["counts-itself"],
        "partial": programs.FUNCTION,
    }
    found = checked(jeuvie, texts, "--model", "model.py")
    assert {name: (r["passed"], r["plays"], r["questions"]) for name, r in found.items()} == {
        "good": (True, "right", {"vide": "right", "voisins": "right", "suivante": "right"}),
        "count": (False, "wrong", {"vide": "right", "voisins": "wrong", "suivante": "right"}),
        "partial": (False, "right", {"vide": "missing", "voisins": "right", "suivante": "right"}),
    }
    wrong_model = "--model", "class/count.py", "--rule", "Conway"
    assert "departs from the rule" in jeuvie("check", "class", *wrong_model, status=1).err


@pytest.mark.parametrize(
    "rule, lives",
    [
        (
            "B2/S013V",
            "at(0, 1) + at(1, 0) + at(0, -1) + at(-1, 0) in ((0, 1, 3) if at(0, 0) else (2,))",
        ),
        ("W90", "at(0, 0) or at(-1, -1) != at(1, -1)"),
        ("W30", "at(0, 0) or at(-1, -1) != (at(0, -1) or at(1, -1))"),
        ("B012/S", "not at(0, 0) and sum(at(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)) < 3"),
    ],
)
def test_any_rule_with_two_states(jeuvie, rule, lives):
    by_rows = programs.ANY_RULE.replace("RULE", lives)
    texts = {"rows": by_rows, "columns": by_rows.replace("at(dx, dy)", "at(dy, dx)")}
    found = checked(jeuvie, {**texts, "life": programs.FUNCTION}, "--rule", rule)
    assert [report["plays"] for report in found.values()] == ["right", "right", "wrong"]
    assert found["life"]["play"]["cause"] == "other-rule"


def test_a_program_that_asks_for_its_sides_is_given_unequal_ones(jeuvie):
    asks = "H = int(input())\nL = int(input())\nsuivante([[0] * L for _ in range(H)])\n"
    good = programs.FUNCTION.replace("len(g[0])", "L").replace("len(g)", "H") + asks
    texts = {
        "good": good,
        "bad": good.replace("b < L", "b < H"),
        "side-and-turns": good.replace("L = int(input())", "L, tours = H, int(input())"),
    }
    found = checked(jeuvie, texts)
    assert [report["plays"] for report in found.values()] == ["right", "wrong", "right"]
    assert found["bad"]["play"]["cause"] == "square-only"


def test_what_we_may_have_misused_is_never_called_wrong(jeuvie):
    found = checked(jeuvie, programs.NOT_WRONG)
    assert {name: r["plays"] for name, r in found.items()} == dict.fromkeys(found, "unknown")


def test_an_exception_that_we_caused_is_not_shown(jeuvie):
    for name, report in checked(jeuvie, programs.OUR_DOING).items():
        assert report["play"]["cause"] == "no-step", name
        assert ", line " not in report["play"]["message"], name


def test_a_main_loop_that_is_wrong_or_crashes_by_itself(jeuvie):
    texts = {
        "survival": programs.SCRIPT.replace("== 2", "== 4"),
        "axes": programs.SCRIPT.replace("and g[i][j]", "and g[i][j - 1]"),
        "crash": programs.SCRIPT.replace("range(11)]\n ", "range(12)]\n ").replace(
            "voisins(g, i, j) == 3", "g[i][j] == 3"
        ),
    }
    found = {name: report["play"] for name, report in checked(jeuvie, texts).items()}
    assert [(play["status"], play["cause"]) for play in found.values()] == [
        ("wrong", "survival-count"),
        ("wrong", "result"),
        ("unknown", "exception"),
    ]
    start, expected, obtained, *_ = found["axes"]["example"].values()
    board = new_board(11, 8).with_cells(cells(start))
    assert board.population <= 4
    assert set(board.step().cells()) == cells(expected) != cells(obtained)


def test_a_main_loop_that_asks_for_its_sides_too(jeuvie):
    good = programs.SCRIPT.replace("range(11)", "range(L)").replace("range(8)", "range(H)")
    good = "H = int(input())\nL = int(input())\n" + good
    texts = {
        "good": good,
        "short": good.replace("b < len(g[0])", "b < H"),
        "crashes": good.replace("a < len(g)", "a < L"),
    }
    found = [(r["plays"], r["play"]["cause"]) for r in checked(jeuvie, texts).values()]
    assert found == [("right", ""), ("wrong", "square-only"), ("wrong", "square-only")]

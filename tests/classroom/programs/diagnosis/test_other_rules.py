"""Programs of other models than Life: several states, one row, chance, moves."""

from dataclasses import replace
from pathlib import Path

import pytest
from classroom.programs.checking import checked, open_dialog

from jeuvie import write_board
from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.services.watch import starting_board, view
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import Condition, Sentence
from jeuvie.services.source import Source

FIRE = """
import random
VIDE, ARBRE, FEU, CENDRE = 0, 1, 2, 3
AUTOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def en_feu(f, i, j):
    return any(0 <= i + a < len(f) and 0 <= j + b < len(f[0]) and f[i + a][j + b] == FEU
               for a, b in AUTOUR)
def suivante(f):
    g = [ligne[:] for ligne in f]
    for i in range(len(f)):
        for j in range(len(f[0])):
            if f[i][j] == FEU:
                g[i][j] = CENDRE
            elif f[i][j] == ARBRE and en_feu(f, i, j):
                g[i][j] = FEU
    return g
"""
EIGHT = FIRE.replace("(-1, 0)]", "(-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]")
EPIDEMIC = EIGHT.replace("== FEU:", "== FEU and random.random() < 0.2:").replace(
    "and en_feu(f, i, j)", "and en_feu(f, i, j) and random.random() < 0.3"
)
ROW = """
def suivante(l):
    n = len(l)
    return [30 >> (4 * l[i - 1] + 2 * l[i] + l[(i + 1) % n]) & 1 for i in range(n)]
"""
WALKERS = EPIDEMIC.replace(
    "    return g\n",
    """    cases = [(i, j) for i in range(len(f)) for j in range(len(f[0]))]
    for i, j in [(i, j) for i, j in cases if f[i][j] == g[i][j] > 0]:
        a, b = random.choice(AUTOUR)
        if 0 <= i + a < len(f) and 0 <= j + b < len(f[0]) and g[i + a][j + b] == VIDE:
            g[i + a][j + b], g[i][j] = g[i][j], VIDE
    return g
""",
)


def verdicts(jeuvie, texts, rule):
    found = checked(jeuvie, texts, "--rule", rule)
    return {name: f"{r['plays']} {r['play']['cause']}".strip() for name, r in found.items()}, found


def test_a_forest_fire(jeuvie):
    texts = {
        "plain": FIRE,
        "own-numbers": FIRE.replace("0, 1, 2, 3", "0, 2, 1, -1"),
        "letters": FIRE.replace("0, 1, 2, 3", "' ', 'A', 'F', 'c'"),
        "global": FIRE.replace("def suivante(f):", "def suivante():\n    global f").replace(
            "return g", "f = g"
        )
        + "f = [[ARBRE] * 8 for _ in range(6)]",
        "in-place": FIRE.replace("[ligne[:] for ligne in f]", "f"),
        "corners": EIGHT,
        "for-ever": FIRE.replace("= CENDRE\n", "= FEU\n"),
    }
    said, found = verdicts(jeuvie, texts, "Fire")
    assert list(said.values()) == ["right"] * 4 + ["wrong in-place"] + ["wrong result"] * 2
    start, expected, obtained, *_ = found["corners"]["play"]["example"].values()
    assert [sorted("".join(rows).replace("-", "")) for rows in (start, expected, obtained)] == [
        ["1", "2"],
        ["1", "3"],
        ["2", "3"],
    ]


def test_a_row_as_a_flat_list(jeuvie):
    script = "l = [0] * 15\nwhile True:\n    input()\n" + "    l = " + ROW.split("return ")[1]
    texts = {
        "ring": ROW,
        "dead-ends": ROW.replace("    n = len(l)", "    n, l = len(l) + 1, l + [0]").replace(
            "range(n)", "range(n - 1)"
        ),
        "given-its-rule": ROW.replace("(l):", "(l, r):").replace("[30", "[r"),
        "script": "n = 15\n" + script,
        "mirrored": ROW.replace("30", "86"),
    }
    said, _ = verdicts(jeuvie, texts, "E30")
    assert list(said.values()) == ["right"] * 4 + ["wrong result"]


def test_with_chance_what_is_certain_is_tried(jeuvie):
    texts = {
        "good": EPIDEMIC,
        "from-nowhere": EPIDEMIC.replace("and en_feu(f, i, j) ", ""),
        "nobody-heals": EPIDEMIC.replace("< 0.2", "< 0"),
    }
    said, found = verdicts(jeuvie, texts, "Epidemic")
    assert list(said.values()) == ["right", "wrong result", "unknown no-step"]
    assert "Only what is certain was tried" in found["good"]["play"]["message"]


def test_walkers_are_neither_copied_nor_lost(jeuvie):
    texts = {"good": WALKERS, "copies": WALKERS.replace("= g[i][j], VIDE", "= g[i][j], g[i][j]")}
    said, _ = verdicts(jeuvie, texts, "Walkers")
    assert said["good"] == "right"
    assert said["copies"].startswith("wrong")


def test_the_teachers_own_rule(jeuvie):
    told = Sentence(1, 2, Condition(2, 1, 8)), Sentence(2, 3)
    own = Rule.of(replace(Rule.parse("Fire").sentences, sentences=told, neighbours=8))
    write_board(new_board(5, 5, rule=own).with_cells([(1, 1)]), "own.jeuvie")
    said, _ = verdicts(jeuvie, {"eight": EIGHT, "four": FIRE}, "own.jeuvie")
    assert said == {"eight": "right", "four": "wrong result"}


@pytest.mark.parametrize(
    "name, good, bad", [("Fire", FIRE, EIGHT), ("E30", ROW, ROW.replace("30", "86"))]
)
def test_watching_another_rule(name, good, bad):
    rule = Rule.parse(name)
    start = starting_board(rule=rule)
    Path("tp.py").write_text(good)
    viewing = view("tp.py", start, Order(rule))
    assert viewing.agrees
    assert viewing.theirs[3] == viewing.theirs[0].step(3) != viewing.theirs[0]
    Path("tp.py").write_text(bad)
    assert view("tp.py", start, Order(rule)).differs


def test_the_windows_check_takes_a_rule(ui):
    path = Path("tp.py").resolve()
    path.write_text(FIRE)
    open_dialog(ui, "check_code")
    dialog = ui.dialog
    ui.choose_file(path)
    ui.press("A zip or a file…")
    assert dialog.table.set("0", 2) != "✓"
    ui.pick(dialog.asked.rule, "Forest fire")
    ui.wait_until(lambda: dialog.table.set("0", 2) == "✓")


def test_one_row_is_watched_as_a_diagram(ui):
    path = Path("tp.py").resolve()
    path.write_text(ROW)
    row = new_board(9, 1, "torus", "E30").with_cells([(4, 0)])
    ui.app.documents.show(Source("Row", Lesson.of(Run.of(row))))
    ui.choose_file(path)
    open_dialog(ui, "watch_code")
    watch = ui.dialog.pane.watch
    ui.wait_until(lambda: watch.frame >= 2)
    assert watch.pair.area.height > 2
    assert watch.pair.area.width == 9

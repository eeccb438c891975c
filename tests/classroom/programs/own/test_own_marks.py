"""Pupils' programs against a teacher's own solution."""

import json
from pathlib import Path

import pytest
from classroom.programs.checking import checked

SAMPLES = Path(__file__).parent / "samples"
ANT = Path(__file__).parents[4] / "docs/examples/fourmi.py"

# The labels are model-labelled: a file's name says which function is at fault. These differ.
BLAMED_OTHERWISE = {
    ("mines", "wrong_mines_autour"): [],  # It is only wrong on a mine, which is never asked.
    ("traffic", "wrong_avancer"): [],  # It waits: the same cars come in another order.
    ("ant", "wrong___init__"): ["grille"],  # Only a getter shows what an object holds.
    ("ant", "wrong_position"): ["avancer"],  # It is right on the diagonal, where the ant starts.
    ("traffic-2", "wrong_adjust"): [],  # No car of the solution's has room to pass the top speed.
    ("sand-2", "wrong_drop"): [],  # The solution only drops several grains on an empty cell.
}


@pytest.mark.parametrize("exercise", sorted(path.parent.name for path in SAMPLES.glob("*/class")))
def test_each_mistake_costs_its_own_question(jeuvie, exercise):
    model = ANT if exercise == "ant" else SAMPLES / exercise / "solution.py"
    pupils = SAMPLES / exercise / "class"
    reports = jeuvie("check", str(pupils), "--model", str(model), "--json", status=1).json
    assert len(reports) == 8
    for report in reports:
        label, _, function = report["pupil"].partition("_")
        blamed = [failure["question"].rpartition(".")[2] for failure in report["failures"]]
        if label == "right":
            assert report["mark"] == 20, report
        else:
            assert blamed == BLAMED_OTHERWISE.get((exercise, report["pupil"]), [function])


def against(jeuvie, solution, *options, status=1, **pupils):
    Path("model.py").write_text(solution)
    return checked(jeuvie, pupils, "--model", "model.py", *options, status=status)


def causes(report):
    return [failure["cause"] for failure in report["failures"]]


MOVE = "def move(road):\n    return road[-1:] + road[:-1]\n"


def test_another_order_waits_for_the_teacher(jeuvie):
    solution = MOVE + "move([0, 1, 1, 0, 1, 0])"
    same = "def move(road):\n    return road"
    assert against(jeuvie, solution, same=same)["same"]["mark"] is None
    assert against(jeuvie, solution, "--same-order", "move", same=same)["same"]["mark"] == 0
    accepted = against(jeuvie, solution, "--any-order", "move", status=0, same=same)
    assert accepted["same"]["mark"] == 20
    refused = jeuvie("check", "class", "--model", "model.py", "--any-order", "mvoe", status=1)
    assert "no function “mvoe”" in refused.err


DIE = "import random\ndef die():\n    return random.randint(1, 6)\n"


def test_chance_without_a_test_gives_no_mark(jeuvie):
    solution = DIE + MOVE + "die()\nmove([1, 2])"
    pupils = {"six": "def die():\n    return 6\n" + MOVE, "none": MOVE}
    found = against(jeuvie, solution, **pupils)
    assert found["six"]["questions"] == {"die": "waiting", "move": "right"}
    assert found["six"]["mark"] is None
    found = against(jeuvie, solution, "--leave-out", "die", status=0, **pupils)
    assert [report["mark"] for report in found.values()] == [20, 20]


def test_chance_is_checked_by_the_teachers_test(jeuvie):
    test = "def test_die():\n    assert {die() for _ in range(200)} == set(range(1, 7))\n"
    other = "from random import choice\ndef die():\n    return choice(range(6)) + 1"
    found = against(jeuvie, DIE + test, six="def die():\n    return 6", other=other)
    assert (found["six"]["mark"], causes(found["six"])) == (0, ["test"])
    assert found["other"]["mark"] == 20


def test_a_changing_global_is_not_held_against_pupils(jeuvie):
    solution = "N = 0\ndef tick():\n    global N\n    N += 1\n    return N\n"
    found = against(jeuvie, solution + "tick()\ntick()", same=solution)
    assert found["same"]["questions"] == {"tick": "waiting"}


def test_arguments_exceptions_and_the_smallest_call(jeuvie):
    solution = """
def grow(row):
    row.append(0)
def first(row):
    '''
    >>> first([])
    Traceback (most recent call last):
    IndexError: empty
    '''
    return row[0]
grow([1, 2, 3, 4]), grow([7]), first([5, 6])
"""
    pupil = "def grow(row):\n    return row + [0]\ndef first(row):\n    return (row + [0])[0]"
    report = against(jeuvie, solution, pupil=pupil)["pupil"]
    assert causes(report) == ["keeps-argument", "result"]
    assert report["failures"][0]["call"].startswith(">>> row = [7]\n>>> grow(row)")
    assert "raise IndexError" in report["failures"][1]["message"]


def test_attributes_count_when_a_docstring_names_them(jeuvie):
    solution = """
class Counter:
    "It keeps its count in self.count."
    def __init__(self, start):
        self.count = start
        self.history = []
    def add(self, other):
        self.count += other.count
    @property
    def double(self):
        return 2 * self.count
    @staticmethod
    def zero():
        return Counter(0)
    def __str__(self):
        return f"<{self.count}>"
a = Counter(2)
a.add(Counter(3))
print(a, a.double, Counter.zero())
"""
    pupils = {
        "right": solution.replace("self.history = []", ""),
        "add": solution.replace("+= other", "-= other"),
        "start": solution.replace("= start", "= 1"),
    }
    found = against(jeuvie, solution, **pupils)
    assert found["right"]["mark"] == 20
    assert [failure["question"] for failure in found["add"]["failures"]] == ["Counter.add"]
    assert [failure["question"] for failure in found["start"]["failures"]] == ["Counter.__init__"]


def test_work_that_cannot_be_read_has_no_mark(jeuvie):
    found = against(jeuvie, MOVE + "move([1, 2])", colon=MOVE.replace("):", ")"), empty="x = 1")
    assert causes(found["colon"]) == ["syntax"]
    assert [report["mark"] for report in found.values()] == [None, None]


def test_a_notebook_and_the_file_that_it_reads(jeuvie):
    Path("road.txt").write_text("101")
    load = "def load(name):\n    return list(map(int, open(name).read()))\n"
    cells = [{"cell_type": "code", "source": code} for code in (load, "%time\nload('road.txt')")]
    Path("model.ipynb").write_text(json.dumps({"cells": cells}))
    assert checked(jeuvie, {"a": load}, "--model", "model.ipynb", status=0)["a"]["mark"] == 20


@pytest.mark.parametrize(
    "solution, said",
    [
        ('def f():\n    """\n    >>> f()\n    2\n    """\n    return 1', "line 3: f() gives 1"),
        (MOVE + "road = input()", "line 3: it waits for the user"),
        (MOVE + "while True: pass", "line 3: this never ends"),
        (MOVE + "def test_move():\n    assert move([1]) == []", "line 4: this assertion fails"),
        (MOVE + "move(3)", "line 2: TypeError"),
        ("def f(:", "line 1: syntax error"),
        ("x = 1", "no public function"),
        ("class _Base: pass\nclass Pile(_Base):\n    def f(self): return 1", "no longer runs"),
        (MOVE + "_ONE = [1]\ndef test_move():\n    assert move(_ONE)", "line 4: a test may only"),
    ],
)
def test_a_faulty_solution_is_refused_with_its_line(jeuvie, solution, said):
    Path("model.py").write_text(solution)
    assert said in jeuvie("exercise", "model.py", "out", status=1).err
    assert not Path("out").exists()


def test_a_board_in_a_global_variable_is_not_held_against_pupils(jeuvie):
    functions = "ROW = [0, 0]\ndef put(i):\n    ROW[i] = 1\ndef count():\n    return sum(ROW)\n"
    found = against(jeuvie, functions + "put(1)\ncount()", same=functions)
    assert found["same"]["questions"] == {"put": "waiting", "count": "waiting"}


def test_a_solution_passes_its_own_exercise_whatever_its_values(jeuvie):
    definitions = """
from collections import Counter, deque, namedtuple
from dataclasses import dataclass
from enum import Enum
Pair = namedtuple("Pair", "x y")
class State(Enum):
    DEAD = 0
    LIVE = 1
@dataclass
class Point:
    x: int
    def moved(self):
        return Point(self.x + _STEP)
def _one():
    return 1
_STEP = _one()
def norm(pair):
    return abs(pair.x) + abs(pair.y)
def other(state):
    return State.LIVE if state is State.DEAD else State.DEAD
def total(counts):
    return sum(counts.values())
def first(queue):
    return queue.popleft()
"""
    main = "Point(1).moved(), norm(Pair(1, -2)), other(State.DEAD)\n"
    main += "total(Counter('aab')), first(deque([1, 2]))"
    wrong = definitions.replace("x + _STEP", "x").replace("popleft", "pop")
    found = against(jeuvie, definitions + main, same=definitions, wrong=wrong)
    assert found["same"]["mark"] == 20
    assert [fault["question"] for fault in found["wrong"]["failures"]] == ["Point.moved", "first"]


def test_methods_that_cannot_be_tried_in_full_only_propose_a_mark(jeuvie):
    pupil = SAMPLES / "ant/class/wrong_avancer.py"
    command = "check", str(pupil), "--model", str(ANT)
    (report,) = jeuvie(*command, "--json", status=1).json
    assert report["questions"]["Fourmi.afficher"] == "waiting"
    assert report["mark"] is None
    assert report["proposed"] == 16.7
    assert "as far as it can be tried without “Fourmi.avancer”" in jeuvie(*command, status=1).out
    assert jeuvie(*command, "--json", "--accept", status=1).json[0]["mark"] == 16.7


def test_methods_that_never_ran_earn_nothing(jeuvie):
    solution = ANT.read_text("utf-8").encode("ascii", "ignore").decode()
    crashing = solution.replace("self._cote = cote", "self._side = side").replace("._", ".my_")
    report = against(jeuvie, solution, crashing=crashing)["crashing"]
    assert report["mark"] is None
    right = [name for name, status in report["questions"].items() if status == "right"]
    assert right == ["tourner", "Fourmi.afficher"]  # They read no attribute.
    assert report["proposed"] == 6.7


@pytest.mark.parametrize(
    "name, text", [("model.ipynb", '{"cells": [],}'), ("model.py", MOVE + "move([1])  # \0")]
)
def test_a_damaged_solution_is_called_so(jeuvie, name, text):
    Path(name).write_text(text)
    assert f"{name} is damaged" in jeuvie("exercise", name, "out", status=1).err


def test_a_method_that_only_other_methods_call_is_tried(jeuvie):
    solution = """
class Tank:
    "It holds self.level."
    def __init__(self):
        self.level = 0
    def room(self):
        return 3 - self.level
    def pour(self):
        if self.room():
            self.level += 1
    def fill(self):
        for _ in range(5):
            self.pour()
Tank().fill()
"""
    found = against(jeuvie, solution, same=solution, room=solution.replace("3 -", "4 -"))
    assert found["same"]["mark"] == 20
    assert [failure["question"] for failure in found["room"]["failures"]] == ["Tank.room"]
    assert found["room"]["mark"] == 15


def test_the_game_counts_when_no_question_covers_its_step(jeuvie):
    solution = (SAMPLES.parents[1] / "samples/with-window/jeu.py").read_text("utf-8")
    itself = solution.replace("autour(plateau, l, c)", "autour(plateau, l, c) + plateau[l][c]")
    found = against(jeuvie, solution, "--leave-out", "tic", same=solution, itself=itself)
    assert found["same"]["mark"] == 20
    assert found["itself"]["questions"] == found["same"]["questions"]
    assert not found["itself"]["passed"]
    assert found["itself"]["mark"] == 13.3

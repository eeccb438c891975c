"""Our own solutions, rewritten in other right styles and with one mistake each."""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from classroom.programs import programs

from jeuvie.classroom.programs.checker import runner
from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.services.checking import check_pupil
from jeuvie.classroom.programs.services.pupils import one_pupil
from jeuvie.classroom.programs.services.starters import write_exercise

PUPILS = Path(__file__).parent / "styles"


def check_folder(folder):
    return check_pupil(one_pupil(folder), Order(plays=False))


def variant(exercise, *changes, name="pupil"):
    """The solution folder, with each old text replaced by the one after it."""
    write_exercise(exercise, Path(name), solution=True)
    for old, new in zip(changes[::2], changes[1::2]):
        holders = [path for path in Path(name).glob("*.py") if old in path.read_text("utf-8")]
        assert holders, old
        for path in holders:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return name


@pytest.fixture(scope="module")
def reports(request, tmp_path_factory):
    """For the `changes` of every selected test that uses this, two at a time as in a class."""
    tests = [item for item in request.session.items if "reports" in item.fixturenames]
    every = [test.callspec.params["changes"] for test in tests]
    folders = [variant(*changes, name=tmp_path_factory.mktemp("pupil")) for changes in every]
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(every, pool.map(check_folder, folders)))


@pytest.mark.parametrize("exercise, count", [("life", 23), ("propagation", 6), ("virus", 7)])
def test_solutions_pass_and_starters_are_not_written_yet(exercise, count):
    assert check_folder(variant(exercise)).score == f"{count}/{count}"
    write_exercise(exercise, Path("starter"), solution=False)
    assert [result.status for result in check_folder("starter").results] == ["missing"] * count


@pytest.mark.parametrize("path", sorted(PUPILS.iterdir()), ids=lambda path: path.stem)
def test_other_right_styles_pass(path):
    Path("p").mkdir()
    Path("p/Mon TP.py").write_bytes(path.read_text("utf-8").encode("cp1252", "replace"))
    Path("p/brouillon.py").write_text("class Grille:\n  def propager(self:\n")
    report = check_folder("p")
    assert report.right == report.questions > 4, "\n".join(report.lines())
    assert ("getXY" in str(report.remarks)) == ("getXY" in path.read_text("utf-8"))


@pytest.mark.parametrize(
    "changes",
    [
        ("life", "torique: bool = False", "torique: bool = True"),
        (
            "life",
            '"".join(str',
            '" ".join(str',
            "    lignes = []",
            '    lignes = ["Grille 3 X 3", "+---+"]',
        ),
        ("life", "self._verifier(i, j)\n", "if not self.dans_grille(i, j): return None\n"),
        ("life", "actualise", "actualiser", "def naitre", "def naître", ".naitre", ".naître"),
        ("propagation", "    return cases", "    return cases[1:]"),
    ],
)
def test_what_the_exercise_leaves_open(reports, changes):
    report = reports[changes]
    assert report.right == report.questions > 4, "\n".join(report.lines())


@pytest.mark.parametrize(
    "cause, question, changes",
    [
        # First, so that the others are checked while this one uses up its time.
        ("endless", "propager", ("propagation", "        rang += 1", "        print(rang)")),
        (
            "in-place",
            "Grille.jeu",
            (
                "life",
                "cellule.calcule_etat_futur()",
                "cellule.calcule_etat_futur(); cellule.basculer()",
            ),
        ),
        ("in-place", "Cellule.naitre", ("life", "self.futur = True", "self.actuel = True")),
        (
            "in-place",
            "evolution",
            ("virus", "    numeros = ", "    return evolution_sur_place(tableau)\n    numeros = "),
        ),
        ("counts-itself", "Grille.est_voisin", ("life", ") == 1", ") <= 1")),
        ("counts-itself", "Grille.get_voisins", ("life", "self.est_voisin(i, j, x, y) and", "")),
        ("counts-itself", "compter_voisins", ("virus", " and (ligne, colonne) != (i, j)", "")),
        (
            "shared-rows",
            "Grille.__init__",
            ("life", "] for _ in range(self.largeur)]", "]] * self.largeur"),
        ),
        ("shared-rows", "construire_grille", ("propagation", "w for _ in range(h)]", "w] * h")),
        ("shared-rows", "construire_tableau", ("virus", "n for _ in range(n)]", "n] * n")),
        (
            "swapped-axes",
            "Grille.dans_grille",
            (
                "life",
                "i < self.largeur and 0 <= j < self.hauteur",
                "j < self.largeur and 0 <= i < self.hauteur",
            ),
        ),
        ("swapped-axes", "propager", ("propagation", "h, w = len", "w, h = len")),
        (
            "negative-index",
            "Grille.dans_grille",
            ("life", "0 <= i < self.largeur", "i < self.largeur"),
        ),
        (
            "negative-index",
            "propager",
            ("propagation", "0 <= i < h and 0 <= j < w", "i < h and j < w"),
        ),
        (
            "negative-index",
            "compter_voisins",
            ("virus", "1 <= ligne <= n and 1 <= colonne", "ligne <= n and colonne"),
        ),
        (
            "birth-count",
            "Cellule.calcule_etat_futur",
            ("life", "(vivantes == 2 and self.actuel)", "vivantes == 2"),
        ),
        (
            "survival-count",
            "Cellule.calcule_etat_futur",
            ("life", "vivantes == 2", "vivantes in (2, 4)"),
        ),
        ("survival-count", "evolution", ("virus", "voisins == 4", "voisins == 2")),
        ("rate-as-fraction", "Grille.remplir_alea", ("life", "taux / 100", "taux")),
        (
            "stale-future",
            "Cellule.calcule_etat_futur",
            (
                "life",
                "else:\n            self.mourir()",
                "elif self.actuel:\n            self.mourir()",
            ),
        ),
        (
            "diagonals",
            "propager",
            (
                "propagation",
                "in cotes:",
                "in [(ligne + a, colonne + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]:",
            ),
        ),
        ("result", "Grille.__init__", ("life", "        return self.matrix\n", "")),
        ("name", "Cellule.__init__", ("life", "def __init__(self) ", "def _init_(self) ")),
        ("exception", "Grille.set_cell_xy", ("life", "def get_cell_xy", "def get_cel_xy")),
        (
            "input",
            "Grille.remplir_alea",
            ("life", "        random.shuffle(cellules)", "        input()"),
        ),
        ("no-change", "Grille.jeu", ("life", "cellule.calcule_etat_futur()", "continue")),
        ("result", "marquer", ("propagation", "] = SELECTION", "] = 1")),
        (
            "swapped-axes",
            "torique",
            ("life", "j % self.hauteur", "j % self.largeur if self.torique else j"),
        ),
        (
            "neighbours",
            "torique",
            (
                "life",
                "self.torique or self.dans_grille(i, j)",
                "self.dans_grille(i, j) or self.torique and 0 <= j < self.hauteur",
            ),
        ),
        (
            "numbered-from-0",
            "construire_tableau",
            (
                "virus",
                "1 <= i <= n and 1 <= j <= n",
                "True",
                "tableau[i - 1][j - 1] = 1",
                "tableau[i][j] = 1",
            ),
        ),
        (
            "numbered-from-0",
            "compter_voisins",
            (
                "virus",
                "1 <= ligne <= n and 1 <= colonne <= n",
                "0 <= ligne < n and 0 <= colonne < n",
                "[ligne - 1][colonne - 1]",
                "[ligne][colonne]",
            ),
        ),
        (
            "numbered-from-0",
            "ecrire_resultat",
            ("virus", "(tableau, start=1)", "(tableau)", "(ligne, start=1)", "(ligne)"),
        ),
        ("syntax", "code", ("life", "def naitre(self) -> None:", "def naitre(self)")),
        ("annotations", "code", ("life", "from __future__ import annotations", "")),
    ],
)
def test_each_mistake_gets_its_diagnosis_once(reports, cause, question, changes):
    if cause == "annotations" and sys.version_info >= (3, 14):
        pytest.skip("annotations are read late from Python 3.14 on")
    report = reports[changes]
    assert [(result.question, result.cause) for result in report.failures] == [(question, cause)]


def test_the_example_is_small_and_right():
    changes = "cellule.calcule_etat_futur()", "cellule.calcule_etat_futur(); cellule.basculer()"
    example = check_folder(variant("life", *changes)).failures[0].example
    assert "".join(example.start).count("X") == 3
    assert len(example.start) == 3
    assert example.expected != example.obtained


@pytest.mark.parametrize(
    "first, changes",
    [
        (0, ("life", "cellule.calcule_etat_futur()", "cellule.mourir()")),
        (1, ("virus", "voisins == 4", "voisins == 2")),
    ],
)
def test_the_wrong_cell_is_numbered_as_the_starter_does(first, changes):
    (failure,) = check_folder(variant(*changes)).failures
    pairs = zip("".join(failure.example.expected), "".join(failure.example.obtained))
    row, column = divmod([a == b for a, b in pairs].index(False), len(failure.example.start[0]))
    assert f"row {row + first}, column {column + first} (counted from {first})" in failure.text


@pytest.mark.parametrize(
    "old, new, said, verdict, boards",
    [
        (
            "cellule.calcule_etat_futur()",
            "cellule.calcule_etat_futur(); cellule.basculer()",
            "still being counted",
            "✗ does not play the game",
            1,
        ),
        (
            "def naitre(self) -> None:",
            "def naitre(self)",
            "a colon is missing",
            "? could not be played",
            0,
        ),
    ],
)
def test_a_diagnosis_is_printed_once(jeuvie, old, new, said, verdict, boards):
    out = jeuvie("check", "--one", variant("life", old, new), status=1).out
    assert out.count(said) == 1
    assert out.count("Expected") == boards
    assert verdict in out


def test_questions_are_listed_by_their_numbers():
    write_exercise("life", Path("starter"), solution=False)
    numbers = re.findall(r"(\d+[a-f]?)\. ", next(check_folder("starter").notes()))
    assert numbers == "1 2a 2b 2c 2d 2e 2f 3 4 5 6a 6b 6c 6d 6e 6f 7 8 9 10 11a 11b 12".split()


def test_an_exception_gives_the_pupils_file_and_line():
    folder = variant("life", "        return self.largeur", "        return largeur")
    line = (
        Path(folder, "grille.py").read_text("utf-8").splitlines().index("        return largeur")
        + 1
    )
    assert check_folder(folder).failures[0].text.startswith(f"grille.py, line {line}: NameError")


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on processor time")
def test_code_that_cannot_be_interrupted_is_stopped():
    folder = variant("life", "        return self.hauteur", "        sum(range(10**12))")
    report = check_pupil(one_pupil(folder), Order(plays=False, seconds=2))
    assert [(result.question, result.cause) for result in report.failures] == [
        ("Grille.get_hauteur", "stopped")
    ]
    assert report.score == "11/23"


def test_a_class(jeuvie):
    variant("virus", name="class/=A")
    variant(
        "virus",
        "def evolution(",
        "open('virus.py', 'w')\nimport os; os._exit(0)\ndef evolution(",
        name="class/B",
    )
    Path("class/C").mkdir()
    before = Path("class/B/virus.py").read_bytes()
    found = jeuvie("check", "class", "--json", status=1).json
    assert [(Path(r["folder"]).name, r["passed"], len(r["failures"])) for r in found] == [
        ("=A", True, 0),
        ("B", False, 1),
        ("C", False, 1),
    ]
    assert Path("class/B/virus.py").read_bytes() == before
    os.chdir("class")
    assert "7/7" in jeuvie("check", "=A", "missing", "--csv", "r.csv", "--lang", "fr", status=1).out
    head, first, _ = Path("r.csv").read_text("utf-8").splitlines()
    assert head.startswith("\ufeffÉlève;")
    assert first.startswith("'=A;7;7;juste;")
    jeuvie("check", "=A")


def test_the_clock_blames_nobody(monkeypatch):
    monkeypatch.setattr(runner, "SECONDS_OF_SILENCE", 2)
    blocks = "        import threading; threading.Event().wait()"
    report = check_pupil(one_pupil(variant("life", "        return self.hauteur", blocks)), Order())
    assert (report.failures, report.plays.status, report.passed) == ([], "unknown", False)


def test_time_spent_waiting_is_not_counted():
    slow = "import threading; threading.Event().wait(1)\n    numeros = "
    once = f"global late\n    if 'late' not in globals(): late = 1; {slow}"
    folder = variant("virus", "numeros = ", once)
    report = check_pupil(one_pupil(folder), Order(questions=False))
    assert report.plays.status == "right"


@pytest.mark.parametrize(
    "changes, said",
    [
        (('return "X" if self.actuel else "-"', 'print("X")'), "avec «\xa0return\xa0»"),
        (
            ("        return self.largeur", "        return self.get_largeur()"),
            "s’appelle elle-même",
        ),
    ],
)
def test_pythons_own_errors_are_told_in_french(changes, said):
    (failure,) = check_folder(variant("life", *changes)).failures
    assert said in failure.said["fr"]
    assert not re.search("returned|maximum", failure.said["fr"])


def test_half_an_exercise_shows_what_is_done_and_what_is_next(jeuvie):
    write_exercise("life", Path("tp"), solution=False)
    Path(variant("life"), "cellule.py").replace("tp/cellule.py")
    out = jeuvie("check", "--one", "tp", status=1).out
    assert "9/23" in out
    assert "done: 1, 2a, 2b, 2c, 2d, 2e, 2f, 3, 4\n" in out
    assert out.rstrip().endswith("next: 5. Grille.__init__")
    assert "No way" not in out


@pytest.mark.parametrize(
    "question, changes",
    [
        (
            "Grille.jeu",
            ("for cellule in self._cellules():\n            cellule.calcule_etat_futur()", "pass"),
        ),
        ("torique", ("self.torique or ", "")),
    ],
)
def test_what_is_left_empty_is_not_a_mistake(question, changes):
    report = check_pupil(one_pupil(variant("life", *changes)), Order())
    assert [(r.question, r.status) for r in report.failures] == [(question, "missing")]
    assert report.plays.status != "wrong"


@pytest.mark.parametrize(
    "old, new, failures",
    [
        ("", "", []),
        ("(i + 1, j), ", "", ["propager"]),
        ("self.t[i][j] == 0", "True", ["peupler_grille"]),
    ],
)
def test_propagations_class_under_other_names(old, new, failures):
    Path("tp.py").write_text(programs.WAND.replace(old, new), "utf-8")
    report = check_folder("tp.py")
    assert [r.question for r in report.failures] == failures
    assert report.questions == 5
    assert report.right == (3 if failures else 5)


def test_a_fault_comes_with_its_code():
    changes = "vivantes == 3 or (vivantes == 2 and self.actuel)", "vivantes == 2 or 3"
    listing = check_folder(variant("life", *changes)).failures[0].listing
    assert listing.file == "cellule.py"
    assert "2 or 3" in listing.lines[listing.line - listing.first]

"""Programs that are hard to judge: no verdict may be false, and a doubt waits for the teacher."""

import csv
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from classroom.programs import programs
from classroom.programs.checking import checked

from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.model.life.boards.surface import new_board

HARD = Path(__file__).parents[1] / "hard_samples"
SAMPLES = HARD.with_name("samples")
OUT_OF_REACH = {
    "file-sets-the-size",
    "shape-numbers",
    "objects-and-their-mirror",
    "crashes-at-once",
}


def check_one(jeuvie, files, status=1):
    Path("tp").mkdir(exist_ok=True)
    for name, text in files.items():
        Path("tp", name).write_text(text, "utf-8")
    (report,) = jeuvie("check", "--one", "tp", "--json", "--accept", status=status).json
    return report


def test_the_hard_samples(jeuvie):
    rows = csv.DictReader((HARD / "expected.tsv").read_text().splitlines(), delimiter="\t")
    expected = {row["name"]: row["plays"] for row in rows}
    expected.update(dict.fromkeys(OUT_OF_REACH, "unknown"))
    if not find_spec("numpy"):
        expected["blank-template"] = "unknown"
    row = HARD / "row-of-digit-characters"
    others = [HARD / name for name in expected if name != row.name]
    found = jeuvie("check", "--one", *others, "--json", status=1).json
    rule = (row / "rule").read_text().strip()
    found += jeuvie("check", "--one", row, "--rule", rule, "--json").json
    assert {report["pupil"]: report["plays"] for report in found} == expected


def test_a_step_that_kills_everything_is_wrong_with_its_board(jeuvie):
    (report,) = jeuvie("check", HARD / "everything-dies", "--json", status=1).json
    assert (report["play"]["cause"], report["proposed"]) == ("all-die", 0)
    start, expected, obtained, *_ = report["play"]["example"].values()
    alive = [(x, y) for y, row in enumerate(start) for x, sign in enumerate(row) if sign == "X"]
    after = new_board(len(start[0]), len(start)).with_cells(alive).step()
    assert after.population == "".join(expected).count("X") > 0
    assert "X" not in "".join(obtained)


def test_squares_alone_are_wrong_if_the_program_makes_oblongs(jeuvie):
    code = programs.WRONG["square-only"]
    texts = {
        "built": code + "def vide(h, l):\n    return [[0] * l for _ in range(h)]\n",
        "asked": code + "H = int(input())\nL = int(input())\nt = [[0] * L for _ in range(H)]\n",
    }
    found = checked(jeuvie, texts)
    assert [report["play"]["cause"] for report in found.values()] == ["square-only"] * 2


@pytest.mark.parametrize(
    "right, wrong",
    [
        (programs.FUNCTION, programs.WRONG["birth-count"]),
        (programs.SCRIPT, programs.WRONG["counts-itself"]),
        (programs.PAIRS, programs.SCRIPT.replace("== 2", "== 4")),
    ],
    ids=["functions", "the right one is a script", "the wrong one is a script"],
)
def test_files_that_disagree_wait_and_are_named(jeuvie, right, wrong):
    report = check_one(jeuvie, {"vie.py": right, "vie_final.py": wrong})
    assert (report["plays"], report["mark"], report["proposed"]) == ("unknown", None, None)
    assert "“vie.py” plays the game, but “vie_final.py” does not" in report["play"]["message"]


def test_two_versions_of_our_exercise_that_disagree_wait(jeuvie):
    right, wrong = ((SAMPLES / name / "vie.py").read_text() for name in ("renamed", "or-three"))
    report = check_one(jeuvie, {"vie.py": right, "vie_final.py": wrong})
    assert (report["play"]["cause"], report["mark"]) == ("several-files", None)


def test_two_exercises_in_one_folder_are_not_two_versions(jeuvie):
    write_exercise("virus", Path("tp"), solution=True)
    report = check_one(jeuvie, {"vie.py": (SAMPLES / "or-three/vie.py").read_text()})
    assert report["mark"] == round(20 * (7 + 20) / (7 + 22), 1)


def test_files_that_agree_are_marked_and_the_one_that_played_is_named(jeuvie):
    files = {"vie.py": programs.FUNCTION, "paires.py": programs.PAIRS, "essai.py": "print(1 == 3)"}
    report = check_one(jeuvie, files, status=0)
    assert report["mark"] == 20
    assert re.search(r"\(vivantes\) in paires.py|\(g\) in vie.py", report["play"]["message"])


ANOTHER_VERSION = """
class Cellule:
    def __init__(self, ligne, colonne):
        self.ligne, self.colonne, self.vivante, self.voisins = ligne, colonne, False, None
    def est_vivant(self): return self.vivante
    def set_voisins(self, voisins): self.voisins = voisins
    def get_voisins(self): return self.voisins
    def naitre(self): self.vivante = True
    def mourir(self): self.vivante = False
    def __str__(self): return "X" if self.vivante else "-"
class Grille:
    def __init__(self, largeur, hauteur):
        self.largeur, self.hauteur = largeur, hauteur
        self.matrix = [[Cellule(y, x) for y in range(hauteur)] for x in range(largeur)]
    def get_largeur(self): return self.largeur
    def get_hauteur(self): return self.hauteur
    def dans_grille(self, x, y): return 0 <= x < self.largeur and 0 <= y < self.hauteur
    def get_cell_xy(self, x, y): return self.matrix[x][y] if self.dans_grille(x, y) else None
    def compte(self, x, y):
        return sum(self.matrix[x + a][y + b].vivante for a in (-1, 0, 1) for b in (-1, 0, 1)
                   if (a or b) and self.dans_grille(x + a, y + b))
    def jeu(self):
        comptes = [(c, self.compte(c.colonne, c.ligne)) for rang in self.matrix for c in rang]
        for cellule, n in comptes:
            cellule.vivante = n == 3 or n == 2 and cellule.vivante
"""


def test_another_version_of_our_statement_waits(jeuvie):
    report = check_one(jeuvie, {"vie.py": ANOTHER_VERSION})
    assert (report["plays"], report["mark"]) == ("right", None)
    assert ["another version of the statement" in said for said in report["remarks"]] == [True]


def test_a_position_is_never_taken_for_the_future_state(jeuvie):
    check_one(jeuvie, {"vie.py": ANOTHER_VERSION})
    said = jeuvie("check", "--one", "tp", status=1).out
    assert "The attribute “futur” is missing" in said
    assert "“ligne”" not in said


def test_a_slip_in_our_own_statement_is_still_marked(jeuvie):
    code = (SAMPLES / "or-three/vie.py").read_text().replace("def cases", "def toutes")
    slip = code.replace(".cases()", ".toutes()").replace("return self.largeur", "return 0")
    assert 0 < check_one(jeuvie, {"vie.py": slip})["mark"] < 20


def test_an_import_is_blamed_only_for_the_names_that_it_gives(jeuvie):
    needs_it = "import calcul\n" + programs.FUNCTION.replace("n = 0", "n = calcul.zero()")
    said = checked(jeuvie, {"a": needs_it})["a"]["play"]["message"]
    assert "line 1: ModuleNotFoundError: the module “calcul” is neither on this PC" in said
    write_exercise("virus", Path("tp"), solution=True)
    slip = "\nimport musique\ndef compter_voisins(tableau, i, j):\n    return totl\n"
    report = check_one(jeuvie, {"virus.py": Path("tp/virus.py").read_text("utf-8") + slip})
    assert "the name “totl” is unknown" in report["failures"][0]["message"]

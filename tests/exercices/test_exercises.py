import random
from pathlib import Path

import pytest
from oracle import random_board

from jeuvie.exercices import Cellule, Grille, propagation, vers_grille, vers_plateau, virus
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import CONWAY

SAVES = Path(__file__).parents[2] / "saves"


def test_a_cell_changes_in_two_steps():
    cell = Cellule()
    assert (cell.actuel, cell.futur, cell.voisins, str(cell)) == (False, False, None, "-")
    cell.naitre()
    assert not cell.est_vivant()
    cell.basculer()
    cell.mourir()
    assert (str(cell), cell.futur) == ("X", False)


def test_grid_conventions():
    grid = Grille(4, 3)
    grid.matrix[3][1].actuel = True
    assert str(grid) == "----\n---X\n----"
    assert (grid.get_largeur(), grid.get_hauteur()) == (4, 3)
    assert [len(grid.get_voisins(*at)) for at in ((0, 0), (1, 0), (1, 1))] == [3, 5, 8]
    assert len(Grille(4, 3, torique=True).get_voisins(0, 0)) == 8
    assert Grille.est_voisin(1, 1, 2, 2)
    assert not Grille.est_voisin(1, 1, 1, 1)
    for at in ((-1, 0), (4, 0), (0, 3)):
        with pytest.raises(IndexError):
            grid.get_cell_xy(*at)
    with pytest.raises(RuntimeError, match="set_voisins"):
        grid.jeu()


def test_replacing_a_cell_leaves_no_stale_neighbours():
    grid, new = Grille(4, 3, torique=True), Cellule()
    grid.set_voisins()
    grid.set_cell_xy(0, 0, new)
    assert all(
        grid.matrix[x][y].voisins == grid.get_voisins(x, y) for x in range(4) for y in range(3)
    )
    assert new in grid.get_cell_xy(3, 2).get_voisins()


def test_random_fill_is_exact():
    grid = Grille(20, 30)
    for rate, alive in ((100, 600), (55, 330), (0, 0)):
        grid.remplir_alea(rate)
        assert str(grid).count("X") == alive


def test_grille_equals_the_fast_engine():
    rng = random.Random(1)
    for _ in range(80):
        board = random_board(rng, rng.choice(["dead", "torus"]), rule=CONWAY)
        grid = vers_grille(board)
        for _ in range(3):
            grid.jeu()
            assert vers_plateau(grid) == board
            grid.actualise()
            board = board.step()
        assert vers_plateau(grid) == board


def test_a_grille_opens_in_the_window(screen, python):
    script = """
import tkinter
from jeuvie.exercices import Grille, ouvrir_fenetre
from driver import descendants
def look(root):
    root.update()
    print(ascii([w["text"] for w in descendants(root) if "text" in w.keys()]))
tkinter.Tk.mainloop = look
grille = Grille(10, 10)
grille.remplir_alea(42)
ouvrir_fenetre(grille)
"""
    assert "42 cells" in python("-c", script).out


def test_propagation(capsys):
    table = [[0, 0, 1], [1, 0, 1], [0, 12, 0]]
    cells = propagation.propager(table, (0, 1))
    assert sorted(cells) == [(0, 0), (0, 1), (1, 1)]
    assert table[0] == [0, 0, 1]
    propagation.marquer(table, cells)
    propagation.afficher_grille(table)
    assert capsys.readouterr().out == " █  █  1\n 1  █  1\n   12   \n"
    assert len(propagation.Grille(1000, 1000).propager((500, 500))) == 10**6


def test_populating():
    grid = propagation.Grille(4, 2)
    grid.peupler_grille(1, 5)
    grid.peupler_grille(2, 3)
    assert sorted(grid.tableau[0] + grid.tableau[1]) == [1] * 5 + [2] * 3
    with pytest.raises(ValueError, match="cases vides"):
        grid.peupler_grille(3, 1)


def test_propagation_command(jeuvie):
    out = jeuvie("propagation", "--size", "4x2", "--density", 0, "--row", 1, "--column", 3).out
    assert "row 1, column 3" in out
    assert out.count("█ █ █ █\n") == 2


def pairs(table):
    return [(i, j) for i, row in enumerate(table, 1) for j, value in enumerate(row, 1) if value]


def test_virus_simultaneous_and_in_place():
    table = virus.construire_tableau(6, [(2, 2), (2, 3), (2, 4)])
    assert pairs(virus.evolution(table)) == [(1, 3), (3, 3)]
    assert pairs(virus.evolution_sur_place(table)) == [(1, 3), (1, 4), (2, 3), (2, 4)]


def test_virus_equals_the_fast_engine(jeuvie):
    rng = random.Random(2)
    for steps in (2, 3, 17, 999_999):
        cells = {(rng.randrange(9), rng.randrange(9)) for _ in range(50)}
        Path("in.txt").write_text(f"9\n{steps}\n" + "".join(f"{y + 1} {x + 1}\n" for x, y in cells))
        shown = jeuvie("virus", "in.txt", "out.txt").out
        expected = new_board(9, 9, rule="B3/S34").with_cells(cells).step(steps)
        assert Path("out.txt").read_text().splitlines() == [str(steps)] + [
            f"{y + 1} {x + 1}" for x, y in expected.cells()
        ]
        assert (shown.count("*"), shown.count("."), shown.count("\n")) == (
            expected.population,
            81 - expected.population,
            9,
        )


def test_virus_asks_again_after_a_wrong_answer(python, jeuvie):
    done = python(
        "-m", "jeuvie", "virus", "--in-place", typed="5\n6\n2 2\n9 9\n(2, 3)\n2;4\n\nx\n2\n"
    )
    assert done.out.splitlines()[:3] == [". . * * . .", ". . * * . .", ". . . . . ."]
    assert done.err.count("must be a whole number") == 3
    Path("in.txt").write_text("6\n2 2\n2 3\n2 4\n")
    assert python("-m", "jeuvie", "virus", "in.txt", "--in-place", typed="2\n").out == done.out
    assert "*" not in jeuvie("virus", "in.txt", "-m", 2).out
    assert "would replace" in jeuvie("virus", "in.txt", "in.txt", "-m", 2, status=1).err


def test_gen_init_is_a_source(jeuvie):
    facts = jeuvie("info", SAVES / "GEN_INIT.TXT", "--json").json[0]
    assert (facts["rule"], facts["edges"], facts["width"], facts["generation"]) == (
        "B3/S34",
        "dead",
        10,
        16,
    )


@pytest.mark.parametrize("exercise, mark", [("life", "X"), ("propagation", "1"), ("virus", "*")])
def test_solution_folders_run_on_their_own(jeuvie, python, monkeypatch, exercise, mark):
    jeuvie("exercise", exercise, "tp", "--solution")
    Path("tp/main.py").write_bytes(Path("tp/main.py").read_bytes().replace(b"0.3", b"0"))
    assert "already exists" in jeuvie("exercise", exercise, "tp", status=1).err
    monkeypatch.delenv("PYTHONPATH")
    assert mark in python("-S", "main.py", cwd="tp").out


def test_starter_folders_give_nothing_away(jeuvie):
    for exercise in ("life", "propagation", "virus"):
        jeuvie("exercise", exercise, exercise)
    for path in (
        "life/cellule.py",
        "life/grille.py",
        "propagation/propagation.py",
        "virus/virus.py",
    ):
        source = Path(path).read_text("utf-8")
        compile(source, path, "exec")
        assert source.count("def ") == source.count("pass  #")
        assert "return" not in source

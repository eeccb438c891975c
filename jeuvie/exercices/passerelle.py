"""Passer d'une Grille aux plateaux de jeuvie, et inversement."""

from __future__ import annotations

from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import check_area
from jeuvie.model.life.rules.rule import CONWAY

from .grille import Grille


def vers_plateau(grille: Grille) -> Board:
    """Donne le plateau qui a les mêmes cellules vivantes et les mêmes bords."""
    largeur, hauteur = grille.get_largeur(), grille.get_hauteur()
    bords = Edges.TORUS if getattr(grille, "torique", False) else Edges.DEAD
    cases = [(x, y) for x in range(largeur) for y in range(hauteur)]
    vivantes = [(x, y) for x, y in cases if grille.get_cell_xy(x, y).est_vivant()]
    return new_board(largeur, hauteur, bords).with_cells(vivantes)


def vers_grille(plateau: Board) -> Grille:
    """Donne une Grille prête pour `jeu`. Du plan infini, elle garde le rectangle habité."""
    if plateau.rule != CONWAY:
        raise ValueError(f"Une Grille suit la règle de Conway, et non {plateau.rule}.")
    gauche, haut, largeur, hauteur = check_area(plateau.extent)
    grille = Grille(largeur, hauteur, torique=plateau.edges is Edges.TORUS)
    for x, y in plateau.cells():
        cellule = grille.get_cell_xy(x - gauche, y - haut)
        cellule.naitre()
        cellule.basculer()
    grille.set_voisins()
    return grille


def ouvrir_fenetre(grille: Grille) -> None:
    """Ouvre une copie de la grille dans la fenêtre de jeuvie, et attend sa fermeture."""
    from jeuvie import show

    show(vers_plateau(grille))

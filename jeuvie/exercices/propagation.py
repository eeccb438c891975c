"""La baguette magique : sélectionner de proche en proche les cases de même valeur."""

from __future__ import annotations

import random

SELECTION = -1


def construire_grille(w: int, h: int) -> list[list[int]]:
    """Donne un tableau de h lignes et w colonnes, rempli de 0."""
    if w < 1 or h < 1:
        raise ValueError("La largeur et la hauteur doivent valoir au moins 1.")
    # Avec [[0] * w] * h, toutes les lignes seraient la même liste.
    return [[0] * w for _ in range(h)]


def peupler_grille(tableau: list[list[int]], v: int, n: int) -> None:
    """Écrit v dans n cases vides différentes, prises au hasard."""
    vides = []
    for ligne, valeurs in enumerate(tableau):
        for colonne, valeur in enumerate(valeurs):
            if valeur == 0:
                vides.append((ligne, colonne))
    if not 0 <= n <= len(vides):
        raise ValueError(f"n doit être compris entre 0 et {len(vides)} (les cases vides).")
    for ligne, colonne in random.sample(vides, n):
        tableau[ligne][colonne] = v


def afficher_grille(tableau: list[list[int]]) -> None:
    """Affiche le tableau en colonnes alignées, avec █ pour -1 et une espace pour 0."""
    symboles = {SELECTION: "█", 0: " "}
    lignes = [[symboles.get(valeur, str(valeur)) for valeur in valeurs] for valeurs in tableau]
    taille = max(len(texte) for ligne in lignes for texte in ligne)
    for ligne in lignes:
        print(" ".join(texte.rjust(taille) for texte in ligne))


def propager(tableau: list[list[int]], depart: tuple[int, int]) -> list[tuple[int, int]]:
    """Donne les cases (ligne, colonne) de même valeur que `depart`, reliées à elle par les côtés.

    La case de départ en fait partie. Le tableau n'est pas modifié.
    """
    h, w = len(tableau), len(tableau[0])
    ligne, colonne = depart
    if not (0 <= ligne < h and 0 <= colonne < w):
        raise IndexError(f"La case {depart} est hors de la grille.")
    valeur = tableau[ligne][colonne]
    cases = [(ligne, colonne)]
    vues = {(ligne, colonne)}
    # La liste sert de file d'attente : une fonction récursive échouerait sur une grande grille.
    rang = 0
    while rang < len(cases):
        ligne, colonne = cases[rang]
        rang += 1
        cotes = [
            (ligne - 1, colonne),
            (ligne + 1, colonne),
            (ligne, colonne - 1),
            (ligne, colonne + 1),
        ]
        for i, j in cotes:
            if 0 <= i < h and 0 <= j < w and tableau[i][j] == valeur and (i, j) not in vues:
                vues.add((i, j))
                cases.append((i, j))
    return cases


def marquer(tableau: list[list[int]], cases: list[tuple[int, int]]) -> None:
    """Sélectionne ces cases : elles prennent la valeur -1."""
    for ligne, colonne in cases:
        tableau[ligne][colonne] = SELECTION


class Grille:
    """Les mêmes opérations, dans un objet qui retient son tableau et ses dimensions."""

    def __init__(self, w: int, h: int) -> None:
        """Retient `w` et `h`, et crée `tableau`, rempli de 0."""
        self.w = w
        self.h = h
        self.tableau = self.construire_grille()

    def construire_grille(self) -> list[list[int]]:
        """Remet toutes les cases à 0, et renvoie le tableau."""
        self.tableau = construire_grille(self.w, self.h)
        return self.tableau

    def peupler_grille(self, v: int, n: int) -> None:
        """Écrit v dans n cases vides différentes, prises au hasard."""
        peupler_grille(self.tableau, v, n)

    def afficher_grille(self) -> None:
        """Affiche la grille."""
        afficher_grille(self.tableau)

    def propager(self, depart: tuple[int, int]) -> list[tuple[int, int]]:
        """Donne les cases de même valeur que `depart`, reliées à elle par les côtés."""
        return propager(self.tableau, depart)

    def marquer(self, cases: list[tuple[int, int]]) -> None:
        """Sélectionne ces cases."""
        marquer(self.tableau, cases)

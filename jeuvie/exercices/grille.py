"""Le plateau du jeu de la vie."""

from __future__ import annotations

import random

from .cellule import Cellule


class Grille:
    """Un rectangle de cellules. `matrix[x][y]` est en colonne x et en ligne y, à partir de 0."""

    def __init__(self, largeur: int, hauteur: int, torique: bool = False) -> None:
        """Crée `largeur`, `hauteur` et `matrix`. Si `torique`, les bords opposés se touchent."""
        if largeur < 1 or hauteur < 1:
            raise ValueError("La largeur et la hauteur doivent valoir au moins 1.")
        self.largeur = largeur
        self.hauteur = hauteur
        self.torique = torique
        self.matrix = self.set_matrix()

    def set_matrix(self) -> list[list[Cellule]]:
        """Remplit `matrix` de nouvelles cellules mortes, et renvoie ce tableau."""
        # Avec [[Cellule()] * hauteur] * largeur, toutes les cases seraient la même cellule.
        self.matrix = [[Cellule() for _ in range(self.hauteur)] for _ in range(self.largeur)]
        return self.matrix

    def dans_grille(self, i: int, j: int) -> bool:
        """Dit si la colonne i et la ligne j existent."""
        return 0 <= i < self.largeur and 0 <= j < self.hauteur

    def _verifier(self, i: int, j: int) -> None:
        # Sans cela, Python accepterait -1 et donnerait la dernière case.
        if not self.dans_grille(i, j):
            raise IndexError(
                f"La case ({i}, {j}) est hors de la grille {self.largeur} x {self.hauteur}."
            )

    def set_cell_xy(self, i: int, j: int, cellule: Cellule) -> None:
        """Place `cellule` en (i, j). Hors de la grille, lève IndexError."""
        ancienne = self.get_cell_xy(i, j)
        self.matrix[i][j] = cellule
        if ancienne.get_voisins() is not None:
            # Les voisines ne doivent plus regarder l'ancienne cellule.
            for x, y in [(i, j), *self._cases_voisines(i, j)]:
                self.matrix[x][y].set_voisins(self.get_voisins(x, y))

    def get_cell_xy(self, i: int, j: int) -> Cellule:
        """Donne la cellule placée en (i, j). Hors de la grille, lève IndexError."""
        self._verifier(i, j)
        return self.matrix[i][j]

    def get_largeur(self) -> int:
        """Donne le nombre de colonnes."""
        return self.largeur

    def get_hauteur(self) -> int:
        """Donne le nombre de lignes."""
        return self.hauteur

    @staticmethod
    def est_voisin(i: int, j: int, x: int, y: int) -> bool:
        """Dit si deux cases distinctes (i, j) et (x, y) se touchent par un côté ou un coin."""
        return max(abs(i - x), abs(j - y)) == 1

    def _cases_voisines(self, x: int, y: int) -> list[tuple[int, int]]:
        cases = []
        for i in (x - 1, x, x + 1):
            for j in (y - 1, y, y + 1):
                if self.est_voisin(i, j, x, y) and (self.torique or self.dans_grille(i, j)):
                    cases.append((i % self.largeur, j % self.hauteur))
        return cases

    def get_voisins(self, x: int, y: int) -> list[Cellule]:
        """Donne les cellules qui entourent (x, y) : 8, ou moins contre un bord."""
        self._verifier(x, y)
        return [self.matrix[i][j] for i, j in self._cases_voisines(x, y)]

    def set_voisins(self) -> None:
        """Fait connaître à chaque cellule ses voisines. À appeler avant `jeu`."""
        for x in range(self.largeur):
            for y in range(self.hauteur):
                self.matrix[x][y].set_voisins(self.get_voisins(x, y))

    def __str__(self) -> str:
        """Donne `hauteur` lignes de `largeur` caractères."""
        lignes = []
        for y in range(self.hauteur):
            lignes.append("".join(str(self.matrix[x][y]) for x in range(self.largeur)))
        return "\n".join(lignes)

    def _cellules(self) -> list[Cellule]:
        return [cellule for colonne in self.matrix for cellule in colonne]

    def remplir_alea(self, taux: int) -> None:
        """Rend vivantes `taux` % des cellules, prises au hasard, et mortes les autres."""
        if not 0 <= taux <= 100:
            raise ValueError("Le taux est un pourcentage, entre 0 et 100.")
        cellules = self._cellules()
        random.shuffle(cellules)
        nombre = round(len(cellules) * taux / 100)
        for rang, cellule in enumerate(cellules):
            if rang < nombre:
                cellule.naitre()
            else:
                cellule.mourir()
            cellule.basculer()

    def jeu(self) -> None:
        """Premier temps : chaque cellule prévoit son état. Aucune ne change encore."""
        for cellule in self._cellules():
            cellule.calcule_etat_futur()

    def actualise(self) -> None:
        """Second temps : toutes les cellules prennent l'état prévu."""
        for cellule in self._cellules():
            cellule.basculer()

"""Une case du jeu de la vie."""

from __future__ import annotations


class Cellule:
    """Une cellule connaît son état, son prochain état et ses voisines."""

    def __init__(self) -> None:
        """Crée une cellule morte : `actuel` et `futur` valent False, `voisins` vaut None."""
        self.actuel = False
        self.futur = False
        self.voisins: list[Cellule] | None = None

    def est_vivant(self) -> bool:
        """Dit si la cellule est vivante en ce moment."""
        return self.actuel

    def set_voisins(self, voisins: list[Cellule]) -> None:
        """Retient la liste des cellules qui l'entourent."""
        self.voisins = voisins

    def get_voisins(self) -> list[Cellule] | None:
        """Donne la liste retenue par `set_voisins`."""
        return self.voisins

    def naitre(self) -> None:
        """Prévoit que la cellule sera vivante, sans toucher à son état actuel."""
        self.futur = True

    def mourir(self) -> None:
        """Prévoit que la cellule sera morte, sans toucher à son état actuel."""
        self.futur = False

    def basculer(self) -> None:
        """Ce qui était prévu devient l'état actuel."""
        self.actuel = self.futur

    def __str__(self) -> str:
        """Donne "X" pour une cellule vivante, "-" pour une morte."""
        return "X" if self.actuel else "-"

    def calcule_etat_futur(self) -> None:
        """Prévoit le prochain état : on naît avec 3 voisines vivantes, on survit avec 2 ou 3."""
        if self.voisins is None:
            raise RuntimeError("Les voisines sont inconnues : appelez d'abord set_voisins().")
        vivantes = sum(1 for voisine in self.voisins if voisine.est_vivant())
        if vivantes == 3 or (vivantes == 2 and self.actuel):
            self.naitre()
        else:
            self.mourir()

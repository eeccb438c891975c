"""Montre une grille au hasard, puis la zone qui contient la case du milieu."""

import io
import sys

from .propagation import afficher_grille, construire_grille, marquer, peupler_grille, propager

if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Le caractère █ manque parfois sous Windows.
    tableau = construire_grille(20, 10)
    peupler_grille(tableau, 1, 70)
    afficher_grille(tableau)
    print()
    marquer(tableau, propager(tableau, (5, 10)))
    afficher_grille(tableau)

"""Fait vivre une grille au hasard dans le terminal. Ctrl+C pour arrêter."""

import time

from .grille import Grille

if __name__ == "__main__":
    grille = Grille(40, 20)
    grille.remplir_alea(35)
    grille.set_voisins()
    for numero in range(100):
        print(f"\nGénération {numero}\n{grille}")
        grille.jeu()
        grille.actualise()
        time.sleep(0.3)

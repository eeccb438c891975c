"""The questions, in the order in which they need one another, and their statement's numbers."""

from __future__ import annotations

LIFE = {
    "Cellule.__init__": "1",
    "Cellule.est_vivant": "2a",
    "Cellule.set_voisins": "2b",
    "Cellule.get_voisins": "2c",
    "Cellule.naitre": "2d",
    "Cellule.mourir": "2e",
    "Cellule.basculer": "2f",
    "Cellule.__str__": "3",
    "Cellule.calcule_etat_futur": "4",
    "Grille.__init__": "5",
    "Grille.get_largeur": "6d",
    "Grille.get_hauteur": "6e",
    "Grille.dans_grille": "6a",
    "Grille.get_cell_xy": "6c",
    "Grille.set_cell_xy": "6b",
    "Grille.est_voisin": "6f",
    "Grille.get_voisins": "7",
    "Grille.set_voisins": "8",
    "Grille.__str__": "9",
    "Grille.remplir_alea": "10",
    "Grille.jeu": "11a",
    "Grille.actualise": "11b",
    "torique": "12",
}
PROPAGATION = {
    "construire_grille": "1",
    "peupler_grille": "2",
    "afficher_grille": "3",
    "propager": "4",
    "marquer": "4b",
    "propagation.Grille": "5",
}
VIRUS = {
    "construire_tableau": "1",
    "compter_voisins": "2",
    "evolution": "3",
    "generation": "4",
    "afficher_tableau": "5",
    "lire_fichier": "6",
    "ecrire_resultat": "7",
}
NUMBERS = {**LIFE, **PROPAGATION, **VIRUS}
CELL_METHODS = [name.partition(".")[2] for name in LIFE if name.startswith("Cellule.")]
GRID_METHODS = [name.partition(".")[2] for name in LIFE if name.startswith("Grille.")]

"""Les corrigés des trois exercices : jeu de la vie, propagation et virus."""

from .cellule import Cellule
from .grille import Grille
from .passerelle import ouvrir_fenetre, vers_grille, vers_plateau

__all__ = ["Cellule", "Grille", "ouvrir_fenetre", "vers_grille", "vers_plateau"]

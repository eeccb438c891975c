"""La fourmi de Langton.

Une fourmi marche sur une grille carrée dont les bords se rejoignent. Toutes les cases sont
d’abord blanches. La ligne 0 est en haut, et la colonne 0 à gauche.
"""

DIRECTIONS = ["nord", "est", "sud", "ouest"]


def tourner(direction, a_droite):
    """Renvoie la direction obtenue après un quart de tour, à droite ou à gauche.

    >>> tourner("nord", True)
    'est'
    >>> tourner("nord", False)
    'ouest'
    """
    quart = 1 if a_droite else -1
    return DIRECTIONS[(DIRECTIONS.index(direction) + quart) % 4]


class Fourmi:
    """Une fourmi, avec sa grille."""

    def __init__(self, cote):
        """Place la fourmi en ligne et en colonne cote // 2, tournée vers le nord."""
        self._cote = cote
        self._ligne = cote // 2
        self._colonne = cote // 2
        self._direction = "nord"
        self._noires = set()

    def position(self):
        """Renvoie le couple (ligne, colonne).

        >>> Fourmi(5).position()
        (2, 2)
        """
        return self._ligne, self._colonne

    def avancer(self):
        """Fait un pas : tourne, inverse la couleur de sa case, puis avance d’une case.

        Sur une case blanche, la fourmi tourne à droite ; sur une case noire, à gauche.

        >>> fourmi = Fourmi(5)
        >>> fourmi.avancer()
        >>> fourmi.position()
        (2, 3)
        """
        case = self.position()
        self._direction = tourner(self._direction, case not in self._noires)
        self._noires ^= {case}
        pas = {"nord": (-1, 0), "est": (0, 1), "sud": (1, 0), "ouest": (0, -1)}
        bas, droite = pas[self._direction]
        self._ligne = (self._ligne + bas) % self._cote
        self._colonne = (self._colonne + droite) % self._cote

    def grille(self):
        """Renvoie la liste des lignes, avec 1 pour une case noire et 0 pour une case blanche.

        >>> Fourmi(2).grille()
        [[0, 0], [0, 0]]
        """
        rangs = range(self._cote)
        return [[int((i, j) in self._noires) for j in rangs] for i in rangs]

    def afficher(self):
        """Affiche la grille, avec # pour une case noire et . pour une case blanche.

        >>> Fourmi(2).afficher()
        ..
        ..
        """
        for ligne in self.grille():
            print("".join("#" if case else "." for case in ligne))


if __name__ == "__main__":
    fourmi = Fourmi(5)
    for _ in range(60):
        fourmi.avancer()
    fourmi.afficher()

"""La fourmi de Langton, sur un plan sans bords. L’axe des y monte."""


class Fourmi:
    """Ses attributs sont x, y, cap (0 pour le nord, 1 pour l’est, 2 et 3 ensuite) et noires,
    l’ensemble des cases (x, y) qui sont noires."""

    def __init__(self, x=0, y=0):
        """Elle regarde vers le nord, et toutes les cases sont blanches."""
        self.x = x
        self.y = y
        self.cap = 0
        self.noires = set()

    def pivoter(self):
        """Un quart de tour : à gauche sur une case noire, à droite sinon."""
        self.cap = (self.cap + (3 if (self.x, self.y) in self.noires else 1)) % 4

    def repeindre(self):
        """Inverse la couleur de sa case."""
        self.noires ^= {(self.x, self.y)}

    def marcher(self):
        """Avance d’une case."""
        self.x += (0, 1, 0, -1)[self.cap]
        self.y += (1, 0, -1, 0)[self.cap]

    def vivre(self, tours):
        """À chaque tour, elle pivote, repeint, puis marche."""
        for _ in range(tours):
            self.pivoter()
            self.repeindre()
            self.marcher()

    def __str__(self):
        """
        >>> print(Fourmi(2, 5))
        (2, 5) N, 0 noires
        """
        return f"({self.x}, {self.y}) {'NESO'[self.cap]}, {len(self.noires)} noires"


f = Fourmi()
for _ in range(12):
    f.pivoter()
    f.repeindre()
    f.marcher()
    print(f)
g = Fourmi(3, -1)
g.vivre(200)
print(g)

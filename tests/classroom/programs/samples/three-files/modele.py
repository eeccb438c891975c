import random
from dataclasses import dataclass
from itertools import product


@dataclass(frozen=True)
class Univers:
    largeur: int
    hauteur: int
    vivantes: frozenset

    @classmethod
    def au_hasard(cls, largeur, hauteur, densite):
        cases = product(range(largeur), range(hauteur))
        return cls(largeur, hauteur, frozenset(c for c in cases if random.random() < densite))

    def successeur(self):
        def vit(x, y):
            n = sum((x + a, y + b) in self.vivantes for a, b in product((-1, 0, 1), repeat=2) if a or b)
            return n == 3 or n == 2 and (x, y) in self.vivantes

        cases = product(range(self.largeur), range(self.hauteur))
        return Univers(self.largeur, self.hauteur, frozenset(c for c in cases if vit(*c)))

from collections import defaultdict
ROSE = "nord est sud ouest nord".split()

def tourner(d, droite):
    rose = ROSE if droite else ROSE[::-1]
    return rose[rose.index(d) + 1]

class Fourmi:
    def __init__(self, n):
        self.n, self.z, self.v = n, complex(n // 2, n // 2), -1j
        self.noir = defaultdict(bool)

    def position(self):
        return [int(self.z.imag), int(self.z.real)]

    def avancer(self):
        self.v *= -1j if self.noir[self.z] else 1j
        self.noir[self.z] = not self.noir[self.z]
        z = self.z + self.v
        self.z = complex(z.real % self.n, z.imag % self.n)
        return self

    def grille(self):
        return [[self.noir[complex(x, y)] for x in range(self.n)] for y in range(self.n)]

    def __str__(self):
        return "\n".join("".join(".#"[c] for c in r) for r in self.grille())

    def afficher(self):
        print(self)

DIRECTIONS = ["nord", "est", "sud", "ouest"]

def tourner(direction, a_droite):
    for _ in range(1 if a_droite else 2):
        direction = DIRECTIONS[DIRECTIONS.index(direction) - 3]
    return direction

class Plateau:
    def __init__(self, cote):
        self.cote = cote
        self.cases = [0] * (cote * cote)

    def grille(self):
        return [self.cases[k:k + self.cote] for k in range(0, len(self.cases), self.cote)]

class Fourmi(Plateau):
    def __init__(self, cote):
        super().__init__(cote)
        self.k = (cote // 2) * (cote + 1)
        self.cap = "nord"

    def position(self):
        return divmod(self.k, self.cote)

    def avancer(self):
        self.cap = tourner(self.cap, not self.cases[self.k])
        self.cases[self.k] ^= 1
        i, j = self.position()
        i += (self.cap == "sud") - (self.cap == "nord")
        j += (self.cap == "est") - (self.cap == "ouest")
        self.k = i % self.cote * self.cote + j % self.cote

    def afficher(self):
        for ligne in self.grille():
            print("".join(map(str, ligne)).replace("0", ".").replace("1", "#") + " ")

def tourner(direction, a_droite):
    if a_droite:
        return {"nord": "est", "est": "sud", "sud": "ouest", "ouest": "nord"}[direction]
    return {"nord": "ouest", "ouest": "sud", "sud": "est", "est": "nord"}[direction]

class Fourmi:
    def __init__(self, cote):
        self.t = [[0] * cote] * cote
        self.x = cote // 2
        self.y = cote // 2
        self.d = "nord"

    def position(self):
        return (self.y, self.x)

    def avancer(self):
        self.d = tourner(self.d, self.t[self.y][self.x] == 0)
        self.t[self.y][self.x] = 1 - self.t[self.y][self.x]
        if self.d == "nord":
            self.y -= 1
        elif self.d == "sud":
            self.y += 1
        elif self.d == "est":
            self.x += 1
        else:
            self.x -= 1
        self.x %= len(self.t)
        self.y %= len(self.t)

    def grille(self):
        return self.t

    def afficher(self):
        for l in self.t:
            for c in l:
                print("#" if c == 1 else ".", end="")
            print()

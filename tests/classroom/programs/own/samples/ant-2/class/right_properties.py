class Fourmi:
    def __init__(self, x=0, y=0):
        self.__z = complex(x, y)
        self.__quarts = 0
        self.__passages = {}

    x = property(lambda self: round(self.__z.real))
    y = property(lambda self: round(self.__z.imag))
    cap = property(lambda self: self.__quarts % 4)
    noires = property(lambda self: {c for c, n in self.__passages.items() if n % 2})

    def pivoter(self):
        self.__quarts += -1 if self.__passages.get((self.x, self.y), 0) % 2 else 1

    def repeindre(self):
        self.__passages[self.x, self.y] = self.__passages.get((self.x, self.y), 0) + 1

    def marcher(self):
        self.__z += 1j * (-1j) ** self.cap

    def vivre(self, tours):
        for geste in [self.pivoter, self.repeindre, self.marcher] * tours:
            geste()

    def __repr__(self):
        return "({}, {}) {}, {} noires".format(self.x, self.y, "NESO"[self.cap], len(self.noires))

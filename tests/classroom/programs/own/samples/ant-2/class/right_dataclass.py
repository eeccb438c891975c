from dataclasses import dataclass, field

PAS = {0: (0, 1), 1: (1, 0), 2: (0, -1), 3: (-1, 0)}

@dataclass
class Fourmi:
    x: int = 0
    y: int = 0
    cap: int = 0
    noires: set = field(default_factory=set)

    @property
    def case(self):
        return self.x, self.y

    def pivoter(self):
        self.cap = (self.cap + 1 - 2 * (self.case in self.noires)) % 4
        return self

    def repeindre(self):
        self.noires.symmetric_difference_update([self.case])
        return self

    def marcher(self):
        self.x, self.y = map(sum, zip(self.case, PAS[self.cap]))
        return self

    def vivre(self, tours):
        for _ in range(tours):
            self.pivoter().repeindre().marcher()

    def __str__(self):
        return "%s %s, %d noires" % (self.case, "NESO"[self.cap], len(self.noires))

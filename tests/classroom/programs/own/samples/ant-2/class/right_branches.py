class Fourmi:
    def __init__(self, x=0, y=0):
        self.x, self.y, self.cap, self.noires = x, y, 0, set()

    def pivoter(self):
        if (self.x, self.y) in self.noires:
            self.cap -= 1
        else:
            self.cap += 1
        if self.cap == 4:
            self.cap = 0
        if self.cap == -1:
            self.cap = 3

    def repeindre(self):
        if (self.x, self.y) in self.noires:
            self.noires.remove((self.x, self.y))
        else:
            self.noires.add((self.x, self.y))

    def marcher(self):
        if self.cap == 0:
            self.y += 1
        elif self.cap == 1:
            self.x += 1
        elif self.cap == 2:
            self.y -= 1
        else:
            self.x -= 1

    def vivre(self, tours):
        while tours > 0:
            self.pivoter()
            self.repeindre()
            self.marcher()
            tours -= 1

    def __str__(self):
        return "(" + str(self.x) + ", " + str(self.y) + ") " + ["N", "E", "S", "O"][self.cap] + ", " + str(len(self.noires)) + " noires"

test = Fourmi()
test.vivre(11000)
print(test)

import pyxel


class Jeu:
    def __init__(self):
        pyxel.init(32, 24, title="Vie")
        self.cases = [[pyxel.rndi(0, 1) for x in range(32)] for y in range(24)]
        self.pause = True
        pyxel.run(self.update, self.draw)

    def update(self):
        if pyxel.btnp(pyxel.KEY_P):
            self.pause = not self.pause
        if not self.pause and pyxel.frame_count % 5 == 0:
            nouvelles = []
            for y in range(24):
                nouvelles.append([])
                for x in range(32):
                    s = sum(self.cases[(y + j) % 24][(x + i) % 32] for i in (-1, 0, 1) for j in (-1, 0, 1))
                    nouvelles[y].append(1 if s == 3 or (s == 4 and self.cases[y][x] == 1) else 0)
            self.cases = nouvelles

    def draw(self):
        pyxel.cls(0)
        for y in range(24):
            for x in range(32):
                pyxel.pset(x, y, 7 * self.cases[y][x])


Jeu()

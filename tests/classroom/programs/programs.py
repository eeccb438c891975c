"""Pupils' programs of many kinds. Each: its text, whether it plays, and the cause if not."""

COUNT = """
def voisins(g, i, j):
    n = 0
    for a in (i - 1, i, i + 1):
        for b in (j - 1, j, j + 1):
            if 0 <= a < len(g) and 0 <= b < len(g[0]) and (a, b) != (i, j):
                n += g[a][b]
    return n
"""
FUNCTION = (
    COUNT
    + """
def suivante(g):
    h = [[0] * len(g[0]) for _ in g]
    for i in range(len(g)):
        for j in range(len(g[0])):
            n = voisins(g, i, j)
            if n == 3 or (n == 2 and g[i][j] == 1):
                h[i][j] = 1
    return h
"""
)
PAIRS = """
def autour(c):
    return {(c[0] + a, c[1] + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} - {c}
def etape(vivantes):
    cases = set(vivantes).union(*map(autour, vivantes))
    return {c for c in cases
            if len(autour(c) & vivantes) == 3 or c in vivantes and len(autour(c) & vivantes) == 2}
"""
STRINGS = """
VIVANT, MORT = "vivant", "mort"
def tour(t, lignes, colonnes):
    avant = [l[:] for l in t]
    for y in range(lignes):
        for x in range(colonnes):
            n = [avant[(y + a) % lignes][(x + b) % colonnes]
                 for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b].count(VIVANT)
            t[y][x] = VIVANT if n == 3 or n == 2 and avant[y][x] == VIVANT else MORT
"""
NUMPY = """
import numpy as np
import matplotlib.pyplot as plt
def iteration(Z):
    N = (Z[:-2, :-2] + Z[:-2, 1:-1] + Z[:-2, 2:] + Z[1:-1, :-2] + Z[1:-1, 2:]
         + Z[2:, :-2] + Z[2:, 1:-1] + Z[2:, 2:])
    Z[1:-1, 1:-1] = (N == 3) | ((N == 2) & (Z[1:-1, 1:-1] == 1))
    return Z
plt.imshow(iteration(np.zeros((20, 20), dtype=int)))
plt.show()
"""
TURTLE = (
    "from turtle import *\nfrom random import *\n"
    + COUNT
    + """
n = int(input("Taille ? "))
monde = [[randint(0, 1) for _ in range(n)] for _ in range(n)]
futur = [[0] * n for _ in range(n)]
def calculer():
    for i in range(n):
        for j in range(n):
            v = voisins(monde, i, j)
            futur[i][j] = int(v == 3 or v == 2 and monde[i][j])
def recopier():
    global monde
    monde = [ligne[:] for ligne in futur]
    goto(0, 0)
    dot(5)
speed(0)
done()
"""
)
PYGAME = (
    "import pygame\n"
    + FUNCTION.replace("len(g[0])", "L").replace("len(g)", "H")
    + """
L, H = 600 // 30, 450 // 30
if __name__ == "__main__":
    pygame.init()
    ecran = pygame.display.set_mode((600, 450))
    grille = [[0] * L for _ in range(H)]
    while True:
        for event in pygame.event.get():
            pass
        grille = suivante(grille)
        pygame.display.flip()
"""
)
APPLICATION = """
from tkinter import *
class Jeu(Tk):
    def __init__(self):
        super().__init__()
        self.toile = Canvas(self)
        self.toile.pack(side=LEFT)
        self.cases = {(x, y): False for x in range(14) for y in range(10)}
    def clic(self, event):
        self.cases[event.x, event.y] = True
    def go(self):
        c = self.cases
        n = {(x, y): sum(c.get((x + a, y + b), 0) for a in (-1, 0, 1) for b in (-1, 0, 1))
             for x, y in c}
        self.cases = {k: n[k] == 3 or (c[k] and n[k] == 4) for k in c}
        self.after(100, self.go)
Jeu().mainloop()
"""
TWO_METHODS = """
class Case:
    def __init__(self):
        self.vie, self.n = 0, 0
class Grille:
    def __init__(self, lignes, colonnes):
        self.t = [[Case() for _ in range(colonnes + 2)] for _ in range(lignes + 2)]
        self.ou = [(i, j) for i in range(1, lignes + 1) for j in range(1, colonnes + 1)]
    def __str__(self):
        return "grille"
    def compte(self):
        for i, j in self.ou:
            self.t[i][j].n = sum(c.vie for l in self.t[i - 1:i + 2] for c in l[j - 1:j + 2])
    def applique(self):
        for i, j in self.ou:
            c = self.t[i][j]
            c.vie = int(c.n == 3 or c.n == 4 and c.vie)
"""
ROWS_OF_TEXT = """
def apres(m):
    def n(i, j):
        return "".join(l[max(0, j - 1):j + 2] for l in m[max(0, i - 1):i + 2]).count("#")
    return ["".join("#" if n(i, j) == 3 or n(i, j) == 4 and c == "#" else "."
                    for j, c in enumerate(l)) for i, l in enumerate(m)]
"""
BOUNDS = "0 <= a < len(g) and 0 <= b < len(g[0])"
FRESH = "[[0] * len(g[0]) for _ in g]"
ALWAYS_SET = FUNCTION.replace("= 1\n", "= 1\n            else:\n                h[i][j] = 0\n")
SIZED = FUNCTION.replace("len(g[0])", "t").replace("len(g)", "t")

RIGHT = {
    "pairs": PAIRS,
    "strings-in-place-torus": STRINGS,
    "turtle": TURTLE,
    "pygame": PYGAME,
    "application": APPLICATION,
    "two-methods": TWO_METHODS,
    "rows-of-text": ROWS_OF_TEXT,
    "one-size": SIZED.replace("(g, i, j)", "(g, t, i, j)").replace("suivante(g)", "suivante(g, t)"),
    "constant-size": "t = 6\n" + SIZED,
    "cleared-border": FUNCTION.replace("range(len(g))", "range(1, len(g) - 1)").replace(
        "range(len(g[0]))", "range(1, len(g[0]) - 1)"
    ),
    "ages": FUNCTION.replace("n += g[a][b]", "n += g[a][b] > 0")
    .replace("] == 1", "]")
    .replace("h[i][j] = 1", "h[i][j] = g[i][j] + 1"),
    "refuses-oblongs": FUNCTION.replace(
        "    h = ", "    if len(g) != len(g[0]):\n        return\n    h = "
    ),
    "our-names": FUNCTION.replace("voisins", "compter_voisins").replace("suivante", "evolution")
    + "def construire_grille(n):\n    return [[0] * n for _ in range(n)]\n",
}
WRONG = {
    "in-place": TURTLE.replace("[ligne[:] for ligne in futur]", "futur"),
    "shallow-copy": ALWAYS_SET.replace(FRESH, "g.copy()"),
    "counts-itself": FUNCTION.replace(" and (a, b) != (i, j)", ""),
    "negative-index": FUNCTION.replace(BOUNDS, "a < len(g) and b < len(g[0])"),
    "edges": FUNCTION.replace("0 <= a", "0 < a"),
    "neighbours": FUNCTION.replace("(a, b) != (i, j)", "a != i and b != j"),
    "survival-count": PAIRS.replace("== 2", "== 4"),
    "birth-count": FUNCTION.replace("(n == 2 and g[i][j] == 1)", "n == 2"),
    "or-constant": FUNCTION.replace("n == 3 or (n == 2 and g[i][j] == 1)", "n == 2 or 3"),
    "shared-rows": ALWAYS_SET.replace(FRESH, "[[0] * len(g[0])] * len(g)"),
    "swapped-axes": FUNCTION.replace("h[i][j]", "h[j][i]"),
    "square-only": FUNCTION.replace("len(g[0])", "len(g)"),
}
UNKNOWN = {
    "no-step": COUNT + "def naissances(g):\n"
    "    return [[int(voisins(g, i, j) == 3) * (1 - c) for j, c in enumerate(l)]\n"
    "            for i, l in enumerate(g)]\n",
    "syntax": FUNCTION.replace("(i, j):\n                n", "(i, j)\n                n"),
    "exception": FUNCTION.replace(BOUNDS + " and ", ""),
    "endless": FUNCTION.replace("    return h", "    while True:\n        pass"),
}
# One long list, in which the rows follow one another.
FLAT = """
def avancer(cases, largeur):
    def n(k):
        y, x = divmod(k, largeur)
        return sum(c for m, c in enumerate(cases)
                   if m != k and abs(m // largeur - y) < 2 and abs(m % largeur - x) < 2)
    return [int(n(k) == 3 or n(k) == 2 and c) for k, c in enumerate(cases)]
"""
# Its board is the bits of one number: only an adapter says how to read it.
BITS = FLAT.replace(
    "avancer(cases, largeur):",
    """avancer(nombre, largeur, hauteur):
    cases = [nombre >> k & 1 for k in range(largeur * hauteur)]""",
).replace(
    "[int(n(k) == 3 or n(k) == 2 and c) for k, c in enumerate(cases)]",
    "sum(int(n(k) == 3 or n(k) == 2 and c) << k for k, c in enumerate(cases))",
)
FLAT_OBJECT = FLAT.replace(
    "def avancer(cases, largeur):",
    """class Ruban:
  def __init__(self, hauteur, largeur):
    self.h, self.l, self.cases = hauteur, largeur, [0] * (hauteur * largeur)
  def avancer(self):
    cases, largeur = self.cases, self.l""",
).replace("return [int", "self.cases = [int")
ADAPTER = """
def step(program, grid):
    width, height = len(grid[0]), len(grid)
    bits = sum(cell << at for at, cell in enumerate(sum(grid, [])))
    bits = program.avancer(bits, width, height)
    return [[bits >> (y * width + x) & 1 for x in range(width)] for y in range(height)]
"""


ANY_RULE = """
def suivante(g):
    def case(x, y):
        def at(dx, dy):
            return 0 <= y + dy < len(g) and 0 <= x + dx < len(g[0]) and g[y + dy][x + dx]
        return int(RULE)
    return [[case(x, y) for x in range(len(g[0]))] for y in range(len(g))]
"""


WAND = """
import random
class Grille:
    def __init__(self, hauteur, largeur):
        self.h, self.l = hauteur, largeur
        self.t = [[0] * largeur for _ in range(hauteur)]
    def remplir(self, v, n):
        while n:
            i, j = random.randrange(self.h), random.randrange(self.l)
            if self.t[i][j] == 0:
                self.t[i][j], n = v, n - 1
    def __str__(self):
        return "\\n".join("".join({0: " ", -1: "█"}.get(v, str(v)) for v in l) for l in self.t)
    def get_voisins(self, i, j):
        cotes = [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]
        return [(a, b) for a, b in cotes if 0 <= a < self.h and 0 <= b < self.l]
    def zone(self, ligne, colonne):
        vues = [(ligne, colonne)]
        for i, j in vues:
            for a, b in self.get_voisins(i, j):
                if (a, b) not in vues and self.t[a][b] == self.t[i][j]:
                    vues.append((a, b))
        return vues
"""
# The step is the body of the main loop: there is nothing to call.
SCRIPT = (
    COUNT
    + """
import random, time
g = [[random.randint(0, 1) for _ in range(11)] for _ in range(8)]
while True:
    time.sleep(1)
    g = [[int(voisins(g, i, j) == 3 or voisins(g, i, j) == 2 and g[i][j]) for j in range(11)]
         for i in range(8)]
"""
)
STARTED_BY_A_BUTTON = (
    COUNT
    + """
from tkinter import *
def main():
    racine = Tk()
    toile = Canvas(racine)
    cases = [[toile.create_rectangle(0, 0, 9, 9, fill="white") for _ in range(9)] for _ in range(7)]
    def lancer():
        g = [[toile.itemcget(c, "fill") == "red" for c in ligne] for ligne in cases]
        for i, ligne in enumerate(cases):
            for j, c in enumerate(ligne):
                n = voisins(g, i, j)
                toile.itemconfig(c, fill="red" if n == 3 or n == 2 and g[i][j] else "white")
        racine.after(50, lancer)
    Button(racine, text="Quitter", command=lambda: exit()).pack()
    Button(racine, text="Go", command=lancer).pack()
    racine.mainloop()
main()
"""
)
SPARE = """
N = 7
def suivante(g):
    h = [[0] * (N + 1) for _ in range(N + 1)]
    for i in range(N):
        for j in range(N):
            n = sum(g[i + a][j + b] for a in (-1, 0, 1) for b in (-1, 0, 1)) - g[i][j]
            h[i][j] = int(n == 3 or n == 2 and g[i][j])
    return h
"""
RIGHT.update(
    {
        "never-sleeps": SCRIPT.replace("while True:\n    time.sleep(1)", "for tour in range(4):"),
        "asks-to-go-on": SCRIPT.replace("while True:", "while input() == 'oui':"),
        "started-by-a-button": STARTED_BY_A_BUTTON,
        "watches-the-clock": "import time\n"
        + FUNCTION.replace(
            "    return h", "    t = time.time()\n    while time.time() < t + 1: pass\n    return h"
        ),
        "spare-row": SPARE,
        "flat-list": FLAT,
        "flat-list-in-an-object": FLAT_OBJECT,
        "square-by-design": WRONG["square-only"]
        + "def vide(n):\n    return [[0] * n for _ in range(n)]\n",
        "encoding": "import sys\n" + SCRIPT.replace("time.sleep(1)", "sys.stdout.encoding.lower()"),
        "lazy-annotations": FUNCTION.replace("suivante(g)", "suivante(g: List[int])"),
    }
)
# None of these is wrong, though each gives something else than the next board.
NOT_WRONG = {
    "two-at-a-time": FUNCTION.replace(
        "def suivante(g):", "def deux(g):\n  for _ in 'ab':\n    g0 = g"
    ).replace("h[i][j] = 1\n    return h", "h[i][j] = 1\n    g = h\n  return g"),
    "mutations": "import random\n"
    + FUNCTION.replace("if n == 3", "if random.random() < 0.03 or n == 3"),
    "cylinder": FUNCTION.replace(" and 0 <= b < len(g[0])", "").replace(
        "g[a][b]", "g[a][b % len(g[0])]"
    ),
    "alive-is-seven": FUNCTION.replace("n += g[a][b]", "n += g[a][b] // 7")
    .replace("== 1", "== 7")
    .replace("= 1\n", "= 7\n"),
    "counts-on-a-global": "monde = [[0] * 300] * 300\n"
    + FUNCTION.replace("n += g[a][b]", "n += monde[a][b]"),
    "deaths-apart": FUNCTION.replace(
        "n == 3 or (n == 2 and g[i][j] == 1)", "g[i][j] and n in (2, 3)"
    )
    + "def nait(g, i, j):\n    return voisins(g, i, j) == 3\n",
}
# These crash or hang only because of what we give them.
OUR_DOING = {
    "large": FUNCTION.replace("g[a][b]", "g[a][b + 20]"),
    "records": FUNCTION.replace("g[a][b]", "g[a][b].vie"),
    "a-file": "g = open(input()).read()\n"
    + FUNCTION.replace("(g)", "()", 1)
    .replace("suivante(g)", "suivante()")
    .replace("len()", "len(g)"),
    "an-argument": "import sys\nnom = sys.argv[1]\nprint(nom == 3)\n",
    "an-import-beside-the-point": "import musique\n" + UNKNOWN["no-step"],
    "after-a-missing-file": "g = open('absent.txt').read()\nwhile True:\n    print(g[0] == 3)\n",
    "a-menu": "def jouer(g):\n    while True:\n        print(g[0][0] == 3)\n",
}

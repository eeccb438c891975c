import random
AUTOUR = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def dedans(champ, p):
    return p[0] in range(len(champ)) and p[1] in range(len(champ[0]))

def poser_mines(hauteur, largeur, n):
    mines = set()
    while len(mines) < n:
        mines.add((random.randint(0, hauteur - 1), random.randint(0, largeur - 1)))
    return [[int((i, j) in mines) for j in range(largeur)] for i in range(hauteur)]

def voisines(champ, i, j):
    return list(filter(lambda p: dedans(champ, p), [(i + a, j + b) for a, b in AUTOUR]))

def minesAutour(champ, i, j):
    return len([1 for a, b in voisines(champ, i, j) if champ[a][b]])

def indices(champ):
    t = [[0 for _ in ligne] for ligne in champ]
    mines = [(i, j) for i in range(len(t)) for j in range(len(t[0])) if champ[i][j]]
    for i, j in mines:
        for a, b in voisines(champ, i, j):
            t[a][b] += 1
    for i, j in mines:
        t[i][j] = -1
    return t

def afficher(nombres):
    for ligne in nombres:
        print(*["*" if n < 0 else n for n in ligne])

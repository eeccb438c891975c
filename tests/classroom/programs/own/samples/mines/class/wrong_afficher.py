import itertools, random

def poser_mines(h, l, n):
    tas = [True] * n + [False] * (h * l - n)
    random.shuffle(tas)
    return [tas[k * l:(k + 1) * l] for k in range(h)]

def voisines(c, i, j):
    lignes = range(max(0, i - 1), min(len(c), i + 2))
    colonnes = range(max(0, j - 1), min(len(c[0]), j + 2))
    return [[a, b] for a, b in itertools.product(lignes, colonnes) if (a, b) != (i, j)]

def mines_autour(c, i, j):
    return sum(sum(r[max(0, j - 1):j + 2]) for r in c[max(0, i - 1):i + 2]) - c[i][j]

def indices(c):
    return [[-1 if m else mines_autour(c, i, j) for j, m in enumerate(r)] for i, r in enumerate(c)]

def afficher(t):
    return "\n".join(" ".join(map(str, r)).replace("-1", "*") for r in t)

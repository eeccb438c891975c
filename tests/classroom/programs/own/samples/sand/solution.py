"""Le tas de sable : un tableau carré, qui donne le nombre de grains de chaque case."""


def tas_vide(n):
    """Renvoie un tas de n cases sur n, sans aucun grain."""
    return [[0] * n for _ in range(n)]


def instables(tas):
    """Renvoie la liste des cases (ligne, colonne) qui portent au moins 4 grains."""
    return [(i, j) for i in range(len(tas)) for j in range(len(tas)) if tas[i][j] >= 4]


def _dedans(tas, i, j):
    return 0 <= i < len(tas) and 0 <= j < len(tas)


def ebouler(tas, i, j):
    """Modifie le tas : la case donne un grain à chacune de ses 4 voisines. Au bord, il se perd."""
    tas[i][j] -= 4
    for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
        if _dedans(tas, a, b):
            tas[a][b] += 1


def stabiliser(tas):
    """Éboule le tas jusqu’à ce qu’il soit stable, et renvoie le nombre d’éboulements."""
    compte = 0
    while instables(tas):
        ebouler(tas, *instables(tas)[0])
        compte += 1
    return compte


def moyenne(tas):
    """Renvoie le nombre moyen de grains par case."""
    return sum(map(sum, tas)) / len(tas) ** 2


def main():
    for cote, grains in [(3, 4), (3, 30), (5, 70)]:
        tas = tas_vide(cote)
        tas[cote // 2][cote // 2] = grains
        print(stabiliser(tas), moyenne(tas))


main()

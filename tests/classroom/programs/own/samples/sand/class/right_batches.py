def tas_vide(n):
    return list(map(list, [(0,) * n] * n))

def instables(tas):
    n = len(tas)
    return [divmod(k, n) for k in range(n * n) if tas[k // n][k % n] >= 4]

def ebouler(tas, i, j):
    tas[i][j] -= 4
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        try:
            assert min(a, b) >= 0
            tas[a][b] += 1
        except (IndexError, AssertionError):
            pass

def stabiliser(tas):
    total, fini = 0, False
    while not fini:
        fini = True
        for i, j in instables(tas):
            for _ in range(tas[i][j] // 4):
                ebouler(tas, i, j)
                total += 1
            fini = False
    return total

def moyenne(tas):
    return sum(g / len(tas) / len(tas) for ligne in tas for g in ligne)

def tas_vide(n):
    t = []
    for i in range(n):
        t.append([0] * n)
    return t

def instables(tas):
    l = []
    for i in range(len(tas)):
        for j in range(len(tas)):
            if tas[i][j] > 3:
                l.append((i, j))
    return l

def ebouler(tas, i, j):
    tas[i][j] = tas[i][j] - 4
    if i > 0:
        tas[i - 1][j] += 1
    if j > 0:
        tas[i][j - 1] += 1
    if i < len(tas) - 1:
        tas[i + 1][j] += 1
    if j < len(tas) - 1:
        tas[i][j + 1] += 1

def stabiliser(tas):
    n = 0
    while instables(tas) != []:
        i, j = instables(tas)[-1]
        ebouler(tas, i, j)
        n += 1
    return n

def moyenne(tas):
    s = 0
    for l in tas:
        s += sum(l)
    return s / len(tas) ** 2
